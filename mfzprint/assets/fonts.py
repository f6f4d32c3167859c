"""Font metrics, coverage and fallback. Widths are in ems, and include kerning."""

from __future__ import annotations

import hashlib
import io
import operator
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from mfzprint.assets.built_in_fonts import BUILT_IN, Cut
from mfzprint.core import files
from mfzprint.core.memo import Memo
from mfzprint.core.problems import Refusal
from mfzprint.core.text import UserText

# One glyph for each character, so that the text can be read back out of the PDF.
_PLAIN = dict.fromkeys(("liga", "dlig", "clig", "calt", "ccmp", "locl"), False)
_SPACES = " \u00a0"


def pairs(text: str) -> Iterator[str]:
    """Each character behind the one before it; the first comes behind a space."""
    return map(operator.add, f" {text}", text)


class Font:
    """One style. `name` stands for it in hashes, so it does not depend on where the file is.

    `axes` choose a style of a variable font, and `features` are OpenType's, always on.
    """

    def __init__(
        self,
        name: str,
        data: bytes,
        axes: Mapping[str, float] | None = None,
        features: Sequence[str] = (),
    ) -> None:
        self.name, self.data, self.axes = name, data, dict(axes or {})
        self.face = hb.Face(data)
        self.is_plain = not (axes or features)  # so ReportLab can take the file as it is
        self._font, self._em = hb.Font(self.face), self.face.upem
        self._font.set_variations(self.axes)
        self._features = _PLAIN | dict.fromkeys(features, True)
        self._steps = Memo(self._step)
        self.glyph = Memo(self._glyph).__getitem__  # 0 if the font lacks the character
        self.advance = Memo(self._advance).__getitem__  # None if the font lacks the character
        self.kern = Memo(self._kern).__getitem__

    @cached_property
    def cap_height(self) -> float:
        extents = self._font.get_glyph_extents(self.glyph("H"))
        return float(extents.y_bearing / self._em) if extents and extents.y_bearing else 0.7

    def _glyph(self, char: str) -> int:
        nominal: int = self._font.get_nominal_glyph(32 if char in _SPACES else ord(char)) or 0
        if self.is_plain or not nominal or char in _SPACES:
            return nominal
        shaped = self._shaped(char).glyph_infos
        return shaped[0].codepoint if len(shaped) == 1 else nominal

    def _advance(self, char: str) -> float | None:
        glyph = self.glyph(char)
        return self._font.get_glyph_h_advance(glyph) / self._em if glyph else None

    def _shaped(self, text: str) -> hb.Buffer:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, self._features)
        return buffer

    def width(self, text: str) -> float:
        return sum(map(self._steps.__getitem__, pairs(text)))

    def _step(self, pair: str) -> float:
        return self.kern(pair) + (self.advance(pair[1]) or 0)

    def _kern(self, pair: str) -> float:
        if pair[0] in _SPACES or pair[1] in _SPACES:
            return 0
        buffer = self._shaped(pair)
        if len(buffer.glyph_positions) != 2:
            return 0
        shaped: float = sum(position.x_advance for position in buffer.glyph_positions) / self._em
        return round(shaped - (self.advance(pair[0]) or 0) - (self.advance(pair[1]) or 0), 3)

    @cached_property
    def embeddable(self) -> Any:
        """The font as ReportLab subsets it. Raises if the file cannot go into a PDF."""
        from reportlab.pdfbase.ttfonts import TTFont

        font = TTFont(self.name, io.BytesIO(self.data), asciiReadable=False)
        font.face.name = self.name.encode()  # two files may claim one PostScript name
        return font


def built_in_font(family: str, style: int) -> Font:
    return _font_of(BUILT_IN[family][style])


@cache
def _font_of(cut: Cut) -> Font:
    return Font(cut.name, cut.read(), {"wght": cut.weight} if cut.weight else {}, cut.features)


def user_font(path: UserText, root: Path) -> Font:
    try:
        return _checked(files.read_bytes(Path(path), root, at=path.place))
    except Refusal:
        raise
    except Exception:  # ReportLab's parser fails in many ways on what is not a TrueType font
        raise Refusal(path.place, "layout.font", path=str(path)) from None


@lru_cache(maxsize=32)
def _checked(data: bytes) -> Font:
    font = Font(f"Font-{hashlib.sha256(data).hexdigest()[:12]}", data)
    font.embeddable.face.makeSubset(list(font.embeddable.face.charToGlyph)[:200])
    return font


class Fragment(NamedTuple):
    """Letters in one font. With no font, they cannot be set, unless they name an inline icon."""

    text: str
    font: Font | None
    width: float
    is_icon: bool = False


def style_number(bold: bool, italic: bool) -> int:
    """A style's place among a family's files: regular, bold, italic, bold italic."""
    return bold + 2 * italic


class Typeface:
    """A family in its four styles, and the fonts that supply the characters it lacks."""

    def __init__(self, family: str | Sequence[Font], fallbacks: Sequence[Font]) -> None:
        self._family, self._fallbacks = family, fallbacks
        self._fonts = [Memo(partial(self._font_for, style=style)) for style in range(4)]

    def font(self, style: int) -> Font:
        """`style` comes from `style_number`."""
        family = self._family
        return built_in_font(family, style) if isinstance(family, str) else family[style]

    def fragments(self, text: str, style: int) -> list[Fragment]:
        fonts = self._fonts[style]
        runs = (("".join(chars), font) for font, chars in groupby(text, fonts.__getitem__))
        return [Fragment(run, font, font.width(run) if font else 0) for run, font in runs]

    def _font_for(self, char: str, style: int) -> Font | None:
        candidates = self._candidates(char, style)
        return next((font for font in candidates if font.advance(char) is not None), None)

    def _candidates(self, char: str, style: int) -> Iterator[Font]:
        if needs_shaping(char) or unicodedata.category(char) == "Cc":
            return
        if char == "†":  # in a sans it looks like a t, and it often follows a figure
            yield built_in_font("pt-serif", 0)
        yield self.font(style)
        yield built_in_font("fira-sans", style)
        yield from self._fallbacks


def needs_shaping(char: str) -> bool:
    """Right-to-left and Indic letters would print in the wrong order or form, whatever the font."""
    return unicodedata.bidirectional(char) in ("R", "AL") or "\u0900" <= char <= "\u0dff"
