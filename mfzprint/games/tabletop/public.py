"""The tabletop game on the players' site: its reference, a calculator and sheets to print."""

from dataclasses import replace

from mfzprint.games.tabletop import calculator, views
from mfzprint.games.tabletop.content import Tabletop
from mfzprint.games.views import public_page
from mfzprint.model.context import Context
from mfzprint.model.public import PublicDownload, PublicSection

DOWNLOADS = ("reference", "dice", "tokens", "tools")
FEATURED = ("reference", "tokens")


def without_players(game: Tabletop) -> Tabletop:
    """A squad's player is printed on its counter, and a frame's notes may name people too."""
    squads = {
        replace(squad, player=None): [
            armed._replace(frame=replace(armed.frame, notes=None)) for armed in frames
        ]
        for squad, frames in game.squads.items()
    }
    return game._replace(squads=squads)


def public_section(game: Tabletop, context: Context) -> PublicSection:
    words = context.words
    return PublicSection(
        label=words.say("site.games.tabletop"),
        heading=words.say("site.home.tabletop"),
        emblem="frame",
        pages=[
            public_page(words, "tabletop", "melee", document="reference"),
            public_page(words, "tabletop-odds", "die-5"),
        ],
        downloads=[
            PublicDownload(name, words.say(f"site.files.about.tabletop-{name}"), name in FEATURED)
            for name in DOWNLOADS
        ],
        subheading=words.say("tabletop.game"),
        small_print=words.say("tabletop.unofficial"),
        emblem_colour="hazard",
        icon_colour="steel",
        values={
            "rules": views.rules_view(game.rules, words),
            "states": calculator.STATES,
            "attacks": calculator.attack_table(game.rules),
        },
    )
