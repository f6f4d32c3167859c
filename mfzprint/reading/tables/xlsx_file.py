"""An Excel workbook → tabs.

Its XML is walked here because what matters most is what readers of values leave out: error cells,
formulas with no result, number formats and hidden rows. The cells stay sparse, so a far corner or
a long text in every cell costs nothing.
"""

import datetime
import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache

from mfzprint.reading.tables.archive import Archive, Attributes, XmlEvent
from mfzprint.reading.tables.tabs import EMPTY, Cell, Tab, Workbook, text_cell

WORKBOOK = "xl/workbook.xml"
_TRUE = ("1", "true")
# Excel's built-in formats, as far as they change what a number means.
_FORMATS = {
    "2": "0.00",
    "9": "0%",
    "10": "0%",
    **dict.fromkeys(map(str, (*range(14, 18), 22, *range(27, 37), *range(50, 59))), "d"),
    **dict.fromkeys(map(str, (*range(18, 22), 45, 46, 47)), "h"),
}


def read_xlsx(archive: Archive, book: Workbook) -> None:
    parts, kinds = {}, {}
    for link in archive.elements("xl/_rels/workbook.xml.rels", "Relationship"):
        part = posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
        parts[link["Id"]] = kinds[link["Type"].rpartition("/")[2]] = part
    strings, styles = (kinds.get(name, f"xl/{name}.xml") for name in ("sharedStrings", "styles"))
    from_1904 = any(p.get("date1904") in _TRUE for p in archive.elements(WORKBOOK, "workbookPr"))
    values = _Values(
        list(_strings(archive.events(strings))) if strings in archive else [],
        _formats(archive.events(styles)) if styles in archive else [],
        datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30),
    )
    # Programs that compute nothing write 0 for every result, and ask Excel to work them out.
    values.stale = any(
        p.get("fullCalcOnLoad") in _TRUE for p in archive.elements(WORKBOOK, "calcPr")
    )
    for listed in archive.elements(WORKBOOK, "sheet"):
        tab = book.add_tab(_unescaped(listed["name"]))
        tab.hidden = listed.get("state", "visible") != "visible"
        part = next(parts[value] for name, value in listed.items() if name.endswith(":id"))
        _fill(archive.events(part), values, book, tab)


class _Values:
    """What a cell's raw value stands for in one workbook."""

    def __init__(self, strings: list[Cell], formats: list[str], epoch: datetime.datetime) -> None:
        self.strings, self.formats, self.epoch, self.stale = strings, formats, epoch, False

    def cell(self, attributes: Attributes, raw: str | None, formula: bool) -> Cell:
        kind = attributes.get("t", "n")
        if formula and (raw is None or (not raw and kind != "str") or (self.stale and raw == "0")):
            return Cell("", "formula")
        if kind == "e":
            return Cell((raw or "#")[:20], "error")
        if not raw:
            return EMPTY
        if kind == "s":
            return self.strings[int(raw)]
        if kind == "b":
            return Cell("TRUE" if raw in _TRUE else "FALSE", "boolean")
        if kind == "d":
            return Cell(raw[:10], "date")
        if kind != "n":
            return text_cell(_unescaped(raw))
        style = int(attributes.get("s", 0))
        try:
            return self._number(float(raw), self.formats[style] if self.formats else "")
        except (ValueError, OverflowError):
            return Cell("###", "error")  # as Excel shows what its format cannot

    def _number(self, value: float, code: str) -> Cell:
        if code == "d":
            return Cell((self.epoch + datetime.timedelta(value)).date().isoformat(), "date")
        if code == "h":
            minutes, seconds = divmod(round(value * 86400), 60)
            clock = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
            return Cell(clock.removesuffix(":00"), "time")
        if code == "0%":
            return Cell(f"{value * 100:.15g}%", "number")
        text = f"{value:.15g}"
        if code:
            # Zeros that the format shows are put back, as in 007 and 1.10. Nothing is rounded.
            padded = f"{value:0{len(code)}.{len(code.partition('.')[2])}f}"
            text = padded if float(padded) == float(text) else text
        return Cell(text, "number")


def _formats(events: Iterator[XmlEvent]) -> list[str]:
    """For each cell style: "d" for a date, "h" for a time, "0%", a pattern of zeros, or ""."""
    codes, used, section = dict(_FORMATS), [], ""
    for kind, tag, attributes in events:
        if tag in ("numFmts", "cellXfs") and kind:
            section = tag if kind == "<" else ""
        elif (kind, tag, section) == ("<", "numFmt", "numFmts"):
            codes[attributes["numFmtId"]] = _meaning(attributes.get("formatCode", "")[:255])
        elif (kind, tag, section) == ("<", "xf", "cellXfs"):
            used.append(attributes.get("numFmtId", "0"))
    return [codes.get(number, "") for number in used]


def _meaning(code: str) -> str:
    bare = re.sub(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general', "", code.lower()).split(";")[0]
    if re.search("[dy]", bare) or ("m" in bare and not re.search("[hs]", bare)):
        return "d"
    if re.search("[hs]", bare):
        return "h"
    return "0%" if "%" in bare else bare if re.fullmatch(r"0{1,15}(\.00?)?", bare) else ""


def _strings(events: Iterator[XmlEvent]) -> Iterator[Cell]:
    for kind, tag, _ in events:
        if kind == "<" and tag == "si":
            yield text_cell(_unescaped(_content(events, "si")[0] or ""))


def _content(events: Iterator[XmlEvent], end: str) -> tuple[str | None, bool]:
    """The value written in an element, if any, and whether it has a formula."""
    parts: list[str] | None = None
    wanted = formula = phonetic = False
    for kind, tag, _ in events:
        if not kind:
            if wanted and parts is not None:
                parts.append(tag)
        elif tag == "v" or tag == "t":
            wanted, parts = kind == "<" and not phonetic, parts or []
        elif tag == end:
            break
        elif tag == "f":
            formula = True
        elif tag == "rPh":
            phonetic = kind == "<"
    return None if parts is None else "".join(parts), formula


def _fill(events: Iterator[XmlEvent], values: _Values, book: Workbook, tab: Tab) -> None:
    row = column = 0
    for kind, tag, attributes in events:
        if kind != "<":
            continue
        if tag == "c":
            row, column = _address(attributes["r"]) if "r" in attributes else (row, column + 1)
            book.put(tab, row, column, values.cell(attributes, *_content(events, "c")))
        elif tag == "row":
            row, column = int(attributes.get("r", row + 1)), 0
            if attributes.get("hidden") in _TRUE:
                tab.hidden_rows.add(row)
        elif tag == "mergeCell":
            corners = [_address(corner) for corner in attributes["ref"].split(":")]
            (top, left), (bottom, right) = corners[0], corners[-1]
            book.merge(tab, range(top, bottom + 1), range(left, right + 1))


def _address(name: str) -> tuple[int, int]:
    column = name.rstrip("0123456789")
    return int(name[len(column) :]), _column(column)


@lru_cache(maxsize=2048)
def _column(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum((ord(letter) - ord("A") + 1) * 26**i for i, letter in enumerate(reversed(name)))


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as _x000D_, and other control codes likewise."""
    if "_x" not in text:
        return text
    return re.sub("_x(00[0-9A-Fa-f]{2})_", lambda code: chr(int(code[1], 16)), text)
