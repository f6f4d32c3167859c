"""Users' text, which remembers where it was written, and the small markup of cards' texts."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from mfzprint.core.problems import Place


class UserText(str):
    """A string from the content. It knows its place, so that any later stage can point at it."""

    __slots__ = ("field", "place")

    place: Place
    field: str


def user_text(text: str, place: Place, field: str) -> UserText:
    result = UserText(text)
    result.place, result.field = place, field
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
    return Rich(tuple(_spans(text, False, False)), text if isinstance(text, UserText) else None)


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
