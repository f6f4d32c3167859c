"""Text → lines, from font metrics. Widths here are in ems."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, islice
from operator import itemgetter
from typing import Any, NamedTuple

from mfzprint.assets.fonts import Fragment, Typeface, style_number
from mfzprint.core.text import UNSPACED, Rich, Span

ICON_EM = 1.15
# A line is hyphenated only if it would otherwise be emptier than this.
RAGGED = 0.72
SHORT = 70

_INVISIBLE = str.maketrans(
    {"\u202f": "\u00a0", "\u2011": "-", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200d\u200e\u2060\ufe0f\ufeff")
)
# No line starts with a dash or a dagger, and none ends in a one-letter Russian word.
_GLUED = re.compile(r" (?=[—†])|(?<=\b[вкосуиаВКОСУИА]) ")
_NOT_SIMPLE = re.compile("^ | $|  |[\n" + "".join(map(chr, _INVISIBLE)) + "]")
_GAPS = re.compile(r"( +|\n)")
_BREAK_AFTER = r"(?<=\w\w)[-/](?=\w\w)"
_LIST_MARK = re.compile(r"[-–•*+·]|\d{1,2}[.)]")
_LETTERS = re.compile(r"[^\W\d_]{6,}")


class TextStyle(NamedTuple):
    """All that decides how wide a text is. `style` comes from `style_number`."""

    face: Typeface
    style: int
    tracking: float
    caps: bool


class Word(NamedTuple):
    spans: tuple[Span, ...]
    fragments: tuple[Fragment, ...]
    width: float
    is_spaced: bool = True  # from the word before. Japanese and Chinese words are not.


class Line(NamedTuple):
    """`width` counts the `indent`, by which a list's item hangs from its bullet or its number."""

    fragments: tuple[Fragment, ...]
    width: float
    indent: float = 0
    is_listed: bool = False


@lru_cache(maxsize=8192)
def wrap(text: str | Rich, text_style: TextStyle, width: float, hyphens: bool) -> tuple[Line, ...]:
    """Greedy lines. One comes out wider than `width` only if a word in it cannot be broken."""
    if (whole := _unbroken(text, text_style)) and whole.width <= width:
        return (whole,)
    paragraphs = _paragraphs(text, text_style)
    return tuple(line for words in paragraphs for line in _lines(words, text_style, width, hyphens))


def _lines(words: list[Word], text_style: TextStyle, width: float, hyphens: bool) -> Iterator[Line]:
    space = _plain_word(" ", False, False, text_style)
    is_listed = len(words) > 1 and bool(_LIST_MARK.fullmatch(_letters(words[0].spans)))
    hang = words[0].width + space.width if is_listed else 0
    fragments: list[Fragment] = []
    used = indent = 0.0
    for word in words:
        gap = space if fragments and word.is_spaced else _NO_GAP
        while used + gap.width + word.width > width + 1e-6:
            worth_it = used < RAGGED * width
            room = width - used - gap.width
            if parts := _broken(word, text_style, room, hyphens) if worth_it else None:
                fragments += (*gap.fragments, *parts[0].fragments)
                used, word = used + gap.width + parts[0].width, parts[1]
            elif not fragments:
                break
            yield Line(_merged(fragments), used, indent, is_listed)
            fragments, used, indent, gap = [], hang, hang, _NO_GAP
        fragments += (*gap.fragments, *word.fragments)
        used += gap.width + word.width
    yield Line(_merged(fragments), used, indent, is_listed)


_NO_GAP = Word((), (), 0)


def _letters(spans: tuple[Span, ...]) -> str:
    """An icon counts as one letter."""
    return "".join(["\ufffc" if span.icon else span.text for span in spans])


@lru_cache(maxsize=4096)
def _unbroken(text: str | Rich, text_style: TextStyle) -> Line | None:
    """Most texts are a few plain words, and are measured in one go."""
    if not isinstance(text, str) or not 0 < len(text) <= SHORT or _NOT_SIMPLE.search(text):
        return None
    word = _word((Span(text.upper() if text_style.caps else text),), text_style)
    return Line(word.fragments, word.width)


