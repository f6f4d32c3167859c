"""Puts cells into a text table. Every other letter of the file stays where it is."""

import re
from pathlib import Path

from mfzprint.core.problems import Mistake, Problems, Refusal, whole_file
from mfzprint.reading.forms import Reading
from mfzprint.reading.tables.csv_file import TOLD_SEPARATOR, Score, read_csv
from mfzprint.reading.tables.csv_guards import FORMULA_START, guarded
from mfzprint.reading.tables.tabs import Tab
from mfzprint.workshop.editing.stores import Rewritten
from mfzprint.workshop.editing.tables.cells import NewCell, TabEdit, wrong_cells
from mfzprint.workshop.editing.whole_files import read_whole

_LINE_END = re.compile(r"\r\n?|\n|\Z")


def write_csv(tab: Tab, data: bytes, edit: TabEdit, score: Score, reading: Reading) -> Rewritten:
    path, separator = Path(tab.path), tab.separator
    file = read_whole(data, whole_file(path), reading.encoding)
    told = TOLD_SEPARATOR.match(file.written)
    head = told[0] if told else ""
    rows, ends = _split(file.written.removeprefix(head), tab)
    had_last_end = not ends or bool(ends[-1])
    texts = {at: guarded(cell.text, separator) for at, cell in edit.cells.items()}
    width = max([tab.widths.get(tab.top, 0), *(column for _, column in texts)])
    is_widened = width > tab.widths.get(tab.top, width)
    while len(rows) < max((row for row, _ in texts), default=0):
        rows.append([""] * width)
    touched = {row for row, _ in texts}
    for number, fields in enumerate(rows, 1):
        is_whole = number in tab.rows and len(fields) == tab.widths.get(tab.top)
        if number in touched or (is_widened and is_whole):
            fields += [""] * (width - len(fields))
    for (row, column), text in texts.items():
        fields = rows[row - 1]
        fields[column - 1] = _field(text, fields, column - 1, tab, width)
    ends = [end or file.line_end for end in (*ends, *[""] * (len(rows) - len(ends)))]
    lines = [
        (separator.join(fields), end)
        for number, (fields, end) in enumerate(zip(rows, ends, strict=True), 1)
        if number not in edit.removed
    ]
    text = head + "".join(line + end for line, end in lines)
    if lines and not had_last_end:
        text = text.removesuffix(lines[-1][1])
    if data.isascii() and file.encoding == "utf-8" and not text.isascii():
        file = file.in_unicode()
    result = file.rewritten(path, text, reading.encoding)
    try:
        after = read_csv(result.files[path], tab.path, score, reading._replace(problems=Problems()))
    except Refusal:
        after = None
    # A no-break space is read as a plain one.
    wanted = {at: NewCell(text.replace("\xa0", " ")) for at, text in texts.items()}
    if after is None or wrong_cells(tab, after, edit._replace(cells=wanted)):
        raise Mistake("editing.unproven", path=path.name)
    return result


def _split(text: str, tab: Tab) -> tuple[list[list[str]], list[str]]:
    """Each row's fields as they are written, quotes and all; and each row's line end."""
    plain = rf"[^{re.escape(tab.separator)}\r\n]*"
    field = re.compile(rf'(?:[ \xa0]*"(?:[^"]+|"")*+")?{plain}' if tab.has_quoting else plain)
    rows: list[list[str]] = []
    ends: list[str] = []
    at = 0
    while at < len(text):
        rows.append([])
        while found := field.match(text, at):
            rows[-1].append(found[0])
            if end := _LINE_END.match(text, found.end()):
                ends.append(end[0])
                at = end.end()
                break
            at = found.end() + 1
    return rows, ends


def _field(text: str, fields: list[str], index: int, tab: Tab, width: int) -> str:
    """A field as it is written: quoted if it must be or was, with the space that it had before."""
    old = fields[index]
    space = old[: len(old) - len(old.lstrip(" "))]
    special = tab.separator if width > 1 else ",;\t|"  # with one column, any may be taken for it
    # A spreadsheet program may split at any of the three, and run what follows.
    needs_quotes = re.search(f'["\n{re.escape(special)}]|^ |[,;\t]{FORMULA_START}', text)
    if tab.has_quoting and (needs_quotes or old.lstrip(" \xa0").startswith('"')):
        return space + '"' + text.replace('"', '""') + '"'
    return space + text
