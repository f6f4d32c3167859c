"""A picture and its box → marks: cropped about a point, fitted whole, or run on into the bleed."""

from itertools import product
from pathlib import Path
from typing import NamedTuple

from mfzprint.assets import pictures, vector_art
from mfzprint.assets.pictures import USUAL_CROP
from mfzprint.core.geometry import Box, Size
from mfzprint.core.problems import Problems
from mfzprint.core.text import UserText
from mfzprint.model.drawing import Mark, Picture, Point, Vector, snap

NEARLY = 0.5  # mm, by which art that was drawn for a card may fall short of its shape
SEAM = 0.04  # mm, by which a reflection lies under its picture, so that no line shows between


class Framer(NamedTuple):
    """`dpi` is the finest that a photo is kept at, and `zoom` is that of the template."""

    root: Path
    problems: Problems
    dpi: int
    zoom: float

    def marks(
        self, path: UserText, box: Box, bleed: float, fit: str, focus: Point | None
    ) -> list[Mark]:
        """A picture's marks, which may reach past the box and its bleed and are to be clipped."""
        if fit == "whole":
            return [self._covering(path, _within(self._shape(path), box, focus or (0.5, 0.5)))]
        window = box.grown(bleed)
        if focus:
            return [self._covering(path, window, _crop_about(focus, self._shape(path), window))]
        own = _own_bleed(self._shape(path), box) if bleed else None
        if own is not None and -NEARLY <= own < bleed:
            return _reflected(self._covering(path, box.grown(max(0, own))))
        return [self._covering(path, window)]

    def _shape(self, path: UserText) -> float:
        """A picture's width over its height."""
        if vector_art.is_svg(path):
            art = vector_art.read_svg(path, self.root, self.problems)
            return art.width / art.height
        width, height = pictures.pixels_of(path, self.root)
        return width / height

    def _covering(self, path: UserText, box: Box, crop: Point = USUAL_CROP) -> Picture | Vector:
        if not vector_art.is_svg(path):
            on_paper = Size(box.width * self.zoom, box.height * self.zoom)
            bitmap = pictures.bitmap(path, on_paper, crop, self.dpi, self.root, self.problems)
            return Picture(_snapped(box), bitmap)
        width, height = _around(self._shape(path), box)
        art = vector_art.read_svg(path, self.root, self.problems)
        return Vector(_snapped(box.holding(width, height, *crop)), art)


def is_white(mark: Mark) -> bool:
    """Whether a mark is art that would not show on white paper."""
    if isinstance(mark, Vector):
        return mark.art.is_white
    return isinstance(mark, Picture) and pictures.is_white(mark.bitmap)


def _within(shape: float, box: Box, side: Point) -> Box:
    width = min(box.width, box.height * shape)
    return box.holding(width, width / shape, *side)


def _around(shape: float, box: Box) -> Size:
    width = max(box.width, box.height * shape)
    return Size(width, width / shape)


def _crop_about(focus: Point, shape: float, box: Box) -> Point:
    """The focus comes as near to the middle of the box as it can without leaving a gap."""

    def share(point: float, length: float, room: float) -> float:
        before = (point * length - room / 2) / max(length - room, 1e-6)
        return round(min(1, max(0, before)), 3)

    width, height = _around(shape, box)
    return share(focus[0], width, box.width), share(focus[1], height, box.height)


def _own_bleed(shape: float, box: Box) -> float | None:
    """How far a picture of this shape reaches past the box, if it does so alike on all sides.

    Art that was drawn for the card, with or without a bleed, is known by that.
    """
    if abs(shape - 1) < 0.01:
        return 0 if abs(box.width - box.height) < NEARLY else None
    return (shape * box.height - box.width) / (2 * (1 - shape))


def _reflected(mark: Picture | Vector) -> list[Mark]:
    """The picture, over its mirror images on every side. A negative length turns a box over."""
    x, y, width, height = mark.box
    across = (x + SEAM, -width), (x + 2 * width - SEAM, -width), (x, width)
    down = (y + SEAM, -height), (y + 2 * height - SEAM, -height), (y, height)
    boxes = (Box(left, top, wide, tall) for (left, wide), (top, tall) in product(across, down))
    return [mark._replace(box=_snapped(box)) for box in boxes]


def _snapped(box: Box) -> Box:
    return Box(*map(snap, box))
