"""What Rapid Attack's papers say, in the names and figures that a hand-out list compares."""

from collections import Counter

from mfzprint.assets.words import Words
from mfzprint.games.rapid_attack.content import Frame, RapidAttack, Rules
from mfzprint.games.rapid_attack.lineup import Contender, Lineup, lineup
from mfzprint.model.context import Context
from mfzprint.model.facts import OWNER, Fact, Facts, Subject, facts_of, label


def facts(game: RapidAttack, document: str, context: Context) -> Facts:
    words = context.words
    table = lineup(game, context.options.players, words.language)
    owners: dict[str | None, list[Subject]] = {}
    if document in ("game", "economy"):
        owners[None] = [_rules(game.rules, table, words)]
        for each in table.contenders:
            said = _company(each, words) | _standing(each, words)
            owners[None].append(Subject(each.company.id, _name(each, words), said))
    if document == "tools":
        unit = facts_of(game.rules, words, "unit")
        owners[None] = [Subject("ruler", words.plain("rapid.ruler.name"), unit)]
    for each in table.contenders if document not in ("game", "odds") else ():
        said, others = _company(each, words), [_frame(frame, words) for frame in each.frames]
        if document == "tools":
            said, others = facts_of(each.company, words, "colour", "emblem"), []
        elif document != "frames":
            said |= _standing(each, words)
            others.append(_rules(game.rules, table, words))
        owners[each.company.id] = [Subject(OWNER, _name(each, words), said), *others]
    tokens = ("station", "rocket") if document == "tools" else ()
    designs = [Subject(kind, words.plain(f"rapid.tokens.{kind}")) for kind in tokens]
    return Facts(words.plain(f"rapid.titles.{document}"), designs, owners)


def _name(contender: Contender, words: Words) -> str:
    return contender.company.name.pick(words.language)


def _rules(rules: Rules, table: Lineup, words: Words) -> Subject:
    said = facts_of(rules, words, "unit")
    said[label(Rules, "size", words)] = words.plain(f"rapid.sizes.{rules.size}").lower()
    said[label(Rules, "players", words)] = str(table.players)
    return Subject("/rules", words.plain("handout.rules"), said)


def _company(contender: Contender, words: Words) -> dict[str, Fact]:
    said = facts_of(contender.company, words, "player", "colour", "emblem")
    names = Counter(str(frame.name.pick(words.language)) for frame in contender.frames)
    return said | {words.plain("rapid.facts.frames"): dict(names)}


def _standing(contender: Contender, words: Words) -> dict[str, Fact]:
    said = {"systems": str(contender.strength.systems)}
    if start := contender.start:
        role = words.plain(f"rapid.roles.{contender.role}").lower()
        said |= {"per-asset": str(start.per_asset), "score": str(start.score), "role": role}
    return {words.plain(f"rapid.facts.{name}"): fact for name, fact in said.items()}


def _frame(frame: Frame, words: Words) -> Subject:
    said = facts_of(frame, words, "rockets", "image")
    names = Counter(words.plain(f"rapid.systems.{each}").lower() for each in frame.systems)
    said[label(Frame, "systems", words)] = dict(names)
    return Subject(frame.id, frame.name.pick(words.language), said)
