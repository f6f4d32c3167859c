"""What the name of a table's file or tab says of its pieces."""

import re
from collections.abc import Sequence
from math import ceil

from mfzprint.config.sets import WITH_A_FIGURE
from mfzprint.model.roles.patterns import among, words_of
from mfzprint.reading.columns import FoundColumn

_SMALLEST = WITH_A_FIGURE[0]
_LAYOUTS = {
    "tent": among(r"place ?cards?|table ?(tents?|cards?)|name ?(tents?|plates?)|seating|рассадка"),
    "badge": re.compile(
        r"badge|name ?tag|att?endee|participant|teilnehmer|asistente|бейдж|участник"
        r"|^ ((sample|example|demo|test|all) )?name[ns] (list )?$"
        r"| (guests?|speakers?|volunteers|staff|delegates|registrations?|employees?|visitors"
        r"|crach[aá]s?|convidados|invitados|invit[eé]s|гости|волонтеры|сотрудники|спикеры) "
    ),
    _SMALLEST: among(r"tokens?|counters?|chits?|markers?|coins|жетоны?|фишки|маркеры|монеты"),
    "label": among(r"labels?|stickers?|этикетки|наклейки|ярлыки"),
}
_ROOM = {_SMALLEST: (20, 6), "label": (36, 5), "tent": (36, 4)}  # letters in a line, and lines
_OF_A_FILE = among(
    r"\w*data\w*|db|list[ae]?|sheet\d*|table|export|report|input|output|sample\d*|example|test"
    r"|demo|template|final|copy|untitled|main|book\d*|csv|responses|names|people|v\d+|\d{5,}"
    r"|лист\d*|список|таблица|данные|ответы|книга\d*"
)
_PIECES = re.compile(r" ((all|my|the|game|cards?|decks?|карты|карточки|колода|\d+) )+")


def layout_named(name: str) -> str:
    """The layout that a name speaks of, or ""."""
    return next((key for key, sign in _LAYOUTS.items() if sign.search(words_of(name))), "")


def has_room(layout: str, printed: Sequence[FoundColumn]) -> bool:
    """Whether the fullest row would fit, with a line or more for each cell and its label."""
    if layout not in _ROOM:
        return True
    width, lines = _ROOM[layout]

    def taken(column: FoundColumn, text: str) -> int:
        return ceil((len(column.header) + 1 + len(text)) / width) if text else 0

    rows = zip(*(each.texts for each in printed), strict=True)
    return all(sum(map(taken, printed, row)) <= lines for row in rows)


def is_only_a_files(name: str) -> bool:
    """Whether a name, such as "attendees" or "card_data", would say nothing on a piece."""
    words = words_of(name)
    is_of_a_kind = layout_named(name) in ("badge", "tent", "label")
    return bool(is_of_a_kind or _OF_A_FILE.search(words) or _PIECES.fullmatch(words))
