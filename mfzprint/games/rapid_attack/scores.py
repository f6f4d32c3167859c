"""Points per asset and starting scores, from how the companies compare."""

from collections.abc import Sequence
from typing import NamedTuple

from mfzprint.games.rapid_attack.rules import BASE_POINTS


class Strength(NamedTuple):
    frames: int
    systems: int


class Start(NamedTuple):
    """`for_frames` and `for_systems` are what each adds to the base: -1, 0 or 1."""

    for_frames: int
    for_systems: int
    assets: int

    @property
    def per_asset(self) -> int:
        return BASE_POINTS + self.for_frames + self.for_systems

    @property
    def score(self) -> int:
        return self.assets * self.per_asset


def starts(strengths: Sequence[Strength], stations: int) -> list[Start]:
    frames = [each.frames for each in strengths]
    systems = [each.systems for each in strengths]
    return [
        Start(
            _adjustment(own.frames, frames),
            _adjustment(own.systems, systems),
            own.frames + stations,
        )
        for own in strengths
    ]


def _adjustment(own: int, everyone: Sequence[int]) -> int:
    """All who tie adjust, so where everyone ties the two cancel."""
    return (own == min(everyone)) - (own == max(everyone))


def role(own: Start, everyone: Sequence[Start]) -> str:
    """The top score defends, and the lowest places the point frame. A tie is told, not settled."""
    scores = [each.score for each in everyone]
    if min(scores) == max(scores):
        return "level"
    if min(scores) < own.score < max(scores):
        return "attacks"
    name = "defends" if own.score == max(scores) else "point"
    return f"{name}-tied" if scores.count(own.score) > 1 else name
