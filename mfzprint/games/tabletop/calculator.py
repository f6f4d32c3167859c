"""The tabletop rules → the odds of an attack between frames in every condition.

The page only looks its answer up, so it cannot disagree with the rules model.
"""

from functools import lru_cache
from itertools import product
from typing import Any

from mfzprint.games.tabletop import odds
from mfzprint.games.tabletop.rules import HARMS, PARTS, Rules

_LIMBS: dict[str, tuple[str, ...]] = dict.fromkeys(
    ("left", "right", "chassis"), ("intact", "stunned", "missing")
)
# A frame with no cabin is out, and one whose cabin is stunned cannot attack.
STATES: dict[str, dict[str, tuple[str, ...]]] = {
    "defender": {**_LIMBS, "cabin": ("intact", "stunned")},
    "attacker": _LIMBS,
}


@lru_cache(maxsize=1)  # each language of the site asks for the same table
def attack_table(rules: Rules) -> dict[str, Any]:
    """`cases` has an index into `results` for each choice of STATES; the last changes fastest.

    A result has a fraction for each of `names`.
    """
    results: dict[tuple[str, ...], int] = {}
    cases, named = [], {}
    for defender, attacker in product(_conditions("defender"), _conditions("attacker")):
        named = _named(odds.attack(rules, defender, attacker))
        cases.append(results.setdefault(tuple(named.values()), len(results)))
    return {"names": list(named), "results": list(results), "cases": cases}


def _conditions(who: str) -> list[odds.Condition]:
    frames = (dict(zip(STATES[who], each, strict=True)) for each in product(*STATES[who].values()))
    return [
        odds.Condition(
            missing=[part for part, state in frame.items() if state == "missing"],
            stunned=[part for part, state in frame.items() if state == "stunned"],
        )
        for frame in frames
    ]


def _named(attack: odds.Attack) -> dict[str, str]:
    chances = {"nothing": attack.nothing}
    for who, harm in attack._asdict().items():
        chances[who] = odds.total(harm)
        chances |= {f"{who}.{part}.{each}": harm[part][each] for part in PARTS for each in HARMS}
    return {name: str(chance) for name, chance in chances.items()}
