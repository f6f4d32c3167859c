"""Columns by which a table's author leaves rows out, such as Print, Exclude or a status."""

import re
from collections.abc import Callable

from mfzprint.model.roles.patterns import PROGRESS, TICK, TICKED, says, whole
from mfzprint.reading.columns import FoundColumn

# Skip, Export or Disabled alone may be a card's power or a guest's need.
_ON = whole(r"(to |do )?(print|include|render)|included|enabled|(is )?visible|печатать|в печать")
_OFF = whole(r"(skip|no|do not|don ?t) ?(print(ing)?|export)|excluded?|deleted|не печатать")
_STATUS = re.compile(r" (status|state|rsvp|статус) $")
_DROPPED = re.compile(
    r"(?i)declined|rejected|denied|cancell?ed|refunded|withdrawn|wait ?list(ed)?|not attending"
    r"|cut|removed|deleted|scrapped|deprecated|obsolete|отказ|(отмен|отклон|удал)[её]н[ао]?"
)


def leaves_out(column: FoundColumn) -> Callable[[str], bool] | None:
    """Gives the test of a cell that leaves its row out, if only some cells do."""
    is_ticks = all(TICK.fullmatch(text) or text in ("0", "1") for text in column.filled)
    is_a_status = says(column, _STATUS) and all(  # and not Poisoned, Burnt or Cut
        _DROPPED.fullmatch(text) or PROGRESS.fullmatch(text) for text in column.filled
    )
    is_off = says(column, _OFF)
    if not (is_a_status or (is_ticks and (is_off or says(column, _ON)))):
        return None

    def is_out(cell: str) -> bool:
        if is_a_status:
            return bool(_DROPPED.fullmatch(cell))
        return is_off == bool(TICKED.fullmatch(cell) or cell == "1")

    return is_out if len(set(map(is_out, column.texts))) == 2 else None
