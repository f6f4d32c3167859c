"""The worked example of a turn, computed from the rules in force."""

from math import ceil
from typing import NamedTuple

from mfzprint.games.tabletop.rules import MIN_FRAMES, SIDES, Rules

WALKERS, STEPS = 2, 2


class Turn(NamedTuple):
    """Two frames walk, one shoots and one part is repaired. The dice pay for just that."""

    dice: list[int]
    walking: int
    shooting: int
    repairing: int

    @property
    def spent(self) -> int:
        return self.walking + self.shooting + self.repairing


def example_turn(rules: Rules) -> Turn:
    costs = rules.costs
    turn = Turn([], WALKERS * STEPS * costs.step, costs.ranged, costs.repair + costs.carry_part)
    frames = max(MIN_FRAMES, ceil(turn.spent / SIDES))
    points = max(turn.spent, frames)
    for left in reversed(range(frames)):
        turn.dice.append(min(SIDES, points - left))
        points -= turn.dice[-1]
    return turn
