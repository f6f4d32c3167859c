"""The squads' colours and emblems."""

from collections.abc import Sequence

from mfzprint.games.liveries import Livery, deal, worn_by
from mfzprint.games.tabletop.content import Squad, Tabletop
from mfzprint.model.allotted import NOTHING, Allotted


def liveries(
    game: Tabletop, palette: Sequence[str], earlier: Allotted = NOTHING
) -> dict[Squad, Livery]:
    return worn_by("tabletop", game.squads, defaults(game, palette, earlier))


def defaults(game: Tabletop, palette: Sequence[str], earlier: Allotted) -> Allotted:
    return deal("tabletop", game.squads, game.seniority, palette, earlier)
