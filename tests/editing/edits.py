"""Random lists and random edits of them, and what each edit should come to."""

from hypothesis import strategies as st

# What YAML, CSV, XML or a spreadsheet would take for something else.
TRAPS = [
    *(
        "No",
        "null",
        "~",
        "007",
        "1e5",
        "1-3",
        "2027-06-11",
        "12:30",
        "TRUE",
        "50%",
        "3",
        "-4",
        "1.5",
    ),
    *("a: b", "a #b", "#7", "- a", "[a", "{a}", "*a", "&a", "!a", "| a", "> a", "'a", '"a"', "a:"),
    *("=1+1", "+a", "@a", "a,b", "a;b", "a\tb", "a  b", "C:\\new", "<b>&amp;", "_x000D_", "---"),
    *("one\ntwo", "one\n\n  # two", "a\xa0b", "Ёж", "Dvořák", "日本", "🐉", "?", 'it\'s \\ "so"'),
]
_LETTERS = st.sampled_from("ab яЖé\n\t:#,;\"'\\-[]{}|=<&0")
TEXTS = (st.sampled_from(TRAPS) | st.text(_LETTERS, min_size=1, max_size=12)).map(str.strip)
FILLED = TEXTS.filter(bool)
WORDS = st.sampled_from(["rope", "2x pie", "No", "Ёж", "a: b", "#7", "[x]"])
NUMBERS = st.integers(0, 99).map(str)
VALUES = {
    "name": FILLED,
    "name.ru": FILLED,
    "text": FILLED,
    "quantity": NUMBERS,
    "owner": st.lists(WORDS, min_size=1, max_size=3).map(", ".join),
    "rarity": FILLED,
}
ROWS = st.lists(
    st.fixed_dictionaries(
        {"name": FILLED}, optional={key: each for key, each in VALUES.items() if key != "name"}
    ),
    min_size=1,
    max_size=4,
)


@st.composite
def edits(draw, count):
    """Changes and removed rows, for a list of so many rows. One or two may be added."""
    columns = st.sampled_from(sorted(VALUES))
    cells = draw(st.lists(st.tuples(st.integers(0, count + 1), columns), max_size=3, unique=True))
    changes = [(row, key, draw(VALUES[key] | st.just(""))) for row, key in cells]
    removes = count and draw(st.integers(0, 3)) == 0
    return changes, draw(st.sets(st.integers(0, count - 1), max_size=2)) if removes else set()


def edited(rows, changes, removed):
    rows = [dict(row) for row in rows]
    for index, key, text in changes:
        rows += [{} for _ in range(index + 1 - len(rows))]
        rows[index][key] = text
    kept = (row for index, row in enumerate(rows) if index not in removed)
    return [{key: text for key, text in row.items() if text} for row in kept]


def without_empty_end(rows):
    return without_empty_end(rows[:-1]) if rows and not rows[-1] else rows
