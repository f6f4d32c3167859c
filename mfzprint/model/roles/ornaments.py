"""In a table that was made for another program, a colour, an icon or a picture stops nothing."""

from typing import Any

from mfzprint.assets import game_icons
from mfzprint.assets.library import Library
from mfzprint.core import colours
from mfzprint.core.problems import Problems, Refusal
from mfzprint.core.text import UserText
from mfzprint.reading.forms import Kind, Reading
from mfzprint.reading.kinds import Colour, Icon
from mfzprint.reading.nodes import Node, Scalar
from mfzprint.reading.picture_file import PictureFile
from mfzprint.reading.vocabulary import normal


class _Dispensable(Kind):
    """A value that cannot be read is a warning, and its piece goes without."""

    def read(self, node: Node, field: str, reading: Reading) -> Any:
        try:
            return super().read(node, field, reading)
        except Refusal as refusal:
            reading.problems.add(refusal.problem._replace(severity="warning"))
            return None


class _KnownIcon(Icon):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library

    def read(self, node: Node, field: str, reading: Reading) -> UserText:
        name = super().read(node, field, reading)
        if not name.startswith(game_icons.PREFIX):
            self._library.find_icon(name, node.place)
        return name


class WebColour(Colour):
    """Also reads the web's names, such as pink."""

    def read(self, node: Node, field: str, reading: Reading) -> str:
        try:
            return super().read(node, field, reading)
        except Refusal:
            from mfzprint.assets.svg.values import colour

            named = isinstance(node, Scalar) and colour(normal(node.text[:40]))
            if found := colours.parse(named or ""):  # "transparent" is none
                return found
            raise


class _AnyColour(_Dispensable, WebColour): ...


class _AnyIcon(_Dispensable, _KnownIcon): ...


class _AnyPicture(_Dispensable, PictureFile): ...


def dispensable_kinds(reading: Reading) -> dict[str, Kind]:
    library = Library([], reading._replace(problems=Problems()))
    return {"colour": _AnyColour(), "icon": _AnyIcon(library), "image": _AnyPicture(may_fill=True)}
