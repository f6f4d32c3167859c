"""A folder of content: finds the file or tab behind a name, and reads it as a record or a list."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from mfzprint.core import files, limits
from mfzprint.core.homes import WORKBOOKS
from mfzprint.core.problems import Place, Refusal, whole_file
from mfzprint.reading import strays, vocabulary
from mfzprint.reading.forms import Form, form_of
from mfzprint.reading.kinds import Reading
from mfzprint.reading.listing import Listing
from mfzprint.reading.nodes import Fields, Items, Node, Scalar, is_blank
from mfzprint.reading.records import Entry, R, Record, RecordOf, declared
from mfzprint.reading.shelf import Shelf
from mfzprint.reading.tables import headers
from mfzprint.reading.tables.csv_file import Score, read_csv
from mfzprint.reading.tables.roster import Roster, RosterReader
from mfzprint.reading.tables.settings_tab import SettingsTab
from mfzprint.reading.tables.table import choose_tab, read_table
from mfzprint.reading.tables.tabs import Tab
from mfzprint.reading.vocabulary import normal
from mfzprint.reading.yaml_file import read_yaml

E = TypeVar("E", bound=Entry)
YAML = (".yaml", ".yml")
TABLES = (".csv", ".tsv", *WORKBOOKS)


class Origin(NamedTuple):
    """Where a list is written: a file, a tab in it, or the export that a roster names."""

    path: Path
    place: Place
    tab: Tab | None = None
    roster: Roster | None = None


class Entries(NamedTuple, Generic[E]):
    """A list as it is written in `paths`. If it is not `whole`, some of it could not be read."""

    entries: list[E]
    paths: list[str]
    whole: bool


class Elsewhere(NamedTuple):
    """What a folder reads from outside itself. A tab or a key may start with its `name`."""

    name: str = ""
    rosters: Mapping[str, Roster] = {}
    workbooks: Sequence[Path] = ()  # that are its own
    tabs: Sequence[Tab] = ()  # of workbooks that it shares
    settings: SettingsTab | None = None


class Folder:
    """`expected` are the files that it may hold, and `names` what else they may be called.

    In a project that is one workbook, `path` is that workbook.
    """

    def __init__(
        self,
        path: Path,
        reading: Reading,
        expected: Mapping[str, type[Record]],
        names: vocabulary.Vocabulary,
        elsewhere: Elsewhere | None = None,
    ) -> None:
        self.path, self.reading, self.problems = path, reading, reading.problems
        self._elsewhere = elsewhere or Elsewhere()
        self._rosters, self._shelf = self._elsewhere.rosters, reading.shelf or Shelf(reading.root)
        listed = (*filter(files.is_file, files.entries(path)), *self._elsewhere.workbooks)
        self._files = [each for each in listed if not each.name.startswith(vocabulary.OWN)]
        self._exports = {Path(roster.source) for roster in self._rosters.values()}
        self.used = set(self._exports)
        self.fully_known = True  # false if a list may be somewhere that could not be read
        self._names, self._records = names, dict(expected)
        self.lists: dict[str, Entries[Any]] = {}  # those that have been read
        self.forms: dict[str, Form] = {}

    @property
    def expected(self) -> list[strays.Expected]:
        return [
            strays.Expected(self.path, name, issubclass(record, Entry), self._names)
            for name, record in self._records.items()
        ]

    def expect_any(self, entry: type[Entry]) -> list[str]:
        """Take every file and tab for a list of this kind, and give their names."""
        outside, named = self._elsewhere.workbooks, self.reading.named_files or set()
        self.used.update(outside)
        self._files = [
            path
            for path in self._files
            if path not in named  # such as a roster's export
            and (path not in outside or self.reading.admits(whole_file(path)))
        ]
        paths = (path for path in self._files if path not in outside)
        found = [files.stem(path) for path in paths if path.suffix.lower() in YAML + TABLES]
        self._names, self._records = vocabulary.AsTyped(), dict.fromkeys(found, entry)
        tabs = [tab for tab in self._tabs if tab.rows and not vocabulary.is_users_own(tab.name)]
        found += [tab.name for tab in (*tabs, *self._elsewhere.tabs)]
        self._records = dict.fromkeys(found, entry)
        return list({normal(name): name for name in found}.values())

    def list_called(self, typed: str) -> str | None:
        return next((name for name in self.lists if self._is_called(name, typed)), None)

    def has(self, name: str) -> bool:
        return self._origin(name) is not None

    def record(self, name: str, record: type[R]) -> R:
        """The settings in an optional file. What it leaves out has the declared default."""
        origin, tab = self._only(name, self._named(name, YAML)), self._elsewhere.settings
        prefixes = {normal(self._elsewhere.name)}, self._names.spellings(name)
        rows = tab.take(form_of(record), prefixes) if tab else None
        if not origin and not rows:
            return record()
        try:
            node = read_yaml(origin.path, self.reading) if origin else rows
            if rows and node is not rows:
                node = self._merged(node, rows, form_of(record))
            assert node is not None
            result: R = RecordOf(record).read(
                node, origin.path.name if origin else name, self.reading
            )
            return result
        except Refusal as refusal:
            self.problems.add(refusal.problem)
            return record(unreadable=frozenset(declared(record)))

    def _merged(self, file: Node | None, rows: Fields, form: Form) -> Node:
        if not isinstance(file, Fields):
            return rows if file is None or is_blank(file) else file
        pairs, written = list(file.pairs), {form.called(key.text): key for key, _ in file.pairs}
        for key, value in rows.pairs:
            if other := written.get(key.text):
                name, first = form.fields[key.text].term, other.place.in_words()
                self.problems.error(key.place, "reading.set-twice", name=name, other=first)
            else:
                pairs.append((key, value))
        return Fields(pairs, file.place)

    def listing(
        self, name: str, entry: type[E], required: bool = False, form: Form | None = None
    ) -> Listing[E]:
        """A list whose entries can be looked up. Each must have an id of its own."""
        entries, paths, whole = self.entries(name, entry, required, form)
        return Listing(entries, paths, self.problems, whole)

    def entries(
        self, name: str, entry: type[E], required: bool = False, form: Form | None = None
    ) -> Entries[E]:
        """`form` has the fields that the project adds to the entry's class."""
        self.forms[name] = form or form_of(entry)
        found: Entries[E] = self._entries(self._names.term(name), self.forms[name], required)
        self.lists[name] = found
        return found

    def _entries(self, name: str, form: Form, required: bool) -> Entries[E]:
        origin = self._origin(name)
        if origin is None:
            in_workbook = files.is_file(self.path)
            expected = self.path if in_workbook else self.path / f"{name}.yaml"
            if required and self.fully_known:
                key = "table.no-list-tab" if in_workbook else "reading.no-list"
                self.problems.error(whole_file(expected), key, name=name)
            return Entries([], [str(expected)], not required and self.fully_known)
        paths, errors = [str(origin.path)], self.problems.errors
        if origin.roster and origin.roster.unreadable:
            return Entries([], paths, whole=False)
        try:
            nodes = self._nodes(origin, name, form)
        except Refusal as refusal:
            self.problems.add(refusal.problem)
            return Entries([], paths, whole=False)
        complete = self.problems.errors == errors  # or rows may have been left out
        if required and not nodes and complete:
            self.problems.error(origin.place, "reading.empty-list", name=name)
        entries, kind = [], RecordOf(form)
        for node in nodes:
            if self.problems.full:
                break
            try:
                entries.append(kind.read(node, name, self.reading))
            except Refusal as refusal:
                self.problems.add(refusal.problem)
        whole = complete and len(entries) == len(nodes) and bool(nodes or not required)
        return Entries(entries, paths, whole)

    def warn_of_unread_tabs(self) -> None:
        """In its own workbooks. To be called once every folder has been read."""
        tabs = (tab for tab in self._tabs if Path(tab.path) not in self._exports)
        lists = [each for each in self.expected if each.is_list and each.name not in self._rosters]
        unread = (tab for tab in tabs if tab not in self._shelf.read)
        strays.warn_of_tabs(unread, lists, self.problems)

    def _is_called(self, name: str, typed: str) -> bool:
        return not typed.startswith(vocabulary.OWN) and normal(typed) in self._names.spellings(name)

    def _is_an_addition(self, name: str) -> bool:
        return name in self._records and self._records[name].since > 1

    def _origin(self, name: str) -> Origin | None:
        tabs = self._tabs_called(name)
        self._shelf.read.update(tabs)
        found = self._named(name, YAML + TABLES)
        found += [Origin(Path(tab.path), Place(tab), tab) for tab in tabs]
        if roster := self._rosters.get(name):
            source = Path(roster.source)
            others = [origin for origin in found if origin.path != source and not roster.unreadable]
            found = [Origin(source, roster.at("source"), roster=roster), *others]
        elif self._is_an_addition(name):
            self.used.update(origin.path for origin in found)
            found = [each for each in found if each.path not in self._exports or each.tab]
            found = [each for each in found if self.reading.admits(each.place)]
        return self._only(name, found)

    def _tabs_called(self, name: str) -> list[Tab]:
        """Where games share a workbook, the tab "chess pieces" comes before "pieces"."""
        elsewhere = self._elsewhere
        tabs = dict.fromkeys((*self._tabs, *elsewhere.tabs))
        full_names = {normal(elsewhere.name) + each for each in self._names.spellings(name)}
        in_full = [tab for tab in tabs if tab in elsewhere.tabs and normal(tab.name) in full_names]
        in_full = [tab for tab in in_full if not tab.name.startswith(vocabulary.OWN)]
        return in_full or [tab for tab in tabs if self._is_called(name, tab.name)]

    def _named(self, name: str, suffixes: tuple[str, ...]) -> list[Origin]:
        return [
            Origin(path, whole_file(path))
            for suffix in suffixes
            for path in self._files
            if path.suffix.lower() == suffix and self._is_named_after(name, path)
        ]

    def _is_named_after(self, name: str, path: Path) -> bool:
        if not self._is_called(name, files.stem(path)):
            return False
        if path.suffix.lower() not in WORKBOOKS or not self._is_an_addition(name):
            return True
        # Such a name was free in format 1, and may be that of a workbook of several lists.
        older = [each for each in self._records if not self._is_an_addition(each)]
        tabs = self._shelf.tabs_if_sound(path)
        return not any(self._is_called(each, tab.name) for tab in tabs for each in older)

    def _only(self, name: str, found: list[Origin]) -> Origin | None:
        self.used.update(origin.path for origin in found)
        for other in found[1:]:
            first = found[0].place.in_words() if found[0].tab or found[0].roster else found[0].path
            self.problems.error(other.place, "reading.defined-twice", name=name, other=first)
        return found[0] if found else None

    @cached_property
    def _tabs(self) -> list[Tab]:
        """The tabs of each of its own workbooks that is not named after a single list."""
        lists, tabs = [each.name for each in self.expected if each.is_list], []
        for path in (path for path in self._files if path.suffix.lower() in WORKBOOKS):
            if not any(self._is_named_after(name, path) for name in lists):
                self.used.add(path)
                try:
                    tabs += self._shelf.tabs(path)
                except Refusal as refusal:
                    self.problems.add(refusal.problem)
                    self.fully_known = False
        return tabs

    def _nodes(self, origin: Origin, name: str, form: Form) -> list[Node]:
        if origin.roster:
            if origin.path.suffix.lower() not in (*TABLES, ".txt"):
                raise Refusal(origin.place, "table.not-a-table", known=TABLES)
            reader = RosterReader(origin.roster, form, self.reading)
            tabs = self._tabs_in(origin.path, reader.score)
            tab = reader.choose_tab(tabs, name, self._names)
            self._take(tab, tabs, are_others_wanted=not origin.roster.sheet)
            return reader.entries(tab, name)
        if origin.path.suffix.lower() in YAML:
            return _entries(read_yaml(origin.path, self.reading), name)
        if origin.tab:
            return read_table(origin.tab, name, form, self.reading)
        score = headers.scorer(form)
        tabs = self._tabs_in(origin.path, score)
        tab = choose_tab(tabs, name, self._names, score)
        self._take(tab, tabs, are_others_wanted=True)
        return read_table(tab, name, form, self.reading)

    def _take(self, chosen: Tab, tabs: list[Tab], are_others_wanted: bool) -> None:
        """A tab of a file that is meant for one list. Others of its tabs may be read elsewhere."""
        self._shelf.read.add(chosen)
        if are_others_wanted and chosen not in self._elsewhere.tabs:
            lists = [each.name for each in self.expected]
            claimed = {tab for each in lists for tab in self._tabs_called(each)}
            others = (tab for tab in tabs if tab not in self._shelf.read and tab not in claimed)
            strays.warn_of_tabs(others, (), self.problems)

    def _tabs_in(self, path: Path, score: Score) -> list[Tab]:
        if path.suffix.lower() in WORKBOOKS:
            return self._shelf.tabs(path)
        return [read_csv(files.read_bytes(path, self.reading.root), str(path), score, self.reading)]


def _entries(node: Node, name: str) -> list[Node]:
    """The entries of a list, which may also be written as a mapping from each id to the rest."""
    if isinstance(node, Fields) and len(node.pairs) == 1 and isinstance(node.get(name), Items):
        node = node.pairs[0][1]  # the list stands under its own name
    if isinstance(node, Items):
        entries = [item for item in node.items if not is_blank(item)]
    elif isinstance(node, Fields):
        entries = []
        for key, value in node.pairs:
            if not isinstance(value, Fields) or key.text == "name":
                raise Refusal(node.place, "reading.not-list", field=name)
            entries.append(
                Fields([(Scalar("id", key.place), key), *value.pairs], key.place, value.flow)
            )
    elif node.blank:
        entries = []
    else:
        raise Refusal(node.place, "reading.not-list", field=name)
    if len(entries) > limits.ENTRIES:
        raise Refusal(node.place, "reading.too-many", field=name, most=limits.ENTRIES)
    return entries
