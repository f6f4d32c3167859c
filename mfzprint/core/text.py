"""Users' text, which remembers where it was written, and the small markup of cards' texts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from mfzprint.core.problems import Place


class UserText(str):
    """A string from the content. It knows its place, so that any later stage can point at it.

    `emphasis` is the bold and italic that it had in a spreadsheet's cell, if any.
    """

    __slots__ = ("emphasis", "field", "place")

    place: Place
    field: str
    emphasis: tuple[Span, ...]


def user_text(text: str, place: Place, field: str, emphasis: tuple[Span, ...] = ()) -> UserText:
    result = UserText(text)
    result.place, result.field, result.emphasis = place, field, emphasis
    return result


class Text:
    """One text in one or more languages. A text for all languages has the language ""."""

    __slots__ = ("variants",)

    def __init__(self, variants: Mapping[str, UserText]) -> None:
        self.variants = variants

    def __repr__(self) -> str:
        return f"Text({self.variants})"

    def __str__(self) -> str:
        return self.first

    @property
    def first(self) -> UserText:
        return next(iter(self.variants.values()))

    def pick(self, language: str) -> UserText:
        return self.variants.get(language) or self.variants.get("") or self.first


class Span(NamedTuple):
    """A stretch of text in one style, or an inline icon (whose name is in `text`)."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


class Rich(NamedTuple):
    """Styled text. `origin` is the users' text that it was made from, if any."""

    spans: tuple[Span, ...]
    origin: UserText | None = None

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans if not span.icon)

    def __bool__(self) -> bool:
        return bool(self.spans)


# A star counts only at the edge of a word, so that 7*7 and "a * b" print as typed.
_MARKUP = re.compile(
    r"\[icon:(?P<icon>[\w-]+)\]"
    r"|(?<![\w*])(?P<stars>\*{1,3})(?P<inner>[^\s*](?:[^\n]*?[^\s*])??)(?P=stars)(?![\w*])"
)


def parse_markup(text: str) -> Rich:
    """Read **bold**, *italic* and [icon:name]. Everything else stays as it was typed."""
    spans = _spans(text, False, False)
    if not isinstance(text, UserText):
        return Rich(tuple(spans))
    return Rich(tuple(_emphasised(spans, text.emphasis) if text.emphasis else spans), text)


def with_emphasis(text: str) -> str | Rich:
    """A text in which markup is not read, with the bold and italic of its cell."""
    if isinstance(text, UserText) and text.emphasis:
        return Rich(tuple(_emphasised([Span(text)], text.emphasis)), text)
    return text


def _emphasised(spans: list[Span], emphasis: tuple[Span, ...]) -> Iterator[Span]:
    """The spans with a cell's emphasis added. The cell has the same letters, among some others."""
    typed = ((letter, run) for run in emphasis for letter in unicodedata.normalize("NFC", run.text))

    def run_of(letter: str) -> Span:
        alike = (run for each, run in typed if each == letter or (each + letter).isspace())
        return next(alike, Span(""))

    for span in spans:
        if span.icon:
            for letter in f"[icon:{span.text}]":
                run_of(letter)
            yield span
            continue
        for run, letters in groupby(span.text, run_of):
            yield Span("".join(letters), span.bold or run.bold, span.italic or run.italic)


def _spans(text: str, bold: bool, italic: bool) -> list[Span]:
    spans, done = [], 0
    for match in _MARKUP.finditer(text):
        spans.append(Span(text[done : match.start()], bold, italic))
        if match["icon"]:
            spans.append(Span(match["icon"], icon=True))
        else:
            stars = len(match["stars"])
            spans += _spans(match["inner"], bold or stars > 1, italic or stars != 2)
        done = match.end()
    spans.append(Span(text[done:], bold, italic))
    return [span for span in spans if span.text]


def join(parts: list[str | Rich]) -> str | Rich:
    """Put texts end to end. Plain strings stay plain, and the first origin among them is kept."""
    origins = (part.origin if isinstance(part, Rich) else part for part in parts)
    origin = next((part for part in origins if isinstance(part, UserText)), None)
    if not any(isinstance(part, Rich) for part in parts):
        plain = "".join(map(str, parts))
        return plain if origin is None else user_text(plain, origin.place, origin.field)
    spans: list[Span] = []
    for part in parts:
        spans += part.spans if isinstance(part, Rich) else [Span(part)] if part else []
    return Rich(tuple(spans), origin)


def slug(name: str) -> str:
    """The id that a name gives: "Arc bolt" is `arc-bolt`, and «Ёж» is `ёж`."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-") or name
