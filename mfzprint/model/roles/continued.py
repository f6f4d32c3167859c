"""Finds the rows that only go on with the text of the row above, a line in each."""

from mfzprint.model.roles.casting import Casting

WHOLE = 4  # cells in a row that is a piece by itself


def continued_rows(casting: Casting) -> dict[int, int]:
    """Gives the row that each belongs to. A gap, or a row with little else in it, ends that."""
    names, texts = casting.columns_of("name"), casting.columns_of("text")
    if not (names and len(texts) == 1):
        return {}
    heads, head, last = {}, 0, 0
    for at, row in enumerate(casting.rows):
        filled = sum(bool(each.column.texts[at]) for each in casting.every)
        if filled == 1 and texts[0].texts[at] and head and (row == last + 1 or not casting.tab):
            heads[row] = head
        else:
            head = row if filled >= WHOLE and names[0].texts[at] else 0
        last = row
    return heads
