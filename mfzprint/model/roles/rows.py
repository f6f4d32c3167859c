"""Finds the rows of a set that are no pieces, by the roles of its columns."""

from mfzprint.model.roles import art, guesses
from mfzprint.model.roles.casting import CORNERS, Casting
from mfzprint.model.roles.idle_rows import IdleRows

WHOLE = 4  # cells in a row that is a piece by itself


def continued_rows(casting: Casting) -> dict[int, int]:
    """Gives the row whose text each goes on with. A gap, or a row with little in it, ends that."""
    names, texts = casting.columns_of("name"), casting.columns_of("text")
    if not (names and len(texts) == 1):
        return {}
    heads, head, last = {}, 0, 0
    for at, row in enumerate(casting.rows):
        filled = sum(bool(each.column.texts[at]) for each in casting.every)
        if filled == 1 and texts[0].texts[at] and head and (row == last + 1 or not casting.tab):
            heads[row] = head
        else:
            head = row if filled >= WHOLE and names[0].texts[at] else 0
        last = row
    return heads


def idle_rows(casting: Casting) -> list[int]:
    """The numbers of the table's rows that are no pieces."""
    options = casting.options
    # The workshop gives every row an id, when it copies a table's rows to YAML.
    every = [each.column for each in casting.every if casting.tab or each.field != "id"]
    takes_all = options.every_row or options.show or options.layout == "list"
    if takes_all or "template" in casting.roles or not (casting.rows and every):
        return []
    columns = casting.columns_of
    main = columns("name", "text", "icon", "serial", "image", "signs", "qr")
    if not any(map(guesses.is_full, columns("name"))):  # a missing picture may be the piece
        main += filter(art.holds_pictures, every)
    marks = [*(e.column for e in casting.marks), *columns("cost", "type", "flavour", *CORNERS)]
    keys = (casting.key_of(each) for each in casting.every if each.key and casting.has_a_template)
    drawn = {key: casting.column(key).column for key in keys if casting.is_in_a_template(key)}
    main += [drawn["id"]] if "id" in drawn else []
    marks += [each for each in drawn.values() if each not in (*main, *marks)]
    idle = IdleRows(main, marks, next(iter(columns("quantity")), None), every)
    return [casting.rows[at] for at in idle.found(options.layout not in ("card", "page"))]
