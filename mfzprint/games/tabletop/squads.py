"""The squads that play, and the documents of pieces that belong to them."""

from collections.abc import Iterator
from typing import NamedTuple

from mfzprint.config.usage import usage_error
from mfzprint.core.problems import whole_file
from mfzprint.games.tabletop import views
from mfzprint.games.tabletop.content import ArmedFrame, Squad, Tabletop
from mfzprint.games.views import View
from mfzprint.model.context import Context
from mfzprint.model.documents import Cutout, Cutouts, limited


class PlayingSquad(NamedTuple):
    squad: Squad
    view: View
    frames: list[ArmedFrame]


def playing(game: Tabletop, context: Context) -> list[PlayingSquad]:
    """The squads that play: all, or the first --players."""
    players, count = context.options.players, len(game.squads)
    if players and players > count and not context.problems.failed:
        raise usage_error(
            "tabletop.too-many-players", context.options.lang, players=players, count=count
        )
    squads = list(game.squads.items())[:players]
    return [
        PlayingSquad(
            squad, views.squad_view(squad, i, context.words, context.palettes["squads"]), own
        )
        for i, (squad, own) in enumerate(squads)
    ]


def cutouts(name: str, pieces: Iterator[Cutout], game: Tabletop, context: Context) -> Cutouts:
    title = context.words.plain(f"tabletop.titles.{name}")
    owners: dict[str | None, str] = {
        squad.id: squad.name.pick(context.options.lang) for squad in game.squads
    }
    owners[None] = context.words.plain("tabletop.shared")
    return Cutouts(
        title, limited(pieces, whole_file(context.root / "content" / "tabletop")), owners
    )
