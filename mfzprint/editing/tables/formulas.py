"""Which formulas an edit may bear on. No formula is understood: in doubt, it may."""

import re
from collections.abc import Collection, Sequence

from mfzprint.reading.tables.tabs import Tab
from mfzprint.reading.tables.xlsx_file import address

# Texts, tabs' names, and functions other than those that make up their own references.
_IDLE = re.compile(
    r"""^\w+:=|"[^"]*"|(?:'[^']*'|\w+)!|(?<=[\[:])\$?(?:'[^']*'|[^\[\].:]*)\.|\b(?:TRUE|FALSE)\b"""
    r"|\b(?!INDIRECT|OFFSET)[\w.]+\("
)
_CELLS = re.compile(r"\b([A-Z]{1,3})(?:\d*:([A-Z]{1,3})\d*|\d+)\b")
_ONE_CELL = re.compile(r"\b[A-Z]{1,3}(\d{1,7})\b")
_NAME_OR_WHOLE_ROW = re.compile(r"[^\W\d]|\d:\d")


def tabs_that_read(tabs: Sequence[Tab], edited: Tab, columns: Collection[int] | None) -> list[Tab]:
    """Those with a formula that may read these columns, or any, directly or through another."""
    found = [tab for tab in tabs if _may_read(tab, edited, columns)]
    for source in found:  # which grows
        found += [tab for tab in tabs if tab not in found and _may_read(tab, source, None)]
    return found


def may_read_row(tabs: Sequence[Tab], row: int) -> bool:
    """False only if every formula names nothing but cells that lie below that row."""
    for formula in {formula for tab in tabs for formula in tab.formulas.values()}:
        rest = _IDLE.sub(" ", formula).replace("$", "").replace(": ", ":")
        if _NAME_OR_WHOLE_ROW.search(_ONE_CELL.sub(" ", rest)):
            return True
        if any(int(number) <= row for number in _ONE_CELL.findall(rest)):
            return True
    return False


def _may_read(tab: Tab, source: Tab, columns: Collection[int] | None) -> bool:
    name = source.name.casefold().replace("'", "''")
    # Excel writes a formula that was filled down or across only in its first cell.
    written = {column for (_, column), formula in tab.formulas.items() if formula}
    if tab is source and any(column not in written for _, column in tab.formulas):
        return True
    for formula in set(tab.formulas.values()):
        rest = _IDLE.sub(" ", formula).replace("$", "").replace(": ", ":")
        if _NAME_OR_WHOLE_ROW.search(_CELLS.sub("", rest)):
            return True
        if tab is not source:
            if name in formula.casefold() or re.search(r"\w:\w+!", formula):
                return True
        elif columns is None or any(each in span for span in _spans(rest) for each in columns):
            return True
    return False


def _spans(formula: str) -> list[range]:
    ends = (
        (address(f"{first}1"), address(f"{last or first}1"))
        for first, last in _CELLS.findall(formula)
    )
    return [range(first[1], last[1] + 1) for first, last in ends]
