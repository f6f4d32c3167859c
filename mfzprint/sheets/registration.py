"""Sheets for a cutting machine: the three marks that its sensor finds, and the room they leave.

The marks are Silhouette's "Type 1": a square at the top left, and a corner at the top right and
the bottom left. At each, the sensor searches a square as wide as an arm. It must have no other ink.
"""

from mfzprint.core.geometry import Box, Size

INSET, SQUARE, ARM, THICKNESS = 10.0, 5.0, 10.0, 0.5
CLEAR = 1.5  # of any other ink, around a mark
_BELOW_SQUARES = 1.0  # as much as two rows of four poker cards leave on A4
_BLEED = 1.0


def marks(page: Size) -> list[Box]:
    """The boxes to fill with black."""
    right, bottom = page.width - INSET, page.height - INSET
    return [
        Box(INSET, INSET, SQUARE, SQUARE),
        Box(right - ARM, INSET, ARM, THICKNESS),
        Box(right - THICKNESS, INSET, THICKNESS, ARM),
        Box(INSET, bottom - THICKNESS, ARM, THICKNESS),
        Box(INSET, bottom - ARM, THICKNESS, ARM),
    ]


def artwork(page: Size, margin: float) -> Box:
    x, y = max(margin, INSET + THICKNESS + CLEAR), max(margin, INSET + ARM + _BELOW_SQUARES)
    return Box(x, y, page.width - 2 * x, page.height - 2 * y)


def room(page: Size, margin: float, bleed: float) -> Size:
    """What the pieces may take, centred on the page."""
    inside = artwork(page, margin).grown(-max(bleed, _BLEED))
    return Size(inside.width, inside.height)
