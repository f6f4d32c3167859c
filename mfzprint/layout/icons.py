"""SVG files under templates/icons/ → drawings that fit a square of 100, in any one colour.

The built-in icons are flat shapes, which `icon_shapes.py` gives quickly, and so are borrowed ones
that nobody has redrawn. All others become art.
"""

from functools import cache
from pathlib import Path

from mfzprint import limits
from mfzprint.assets import game_icons, vector_art
from mfzprint.assets.borrowed_icons import BorrowedIcon, read_borrowed
from mfzprint.assets.library import Library
from mfzprint.core import colours, files
from mfzprint.core.geometry import Box
from mfzprint.core.packages import built_in_templates
from mfzprint.core.problems import Mistake, Place
from mfzprint.layout.icon_shapes import CURRENT, SIZE, Stroke, shapes_of, shapes_of_path
from mfzprint.layout.png_icons import png_icon
from mfzprint.model.credits import Credited
from mfzprint.model.drawing import Drawing, Shape, Vector, snap


class Icons:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._drawings: dict[tuple[str, str, bool], Drawing] = {}

    def get(self, name: str, colour: str, tints: bool, asked_at: Place) -> Drawing:
        """An icon's drawing. Without `tints`, half-transparent fills are left out."""
        key = name, colour, tints
        if key not in self._drawings:
            self._drawings[key] = self._draw(name, colour, tints, asked_at)
        return self._drawings[key]

    def _draw(self, name: str, colour: str, tints: bool, asked_at: Place) -> Drawing:
        try:
            if lent := game_icons.named(name):
                return _with_credit(_flat(shapes_of_path(lent.path), colour, tints), lent)
        except Mistake as mistake:
            raise mistake.at(asked_at, path=name) from None
        path, root = self._library.find_icon(name, asked_at)
        if path.suffix == ".png":
            return png_icon(path, root, asked_at)
        data = files.read_bytes(path, root, limits.ICON_BYTES)
        if _is_built_in(path, data):
            tints = tints and colours.lightness(colour) < 0.75
            return Drawing(_painted(stroke, colour, tints) for stroke in shapes_of(data))
        borrowed = read_borrowed(data)
        if borrowed and (strokes := shapes_of_path(borrowed.path)):
            return _with_credit(_flat(strokes, colour, tints), borrowed)
        return _with_credit(self._as_art(path, data, colour, tints), borrowed)

    def _as_art(self, path: Path, data: bytes, colour: str, tints: bool) -> Drawing:
        art = vector_art.icon_art(path, data, colour, tints, self._library.problems)
        scale = SIZE / max(art.width, art.height)
        width, height = art.width * scale, art.height * scale
        box = Box(*map(snap, ((SIZE - width) / 2, (SIZE - height) / 2, width, height)))
        return Drawing([Vector(box, art)])


def _flat(strokes: list[Stroke], colour: str, tints: bool) -> Drawing:
    return Drawing(_painted(stroke, colour or colours.BLACK, tints) for stroke in strokes)


def _with_credit(drawing: Drawing, icon: BorrowedIcon | None) -> Drawing:
    return Credited(drawing.marks, icon.credit) if icon and icon.credit.is_owed else drawing


def _is_built_in(path: Path, data: bytes) -> bool:
    """A copy counts too, under any name, and with the line ends that git gives it on Windows."""
    is_inside = any(map(path.is_relative_to, built_in_templates()))
    return is_inside or data.replace(b"\r\n", b"\n") in _built_in_files()


@cache
def _built_in_files() -> set[bytes]:
    paths = (path for folder in built_in_templates() for path in folder.rglob("*.svg"))
    return {path.read_bytes().replace(b"\r\n", b"\n") for path in paths}


def _painted(stroke: Stroke, colour: str, tints: bool) -> Shape:
    def paint(own: str | None, share: float) -> str | None:
        return own and colours.mix(colour if own == CURRENT else own, share)

    shape = stroke.shape
    fill = paint(shape.fill, stroke.fill_share) if tints or stroke.fill_share == 1 else None
    return shape._replace(fill=fill, stroke=paint(shape.stroke, stroke.stroke_share))
