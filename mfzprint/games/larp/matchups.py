"""Every character's chance to miss every other, by day, and who stands out.

A miss depends only on the attacker's accuracy and on the target's dodge and deck. So a cast of any
size folds, with nothing lost, into a few rows and columns.
"""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from mfzprint.games.larp.fields import Character, Skill
from mfzprint.games.larp.odds import miss_chance
from mfzprint.games.larp.roles import Role

BY_NAME = 12  # up to this many characters get a row and a column each
LEAST_GAP = Fraction(1, 10)


class Target(NamedTuple):
    dodge: int
    deck: int

    def missed_by(self, accuracy: int) -> Fraction:
        return miss_chance(self.dodge, accuracy, self.deck)


class Outlier(NamedTuple):
    """`reason` is hard-to-hit, easy-to-hit, often-misses, rarely-misses or no-skill."""

    character: Character
    reason: str
    mean: Fraction | None = None
    median: Fraction | None = None

    def percents(self) -> dict[str, int]:
        return {"mean": round(100 * (self.mean or 0)), "median": round(100 * (self.median or 0))}


class MatchupTable(NamedTuple):
    """Targets down and attackers across, each with everyone who counts as it."""

    rows: list[tuple[Target, list[Character]]]
    columns: list[tuple[int, list[Character]]]
    by_name: bool


class Day(NamedTuple):
    number: int
    targets: dict[Character, Target]
    accuracy: dict[Character, int]
    outliers: list[Outlier]

    def table(self) -> MatchupTable:
        if len(self.targets) <= BY_NAME:
            rows = [(target, [each]) for each, target in self.targets.items()]
            return MatchupTable(rows, [(n, [each]) for each, n in self.accuracy.items()], True)
        alike: dict[Target, list[Character]] = {}
        accurate: dict[int, list[Character]] = {}
        for character, target in self.targets.items():
            alike.setdefault(target, []).append(character)
            accurate.setdefault(self.accuracy[character], []).append(character)
        return MatchupTable(
            sorted(alike.items(), key=lambda row: (-row[0].dodge, row[0].deck)),
            sorted(accurate.items()),
            False,
        )


def matchups(cast: list[Role], days: int) -> list[Day]:
    result = []
    for day in range(days):
        targets = {
            role.character: Target(role.figures[day]["dodge"], role.days[day].total())
            for role in cast
        }
        accuracy = {role.character: role.figures[day]["accuracy"] for role in cast}
        idle = [
            role.character
            for role in cast
            if not any(isinstance(card, Skill) for card in role.days[day])
        ]
        result.append(
            Day(
                day + 1,
                targets,
                accuracy,
                [*_outliers(targets, accuracy), *(Outlier(each, "no-skill") for each in idle)],
            )
        )
    return result


def _outliers(targets: dict[Character, Target], accuracy: dict[Character, int]) -> list[Outlier]:
    if len(targets) < 4:
        return []
    accuracies, kinds = Counter(accuracy.values()), Counter(targets.values())
    as_target = {
        kind: sum((kind.missed_by(a) * n for a, n in accuracies.items()), Fraction())
        for kind in kinds
    }
    as_attacker = {
        a: sum((kind.missed_by(a) * n for kind, n in kinds.items()), Fraction()) for a in accuracies
    }
    others, own = (
        len(targets) - 1,
        {each: target.missed_by(accuracy[each]) for each, target in targets.items()},
    )
    missed = {each: (as_target[target] - own[each]) / others for each, target in targets.items()}
    misses = {each: (as_attacker[accuracy[each]] - own[each]) / others for each in targets}
    return _far_out(missed, "easy-to-hit", "hard-to-hit") + _far_out(
        misses, "rarely-misses", "often-misses"
    )


def _far_out(means: dict[Character, Fraction], low: str, high: str) -> list[Outlier]:
    """Beyond Tukey's fences, and also at least ten points from the median, so that it matters."""
    ranked = sorted(means.values(), key=float)
    last = len(ranked) - 1
    lower, upper = ranked[last // 4], ranked[last - last // 4]
    median = (ranked[last // 2] + ranked[last - last // 2]) / 2
    reach = (upper - lower) * 3 / 2
    floor, ceiling = min(lower - reach, median - LEAST_GAP), max(upper + reach, median + LEAST_GAP)
    return [
        Outlier(each, high if mean > median else low, mean, median)
        for each, mean in means.items()
        if not floor <= mean <= ceiling
    ]
