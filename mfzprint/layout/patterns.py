"""Repeating artwork that is computed for its box: hazard stripes, studs, guilloche and the like.

Each pattern takes the box's size, how far to run past it, and the step of its repeat.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from mfzprint.core.geometry import Box, Size
from mfzprint.model.drawing import Drawing, Outline, Shape, numbers, polyline, rounded


def _fitted(length: float, step: float) -> float:
    """The step nearest to the wanted one that repeats a whole number of times, so that it tiles."""
    return length / max(1, round(length / step))


def _stations(length: float, over: float, step: float) -> list[float]:
    extra = math.ceil(over / step)
    return [index * step for index in range(-extra, round(length / step) + extra + 1)]


def _stripes(size: Size, over: float, step: float) -> list[Outline]:
    top, bottom = -over, size.height + over
    slant = bottom - top
    return [
        polyline(
            [(x, bottom), (x + step / 2, bottom), (x + step / 2 + slant, top), (x + slant, top)],
            True,
        )
        for x in _stations(size.width, over + slant, step)
    ]


def _hatching(size: Size, over: float, step: float) -> list[Outline]:
    slant = size.height + 2 * over
    starts = _stations(size.width, over + slant, step / 2)
    return [polyline([(x, size.height + over), (x + slant, -over)]) for x in starts]


def _studs(size: Size, over: float, step: float) -> list[Outline]:
    dx, dy = _fitted(size.width, step), _fitted(size.height, step)
    r = 0.29 * min(dx, dy)
    return [
        rounded(Box(x + dx / 2 - r, y + dy / 2 - r, 2 * r, 2 * r), r)
        for y in _stations(size.height, over, dy)[:-1]
        for x in _stations(size.width, over, dx)[:-1]
    ]


def _wave(
    width: float, over: float, period: float, y: float, height: float, shift: float = 0
) -> Outline:
    """A cosine along the box, a curve for each half period."""
    xs = [x + shift for x in _stations(width, over + (period if shift else 0), period / 2)]
    sign = -1 if round((xs[0] - shift) / (period / 2)) % 2 else 1
    steps, pull = [f"{numbers(xs[0], y + sign * height)} m"], 0.182 * period
    for start, end in pairwise(xs):
        here, there = y + sign * height, y - sign * height
        steps.append(f"{numbers(start + pull, here, end - pull, there, end, there)} c")
        sign = -sign
    return " ".join(steps)


def _waves(size: Size, over: float, step: float) -> list[Outline]:
    """All-over guilloche that tiles, and is the same upside down."""
    dy, period = _fitted(size.height, step), _fitted(size.width, 4 * step)
    rows = _stations(size.height, over + dy, dy)
    return [_wave(size.width, over, period, y, sign * 0.8 * dy) for y in rows for sign in (1, -1)]


def _guilloche(size: Size, over: float, step: float) -> list[Outline]:
    """A braided band as tall as the box."""
    period, strands, middle = _fitted(size.width, step), 5, size.height / 2
    return [
        _wave(size.width, over, period, middle, 0.9 * middle, period * n / strands)
        for n in range(strands)
    ]


def _lattice(size: Size, over: float, step: float) -> list[Outline]:
    """Crossing diagonals that tile, and are the same upside down."""
    dx, dy = _fitted(size.width, step), _fitted(size.height, step)
    top, bottom = -math.ceil(over / dy) * dy, size.height + math.ceil(over / dy) * dy
    run = (bottom - top) / dy * dx
    starts = [x for x in _stations(size.width, over + run, dx) if x < size.width + over]
    return [
        polyline([(x, a), (x + run, b)]) for x in starts for a, b in ((top, bottom), (bottom, top))
    ]


def _rings(size: Size, over: float, step: float) -> list[Outline]:
    """Overlapping circles, which make four-petalled flowers. They tile, either way up."""
    dx, dy = _fitted(size.width, step), _fitted(size.height, step)
    pull, rows = 0.5523, []

    def arches(y: float, shift: float, rise: float) -> Outline:
        xs = [x + shift for x in _stations(size.width, over + dx, dx)]
        steps = [f"{numbers(xs[0], y)} m"]
        for left, right in pairwise(xs):
            top, reach = (left + dx / 2, y + rise), pull * dx / 2
            steps.append(f"{numbers(left, y + pull * rise, top[0] - reach, top[1], *top)} c")
            steps.append(f"{numbers(top[0] + reach, top[1], right, y + pull * rise, right, y)} c")
        return " ".join(steps)

    for y in _stations(size.height, over + dy / 2, dy):
        for level, shift in ((y, 0), (y + dy / 2, dx / 2)):
            rows += [arches(level, shift, dy / 2), arches(level, shift, -dy / 2)]
    return rows


def _chevrons(size: Size, over: float, step: float) -> list[Outline]:
    """Zigzags that tile, and are the same upside down."""
    dy, period = _fitted(size.height, step), _fitted(size.width, 4 * step)
    xs = [x + period / 4 for x in _stations(size.width, over + period, period / 2)]
    sides = [1 if round(2 * x / period - 0.5) % 2 else -1 for x in xs]
    return [
        polyline([(x, y + side * dy) for x, side in zip(xs, sides, strict=True)])
        for y in _stations(size.height, over + dy, dy)
    ]


def _rosette(size: Size, over: float, step: float) -> list[Outline]:
    """A guilloche ring, as on a banknote's seal. `step` is its width."""
    radius, lobes, strands, parts = min(size) / 2, 12, 4, 4
    swing = min(step, radius / 2) / 2
    reach = 2 * math.pi / lobes / parts

    def point(angle: float, phase: float, pull: float) -> tuple[float, float]:
        r = radius - swing + swing * math.cos(lobes * angle + phase) - 0.15
        dr = -swing * lobes * math.sin(lobes * angle + phase)
        along, across = r + pull * dr, pull * r
        cos, sin = math.cos(angle), math.sin(angle)
        return (
            size.width / 2 + along * cos - across * sin,
            size.height / 2 + along * sin + across * cos,
        )

    outlines = []
    for phase in (2 * math.pi * strand / strands for strand in range(strands)):
        steps = [f"{numbers(*point(0, phase, 0))} m"]
        for start, end in ((reach * n, reach * (n + 1)) for n in range(lobes * parts)):
            controls = *point(start, phase, reach / 3), *point(end, phase, -reach / 3)
            steps.append(f"{numbers(*controls, *point(end, phase, 0))} c")
        outlines.append(" ".join(steps))
    return outlines


