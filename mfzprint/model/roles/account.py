"""Says what was made of a set's table, and asks about what may change the number of pieces."""

from collections.abc import Iterator
from functools import reduce

from mfzprint.core.messages import Phrase, first_few, phrase
from mfzprint.model.roles import guesses
from mfzprint.model.roles.casting import CORNERS, SHOWN, Casting
from mfzprint.model.roles.guesses import HIDDEN
from mfzprint.model.roles.headings import are_in_doubt
from mfzprint.reading.tables.tabs import Tab

_ONLY_ON_CARDS = ("flavour", "cost", "type")
_WORDED = ("name", "text", "image", "icon", "signs", "qr", "back", "quantity", *_ONLY_ON_CARDS)


def report(casting: Casting, rows: int, pieces: int) -> None:
    if not casting.every:
        return
    problems, tab = casting.reading.problems, casting.tab
    if tab:
        _of_the_headers(casting, tab)
    if not rows:
        return
    place = casting.every[0].place.in_words()
    if tab and casting.is_unasked:
        place = phrase("roles.tab", path=tab.path, name=tab.name) if tab.name else tab.path
        _of_every_column(casting, place)
    else:
        _of_the_guesses(casting, place)
    for title in casting.titles(casting.guessed.get("quantity", ())) if pieces != rows else ():
        problems.note("roles.count", place=place, title=title, pieces=pieces, rows=rows)
    if casting.is_unasked and casting.has("quantity"):
        counts = casting.column("quantity").column
        if count := counts.texts.count("0"):
            problems.note(
                "roles.no-copies", place=place, title=counts.header, count=count, rows=rows
            )
    for found in casting.perhaps_counts():
        problems.warn(found.place, "roles.perhaps-count", title=found.column.header)


def _of_the_guesses(casting: Casting, place: Phrase | str) -> None:
    """In a project, whose author knows the fields, only the guesses need saying."""
    problems, is_a_card = casting.reading.problems, casting.options.layout == "card"
    said = [
        _of_a_role(casting, role)
        for role in casting.guessed
        if role not in (HIDDEN, "quantity") and (is_a_card or role not in _ONLY_ON_CARDS)
    ]
    if said:
        problems.note("roles.taken", place=place, roles=said)
    if unprinted := [*casting.titles(casting.guessed.get(HIDDEN, ())), *casting.unprinted()]:
        problems.note("roles.hidden", place=place, titles=unprinted)


def _of_every_column(casting: Casting, place: Phrase | str) -> None:
    layout, problems = casting.options.layout, casting.reading.problems
    is_a_guess = casting.is_layout_open and layout != "card"
    pieces = phrase(f"roles.pieces-{layout}")
    kind = phrase("roles.guessed-as" if is_a_guess else "roles.prints-as", pieces=pieces)
    if parts := list(_parts(casting)):
        joined = reduce(lambda first, rest: phrase("roles.joined", first=first, rest=rest), parts)
        problems.note("roles.account", place=place, kind=kind, parts=joined)
    if casting.is_layout_open:
        problems.notes[:] = [each for each in problems.notes if each.key != "roles.how-to-change"]
        problems.note("roles.how-to-change")


def _parts(casting: Casting) -> Iterator[Phrase]:
    is_a_card = casting.options.layout == "card"
    fields = (each.field for each in casting.every if each.field not in ("", "id"))
    roles = dict.fromkeys((*_WORDED, *fields))
    plain = [*CORNERS, SHOWN, *(() if is_a_card else _ONLY_ON_CARDS)]
    if said := [_of_a_role(casting, e) for e in roles if e not in plain and casting.headers_of(e)]:
        yield reduce(lambda first, rest: phrase("roles.joined", first=first, rest=rest), said)
    labelled = [each.column.header for each in casting.marks if each.column.filled]
    if labelled := [*labelled, *(title for role in plain for title in casting.headers_of(role))]:
        yield phrase("roles.labelled", titles=labelled)
    hidden = [casting.column(key) for key in casting.roles[HIDDEN]]
    if event := casting.event:
        yield phrase("roles.as-title", titles=event.column.header)
    if unprinted := [*(e.column.header for e in hidden if e != event), *casting.unprinted()]:
        yield phrase("roles.unprinted", titles=list(dict.fromkeys(unprinted)))


def _of_a_role(casting: Casting, role: str) -> Phrase:
    titles = casting.headers_of(role)
    if role not in _WORDED:
        return phrase("roles.as-other", titles=titles[0], field=casting.form.fields[role].term)
    is_doubtful = role == "name" and role in casting.guessed
    is_doubtful = is_doubtful and not any(map(guesses.is_a_names_header, titles))
    return phrase(
        "roles.perhaps-name" if is_doubtful else f"roles.as-{role}", titles=" + ".join(titles)
    )


def _of_the_headers(casting: Casting, tab: Tab) -> None:
    problems, first, place = casting.reading.problems, min(tab.rows), casting.every[0].place
    if casting.options.header_row is not None:
        return
    titles = first_few([cell.text[:40] for _, cell in sorted(tab.rows[first].items())])
    is_known = not casting.is_unasked or any(each.field for each in casting.every)
    if casting.has_no_headers:
        problems.warn(place._replace(line=first), "roles.no-headers", titles=titles, row=first)
    elif not is_known and place.line == first and are_in_doubt([e.column for e in casting.every]):
        problems.note("roles.perhaps-headers", place=place.in_words(), titles=titles)
    elif casting.is_unasked and place.line > first and not _warn_of_groups(casting, tab):
        problems.note("roles.above", place=place._replace(line=first).in_words(), top=place.line)


def _warn_of_groups(casting: Casting, tab: Tab) -> bool:
    """A mark may mean little without the heading of its group, such as Gives or Needs."""
    place = casting.every[0].place
    above = {n: cell.text for n, cell in tab.rows.get(place.line - 1, {}).items() if cell.text}
    is_lost = len(above) > 1 and any(
        each.key not in casting.kept and not each.key.startswith(above[each.column.number])
        for each in casting.marks
        if each.column.number in above
    )
    if is_lost:
        first = place._replace(line=place.line - 1, column=min(above))
        casting.reading.problems.warn(first, "roles.groups", titles=first_few([*above.values()]))
    return is_lost
