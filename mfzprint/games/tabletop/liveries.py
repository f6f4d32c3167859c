"""Each squad's colour and emblem: its own, or else a default that no other squad has."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple
from zlib import crc32

from mfzprint.core.colours import deepen, difference
from mfzprint.core.problems import Problems
from mfzprint.games.tabletop.content import Squad, Tabletop

EMBLEMS = 8
ALIKE = 0.07  # colours that differ by less are taken for one across a table
MOST_COMPARED = 100  # squads


class Livery(NamedTuple):
    colour: str
    emblem: str


def look_alike(one: str, other: str) -> bool:
    """As they are printed, which is dark enough to carry white text."""
    return difference(deepen(one), deepen(other)) < ALIKE


def liveries(game: Tabletop, palette: Sequence[str]) -> dict[Squad, Livery]:
    """A default follows from the squad's id, so that its row in the list does not matter.

    Of two squads that are due the same, the one whose frames were listed first has it.
    """
    chosen = {squad.colour for squad in game.squads if squad.colour}
    colours = [own for own in palette if not any(look_alike(own, each) for each in chosen)]
    emblems = [f"emblem-{number + 1}" for number in range(EMBLEMS)]
    chosen_emblems = {squad.emblem for squad in game.squads}
    by_seniority = list(dict.fromkeys([*game.seniority, *(squad.id for squad in game.squads)]))
    plain = {squad.id for squad in game.squads if not squad.colour}
    unmarked = {squad.id for squad in game.squads if not squad.emblem}
    colour_of = _dealt([each for each in by_seniority if each in plain], palette, colours)
    emblem_of = _dealt(
        [each for each in by_seniority if each in unmarked],
        emblems,
        [emblem for emblem in emblems if emblem not in chosen_emblems],
    )
    return {
        squad: Livery(squad.colour or colour_of[squad.id], squad.emblem or emblem_of[squad.id])
        for squad in game.squads
    }


def _dealt(ids: Sequence[str], choices: Sequence[str], free: Sequence[str]) -> dict[str, str]:
    """Each id takes the first free choice from its own. With none left, all are free again."""
    dealt, left = {}, set[str]()
    for identity in ids:
        left = left or set(free or choices)
        start = crc32(f"{identity.casefold()}/{choices[0]}".encode()) % len(choices)
        dealt[identity] = next(each for each in (*choices[start:], *choices) if each in left)
        left.remove(dealt[identity])
    return dealt


def warn_of_likeness(worn: dict[Squad, Livery], problems: Problems) -> None:
    """Once for each squad that looks like an earlier one."""
    told = set[Squad]()
    for one, other in combinations(list(worn)[:MOST_COMPARED], 2):
        if other in told or not look_alike(worn[one].colour, worn[other].colour):
            continue
        told.add(other)
        if one.colour and other.colour:
            values = {"who": str(other.name), "other": str(one.name)}
            problems.warn(other.at("colour"), "tabletop.colours-alike", **values)
        else:
            problems.note("tabletop.out-of-colours")
