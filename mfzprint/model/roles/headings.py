"""Settles which row of a set's table has the headers, if any does, and how each of them reads."""

import re
from collections import Counter
from collections.abc import Sequence

from mfzprint.core.messages import LANGUAGES
from mfzprint.core.problems import Problems
from mfzprint.model.roles import guesses, patterns, people
from mfzprint.model.roles.kinds import layout_named
from mfzprint.reading import secrecy, vocabulary
from mfzprint.reading.columns import FoundColumn, columns_under, plain_text
from mfzprint.reading.forms import Form
from mfzprint.reading.tables import headers, table
from mfzprint.reading.tables.tabs import Cell, Heading, Row, Tab, letters

SENTENCE = 6  # words
_NUMBERED = re.compile(r"(\D{3,})\d")
_COMMENTED = re.compile(r"#(\w.*)")
_COUNTED = re.compile(r"(?i)# ?(?:of )?(copies|cards|in deck|per deck|to print)")
_TRANSLATED = re.compile(rf"(?i)({'|'.join(LANGUAGES)})[ _.-](.+)")
_NO_HEADERS = (patterns.FILE, patterns.EMAIL, patterns.COLOUR_CODE, re.compile(r"https?://\S+"))


def settle(tab: Tab, name: str, form: Form, row: int | None, is_unasked: bool) -> int:
    """Gives a tab with rows its `heading`, and returns that row.

    `row` is the one that the set's options name, with 0 for none. Headers that would be refused
    or passed over are mended only in a table that `is_unasked`.
    """
    tab.heading = None
    if row is None:
        row, score = headers.header_row(tab, headers.scorer(form))
        is_a_piece = score <= 1 and (_starts_with_a_piece(tab, name) or _is_a_person(tab, row))
        row = 0 if is_a_piece else row
        row = min(tab.rows) if row and score <= 3 and _starts_with_headers(tab, row) else row
    if not row:
        numbers = sorted({number for cells in tab.rows.values() for number in cells})
        cells = {number: Cell(letters(number)) for number in numbers}
        tab.heading = Heading(0, cells, is_unasked)
        return 0
    row = min((each for each in tab.rows if each >= row), default=max(tab.rows))
    tab.heading = Heading(row, _mended(tab, row, form) if is_unasked else tab.rows[row], is_unasked)
    return row


def _starts_with_headers(tab: Tab, rival: int) -> bool:
    """Usual headers at the top outweigh a row below that happens to have "name" or "text" in it."""
    first = min(tab.rows)
    at_the_top, below = (
        sum(map(guesses.is_a_usual_header, columns_under(tab, row, []))) for row in (first, rival)
    )
    return at_the_top > below and len(tab.rows[first]) >= len(tab.rows[rival])


def _is_a_person(tab: Tab, row: int) -> bool:
    """Whether the row that looks most like the headers is a guest, as one under a title may be."""
    columns = list(columns_under(tab, row, [each for each in sorted(tab.rows) if each > row][:100]))
    return any(map(_is_a_known_name, columns)) and not any(map(_is_headed, columns))


def _starts_with_a_piece(tab: Tab, name: str) -> bool:
    """No cell of the first row may look like a header, and enough must look like their columns."""
    first, *rest = sorted(tab.rows)[:100]
    rest = [row for row in rest if tab.rows[row] != tab.rows[first]]
    columns = list(columns_under(tab, first, rest))
    is_a_title = len(columns) == 1 and any(len(tab.rows[row]) > 1 for row in rest)
    alike, headed = (sum(map(each, columns)) for each in (_is_one_of_the_values, _is_headed))
    if is_a_title or not rest or (headed and 3 * headed >= alike):
        return False
    if any(kind.fullmatch(each.header) for each in columns for kind in _NO_HEADERS):
        return True
    if any(map(_is_a_known_name, columns)):
        return True
    may_be_people = len(columns) == 1 or layout_named(name) in ("badge", "tent")
    if (may_be_people or alike) and any(_is_one_of_the_people(each) for each in columns):
        return True
    return alike > 0 and 3 * alike >= len(columns)


def are_in_doubt(columns: Sequence[FoundColumn]) -> bool:
    """Whether nothing shows that the row which was taken for the headers is not a piece."""
    stems = Counter(found[1] for each in columns if (found := _NUMBERED.fullmatch(each.header)))
    is_a_series = any(count > 1 for count in stems.values())
    return not (is_a_series or any(map(_is_headed, columns)))


