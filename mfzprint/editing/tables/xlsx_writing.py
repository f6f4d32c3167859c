"""The parts of an Excel workbook that an edit touches: a sheet, and the lists of what it holds."""

import posixpath
import re
from collections.abc import Sequence
from itertools import count

from mfzprint.editing.tables.cells import TabEdit
from mfzprint.editing.tables.package import (
    Package,
    attribute,
    element,
    elements,
    with_attribute,
    without,
)
from mfzprint.editing.tables.xlsx_sheet import (
    ANY_PREFIX,
    XlsxSheet,
    corners,
    with_results_set_aside,
)
from mfzprint.reading.tables.tabs import UNCALCULATED_XLSX, Tab
from mfzprint.reading.tables.xlsx_cells import TRUE
from mfzprint.reading.tables.xlsx_file import links_of, listed_sheets, main_part

_TYPES = "[Content_Types].xml"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
_SHEET, _CALCULATION, _LINK, _OVERRIDE = (
    elements(ANY_PREFIX + tag) for tag in ("sheet", "calcPr", "Relationship", "Override")
)
_BEFORE_CALCULATION = elements(
    ANY_PREFIX + "(?:sheets|functionGroups|externalReferences|definedNames)"
)
_RANGES = re.compile(r"""\s(?:sq)?ref=["']([^"']*)|sqref>([^<]+)""")
_DRAWN_ROW = re.compile(rf"<{ANY_PREFIX}row>(\d+)")
_EMPTY_SHEET = (
    '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<worksheet xmlns="{}">'
    '<sheetViews><sheetView workbookViewId="0"/></sheetViews>'
    '<cols><col min="1" max="30" width="20" customWidth="1"/></cols><sheetData/></worksheet>'
)


class XlsxWriter:
    def __init__(self, package: Package) -> None:
        self._package, self._main = package, main_part(package.archive)
        self._sheets = [part for _, part in listed_sheets(package.archive, self._main)]
        folder, name = posixpath.split(self._main)
        self._folder, self._links = folder, posixpath.join(folder, "_rels", f"{name}.rels")

    def put(self, index: int, tab: Tab, edit: TabEdit) -> None:
        package, part = self._package, self._sheets[index]
        formulas = re.compile(rf"<{ANY_PREFIX}f[\s>/]")
        before = package[part]
        package[part] = XlsxSheet(before).edited(edit)
        has_fewer = len(formulas.findall(package[part])) < len(formulas.findall(before))
        if has_fewer or (edit.removed and formulas.search(before)):
            self._drop_the_order_of_formulas()

    def can_close_up(self, index: int, tab: Tab, row: int) -> bool:
        """Whether nothing is pinned to the rows from this one down: a note, a link, a picture."""
        package, part = self._package, self._sheets[index]
        linked = [link for link in links_of(package.archive, part) if link.part in package]
        texts = [
            package[link.part]
            for link in linked
            if link.kind.lower().endswith(("comments", "comment", "drawing", "table"))
        ]
        if any(int(drawn) + 1 >= row for text in texts for drawn in _DRAWN_ROW.findall(text)):
            return False
        texts.append(XlsxSheet(package[part]).tail)
        ranges = " ".join(map("".join, _RANGES.findall(" ".join(texts))))
        return all(
            bottom < row or (top <= row and bottom >= max(tab.rows) and top < bottom)
            for (top, _), (bottom, _) in corners(ranges)
        )

    def ask_for_calculation(self, indexes: Sequence[int]) -> None:
        """Excel does as the workbook asks. LibreOffice works out only what has no result."""
        package, main = self._package, self._package[self._main]
        if not _CALCULATION.search(main):
            *_, last = _BEFORE_CALCULATION.finditer(main)
            tag = re.sub(r"\w+$", "calcPr", last[1])
            main = f"{main[: last.end()]}<{tag}/>{main[last.end() :]}"
        [found] = _CALCULATION.finditer(main)
        was_due = attribute(found[2], "fullCalcOnLoad") in TRUE
        has_false_zeros = was_due and attribute(found[2], "calcId") != UNCALCULATED_XLSX
        for index in range(len(self._sheets)) if has_false_zeros else indexes:
            part = self._sheets[index]
            package[part] = with_results_set_aside(package[part], has_false_zeros)
        attributes = without(found[2], "calcId|fullCalcOnLoad")
        attributes += f' calcId="{UNCALCULATED_XLSX}" fullCalcOnLoad="1"'
        package[self._main] = main.replace(found[0], element(found[1], attributes))

    def add_tab(self, name: str) -> None:
        """After the others, and listed as the last of them is."""
        package, main = self._package, self._package[self._main]
        links, types = package[self._links], package[_TYPES]
        names = (f"worksheets/sheet{number}.xml" for number in count(len(self._sheets) + 1))
        target = next(each for each in names if posixpath.join(self._folder, each) not in package)
        link_id = next(
            f"rId{number}" for number in count(1) if not re.search(rf"rId{number}\b", links)
        )
        sheets = list(_SHEET.finditer(main))
        number = max(int(attribute(each[2], "sheetId") or 0) for each in sheets) + 1
        attributes = with_attribute(without(sheets[-1][2], "state"), "name", name)
        attributes = re.sub(r"""(:id=["'])[^"']*""", rf"\g<1>{link_id}", attributes)
        package[self._main] = _after(sheets[-1], with_attribute(attributes, "sheetId", number))
        link = next(
            each for each in _LINK.finditer(links) if "/worksheet" in attribute(each[2], "Type")
        )
        kind = attribute(link[2], "Type")
        package[self._links] = _after(link, f' Id="{link_id}" Type="{kind}" Target="{target}"')
        part = posixpath.join(self._folder, target)
        *_, override = _OVERRIDE.finditer(types)
        package[_TYPES] = _after(override, f' PartName="/{part}" ContentType="{_SHEET_TYPE}"')
        [namespace, *_] = re.findall(r"""["']([^"']*/spreadsheetml/(?:2006/)?main)["']""", main)
        package[part] = _EMPTY_SHEET.format(namespace)
        self._sheets.append(part)

    def _drop_the_order_of_formulas(self) -> None:
        """Excel makes it anew, but calls a file damaged if it names a cell with no formula."""
        package = self._package
        for link in links_of(package.archive, self._main):
            if link.kind == "calcChain" and link.part in package:
                del package[link.part]
                for name, pattern in ((self._links, _LINK), (_TYPES, _OVERRIDE)):
                    package[name] = pattern.sub(
                        lambda each: "" if "calcChain" in each[2] else each[0], package[name]
                    )


def _after(model: re.Match[str], attributes: str) -> str:
    """The whole text, with another such element after this one."""
    text, at = model.string, model.end()
    return text[:at] + element(model[1], attributes) + text[at:]
