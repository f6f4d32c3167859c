"""Pre-cut sheets of labels, badges and cards: the known ones, and how any other is described."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from mfzprint.config.sizes import Length, Paper, PieceSize, two_parts
from mfzprint.core.geometry import Box, Size
from mfzprint.core.problems import Place, Refusal
from mfzprint.reading.forms import Kind, Reading, Schema
from mfzprint.reading.kinds import Choice, Number, scalar_text
from mfzprint.reading.nodes import Fields, Node, Scalar
from mfzprint.reading.records import BUILT_IN, Record, RecordOf, declare


class PrecutSheet(NamedTuple):
    """`first` is the top left corner of the first label, on the upright paper."""

    paper: str
    label: Size
    across: int
    down: int
    first: tuple[float, float]
    gap: tuple[float, float] = (0, 0)
    is_round: bool = False
    name: str = ""
    place: Place = BUILT_IN

    @property
    def capacity(self) -> int:
        return self.across * self.down

    def box(self, index: int) -> Box:
        """Gives a label's box. They are counted from 0, row by row."""
        row, column = divmod(index, self.across)
        x = self.first[0] + column * (self.label.width + self.gap[0])
        y = self.first[1] + row * (self.label.height + self.gap[1])
        return Box(round(x, 3), round(y, 3), *self.label)


# By Avery's product codes. docs/precut.md says where the figures come from.
SHEETS = {
    "l7160": PrecutSheet("a4", Size(63.5, 38.1), 3, 7, (7.2, 15.15), (2.54, 0)),
    "l7161": PrecutSheet("a4", Size(63.5, 46.56), 3, 6, (7.2, 8.82), (2.54, 0)),
    "l7162": PrecutSheet("a4", Size(99.1, 33.87), 2, 8, (4.65, 13.02), (2.5, 0)),
    "l7163": PrecutSheet("a4", Size(99.1, 38.1), 2, 7, (4.65, 15.15), (2.5, 0)),
    "l7165": PrecutSheet("a4", Size(99.1, 67.73), 2, 4, (4.65, 13.04), (2.5, 0)),
    "l7651": PrecutSheet("a4", Size(38.1, 21.17), 5, 13, (4.67, 10.9), (2.54, 0)),
    "3474": PrecutSheet("a4", Size(70, 37.1), 3, 8, (0, 0)),
    "3475": PrecutSheet("a4", Size(70, 36), 3, 8, (0, 4.43)),
    "l7414": PrecutSheet("a4", Size(90, 52), 2, 5, (15, 18.5)),
    "c32010": PrecutSheet("a4", Size(85, 54), 2, 5, (15, 13.5), (10, 0)),
    "5160": PrecutSheet("letter", Size(66.68, 25.4), 3, 10, (4.76, 12.7), (3.17, 0)),
    "5162": PrecutSheet("letter", Size(101.6, 33.87), 2, 7, (3.97, 21.17), (4.76, 0)),
    "5163": PrecutSheet("letter", Size(101.6, 50.8), 2, 5, (3.97, 12.7), (4.76, 0)),
    "5164": PrecutSheet("letter", Size(101.6, 84.67), 2, 3, (3.97, 12.7), (4.76, 0)),
    "5294": PrecutSheet(
        "letter", Size(63.5, 63.5), 3, 4, (6.35, 11.11), (6.35, 0.79), is_round=True
    ),
    "5395": PrecutSheet("letter", Size(85.73, 59.27), 2, 4, (17.46, 14.29), (9.52, 4.76)),
    "5392": PrecutSheet("letter", Size(101.6, 76.2), 2, 3, (6.35, 25.4)),
    "5371": PrecutSheet("letter", Size(88.9, 50.8), 2, 5, (19.05, 12.7)),
    "5388": PrecutSheet("letter", Size(127, 76.2), 1, 3, (44.45, 25.4)),
}


class SheetName(Choice):
    """A product code, with or without its maker's name and its first letter."""

    def __init__(self) -> None:
        super().__init__(SHEETS)

    def read(self, node: Node, field: str, reading: Reading) -> str:
        typed = scalar_text(node, field)
        code = re.sub(r"avery|zweckform|\W", "", typed.lower()).replace("с", "c")
        for name in SHEETS:
            if code in (name, name.lstrip("lc")):
                return name
        # No guess is offered: a code that is one digit off is another sheet.
        raise Refusal(node.place, "precut.unknown", value=typed[:60], known=list(SHEETS))

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(SHEETS)}, {"type": ["string", "integer"]}]}


class Distances(Kind):
    """Two lengths: one across the sheet, and one down it."""

    EACH = Length(0, 400)

    def read(self, node: Node, field: str, reading: Reading) -> tuple[float, float]:
        parts = two_parts(node, field)
        may_be_decimal = isinstance(node, Scalar) and re.fullmatch(r"\d+,\d+\D*", node.text.strip())
        if len(parts) == 2 and not may_be_decimal:
            found = self.EACH.measure(parts, node, field)
            if found:
                return found[0], found[1]
        raise Refusal(node.place, "precut.two-lengths", field=field, most=self.EACH.high)

    def schema(self) -> Schema:
        pair = {"type": "array", "items": self.EACH.schema(), "minItems": 2, "maxItems": 2}
        return {"anyOf": [{"type": "string"}, pair]}


@dataclass(kw_only=True, eq=False)
class Precut(Record):
    """A sheet as it is written. A measure beside a name replaces that sheet's own."""

    name: str | None = declare(SheetName(), None)
    across: int | None = declare(Number(1, 40), None)
    down: int | None = declare(Number(1, 60), None)
    first: tuple[float, float] | None = declare(Distances(), None)
    gap: tuple[float, float] | None = declare(Distances(), None)
    size: Size | None = declare(PieceSize(), None)
    paper: str | None = declare(Paper(), None)


class PrecutKind(RecordOf):
    """A sheet's name, or its measures. The value is None if neither can be used."""

    bare = "name"

    def __init__(self) -> None:
        super().__init__(Precut)

    def read(self, node: Node, field: str, reading: Reading) -> Precut | None:
        pairs = node.pairs if isinstance(node, Fields) else [(Scalar("", node.place), node)]
        named = [(key if key.text else Scalar("name", value.place), value) for key, value in pairs]
        precut: Precut = super().read(Fields(named, node.place), field, reading)
        if precut.unreadable:
            return None
        if precut.name or (precut.across and precut.down):
            return precut
        if any(getattr(precut, name) for name in precut.places):
            raise Refusal(node.place, "precut.incomplete")
        return None

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), *SheetName().schema()["anyOf"]]}


class Skip(Kind):
    """How many labels of a sheet are used: `5`, or `sets/jars=5` for one document alone."""

    COUNT = Number(0, 2400)

    def read(self, node: Node, field: str, reading: Reading) -> tuple[str, int]:
        path, _, count = scalar_text(node, field).rpartition("=")
        document = path.strip().replace("\\", "/").lower().removesuffix(".pdf")
        return document, self.COUNT.read(Scalar(count, node.place), field, reading)
