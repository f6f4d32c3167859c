"""Finds the rows that only go on with the text of the row above, a line in each."""

from mfzprint.core.problems import Problems
from mfzprint.model.roles.casting import Casting
from mfzprint.reading.tables.table import entry_rows

WHOLE = 4  # cells in a row that is a piece by itself


def continued_rows(casting: Casting) -> dict[int, int]:
    """Gives the row that each belongs to. A gap, or a row with little else in it, ends that."""
    tab, names, texts = casting.tab, casting.columns_of("name"), casting.columns_of("text")
    if not (tab and tab.heading and names and len(texts) == 1):
        return {}
    heads, head, last = {}, 0, 0
    for at, row in enumerate(entry_rows(tab, tab.heading.row, Problems())):
        filled = sum(bool(each.column.texts[at]) for each in casting.every)
        if filled == 1 and texts[0].texts[at] and head and row == last + 1:
            heads[row] = head
        else:
            head = row if filled >= WHOLE and names[0].texts[at] else 0
        last = row
    return heads
