"""A tab before and after an edit → the cells that are not as they should be."""

from collections.abc import Collection, Mapping

from mfzprint.editing.tables.cells import Address
from mfzprint.reading.tables.tabs import Tab


def wrong_cells(
    before: Tab, after: Tab, wanted: Mapping[Address, str], removed: Collection[int]
) -> set[Address]:
    """By their addresses before the rows were `removed`. A lost formula counts too."""
    old = _contents(before) | {at: (text, None) for at, text in wanted.items()}
    new, wrong = _contents(after), set()
    for (row, column), content in old.items():
        if row not in removed:
            moved = row - sum(each < row for each in removed), column
            if new.pop(moved, ("", None)) != content:
                wrong.add((row, column))
    return wrong | new.keys()


def _contents(tab: Tab) -> dict[Address, tuple[str, str | None]]:
    """A value that is merged down a column is there once."""
    texts = {(row, at): cell.text for row, cells in tab.rows.items() for at, cell in cells.items()}
    for rows, columns in tab.merged:
        for row in (row for row in tab.rows if row in rows[1:]):
            texts.pop((row, columns.start), None)
    filled = {at for at, text in texts.items() if text} | tab.formulas.keys()
    return {at: (texts.get(at, ""), tab.formulas.get(at)) for at in filled}
