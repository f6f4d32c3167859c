"""Where a sheet's two lines of small print go: above and below its pieces, or else beside them."""

from typing import NamedTuple

from mfzprint.core.geometry import Box, Size
from mfzprint.sheets import registration
from mfzprint.sheets.marks import REACH

HEIGHT = 2.5
# The length that the longest instruction and the scale bar need, at each height of the strip.
# On small paper the instruction runs over two or three lines.
SHORTEST = {HEIGHT: 160, 5.2: 112, 7.8: 96}
_FOR_MARKS = 3.5


class Strips(NamedTuple):
    """`inside` is what the strips leave for artwork and marks. Without room, there are none."""

    boxes: tuple[Box, ...]
    turn: int
    size: Size
    inside: Box


def strips(used: Box, printable: Box, bleed: float) -> Strips:
    """`used` is centred on the page. No piece is moved, dropped or robbed of bleed to make room."""
    for thickness, shortest in SHORTEST.items():
        above = used.y - printable.y if printable.width >= shortest else 0
        beside = used.x - printable.x if printable.height >= shortest else 0
        level = above >= min(beside, thickness + max(_FOR_MARKS, bleed))
        room = above if level else beside
        if room - bleed >= thickness - 0.01:
            inset = max(0, room - thickness - REACH - 1.5)
            taken = min(room - bleed, inset + thickness + 0.6)
            place = _above_and_below if level else _on_each_side
            return place(used, printable, thickness, inset, taken)
    return Strips((), 0, Size(0, 0), printable)


def _above_and_below(
    used: Box, printable: Box, thickness: float, inset: float, taken: float
) -> Strips:
    x, y, width, height = printable
    length = min(width, max(used.width, 185))
    start = x + (width - length) / 2
    tops = y + inset, printable.bottom - inset - thickness
    boxes = tuple(Box(start, top, length, thickness) for top in tops)
    return Strips(boxes, 0, Size(length, thickness), Box(x, y + taken, width, height - 2 * taken))


def _on_each_side(
    used: Box, printable: Box, thickness: float, inset: float, taken: float
) -> Strips:
    x, y, width, height = printable
    length = min(height, max(used.height, 185))
    start = y + (height - length) / 2
    lefts = x + inset, printable.right - inset - thickness
    boxes = tuple(Box(left, start, thickness, length) for left in lefts)
    return Strips(boxes, 270, Size(length, thickness), Box(x + taken, y, width - 2 * taken, height))


def between_registration_marks(page: Size, margin: float) -> Strips:
    x, top = registration.INSET + registration.ARM + 2 * registration.CLEAR, registration.INSET
    length, inside = page.width - 2 * x, registration.artwork(page, margin)
    for thickness, shortest in SHORTEST.items():
        if length >= shortest:
            size = Size(length, thickness)
            boxes = tuple(Box(x, y, *size) for y in (top, page.height - top - thickness))
            return Strips(boxes, 0, size, inside)
    return Strips((), 0, Size(0, 0), inside)
