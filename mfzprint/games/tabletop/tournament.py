"""A tournament's papers: pairings and standings, then score slips and markers to cut out."""

from collections.abc import Sequence

from mfzprint.core.problems import Refusal
from mfzprint.games.tabletop.content import Tabletop
from mfzprint.games.tabletop.pairings import Round, round_robin, tables_in_use
from mfzprint.games.tabletop.squads import attending
from mfzprint.games.views import View
from mfzprint.model.context import Context
from mfzprint.model.documents import Cutouts, Document, Face, Pages

FEWEST_SQUADS = 2
MOST_SQUADS = 16  # with more, the boxes of the standings are too narrow to write in


def tournament(game: Tabletop, context: Context) -> Document:
    """With nobody to play against, it is empty, and so is left out of the kit."""
    cup, words, squads = game.tournament, context.words, attending(game, context)
    title = words.plain("tabletop.tournament.title")
    if cup is None or len(squads) < FEWEST_SQUADS:
        context.problems.note("tournament.no-opponents")
        return Cutouts(title, [], {})
    name = cup.name.pick(context.options.lang)
    if len(squads) > MOST_SQUADS:
        raise Refusal(
            cup.place, "tournament.many-squads", who=str(name), count=len(squads), most=MOST_SQUADS
        )
    entrants = [{**each.view, "number": number} for number, each in enumerate(squads, 1)]
    rounds = [
        _round_view(number, each, entrants)
        for number, each in enumerate(round_robin(len(squads), cup.tables), 1)
    ]
    shown = {
        "name": name,
        "tables": tables_in_use(len(squads), cup.tables),
        "win": cup.win,
        "draw": cup.draw,
        "loss": cup.loss,
    }
    games = [one for each in rounds for sitting in each["sittings"] for one in sitting]
    faces = {
        "tournament": {"tournament": shown, "entrants": entrants, "rounds": rounds},
        "tournament-slips": {"tournament": shown, "games": games},
    }
    sections = [
        (
            words.plain(f"tabletop.tournament.bookmarks.{template}"),
            Face(f"tabletop/{template}", values, name, cup.place),
        )
        for template, values in faces.items()
    ]
    return Pages(title, sections, flows=True)


def _round_view(number: int, planned: Round, entrants: Sequence[View]) -> View:
    """A round that is played all at once does not number its one sitting."""
    sittings = [
        [
            {
                "round": number,
                "sitting": sitting if len(planned.sittings) > 1 else None,
                "table": table,
                "sides": [entrants[player] for player in pair],
            }
            for table, pair in enumerate(pairs, 1)
        ]
        for sitting, pairs in enumerate(planned.sittings, 1)
    ]
    bye = None if planned.bye is None else entrants[planned.bye]
    return {"number": number, "sittings": sittings, "bye": bye}
