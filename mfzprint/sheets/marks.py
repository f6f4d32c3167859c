"""Where to cut: marks in the margins and crosses at the corners; and how far artwork may run."""

from mfzprint.core.geometry import Box
from mfzprint.model.drawing import Outline, Point, Shape, outline_of, polyline, rectangle
from mfzprint.sheets.grid import Grid

LINE = 0.12  # 0.34 pt
ARM = 1.1
REACH = 4.0  # of a margin mark, from the cut
CLEAR = 1.0
FACE_BLEED, SHAPE_BLEED, BACK_BLEED = 1.5, 1.0, 3.0
_INK = "#202020"


def bleeds(grid: Grid, index: int, count: int, bleed: float) -> tuple[float, float, float, float]:
    """How far a piece's artwork runs left, up, right and down: half way to any neighbour."""
    row, column = divmod(index, grid.columns)
    neighbours = (
        column > 0,
        row > 0,
        column + 1 < grid.columns and index + 1 < count,
        index + grid.columns < count,
    )
    left, up, right, down = (min(bleed, grid.gap / 2) if near else bleed for near in neighbours)
    return left, up, right, down


def window(box: Box, shape: str, runs: tuple[float, ...], limit: Box) -> Outline:
    """The outline that a piece's artwork is clipped to."""
    if shape != "rect":
        stretch = max(box.width, box.height) / min(box.width, box.height)
        edges = box.x - limit.x, box.y - limit.y, limit.right - box.right, limit.bottom - box.bottom
        run = max(0, min(*runs, min(edges) / stretch))
        across = run * stretch
        dx, dy = (across, run) if box.width >= box.height else (run, across)
        return outline_of(
            shape, Box(box.x - dx, box.y - dy, box.width + 2 * dx, box.height + 2 * dy)
        )
    left, up, right, down = runs
    x, y = max(limit.x, box.x - left), max(limit.y, box.y - up)
    return rectangle(
        Box(x, y, min(limit.right, box.right + right) - x, min(limit.bottom, box.bottom + down) - y)
    )


def cut_marks(grid: Grid, count: int, style: str) -> list[Shape]:
    """Dark lines on a white one, so that they show on any artwork."""
    boxes = [grid.box(index) for index in range(count)]
    if style in ("none", "registration"):
        return []
    if grid.shape != "rect" or style == "lines":
        lines = [outline_of(grid.shape, box) for box in boxes]
    else:
        segments = _crosses(boxes) if style != "margins" else []
        segments += _in_margins(boxes) if style != "crosses" else []
        lines = [polyline(segment) for segment in segments]
    outline = " ".join(lines)
    return [Shape(outline, None, "#ffffff", 3 * LINE), Shape(outline, None, _INK, LINE)]


def _crosses(boxes: list[Box]) -> list[tuple[Point, Point]]:
    corners = {
        (round(x, 2), round(y, 2))
        for box in boxes
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
    }
    return [
        line
        for x, y in sorted(corners)
        for line in (((x - ARM, y), (x + ARM, y)), ((x, y - ARM), (x, y + ARM)))
    ]


def _in_margins(boxes: list[Box]) -> list[tuple[Point, Point]]:
    xs = sorted({round(x, 2) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 2) for box in boxes for y in (box.y, box.bottom)})
    outward = ((0, -1), (-1, 1))
    upright = [
        ((x, ys[end] + way * CLEAR), (x, ys[end] + way * REACH)) for x in xs for end, way in outward
    ]
    level = [
        ((xs[end] + way * CLEAR, y), (xs[end] + way * REACH, y)) for y in ys for end, way in outward
    ]
    return upright + level
