"""The theme's fonts → small font files that hold only the site's letters, and their licences.

A project's own font is never published: its licence may forbid that. Browsers then use theirs.
"""

from typing import NamedTuple

from mfzprint.assets import font_subsets
from mfzprint.assets.built_in_fonts import BUILT_IN, package_folder
from mfzprint.assets.theme import Theme

# The theme's name for a font, its style (1 is bold), and the weights that it serves.
_USED = (
    ("body", 0, "400"),
    ("body", 1, "700"),
    ("narrow", 0, "400"),
    ("narrow", 1, "700"),
    ("block", 0, "400 700"),
    ("serif", 1, "400 700"),
    ("prose", 0, "400"),
    ("prose", 1, "700"),
    ("tag", 0, "400"),
    ("tag", 1, "700"),
)


class WebFont(NamedTuple):
    role: str
    weight: str
    path: str
    data: bytes
    family: str


def web_fonts(theme: Theme, letters: set[str]) -> list[WebFont]:
    """Roles that have the same font share one file."""
    packages = {cut.name: cut.package for cuts in BUILT_IN.values() for cut in cuts}
    characters = {char for letter in letters for char in letter + letter.upper()}
    published: dict[str, WebFont] = {}
    fonts = []
    for role, style, weight in _USED:
        if role not in theme.fonts or (font := theme.fonts[role].font(style)).name not in packages:
            continue
        if font.name not in published:
            path = f"fonts/{role}{'-bold' * style}.ttf"
            data = font_subsets.for_the_web(font, characters)
            published[font.name] = WebFont(role, weight, path, data, packages[font.name])
        fonts.append(published[font.name]._replace(role=role, weight=weight))
    return fonts


def licences(fonts: list[WebFont]) -> str:
    texts = []
    for family in sorted({font.family for font in fonts}):
        licence = package_folder(family) / "LICENSE"
        paths = ", ".join(dict.fromkeys(font.path for font in fonts if font.family == family))
        texts.append(f"==== {paths}: {family} ====\n\n{licence.read_text('utf-8')}")
    return "\n\n".join(texts)
