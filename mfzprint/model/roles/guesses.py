"""What each column of a set is likely to be for, from its header and its values."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping

from mfzprint.config.sets import MOST_SIGNS, WITH_A_FIGURE, WITH_SIGNS
from mfzprint.model.roles import art, counts, headed, people
from mfzprint.model.roles.patterns import (
    SLUG,
    TICK,
    WORDS,
    is_prose,
    is_short,
    is_unnamed,
    length,
    says,
    words_of,
)
from mfzprint.model.roles.switches import leaves_out
from mfzprint.model.roles.working import Working
from mfzprint.reading import columns, secrecy
from mfzprint.reading.columns import NAME_LETTERS, FoundColumn

Roles = dict[str, list[str]]  # the keys of the columns that have each role
HIDDEN = "hide"
PROSE = 30  # letters, on average
COST_LETTERS, TYPE_LETTERS = 12, 45

_CODE = re.compile(r"[^\W\d]{0,6}[_-]?\d+|[a-z0-9]+(_[a-z0-9]+)+|[0-9a-f-]{20,}")


def is_a_names_header(header: str) -> bool:
    words = words_of(header)
    signs = (headed.NAME, headed.FIRST_NAME, headed.LAST_NAME, headed.NAME_TO_PRINT, headed.THING)
    return any(each.search(words) for each in signs) and not headed.ANOTHERS.search(words)


def is_a_usual_header(column: FoundColumn) -> bool:
    signs = (
        headed.COUNT,
        headed.TEXT,
        headed.COST,
        headed.TYPE,
        headed.ART,
        headed.NAME,
        headed.OF_A_PERSON,
        headed.THING,
        headed.HEADS_A_LIST,
    )
    return len(column.header.split()) <= 3 and any(says(column, each) for each in signs)


def names_the_event(column: FoundColumn) -> bool:
    is_one = len(set(column.filled)) == 1 and is_short(column, NAME_LETTERS)
    return says(column, headed.EVENT) and is_one and column.mostly(WORDS)


class Guesser:
    """Gives roles to the `free` columns, by their keys. Those that are `taken` have theirs.

    The `labelled` ones were chosen to be printed as they are, and at most give the names.
    Those that stand `apart` from the list are hidden. Only in a table that `is_unasked` may a
    column that is headed as a field get another role.
    """

    def __init__(
        self,
        free: Mapping[str, FoundColumn],
        taken: Mapping[str, FoundColumn],
        labelled: Collection[str] = (),
        apart: Collection[str] = (),
        is_unasked: bool = False,
    ) -> None:
        self._is_unasked = is_unasked
        self._all, self._taken, self._labelled = free, taken, labelled
        self._free = {
            key: column
            for key, column in free.items()
            if key not in labelled and not _may_be_secret(column)
        }
        self.roles: Roles = {}
        self._give(HIDDEN, *(key for key in apart if key in self._free))
        self._every = every = [*free.values(), *taken.values()]
        self._working = Working(every)
        crowd = people.Crowd(every, is_unasked)
        self._has_contacts = crowd.has_contacts
        self.is_of_cards, self.is_of_people = crowd.is_of_cards, crowd.is_of_people

    def for_a_list(self) -> Roles:
        """A list prints its columns as they are, so it only has some hidden, and a name."""
        self._hide(lambda c: self._is_not_for_print(c) and not _is_to_tick_off(c))
        return self.with_the_first_as_name()

    def for_pieces(self, layout: str, has_a_template: bool = False) -> Roles:
        if has_a_template:  # which counts on the first column for `item.name`
            self.with_the_first_as_name()
        self._count()
        self._pictures()
        self._take("icon", art.holds_game_icons)
        if self._is_unasked and layout in WITH_SIGNS and not has_a_template:
            self._give("signs", *self._such(art.holds_signs)[: MOST_SIGNS * self._lacks("signs")])
            self._take("qr", art.holds_a_qr_code)
        self._hide(self._is_not_for_print)
        if layout == "badge":
            self._hide(lambda c: names_the_event(c) or c.asks_for_private_details)
        self._name()
        self._parts_of_the_name()
        self._forms_of_address()
        if all(is_unnamed(each) for each in self._every if each.number):
            self._name_by_values(layout)
        self._take(
            "flavour", lambda c: says(c, headed.FLAVOUR) and c.mostly(WORDS) and length(c) > 15
        )
        self._numbered_text()
        self._take_the_only("text", lambda c: says(c, headed.TEXT) and c.mostly(WORDS))
        self._take_the_only("text", lambda c: says(c, headed.DESCRIPTION) and c.mostly(WORDS))
        if layout not in WITH_A_FIGURE:  # whose first column may well be a number
            self._take("name", self._may_name)
        if layout in ("card", "page", "letter") and not self.is_of_people:
            self._take_the_only("text", is_prose)
        if layout == "card":  # a cost is no heading, even in the first column
            self._numbered_words()
            self._take("cost", _is_a_cost)
            self._short_text_as_name()
        self.with_the_first_as_name()
        self._take("flavour", lambda c: says(c, headed.FLAVOUR) and c.mostly(WORDS))
        self._take("cost", lambda c: _is_a_cost(c) and not self.is_of_people)
        self._take("type", lambda c: says(c, headed.TYPE) and _is_a_type_line(c))
        if self.is_of_people and self._has_contacts and layout == "badge":  # a form's answers
            self._hide(lambda c: not _suits_a_badge(c))
        elif layout == "badge" and self.is_of_people:
            self._hide(lambda c: c.mostly(TICK))
        return self.roles

    def with_the_first_as_name(self) -> Roles:
        used = {key for keys in self.roles.values() for key in keys}
        for key, column in [each for each in self._all.items() if each[0] not in used][:1]:
            may_head = is_short(column, NAME_LETTERS) and not self._is_one_of_a_series(column)
            says_nothing = not column.mostly(WORDS) or _is_a_programs_constant(column)
            may_go_without = self._is_unasked and not self._lacks("text")
            is_unwanted = may_go_without and (says_nothing or key in self._labelled)
            if self._lacks("name") and column.filled and may_head and not is_unwanted:
                self._give("name", key)
        return self.roles

    def _is_one_of_a_series(self, column: FoundColumn) -> bool:
        """Such as Option 1, which would lose its label and its place beside Option 2."""
        stem = column.header.rstrip("1 _")
        return stem != column.header and any(
            each.header != column.header and each.header.rstrip("2 _") == stem
            for each in self._every
        )

    def _lacks(self, role: str) -> bool:
        return role not in self._taken and role not in self.roles

    def _give(self, role: str, *keys: str) -> None:
        for key in keys:
            self.roles.setdefault(role, []).append(key)
            self._free.pop(key, None)

    def _such(self, fits: Callable[[FoundColumn], bool]) -> list[str]:
        return [key for key, column in self._free.items() if column.filled and fits(column)]

    def _take(self, role: str, fits: Callable[[FoundColumn], bool]) -> None:
        if self._lacks(role):
            self._give(role, *self._such(fits)[:1])

    def _take_the_only(self, role: str, fits: Callable[[FoundColumn], bool]) -> None:
        """Several columns of one kind need their labels, to be told apart."""
        if len(self._such(fits)) == 1:
            self._take(role, fits)

    def _hide(self, fits: Callable[[FoundColumn], bool]) -> None:
        self._give(HIDDEN, *self._such(fits))

    def _count(self) -> None:
        self._take_the_only("quantity", counts.is_the_count)
        if self._is_unasked and not self._lacks("quantity"):
            self._hide(counts.is_another_count)

    def _pictures(self) -> None:
        """The art is the column that says so, or else the one with the most different files."""
        self._take(
            "back", lambda c: art.holds_pictures(c) and says(c, headed.BACK) and not c.holds_links
        )
        fronts = self._such(lambda c: art.holds_pictures(c) and not says(c, headed.BACK))

        def rank(key: str) -> tuple[bool, bool, int]:
            column = self._free[key]
            return (
                says(column, headed.ART),
                not says(column, headed.ORNAMENT),
                len(set(column.filled)),
            )

        if fronts and self._lacks("image"):
            self._give("image", max(fronts, key=rank))

    def _is_not_for_print(self, column: FoundColumn) -> bool:
        return (
            people.holds_contacts(column)
            or (column.asks_for_private_details and (self._has_contacts or self.is_of_people))
            or (self._has_contacts and self.is_of_people and says(column, headed.BANK_CARD))
            or self._working.has(column)
            or art.holds_pictures(column)
            or art.names_pictures(column)
            or (self._is_unasked and bool(leaves_out(column)))
        )

    def _name(self) -> None:
        """A name in two columns is joined, even if one of them would do for the name."""
        own = self._taken.get("name")
        first = self._such(lambda c: says(c, headed.FIRST_NAME))[:1]
        last = self._such(lambda c: says(c, headed.LAST_NAME))[:1]
        last[:0] = self._such(lambda c: says(c, headed.MIDDLE_NAME))[:1] if last else ()
        if not own:
            self._take("name", lambda c: says(c, headed.NAME_TO_PRINT) and is_full(c))
            first = first or self._such(lambda c: says(c, headed.BARE_NAME))[:1]
        if own and own.number and last:
            if first and not says(own, headed.BARE_NAME):  # "Title" is then Dr, or a job
                self._give("name", *first, *last)
            elif not first and says(own, headed.BARE_NAME) and not _has(own, self._all[last[-1]]):
                self._give("name", "name", *last)
        elif first and last and self._lacks("name"):
            self._give("name", *first, *last)
        for signs in (
            (columns.OF_A_ROLE, columns.OF_A_NAME),
            (headed.NAME,),
            (columns.PLAYERS_NAME,),
            (headed.FIRST_NAME,),
            (headed.THING,),
        ):
            self._take("name", _headed_as_a_name(signs))

    def _short_text_as_name(self) -> None:
        """A few words under Text make a better heading than a figure does, or than none."""
        text = self._taken.get("text")
        is_one = text and text.number and is_full(text) and is_short(text, PROSE)
        if self._is_unasked and is_one and self._lacks("name"):
            self._give("name", "text")

    def _numbered_text(self) -> None:
        """Text 1 and Text 2 are one text's paragraphs. Effect 1 may go with Cost 1, though."""
        parts = self._such(
            lambda c: bool(headed.TEXT.search(words_of(_stem(c)))) and c.mostly(WORDS)
        )
        stems = {_stem(self._free[key]) for key in parts}
        numbered = {_stem(each) for each in self._every if _stem(each) != each.header}
        starts = tuple(self._free[key].header for key in parts)
        is_alone = sum(each.header.startswith(starts) for each in self._every) == len(parts)
        is_one = len(parts) > 1 and len(stems) == 1 and stems == numbered and is_alone
        if is_one and self._lacks("text"):
            self._give("text", *parts)

    def _numbered_words(self) -> None:
        """Three or more such as Clue 1, on a card with little else, are the lines of its text."""
        parts = self._such(lambda c: _stem(c) != c.header and c.mostly(WORDS))
        is_one = len({_stem(self._free[key]) for key in parts}) == 1 and len(parts) > 2
        is_all = is_one and len(parts) + 1 >= len(self._such(bool))
        if is_all and self._is_unasked and self._lacks("text"):
            self._give("text", *parts)

    def _name_by_values(self, layout: str) -> None:
        """With no headers, the first words are the name. A person's may be in two columns."""
        worded = self._such(lambda c: c.mostly(WORDS) and length(c) <= PROSE and is_full(c))
        found = [self._free[key] for key in worded]
        if layout == "badge" and any(map(people.holds_given_names, found)):  # a rank may come first
            worded = worded[next(at for at, each in enumerate(found) if people.may_name(each)) :]
        halves = (self._free[key] for key in worded[:2])
        are_halves = layout == "badge" and all(each.mostly(people.A_NAME) for each in halves)
        if self._lacks("name"):
            self._give("name", *worded[: 1 + are_halves])

    def _parts_of_the_name(self) -> None:
        """First name and Last name add nothing to a column with the whole name."""
        keys = self.roles.get("name", ())
        whole = self._all.get(keys[0]) if len(keys) == 1 else self._taken.get("name")
        if whole and whole.number and len(keys) < 2:
            parts = headed.FIRST_NAME, headed.MIDDLE_NAME, headed.LAST_NAME
            self._hide(lambda c: any(says(c, each) for each in parts) and _has(whole, c))

    def _forms_of_address(self) -> None:
        """Hides Mr and Ms, even under Title, which is read as the name until others give that."""
        if self._is_unasked and self.is_of_people:
            self._hide(people.holds_forms_of_address)
            title, names = self._taken.get("name"), self.roles.get("name")
            if title and names and "name" not in names and people.holds_forms_of_address(title):
                self._give(HIDDEN, "name")

    def _may_name(self, column: FoundColumn) -> bool:
        has_a_job = any(says(column, each) for each in (headed.COST, headed.TEXT, headed.WORKPLACE))
        is_plain = not (column.mostly(_CODE) or column.holds_links) and length(column) <= PROSE
        first = next(iter(self._free.values()))
        gives_way = not first.mostly(WORDS) or first.mostly(_CODE) or says(first, headed.TYPE)
        may_lead = (column is first or gives_way) and is_plain and not has_a_job
        may_lead = may_lead and not self._is_one_of_a_series(column)
        return may_lead and column.may_be_names and is_full(column)


