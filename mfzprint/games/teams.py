"""What the games whose players each field a team have in common."""

from collections.abc import Collection
from dataclasses import dataclass

from mfzprint.config.usage import usage_error
from mfzprint.core.problems import closest
from mfzprint.core.text import Text, UserText
from mfzprint.reading.kinds import Colour, Icon, Translatable
from mfzprint.reading.listing import fold
from mfzprint.reading.records import Entry, declare


@dataclass(kw_only=True, eq=False)
class Team(Entry):
    player: Text | None = declare(Translatable(), None)
    colour: str | None = declare(Colour(), None)
    emblem: UserText | None = declare(Icon(), None)


def team_id(teams: Collection[Team], typed: str, language: str, area: str) -> str:
    """By a team's id, or else its name, or else its player's. `area` has the game's messages."""
    ways: list[list[tuple[str, Team]]] = [
        [(team.id, team) for team in teams],
        [(name, team) for team in teams for name in team.name.variants.values()],
        [(name, team) for team in teams if team.player for name in team.player.variants.values()],
    ]
    for names in ways:
        ids = list(dict.fromkeys(team.id for name, team in names if fold(name) == fold(typed)))
        if len(ids) > 1:
            raise usage_error(f"{area}.several-squads", language, name=typed, ids=ids)
        if ids:
            return ids[0]
    guess = closest(typed, (name for names in ways for name, _ in names))
    raise usage_error(f"{area}.no-squad", language, guess, name=typed)
