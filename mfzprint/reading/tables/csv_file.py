"""A text table → one tab. The separator is the one under which the headers make sense."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from mfzprint import limits
from mfzprint.core.problems import Place, Refusal, whole_file
from mfzprint.reading.encodings import decode
from mfzprint.reading.forms import Reading
from mfzprint.reading.tables.tabs import Cell, Tab, Workbook

Score = Callable[[Iterable[str]], int]  # how many of a row's cells are headers that are wanted
HEADER_ROWS = 50  # how far down the header may be
TOLD_SEPARATOR = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")  # around a table that was copied from a chat


def read_csv(data: bytes, path: str, score: Score, reading: Reading) -> Tab:
    decoded = decode(data, whole_file(path), reading.encoding, reading.problems)
    text = decoded.text.replace("\xa0", " ")  # or one before a quote would undo it
    if told := TOLD_SEPARATOR.match(text):
        separator, text = told[1], text[told.end() :]
    else:
        usual = "\t,;" if path.lower().endswith(".tsv") else ",;\t"
        usual += "|" * (text.partition("\n")[0].count("|") > 1)
        separator = max(usual, key=lambda each: _best_row(text, each, score))
        separator = "\t" if _is_one_column(text, separator) else separator
    tab = _tab(path, text, separator)
    tab.separator = separator
    tab.may_have_lost_letters = data.isascii() or not decoded.is_unicode
    return tab


def _tab(path: str, text: str, separator: str) -> Tab:
    try:
        return _fill(path, _rows(text, separator, strict=True))
    except Refusal as refusal:
        if refusal.problem.key != "table.quote":
            raise
        if separator != "\t":  # perhaps nothing but spaces follows a closing quote
            text = re.sub(rf'" +(?=[\r\n{re.escape(separator)}]|$)', '"', text)
            return _fill(path, _rows(text, separator, strict=True))
        # Google Sheets quotes nothing in a .tsv, so there a quote is only a letter.
        tab = _fill(path, (line.split("\t") for line in re.split(r"\r\n?|\n", text)))
        if len(set(tab.widths.values())) > 1:
            raise
        tab.has_quoting = False
        return tab


def _rows(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _is_one_column(text: str, separator: str) -> bool:
    """Whether only a few of many lines have the separator, and none of those at the top."""
    with suppress(csv.Error):
        widths = [len(row) for row in _rows(text[:200_000], separator, False) if any(row)]
        split = sum(width > 1 for width in widths)
        return 0 < 10 * split <= len(widths) and set(widths[:5]) == {1}
    return False


def _best_row(text: str, separator: str, score: Score) -> tuple[int, int]:
    """The best score of any row; and for a tie, how many cells the first row has."""
    best = first = 0
    with suppress(csv.Error):
        for row in islice(filter(any, _rows(text[:200_000], separator, False)), HEADER_ROWS):
            best, first = max(best, score(row[: limits.COLUMNS])), first or len(row)
    return best, first


def _fill(path: str, rows: Iterable[list[str]]) -> Tab:
    book = Workbook(path)
    tab, number = book.add_tab(), 0
    try:
        for number, row in enumerate(rows, 1):
            if any(row) and not (len(row) == 1 and _FENCE.fullmatch(row[0])):
                for column, text in enumerate(row, 1):
                    if text:
                        book.put(tab, number, column, Cell(text))
                if number in tab.rows:
                    tab.widths[number] = len(row)
    except csv.Error:
        raise Refusal(Place(tab, number + 1), "table.quote") from None
    return tab
