"""The layout tree: what templates give and layout takes. It holds no variables and no loops."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from mfzprint.core.problems import Place
from mfzprint.core.text import Rich, UserText

if TYPE_CHECKING:
    from mfzprint.assets.fonts import Typeface


class Arrow(NamedTuple):
    """An arrow from a side of one element to a side of another, each as (id, side)."""

    start: tuple[str, str]
    end: tuple[str, str]
    label: Element | None
    place: Place


class Bookmark(str):
    """A heading in a PDF's outline. It lies under the last one before it of a lesser `depth`."""

    depth = 0

    @classmethod
    def of(cls, title: str, depth: int) -> Bookmark:
        bookmark = cls(title)
        bookmark.depth = depth
        return bookmark


class Grid:
    """The cells of a document's table. Their rows share `count` columns, on every page alike."""

    def __init__(self, count: int, rows: list[list[Element]]) -> None:
        self.count, self.rows = count, rows
        self.memo: dict[object, list[float]] = {}


class Element:
    """`kind` is row, column, box, text, icon, image, qr or pattern; the last five have `content`.

    A document's blocks also give a `picture`, and a `space`, which vanishes where a page breaks.
    A `sideways` is the room that its one child covers when it is turned by a quarter.
    Properties are those of templates, and default to the class's values. Lengths are millimetres.
    """

    kind: str
    place: Place
    content: Any = None
    children: Sequence[Element] = ()
    shared = False  # a part: laid out once for each size, and stored once
    is_common = False  # many faces hold it, so it is laid out once for each box

    width: float | None = None
    height: float | None = None
    min_height: float = 0
    grow: float = 0
    pad: tuple[float, float, float, float] = (0, 0, 0, 0)  # top, right, bottom, left
    gap: float = 0
    align: str = ""
    valign: str = ""
    anchor: tuple[float, float] | None = None
    at: tuple[float, float] | None = None

    turn: float = 0  # degrees clockwise about its middle, from 0 up to 360
    opacity: float = 1
    shadow: str | None = None
    shadow_at: tuple[float, float] | None = None

    fill: str | None = None
    fade: str | None = None  # the colour that the fill turns into, or "clear"
    fade_to: str = "bottom"
    stroke: str | None = None
    rule: str | None = None
    inset: str | None = None  # the colour of a fine line just inside its outline
    edges: str = "all"
    line: float = 0.25
    dash: tuple[float, ...] = ()
    radius: float = 0
    chamfer: float = 0
    corners: str = "round"  # how a radius is drawn
    shape: str = "rect"
    points: int = 0
    fit: str = "crop"
    focus: tuple[float, float] | None = None
    backing: str | None = None  # the colour behind a picture that is white on a clear ground
    bleed: bool | str = False  # or "edges": only on the sides that lie on the cut
    clip = False
    solid = False

    colour: str | None = "#000000"
    font: Typeface
    size: float = 0  # points for text, millimetres for an icon
    min: float = 0
    lines: int = 0
    bold = False
    italic = False
    caps = False
    leading: float = 1.2
    tracking: float = 0
    hyphens = True
    outline: str | None = None
    outline_width: float = 0
    scale: float = 1
    icon_turn: int = 0  # of an icon alone, in right angles
    step: float = 0

    id: str = ""
    role: str = ""
    arrows: Sequence[Arrow] = ()
    split = False
    repeat = False
    keep = False
    folio = ""
    paragraphs = False
    accent: str | None = None
    shown_lines = slice(None)  # of a text that is split over pages

    # Of a document's blocks.
    bookmark: Bookmark | None = None
    breaks_words = False  # anywhere, if one is longer than a line
    grid: Grid | None = None  # of a row
    whole = False  # a row that breaks only if it is very tall
    min_width: float = 0  # of a list's marker
    columns = 1  # that a cell covers

    def __init__(self, properties: dict[str, Any]) -> None:
        self.__dict__ = properties
        self.memo: dict[object, Any] = {}  # layout's own notes

    def but(self, **changes: Any) -> Element:
        return Element(self.__dict__ | changes)

    def with_width(self, width: float | None, grow: float) -> Element:
        """Gives this element as a table's cell. A part stays one, however many rows use it."""
        key = "cell", width, grow
        if key not in self.memo:
            self.memo[key] = self.but(width=width, grow=grow)
        cell: Element = self.memo[key]
        return cell

    def walk(self) -> Iterator[Element]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def origin(self) -> UserText | None:
        """The users' text that this element shows, if any."""
        text = self.content.origin if isinstance(self.content, Rich) else self.content
        return text if isinstance(text, UserText) else None