def _is_headed(column: FoundColumn) -> bool:
    header = column.header
    is_unlike = any(
        column.mostly(kind) and not kind.fullmatch(header)
        for kind in (patterns.FIGURE, *_NO_HEADERS)
    )
    is_a_word = any(map(str.isalpha, header)) and header not in column.texts
    return is_a_word and (is_unlike or guesses.is_a_usual_header(column))


def _is_a_known_name(column: FoundColumn) -> bool:
    with_it = column._replace(texts=[column.header, *column.texts])
    return people.has_a_given_name(column.header) and people.holds_given_names(with_it)


def _is_one_of_the_people(column: FoundColumn) -> bool:
    header = column.header
    return (
        bool(patterns.PERSON.fullmatch(header))
        and header.istitle()
        and column.mostly(patterns.PERSON)
    )


def _is_one_of_the_values(column: FoundColumn) -> bool:
    header = column.header
    is_a_sentence = len(header.split()) >= SENTENCE and len(header) < 3 * patterns.length(column)
    asks = header.endswith("?") and not any(text.endswith("?") for text in column.filled)
    is_a_figure = bool(patterns.FIGURE.fullmatch(header)) and column.mostly(patterns.FIGURE)
    return header in column.texts or is_a_figure or (is_a_sentence and not asks)


def _mended(tab: Tab, row: int, form: Form) -> Row:
    rows = table.entry_rows(tab, row, Problems())
    texts = {n: header for n, (header, _) in headers.parts_of(tab, row, form).items() if header}
    first = min(number for each in (row, *rows) for number in tab.rows[each])
    leading = FoundColumn(first, "", [plain_text(tab, each, first) for each in rows])
    has_names = any(guesses.is_a_names_header(text) for text in texts.values() if text[0] != "#")
    if first not in texts and not has_names and leading.may_be_names:
        unheaded = range(first, min(texts, default=first + 1))  # the names, and what goes with them
        texts |= {n: letters(n) for n in unheaded if any(tab.cell(e, n).text for e in rows)}
    elif found := _COMMENTED.fullmatch(texts.get(first, "")):  # a whole line that is a comment
        is_spare = has_names and form.called(found[1])
        if guesses.is_a_names_header(found[1]) and not is_spare:
            texts[first] = found[1]
    bare = {n: re.sub(rf"[ _]{n}$", "", text) for n, text in texts.items()}
    if len(set(bare.values()) - set(texts.values())) == len(texts) > 2:  # name_1, type_2, cost_3
        texts = bare
    groups = {n: headers.title(c.text) for n, c in tab.rows.get(row - 1, {}).items() if c.text}
    seen = Counter[str]()
    for number, text in sorted(texts.items()):
        if counted := _COUNTED.fullmatch(text):
            text = counted[1]
        elif (found := _TRANSLATED.fullmatch(text)) and form.called(found[2]) in ("name", "text"):
            text = f"{found[2]} {found[1]}"
        elif _is_plain(text, form):
            group = groups.get(max((each for each in groups if first < each <= number), default=0))
            ticks = {plain_text(tab, each, number).casefold() for each in rows} - {""}
            if group and ticks and ticks <= {"x", "✓", "✔"} and not text.startswith(group):
                text = f"{group} {text}"  # a tick says nothing without it
            seen[text] += 1
            if (count := seen[text]) > 1:
                text = f"{text} {count}"
        elif form.called(text) in ("image", "icon", "text"):  # a second picture, or more text
            seen[text] += 1
            text = f"Another {text}" if seen[text] == 2 else text
        texts[number] = text
    typed = tab.rows[row]
    changed = {n: text for n, text in texts.items() if text != headers.title(tab.cell(row, n).text)}
    return typed | {number: Cell(text) for number, text in changed.items()}


def _is_plain(header: str, form: Form) -> bool:
    """Whether a header is only a label, and neither a field nor anything that hides."""
    hides = any(secrecy.is_nearly(header, word) for word in (secrecy.SECRET, secrecy.AUDIENCE))
    return not (hides or vocabulary.is_users_own(header) or headers.meaning(header, form))
