"""Text → measured words, and the places where one may be broken. Widths here are in ems."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, islice
from typing import Any, NamedTuple

from mfzprint.assets.fonts import Fragment, Typeface, style_number
from mfzprint.core.text import UNSPACED, Rich, Span

ICON_EM = 1.15
INVISIBLE = str.maketrans(
    {"\u202f": "\u00a0", "\u2011": "-", "\t": " "}
    | dict.fromkeys("\u00ad\u200b\u200d\u200e\u2060\ufe0f\ufeff")
)
# No line starts with a dash or a dagger, and none ends in a one-letter Russian word.
_GLUED = re.compile(r" (?=[—†])|(?<=\b[вкосуиаВКОСУИА]) ")
_GAPS = re.compile(r"( +|\n)")
_BREAK_AFTER = r"(?<=\w\w)[-/](?=\w\w)"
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


def letters_of(spans: tuple[Span, ...]) -> str:
    """An icon counts as one letter."""
    return "".join(["\ufffc" if span.icon else span.text for span in spans])


@lru_cache(maxsize=4096)
def paragraphs_of(text: str | Rich, text_style: TextStyle) -> list[list[Word]]:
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
            shown = _GLUED.sub("\u00a0", shown.translate(INVISIBLE))
        *ended, rest = _GAPS.split(shown.upper() if text_style.caps else shown)
        for part, gap in zip(ended[::2], ended[1::2], strict=True):
            if started:
                ending = (Span(part, bold, italic),) if part else ()
                paragraphs[-1].append(word_of(started + ending, text_style))
                started = ()
            elif part:
                paragraphs[-1].append(plain_word(part, bold, italic, text_style))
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
    for index, unit in enumerate(line_break_units(letters_of(word.spans))):
        runs = groupby(islice(letters, len(unit)), lambda span: span if span.icon else span[1:])
        spans = (
            run[0]._replace(text="".join(span.text for span in run))
            for run in (list(same) for _, same in runs)
        )
        yield word_of(tuple(spans), text_style)._replace(is_spaced=not index)


@lru_cache(maxsize=16384)
def plain_word(text: str, bold: bool, italic: bool, text_style: TextStyle) -> Word:
    return word_of((Span(text, bold, italic),), text_style)


def word_of(spans: tuple[Span, ...], text_style: TextStyle) -> Word:
    fragments: list[Fragment] = []
    for span in spans:
        if span.icon:
            fragments.append(Fragment(span.text, None, ICON_EM, is_icon=True))
        else:
            style = text_style.style | style_number(span.bold, span.italic)
            for text, font, width, _ in text_style.face.fragments(span.text, style):
                fragments.append(Fragment(text, font, width + text_style.tracking * len(text)))
    return Word(spans, tuple(fragments), sum(fragment.width for fragment in fragments))


def broken(
    word: Word, text_style: TextStyle, room: float, hyphens: bool
) -> tuple[Word, Word] | None:
    """The longest head of a word that fits, and the rest."""
    best = None
    for index, span in enumerate(word.spans):
        for at, mark in sorted(_breaks(span.text, hyphens)) if not span.icon else ():
            head = span._replace(text=span.text[:at] + mark)
            first = word_of((*word.spans[:index], head), text_style)
            if first.width > room:
                break
            best = first, (span._replace(text=span.text[at:]), *word.spans[index + 1 :])
    return best and (best[0], word_of(best[1], text_style))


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
