"""What any content file is read into. Every value is still text; its field will give it a type."""

from __future__ import annotations

import re

from mfzprint.core.problems import Place, Refusal
from mfzprint.core.text import Span


class Scalar:
    """`plain` is false if the author quoted it. `cut` is a `#…` that may be meant as text."""

    __slots__ = ("cut", "place", "plain", "text")

    def __init__(self, text: str, place: Place, plain: bool = True, cut: str = "") -> None:
        self.text, self.place, self.plain, self.cut = text, place, plain, cut

    @property
    def blank(self) -> bool:
        return not self.text.strip() or (self.plain and self.text in ("~", "null"))


class Commented(Scalar):
    """An unquoted value with a YAML comment beside it or under it, which may be the rest of a text.

    It is `set_apart` unless a single space is all that parts it from the value.
    """

    __slots__ = ("comment", "set_apart")

    def __init__(self, value: Scalar, comment: str, set_apart: bool) -> None:
        super().__init__(value.text, value.place, cut=value.cut)
        self.comment, self.set_apart = comment, set_apart


class Escaped(Scalar):
    """A value between double quotes, where a backslash starts a code. `typed` still has them."""

    __slots__ = ("typed",)

    def __init__(self, text: str, place: Place, typed: str) -> None:
        super().__init__(text, place, plain=False)
        self.typed = typed


class Emphasised(Scalar):
    """A cell with bold or italic in it. `emphasis` has its text in runs."""

    __slots__ = ("emphasis",)

    def __init__(self, text: str, place: Place, emphasis: tuple[Span, ...]) -> None:
        super().__init__(text, place, plain=False)
        self.emphasis = emphasis


class Unreadable(Scalar):
    """A cell whose value is lost. The field that reads it raises `refusal`."""

    __slots__ = ("refusal",)

    def __init__(self, refusal: Refusal) -> None:
        super().__init__("?", refusal.problem.place, plain=False)
        self.refusal = refusal


class Items:
    __slots__ = ("items", "place")

    def __init__(self, items: list[Node], place: Place) -> None:
        self.items, self.place = items, place


class Fields:
    """`flow` is true for YAML's `{a: 1, b: 2}`, where a comma ends a value."""

    __slots__ = ("flow", "pairs", "place")

    def __init__(self, pairs: list[tuple[Scalar, Node]], place: Place, flow: bool = False) -> None:
        self.pairs, self.place, self.flow = pairs, place, flow

    def get(self, name: str) -> Node | None:
        return next((value for key, value in self.pairs if key.text == name), None)


Node = Scalar | Items | Fields


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.blank


def split(node: Scalar) -> Items:
    """The items of a list that was typed as one value. They all have that value's place."""
    if isinstance(node, Unreadable):
        return Items([node], node.place)
    parts = (part for part in re.split(r"[,;\r\n]", node.text) if part.strip())
    return Items([Scalar(part, node.place, False, node.cut) for part in parts], node.place)


def weight(text: str) -> int:
    """How many values a text counts as toward the limit: it may be split, and will be copied."""
    if len(text) < 10:
        return 1
    return 1 + len(text) // 100 + text.count(",") + text.count(";") + text.count("\n")
