"""Text → a QR code, drawn in modules of side 1, with its quiet zone."""

import re
from functools import cache, lru_cache

from mfzprint.core.colours import BLACK, WHITE
from mfzprint.core.memo import Memo
from mfzprint.host import qr
from mfzprint.model.drawing import Drawing, Shape

MODULE = 0.6  # mm on paper, at any zoom: blurred codes with smaller modules did not scan
MOST_LETTERS = 1000
_DARK = re.compile(b"\0+")


@lru_cache(maxsize=16)
def qr_code(text: str) -> tuple[Drawing, int]:
    """The drawing, and the modules along its side."""
    modules, side = qr.modules(text)
    runs = map(_runs(side).__getitem__, map(re.Match.span, _DARK.finditer(modules)))
    return Drawing([Shape(f"0 0 {side} {side} re", WHITE), Shape(" ".join(runs), BLACK)]), side


@cache
def _runs(side: int) -> Memo[tuple[int, int], str]:
    """The rectangle for each run of dark modules, by where it starts and ends among the pixels."""
    return Memo(lambda run: f"{run[0] % side} {run[0] // side} {run[1] - run[0]} 1 re")
