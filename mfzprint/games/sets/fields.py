"""The columns of a set. Any other column is the user's own: a mark."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from mfzprint import limits
from mfzprint.config.sets import Back
from mfzprint.core.geometry import Size
from mfzprint.core.text import Text, UserText, user_text
from mfzprint.model.neighbours import PublicEntry
from mfzprint.reading.forms import Declared, Form, Kind, Reading
from mfzprint.reading.kinds import (
    Colour,
    Icon,
    Number,
    PlainText,
    Reference,
    Translatable,
    scalar_text,
    wrong_type,
)
from mfzprint.reading.long_text import LongText
from mfzprint.reading.nodes import Items, Node, Scalar
from mfzprint.reading.picture_file import PictureFile
from mfzprint.reading.records import BUILT_IN, Entry, ListOf, declare

NO_NAME = Text({"": user_text("", BUILT_IN, "name")})


class Serial(NamedTuple):
    """The number of a first copy: its last digits count up, and the rest stays."""

    text: UserText
    before: str
    digits: str
    after: str

    def of(self, index: int) -> UserText:
        number = str(int(self.digits) + index).zfill(len(self.digits))
        return user_text(self.before + number + self.after, self.text.place, self.text.field)

    def index_of(self, text: str) -> int | None:
        """Which copy has this number, counted from 0; None if it is not of this series."""
        digits = text.removeprefix(self.before).removesuffix(self.after)
        index = int(digits) - int(self.digits) if digits.isdecimal() and len(digits) < 30 else -1
        return index if index >= 0 and self.of(index) == text else None


class FirstNumber(Kind):
    MOST = 24

    def read(self, node: Node, field: str, reading: Reading) -> Serial:
        text = PlainText().read(node, field, reading)
        match = re.fullmatch(r"(.*?)([0-9]+)([^0-9]*)", text) if len(text) <= self.MOST else None
        if not match:
            raise wrong_type(node, field, "serial", most=self.MOST)
        return Serial(text, *match.groups())


class AnyValue(Translatable):
    """A text, or a number or a date as it was typed. A list is joined with commas."""

    takes_any_cell = True

    def _one(self, node: Node, field: str, reading: Reading) -> UserText:
        if isinstance(node, Items):
            node = Scalar(", ".join(scalar_text(item, field) for item in node.items), node.place)
        return super()._one(node, field, reading)


@dataclasses.dataclass(kw_only=True, eq=False)
class Thing(Entry):
    """A row of a set. `values` go to templates, and the stock layouts do not print them.

    `roles` has the keys of the marks that a layout may give a place of their own: by `flavour`,
    `cost`, `type`, or a corner such as `top_left`. `template` is the row's own choice of one.
    """

    since: ClassVar[int] = 2

    name: Text = declare(AnyValue(), NO_NAME)
    text: Text | None = declare(LongText(), None)
    icon: UserText | None = declare(Icon(), None)
    image: UserText | None = declare(PictureFile(may_fill=True), None)
    colour: str | None = declare(Colour(), None)
    quantity: int | None = declare(Number(0, limits.PIECES), None)
    owner: tuple[UserText, ...] = declare(ListOf(Reference(Reference.OWNERS)), ())
    back: Text | None = declare(Back(), None)
    serial: Serial | None = declare(FirstNumber(), None)
    values: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    roles: Mapping[str, str] = dataclasses.field(default_factory=dict)
    template: UserText | None = None
    signs: tuple[UserText, ...] = ()  # the paths of small pictures
    qr: UserText | None = None
    typed_id: str = ""
    named_by: str = ""  # the one column of the user's own that gives the name

    def __post_init__(self) -> None:
        self.typed_id = str(self.id)
        super().__post_init__()

    @property
    def marks(self) -> dict[str, Text]:
        return {name: value for name, value in self.own.items() if isinstance(value, Text)}

    def own_cut(self) -> tuple[str, Size | None, str] | None:
        """Gives the row's layout, size and shape, in a list whose rows may differ in those."""
        return None


def open_form(record: type[Thing], own: Mapping[str, Declared] | None = None) -> Form:
    return Form(record, own, other=AnyValue(lines=True))


def thing_of(entry: Entry, public: PublicEntry) -> Thing:
    """Makes a row of a set from what anyone may know of another list's entry."""
    return Thing(
        id=entry.id,
        name=entry.name,
        text=public.text,
        icon=public.icon,
        image=public.image,
        colour=public.colour,
        own=dict(public.marks),
        values=public.values,
        roles=entry.roles if isinstance(entry, Thing) else {},
        place=entry.place,
    )
