"""The form of a set's column, from its values in every row: figures, ticks, words or texts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mfzprint.core.text import Rich
from mfzprint.model.roles.patterns import TICK, TICKED, words_of

FIGURE, WORD, SHORT, LINE = 5, 12, 22, 36  # the most letters in each kind of value
LENGTHS = (3, FIGURE, 8, WORD, SHORT, LINE, 2 * LINE)
LINE_BREAK = 25  # as many letters as a line break takes the room of

_SUBTITLE = re.compile("^ (sub ?(title|head(ing|line)?)|tagline|подзаголовок) $")


class Column(NamedTuple):
    """`letters` is the first of `LENGTHS` that its longest value is within, or else the last."""

    label: str
    letters: int
    filled: int
    is_figures: bool
    is_ticks: bool
    is_mostly_short: bool

    @property
    def is_a_subtitle(self) -> bool:
        return bool(_SUBTITLE.search(words_of(self.label)))


def column_of(label: str, values: Sequence[Rich]) -> Column:
    """Figures are such as 3, +2, 1d6 or X."""
    texts = {"".join("00" if s.icon else s.text for s in value.spans) for value in values}
    longest = max(len(text) + LINE_BREAK * text.count("\n") for text in texts)
    is_figures = longest <= FIGURE and all(
        len(text) < 3 or any(map(str.isdigit, text)) or not any(map(str.isalpha, text))
        for text in texts
    )
    letters = next((each for each in LENGTHS if longest <= each), LENGTHS[-1])
    ticked = {text for text in texts if is_ticked(text, label)}
    others = {text for text in texts - ticked if not TICK.fullmatch(text)}
    strays = sum(str(value) in others for value in values) if len(others) == 1 else len(values)
    is_ticks = bool(ticked) and (not others or 20 * strays < len(values))
    is_mostly_short = 2 * sum(len(str(value)) <= LINE for value in values) > len(values)
    return Column(label, letters, len(values), is_figures, is_ticks, is_mostly_short)


def is_ticked(cell: str, label: str) -> bool:
    """Some tick a cell by repeating its header."""
    return bool(TICKED.fullmatch(cell)) or cell.casefold() == label.casefold()
