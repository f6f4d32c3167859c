"""A table and the guesses about it, as the page is given them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from mfzprint.core.messages import say
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.tables.statistics import statistics_among, working_among
from mfzprint.reading.tables.tabs import Tab, letters
from mfzprint.workshop.editing.answers import Choice
from mfzprint.workshop.importing.candidates import NEW_SET, Candidate
from mfzprint.workshop.importing.found import FoundTable
from mfzprint.workshop.importing.guesses import Guesses, Wanted, ranked
from mfzprint.workshop.importing.set_roles import is_the_set, label_of, shape_of
from mfzprint.workshop.importing.shapes import TableShape, first_rows

SAMPLES, SAMPLE_LETTERS = 3, 60
MOST_KINDS = 8  # of value in a column that rows may be chosen by


class OfferedField(NamedTuple):
    key: str
    label: str
    takes_several: bool


class OfferedList(TypedDict):
    key: str
    title: str
    group: str
    count: int
    required: dict[str, str]  # each field that a row must have → the one that would do, or ""
    switches: list[str]  # if there are any and none is filled, only the name is required
    fields: list[OfferedField]


class OfferedColumn(NamedTuple):
    number: int
    letters: str
    header: str
    samples: list[str]
    kinds: list[tuple[str, int]]  # if it has only a few values: each, and how many rows have it
    label: str  # that it has as a set's mark, if that is not its header


class ColumnGuess(NamedTuple):
    chosen: str
    likely: list[Choice]
    own: str  # the key of a field that would be named after the header, if the list can have one


class ListGuess(NamedTuple):
    list: str
    columns: Sequence[ColumnGuess]
    only: tuple[int, str] | None  # the choice of rows that was made before


class OfferedShape(TableShape):
    """The shape that a table has until the user sends another."""


class OfferedTable(TypedDict):
    tab: str
    name: str
    count: int
    read_as: str  # the list that it is read as now
    likeliest: str  # the list to offer first, or "" to offer leaving the table out
    shape: OfferedShape
    first_rows: list[tuple[int, str]]
    columns: list[OfferedColumn]
    guesses: list[ListGuess]  # the likeliest list first


def described_list(candidate: Candidate, language: str) -> OfferedList:
    editable = candidate.editable
    title = (
        say("page-matching.new-set", language)
        if candidate.key == NEW_SET
        else editable.title(language)
    )
    return {
        "key": candidate.key,
        "title": title,
        "group": editable.group(language),
        "count": candidate.count,
        "required": {str(key): candidate.form.fields[key].unless for key in candidate.missing(())},
        "switches": list(map(str, candidate.switches)),
        "fields": [
            OfferedField(f.key, f.label, f.takes_several) for f in candidate.fields.values()
        ],
    }


class Earlier(NamedTuple):
    """How a table like this was matched before. A header that was left out has the key ""."""

    fields: Mapping[str, str]
    only: tuple[str, str] | None


def described_table(
    table: FoundTable,
    candidates: Mapping[str, Candidate],
    earlier: Mapping[str, Earlier],
    wanted: Wanted,
    others: Sequence[Tab],
    language: str,
) -> OfferedTable:
    """`earlier` is by a list's key. Among `others`, a tab that is like no list is left out."""
    candidates = {key: each.for_table(table) for key, each in candidates.items()}
    guesses = {
        key: Guesses(table, candidate, earlier[key].fields if key in earlier else {})
        for key, candidate in candidates.items()
    }
    home = next(
        (key for key, c in candidates.items() if c.is_present and table.is_read_as(c.editable)), ""
    )
    # A tab that is named for a game's list is that list. Any other is a set only by default.
    is_named = home and not candidates[home].editable.is_set
    order = ranked(guesses, Wanted(home, True) if is_named else wanted)

    order = [key for key in order if not (key == NEW_SET and home and not is_named)]
    tabs, best = [table.tab, *others], guesses[order[0]]
    is_a_list = best.named > 1 or (
        best.has_roles and table.tab not in (*statistics_among(tabs), *working_among(tabs))
    )
    is_wanted = not others or is_named or is_a_list or order[0] in earlier
    as_a_set = next((c for c in candidates.values() if is_the_set(table, c)), None)
    likeliest = order[0] if is_wanted else ""
    if table.tab.is_unasked and not _is_plainly(order[0], table, candidates, guesses):
        likeliest = home  # as it prints now, or does not

    def only(key: str) -> tuple[int, str] | None:
        header, text = (key in earlier and earlier[key].only) or ("", "")
        return (column.number, text) if (column := table.column_called(header)) else None

    return {
        "tab": table.tab.name,
        "name": table.name,
        "count": len(table.rows),
        "read_as": home,
        "likeliest": likeliest,
        "shape": OfferedShape(*shape_of(table, as_a_set, language)),
        "first_rows": first_rows(table),
        "columns": [
            _described_column(c, label_of(c.header, table, as_a_set, language) if as_a_set else "")
            for c in table.columns
        ],
        "guesses": [
            ListGuess(
                key,
                [_described_guess(c, guesses[key], candidates[key]) for c in table.columns],
                only(key),
            )
            for key in order
        ],
    }


def _is_plainly(
    key: str, table: FoundTable, candidates: Mapping[str, Candidate], guesses: Mapping[str, Guesses]
) -> bool:
    """Whether a table that now prints as a set has the name and the columns of a game's list."""
    candidate, guess = candidates[key], guesses[key]
    is_whole = guess.named > 1 and not candidate.missing(guess.chosen.values())
    return not candidate.editable.is_set and candidate.is_called(table.name) and is_whole


def _described_column(column: FoundColumn, label: str) -> OfferedColumn:
    kinds = Counter(filter(None, column.texts))
    is_a_category = 0 < len(kinds) <= MOST_KINDS and len(kinds) < len(column.texts)
    samples = [" ".join(text.split())[:SAMPLE_LETTERS] for text in list(kinds)[:SAMPLES]]
    counted = kinds.most_common() if is_a_category else []
    short = [each for each in counted if len(each[0]) <= SAMPLE_LETTERS]
    return OfferedColumn(
        column.number, letters(column.number), column.header, samples, short, label
    )


def _described_guess(column: FoundColumn, guesses: Guesses, candidate: Candidate) -> ColumnGuess:
    chosen, own = guesses.chosen.get(column.number), candidate.own_field(column.header)
    likely = {
        f.key: f.label
        for f in (chosen, *(g.field for g in guesses.likely[column.number]))
        if f and f != own
    }
    choices = [Choice(*pair) for pair in likely.items()]
    return ColumnGuess(chosen.key if chosen else "", choices, own.key if own else "")
