"""An Excel workbook → tabs.

Its XML is walked here because what matters most is what readers of values leave out: error cells,
formulas with no result, formats and hidden rows. The cells stay sparse, so a far corner or a long
text in every cell costs nothing.
"""

import datetime
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from mfzprint.reading.tables.archive import CLOSE, OPEN, TEXT, Archive, XmlEvent
from mfzprint.reading.tables.tabs import Tab, Workbook
from mfzprint.reading.tables.xlsx_cells import TRUE, CellValues, read_written, unescaped
from mfzprint.reading.tables.xlsx_styles import read_styles


class _Link(NamedTuple):
    id: str
    kind: str
    part: str


def read_xlsx(archive: Archive, book: Workbook) -> None:
    main = _linked(_links(archive, ""), "officeDocument", "xl/workbook.xml")
    links = _links(archive, main)
    values, parts = _cell_values(archive, main, links), {link.id: link.part for link in links}
    for listed in archive.elements(main, "sheet"):
        tab = book.add_tab(unescaped(listed["name"]))
        tab.hidden = listed.get("state", "visible") != "visible"
        part = next(parts[value] for name, value in listed.items() if name.endswith(":id"))
        _fill(archive.events(part), values, book, tab)
        for link in _links(archive, part):
            if link.kind == "drawing" and link.part in archive:
                _find_pictures(archive.events(link.part), book, tab)


def _links(archive: Archive, part: str) -> list[_Link]:
    """The parts that a part refers to. The empty name stands for the archive itself."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    links = []
    for link in archive.elements(listing, "Relationship") if listing in archive else ():
        target = posixpath.normpath(posixpath.join("/", folder, link["Target"])).lstrip("/")
        kind = link["Type"].rpartition("/")[2]
        links.append(_Link(link["Id"], kind, target if target in archive else unquote(target)))
    return links


def _linked(links: list[_Link], kind: str, usual: str) -> str:
    return next((link.part for link in links if link.kind == kind), usual)


def _cell_values(archive: Archive, main: str, links: list[_Link]) -> CellValues:
    def events_of(kind: str) -> Iterator[XmlEvent]:
        part = _linked(links, kind, f"xl/{kind}.xml")
        return archive.events(part) if part in archive else iter(())

    def is_set(tag: str, setting: str) -> bool:
        return any(each.get(setting) in TRUE for each in archive.elements(main, tag))

    events = events_of("sharedStrings")
    strings = [
        read_written(events, "si").runs for kind, tag, _ in events if (kind, tag) == (OPEN, "si")
    ]
    from_1904 = is_set("workbookPr", "date1904")
    return CellValues(
        strings,
        read_styles(events_of("styles")),
        epoch=datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30),
        results_are_stale=is_set("calcPr", "fullCalcOnLoad"),
    )


def _fill(events: Iterator[XmlEvent], values: CellValues, book: Workbook, tab: Tab) -> None:
    row = column = 0
    for kind, tag, attributes in events:
        if kind != OPEN:
            continue
        if tag == "c":
            row, column = _address(attributes["r"]) if attributes.get("r") else (row, column + 1)
            book.put(tab, row, column, values.cell(attributes, read_written(events, "c")))
        elif tag == "row":
            row, column = int(attributes.get("r") or row + 1), 0
            if attributes.get("hidden") in TRUE:
                tab.hidden_rows.add(row)
        elif tag == "mergeCell":
            corners = [_address(corner) for corner in attributes["ref"].split(":")]
            (top, left), (bottom, right) = corners[0], corners[-1]
            book.merge(tab, range(top, bottom + 1), range(left, right + 1))


def _find_pictures(events: Iterator[XmlEvent], book: Workbook, tab: Tab) -> None:
    """A drawing names each thing's first cell, counted from 0, before it says what the thing is."""
    corner, is_corner, opened = {"row": 0, "col": 0}, False, ""
    for kind, tag, _ in events:
        if kind == TEXT:
            if is_corner and opened in corner and tag.strip().isdecimal():
                corner[opened] = int(tag)
        elif tag == "from":
            is_corner = kind == OPEN
        elif (kind, tag) == (CLOSE, "pic"):
            book.paste_picture(tab, corner["row"] + 1, corner["col"] + 1)
        else:
            opened = tag


def _address(name: str) -> tuple[int, int]:
    column = name.rstrip("0123456789")
    return int(name[len(column) :]), _column(column)


@lru_cache(maxsize=2048)
def _column(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum((ord(letter) - ord("A") + 1) * 26**i for i, letter in enumerate(reversed(name)))
