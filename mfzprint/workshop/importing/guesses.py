"""Which list a table is likely to be, and which field each of its columns."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mfzprint.core.problems import closest
from mfzprint.model.roles.patterns import AFFILIATION, among
from mfzprint.reading import vocabulary
from mfzprint.reading.columns import OF_A_NAME, OF_A_ROLE, PLAYERS_NAME, FoundColumn, spaced_words
from mfzprint.reading.kinds import Flag
from mfzprint.workshop.importing import set_roles
from mfzprint.workshop.importing.candidates import (
    MOST_WORDS,
    ROLE,
    Candidate,
    Field,
)
from mfzprint.workshop.importing.found import FoundTable, is_imported

SURE, LIKELY, POSSIBLE = 3, 2, 1
AS_A_SET = 0.4  # the least score of a table as a set by itself
MOST = 0.75  # of a table's columns
_NUMBER = re.compile(r"[-+−]?\d+([.,]\d+)?")
_FLAG = re.compile("|".join(map(re.escape, (*Flag.YES, *Flag.NO))), re.IGNORECASE)
_LOOKS_LIKE = {"number": _NUMBER, "flag": _FLAG}


_OF_A_PART = re.compile(r" (who|play|playing|alias|callsign|кем|кого|позывной|прозвище|псевдоним) ")
_PLAYER = "player"
_COMPANY = among(f"({AFFILIATION})(name)?")
_OF_ANY_PIECE = ("id", "name", "text", "icon", "image", "colour", "quantity", "kind", "cost")


class Wanted(NamedTuple):
    """The list in view when a table came. If it `is_sure`, the table was dropped on that list."""

    list: str = ""
    is_sure: bool = False


class Guess(NamedTuple):
    field: Field
    weight: int


class Guesses:
    """Fields by the number of their column: the `likely` ones, best first, and the `chosen` one.

    `known` are the keys that the user has chosen before, by header, with "" for one left out.
    """

    def __init__(self, table: FoundTable, candidate: Candidate, known: Mapping[str, str]) -> None:
        self._table, self._candidate = table, candidate
        self.likely = {c.number: list(self._guesses(c, known)) for c in table.columns}
        self.chosen: dict[int, Field] = {}
        self.score, self.named = 0.0, 0  # `named` counts the columns that a header gave away
        self._left_out = {c.number for c in table.columns if known.get(table.names[c.number]) == ""}
        # Contacts come into a project only if the user says so, even where a field would hold them.
        contacts = (c for c in table.columns if c.holds_contacts and is_imported(table.file))
        self._left_out |= {c.number for c in contacts if not known.get(table.names[c.number])}
        self._choose()
        self.score += 2 * SURE * bool(known)
        self._score()
        if not (known or candidate.is_present or candidate.editable.is_set or self._is_its_own()):
            # It goes behind the set, and keeps its order among the other games' lists.
            self.score = min(self.score, AS_A_SET) - 1 / (1 + max(0, self.score))
        if set_roles.is_the_set(table, candidate) and not (known and is_imported(table.file)):
            self._as_the_engine_would()

    def _as_the_engine_would(self) -> None:
        """A table that is a set by itself starts with the roles that it would print with."""
        candidate = self._candidate
        roles = dict(set_roles.guessed(self._table, candidate))
        columns, settled = self._table.columns, {*self.chosen, *roles}
        if not is_imported(self._table.file):  # so every column is read now
            settled |= {c.number for c in columns if not vocabulary.is_users_own(c.header)}
        for column in (each for each in columns if each.number in settled):
            headed = candidate.field_headed(column.header)
            usual = (headed not in roles.values() and headed) or candidate.own_field(column.header)
            self.chosen.pop(column.number, None)
            if field := roles.get(column.number, usual):
                self.chosen[column.number] = field

    @property
    def has_roles(self) -> bool:
        """Whether several columns of a set are more than marks, by a header or by a guess."""
        declared, fields = self._candidate.form.attributes, self.chosen.values()
        jobs = sum(each.key.startswith(ROLE) or each.path[0] in declared for each in fields)
        return self._candidate.editable.is_set and self.named > 0 and jobs > 1

    @property
    def is_a_form(self) -> bool:
        """Whether the table is people's answers, for the list that people go to."""
        is_of_people = self._candidate.takes_a_roster and self.named > 0
        return is_of_people and any(c.is_private for c in self._table.columns)

    def _guesses(self, column: FoundColumn, known: Mapping[str, str]) -> Iterator[Guess]:
        candidate, header = self._candidate, column.header
        key = known.get(self._table.names[column.number], "")
        if field := candidate.fields.get(key) or candidate.field_headed(key or header):
            yield Guess(field, POSSIBLE if column.holds_links else SURE)
            return
        if vocabulary.is_users_own(header):
            return
        if whose := self._whose_name(column):
            yield Guess(whose, LIKELY)
            if whose.key == _PLAYER:
                return
        found = dict.fromkeys(candidate.fields_named_in(header), LIKELY)
        found |= dict.fromkeys(candidate.fields_hinted_by(header), LIKELY)
        is_long = len(header.split()) > 3
        fields = (each for each in candidate.fields.values() if not each.key.startswith(ROLE))
        by_label = {vocabulary.normal(field.label): field for field in fields}
        for words in (header, *header.split()[:MOST_WORDS]):
            if label := closest(vocabulary.normal(words), by_label, 0.75):
                found.setdefault(by_label[label], POSSIBLE)
        if is_long and (name := candidate.fields.get("name")) and name in found:
            found[name] = POSSIBLE  # a long question may mention anyone
        yield from (Guess(*each) for each in found.items() if _suits(column, each[0]))

    def _whose_name(self, column: FoundColumn) -> Field | None:
        """In a list that has both, whether a question asks for the player's name or the row's."""
        fields, words = self._candidate.fields, spaced_words(column.header)
        if _PLAYER not in fields or column.is_private or not self._candidate.takes_a_roster:
            return None
        if OF_A_ROLE.search(words):
            return fields["name"] if OF_A_NAME.search(words) else None
        return fields[_PLAYER] if PLAYERS_NAME.search(words) else None

    def _choose(self) -> None:
        """The surest guesses go first, and each field is taken once."""
        columns = self._table.columns
        guesses = [(number, guess) for number, own in self.likely.items() for guess in own]
        guesses = [each for each in guesses if each[0] not in self._left_out]
        guesses = self._with_a_bare_name_as_the_players(guesses)
        for number, (field, weight) in sorted(guesses, key=lambda each: -each[1].weight):
            is_free = field not in self.chosen.values() or (field.takes_several and weight == SURE)
            if number not in self.chosen and is_free:
                self.chosen[number] = field
                self.score += weight
        self.named = len(self.chosen)
        spare = [c for c in columns if c.number not in {*self.chosen, *self._left_out}]
        spare = [c for c in spare if not (c.is_private or vocabulary.is_users_own(c.header))]
        name = self._candidate.fields.get("name")
        is_unnamed = not any(field.path[0] == "name" for field in self.chosen.values())
        if name and is_unnamed and (first := next(self._stand_ins_for_a_name(spare), None)):
            self.chosen[first.number] = name
        for column in spare if self._candidate.form.other else ():
            own = self._candidate.own_field(column.header)
            if own and own not in self.chosen.values():
                self.chosen.setdefault(column.number, own)

    def _stand_ins_for_a_name(self, spare: list[FoundColumn]) -> Iterator[FoundColumn]:
        """On a form that asks for no role, people go by their own names, and not by a remark."""
        players = [n for n, field in self.chosen.items() if field.key == _PLAYER]
        for column in (each for each in spare if each.may_be_names):
            words = spaced_words(column.header)
            if not players or OF_A_ROLE.search(words) or _OF_A_PART.search(words):
                yield column
        yield from (column for column in self._table.columns if column.number in players)

    def _with_a_bare_name_as_the_players(
        self, guesses: list[tuple[int, Guess]]
    ) -> list[tuple[int, Guess]]:
        """Beside a column that asks for the role's name, one headed just "Name" is the player's."""
        player = self._candidate.fields.get(_PLAYER)
        words = {column.number: spaced_words(column.header) for column in self._table.columns}
        names = [n for n, guess in guesses if guess.field.key == "name" and guess.weight >= LIKELY]
        bare = [number for number in names if not OF_A_ROLE.search(words[number])]
        if not (player and self._candidate.takes_a_roster and 0 < len(bare) < len(names)):
            return guesses
        return [(n, Guess(player, LIKELY) if n in bare else guess) for n, guess in guesses]

    def _score(self) -> None:
        candidate, topic = self._candidate, self._candidate.editable.topic
        chosen, name = self.chosen.values(), vocabulary.normal(self._table.name)
        # A sign-up form seldom asks for all that a person needs.
        self.score -= 0 if self.is_a_form else POSSIBLE * len(candidate.missing(chosen))
        self.score += 0.2 * candidate.is_present + 1.5 * candidate.takes_a_roster
        if set_roles.is_the_set(self._table, candidate):
            # A name and a text could be anything. A set's name and own columns are just the tab's.
            self.score = AS_A_SET + SURE * sum(self._is_sure(number) for number in self.chosen)
        elif candidate.is_called(name):
            self.score += 2 * SURE
        elif any(len(each) > 3 and each in name for each in topic.names.spellings(topic.name)):
            self.score += SURE

    def _is_its_own(self) -> bool:
        """Whether a table was written for this list, so that it is worth adding the list's game.

        Anyone's cards may have a Damage, and a conference's guests have their companies.
        """
        columns = [each for each in self._table.columns if each.filled]
        if self.is_a_form:
            return not any(_COMPANY.search(spaced_words(each.header)) for each in columns)
        named = [self.chosen[c.number] for c in columns if self._is_named(c.number)]
        is_called = self._candidate.is_called(vocabulary.normal(self._table.name))
        particular = {field.path[0] for field in named} - set(_OF_ANY_PIECE)
        if len(named) >= MOST * len(columns):
            return is_called or bool(particular)
        return len(particular) >= (2 if is_called else 3) and 2 * len(named) >= len(columns)

    def _is_named(self, number: int) -> bool:
        field = self.chosen.get(number)
        is_declared = field and field.path[0] in self._candidate.form.attributes
        return bool(is_declared) and any(
            each.field == field and each.weight >= LIKELY for each in self.likely[number]
        )

    def _is_sure(self, number: int) -> bool:
        field = self.chosen[number]
        return (
            field.path[0] in self._candidate.form.attributes
            and Guess(field, SURE) in self.likely[number]
        )


def ranked(guesses: Mapping[str, Guesses], wanted: Wanted) -> list[str]:
    """The lists' keys, likeliest first. The list in view leads if it fits nearly as well as any."""
    order = sorted(guesses, key=lambda key: -guesses[key].score)
    if wanted.list in guesses:
        named, best = guesses[wanted.list].named, guesses[order[0]].named
        if wanted.is_sure or (
            named > 1 and 4 * named >= 3 * best and not guesses[order[0]].is_a_form
        ):
            order.insert(0, order.pop(order.index(wanted.list)))
    return order


def _suits(column: FoundColumn, field: Field) -> bool:
    pattern = _LOOKS_LIKE.get(field.control)
    is_empty = not any(column.texts)
    return not column.is_private and (is_empty or pattern is None or column.mostly(pattern))
