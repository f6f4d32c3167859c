"""The LARP's lists, checked against its rules, and each character's cards worked out by day."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mfzprint.core.messages import phrase
from mfzprint.core.problems import Problems, whole_file
from mfzprint.core.text import UserText
from mfzprint.games.larp import odds
from mfzprint.games.larp.fields import (
    Character,
    DayChange,
    DrawCard,
    Event,
    FixedSupply,
    Modifier,
    Skill,
    Weapon,
)
from mfzprint.games.larp.rules import NEAREST, Rules
from mfzprint.reading import vocabulary
from mfzprint.reading.folder import Folder
from mfzprint.reading.listing import Listing, fold
from mfzprint.reading.records import Record

Playable = Skill | Weapon
Hand = Counter[Playable]  # the cards of one day
_NUMBERED_DAY = re.compile(
    r"(?:day|день)[\s_№#.-]*(\d+)|(\d+)(?:st|nd|rd|th|-?[ыо]?й)?[\s_-]*(?:day|день)", re.IGNORECASE
)
_A_CARD = phrase("larp.a-card")

FILES: dict[str, type[Record]] = {
    "rules": Rules,
    "event": Event,
    "characters": Character,
    "skills": Skill,
    "weapons": Weapon,
    "modifiers": Modifier,
    "hit-miss": DrawCard,
}


class Role(NamedTuple):
    """A character, with the cards of each day and the hit and miss cards that go with them."""

    character: Character
    days: list[Hand]
    supply: odds.Added = odds.Added(0, 0)

    @property
    def deck(self) -> Hand:
        """Every card of any day, as many times as its fullest day lists it."""
        deck = self.days[0].copy()
        for hand in self.days[1:]:
            if hand is not self.days[0]:
                deck |= hand
        return deck

    def valid_days(self, card: Playable, copy: int) -> tuple[int, ...]:
        """The days, counted from 1, on which the first, second… copy of a card is in play."""
        return tuple(day for day, hand in enumerate(self.days, 1) if hand[card] >= copy)


class Larp(NamedTuple):
    """`cast` gets papers. The `revoked` are kept only so that their old passports are known."""

    rules: Rules
    event: Event
    characters: Listing[Character]
    cast: list[Role]
    revoked: list[Role]
    modifiers: list[Modifier]
    draw_cards: dict[str, DrawCard]
    cards: list[Playable]


def read(folder: Folder) -> Larp:
    problems = folder.problems
    rules = folder.record("rules", Rules)
    event = folder.record("event", Event)
    weapons, skills = folder.listing("weapons", Weapon), folder.listing("skills", Skill)
    cards: Listing[Playable] = Listing(
        [*weapons, *skills], skills.paths + weapons.paths, problems, skills.whole and weapons.whole
    )
    modifiers = list(folder.listing("modifiers", Modifier))
    draw_cards = {card.id: card for card in folder.listing("hit-miss", DrawCard)}
    characters = folder.listing("characters", Character, required=True)

    if skills.whole and not skills and folder.has("skills"):  # as a failed export leaves it
        problems.warn(whole_file(skills.paths[0]), "larp.no-skills")
    _check_distances(rules, cards, problems)
    for character in characters:
        if character.hp <= rules.wounded_at and "hp" not in character.unreadable:
            problems.warn(character.at("hp"), "larp.starts-wounded", who=str(character.name))
    _match_extra(event, characters, problems)
    roles = [Role(character, _days(character, event, cards, problems)) for character in characters]
    cast = _supplied(
        [role for role in roles if role.character.status == "active"],
        rules,
        event,
        modifiers,
        problems,
    )
    revoked = [role for role in roles if role.character.status == "revoked"]
    return Larp(rules, event, characters, cast, revoked, modifiers, draw_cards, list(cards))


def _check_distances(rules: Rules, cards: Listing[Playable], problems: Problems) -> None:
    distance = rules.distance
    spans = [
        (card.distance, card.at("distance"), str(card.name)) for card in cards if card.distance
    ]
    for prop in map(vocabulary.of_fields(type(distance)).term, ("replica", "sock")):
        spans.append(((getattr(distance, prop),) * 2, distance.at(prop), prop))
        if getattr(distance, prop) == distance.farthest:
            problems.warn(distance.at(prop), "larp.starts-outside", prop=prop)
    for span, place, who in spans:
        if outside := [end for end in span if not NEAREST <= end <= distance.farthest]:
            problems.error(
                place,
                "larp.distance",
                who=who,
                value=outside[0],
                low=NEAREST,
                high=distance.farthest,
            )


def _match_extra(event: Event, characters: Listing[Character], problems: Problems) -> None:
    """A misspelt field name would silently keep someone's medical note off their passport."""
    written = {fold(name): name for character in characters for name in character.extra}
    listed = {fold(name): name for name in event.extra}
    for character in characters:  # a header's letter case must not decide what templates call it
        character.extra = {
            listed.get(fold(key), key): text for key, text in character.extra.items()
        }
    for key, name in written.items():
        if key not in listed and (guess := problems.guess(name, event.extra)):
            problems.warn(name.place, "larp.extra-not-listed", key=str(name), guess=str(guess))


