"""Which files of Python and its packages the engine can never use, and so are not sent."""

import re

_STANDARD = """
    __hello__ __phello__ _pyrepl _pydatetime _pyio antigravity bdb cProfile cmd compileall dbm
    doctest ftplib getpass imaplib mailbox modulefinder multiprocessing netrc optparse pdb
    pickletools plistlib poplib profile pstats pty pyclbr pydoc sched shelve smtplib socketserver
    sqlite3 symtable tabnanny this timeit trace tty unittest wave wsgiref xmlrpc zipapp zoneinfo
    http/server http/cookies http/cookiejar email/mime logging/handlers logging/config
""".split()

_PACKAGES = [
    r".*\.dist-info/.*|.*\.(pyi|pyx|pxd|c|h|cc|hh|md|rst)|.*/(py\.typed|__main__\.py)",
    r"fontTools/(designspaceLib|diff|feaLib|merge|mtiLib|qu2cu|subset|svgLib|t1Lib|ufoLib)/.*",
    r"fontTools/(voltLib|varLib/instancer|varLib/avar)/.*|fontTools/varLib/interpolat.*",
    r"fontTools/(afmLib|tfmLib|ttx|unicode)\.py|fontTools/misc/(symfont|plistlib/).*",
    r"reportlab/(fonts|graphics|platypus)/.*|reportlab/lib/(pygments2xpre|testutils)\.py",
    r"pyphen/dictionaries/(?!hyph_(en_US|ru_RU)\.dic).*",
    r"uniseg/docs/.*|chardet/models/training_metadata\.yaml",
    r"pypdfium2_cli/.*|pypdfium2/_cli/.*|uharfbuzz/_harfbuzz_test\..*",
    # A browser has no terminal, and no server.
    r"mfzprint/(cli|host/computer|workshop/static)/.*",
    r"mfzprint/workshop/(app|guard|server|watching)\.py",
]
_UNUSED = re.compile("|".join(_PACKAGES))


def is_used_of_python(path):
    module = path.removesuffix(".py")
    return not any(module == name or module.startswith(f"{name}/") for name in _STANDARD)


def is_used(path):
    """`path` is from site-packages. A starter's letters are Markdown."""
    return path.startswith("mfzprint/starter/") or not _UNUSED.fullmatch(path)
