"""SVG files under templates/icons/ → drawings that fit a square of 100, in any one colour.

The built-in icons are flat shapes, and are read here, which is quick. All others become art.
"""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from mfzprint.assets import vector_art
from mfzprint.assets.library import Library
from mfzprint.core import colours, files, limits
from mfzprint.core.geometry import Box
from mfzprint.core.packages import built_in_templates
from mfzprint.core.problems import Place
from mfzprint.model.drawing import Drawing, Shape, Vector, numbers, snap

SIZE = 100
_CURRENT = "#010203"  # stands for currentColor while the file is read


class _Stroke(NamedTuple):
    shape: Shape
    fill_share: float
    stroke_share: float


class Icons:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._drawings: dict[tuple[str, str, bool], Drawing] = {}

    def get(self, name: str, colour: str, tints: bool, asked_at: Place) -> Drawing:
        """Without `tints`, half-transparent fills are left out."""
        key = name, colour, tints
        if key not in self._drawings:
            self._drawings[key] = self._draw(name, colour, tints, asked_at)
        return self._drawings[key]

    def _draw(self, name: str, colour: str, tints: bool, asked_at: Place) -> Drawing:
        path, root = self._library.find_icon(name, asked_at)
        data = files.read_bytes(path, root, limits.ICON_BYTES)
        if _is_built_in(path, data):
            tints = tints and colours.lightness(colour) < 0.75
            return Drawing(_painted(stroke, colour, tints) for stroke in _parse(data))
        art = vector_art.icon_art(path, data, colour, tints, self._library.problems)
        scale = SIZE / max(art.width, art.height)
        width, height = art.width * scale, art.height * scale
        box = Box(*map(snap, ((SIZE - width) / 2, (SIZE - height) / 2, width, height)))
        return Drawing([Vector(box, art)])


def _is_built_in(path: Path, data: bytes) -> bool:
    """A copy counts too, under any name, and with the line ends that git gives it on Windows."""
    is_inside = any(map(path.is_relative_to, built_in_templates()))
    return is_inside or data.replace(b"\r\n", b"\n") in _built_in_files()


@cache
def _built_in_files() -> set[bytes]:
    paths = (path for folder in built_in_templates() for path in folder.rglob("*.svg"))
    return {path.read_bytes().replace(b"\r\n", b"\n") for path in paths}


def _painted(stroke: _Stroke, colour: str, tints: bool) -> Shape:
    def paint(own: str | None, share: float) -> str | None:
        return own and colours.mix(colour if own == _CURRENT else own, share)

    shape = stroke.shape
    fill = paint(shape.fill, stroke.fill_share) if tints or stroke.fill_share == 1 else None
    return shape._replace(fill=fill, stroke=paint(shape.stroke, stroke.stroke_share))


@lru_cache(maxsize=256)
def _parse(data: bytes) -> list[_Stroke]:
    import svgelements as svg

    document = svg.SVG.parse(io.BytesIO(data), color=_CURRENT, reify=False, on_error="raise")
    scale = SIZE / max(document.width, document.height)
    fit = svg.Matrix(
        scale,
        0,
        0,
        scale,
        (SIZE - document.width * scale) / 2,
        (SIZE - document.height * scale) / 2,
    )
    strokes = []
    for element in document.elements():
        if isinstance(element, svg.Shape) and (segments := element.segments(transformed=False)):
            matrix = element.transform * fit
            opacity = float(element.values.get("opacity", 1))
            paints = element.fill, element.stroke
            fill, stroke = (c if c is not None and c.value is not None else None for c in paints)
            shape = Shape(
                " ".join(_outline(segments, matrix)),
                fill and fill.hexrgb,
                stroke and stroke.hexrgb,
                round(element.stroke_width * abs(matrix.determinant) ** 0.5, 2),
                rounded=element.values.get("stroke-linecap") == "round",
                even_odd=element.values.get("fill-rule") == "evenodd",
            )
            shares = (round(paint.opacity * opacity, 2) if paint else 1 for paint in (fill, stroke))
            strokes.append(_Stroke(shape, *shares))
    return strokes


def _outline(segments: Any, matrix: Any) -> Iterator[str]:
    import svgelements as svg

    a, b, c, d, e, f = (getattr(matrix, name) for name in "abcdef")

    def step(operator: str, *points: Any) -> str:
        placed = (numbers(a * p.x + c * p.y + e, b * p.x + d * p.y + f) for p in points)
        return " ".join((*placed, operator))

    for segment in segments:
        if isinstance(segment, svg.Close):
            yield "h"
        elif isinstance(segment, svg.Move | svg.Line):
            yield step("m" if isinstance(segment, svg.Move) else "l", segment.end)
        elif isinstance(segment, svg.QuadraticBezier):
            ends = segment.start, segment.end
            yield step("c", *(end + (segment.control - end) * (2 / 3) for end in ends), segment.end)
        elif isinstance(segment, svg.Arc):
            for curve in segment.as_cubic_curves(max(1, round(abs(segment.sweep) / 1.4))):
                yield step("c", curve.control1, curve.control2, curve.end)
        else:
            yield step("c", segment.control1, segment.control2, segment.end)