def _days(
    character: Character, event: Event, cards: Listing[Playable], problems: Problems
) -> list[Hand]:
    before = len(problems)

    def find(references: Sequence[UserText]) -> Hand:
        references = cards.rejoined(references, character)
        found = (cards.find(reference, _A_CARD, character, problems) for reference in references)
        return Counter(card for card in found if card)

    def changed(hand: Hand, change: DayChange) -> Hand:
        hand = hand + find(change.add)
        # A card that seems to be lacking may be the one that was misspelt.
        listed = cards.rejoined((*character.cards, *change.add), character)
        is_known = hand.total() == len(listed) and not (character.unreadable or change.unreadable)
        for reference in cards.rejoined(change.remove, character):
            for card in find((reference,)):
                if not hand[card] and is_known:
                    problems.error(
                        reference.place,
                        "larp.not-held",
                        who=str(character.name),
                        card=str(card.name),
                    )
                hand -= Counter([card])
        return hand

    usual = find(character.cards)
    days = [usual] * len(event.days)
    for label, change in character.days.items():
        day = _day_index(label, event)
        if day is None:
            find(change.add + change.remove)
            if "days" not in event.unreadable:
                problems.error(
                    label.place,
                    "larp.no-such-day",
                    who=str(character.name),
                    day=str(label),
                    count=len(days),
                )
        elif other := _namesake(label, day, event):
            problems.error(label.place, "larp.which-day", day=str(label), label=str(other))
        elif days[day] is not usual:
            problems.error(label.place, "larp.day-twice", who=str(character.name), day=day + 1)
        else:
            days[day] = changed(usual, change)
    idle = [day for day, hand in enumerate(days, 1) if not any(isinstance(c, Skill) for c in hand)]
    understood = len(problems) == before and cards.whole and not character.unreadable
    if idle and understood and not problems.full and character.status == "active":
        problems.warn(character.at("cards"), "larp.no-skill", who=str(character.name), days=idle)
    return days


def _day_index(label: str, event: Event) -> int | None:
    """A day by its number, by its label in any language, or else by words such as "Day 2"."""
    if label.isdecimal() and 1 <= int(label[:9]) <= len(event.days):
        return int(label[:9]) - 1
    for index, text in enumerate(event.days):
        if text and fold(label) in map(fold, text.variants.values()):
            return index
    numbered = _NUMBERED_DAY.fullmatch(label)
    return _day_index(numbered[1] or numbered[2], event) if numbered else None


def _namesake(number: str, index: int, event: Event) -> str | None:
    """The label of another day that has this number for a name, such as "Day 1" for the second."""
    named = re.compile(rf"(day|день)? ?№? ?0*{index + 1}", re.IGNORECASE)
    others = (text for at, text in enumerate(event.days) if text and at != index)
    labels = (label for text in others for label in text.variants.values())
    return next(filter(named.fullmatch, labels), None) if number.isdecimal() else None


def _supplied(
    cast: list[Role], rules: Rules, event: Event, modifiers: list[Modifier], problems: Problems
) -> list[Role]:
    counted = modifiers if event.supply == "worst-case" else []

    def shift(sign: int) -> int:
        dodge = odds.swing([sign * m.dodge for m in counted], rules.modifiers_stack)
        return dodge + odds.swing([-sign * m.accuracy for m in counted], rules.modifiers_stack)

    stats = [(role.character.dodge, role.character.accuracy) for role in cast]
    needs = odds.supplies(stats, for_target=shift(1), for_attacker=shift(-1))
    if isinstance(event.supply, FixedSupply):
        fixed = odds.Added(event.supply.miss, event.supply.hit)
        short = [need for need in needs if need.miss > fixed.miss or need.hit > fixed.hit]
        if short and not event.supply.unreadable:
            miss, hit = (max(counts) for counts in zip(fixed, *short, strict=True))
            problems.warn(
                event.at("supply"), "larp.short-supply", count=len(short), miss=miss, hit=hit
            )
        needs = [fixed] * len(cast)
    return [role._replace(supply=need) for role, need in zip(cast, needs, strict=True)]
