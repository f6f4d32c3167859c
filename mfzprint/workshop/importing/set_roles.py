"""The roles of a set's columns on the matching screen, which keeps them in the set's options."""

import copy
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from mfzprint.config.sets import LAYOUT, SetOptions
from mfzprint.core.messages import LANGUAGES
from mfzprint.core.problems import Mistake, Problems
from mfzprint.model.roles.casting import (
    SHOWN,
    Casting,
    casting_in,
    is_unasked,
    options_of,
    usual_form,
)
from mfzprint.model.roles.found import found_in_tab
from mfzprint.model.roles.guesses import HIDDEN
from mfzprint.model.roles.headings import settle
from mfzprint.model.roles.switches import leaves_out
from mfzprint.reading import vocabulary
from mfzprint.reading.vocabulary import normal
from mfzprint.workshop.editing import edits
from mfzprint.workshop.editing.contents import Contents, Editable
from mfzprint.workshop.editing.history import History
from mfzprint.workshop.importing.candidates import (
    LATER_NAMES,
    MORE_TEXT,
    NEW_SET,
    ROLE,
    ROLES,
    Candidate,
    Field,
)
from mfzprint.workshop.importing.found import FoundTable, is_imported
from mfzprint.workshop.importing.plans import Choices
from mfzprint.workshop.importing.shapes import TableShape, own_options

HEADER_ROW, AS_FOUND = "header_row", "as_found"
_LATER_PARTS = dict.fromkeys(LATER_NAMES, "name") | {MORE_TEXT: "text"}  # and what each is of


class SetRoles(NamedTuple):
    """What a set's options are to say. `plain` has the headers that were chosen to be marks."""

    options: Mapping[str, str] = {}
    plain: frozenset[str] = frozenset()


def is_the_set(table: FoundTable, candidate: Candidate) -> bool:
    """Whether a table would be a set by itself, and not merely give rows to one."""
    editable = candidate.editable
    return candidate.key == NEW_SET or (editable.is_set and table.is_read_as(editable))


def _casting_of(editable: Editable) -> Casting:
    return casting_in(editable.folder, editable.topic.name, editable.contents.project.settings)


def _casting_for(table: FoundTable, candidate: Candidate) -> Casting:
    editable, form = candidate.editable, usual_form(candidate.form)
    options = options_of(editable.topic.name, editable.contents.project.settings)
    reading = editable.topic.reading._replace(problems=Problems(), named_files=None)
    found = list(found_in_tab(table.tab, table.top, form))
    unasked = not options or is_unasked(editable.folder, options)
    return Casting(table.name, form, found, options or SetOptions(), reading, unasked)


def shape_of(table: FoundTable, candidate: Candidate | None, language: str) -> TableShape:
    """What a table would be as a set, if there is a `candidate` for that."""
    if not candidate:
        return TableShape(table.top, SetOptions().layout, "", False)
    options = _casting_for(table, candidate).options
    title = str(options.title.pick(language)) if options.title else ""
    return TableShape(table.top, options.layout, title, options.every_row)


def label_of(header: str, table: FoundTable, candidate: Candidate, language: str) -> str:
    """The label that the settings give to a column of a set, or ""."""
    labels = own_options(table, candidate.editable.contents.project).labels
    own = (text for key, text in labels.items() if normal(key) == normal(header))
    return next((str(text.pick(language)) for text in own), "")


def guessed(table: FoundTable, candidate: Candidate) -> Iterator[tuple[int, Field | None]]:
    """Each column that the engine has a view on, with its field, or None if it is not printed."""
    casting = _casting_for(table, candidate)
    # The pictures of a table that was brought in alone are still to come.
    awaited = casting.missing_pictures if is_imported(table.file) else None
    used = {key for keys in casting.roles.values() for key in keys}
    for ousted in (e for e in ("name", "text") if casting.has(e) and e in casting.roles):
        if ousted not in used and not is_imported(table.file):  # as Title is, beside First name
            yield casting.column(ousted).column.number, candidate.fields[ROLE + SHOWN]
    for role, keys in casting.roles.items():
        for index, found in enumerate(map(casting.column, keys)):
            key = _parts_of_a_name(keys)[index] if role == "name" else role
            key = MORE_TEXT if role == "text" and index else key
            field = candidate.fields.get(ROLE + key) or candidate.fields.get(key)
            if role == HIDDEN and found == awaited:
                yield found.column.number, candidate.fields["image"]
            elif role == HIDDEN:
                yield found.column.number, None
            elif field and (key in _LATER_PARTS or field.takes_several or not index):
                yield found.column.number, field


def _parts_of_a_name(keys: Sequence[str]) -> list[str]:
    middle, last = LATER_NAMES
    return ["name", *[middle] * (len(keys) - 2), last][: len(keys)]


