"""The lists that a table could be, in games that the project has or not, with their fields."""

import copy
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from mfzprint.core.homes import is_text_table
from mfzprint.core.messages import say
from mfzprint.core.problems import Mistake
from mfzprint.games import registry
from mfzprint.model.game import Game
from mfzprint.reading import vocabulary
from mfzprint.reading.columns import spaced_words
from mfzprint.reading.records import ListOf
from mfzprint.reading.tables import headers
from mfzprint.workshop.editing.columns import Columns
from mfzprint.workshop.editing.contents import Contents, Editable
from mfzprint.workshop.editing.paths import FieldPath, folded, key_of, kind_at
from mfzprint.workshop.editing.project_files import new_settings, trial_project
from mfzprint.workshop.editing.tables.layout import new_header
from mfzprint.workshop.importing.found import FoundTable

NEW_SET = "+"  # the key of a set that is still to be made
ROLE = "*"  # starts the key of a role that a set's options give to a column
LATER_NAMES = ("middle-name", "surname")  # the parts of a name that follow the first
MORE_TEXT = "more-text"  # a further paragraph of the text, with no label
ROLES = (
    *LATER_NAMES,
    MORE_TEXT,
    "quantity",
    "image",
    "icon",
    "signs",
    "qr",
    "flavour",
    "cost",
    "type",
    "show",
)
SHARED = (MORE_TEXT, "signs")  # the roles that several columns may have
MOST_WORDS = 12  # of a header that are looked through
_WORD = re.compile(r"[^\W_]+")


class Field(NamedTuple):
    """`key` is that of its column in the grid. `header` is how a table would name it."""

    key: str
    path: FieldPath
    header: str
    label: str
    control: str = "text"
    takes_several: bool = False


