"""The files, tabs and columns that content format 1 ignored, and that later formats read."""

from collections.abc import Collection

from mfzprint.core.problems import Place

Spot = tuple[str, str, int, int]  # a place, in a form that is equal from one reading to the next


def spot(place: Place) -> Spot:
    return place.source.path, place.source.name, place.line, place.column


class Additions:
    """`met` has those that a project holds, in the order of reading."""

    def __init__(self, left_out: Collection[Spot] = ()) -> None:
        self._left_out = left_out
        self.met: dict[Spot, Place] = {}

    def admit(self, place: Place) -> bool:
        """Whether the file, the tab or the column that starts here is to be read."""
        self.met[spot(place)] = place
        return spot(place) not in self._left_out
