"""What `sets:` in game.yaml says of each set: how its pieces look, and where its rows come from."""

import re
from dataclasses import dataclass

from mfzprint import limits
from mfzprint.config.precut import Precut, PrecutKind
from mfzprint.config.sizes import PieceSize
from mfzprint.core.geometry import Size
from mfzprint.core.text import Text, UserText
from mfzprint.reading.forms import Kind, Reading, Schema
from mfzprint.reading.kinds import (
    Choice,
    Colour,
    File,
    Flag,
    Icon,
    Number,
    PlainText,
    Translatable,
    scalar_text,
)
from mfzprint.reading.nodes import Fields, Node, Scalar, is_blank
from mfzprint.reading.picture_file import FIT, PICTURE_SUFFIXES
from mfzprint.reading.records import ListOf, MapOf, Record, RecordOf, declare
from mfzprint.reading.tables.csv_file import HEADER_ROWS

_LAYOUTS = {
    "card": ("карта", "карты", "карточка", "cards"),
    "token": ("жетон", "жетоны", "tokens"),
    "note": ("купюра", "купюры", "банкнота", "notes", "banknote", "banknotes"),
    "badge": ("бейдж", "бейджи", "badges"),
    "label": ("этикетка", "этикетки", "ярлык", "labels"),
    "tent": ("табличка", "таблички", "домик", "tents"),
    "letter": ("письмо", "письма", "letters"),
    "page": ("страница", "страницы", "pages"),
    "list": ("список", "ведомость", "таблица", "table"),
}
LAYOUT = Choice(_LAYOUTS, {word: name for name, words in _LAYOUTS.items() for word in words})
WITH_A_FIGURE = ("token", "note")  # the layouts that print one number large
WITH_SIGNS = ("card", "badge")  # those that have places for small pictures and a QR code
MOST_SIGNS = 6
SHAPE = Choice(
    ("square", "round", "hex"),
    {"квадрат": "square", "круг": "round", "шестиугольник": "hex"}
    | {"rect": "square", "circle": "round", "hexagon": "hex"},
)
_AUDIENCE = Choice(
    ("public", "owner", "masters"),
    {"для всех": "public", "всем": "public", "все": "public", "everyone": "public"}
    | {"для владельца": "owner", "владельцу": "owner", "владелец": "owner", "owners": "owner"}
    | {"для мастеров": "masters", "мастерам": "masters", "мастера": "masters", "master": "masters"},
)
_RUN_ON = Choice(("card", "back"), {"карта": "card", "оборот": "back"})


class Back(Translatable):
    """A picture's path, or else a text."""

    takes_any_cell = True

    def __init__(self) -> None:
        super().__init__(lines=True)

    def _one(self, node: Node, field: str, reading: Reading) -> UserText:
        if scalar_text(node, field).lower().endswith((*PICTURE_SUFFIXES, ".pdf")):
            return File().read(node, "image", reading)
        return super()._one(node, field, reading)


@dataclass(kw_only=True, eq=False)
class SetColumns(Record):
    """The headers of the columns that have a job of their own."""

    name: tuple[UserText, ...] = declare(ListOf(PlainText(), most=limits.KEYS), ())
    quantity: UserText | None = declare(PlainText(), None)
    image: UserText | None = declare(PlainText(), None)
    icon: UserText | None = declare(PlainText(), None)
    signs: tuple[UserText, ...] = declare(ListOf(PlainText(), most=MOST_SIGNS), ())
    qr: UserText | None = declare(PlainText(), None)
    text: tuple[UserText, ...] = declare(ListOf(PlainText(), most=limits.KEYS), ())
    flavour: UserText | None = declare(PlainText(), None)
    cost: UserText | None = declare(PlainText(), None)
    type: UserText | None = declare(PlainText(), None)
    template: UserText | None = declare(PlainText(), None)
    opens: UserText | None = declare(PlainText(), None)


@dataclass(kw_only=True, eq=False)
class Corners(Record):
    """The headers of the columns that print in a piece's corners."""

    top_left: UserText | None = declare(PlainText(), None)
    top_right: UserText | None = declare(PlainText(), None)
    bottom_left: UserText | None = declare(PlainText(), None)
    bottom_right: UserText | None = declare(PlainText(), None)


