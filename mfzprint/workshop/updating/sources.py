"""An outside table → rows, as a source reads it; and which source a table is a version of."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mfzprint.core.problems import Place, Refusal
from mfzprint.core.text import Span, slug
from mfzprint.reading import vocabulary
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.listing import fold
from mfzprint.reading.tables.cells import is_printed
from mfzprint.reading.tables.headers import Column
from mfzprint.reading.tables.notations import Notation
from mfzprint.reading.tables.roster import cell_matches
from mfzprint.reading.tables.tabs import NO_RESULT
from mfzprint.workshop.editing.contents import Contents
from mfzprint.workshop.editing.identities import is_a_name
from mfzprint.workshop.editing.paths import kind_at, path_of
from mfzprint.workshop.editing.stores import Topic
from mfzprint.workshop.importing.candidates import Candidate
from mfzprint.workshop.importing.found import FoundTable
from mfzprint.workshop.importing.plans import Choices
from mfzprint.workshop.updating import rosters
from mfzprint.workshop.updating.memory import Memory, Source, StoredRow
from mfzprint.workshop.updating.rows import Cells, Pairing, Row

_MOMENT = re.compile(r"\d+[-/.]\d+[-/.]\d+\D{1,3}\d+:\d+.{0,20}")
_CONTACT = "@"  # starts the mark of an email or a telephone number


class Reading(NamedTuple):
    """`doubles` are the names in rows that were sent again, of which only the later was taken."""

    rows: list[Row]
    doubles: list[str]


def known_sources(memory: Memory, contents: Contents) -> list[Source]:
    roster = rosters.roster_in(contents)
    return [*memory.sources, *([rosters.source_of(roster)] if roster else [])]


def base_of(source: Source | None) -> list[Row] | None:
    rows = source.rows if source else ()
    return None if rows is None else [Row(*row) for row in rows]


def remembered(row: Row, cells: Cells | None) -> StoredRow:
    """An outside row, with the id of what it has become here."""
    return StoredRow(row.cells, row.marks, Row(cells).id if cells else "")


def chosen_source(table: FoundTable, choices: Choices) -> Source:
    names = table.names
    only = {names[choices.only[0]]: [choices.only[1]]} if choices.only else {}
    return Source(
        choices.list,
        table.tab.name,
        list(names.values()),
        {names[number]: key for number, key in sorted(choices.fields.items()) if key},
        only,
        defaults={key: text.strip() for key, text in choices.defaults.items() if text.strip()},
    )


def understood_source(table: FoundTable, candidate: Candidate) -> Source | None:
    """Reads a table by its own headers, if each is a field's or says that it is not to be read."""
    fields: dict[str, str] = {}
    for column in (each for each in table.columns if not vocabulary.is_users_own(each.header)):
        field = candidate.field_headed(column.header)
        if not field and candidate.form.other and not column.is_private:
            field = candidate.own_field(column.header)
        if not field or (field.key in fields.values() and not field.takes_several):
            return None
        fields[table.names[column.number]] = field.key
    source = Source(candidate.key, table.tab.name, list(table.names.values()), fields)
    return source if any(map(is_a_name, fields.values())) else None


def can_read(source: Source, table: FoundTable) -> bool:
    wanted = (*source.fields, *source.only, *source.never)
    return bool(source.fields) and all(table.column_called(header) for header in wanted)


def kinship(old: Sequence[Row], new: Sequence[Row]) -> int:
    """How many rows two tables share, or 0 if too few for one to be a version of the other."""
    shared = len(Pairing(old, new).pairs)
    return shared if 3 * shared >= len(old) else 0


def read_table(table: FoundTable, source: Source, topic: Topic, is_set: bool) -> Reading:
    """Raises Refusal at a formula that has no result."""
    columns = [
        (column, key)
        for name, key in source.fields.items()
        if (column := table.column_called(name))
    ]
    paths = {key: path_of(topic.kind, key.split(".")) for _, key in columns}
    printed = {key for key, path in paths.items() if is_printed(path, kind_at(topic.kind, path))}
    lead = next((column.number for column, key in columns if is_a_name(key)), 0)
    marks = marks_in(table, {column.number for column, _ in columns})
    notations = {
        column.number: Notation(table.tab, table.rows, Column(column.number, (key,), kind))
        for column, key in columns
        if is_set and (kind := kind_at(topic.kind, paths[key]))
    }
    rows = []
    for index in _wanted(table, source):
        cells: dict[str, str] = {}
        line = table.rows[index]
        for column, key in columns:
            shown_in = topic.language if key in printed else ""
            if text := _copied(table, column, index, shown_in, notations.get(column.number)):
                cells[key] = f"{cells[key]}, {text}" if key in cells else text
        if cells and not table.tab.cell(line, lead).struck:
            rows.append(Row(cells | dict(source.defaults) | cells, marks[index]))
    return Reading(rows, []) if is_set else _without_doubles(rows)


def marks_in(table: FoundTable, read: set[int]) -> list[list[str]]:
    """Digests of each row's contacts and time of sending, so that those need not be kept."""
    columns = [
        (_CONTACT * column.holds_contacts, column)
        for column in table.columns
        if column.holds_contacts
        or (column.number not in read and (column.holds_links or column.mostly(_MOMENT)))
    ]
    return [
        [sign + _digest(text) for sign, column in columns if len(text := column.texts[index]) > 5]
        for index in range(len(table.rows))
    ]


def _digest(text: str) -> str:
    return hashlib.sha256(fold(text).encode(errors="replace")).hexdigest()[:10]


def _wanted(table: FoundTable, source: Source) -> Iterator[int]:
    def holds(conditions: Mapping[str, Sequence[str]], line: int) -> Iterator[bool]:
        for header, texts in conditions.items():
            if column := table.column_called(header):
                yield cell_matches(table.tab, line, column.number, texts)

    for index, line in enumerate(table.rows):
        if all(holds(source.only, line)) and not any(holds(source.never, line)):
            yield index


def _copied(
    table: FoundTable, column: FoundColumn, index: int, shown_in: str, notation: Notation | None
) -> str:
    """A cell's format stays behind, so what is printed is copied as it is `shown_in` a language.

    So does its column's `notation`, such as HTML, which becomes our own markup.
    """
    cell = table.tab.cell(table.rows[index], column.number)
    if cell == NO_RESULT:
        raise Refusal(Place(table.tab, table.rows[index], column.number), "table.formula")
    if notation and (meant := notation.meant(cell)).text != cell.text:
        return "".join(map(_marked_up, meant.emphasis)).strip() or meant.text.strip()
    return cell.shown(shown_in) if shown_in and cell.display else column.texts[index]


def _marked_up(span: Span) -> str:
    stars = "*" * (2 * span.bold + span.italic)
    return re.sub(r"\S(.*\S)?", rf"{stars}\g<0>{stars}", span.text)


def _without_doubles(rows: Sequence[Row]) -> Reading:
    """A later row replaces one that has its name and a contact, or with none, all its cells."""
    kept: list[Row] = []
    doubles, places = list[str](), dict[object, int]()
    for row in rows:
        contacts = [mark for mark in row.marks if mark.startswith(_CONTACT)]
        signs = [(slug(row.name), each) for each in contacts or [repr(row.cells)]]
        at = next((places[sign] for sign in signs if sign in places and row.name), len(kept))
        doubles += [row.name] * (at < len(kept))
        kept[at : at + 1] = [row]
        places |= dict.fromkeys(signs, at)
    return Reading(kept, doubles)
