"""Colours as "#rrggbb", and mixing them. Tints are flat: nothing printed is transparent."""

import re
from functools import lru_cache

WHITE, BLACK = "#ffffff", "#000000"


def parse(text: str) -> str | None:
    """`#c33`, `#CC3333` or `cc3333` in the one spelling that is used inside, if it is a colour."""
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower())
    if not match:
        return None
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(maxsize=1024)
def mix(colour: str, share: float, other: str = WHITE) -> str:
    share = min(1, max(0, share))
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a * share + b * (1 - share)):02x}" for a, b in pairs)


@lru_cache(maxsize=1024)
def lightness(colour: str) -> float:
    """The grey that a black-and-white printer makes of it: 0 is black and 1 is white."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def deepen(colour: str, most: float = 0.45) -> str:
    """The colour, darkened as far as it takes to read on white and to carry white text."""
    return colour if lightness(colour) <= most else mix(colour, most / lightness(colour), BLACK)
