"""Runs of text → PDF text operators, kerned, in the font subsets that ReportLab makes."""

import re
from typing import Any

from mfzprint.fonts import Font

_ASTRAL = re.compile(r"> <([0-9A-F]{5,6})>")
_ESCAPES = {10: "\\n", 13: "\\r", 40: "\\(", 41: "\\)", 92: "\\\\"}


class TextEncoder:
    """Encodes for one ReportLab document. Operators are strings of bytes, one to a character."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._letters: dict[Font, dict[str, tuple[str, str]]] = {}
        self._shown: dict[tuple[Font, str], list[tuple[str, str]]] = {}

    def show(self, text: str, font: Font, size: str) -> str:
        key = font, text
        if key not in self._shown:
            self._shown[key] = self._encode(text, font)
        return "".join([f"{subset} {size} Tf[({codes})]TJ" for subset, codes in self._shown[key]])

    def _encode(self, text: str, font: Font) -> list[tuple[str, str]]:
        letters = self._letters.setdefault(font, {})
        chunks: list[tuple[str, list[str]]] = []
        current, previous = "", ""
        codes: list[str] = []
        for char in text:
            subset, code = letters.get(char) or letters.setdefault(char, self._letter(char, font))
            if subset != current:
                current, codes = subset, []
                chunks.append((subset, codes))
            if previous and (kern := font.kern(previous + char)):
                codes.append(f"){round(-1000 * kern)}(")
            codes.append(code)
            previous = char
        return [(subset, "".join(codes)) for subset, codes in chunks]

    def _letter(self, char: str, font: Font) -> tuple[str, str]:
        [(subset, code)] = font.embeddable.splitString(char, self._document)
        name = font.embeddable.getSubsetInternalName(subset, self._document)
        return name, code.decode("latin-1").translate(_ESCAPES)

    def embed(self) -> None:
        for font in self._document.delayedFonts:
            font.addObjects(self._document)
        # ReportLab maps letters beyond U+FFFF to five hex digits, where readers expect UTF-16.
        for name, stream in self._document.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = _ASTRAL.sub(
                    lambda m: f"> <{chr(int(m[1], 16)).encode('utf-16-be').hex()}>", stream.content
                )
