"""How much room elements take, and how rows and columns share out theirs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mfzprint.assets import illustrations
from mfzprint.assets.fonts import Typeface, style_number
from mfzprint.core.geometry import MIN_TEXT_PT, PT, Box, Size
from mfzprint.core.problems import Refusal
from mfzprint.layout import qr, table_widths
from mfzprint.layout.line_breaks import Line, balanced, wrapped
from mfzprint.layout.long_words import with_breaks
from mfzprint.layout.words import TextStyle
from mfzprint.model.elements import Element

STEP_PT = 0.5  # text shrinks in fixed steps, so that neighbouring cards look alike
SLACK = 0.02
CENTRED_LINES = 4  # with `align: auto`, a text of more lines than this is set flush left
PICTURE_STEP = 0.07  # a document's pictures shrink by this share with each step of its text
PICTURE_DPI = 96  # at which one that was given no width is shown
LONGEST_WORD = 11  # ems: a table's column is not made wider for the sake of one word
NARROWEST = 4  # ems: in less room than this, a word is not broken just anywhere
LONGEST_SIDEWAYS = 60  # mm: a longer text on its side wraps, unless it is given a height
_UNBOUNDED = 1e6


class SetText(NamedTuple):
    lines: tuple[Line, ...]
    size: float
    fits: bool
    align: str


class Measure(NamedTuple):
    """Measures at one `zoom` of a template, with texts shrunk by up to `squeeze` steps."""

    zoom: float
    squeeze: int

    def sizes(self, element: Element) -> Sequence[float]:
        """The sizes that a text may have, largest first. On paper none is below the floor."""
        is_apart = element.lines or (element.at and element.height is not None)
        return _sizes(element.size, element.min, 0 if is_apart else self.squeeze, self.zoom)

    def text(self, element: Element, width: float) -> SetText:
        """The largest size that fits. Without `hyphens`, words are split only as a last resort.

        A word that is longer than a line even then is broken anywhere. A text with its own place
        and height must fit that height too, and shrinks for no other text's sake.
        """
        key = self, "text", round(width * 1000)
        result: SetText | None = element.memo.get(key)
        if result is None:
            result = element.memo[key] = self._set(element, width)
        return result

    def _set(self, element: Element, width: float) -> SetText:
        text_style, sizes = text_style_of(element), self.sizes(element)
        if element.breaks_words:
            return _set_anyhow(element, width, sizes[0])
        room = 0.0  # for its lines, in points of type
        if element.at and element.height is not None:
            height = element.height - element.pad[0] - element.pad[2]
            room = max(0.01, height + 2 * SLACK) / (PT * element.leading)
        for hyphens in (True,) if element.hyphens else (False, True):
            for size in sizes:
                ems = round(1000 * (width + SLACK) / (size * PT)) / 1000  # quicker than to 3 places
                lines, widest = wrapped(element.content, text_style, ems, hyphens)
                too_many = 0 < element.lines < len(lines) or 0 < room < len(lines) * size
                if not too_many and (not lines or widest <= ems + 1e-3):
                    align = _alignment(element, lines)
                    if align == "center":
                        lines = balanced(element.content, text_style, ems, lines)
                    return SetText(lines[element.shown_lines], size, True, align)
        if widest > ems >= NARROWEST and element.lines != 1:
            anyhow = _set_anyhow(element, width, size if element.lines or room else sizes[0])
            if anyhow.fits and not 0 < element.lines < len(anyhow.lines):
                return anyhow._replace(align=_alignment(element, anyhow.lines))
        return SetText(lines[: element.lines or None], size, False, element.align)

    def width(self, element: Element) -> float:
        """How wide an element is if nothing stretches or wraps it."""
        if element.width is not None:
            return element.width
        width: float | None = element.memo.get(self)
        if width is None:
            width = element.memo[self] = self._natural_width(element)
        return width

    def _natural_width(self, element: Element) -> float:
        kind, children = element.kind, element.children
        if kind == "text":
            return self._width_as_typed(element)
        if kind == "picture":
            inner = self.picture(element, _UNBOUNDED).width
        elif kind == "sideways":
            inner = self.height(children[0], element.height or self.width(children[0]))
        elif kind == "row":
            inner = sum(map(self.width, children)) + element.gap * max(0, len(children) - 1)
        elif children:
            inner = max(map(self.width, children))
        else:
            inner = self._square(element)
        return inner + element.pad[1] + element.pad[3]

    def _width_as_typed(self, element: Element) -> float:
        """A text of one line mostly gets just this width, so all its measures are settled here."""
        lines, widest = wrapped(element.content, text_style_of(element), _UNBOUNDED, False)
        size = self.sizes(element)[0]
        inner = max(element.min_width, widest * size * PT)
        width = inner + element.pad[1] + element.pad[3]
        if not lines[1:] and element.height is None and not element.breaks_words:
            whole = SetText(lines[element.shown_lines], size, True, _alignment(element, lines))
            element.memo[self, "text", round(inner * 1000)] = whole
            element.memo[self, width] = _padded(element, _height_of(element, whole))
        return width

    def height(self, element: Element, width: float) -> float:
        """The least height that an element needs at a width."""
        if element.height is not None:
            return element.height
        key = self, width
        height: float | None = element.memo.get(key)
        if height is None:
            inner = self._inner_height(element, width - element.pad[3] - element.pad[1])
            height = element.memo[key] = _padded(element, inner)
        return height

    def _inner_height(self, element: Element, width: float) -> float:
        kind, children = element.kind, element.children
        if kind == "text":
            return _height_of(element, self.text(element, width))
        if not children:
            return (
                self.picture(element, width).height if kind == "picture" else self._square(element)
            )
        if kind == "sideways":
            return (
                self._least_width(children[0]) if element.grow else self._length(children[0], width)
            )
        if kind == "row":
            return max(map(self.height, children, self.row_widths(element, width)))
        _, heights = self.stacked(element, width)
        return sum(heights) + element.gap * (len(heights) - 1) if kind == "column" else max(heights)

    def _length(self, element: Element, room: float) -> float:
        """How long an element on its side must be. A text wraps, if it has room for more lines."""
        length, least = self.width(element), self._least_width(element)
        while length > LONGEST_SIDEWAYS and length / 2 > least:
            if self.height(element, length * 0.8) > room:
                break
            length *= 0.8
        return length

    def box_in(self, parent: Element, child: Element, room: Box) -> Box:
        """A child of a box fills it, unless it has a place or a size."""
        anchor, at = child.anchor, child.at
        if not (anchor or at) and child.width is None and child.height is None:
            return room
        left, top, whole_width, whole_height = room
        width = self.width_in(parent, child, whole_width)
        is_loose = anchor or at or child.height is not None
        height = self.height(child, width) if is_loose else whole_height
        across, down = anchor or ((0, 0) if at else (0.5, 0.5))
        dx, dy = at or (0, 0)
        x = left + (whole_width - width) * across + dx
        y = top + (whole_height - height) * down + dy
        return Box(x, y, width, height)

    def stacked(self, element: Element, room: float) -> tuple[list[float], list[float]]:
        """The widths and the heights of the children of a column or a box."""
        key = self, "stacked", room
        sizes: tuple[list[float], list[float]] | None = element.memo.get(key)
        if sizes is None:
            widths, heights = sizes = [], []
            for child in element.children:
                widths.append(self.width_in(element, child, room))
                heights.append(self.height(child, widths[-1]))
            element.memo[key] = sizes
        return sizes

    def picture(self, element: Element, room: float) -> Size:
        """A document's picture is as wide as its author made it, if there is room."""
        across, down = illustrations.pixels_of(element.content)
        width = min(room, element.content.width or across * 25.4 / PICTURE_DPI)
        width *= 1 - PICTURE_STEP * self.squeeze
        return Size(width, width * down / across)

    def _least_width(self, element: Element) -> float:
        """How narrow a table's cell can be before a word has to break."""
        if element.width is not None:
            return element.width
        if element.kind == "text":
            _, widest = wrapped(element.content, text_style_of(element), 0, False)
            inner = max(element.min_width, min(widest, LONGEST_WORD) * self.sizes(element)[0] * PT)
        elif element.kind == "picture":
            inner = min(20, self.width(element))
        else:
            widths = [0, *map(self._least_width, element.children)]
            inner = sum(widths) if element.kind == "row" else max(widths)
        return inner + element.pad[1] + element.pad[3]

    def _square(self, element: Element) -> float:
        if element.kind == "qr":
            if not 0 < len(str(element.content).encode(errors="replace")) <= qr.MOST_LETTERS:
                raise Refusal(element.place, "layout.qr", most=qr.MOST_LETTERS)
            return qr.qr_code(str(element.content))[1] * qr.MODULE / self.zoom
        return element.size if element.kind == "icon" else 0

    def width_in(self, parent: Element, child: Element, room: float) -> float:
        """A child of a column or a box fills the width, unless it has one or is put to a side."""
        if child.width is not None:
            return child.width
        loose = parent.align if parent.kind == "column" else child.anchor or child.at
        return min(room, self.width(child)) if loose else room

    def row_widths(self, row: Element, room: float) -> list[float]:
        """Cells that `grow` share what the rest leave; if the rest want too much, they give way."""
        key = self, "cells", round(room * 1000)
        if key not in row.memo:
            row.memo[key] = self._share_row(row, room)
        widths: list[float] = row.memo[key]
        return widths

    def _share_row(self, row: Element, room: float) -> list[float]:
        children = row.children
        if grid := row.grid:
            key = self, round(room * 1000)
            if key not in grid.memo:
                grid.memo[key] = table_widths.column_widths(
                    grid, room, self._least_width, self.width
                )
            return [sum(grid.memo[key][each]) for each in table_widths.stretches(children)]
        widths = [
            0 if child.grow and child.width is None else self.width(child) for child in children
        ]
        spare = room - sum(widths) - row.gap * (len(children) - 1)
        if spare >= 0:
            return shared_out(widths, children, spare) or widths
        soft = [child.width is None and child.kind not in ("icon", "qr") for child in children]
        give = sum(width for width, is_soft in zip(widths, soft, strict=True) if is_soft)
        share = max(0, 1 + spare / give) if give else 1
        return [
            width * share if is_soft else width for width, is_soft in zip(widths, soft, strict=True)
        ]


