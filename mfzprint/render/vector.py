"""Layers of strokes → SVG and DXF for cutting machines, in millimetres. Neither holds any text."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mfzprint.core.geometry import Size
from mfzprint.sheets.cuts import Circle, Stroke


class Layer(NamedTuple):
    """Machines tell layers apart by colour: `colour` in SVG, and `pen` in DXF's palette."""

    name: str
    colour: str
    pen: int
    strokes: Sequence[Stroke]


def _number(length: float) -> str:
    return f"{length:.3f}".rstrip("0").rstrip(".")


def write_svg(layers: Sequence[Layer], page: Size) -> bytes:
    width, height = map(_number, page)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg"'
        ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
    ]
    for name, colour, _, strokes in layers:
        lines.append(
            f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}"'
            f' fill="none" stroke="{colour}" stroke-width="0.1">'
        )
        lines += [*map(_svg_element, strokes), "</g>"]
    return "\n".join([*lines, "</svg>\n"]).encode()


def _svg_element(stroke: Stroke) -> str:
    if isinstance(stroke, Circle):
        x, y, radius = map(_number, stroke)
        return f'<circle cx="{x}" cy="{y}" r="{radius}"/>'
    points = " L ".join(f"{_number(x)} {_number(y)}" for x, y in stroke.points)
    return f'<path d="M {points}{" Z" if stroke.closed else ""}"/>'


_Tag = tuple[int, str | int | float]


def write_dxf(layers: Sequence[Layer], page: Size) -> bytes:
    """Release 12, the oldest and most widely read, with lines, polylines and circles only."""
    tags: list[_Tag] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    tags += [(9, "$INSUNITS"), (70, 4), (9, "$MEASUREMENT"), (70, 1)]  # millimetres
    tags += [(9, "$EXTMIN"), (10, 0.0), (20, 0.0)]
    tags += [(9, "$EXTMAX"), (10, float(page.width)), (20, float(page.height)), (0, "ENDSEC")]
    tags += [(0, "SECTION"), (2, "TABLES"), (0, "TABLE"), (2, "LTYPE"), (70, 1), (0, "LTYPE")]
    tags += [(2, "CONTINUOUS"), (70, 0), (3, ""), (72, 65), (73, 0), (40, 0.0), (0, "ENDTAB")]
    tags += [(0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for layer in layers:
        tags += [(0, "LAYER"), (2, layer.name), (70, 0), (62, layer.pen), (6, "CONTINUOUS")]
    tags += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer in layers:
        for stroke in layer.strokes:
            tags += _entity(stroke, layer, page.height)
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(
        f"{code:3}\r\n{_number(value) if isinstance(value, float) else value}\r\n"
        for code, value in tags
    ).encode()


def _entity(stroke: Stroke, layer: Layer, height: float) -> Iterator[_Tag]:
    def start(kind: str) -> list[_Tag]:
        return [(0, kind), (8, layer.name), (62, layer.pen)]

    def point(x: float, y: float, code: int = 10) -> list[_Tag]:
        return [(code, float(x)), (code + 10, float(height - y))]  # in DXF, y runs up

    if isinstance(stroke, Circle):
        yield from [*start("CIRCLE"), *point(stroke.x, stroke.y), (40, stroke.radius)]
    elif len(stroke.points) == 2:
        yield from [*start("LINE"), *point(*stroke.points[0]), *point(*stroke.points[1], 11)]
    else:
        yield from [*start("POLYLINE"), (66, 1), *point(0, height), (70, int(stroke.closed))]
        for corner in stroke.points:
            yield from [*start("VERTEX"), *point(*corner)]
        yield from start("SEQEND")
