"""Where a sheet's two lines of small print go: above and below its pieces, or else beside them."""

from typing import NamedTuple

from mfzprint.core.geometry import Box, Size
from mfzprint.sheets import registration
from mfzprint.sheets.marks import REACH

HEIGHT = 2.5
SHORTEST = 160  # the longest instruction and the scale bar need this much
_ROOMY = HEIGHT + 3.5


class Strips(NamedTuple):
    """`inside` is what the strips leave for artwork and marks. Without room, there are none."""

    boxes: tuple[Box, ...]
    turn: int
    size: Size
    inside: Box


def strips(used: Box, printable: Box) -> Strips:
    """`used` is centred on the page. A piece is never moved or dropped to make room."""
    above = used.y - printable.y if printable.width >= SHORTEST else 0
    beside = used.x - printable.x if printable.height >= SHORTEST else 0
    level = above >= min(beside, _ROOMY)
    room = above if level else beside
    if room < HEIGHT - 0.01:
        return Strips((), 0, Size(0, 0), printable)
    inset = max(0, room - HEIGHT - REACH - 1.5)
    taken = min(room, inset + HEIGHT + 0.6)
    x, y, width, height = printable
    if level:
        length = min(width, max(used.width, 185))
        start = x + (width - length) / 2
        boxes = tuple(
            Box(start, top, length, HEIGHT)
            for top in (y + inset, printable.bottom - inset - HEIGHT)
        )
        return Strips(boxes, 0, Size(length, HEIGHT), Box(x, y + taken, width, height - 2 * taken))
    length = min(height, max(used.height, 185))
    start = y + (height - length) / 2
    boxes = tuple(
        Box(left, start, HEIGHT, length) for left in (x + inset, printable.right - inset - HEIGHT)
    )
    return Strips(boxes, 270, Size(length, HEIGHT), Box(x + taken, y, width - 2 * taken, height))


def between_registration_marks(page: Size, margin: float) -> Strips:
    x, top = registration.INSET + registration.ARM + 2 * registration.CLEAR, registration.INSET
    size = Size(page.width - 2 * x, HEIGHT)
    boxes = tuple(Box(x, y, *size) for y in (top, page.height - top - HEIGHT))
    return Strips(boxes, 0, size, registration.artwork(page, margin))