def _height_of(element: Element, text: SetText) -> float:
    return len(text.lines) * text.size * PT * element.leading


def _padded(element: Element, height: float) -> float:
    return max(element.min_height, element.pad[0] + height + element.pad[2])


def _set_anyhow(element: Element, width: float, size: float) -> SetText:
    """Sets a text in one size, breaking whatever is too long."""
    style, ems = text_style_of(element), round(1000 * (width + SLACK) / (size * PT)) / 1000
    lines, widest = wrapped(element.content, style, ems, element.hyphens)
    for between_spans in (False, True):
        if widest > ems + 1e-3:
            text = with_breaks(element.content, style, ems, between_spans)
            lines, widest = wrapped(text, style, ems, True)
    return SetText(lines[element.shown_lines], size, widest <= ems + 1e-3, element.align)


def _alignment(element: Element, lines: Sequence[Line]) -> str:
    if element.align != "auto":
        return element.align
    is_long = len(lines) > CENTRED_LINES
    return "left" if is_long or any(line.is_listed for line in lines) else "center"


@lru_cache(maxsize=1024)
def _sizes(wanted: float, smallest: float, squeeze: int, zoom: float) -> Sequence[float]:
    floor = round(MIN_TEXT_PT / zoom + 0.005, 2) if zoom != 1 else MIN_TEXT_PT
    least = max(floor, min(smallest or wanted, wanted))
    sizes = [max(least, wanted - squeeze * STEP_PT)]
    while sizes[-1] > least:
        sizes.append(max(least, sizes[-1] - (STEP_PT if sizes[-1] <= 10 else 2 * STEP_PT)))
    return sizes


def shared_out(
    lengths: list[float], children: Sequence[Element], spare: float
) -> list[float] | None:
    """The lengths once the children that `grow` have shared what is spare. None if none does."""
    total = sum([child.grow for child in children])
    if not total:
        return None
    return [own + spare * child.grow / total for own, child in zip(lengths, children, strict=True)]


def text_style_of(element: Element) -> TextStyle:
    return _text_style(element.font, element.bold, element.italic, element.tracking, element.caps)


@lru_cache(maxsize=256)
def cap_height(face: Typeface, bold: bool, italic: bool) -> float:
    return face.font(style_number(bold, italic)).cap_height


@lru_cache(maxsize=256)
def _text_style(face: Typeface, bold: bool, italic: bool, tracking: float, caps: bool) -> TextStyle:
    return TextStyle(face, style_number(bold, italic), tracking, caps)
