"""Patterns for the words of a header, and for kinds of value."""

import re
from functools import lru_cache

from mfzprint.reading import columns
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.tables.tabs import letters

PROSE_WORDS = 4.5  # on average
FIGURE = re.compile(r"[-+−]?\d+([.,]\d+)?")
WORDS = re.compile(r"(?s).*[^\W\d_]{2}.*")
SLUG = re.compile(r"[a-z][a-z\d_/-]+|\w+([_/-]\w+)+")
EMAIL = re.compile(r"[^\s@]+@[\w-]+(\.[\w-]+)+")
COLOUR_CODE = re.compile(r"(?:#|0x)([0-9a-fA-F]{6}|[0-9a-fA-F]{8})|(rgb|hsl)a?\(.*\)")
FILE = re.compile(
    r"(?i).*\w\.(png|jpe?g|webp|gif|svg|bmp|tiff?|eps|psd|xcf|ai|pdf|html?|css|json|ya?ml|xml"
    r"|tex|ttf|otf|mp3|ogg|wav|tres|tscn|lua|py|gd|cs)"
)
PERSON = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+\.?){1,3}")
# The headers for where somebody works or studies.
AFFILIATION = (
    r"company|organi[sz]ation|org|aff|aff?il(iations?)?|institution|institute|university|employer"
    r"|компания|организация|место ?работы|вуз|firma|unternehmen|empresa|entreprise|soci[eé]t[eé]"
    r"|organi[sz]a(ção|ción)|institui(ção|cao)|instituci[oó]n|azienda|bedrijf|organisatie|đơn vị"
)
PROGRESS = re.compile(
    r"(?i)done|draft|final\w*|wip|to ?do|ready|in progress|approved|(un)?tested|testing|ok|new|cut"
    r"|complete\w*|idea|pending\w*|confirmed|registered|attending|accepted|invited|(un)?paid"
    r"|(in)?active|готово?|черновик|(подтвержд|принят|оплачен)\w*"
)
TICKED = re.compile(r"(?i)true|yes|y|x|✓|✔|checked|да|истина")
TICK = re.compile(rf"{TICKED.pattern}|false|no|n|unchecked|нет|ложь")

words_of = lru_cache(maxsize=1024)(columns.spaced_words)


def whole(words: str) -> re.Pattern[str]:
    return re.compile(f"^ ({words}) $")


def among(words: str) -> re.Pattern[str]:
    return re.compile(f" ({words}) ")


_UNNAMED = whole(r"(line|field|col|column|zeile|ligne|l[ií]nea|строка|поле|столбец) ?\d+")


def says(column: FoundColumn, pattern: re.Pattern[str]) -> bool:
    return bool(pattern.search(words_of(column.header)))


def is_prose(column: FoundColumn) -> bool:
    words = sum(len(text.split()) for text in column.filled)
    return words >= PROSE_WORDS * len(column.filled) > 0


def length(column: FoundColumn) -> float:
    """The average number of letters in a column's values."""
    return sum(map(len, column.filled)) / max(1, len(column.filled))


def is_short(column: FoundColumn, most: int) -> bool:
    return all(len(text) <= most for text in column.filled)


def is_unnamed(column: FoundColumn) -> bool:
    """Whether a header, such as B or Line 2, says only where its column is."""
    return (column.number and column.header == letters(column.number)) or says(column, _UNNAMED)
