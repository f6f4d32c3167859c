"""A table's headers → the fields that its columns fill: `hp`, `name.ru`, `day 3 remove`."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from mfzprint.core.problems import Place, Problems, Refusal, closest
from mfzprint.reading import vocabulary
from mfzprint.reading.kinds import Kind, Part
from mfzprint.reading.records import REQUIRED, ListOf, Record, declared, field_called, terms
from mfzprint.reading.tables.csv_file import HEADER_ROWS, Score
from mfzprint.reading.tables.tabs import Tab
from mfzprint.reading.vocabulary import normal

LONGEST = 200
_BREAK = re.compile(r"[\s._:,/(\[-]+|(?<=\D)(?=\d)|$")


class Column(NamedTuple):
    """`path` leads from the entry to the value, such as ("days", "3", "remove")."""

    number: int
    path: tuple[str, ...]
    kind: Kind


def title(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text[:LONGEST]).replace("\ufeff", "").split())


def meaning(header: str, record: type[Record]) -> Part | None:
    """The value that a header stands for: a field's name, then what its kind makes of the rest."""
    if header.startswith(vocabulary.OWN):
        return None
    for gap in reversed(list(islice(_BREAK.finditer(header), 5))):
        if name := field_called(header[: gap.start()], record):
            part = declared(record)[name].kind.part(header[gap.end() :].rstrip(")] "))
            if part:
                return Part((name, *part.path), part.kind)
    return None


def scorer(record: type[Record]) -> Score:
    def score(texts: Iterable[str]) -> int:
        return len({part.path for text in texts if (part := meaning(title(text), record))})

    return score


def header_row(tab: Tab, score: Score) -> tuple[int, int]:
    """The row that is most like the header, and its score. What stands above it is a title."""
    rows = sorted(tab.rows)[:HEADER_ROWS]
    scores = ((row, score(cell.text for cell in tab.rows[row].values())) for row in rows)
    return max(scores, key=lambda scored: scored[1], default=(1, 0))


def required(record: type[Record]) -> list[str]:
    return [field.term for field in declared(record).values() if field.default is REQUIRED]


def columns_of(tab: Tab, row: int, record: type[Record], problems: Problems) -> list[Column]:
    """Raises Refusal if the rows cannot be read under these headers."""
    headers = {number: title(cell.text) for number, cell in sorted(tab.rows[row].items())}
    columns: list[Column] = []
    unknown = []
    for number, header in headers.items():
        if part := meaning(header, record):
            tab.titles[number] = header
            for other in (column.number for column in columns if column.path == part.path):
                # "Skills" and "Weapons" may both fill one list; a repeated header is a slip.
                if not isinstance(part.kind, ListOf) or normal(headers[other]) == normal(header):
                    place = Place(tab, row, number)
                    raise Refusal(place, "table.column-twice", other=headers[other])
            columns.append(Column(number, *part))
        elif header and not _is_a_note(header):
            unknown.append(number)
    present = {column.path[0] for column in columns}
    absent = [name for name in declared(record) if name not in present]
    for number in unknown:
        place, header = Place(tab, row, number), headers[number]
        if guess := _misspelt(header, absent, record):
            problems.error(place, "table.misspelt-column", title=header, guess=guess[1])
            present.add(guess[0])
        else:
            known = terms(record)
            key = "table.unknown-column-extra" if "extra" in known else "table.unknown-column"
            problems.warn(place, key, title=header, known=known)
    if missing := [name for name in required(record) if name not in present]:
        raise Refusal(Place(tab, row, min(headers)), "table.no-column", fields=missing)
    return columns


def _is_a_note(header: str) -> bool:
    return header.startswith("№") or vocabulary.is_users_own(header)


def _misspelt(header: str, absent: list[str], record: type[Record]) -> tuple[str, str] | None:
    """The field that has no column and was probably meant, and its right header."""
    known = {
        each: name
        for name in absent
        for each in (name, *vocabulary.of_fields(record).names(name, "ru"))
    }
    guess = closest(header, known, cutoff=0.8)
    return (known[guess], guess) if guess and normal(guess) != normal(header) else None
