"""Tells the columns that are not words to print: pictures, icons and QR codes."""

import re

from mfzprint.assets import game_icons
from mfzprint.model.roles import headed, people
from mfzprint.model.roles.patterns import SLUG, WORDS, is_short, says
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.picture_file import PICTURE_SUFFIXES

QR_LETTERS = 100
_PICTURE = re.compile(rf"(?i).*({'|'.join(map(re.escape, PICTURE_SUFFIXES))})(\?\S*)?")
_GAME_ICON = re.compile(rf"{game_icons.PREFIX}\S+")


def holds_pictures(column: FoundColumn) -> bool:
    return column.mostly(_PICTURE)


def is_headed_as_pictures(column: FoundColumn) -> bool:
    return any(says(column, each) for each in (headed.ART, headed.ICON, headed.SYMBOL))


def holds_game_icons(column: FoundColumn) -> bool:
    """Of a column whose names have been made exact."""
    return is_headed_as_pictures(column) and column.mostly(_GAME_ICON)


def holds_signs(column: FoundColumn) -> bool:
    is_headed_so = says(column, headed.ICON) or says(column, headed.SIGN)
    is_of_the_face = not (says(column, headed.BACK) or says(column, headed.ORNAMENT))
    return is_headed_so and is_of_the_face and holds_pictures(column) and not column.holds_links


def holds_a_qr_code(column: FoundColumn) -> bool:
    is_a_code = not (holds_pictures(column) or people.holds_contacts(column))
    return says(column, headed.QR) and is_a_code and is_short(column, QR_LETTERS)


def names_pictures(column: FoundColumn) -> bool:
    """Such as "wolf-head" under Icon, whether or not there is such a file."""
    is_an_icon = says(column, headed.ICON) or says(column, headed.SYMBOL)
    return column.mostly(WORDS) and (
        (says(column, headed.ART) and not _is_a_category(column))
        or (is_an_icon and column.mostly(SLUG))
    )


def _is_a_category(column: FoundColumn) -> bool:
    """Such as German's "Art", which is a kind and no picture."""
    return 4 * len(set(column.filled)) <= len(column.filled) and all(
        map(str.istitle, column.filled)
    )