def _lines(size: Size, over: float, step: float) -> list[Outline]:
    """Lines to write on."""
    rows = range(1, int(size.height / step + 0.01) + 1)
    return [polyline([(0, row * step - 0.15), (size.width, row * step - 0.15)]) for row in rows]


def _ticks(size: Size, over: float, step: float) -> list[Outline]:
    """A ruler's marks from the left edge, with every fifth and tenth longer."""
    lengths = (
        (n, 1 if n % 10 == 0 else 0.7 if n % 5 == 0 else 0.45)
        for n in range(int(size.width / step + 0.01) + 1)
    )
    return [polyline([(n * step, -over), (n * step, share * size.height)]) for n, share in lengths]


PATTERNS: dict[str, Callable[[Size, float, float], list[Outline]]] = {
    "stripes": _stripes,
    "hatching": _hatching,
    "studs": _studs,
    "waves": _waves,
    "guilloche": _guilloche,
    "lattice": _lattice,
    "rings": _rings,
    "chevrons": _chevrons,
    "rosette": _rosette,
    "lines": _lines,
    "ticks": _ticks,
}
ROUND = ("rosette",)
MOST_REPEATS = 40_000


@lru_cache(maxsize=256)
def pattern(name: str, size: Size, over: float, step: float, colour: str, line: float) -> Drawing:
    outlines = PATTERNS[name](size, over, step)
    if name == "stripes":
        return Drawing([Shape(" ".join(outlines), fill=colour)])
    return Drawing(Shape(outline, stroke=colour, line=line) for outline in outlines)
