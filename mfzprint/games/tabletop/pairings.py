"""A round robin: who meets whom, in which round and at which table. Players count from 0."""

from typing import NamedTuple

Pair = tuple[int, int]


class Round(NamedTuple):
    """A sitting is the games that are played at once, by table. `bye` has no game this round."""

    sittings: list[list[Pair]]
    bye: int | None


def tables_in_use(players: int, tables: int | None) -> int:
    """With no number of tables given, there is one for each game of a round."""
    return min(tables or players, players // 2)


def round_robin(players: int, tables: int | None = None) -> list[Round]:
    """Everyone meets everyone once. It takes two players or more.

    An odd number of them stand in a circle. Each round one steps out, and the rest pair off across
    the circle. The one who is out meets the player left over, if there is one, or else has the bye.
    """
    circle, at_once = players - 1 + players % 2, tables_in_use(players, tables)
    rounds = []
    for number in range(circle):
        out = (circle - 1 - number) % circle
        pairs = [((out + n) % circle, (out - n) % circle) for n in range(1, circle // 2 + 1)]
        if circle < players:  # in a new place each round, or that player would never change tables
            pairs.insert(number % (len(pairs) + 1), (out, circle))
        pairs = [(min(pair), max(pair)) for pair in pairs]
        sittings = [pairs[start : start + at_once] for start in range(0, len(pairs), at_once)]
        rounds.append(Round(sittings, out if circle == players else None))
    return rounds
