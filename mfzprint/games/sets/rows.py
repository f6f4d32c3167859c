"""Reads a list that takes any columns, and makes its rows whole."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from mfzprint.core.messages import first_few
from mfzprint.core.problems import Place, Problems
from mfzprint.core.text import slug
from mfzprint.games.sets.codes import Codes
from mfzprint.games.sets.fields import Thing
from mfzprint.games.sets.recast import joined, recast
from mfzprint.model.roles.casting import Casting
from mfzprint.model.roles.guesses import HIDDEN
from mfzprint.model.roles.rows import continued_rows, idle_rows
from mfzprint.model.roles.switches import leaves_out
from mfzprint.reading import vocabulary
from mfzprint.reading.folder import Folder
from mfzprint.reading.forms import Form
from mfzprint.reading.listing import Listing
from mfzprint.reading.tables.headers import misspelt
from mfzprint.reading.tables.tabs import header_of

T = TypeVar("T", bound=Thing)


def read_rows(folder: Folder, name: str, record: type[T], form: Form) -> Listing[T]:
    """Reads a game's list that is built on sets."""
    things, paths, whole = folder.entries(name, record, form=form)
    _check_columns(things, form, folder.problems)
    return Listing(things, paths, folder.problems, whole)


def read_set(folder: Folder, name: str, casting: Casting, codes: Codes) -> Listing[Thing]:
    """Nothing refers to a set's rows, so they need no names, and may share a name or an id."""
    if casting.tab:
        casting.tab.unused_columns = casting.unused_columns
    things, paths, whole = folder.entries(name, Thing, form=casting.form)
    _drop_idle(things, casting)
    heads: dict[int, int] = {}
    if casting.is_unasked and not (casting.options.every_row or casting.options.layout == "list"):
        heads = continued_rows(casting)
        _drop_switched_off(things, casting)
    recast(things, casting)
    _join_continued(things, heads, folder.problems)
    if casting.is_unasked:
        codes.resolve(things)
    numbered = (e.key for e in casting.every if casting.is_unasked and e.key[-1:].isdigit())
    _check_columns(things, casting.form, folder.problems, {*casting.marked, *numbered})
    _warn_of_nameless(things, folder.problems)
    _number_namesakes(things, may_share_ids=not casting.is_in_a_template("id"))
    return Listing(things, paths, folder.problems, whole)


def _drop_idle(things: list[Thing], casting: Casting) -> None:
    if idle := idle_rows(casting):
        column = min(casting.tab.rows[idle[0]]) if casting.tab else 1
        place = Place(casting.every[0].place.source, idle[0], column)
        casting.reading.problems.warn(place, "roles.idle-rows", rows=first_few(idle))
        lines = set(idle)
        things[:] = [thing for thing in things if thing.place.line not in lines]


def _drop_switched_off(things: list[Thing], casting: Casting) -> None:
    """An unprinted column, such as Print or Status, may leave rows out."""
    for key in casting.roles[HIDDEN]:
        column = casting.column(key).column
        is_out = leaves_out(column)
        out = {each: None for each in things if is_out and is_out(str(each.own.get(key) or ""))}
        if out:
            rows = first_few([each.place.line for each in out])
            values = {"title": column.header, "rows": rows, "count": len(out)}
            casting.reading.problems.warn(next(iter(out)).at(key), "roles.switched-off", **values)
            things[:] = [each for each in things if each not in out]


def _join_continued(things: list[Thing], heads: Mapping[int, int], problems: Problems) -> None:
    """`heads` has the row that each further one belongs to, and is left out with."""
    further = [each for each in things if each.place.line in heads]
    things[:] = [each for each in things if each.place.line not in heads]
    by_row = {each.place.line: each for each in things if further}
    for each in further:
        if (head := by_row.get(heads[each.place.line])) and each.text:
            head.text = joined([*filter(None, [head.text]), each.text], "\n")
    if further:
        rows = first_few([each.place.line for each in further])
        problems.warn(further[0].at("text"), "roles.continued", rows=rows)


def _check_columns(
    things: Sequence[Thing], form: Form, problems: Problems, meant: Collection[str] = ()
) -> None:
    firsts = {column: thing for thing in reversed(things) for column in thing.own}
    absent = form.fields.keys() - {field for thing in things for field in thing.places}
    for column, thing in firsts.items():
        if column in form.fields or column in meant:
            continue
        header = header_of(thing.at(column))
        if vocabulary.is_users_own(column):
            problems.note("sets.notes-column", place=header.in_words(), title=str(column))
            for each in things:
                each.own.pop(column, None)
        elif guess := vocabulary.nearly_notes(column):
            problems.error(header, "sets.nearly-notes", title=str(column), guess=guess)
        elif (near := misspelt(column, sorted(absent), form)) and not _is_a_real_word(column):
            problems.warn(header, "sets.near-miss", title=str(column), guess=near[1])


def _is_a_real_word(header: str) -> bool:
    return vocabulary.normal(header) in vocabulary.of_fields(Thing).spellings("no_slips")


def _warn_of_nameless(things: Sequence[Thing], problems: Problems) -> None:
    """Warns of a row with nothing to show among named ones: it may be units or a remark."""
    if any(thing.name.first for thing in things):
        for thing in things:
            shown = thing.name.first or thing.text or thing.image or thing.icon
            if not shown and not thing.unreadable:
                problems.warn(thing.at("name"), "sets.nameless")


def _number_namesakes(things: Sequence[Thing], may_share_ids: bool) -> None:
    """The first row with an id keeps it. Any other is numbered after its id, or else its name."""
    with_id = [thing for thing in things if thing.typed_id not in ("", slug(thing.name.first))]
    firsts = {thing.id.casefold(): thing for thing in reversed(with_id)}
    settled, taken = set(firsts.values() if may_share_ids else with_id), set(firsts)
    counts: Counter[str] = Counter()
    for thing in (each for each in things if each not in settled):
        words = thing.name.first or (thing.text.first[:40] if thing.text else "") or "row"
        thing.id = stem = str(slug(thing.typed_id or words))
        while thing.id in taken:
            counts[stem] += 1
            thing.id = f"{stem}-{counts[stem] + 1}"
        taken.add(thing.id)
