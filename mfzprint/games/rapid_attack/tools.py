"""The ruler and the tokens."""

import math
from collections.abc import Iterator

from mfzprint.core.geometry import Size
from mfzprint.games.rapid_attack import views
from mfzprint.games.rapid_attack.content import RapidAttack, Rules
from mfzprint.games.rapid_attack.documents import owner_names
from mfzprint.games.rapid_attack.rules import ROCKETS, RULER_UNITS
from mfzprint.model.context import Context
from mfzprint.model.documents import Cutout, Cutouts, Face, piece_id

# In mm. A strip with its tab lies across both A4 and Letter.
LONGEST_STRIP, STRIP_HEIGHT, TAB = 168, 24, 16
TOKEN = Size(25, 25)
SAFE = 1.0  # how far text stays inside the cut


def tools(game: RapidAttack, context: Context) -> Cutouts:
    title = context.words.plain("rapid.titles.tools")
    pieces = [*_ruler(game.rules, context), *_tokens(game, context)]
    credit = context.words.plain("rapid.credit")
    return Cutouts(title, pieces, owner_names(game, context), credit=credit)


def _ruler(rules: Rules, context: Context) -> Iterator[Cutout]:
    """It is longer than the paper, so it comes in strips of whole units, each glued to the next."""
    unit, name = rules.unit * 10, context.words.plain("rapid.ruler.name")
    strips = math.ceil(RULER_UNITS / (LONGEST_STRIP // unit))
    per_strip = math.ceil(RULER_UNITS / strips)
    for strip in range(strips):
        units = list(range(1, RULER_UNITS + 1))[strip * per_strip :][:per_strip]
        tab = TAB if units[-1] < RULER_UNITS else 0
        values = {"rules": views.rules_view(rules), "units": units, "tab": tab}
        face = Face("rapid-attack/ruler", values, name, rules.at("unit"))
        size = Size(round(len(units) * unit + tab, 3), STRIP_HEIGHT)
        identity = piece_id(None, "ruler", strip + 1)
        yield Cutout(identity, "ruler", "ruler", None, size, face, safe=SAFE, is_card=False)


def _tokens(game: RapidAttack, context: Context) -> Iterator[Cutout]:
    table, shown = views.at_the_table(game, context)
    for contender, company in zip(table.contenders, shown, strict=True):
        owner = contender.company.id
        for kind, count in (("station", table.stations), ("rocket", ROCKETS)):
            name = context.words.plain(f"rapid.tokens.{kind}")
            values = {"token": kind, "company": company}
            face = Face("rapid-attack/token", values, name, contender.company.place)
            for copy in range(1, count + 1):
                identity = piece_id(owner, kind, copy)
                yield Cutout(identity, "token", kind, owner, TOKEN, face, safe=SAFE, is_card=False)
