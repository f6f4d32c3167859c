"""Text → lines, from font metrics. Widths here are in ems."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from mfzprint.assets.fonts import Bit, Typeface
from mfzprint.core.text import Rich, Span

ICON_EM = 1.15
ICON = "\0"  # starts the text of a bit that is an icon
# A line is hyphenated only if it would otherwise be emptier than this.
RAGGED = 0.72
SHORT = 70

_INVISIBLE = str.maketrans(
    {"\u202f": "\u00a0", "\u2011": "-", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200e\u2060\ufe0f\ufeff")
)
# No line starts with a dash or a dagger, and none ends in a one-letter Russian word.
_GLUED = re.compile(r" (?=[—†])|(?<=\b[вкосуиаВКОСУИА]) ")
_NOT_SIMPLE = re.compile("^ | $|  |[\n" + "".join(map(chr, _INVISIBLE)) + "]")
_GAPS = re.compile(r"( +|\n)")
_BREAK_AFTER = r"(?<=\w\w)[-/](?=\w\w)|[\u3001-\u30ff\u3400-\u9fff](?=\w)"
_LETTERS = re.compile(r"[^\W\d_]{6,}")


class Setting(NamedTuple):
    """All that decides how wide a text is. `style` is 1 for bold, plus 2 for italic."""

    face: Typeface
    style: int
    tracking: float
    caps: bool


class Word(NamedTuple):
    spans: tuple[Span, ...]
    bits: tuple[Bit, ...]
    width: float


class Line(NamedTuple):
    bits: tuple[Bit, ...]
    width: float


@lru_cache(maxsize=8192)
def wrap(text: str | Rich, setting: Setting, width: float, hyphens: bool) -> tuple[Line, ...]:
    """Greedy lines. One comes out wider than `width` only if a word in it cannot be broken."""
    if (whole := _unbroken(text, setting)) and whole.width <= width:
        return (whole,)
    space = _plain_word(" ", False, False, setting)
    lines: list[Line] = []
    for paragraph in _paragraphs(text, setting):
        bits: list[Bit] = []
        used = 0.0
        for word in paragraph:
            while used + (gap := space.width if bits else 0) + word.width > width + 1e-6:
                worth_it = used < RAGGED * width
                parts = _broken(word, setting, width - used - gap, hyphens) if worth_it else None
                if parts:
                    bits += (*space.bits, *parts[0].bits) if bits else parts[0].bits
                    used, word = used + gap + parts[0].width, parts[1]
                elif not bits:
                    break
                lines.append(_line(bits, used))
                bits, used = [], 0.0
            bits += (*space.bits, *word.bits) if bits else word.bits
            used += gap + word.width
        lines.append(_line(bits, used))
    return tuple(lines)


@lru_cache(maxsize=4096)
def _unbroken(text: str | Rich, setting: Setting) -> Line | None:
    """Most texts are a few plain words, and are measured in one go."""
    if not isinstance(text, str) or not 0 < len(text) <= SHORT or _NOT_SIMPLE.search(text):
        return None
    _, bits, width = _word((Span(text.upper() if setting.caps else text),), setting)
    return Line(bits, width)


def balanced(
    text: str | Rich, setting: Setting, width: float, lines: tuple[Line, ...]
) -> tuple[Line, ...]:
    """As many lines of more even length, if the last is so short that it would look lost."""
    if len(lines) < 2 or lines[-1].width > 0.4 * width:
        return lines
    narrower = min(width, round(sum(line.width for line in lines) / len(lines) + 2.5, 1))
    evener = wrap(text, setting, narrower, False)
    return (
        evener
        if len(evener) == len(lines) and all(line.width <= width for line in evener)
        else lines
    )


def _line(bits: list[Bit], width: float) -> Line:
    """Neighbours in one font become one run."""
    merged: list[Bit] = []
    for font, same in groupby(bits, itemgetter(1)):
        if font:
            texts, _, widths = zip(*same, strict=True)
            merged.append(Bit("".join(texts), font, sum(widths)))
        else:
            merged += same
    return Line(tuple(merged), width)


@lru_cache(maxsize=4096)
def _paragraphs(text: str | Rich, setting: Setting) -> list[list[Word]]:
    paragraphs: list[list[Word]] = [[]]
    started: tuple[Span, ...] = ()  # a word may run on from one span into the next
    for span in (*(text.spans if isinstance(text, Rich) else (Span(text),)), Span(" ")):
        if span.icon:
            words = paragraphs[-1]
            if not started and words and words[-1].bits[-1].text[-1].isdigit():
                started = (*words.pop().spans, Span("\u00a0"))  # the icon is that number's unit
            started += (span,)
            continue
        shown, bold, italic, _ = span
        if not shown.isascii() or "\t" in shown:
            shown = _GLUED.sub("\u00a0", shown.translate(_INVISIBLE))
        *ended, rest = _GAPS.split(shown.upper() if setting.caps else shown)
        for part, gap in zip(ended[::2], ended[1::2], strict=True):
            if started:
                ending = (Span(part, bold, italic),) if part else ()
                paragraphs[-1].append(_word(started + ending, setting))
                started = ()
            elif part:
                paragraphs[-1].append(_plain_word(part, bold, italic, setting))
            if gap == "\n":
                paragraphs.append([])
        if rest:
            started += (Span(rest, bold, italic),)
    return paragraphs if any(paragraphs) else []


@lru_cache(maxsize=16384)
def _plain_word(text: str, bold: bool, italic: bool, setting: Setting) -> Word:
    return _word((Span(text, bold, italic),), setting)


def _word(spans: tuple[Span, ...], setting: Setting) -> Word:
    bits: list[Bit] = []
    for span in spans:
        if span.icon:
            bits.append(Bit(ICON + span.text, None, ICON_EM))
        else:
            style = setting.style | span.bold | 2 * span.italic
            for text, font, width in setting.face.bits(span.text, style):
                bits.append(
                    Bit(
                        text if font else text.replace(ICON, "\1"),
                        font,
                        width + setting.tracking * len(text),
                    )
                )
    return Word(spans, tuple(bits), sum(bit.width for bit in bits))


def _broken(word: Word, setting: Setting, room: float, hyphens: bool) -> tuple[Word, Word] | None:
    """The longest head of a word that fits, and the rest."""
    best = None
    for index, span in enumerate(word.spans):
        for at, mark in sorted(_breaks(span.text, hyphens)) if not span.icon else ():
            head = span._replace(text=span.text[:at] + mark)
            first = _word((*word.spans[:index], head), setting)
            if first.width > room:
                break
            best = first, (span._replace(text=span.text[at:]), *word.spans[index + 1 :])
    return best and (best[0], _word(best[1], setting))


def _breaks(text: str, hyphens: bool) -> Iterator[tuple[int, str]]:
    text = text[:200]  # more than any line holds
    for match in re.finditer(_BREAK_AFTER, text):
        yield match.end(), ""
    for match in _LETTERS.finditer(text) if hyphens else ():
        russian = "\u0400" <= match[0][0] <= "\u04ff"
        for at in _patterns(russian).positions(match[0].lower()):
            yield match.start() + at, "-"


@cache
def _patterns(russian: bool) -> Any:
    import pyphen

    return (
        pyphen.Pyphen(lang="ru_RU", left=2, right=3)
        if russian
        else pyphen.Pyphen(lang="en_US", left=3, right=3)
    )
