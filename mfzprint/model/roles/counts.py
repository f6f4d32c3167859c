"""Tells the column that says how many copies to print."""

import re
from itertools import pairwise

from mfzprint.model.roles import headed
from mfzprint.model.roles.patterns import is_unnamed, says
from mfzprint.reading.columns import FoundColumn

MOST_COPIES = 500  # a larger number is more likely a count of something else
_COPIES = re.compile(
    r"[x×х]? ?(\d{1,6}(?:[.,]0+)?|\d(?:\.\d+)?e\+0\d) ?(?:[x×х]|шт\.?|pcs)?", re.IGNORECASE
)
_REMARK = re.compile(r"(?i) ?[(\[](number|integer|int|pcs|шт\.?)[)\]]$")


def copies_in(text: str) -> str:
    """The number in a count such as `x3` or `3 шт.`; any other text is left as it is."""
    return found[1] if (found := _COPIES.fullmatch(text)) else text


def _numbers(column: FoundColumn) -> list[int]:
    found = map(_COPIES.fullmatch, column.filled)
    return [int(float(each[1].replace(",", "."))) for each in found if each]


def is_the_count(column: FoundColumn) -> bool:
    bare = column._replace(header=_REMARK.sub("", column.header))
    is_one = says(bare, headed.COUNT) and column.mostly(_COPIES)
    return is_one and max(_numbers(column)) <= MOST_COPIES


def is_another_count(column: FoundColumn) -> bool:
    """Beside the count, one such as "Qty for 3 players" is its author's reckoning."""
    return says(column, headed.ANOTHER_COUNT) and column.mostly(_COPIES)


def may_be_a_count(column: FoundColumn, is_placed_so: bool = False) -> bool:
    """Whether a column could say how many to print, and does not merely number the rows.

    In a table with no headers, the first and the last column are placed so.
    """
    is_headed_so = not is_unnamed(column) and (
        says(column, headed.PERHAPS_A_COUNT) or says(column, headed.COUNT)
    )
    if not (is_placed_so or is_headed_so):
        return False
    numbers = _numbers(column)
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    is_an_index = len(steps) > 1 and steps.count(1) >= 0.9 * len(steps)
    is_an_index = is_an_index or (len(numbers) > 9 and len(set(numbers)) == len(numbers))
    is_idle = set(numbers) <= {1} or numbers == [1, 2]
    return column.mostly(_COPIES) and not is_idle and not is_an_index and min(numbers) <= 100
