"""Font files as people download them: their wrappers, their styles and their families."""

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
