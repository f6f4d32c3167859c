"""An OpenDocument spreadsheet → tabs. Runs of empty rows and cells are counted, never made."""

import re
from collections.abc import Iterator

from mfzprint.reading.tables.archive import Archive, Attributes, XmlEvent
from mfzprint.reading.tables.tabs import EMPTY, Cell, Tab, Workbook, text_cell

CONTENT = "content.xml"


def read_ods(archive: Archive, book: Workbook) -> None:
    events = archive.events(CONTENT)
    hidden_styles, style = set(), ""
    for kind, tag, attributes in events:
        if kind != "<":
            continue
        if tag == "style":
            style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            hidden_styles.add(style)
        elif tag == "table":
            tab = book.add_tab(attributes.get("table:name", "?"))
            tab.hidden = attributes.get("table:style-name") in hidden_styles
            _fill(events, book, tab)


def _fill(events: Iterator[XmlEvent], book: Workbook, tab: Tab) -> None:
    rows, column, hidden = range(1, 1), 1, False
    for kind, tag, attributes in events:
        if kind == ">" and tag == "table":
            return
        if kind == "<" and tag == "table-row":
            rows, column = range(rows.stop, rows.stop + _count(attributes, "rows-repeated")), 1
            hidden = attributes.get("table:visibility", "visible") != "visible"
        elif kind == "<" and tag in ("table-cell", "covered-table-cell"):
            columns = range(column, column + _count(attributes, "columns-repeated"))
            cell = _cell(attributes, _text(events))
            if cell is not EMPTY and tag == "table-cell":
                for row in rows:
                    for each in columns:
                        book.put(tab, row, each, cell)
                    if hidden:
                        tab.hidden_rows.add(row)
                height, width = (_count(attributes, f"{n}-spanned") for n in ("rows", "columns"))
                if height * width > 1:
                    down = range(rows.start, rows.start + height)
                    book.merge(tab, down, range(column, column + width))
            column = columns.stop


def _count(attributes: Attributes, name: str) -> int:
    return max(1, int(attributes.get(f"table:number-{name}", 1)))


def _cell(attributes: Attributes, shown: str) -> Cell:
    kind = attributes.get("office:value-type")
    if attributes.get("calcext:value-type") == "error":
        return Cell(shown[:20] or "#", "error")
    if kind in ("float", "currency"):
        value = f"{float(attributes['office:value']):.15g}"
        # Zeros that the format shows are kept, as in 007 and 1.10. What it rounds is not.
        padded = re.fullmatch(r"[0-9]{1,15}([.,][0-9]{1,2})?", shown)
        same = padded and float(shown.replace(",", ".")) == float(value)
        return Cell(shown if same else value, "number")
    if kind == "percentage":
        return Cell(f"{float(attributes['office:value']) * 100:.15g}%", "number")
    if kind == "date":
        return Cell(attributes["office:date-value"][:10], "date")
    if kind == "time":
        clock = re.sub("[HM]", ":", attributes["office:time-value"][:20]).strip(
            "PTS"
        )  # PT09H30M00S
        return Cell(clock.removesuffix(":00").removeprefix("0"), "time")
    if kind == "boolean":
        return Cell(attributes["office:boolean-value"][:5].upper(), "boolean")
    if text := shown.strip() or attributes.get("office:string-value", "").strip():
        return text_cell(text)
    return (
        Cell("", "formula") if "table:formula" in attributes and not kind and not shown else EMPTY
    )


def _text(events: Iterator[XmlEvent]) -> str:
    """A cell's paragraphs, without the notes and drawings that are attached to it."""
    parts: list[str] = []
    depth, in_paragraph = 0, False
    for kind, tag, _ in events:
        if kind == "<":
            depth += 1
            if depth == 1:
                in_paragraph = tag == "p"
                parts += "\n" if in_paragraph and parts else ""
            elif in_paragraph:
                parts += {"s": " ", "tab": " ", "line-break": "\n"}.get(tag, "")
        elif kind == ">":
            if not depth:
                break
            depth -= 1
            if in_paragraph and not depth and not parts:
                parts.append(" ")  # an empty paragraph is a formula's empty result
        elif in_paragraph and depth:
            parts.append(tag)
    return "".join(parts)
