"""Each squad's colour and emblem: its own, or else a default that no other squad has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple
from zlib import crc32

from mfzprint.core.colours import deepen, difference
from mfzprint.core.problems import Problems
from mfzprint.games.tabletop.content import Squad, Tabletop
from mfzprint.model.allotted import NOTHING, Allotted

COLOUR, EMBLEM = "tabletop/colour", "tabletop/emblem"  # as manifests name them
EMBLEMS = 8
ALIKE = 0.07  # colours that differ by less are taken for one across a table
MOST_COMPARED = 100  # squads


class Livery(NamedTuple):
    colour: str
    emblem: str


def look_alike(one: str, other: str) -> bool:
    """As they are printed, which is dark enough to carry white text."""
    return difference(deepen(one), deepen(other)) < ALIKE


def liveries(
    game: Tabletop, palette: Sequence[str], earlier: Allotted = NOTHING
) -> dict[Squad, Livery]:
    dealt = defaults(game, palette, earlier)
    return {
        squad: Livery(
            squad.colour or dealt[COLOUR][squad.id], squad.emblem or dealt[EMBLEM][squad.id]
        )
        for squad in game.squads
    }


def defaults(game: Tabletop, palette: Sequence[str], earlier: Allotted) -> Allotted:
    """A squad keeps what it had earlier. A new one's default follows from its id.

    Of two new squads that are due the same, the one whose frames were listed first has it.
    """
    chosen = {squad.colour for squad in game.squads if squad.colour}
    colours = [own for own in palette if not any(look_alike(own, each) for each in chosen)]
    emblems = [f"emblem-{number + 1}" for number in range(EMBLEMS)]
    chosen_emblems = {squad.emblem for squad in game.squads}
    free_emblems = [emblem for emblem in emblems if emblem not in chosen_emblems]
    squads = {squad.id: squad for squad in game.squads}
    by_seniority = list(dict.fromkeys([*game.seniority, *squads]))
    plain = [each for each in by_seniority if not squads[each].colour]
    unmarked = [each for each in by_seniority if not squads[each].emblem]
    return {
        COLOUR: _dealt(plain, palette, colours, earlier.get(COLOUR, {})),
        EMBLEM: _dealt(unmarked, emblems, free_emblems, earlier.get(EMBLEM, {})),
    }


def _dealt(
    ids: Sequence[str], choices: Sequence[str], free: Sequence[str], earlier: Mapping[str, str]
) -> dict[str, str]:
    """Each new id takes the least used of the free choices, counting from its own.

    A squad that is away may come back with its pieces, so what it had goes last.
    """
    away = {identity: had for identity, had in earlier.items() if had in choices}
    dealt = {identity: away.pop(identity) for identity in ids if identity in away}
    uses = Counter(dealt.values())
    for identity in (each for each in ids if each not in dealt):
        start = crc32(f"{identity.casefold()}/{choices[0]}".encode()) % len(choices)
        in_turn = [each for each in (*choices[start:], *choices) if each in (free or choices)]
        taken = min(in_turn, key=lambda each: (uses[each], each in away.values()))
        dealt[identity] = taken
        uses[taken] += 1
        away = {other: had for other, had in away.items() if had != taken}
    return dict(sorted((dealt | away).items()))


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
        elif one.colour or other.colour:
            chooser, keeper = (one, other) if one.colour else (other, one)
            values = {"who": str(chooser.name), "other": str(keeper.name)}
            problems.warn(chooser.at("colour"), "tabletop.colour-taken", **values)
        else:
            problems.note("tabletop.out-of-colours")