class Candidate:
    """A list that a table could be. Unless it `is_present`, `editable` is from a blank project."""

    def __init__(
        self, key: str, editable: Editable, game: Game, language: str, is_present: bool
    ) -> None:
        self.key, self.editable, self.game, self.is_present = key, editable, game, is_present
        self.form, self._topic, self._language = editable.form, editable.topic, language
        self.renamed: dict[str, str] = {}  # new headers, by those that would be read otherwise

    @property
    def takes_a_roster(self) -> bool:
        return self.game.roster_list == self._topic.name

    @property
    def holds_owners(self) -> bool:
        return self.game.owners_list == self._topic.name

    def for_table(self, table: FoundTable) -> "Candidate":
        """In a set, Notes needs another header to be printed. In a new one, so may Title."""
        if not self.editable.is_set:
            return self
        made = copy.copy(self)
        made.renamed = {}
        for name, part in headers.parts_of(table.tab, table.top, self.form).values():
            is_own = part and part.path[0] not in self.form.fields
            if vocabulary.is_users_own(name) and not name.startswith(vocabulary.OWN):
                made.renamed[name] = say("roles.printed-notes", self._topic.language, header=name)
            elif is_own and self.key == NEW_SET and headers.meaning(name, self.form):
                made.renamed[name] = f"{name} 2"
        return made

    def is_called(self, name: str) -> bool:
        topic, typed = self._topic, vocabulary.normal(name)
        return self.key != NEW_SET and typed in topic.names.spellings(topic.name)

    @property
    def count(self) -> int:
        return sum(any(cell.text for cell in row.values()) for row in self.editable.store.rows)

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {field.key: field for field in self._fields()}

    def _fields(self) -> Iterator[Field]:
        columns = Columns(self.editable, self._language, every=True)
        for key, path in columns.paths.items():
            with suppress(Mistake):  # no header would be read as it
                header = new_header(self._topic, path)
                yield self._field(path, header, columns.described(key)["label"])
        for role in ROLES if self.editable.is_set else ():
            if role not in self.form.fields:
                label = say(f"roles.called-{role}", self._language)
                yield Field(ROLE + role, (ROLE + role,), label, label, "text", role in SHARED)

    def missing(self, chosen: Iterable[Field]) -> list[str]:
        """The required fields that none of these fills, or stands in for."""
        return headers.required(self.form, {field.path[0] for field in chosen})

    @property
    def switches(self) -> list[str]:
        """The required fields that a list of names alone lacks. Without them, a name is enough."""
        if self.is_present or not self.takes_a_roster:
            return []
        bare = _blank(self._topic.language, named=self.key).lists[self.key]
        known = Columns(bare, self._language, every=True).paths
        return [key for key in self.missing(()) if key not in known]

    def field_headed(self, header: str) -> Field | None:
        """The field that the engine would read under this header."""
        is_own = header in self._outranked or header in self.renamed
        if not (part := headers.meaning(header, self.form)) or is_own:
            return None
        [path] = folded(self._topic.kind, {part.path: None}, self._topic.language)
        return self.fields.get(key_of(self._topic.kind, path)) or self._field(path, header, header)

    @cached_property
    def _outranked(self) -> set[str]:
        """A set's own columns, among them "Title" if it has a "Name" too."""
        paths = self.editable.store.headed() if self.form.other else ()
        return {path[0] for path in paths if path[0] not in self.form.fields}

    def fields_named_in(self, header: str) -> list[Field]:
        """The fields that a run of a header's words names: a form asks whole questions."""
        words = _WORD.findall(header)[:MOST_WORDS]
        words = [word for word in words if word != "s"]  # of "character's name"
        runs = (
            " ".join(words[at : at + size])
            for size in (3, 2, 1)
            for at in range(len(words) - size + 1)
        )
        found = (self.field_headed(run.capitalize()) for run in runs)
        return list({field.key: field for field in found if field}.values())

    def fields_hinted_by(self, header: str) -> list[Field]:
        """The fields that a header's words usually mean, though not to the engine."""
        text = spaced_words(header)
        return [
            field
            for key, field in self.fields.items()
            if any(f" {words} " in text for words in self.form.guesses(key))
        ]

    def own_field(self, header: str) -> Field | None:
        """A field that takes its name from a header, in a list that has room for such."""
        name = self.renamed.get(header, header).lstrip("#№ ")
        if self.form.other:
            if headers.meaning(name, self.form) and name not in self._outranked:
                return None
            part = headers.own_column(name, self.form.other)
            return self._field(part.path, name, name) if part else None
        name = " ".join(name.replace(".", " ").split())
        field = self.field_headed(f"{self.form.names('extra', self._topic.language)[0]}.{name}")
        return field._replace(label=name) if field and name else None

    def other_headers(self, field: Field) -> Iterator[str]:
        """Each header that means a field, for a list that several columns fill."""
        yield field.header
        name, *inner = field.path
        kind, keys = kind_at(self._topic.kind, (name,)), tuple(filter(None, inner))
        for language in (self._topic.language, "en", "ru"):
            for called in self.form.names(name, language):
                yield kind.header(called, keys, language)

    def _field(self, path: FieldPath, header: str, label: str) -> Field:
        kind, key = kind_at(self._topic.kind, path), key_of(self._topic.kind, path)
        return Field(key, path, header, label, kind.control, takes_several=isinstance(kind, ListOf))


def candidates_in(contents: Contents, language: str) -> dict[str, Candidate]:
    """The project's own lists come first."""
    found: dict[str, Candidate] = {}
    others = [_blank(contents.project.settings.language)]
    for each in (contents, *([] if is_text_table(contents.project.workbook) else others)):
        for key, editable in each.lists.items():
            # A list that one of the project's games lacks has been switched off.
            is_off = each is not contents and editable.game in contents.project.games
            is_off = is_off and not editable.is_set
            if (game := editable.game) and editable.topic.is_list and not is_off:
                key = NEW_SET if editable.is_set and each is not contents else key
                found.setdefault(key, Candidate(key, editable, game, language, each is contents))
    return found


@cache
def _blank(language: str, named: str = "") -> Contents:
    """A project of every game and one set, with nothing but one name in the list `named`."""
    held = {f"content/{game.name}/": b"" for game in registry.every_game()}
    held |= {f"content/{named}.yaml": b"- name: A"} if named else {}
    held[f"content/{registry.SETS.name}/set.yaml"] = b""
    with trial_project({**held, "content/game.yaml": new_settings(language)}) as project:
        return Contents(project)
