"""A set's columns before its rows are read, and whether each can be what its header says."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from mfzprint import limits
from mfzprint.assets.library import Library
from mfzprint.core.problems import Place, Problems, Refusal
from mfzprint.model.roles.art import holds_pictures
from mfzprint.model.roles.headings import settle
from mfzprint.reading import vocabulary
from mfzprint.reading.columns import FoundColumn, columns_under
from mfzprint.reading.folder import Folder, entry_nodes
from mfzprint.reading.forms import Form, Kind, Reading
from mfzprint.reading.nodes import Fields, Node, Scalar
from mfzprint.reading.origins import YAML
from mfzprint.reading.tables import headers, table
from mfzprint.reading.tables.tabs import Tab

SAMPLES = 20  # different values that are tried


class Found(NamedTuple):
    """`field` is the one that the header names, or "". `key` is that of an own column."""

    column: FoundColumn
    place: Place
    field: str
    key: str


def found_in(
    folder: Folder, name: str, form: Form, header_row: int | None, is_unasked: bool
) -> tuple[list[Found], list[int]]:
    """Gives the columns and the rows' lines; none for a faulty list, which reading it reports.

    YAML has lines only if it `is_unasked`, and so was once a table, with a line to each row.
    """
    origin = folder.origins.origin(name)
    with suppress(Refusal):
        if origin and origin.path.suffix.lower() in YAML:
            nodes = entry_nodes(folder.yaml(origin.path).root, name)
            lines = [node.place.line for node in nodes if isinstance(node, Fields) and is_unasked]
            return list(_in_yaml(nodes, form)), lines if len(set(lines)) == len(lines) else []
        if origin and (tab := folder.tab(origin, name, form)).rows:
            top = settle(tab, name, form, header_row, is_unasked)
            return list(found_in_tab(tab, top, form)), table.entry_rows(tab, top, Problems())
    return [], []


def found_in_tab(tab: Tab, top: int, form: Form) -> Iterator[Found]:
    """A text in several languages is one column. One that is not read has no key."""
    parts, seen = headers.parts_of(tab, top, form), set()
    for column in columns_under(tab, top, table.entry_rows(tab, top, Problems())):
        place, part = Place(tab, top or 1, column.number), parts[column.number][1]
        if part is None:
            yield Found(column, place, "", "")
        elif part.path[0] not in seen and part.path[-1] not in ("fit", "focus"):
            seen.add(name := part.path[0])
            if name in form.fields:
                yield Found(column, place, name, column.header)
            elif column.number not in tab.hidden_columns and not vocabulary.is_users_own(name):
                yield Found(column, place, "", name)


def _in_yaml(nodes: list[Node], form: Form) -> Iterator[Found]:
    rows = [{k.text: (k, v) for k, v in node.pairs} for node in nodes if isinstance(node, Fields)]
    keys = {text: key for row in rows for text, (key, _) in row.items()}
    for number, (text, key) in enumerate(list(keys.items())[: limits.COLUMNS], 1):
        header, field = " ".join(text[:200].split()), form.called(text[:200]) or ""
        if field != text and field in keys:
            field = ""
        if not vocabulary.is_users_own(header):
            texts = [_first_text(row[text][1]) if text in row else "" for row in rows]
            yield Found(FoundColumn(number, header, texts), key.place, field, header)


def _first_text(node: Node) -> str:
    if isinstance(node, Scalar):
        return "" if node.blank else node.text.strip()
    inner = [value for _, value in node.pairs] if isinstance(node, Fields) else node.items
    return next((each.text for each in inner if isinstance(each, Scalar)), "")


def _samples(column: FoundColumn) -> list[str]:
    return list(dict.fromkeys(column.filled))[:SAMPLES]


def _reads(kind: Kind, text: str, place: Place, reading: Reading) -> bool:
    quiet = reading._replace(problems=Problems(), named_files=None)
    try:
        kind.read(Scalar(text, place, plain=False), "", quiet)
    except Refusal:
        return False
    return True


def holds_something_else(found: Found, kind: Kind, reading: Reading) -> bool:
    """Whether a column has several values that its field cannot take: more than a slip."""
    texts = _samples(found.column)
    if found.field == "icon":
        library = Library([], reading._replace(problems=Problems()))
        odd = [text for text in texts if not is_an_icon(text, found.place, library)]
        are_pictures = holds_pictures(found.column) and ".svg" not in texts[0]
        return are_pictures or _many(odd, texts) or (bool(odd) and odd == texts)
    return _many([text for text in texts if not _reads(kind, text, found.place, reading)], texts)


def is_an_icon(name: str, place: Place, library: Library) -> bool:
    with suppress(Refusal):
        return bool(library.find_icon(name, place))
    return False


def _many(odd: list[str], texts: list[str]) -> bool:
    return len(odd) > 1 and 3 * len(odd) >= len(texts)


def set_apart(found: Sequence[Found]) -> list[Found]:
    """The columns of a few cells each that stand beyond an empty one: sums or remarks."""
    tab = found[0].place.source if found else None
    if not isinstance(tab, Tab):
        return []
    used = {number for row in tab.rows.values() for number, cell in row.items() if cell.text}
    for at, first in enumerate(found):
        if at and first.column.number - 1 not in used:
            rest = list(found[at:])
            if all(not e.field and 3 * len(e.column.filled) < len(e.column.texts) for e in rest):
                return rest
    return []
