"""Small things that both games show alike."""

from fractions import Fraction
from typing import Any

from mfzprint.assets.words import Words
from mfzprint.core.text import Rich, Text

DAGGER = "†"


def chance(value: Fraction) -> dict[str, Any]:
    """A chance for a template: exact, in percent to one decimal, and as a share for shading."""
    return {
        "exact": str(value),
        "percent": round(float(value) * 100, 1),
        "share": round(float(value), 3),
    }


def ruling(words: Words, key: str, own: Text | None, **values: Any) -> str | Rich:
    """A house ruling that is only words: the project's own, or else the built-in one."""
    return words.pick(own) or words.say(key, **values)
