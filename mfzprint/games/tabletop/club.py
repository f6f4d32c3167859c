"""What a club has added to the rules, as plain values for templates."""

from mfzprint.assets.words import Words
from mfzprint.games.tabletop import views
from mfzprint.games.tabletop.content import Tabletop
from mfzprint.games.tabletop.rules import Rules
from mfzprint.games.views import View


def house_rules(rules: Rules, words: Words) -> list[View]:
    return [
        {"name": words.pick(rule.name), "text": words.rich(rule.text), "icon": None}
        for rule in rules.house
    ]


def additions(game: Tabletop, words: Words) -> View:
    """Its `weapons` are those that differ from the rest of their kind."""
    weapons = (views.weapon_view(weapon, game.rules, words) for weapon in game.weapons)
    return {
        "house": house_rules(game.rules, words),
        "weapons": [weapon for weapon in weapons if weapon["is_special"]],
        "systems": [views.system_view(system, words) for system in game.systems],
    }
