"""Puts each cell of a row where its column's role has it print."""

from collections.abc import Sequence
from typing import Any

from mfzprint.core.problems import Refusal
from mfzprint.core.text import Span, Text, UserText, user_text
from mfzprint.games.sets.fields import NO_NAME, Thing
from mfzprint.model.roles.casting import CORNERS, SHOWN, Casting
from mfzprint.model.roles.counts import copies_in
from mfzprint.model.roles.found import Found
from mfzprint.model.roles.guesses import HIDDEN
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.long_text import DOCUMENTS
from mfzprint.reading.nodes import Scalar
from mfzprint.reading.records import declared
from mfzprint.reading.tables.cells import stored_value

MARKED = ("flavour", "cost", "type", SHOWN, *CORNERS)  # these stay among a row's marks


def recast(things: Sequence[Thing], casting: Casting) -> None:
    """A column that leaves the marks stays among the `values`, for templates and for lists."""
    roles = casting.roles
    fields = {key: casting.column(key) for keys in roles.values() for key in keys}
    fields |= {each: casting.column(each) for each in ("name", "text") if casting.has(each)}
    # A field's own column that lost its job to another, or has another job, is a mark.
    moved = {
        key: user_text(found.column.header, found.place, key)
        for key, found in fields.items()
        if key in ("id", "name", "text")
        and (key in roles or any(key in keys for keys in roles.values()))
        and roles.get(key) != [key]
    }
    keys = {role: [moved.get(key, key) for key in own] for role, own in roles.items()}
    keys = {
        role: own for role, own in keys.items() if roles[role] != [role] or not casting.has(role)
    }
    marked = {role: keys[role][0] for role in MARKED if role in keys and role != SHOWN}
    for thing in things:
        for field, header in moved.items():
            thing.own[header] = _taken_from(thing, field)
        thing.roles = {**thing.roles, **marked}
        thing.named_by = keys["name"][0] if len(keys.get("name", ())) == 1 else ""
        for role, own in keys.items():
            if role not in MARKED:
                cells = {key: thing.own.pop(key, None) for key in own}
                thing.values = {**thing.values, **cells}
                if role != HIDDEN and (texts := list(filter(None, cells.values()))):
                    _fill(thing, role, texts, casting)


def found_in_rows(things: Sequence[Thing]) -> list[Found]:
    """The name, the text and the marks of rows that have been read."""
    keys = dict.fromkeys(key for thing in things for key in thing.marks)
    cells = {key: [thing.marks.get(key) for thing in things] for key in keys}
    cells |= {"name": [thing.name for thing in things], "text": [thing.text for thing in things]}
    return [
        Found(FoundColumn(1, key, [str(e or "") for e in own]), things[0].place, field, key)
        for key, own in (cells.items() if things else ())
        for field in ["" if key in keys else key]
    ]


def _taken_from(thing: Thing, field: str) -> Text | None:
    if field == "id":
        typed = thing.typed_id
        return Text({"": user_text(typed, thing.at("id"), "id")}) if typed else None
    text: Text | None = getattr(thing, field)
    setattr(thing, field, NO_NAME if field == "name" else None)
    return text if text and text.first else None


def _fill(thing: Thing, role: str, texts: list[Text], casting: Casting) -> None:
    cell = texts[0].first
    is_a_file = cell.lower().endswith(DOCUMENTS) and role in casting.chosen and len(texts) == 1
    if role == "name":
        thing.name = joined(texts, " ")
    elif role == "text" and not is_a_file:
        thing.text = joined(texts, "\n")
    elif role == "template":
        thing.template = cell
    elif role == "qr":
        thing.qr = cell
    elif role == "signs":
        thing.signs = tuple(filter(None, (_read(each.first, role, casting) for each in texts)))
    elif (value := _read(cell, role, casting)) is not None:
        setattr(thing, role, value)
        thing.places[role] = cell.place


def _read(cell: UserText, role: str, casting: Casting) -> Any:
    """Reads a cell as its role's field would be read. Gives None if it is faulty or a dash."""
    field = declared(Thing)["image" if role == "signs" else role]
    kind = casting.icon_kind if role == "icon" else field.kind
    typed = copies_in(stored_value(cell)) if role == "quantity" else str(cell)
    if not typed.strip("-–—"):
        return None
    node = Scalar(casting.paths.get(role, {}).get(typed, typed), cell.place, plain=False)
    try:
        return kind.read(node, field.term, casting.reading)
    except Refusal as refusal:
        is_idle = role in ("image", "back", "signs") and role not in casting.chosen
        severity = "warning" if is_idle else "error"
        casting.reading.problems.add(refusal.problem._replace(severity=severity))
        return None


def joined(texts: Sequence[Text], between: str) -> Text:
    if len(texts) == 1 and (between == "\n" or "\n" not in texts[0].first):
        return texts[0]

    def in_language(language: str) -> UserText:
        parts = [text.pick(language) for text in texts]
        runs = [run for part in parts for run in (*(part.emphasis or [Span(part)]), Span(between))]
        emphasis = tuple(runs) if any(part.emphasis for part in parts) else ()
        whole = between.join(parts).replace("\n", between)
        return user_text(whole, parts[0].place, parts[0].field, emphasis)

    return Text({each: in_language(each) for text in texts for each in text.variants})
