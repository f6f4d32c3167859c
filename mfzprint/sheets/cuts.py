"""The pieces on one page → the paths that a blade follows. An edge that two share is cut once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mfzprint.core.geometry import Box, hexagon
from mfzprint.model.drawing import Point

_TOUCHING = 0.005


class Polyline(NamedTuple):
    points: Sequence[Point]
    closed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


Stroke = Polyline | Circle


def corners(box: Box) -> Polyline:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return Polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)


def outlines(pieces: Iterable[tuple[str, Box]]) -> list[Stroke]:
    """Each piece is its shape and its box. Edges in line with each other become one stroke."""
    strokes: list[Stroke] = []
    level: dict[float, list[Point]] = defaultdict(list)
    upright: dict[float, list[Point]] = defaultdict(list)
    for shape, box in pieces:
        if shape == "round":
            strokes.append(Circle(box.x + box.width / 2, box.y + box.height / 2, box.width / 2))
        elif shape == "hex":
            strokes.append(Polyline(hexagon(box), closed=True))
        else:
            for y in (box.y, box.bottom):
                level[round(y, 3)].append((box.x, box.right))
            for x in (box.x, box.right):
                upright[round(x, 3)].append((box.y, box.bottom))
    strokes += [Polyline([(start, y), (end, y)]) for y, start, end in _joined(level)]
    return strokes + [Polyline([(x, start), (x, end)]) for x, start, end in _joined(upright)]


def _joined(lines: dict[float, list[Point]]) -> Iterator[tuple[float, float, float]]:
    for at, spans in sorted(lines.items()):
        (start, end), *rest = sorted(spans)
        for low, high in rest:
            if low > end + _TOUCHING:
                yield at, start, end
                start = low
            end = max(end, high)
        yield at, start, end
