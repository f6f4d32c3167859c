"""What the user has chosen for a table, checked against what can be chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from mfzprint.core.problems import Mistake
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.vocabulary import normal
from mfzprint.workshop.importing.candidates import Candidate, Field
from mfzprint.workshop.importing.found import FoundTable
from mfzprint.workshop.importing.shapes import TableShape


class Choices(NamedTuple):
    """The user's choices for one table. With no `list`, the table is left out.

    `fields` are keys by the number of their column. `defaults` are texts by the key of their field.
    `only` is a column and the text that a row must have in it. `labels` are for a set's marks, by
    their columns, and an empty one stands for the header.
    """

    tab: str
    list: str
    fields: Mapping[int, str]
    set_name: str = ""
    replaces: bool = False
    defaults: Mapping[str, str] = {}
    only: tuple[int, str] | None = None
    shape: TableShape | None = None
    labels: Mapping[int, str] = {}


class MatchedColumn(NamedTuple):
    """`header` is one that the engine reads as the field, and that no other column has."""

    column: FoundColumn
    field: Field
    header: str


class Plan(NamedTuple):
    """A table, the list that it is to become, and its columns as they were matched."""

    table: FoundTable
    candidate: Candidate
    columns: list[MatchedColumn]
    choices: Choices


def fields_for(column: FoundColumn, candidate: Candidate) -> dict[str, Field]:
    own = (
        *candidate.fields_named_in(column.header),
        candidate.field_headed(column.header),
        candidate.own_field(column.header),
    )
    return {field.key: field for field in own if field} | candidate.fields


def plan_of(table: FoundTable, candidate: Candidate, choices: Choices) -> Plan:
    """The chosen columns get headers, and keep those that mean the field. Raises Mistake."""
    if not {*choices.fields, *(choices.only or ())[:1]} <= table.names.keys():
        raise Mistake("workshop.changed-outside", path=table.file)
    pairs = []
    for column in table.columns:
        if key := choices.fields.get(column.number):
            if not (field := fields_for(column, candidate).get(key) or candidate.field_headed(key)):
                raise Mistake("editing.no-such-column", title=key)
            pairs.append((column, field))
    if not pairs:
        raise Mistake("page-matching.nothing-matched", name=table.name)

    def is_right(column: FoundColumn, field: Field) -> bool:
        meant = candidate.field_headed(column.header) or (
            candidate.form.other and candidate.own_field(column.header)
        )
        is_unread = column.header.startswith(("#", "№")) or column.header in candidate.renamed
        return bool(meant and meant.key == field.key and not is_unread)

    result: list[MatchedColumn] = []
    for column, field in sorted(pairs, key=lambda pair: not is_right(*pair)):
        names = [column.header] * is_right(column, field) + [*candidate.other_headers(field)]
        alike = str if candidate.form.other and field.key not in candidate.form.fields else normal
        free = (name for name in names if alike(name) not in [alike(m.header) for m in result])
        is_taken = any(each.field.key == field.key for each in result) and not field.takes_several
        if is_taken or not (header := next(free, None)):
            raise Mistake("page-matching.field-twice", name=field.label)
        result.append(MatchedColumn(column, field, header))
    return Plan(table, candidate, sorted(result, key=lambda each: each.column.number), choices)
