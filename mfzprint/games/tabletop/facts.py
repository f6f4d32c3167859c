"""What the tabletop game's papers say, in the names and figures that a hand-out list compares."""

from collections import Counter

from mfzprint.assets.words import Words
from mfzprint.games.tabletop import views
from mfzprint.games.tabletop.content import ArmedFrame, Frame, Squad, Tabletop, Weapon
from mfzprint.model.context import Context
from mfzprint.model.facts import OWNER, Fact, Facts, Subject, facts_of, figure, label


def facts(game: Tabletop, document: str, context: Context) -> Facts:
    words = context.words
    found = Facts(words.plain(f"tabletop.titles.{document}"))
    if document in ("reference", "dice"):
        rules = Subject("rules", words.plain("handout.rules"), facts_of(game.rules, words))
        return found._replace(owners={None: [rules]})
    owners: dict[str | None, list[Subject]] = {}
    for squad, frames in game.squads.items():
        owners[squad.id] = [_squad(squad, frames, words)]
        owners[squad.id] += [_frame(armed, words) for armed in frames if document == "frames"]
    designs = []
    if document == "weapons":
        # A card's id has only its frame, which is all that a manifest with no facts can name.
        designs += [_frame(armed, words) for frames in game.squads.values() for armed in frames]
        designs += [_weapon(each, game, words) for each in game.weapons]
    for token in (game.tokens or ()) if document == "tokens" else ():
        said = facts_of(token, words, "icon", "shape", "size")
        designs.append(Subject(token.id, token.name.pick(words.language), said))
    return found._replace(designs=designs, owners=owners)


def _squad(squad: Squad, frames: list[ArmedFrame], words: Words) -> Subject:
    said = facts_of(squad, words, "player", "colour", "emblem", "stations")
    names = Counter(str(armed.frame.name.pick(words.language)) for armed in frames)
    said[words.plain("tabletop.facts.frames")] = dict(names)
    return Subject(OWNER, squad.name.pick(words.language), said)


def _frame(armed: ArmedFrame, words: Words) -> Subject:
    said, carried = facts_of(armed.frame, words, "image"), dict[str, list[str]]()
    for slot, weapon in armed.weapons:
        carried.setdefault(slot, []).append(weapon.name.pick(words.language))
    said |= {label(Frame, slot, words): ", ".join(names) for slot, names in carried.items()}
    return Subject(armed.frame.id, armed.frame.name.pick(words.language), said)


def _weapon(weapon: Weapon, game: Tabletop, words: Words) -> Subject:
    shown = views.weapon_view(weapon, game.rules, words)
    said: dict[str, Fact] = {
        label(Weapon, "kind", words): words.plain(f"tabletop.kinds.{weapon.kind}").lower(),
        **{
            words.plain(f"tabletop.{name}").lower(): figure(shown[name]["value"], words)
            for name in ("cost", "reach")
        },
        **facts_of(weapon, words, "text", "icon", "image"),
    }
    return Subject(weapon.id, shown["name"], said)
