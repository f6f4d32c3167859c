"""Tables and grids → plain columns of rows, which is all that layout knows."""

from typing import Any

from mfzprint.core.problems import Refusal
from mfzprint.model.elements import Element


def as_rows(values: dict[str, Any]) -> None:
    """A table or a grid is a column of rows whose cells have the widths of its `columns`."""
    columns, rows = values.pop("columns", None), values["children"]
    if not columns:
        raise Refusal(values["place"], "reading.missing", who=values["kind"], field="columns")
    if values["kind"] == "grid":
        blank = Element({"kind": "box", "place": values["place"]})
        cells = rows + [blank] * (-len(rows) % len(columns))
        row = blank.but(
            kind="row", gap=values.get("gap", 0), grow=float(values.get("valign") == "spread")
        )
        rows = [
            row.but(children=cells[i : i + len(columns)])
            for i in range(0, len(cells), len(columns))
        ]
    else:
        values.setdefault("role", "table")
    values["kind"] = "column"
    values["children"] = [_with_widths(row, columns) if row.kind == "row" else row for row in rows]


def _with_widths(row: Element, columns: list[dict[str, Any]]) -> Element:
    """Cells past the last column take its width, and those that a row lacks are blank."""
    last, cells = len(columns) - 1, list(row.children)
    cells += (Element({"kind": "box", "place": row.place}) for _ in columns[len(cells) :])
    return row.but(
        children=[cell.with_width(**columns[min(i, last)]) for i, cell in enumerate(cells)]
    )
