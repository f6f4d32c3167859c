"""A YAML list → the table that reads the same, as CSV or as a tab of a workbook."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mfzprint.core.messages import say
from mfzprint.reading import vocabulary
from mfzprint.reading.kinds import Choice, Flag, Kind, Number, Range
from mfzprint.reading.nodes import Fields, Items, Node, Scalar
from mfzprint.reading.records import MapOf, Record, declared

FieldPath = tuple[str, ...]


class StarterTable(NamedTuple):
    """A column is `numeric` if a spreadsheet may take its values for numbers."""

    headers: list[str]
    notes: list[str]
    numeric: list[bool]
    rows: list[list[str]]


def as_table(entries: Items, record: type[Record], language: str) -> StarterTable:
    """Every field gets a column, so that the empty ones show what else can be filled in."""
    names, fields = vocabulary.of_fields(record), declared(record)
    rows = [dict(_leaves(entry, ())) for entry in entries.items]
    table = StarterTable([], [], [], [[] for _ in rows])
    for name, field in fields.items():
        paths = sorted({path for row in rows for path in row if path[0] == name})
        if not paths and not isinstance(field.kind, MapOf):
            paths = [(name,)]
        columns: dict[str, list[FieldPath]] = {}  # two ways to write a value may share a header
        for path in paths:
            header = names.names(name, language)[0] + field.kind.header(path[1:], language)
            columns.setdefault(header, []).append(path)
        for header, same in columns.items():
            table.headers.append(header)
            table.notes.append(names.description(name, language))
            table.numeric.append(isinstance(field.kind, Number))
            for written, row in zip(table.rows, rows, strict=True):
                text = next((row[path] for path in same if path in row), "")
                written.append(_spelt(text, field.kind, language))
    return table


def _leaves(node: Node, path: FieldPath) -> Iterator[tuple[FieldPath, str]]:
    if isinstance(node, Fields):
        for key, value in node.pairs:
            yield from _leaves(value, (*path, key.text))
    elif isinstance(node, Items):
        yield path, ", ".join(item.text for item in node.items if isinstance(item, Scalar))
    else:
        yield path, node.text


def _spelt(text: str, kind: Kind, language: str) -> str:
    if isinstance(kind, Range):
        return text.replace("-", "–")  # with a hyphen, a spreadsheet makes a date of it
    if isinstance(kind, Flag) and text in Flag.YES:
        return say("init.yes", language)
    if isinstance(kind, Choice):
        return next((each.names.get(language, text) for each in kind.terms() if each == text), text)
    return text


def as_csv(table: StarterTable, language: str) -> bytes:
    """As Excel opens it on a double click: a byte order mark, and the language's separator."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language == "ru" else ",")
    writer.writerows([table.headers, *table.rows])
    return text.getvalue().encode("utf-8-sig")


def as_workbook(tabs: Mapping[str, StarterTable]) -> bytes:
    """Text columns have the Text format all the way down, so what is typed later stays as typed."""
    from openpyxl import Workbook
    from openpyxl.comments import Comment
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    book.remove(book.worksheets[0])
    for name, table in tabs.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for index, numeric in enumerate(table.numeric):
            texts = [row[index] for row in (table.headers, *table.rows)]
            column = sheet.column_dimensions[get_column_letter(index + 1)]
            column.width = min(48, max(8, *map(len, texts)) + 3)
            column.number_format = "General" if numeric else "@"
            for number, text in enumerate(texts, 1):
                cell = sheet.cell(number, index + 1)
                cell.number_format, cell.alignment = column.number_format, wrapped
                if numeric and text.removeprefix("-").isdecimal():
                    cell.value = int(text)
                elif text:
                    cell.value = text
                    cell.data_type = "s"  # or "=1+1" would be written as a formula
                    cell.quotePrefix = text.startswith(("=", "+", "-", "@"))
            head = sheet.cell(1, index + 1)
            head.font, head.comment = Font(bold=True), Comment(table.notes[index], "mfzprint")
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
