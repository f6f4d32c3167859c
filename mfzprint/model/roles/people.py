"""Tells a table of people from a deck, and finds their names and their contacts."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from unicodedata import combining, normalize

from mfzprint.model.roles import headed
from mfzprint.model.roles.patterns import EMAIL, FIGURE, PERSON, is_prose, says
from mfzprint.reading.columns import FoundColumn

A_NAME = re.compile(r"[^\W\d_a-zа-я][^\W\d_]+(-[^\W\d_]+)?")
_FULL_NAME = re.compile(r"[^\W\d_a-zа-я][^\W\d_]*\.?(,?[ '’-][^\W\d_]+\.?){0,4}")
_INSTITUTION = re.compile(
    r"(?i).*\b(univers\w+|institut\w*|college|lab|laborator\w+|department|inc|ltd|llc|gmbh"
    r"|университет|институт|ооо)\b.*"
)
_RANK = re.compile(r"(?i)staff|speaker|attendee|guest|volunteer|organi[sz]er|sponsor")
_FORM_OF_ADDRESS = re.compile(r"(?i)(mr|mrs|ms|miss|mx|herr|frau|mme|sr|sra)\.?")
_PHONE = re.compile(
    r"\+(?:[ ().-]*\d){9,15}|8?[ (]*\d{3}[ ).-]+\d{3}[ .-]\d\d[ -]?\d\d"
    r"|\(\d{2,5}\)(?:[ .-]?\d){6,10}|0[1-9](?:[ .-]\d\d){4}|0[1-9]\d{1,3}[ /-]\d{3,4} ?\d{3,4}"
)
_MANY_DIGITS = re.compile(r"(?:\d[ ().-]*){7}")


@cache
def _given_names() -> frozenset[str]:
    lines = Path(__file__).with_name("given_names.txt").read_text("utf-8").splitlines()
    return frozenset(name for line in lines if line[:1] != "#" for name in line.split())


def has_a_given_name(text: str) -> bool:
    """Whether a text is a few words such as "Ann", "Dr. Ann Lee" or "Lee, Ann"."""
    if len(text) > 60 or not _FULL_NAME.fullmatch(text):
        return False
    plain = "".join(char for char in normalize("NFD", text.casefold()) if not combining(char))
    return not _given_names().isdisjoint(re.split(r"\W+", plain)[:2])


def holds_given_names(column: FoundColumn) -> bool:
    """No list has all the names, so a third of them is enough."""
    texts = set(column.filled[:100])
    return 3 * sum(map(has_a_given_name, texts)) >= max(len(texts), 4)


def may_name(column: FoundColumn) -> bool:
    return holds_given_names(column) or (column.may_be_names and not column.mostly(_RANK))


def holds_forms_of_address(column: FoundColumn) -> bool:
    return column.mostly(_FORM_OF_ADDRESS)


def holds_contacts(column: FoundColumn) -> bool:
    """One address is enough under a header that asks for it, whatever the others answered."""
    is_asked_for = says(column, headed.ADDRESS) and (
        column.holds_contacts
        or not column.filled
        or any(EMAIL.search(e[:200]) or _MANY_DIGITS.search(e[:200]) for e in column.filled)
    )
    return is_asked_for or column.mostly(EMAIL) or column.mostly(_PHONE)


def _holds_people(column: FoundColumn) -> bool:
    return column.may_be_names and column.mostly(PERSON) and not column.mostly(_INSTITUTION)


class Crowd:
    """What `every` column of a table says of its rows. Values count only if it `is_unasked`."""

    def __init__(self, every: Sequence[FoundColumn], is_unasked: bool) -> None:
        self._every = every
        self.has_contacts = any(map(holds_contacts, every))
        has_surnames = self._has(headed.LAST_NAME) and self._has(
            headed.FIRST_NAME, headed.BARE_NAME
        )
        is_of_buyers = self.has_contacts and has_surnames  # whose price is their ticket's
        unpaid = [each for each in every if not (is_of_buyers and says(each, headed.PRICE))]
        of_cards = headed.COST, headed.TEXT, headed.FLAVOUR
        self.is_of_cards = any(says(each, sign) for each in unpaid for sign in of_cards)
        is_named = has_surnames or self._has_first_names() or self._has_workplaces()
        is_named = is_named or (is_unasked and self._is_known_by_names())
        has_prose = any(is_prose(each) for each in every if not says(each, headed.WORKPLACE))
        is_a_form = self.has_contacts and self._has(headed.OF_A_PERSON)
        self.is_of_people = ((is_named and not has_prose) or is_a_form) and not self.is_of_cards

    def _has(self, *signs: re.Pattern[str]) -> bool:
        return any(says(column, sign) for column in self._every for sign in signs)

    def _has_first_names(self) -> bool:
        return any(says(each, headed.FIRST_NAME) and each.mostly(A_NAME) for each in self._every)

    def _has_workplaces(self) -> bool:
        has_institutions = any(each.mostly(_INSTITUTION) for each in self._every)
        return self._has(headed.WORKPLACE) or (
            has_institutions and any(map(_holds_people, self._every))
        )

    def _is_known_by_names(self) -> bool:
        """Footballers with stats and singers beside their songs are a deck all the same."""
        figures = [e for e in self._every if e.mostly(FIGURE) and not holds_contacts(e)]
        if len(figures) > 1 or self._has(headed.COUNT, headed.OF_A_WORK):
            return False
        return any(map(holds_given_names, self._every))
