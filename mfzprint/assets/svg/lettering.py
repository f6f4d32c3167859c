"""Live text is set in the built-in fonts, since a computer's own would differ from the next's."""

import re
from importlib.util import find_spec
from pathlib import Path

from mfzprint.assets.fonts import built_in_font
from mfzprint.assets.svg.findings import Findings, Unprintable

_SANS, _SERIF, _MONO = "Fira Sans", "PT Serif", "IBM Plex Mono"
_LIKE_MONO = re.compile(r"mono|courier|consol|menlo|typewriter")
_LIKE_SERIF = re.compile(r"(?<!sans.)serif|times|georgia|garamond|roman|palatino|cambria|minion")


def font_folders() -> list[Path]:
    packages = (f"fontpkg_{name.lower().replace(' ', '_')}" for name in (_SANS, _SERIF, _MONO))
    return [
        Path(spec.origin).parent / "files"
        for spec in map(find_spec, packages)
        if spec and spec.origin
    ]


def family_for(wanted: str, text: str, line: int, findings: Findings) -> str:
    """The built-in family that is most like the wanted one. Raises if a letter would be lost."""
    first = wanted.split(",")[0].strip("\"' ")
    if _LIKE_MONO.search(wanted.lower()):
        family = _MONO
    else:  # with no family named, a browser takes one with serifs
        family = _SERIF if _LIKE_SERIF.search(wanted.lower() or "serif") else _SANS
    if text.strip() and first.lower() != family.lower():
        findings.add("svg.font", line, wanted=first[:60] or "serif", font=family)
    fonts = built_in_font("fira-sans", 0), built_in_font("pt-serif", 0)
    for letter in dict.fromkeys(text):
        is_visible = letter.isprintable() and not letter.isspace()
        if is_visible and all(font.advance(letter) is None for font in fonts):
            raise Unprintable("svg.letter", line, letter=letter)
    return family