def _headed_as_a_name(signs: Iterable[re.Pattern[str]]) -> Callable[[FoundColumn], bool]:
    def fits(column: FoundColumn) -> bool:
        is_one = all(says(column, sign) for sign in signs) and not says(column, headed.ANOTHERS)
        return is_one and is_short(column, NAME_LETTERS) and column.mostly(WORDS)

    return fits


def _stem(column: FoundColumn) -> str:
    return column.header.rstrip("0123456789 _")


def _is_to_tick_off(column: FoundColumn) -> bool:
    """Such as Paid or Checked in, which a list is printed for."""
    return column.mostly(TICK) and not column.asks_for_private_details


def is_full(column: FoundColumn) -> bool:
    return len(column.filled) >= 0.9 * len(column.texts)


def _has(whole: FoundColumn, part: FoundColumn) -> bool:
    """Whether one column's values have the other's in them already."""
    return all(small in large for large, small in zip(whole.texts, part.texts, strict=True))


def _is_a_programs_constant(column: FoundColumn) -> bool:
    """Such as "admin" in every row."""
    is_constant = len(column.texts) > 5 and len(set(column.texts)) == 1
    return is_constant and column.mostly(SLUG) and column.texts[0].islower()


def _is_a_cost(column: FoundColumn) -> bool:
    return says(column, headed.COST) and is_short(column, COST_LETTERS)


def _is_a_type_line(column: FoundColumn) -> bool:
    return is_short(column, TYPE_LETTERS) and 3 * column.share(WORDS) > 1


def _suits_a_badge(column: FoundColumn) -> bool:
    is_asked = says(column, headed.WORKPLACE) or says(column, headed.ON_A_BADGE)
    return is_asked and length(column) <= 2 * PROSE and len(column.header.split()) <= 5


def _may_be_secret(column: FoundColumn) -> bool:
    return secrecy.is_nearly(column.header, secrecy.SECRET)
