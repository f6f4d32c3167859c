"""An edit of one tab → the workbook's new bytes, once they have been read back and compared."""

from collections.abc import Collection
from pathlib import Path

from mfzprint.core import files
from mfzprint.core.messages import Phrase, phrase
from mfzprint.core.problems import Mistake, Place, Refusal, whole_file
from mfzprint.editing.stores import Rewritten, line_of
from mfzprint.editing.tables.cells import Address, Entered, TabEdit
from mfzprint.editing.tables.comparing import wrong_cells
from mfzprint.editing.tables.formulas import may_read_row, tabs_that_read
from mfzprint.editing.tables.ods_writing import OdsWriter
from mfzprint.editing.tables.package import Package
from mfzprint.editing.tables.xlsx_writing import XlsxWriter
from mfzprint.reading.tables.ods_file import CONTENT
from mfzprint.reading.tables.tabs import Tab
from mfzprint.reading.tables.workbook import read_workbook


def write_tab(path: Path, data: bytes, name: str, edit: TabEdit, top: int = 0) -> Rewritten:
    """A tab that is not there is added. `top` is the row of its headers."""
    try:
        return _Attempt(path, data, name).write(edit, top)
    except (ValueError, KeyError, StopIteration, Refusal):  # XML of a shape that was not foreseen
        raise Mistake("editing.unproven", path=path.name) from None


class _Attempt:
    def __init__(self, path: Path, data: bytes, name: str) -> None:
        self._path, self._data, self._tabs = path, data, read_workbook(data, str(path))
        self._is_new = all(tab.name != name for tab in self._tabs)
        self._tabs += [Tab(str(path), name)] * self._is_new
        self._index = [tab.name for tab in self._tabs].index(name)
        self._tab = self._tabs[self._index]

    def write(self, edit: TabEdit, top: int) -> Rewritten:
        notices: list[Phrase] = []
        if edit.removed and not self._can_close_up(edit.removed, top):
            headed = self._tab.rows[top]
            emptied = {(row, column): Entered("") for row in edit.removed for column in headed}
            edit = TabEdit({**edit.cells, **emptied})
            notices.append(phrase("editing.row-emptied"))
        data, wrong = self._written(edit, top)
        if wrong:  # a cell's format may make a date of a number, or add zeros to it
            as_text = {
                at: Entered(c.text, like=c.like) for at, c in edit.cells.items() if at in wrong
            }
            data, wrong = self._written(edit._replace(cells={**edit.cells, **as_text}), top)
        if wrong:
            raise Mistake("editing.unproven", path=self._path.name)
        name = self._path.name
        if any(
            files.is_file(self._path.with_name(lock)) for lock in (f"~${name}", f".~lock.{name}#")
        ):
            notices.append(phrase("editing.open-elsewhere", path=name))
        return Rewritten({self._path: data}, notices)

    def _writer(self) -> tuple[Package, OdsWriter | XlsxWriter]:
        package = Package(self._data, whole_file(self._path))
        return package, OdsWriter(package) if CONTENT in package else XlsxWriter(package)

    def _can_close_up(self, removed: Collection[int], top: int) -> bool:
        """Moving rows up must break no formula, and tear no table that stands beside the list."""
        tab, first = self._tab, min(removed)
        for rows, columns in tab.merged:
            if any(row in rows for row in removed):
                place = line_of(Place(tab, rows.start, columns.start))
                raise Mistake("editing.merged", place=place)
        below = (column for row, cells in tab.rows.items() if row >= first for column in cells)
        return (
            not tabs_that_read(self._tabs, tab, None)
            and set(below) <= tab.rows[top].keys()
            and self._writer()[1].can_close_up(self._index, tab, first)
        )

    def _written(self, edit: TabEdit, top: int) -> tuple[bytes, set[Address]]:
        package, writer = self._writer()
        if self._is_new:
            writer.add_tab(self._tab.name)
        writer.put(self._index, self._tab, edit)
        changed = {column for row, column in edit.cells if row != top}
        if changed or may_read_row(self._tabs, top):
            stale = tabs_that_read(self._tabs, self._tab, {column for _, column in edit.cells})
        else:  # only headers, as when columns are matched
            stale = []
        if stale:
            writer.ask_for_calculation(list(map(self._tabs.index, stale)))
        data, wrong = package.packed(), set[Address]()
        wanted = {at: cell.text for at, cell in edit.cells.items()}
        for old, new in zip(self._tabs, read_workbook(data, str(self._path)), strict=True):
            if old is self._tab:
                wrong |= wrong_cells(old, new, wanted, edit.removed)
            elif (old.name, old.rows, old.formulas) != (new.name, new.rows, new.formulas):
                raise ValueError(old.name)
        return data, wrong