def as_options(
    table: FoundTable, candidate: Candidate, choices: Choices
) -> tuple[Choices, SetRoles]:
    """Turns choices of roles into columns that keep their headers, and options that name them.

    Only in our own copy of a table does a column get the header of its field.
    """
    if not candidate.editable.is_set:
        return choices, SetRoles()
    if not is_the_set(table, candidate):
        return _into_its_columns(table, candidate, choices), SetRoles()
    fields, named, plain = dict(choices.fields), dict[str, list[str]](), set()
    labels: dict[str, str] = {}
    later = {ROLE + part: rank for rank, part in enumerate(_LATER_PARTS, 1)}
    joined = {whole for part, whole in _LATER_PARTS.items() if ROLE + part in fields.values()}
    stays, casting = not is_imported(table.file), _casting_for(table, candidate)
    firsts = {each.column.number for each in casting.every}
    for column in sorted(table.columns, key=lambda e: later.get(fields.get(e.number, ""), 0)):
        key, own = fields.get(column.number, ""), candidate.own_field(column.header)
        if key and own and (column.header in candidate.renamed or column.header[0] == "#"):
            is_labelled = key == own.key and column.header in candidate.renamed
            labels |= {own.header: column.header} if is_labelled else {}
            column = column._replace(header=own.header)
        role = _LATER_PARTS[key.removeprefix(ROLE)] if key in later else key.removeprefix(ROLE)
        is_a_role = key.startswith(ROLE) or role in joined
        if own and key == own.key and column.number in choices.labels:
            typed = choices.labels[column.number].strip()
            labels[column.header] = typed or labels.get(column.header, "")
        kept = own or candidate.field_headed(column.header)
        is_a_translation = kept and kept.path[-1] in LANGUAGES and column.number not in firsts
        if kept and is_a_translation and key != kept.key:
            if key:
                raise Mistake("page-matching.translation", title=column.header)
        elif key == ROLE + SHOWN and kept and not own:
            fields[column.number], labels[column.header] = kept.key, column.header
        elif own and (key == own.key or key == ROLE + SHOWN):
            fields[column.number] = own.key
            plain.add(column.header)
        elif not kept or vocabulary.is_users_own(column.header) or column.header.startswith("№"):
            fields[column.number] = key.removeprefix(ROLE)
        elif not key and (stays or leaves_out(column)):
            fields[column.number] = kept.key
            named.setdefault(HIDDEN, []).append(as_typed(column.header))
        elif is_a_role or (stays and role in ("name", "text", *ROLES) and key != kept.key):
            fields[column.number] = kept.key
            named.setdefault(f"columns.{role}", []).append(as_typed(column.header))
    options = {option: ", ".join(headers) for option, headers in named.items()}
    earlier = (f"columns.{e}" for e in ("name", "text", *ROLES) if casting.chosen.get(e))
    cleared = dict.fromkeys((*earlier, *[HIDDEN] * bool(casting.options.hide)), "")
    labels = dict.fromkeys(casting.headers_of(SHOWN), "") | labels
    options |= {f"labels.{as_typed(header)}": label for header, label in labels.items()}
    options = cleared | options | _of_its_shape(table, casting, choices.shape)
    if choices.shape and not stays:
        options[AS_FOUND] = "yes"
    return choices._replace(fields=fields), SetRoles(options, frozenset(plain))


def _of_its_shape(table: FoundTable, casting: Casting, shape: TableShape | None) -> dict[str, str]:
    """The options that a choice changes, or that settle what was only a guess."""
    now = casting.options
    if shape is None:
        return {"layout": now.layout} if now.layout != "card" else {}
    if shape.layout not in LAYOUT.choices:
        raise Mistake(
            "reading.choice", field="layout", value=shape.layout[:60], known=LAYOUT.terms()
        )
    options = {} if now.template else {"layout": shape.layout}
    titles = now.title.variants.values() if now.title else [""]
    if shape.title.strip() not in titles:
        options["title"] = shape.title
    if shape.every_row != now.every_row:
        options["every_row"] = "yes" * shape.every_row
    found = settle(copy.copy(table.tab), table.name, usual_form(casting.form), None, False)
    if not table.top or table.top != found or now.header_row is not None:
        options[HEADER_ROW] = str(table.top)
    return options


def _into_its_columns(table: FoundTable, candidate: Candidate, choices: Choices) -> Choices:
    """Rows that join a set go under the columns that have those roles there."""
    fields, casting = dict(choices.fields), _casting_of(candidate.editable)
    for column in table.columns:
        key = fields.get(column.number, "")
        role = key.removeprefix(ROLE)
        keys = casting.roles.get(role)
        if role in LATER_NAMES and (names := casting.roles.get("name")):
            parts = zip(_parts_of_a_name(names), names, strict=True)
            keys = [each for part, each in parts if part == role]
        if keys and role != HIDDEN and (key != role or role in ("name", "text")):
            header = casting.column(keys[0]).column.header
        elif key != role:
            header = column.header
        else:
            continue
        field = candidate.own_field(header) or candidate.field_headed(header)
        fields[column.number] = field.key if field else ""
    return choices._replace(fields=fields)


def as_typed(header: str) -> str:
    """A header without the commas and dots that would split it in the settings."""
    return " ".join(re.sub(r"[.,;]", " ", header).split())


def option_key(name: str, option: str) -> str:
    return f"sets.{as_typed(name)}.{option}"


def set_skipped(contents: Contents, history: History, table: FoundTable, skip: bool) -> None:
    """Leaves a table out, or takes it back in, by the settings alone."""
    if own_options(table, contents.project).skip != skip:
        option = option_key(table.set_name, "skip")
        history.write(edits.with_settings(contents, {option: "yes" if skip else "no"}))


def write(contents: Callable[[], Contents], history: History, key: str, roles: SetRoles) -> None:
    """A column that is to be a mark gets a label, if a role would otherwise be guessed for it."""
    options, plain = dict(roles.options), set(roles.plain)
    while options or plain:
        if options:
            name = contents().lists[key].topic.name
            texts = {option_key(name, option): text for option, text in options.items()}
            history.write(edits.with_settings(contents(), texts))
        if not (doubtful := plain.intersection(_casting_of(contents().lists[key]).doubtful)):
            return
        options = {f"labels.{as_typed(header)}": header for header in sorted(doubtful)}
        plain -= doubtful
