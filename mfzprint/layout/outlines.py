"""An element's box → its outline, by its shape and its corners."""

from mfzprint.core.geometry import Box
from mfzprint.model.drawing import (
    Outline,
    chamfered,
    numbers,
    outline_of,
    polyline,
    rectangle,
    rounded,
)
from mfzprint.model.elements import Element

INSET = 0.7  # how far inside the outline an inset line runs
_PULL = 0.5523  # of a quarter circle's control points, in radii


def outline(element: Element, box: Box) -> Outline:
    if element.shape in _SHAPES:
        return _SHAPES[element.shape](box)
    size = element.radius or element.chamfer
    if not size:
        return outline_of(element.shape, box)
    if element.corners == "notched" and 3 * size < min(box.width, box.height):
        return _notched(box, min(size, 3))
    if not element.radius:
        return chamfered(box, size)
    return rectangle(box) if element.corners == "square" else rounded(box, size)


def _notched(box: Box, radius: float) -> Outline:
    """A plaque: each corner has a quarter circle taken out."""
    x, y, right, bottom, r, k = box.x, box.y, box.right, box.bottom, radius, radius * _PULL
    return (
        f"{numbers(x + r, y)} m {numbers(right - r, y)} l "
        f"{numbers(right - r, y + k, right - k, y + r, right, y + r)} c "
        f"{numbers(right, bottom - r)} l "
        f"{numbers(right - k, bottom - r, right - r, bottom - k, right - r, bottom)} c "
        f"{numbers(x + r, bottom)} l "
        f"{numbers(x + r, bottom - k, x + k, bottom - r, x, bottom - r)} c "
        f"{numbers(x, y + r)} l {numbers(x + k, y + r, x + r, y + k, x + r, y)} c h"
    )


def _shield(box: Box) -> Outline:
    x, y, width, height = box
    waist, hip, middle = y + 0.52 * height, y + 0.8 * height, x + width / 2
    low = y + 0.93 * height
    return (
        f"{numbers(x, y)} m {numbers(box.right, y)} l {numbers(box.right, waist)} l "
        f"{numbers(box.right, hip, x + 0.72 * width, low, middle, box.bottom)} c "
        f"{numbers(x + 0.28 * width, low, x, hip, x, waist)} c h"
    )


def _pennant(box: Box) -> Outline:
    """A ribbon with a swallow's tail at its right end."""
    fork = box.right - min(2.6, box.height / 4), box.y + box.height / 2
    corners = [(box.x, box.y), (box.right, box.y), fork, (box.right, box.bottom)]
    return polyline([*corners, (box.x, box.bottom)], closed=True)


def _slant(box: Box) -> Outline:
    foot = box.right - min(2.8, box.height / 4), box.bottom
    return polyline([(box.x, box.y), (box.right, box.y), foot, (box.x, box.bottom)], closed=True)


_SHAPES = {"shield": _shield, "pennant": _pennant, "slant": _slant}
