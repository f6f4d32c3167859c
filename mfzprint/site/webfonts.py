"""The theme's fonts → small font files that hold only the site's letters, and their licences.

A project's own font is never published: its licence may forbid that. Browsers then use theirs.
"""

from importlib import resources
from typing import NamedTuple

import uharfbuzz as hb

from mfzprint.assets.fonts import BUILT_IN, Font
from mfzprint.assets.theme import Theme

# The theme's name for a font, its style (1 is bold), and the weights that it serves.
_USED = (
    ("body", 0, "400"),
    ("body", 1, "700"),
    ("narrow", 0, "400"),
    ("narrow", 1, "700"),
    ("block", 0, "400 700"),
    ("serif", 1, "400 700"),
)
# Copyright and licence. The font's names go, since the OFL reserves them for unchanged copies.
_KEPT_NAMES = (0, 13, 14)


class WebFont(NamedTuple):
    role: str
    weight: str
    path: str
    data: bytes
    family: str


def web_fonts(theme: Theme, letters: set[str]) -> list[WebFont]:
    families = {name: family for family, names in BUILT_IN.items() for name in names}
    fonts = []
    for role, style, weight in _USED:
        font = theme.fonts[role].font(style)
        if family := families.get(font.name):
            path = f"fonts/{role}{'-bold' * style}.ttf"
            fonts.append(WebFont(role, weight, path, _subset(font, letters), family))
    return fonts


def licences(fonts: list[WebFont]) -> str:
    texts = []
    for family in sorted({font.family for font in fonts}):
        licence = resources.files(f"fontpkg_{family.replace('-', '_')}") / "LICENSE"
        paths = ", ".join(font.path for font in fonts if font.family == family)
        texts.append(f"==== {paths}: {family} ====\n\n{licence.read_text('utf-8')}")
    return "\n\n".join(texts)


def _subset(font: Font, letters: set[str]) -> bytes:
    wanted = hb.SubsetInput()
    wanted.flags = hb.SubsetFlags.NO_HINTING
    wanted.unicode_set.update({ord(c) for letter in letters for c in letter + letter.upper()})
    wanted.name_id_set.clear()
    wanted.name_id_set.update(set(_KEPT_NAMES))
    return bytes(hb.subset(hb.Face(font.data), wanted).blob.data)
