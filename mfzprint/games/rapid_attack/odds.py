"""Exact chances: the best die of a pool, and the hits from damage dice."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

DAMAGE_SIDES = 6


def at_least(pool: Sequence[int], value: int) -> Fraction:
    """The chance that the best die shows `value` or more. `pool` has each die's sides."""
    all_lower = prod(Fraction(min(value - 1, sides), sides) for sides in pool)
    return Fraction(1 - all_lower)


def mean_best(pool: Sequence[int]) -> Fraction:
    return sum((at_least(pool, value) for value in range(1, max(pool) + 1)), Fraction(0))


def mean_hits(dice: int, faces: Sequence[int]) -> Fraction:
    """From so many damage dice, each of which hits on these faces."""
    return dice * Fraction(len(faces), DAMAGE_SIDES)


def any_hit(dice: int, faces: Sequence[int]) -> Fraction:
    return 1 - (1 - Fraction(len(faces), DAMAGE_SIDES)) ** dice
