"""Where the converter draws otherwise than a browser: a way round it, or else a warning."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from mfzprint.assets.svg import values, vocabulary
from mfzprint.assets.svg.spot import Spot
from mfzprint.assets.svg.styles import Style
from mfzprint.core import colours

_SUBPATH = re.compile(r"[Mm][^Mm]*")
_STEP = re.compile(r"([MLHVCSQTZA])([^MLHVCSQTZA]*)", re.IGNORECASE)
_WRONG_FILTERS = ("feDisplacementMap", "feDiffuseLighting", "feSpecularLighting")


def mend(copy: Element, spot: Spot) -> None:
    if spot.role == "mask" and not spot.is_filtered:
        _turn_grey(copy)
    if copy.tag == "symbol":  # the same thing, but with its own size and position honoured
        copy.tag = "svg"
    elif copy.tag == "clipPath" and len(copy) > 1:
        # Its shapes would be joined into one path, and cancel out where they overlap. With mixed
        # rules they cannot be joined, and become a mask.
        for rule in ("evenodd", "nonzero"):
            SubElement(copy, "path", {"d": "M0 0h1e-5v1e-5z", "clip-rule": rule})
    elif copy.get("stroke-linecap") in ("round", "square"):
        _keep_dots(copy)


def _turn_grey(element: Element) -> None:
    """PDF and SVG weigh red, green and blue differently in a mask, and agree on greys."""
    for name in ("fill", "stroke", "stop-color"):
        if (colour := element.get(name, "")).startswith("#"):
            red, green, blue = colours.channels(colour)
            grey = round(0.2125 * red + 0.7154 * green + 0.0721 * blue)
            element.set(name, "#" + f"{grey:02x}" * 3 + colour[7:])


def _keep_dots(shape: Element) -> None:
    """A line of no length is a dot in a browser, and nothing in a PDF."""
    nudge = (values.length(shape.get("stroke-width", "")) or 1) / 500
    if shape.tag == "path":
        shape.set("d", _SUBPATH.sub(lambda found: _dotted(found[0], nudge), shape.get("d", "")))
    elif shape.tag == "line":
        x1, y1, x2, y2 = (values.length(shape.get(name, "0")) for name in ("x1", "y1", "x2", "y2"))
        if x1 is not None and y1 is not None and (x1, y1) == (x2, y2):
            shape.set("x2", repr(x1 + nudge))


def _dotted(subpath: str, nudge: float) -> str:
    (move, start), *steps = ((step, values.numbers(text)) for step, text in _STEP.findall(subpath))
    if start[2:]:
        steps.append(("L" if move == "M" else "l", start[2:]))
    if len(start) < 2 or not steps:
        return subpath
    for step, numbers in steps:
        point = {"H": start[:1], "V": start[1:2]}.get(step, start[:2])
        stays = move == "M" and numbers == point * (len(numbers) // len(point))
        if any(numbers) if step.islower() else numbers and not stays:
            return subpath
    return f"{move}{start[0]!r} {start[1]!r}h{nudge!r}"


def unmendable(element: Element, copy: Element, style: Style) -> Iterator[str]:
    """The features of an element that will not print as a browser shows them."""
    active = {name for name, value in style.items() if value not in vocabulary.IDLE}
    yield from sorted(active & vocabulary.UNDRAWN)
    if "transform" in copy.attrib and style.get("transform-box", "view-box") != "view-box":
        yield "transform-box"
    if style.get("mix-blend-mode", "").startswith("plus"):
        yield f"mix-blend-mode: {style['mix-blend-mode']}"
    if "stroke" in active and copy.tag in vocabulary.SHAPES:
        if "vector-effect" in active:
            yield f"vector-effect: {style['vector-effect']}"
        if "stroke-dasharray" in active and element.get("pathLength"):
            yield "pathLength"
    if copy.tag in vocabulary.TEXTS:
        yield from sorted(active & {"text-shadow", "text-transform"})
    if copy.tag in _WRONG_FILTERS:
        yield copy.tag
    if copy.tag == "radialGradient" and any(values.numbers(copy.get("fr", ""))):
        yield "radialGradient fr"
    is_blended = copy.tag in vocabulary.GRADIENTS or copy.tag == "mask"
    if is_blended and style.get("color-interpolation") == "linearRGB":
        yield "color-interpolation: linearRGB"
    for name, value in copy.items():
        if name in vocabulary.COLOURS:
            if values.is_newer_colour(value):
                yield f"{name}: {value}"
        elif name not in vocabulary.NOT_LENGTHS and values.UNKNOWN_UNIT.search(value):
            yield f"{name}: {value}"