@dataclass(kw_only=True, eq=False)
class SetOptions(Record):
    layout: str = declare(LAYOUT, "card")
    size: Size | None = declare(PieceSize(), None)
    shape: str = declare(SHAPE, "square")
    title: Text | None = declare(Translatable(), None)
    colour: str | None = declare(Colour(), None)
    icon: UserText | None = declare(Icon(), None)
    back: Text | None = declare(Back(), None)
    fit: str | None = declare(FIT, None)
    run_on: str = declare(_RUN_ON, "card")
    labels: dict[UserText, Text] = declare(MapOf(Translatable()), {})
    columns: SetColumns = declare(RecordOf(SetColumns), SetColumns())
    show: tuple[UserText, ...] = declare(ListOf(PlainText(), most=limits.KEYS), ())
    hide: tuple[UserText, ...] = declare(ListOf(PlainText(), most=limits.KEYS), ())
    place_: Corners = declare(RecordOf(Corners), Corners())
    sort: tuple[UserText, ...] = declare(ListOf(PlainText(), most=limits.KEYS), ())
    blanks: tuple[UserText, ...] = declare(ListOf(PlainText(), most=limits.KEYS), ())
    from_: UserText | None = declare(PlainText(), None)
    template: UserText | None = declare(PlainText(), None)
    back_template: UserText | None = declare(PlainText(), None)
    audience: str | None = declare(_AUDIENCE, None)
    precut: Precut | None = declare(PrecutKind(), None)
    header_row: int | None = declare(Number(0, HEADER_ROWS), None)
    every_row: bool = declare(Flag(), False)
    skip: bool = declare(Flag(), False)
    as_found: bool = declare(Flag(), False)


def template_named(chosen: str | None) -> str:
    """The name in templates/ of the one that an option or a cell names."""
    return "sets/" + re.sub(r"\.ya?ml$", "", chosen) if chosen else ""


class _OneSet(RecordOf):
    """A set's options, or only its layout. A cell may also hold `layout: token, shape: round`."""

    bare = "layout"

    def read(self, node: Node, field: str, reading: Reading) -> object:
        pairs = node.pairs if isinstance(node, Fields) else [(Scalar("", node.place), node)]
        options = []
        for key, value in pairs:
            options += [(key, value)] if key.text else self._in_one_value(value, field, reading)
        return super().read(Fields(options, node.place), field, reading)

    def _in_one_value(self, node: Node, field: str, reading: Reading) -> list[tuple[Scalar, Node]]:
        text, place = scalar_text(node, field), node.place
        if ":" not in text:
            return [(Scalar("layout", place), node)]
        options = re.split(r"[,;\n]\s*(?=[\w ]+:)", text.removeprefix("{").removesuffix("}"))
        parts = (option.partition(":") for option in options)
        return [(Scalar(key.strip(), place), Scalar(value, place)) for key, _, value in parts]

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), LAYOUT.schema(), {"type": "null"}]}


class DeclaredSets(MapOf):
    """The options of each set by its name. A list of names gives them all the usual ones."""

    bare = ""

    def __init__(self) -> None:
        super().__init__(_OneSet(SetOptions), keys_from="*sets")

    def within(self, typed: str) -> tuple[str, Kind] | None:
        return super().within(typed) if typed else ("", ListOf(PlainText()))

    def read(self, node: Node, field: str, reading: Reading) -> dict[UserText, SetOptions]:
        pairs = node.pairs if isinstance(node, Fields) else [(Scalar("", node.place), node)]
        named: list[tuple[Scalar, Node]] = []
        for key, value in pairs:
            if key.text:
                named.append((key, Fields([], key.place) if is_blank(value) else value))
            else:
                names = ListOf(PlainText()).read(value, field, reading)
                others = {other.text for other, _ in pairs}
                new = (name for name in names if name not in others)
                named += [(Scalar(name, name.place), Fields([], name.place)) for name in new]
        return super().read(Fields(named, node.place), field, reading)

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), ListOf(PlainText()).schema()]}
