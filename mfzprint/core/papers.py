"""A paper's size, its key in options and manifests (`a4`, `210x330`, `4x6in`), and its title.

A sheet is the same whichever way it is held, so each has one key, with the short side first.
Pages are upright too: that is how printers feed them, and what "the long edge" refers to.
"""

from functools import lru_cache

from mfzprint.core import lengths
from mfzprint.core.geometry import PAPERS, Size
from mfzprint.core.messages import say

_QUARTER_INCH = lengths.INCH / 4


def paper_key(size: Size) -> str:
    upright = Size(*sorted(size))
    for name, known in PAPERS.items():
        if known == upright:
            return name
    if all(round(side / _QUARTER_INCH, 6).is_integer() for side in upright):
        return "x".join(f"{side / lengths.INCH:g}" for side in upright) + "in"
    return "x".join(f"{side:g}" for side in upright)


@lru_cache(maxsize=64)
def paper_size(key: str) -> Size:
    if key in PAPERS:
        return PAPERS[key]
    return Size(*lengths.in_millimetres([lengths.parse(side) for side in lengths.sides(key)]))


def paper_title(key: str, language: str) -> str:
    if key in PAPERS:
        return key.capitalize() if key.isalpha() else key.upper()
    sides = key.removesuffix("in").replace(".", say("sizes.decimal-point", language))
    width, height = sides.split("x")
    message = "sizes.in-inches" if key.endswith("in") else "sizes.in-millimetres"
    return say(message, language, width=width, height=height)
