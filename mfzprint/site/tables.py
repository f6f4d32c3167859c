"""A table of the layout tree → an HTML table whose rows and columns have headers."""

from markupsafe import Markup

from mfzprint.model.elements import Element
from mfzprint.site.leaves import Block, Leaves, is_shown
from mfzprint.site.markup import tag

WORDY = 40  # letters in a cell; on a phone, such a table puts each row's header above the row


def table(element: Element, leaves: Leaves, block: Block) -> Markup:
    """Roles are spelt out, since some browsers forget them once a table is rearranged."""
    rows = list(filter(is_shown, element.children))
    width = max((len(row.children) for row in rows), default=1)
    head = [_row(row, width, leaves, block) for row in rows if row.role == "head"]
    body = [_row(row, width, leaves, block) for row in rows if row.role != "head"]
    cells = (cell for row in rows for cell in row.children[2:] if cell.kind == "text")
    wordy = "wordy" if any(len(str(cell.content)) > WORDY for cell in cells) else ""
    inside = tag("table", wordy, tag("thead", "", *head), tag("tbody", "", *body), role="table")
    return tag("div", "scrolls", inside)


def _row(row: Element, width: int, leaves: Leaves, block: Block) -> Markup:
    if row.kind != "row":
        return tag("tr", "", tag("td", "", block(row, ""), colspan=width), role="row")
    first = next((n for n, cell in enumerate(row.children) if cell.kind == "text"), -1)
    cells = []
    for index, cell in enumerate(row.children):
        looks = ["lead" if index <= first else "", "pictured" if cell.kind == "icon" else ""]
        if cell.role != "bar":
            looks.append(leaves.styles.of(background=cell.fill))
        if cell.kind == "text":
            inside = leaves.words(cell)
            looks.append(leaves.look(cell))
        else:
            inside = block(cell.but(fill=None, stroke=None), "")
        if not is_shown(cell) or ("head" not in (row.role, cell.role) and index != first):
            cells.append(tag("td", " ".join(looks), inside, role="cell"))
        else:
            scope, role = ("col", "columnheader") if row.role == "head" else ("row", "rowheader")
            cells.append(tag("th", " ".join(looks), inside, scope=scope, role=role))
    cells += [tag("td", "", role="cell")] * (width - len(cells))
    return tag("tr", leaves.styles.of(background=row.fill), *cells, role="row")
