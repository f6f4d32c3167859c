"""Exact chances under the tabletop rules, as fractions."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from mfzprint.games.tabletop.rules import HARMS, MIN_FRAMES, PARTS, SIDES, Rules

Harm = dict[str, dict[str, Fraction]]  # part → stun or destroy → chance


class Condition(NamedTuple):
    """What has already happened to a frame."""

    missing: Collection[str] = ()
    stunned: Collection[str] = ()


INTACT = Condition()


class Attack(NamedTuple):
    defender: Harm
    attacker: Harm

    @property
    def nothing(self) -> Fraction:
        return 1 - total(self.defender) - total(self.attacker)


def total(harm: Harm, *effects: str) -> Fraction:
    return sum((part[effect] for part in harm.values() for effect in effects or HARMS), Fraction())


def chance(die: Sequence[str], outcome: str, rerolled: Collection[str] = ()) -> Fraction:
    """Re-rolling a face until another comes up is the same as not having that face."""
    faces = [face for face in die if face not in rerolled]
    return Fraction(faces.count(outcome), len(faces)) if faces else Fraction()


def out_of_reach(rules: Rules, frame: Condition) -> set[str]:
    """The parts whose location is rolled again."""
    targets = {"cabin": rules.stunned_cabin_is_target}
    off = (part for part in frame.stunned if not targets.get(part, rules.stunned_limb_is_target))
    return {*frame.missing, *off}


def attack(rules: Rules, defender: Condition = INTACT, attacker: Condition = INTACT) -> Attack:
    """The chance of every result of one attack."""
    dice = rules.dice
    odds = Attack(*({part: dict.fromkeys(HARMS, Fraction()) for part in PARTS} for _ in range(2)))
    aimed = {part: chance(dice.location, part, out_of_reach(rules, defender)) for part in PARTS}
    dodges = chance(dice.dodge, "dodges")
    dodged = sum(aimed.values()) * dodges
    if rules.on_dodge == "glancing":
        sufferer, harm = defender, odds.defender
    else:
        sufferer, harm = attacker, odds.attacker
        if "cabin" in defender.stunned and not rules.stunned_cabin_strikes_back:
            dodged = Fraction()
    for part in PARTS:
        second = chance(dice.dodged_location, part, out_of_reach(rules, sufferer))
        for effect in HARMS:
            odds.defender[part][effect] += aimed[part] * (1 - dodges) * chance(dice.effect, effect)
            harm[part][effect] += dodged * second * chance(dice.dodged_effect, effect)
    return odds


def action_points(frames: int) -> dict[int, Fraction]:
    """The chance of each sum, when a squad rolls a die for every frame."""
    ways = Counter({0: 1})
    for _ in range(frames):
        rolled: Counter[int] = Counter()
        for points, count in ways.items():
            for face in range(1, SIDES + 1):
                rolled[points + face] += count
        ways = rolled
    return {points: Fraction(count, SIDES**frames) for points, count in sorted(ways.items())}


def at_least(frames: int, points: int) -> Fraction:
    return sum((p for rolled, p in action_points(frames).items() if rolled >= points), Fraction())


def highest_roll(frames: int) -> int:
    return SIDES * frames


def highest_points(rules: Rules, frames: int) -> int:
    """What a track of action points must reach. Saved points can pass one roll."""
    # Too few frames are an error already, and would not fit a counter as well.
    return highest_roll(max(MIN_FRAMES, frames) + MIN_FRAMES * rules.carry_over)