def balanced(
    text: str | Rich, text_style: TextStyle, width: float, lines: tuple[Line, ...]
) -> tuple[Line, ...]:
    """As many lines of more even length, if the last is so short that it would look lost."""
    if len(lines) < 2 or lines[-1].width > 0.4 * width:
        return lines
    narrower = min(width, round(sum(line.width for line in lines) / len(lines) + 2.5, 1))
    evener = wrap(text, text_style, narrower, False)
    return (
        evener
        if len(evener) == len(lines) and all(line.width <= width for line in evener)
        else lines
    )


def _merged(fragments: list[Fragment]) -> tuple[Fragment, ...]:
    """Neighbours in one font become one run."""
    merged: list[Fragment] = []
    for font, same in groupby(fragments, itemgetter(1)):
        if font:
            texts, _, widths, _ = zip(*same, strict=True)
            merged.append(Fragment("".join(texts), font, sum(widths)))
        else:
            merged += same
    return tuple(merged)


@lru_cache(maxsize=4096)
def _paragraphs(text: str | Rich, text_style: TextStyle) -> list[list[Word]]:
    paragraphs: list[list[Word]] = [[]]
    started: tuple[Span, ...] = ()  # a word may run on from one span into the next
    for span in (*(text.spans if isinstance(text, Rich) else (Span(text),)), Span(" ")):
        if span.icon:
            words = paragraphs[-1]
            if not started and words and words[-1].fragments[-1].text[-1].isdigit():
                started = (*words.pop().spans, Span("\u00a0"))  # the icon is that number's unit
            started += (span,)
            continue
        shown, bold, italic, _ = span
        if not shown.isascii() or "\t" in shown:
            shown = _GLUED.sub("\u00a0", shown.translate(_INVISIBLE))
        *ended, rest = _GAPS.split(shown.upper() if text_style.caps else shown)
        for part, gap in zip(ended[::2], ended[1::2], strict=True):
            if started:
                ending = (Span(part, bold, italic),) if part else ()
                paragraphs[-1].append(_word(started + ending, text_style))
                started = ()
            elif part:
                paragraphs[-1].append(_plain_word(part, bold, italic, text_style))
            if gap == "\n":
                paragraphs.append([])
        if rest:
            started += (Span(rest, bold, italic),)
    if UNSPACED.search(str(text)):
        return [
            [part for word in words for part in _apart(word, text_style)] for words in paragraphs
        ]
    return paragraphs if any(paragraphs) else []


def _apart(word: Word, text_style: TextStyle) -> Iterator[Word]:
    """Japanese or Chinese text, split wherever Unicode's rules let a line end."""
    from uniseg.linebreak import line_break_units

    letters = (
        each
        for span in word.spans
        for each in ([span] if span.icon else (span._replace(text=char) for char in span.text))
    )
    for index, unit in enumerate(line_break_units(_letters(word.spans))):
        runs = groupby(islice(letters, len(unit)), lambda span: span if span.icon else span[1:])
        spans = (
            run[0]._replace(text="".join(span.text for span in run))
            for run in (list(same) for _, same in runs)
        )
        yield _word(tuple(spans), text_style)._replace(is_spaced=not index)


@lru_cache(maxsize=16384)
def _plain_word(text: str, bold: bool, italic: bool, text_style: TextStyle) -> Word:
    return _word((Span(text, bold, italic),), text_style)


def _word(spans: tuple[Span, ...], text_style: TextStyle) -> Word:
    fragments: list[Fragment] = []
    for span in spans:
        if span.icon:
            fragments.append(Fragment(span.text, None, ICON_EM, is_icon=True))
        else:
            style = text_style.style | style_number(span.bold, span.italic)
            for text, font, width, _ in text_style.face.fragments(span.text, style):
                fragments.append(Fragment(text, font, width + text_style.tracking * len(text)))
    return Word(spans, tuple(fragments), sum(fragment.width for fragment in fragments))


def _broken(
    word: Word, text_style: TextStyle, room: float, hyphens: bool
) -> tuple[Word, Word] | None:
    """The longest head of a word that fits, and the rest."""
    best = None
    for index, span in enumerate(word.spans):
        for at, mark in sorted(_breaks(span.text, hyphens)) if not span.icon else ():
            head = span._replace(text=span.text[:at] + mark)
            first = _word((*word.spans[:index], head), text_style)
            if first.width > room:
                break
            best = first, (span._replace(text=span.text[at:]), *word.spans[index + 1 :])
    return best and (best[0], _word(best[1], text_style))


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
