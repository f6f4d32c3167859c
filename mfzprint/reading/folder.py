"""A folder of content: finds the file or tab behind a name, and reads it as a record or a list."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from mfzprint.core import files, limits
from mfzprint.core.problems import Place, Refusal, whole_file
from mfzprint.reading import strays, vocabulary
from mfzprint.reading.kinds import Reading
from mfzprint.reading.listing import Listing
from mfzprint.reading.nodes import Fields, Items, Node, Scalar, is_blank
from mfzprint.reading.records import Entry, R, Record, RecordOf, declared
from mfzprint.reading.tables import headers
from mfzprint.reading.tables.csv_file import Score, read_csv
from mfzprint.reading.tables.roster import Roster, RosterReader
from mfzprint.reading.tables.table import choose_tab, read_table
from mfzprint.reading.tables.tabs import Tab
from mfzprint.reading.yaml_file import read_yaml

E = TypeVar("E", bound=Entry)

YAML, WORKBOOKS = (".yaml", ".yml"), (".xlsx", ".ods")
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


class Folder:
    """`expected` are the files that it may hold, and `names` what else they may be called.

    `rosters` are lists that come from elsewhere. `beside` are workbooks outside the folder.
    """

    def __init__(
        self,
        path: Path,
        reading: Reading,
        expected: Mapping[str, type[Record]],
        names: vocabulary.Vocabulary,
        rosters: Mapping[str, Roster] | None = None,
        beside: tuple[Path, ...] = (),
    ) -> None:
        self.path, self.reading, self.problems = path, reading, reading.problems
        self._rosters = rosters or {}
        listed = (*filter(files.is_file, files.entries(path)), *beside)
        self._files = [each for each in listed if not each.name.startswith(vocabulary.OWN)]
        self.used = {Path(roster.source) for roster in self._rosters.values()}
        self._tabs_used: list[Tab] = []
        self.fully_known = True  # false if a list may be somewhere that could not be read
        self._names = names
        self._lists = [name for name, record in expected.items() if issubclass(record, Entry)]
        self.expected = [
            strays.Expected(path, name, name in self._lists, names) for name in expected
        ]

    def has(self, name: str) -> bool:
        return self._origin(name) is not None

    def record(self, name: str, record: type[R]) -> R:
        """The settings in an optional file. What it leaves out has the declared default."""
        if origin := self._only(name, self._named(name, YAML)):
            try:
                node = read_yaml(origin.path, self.reading)
                result: R = RecordOf(record).read(node, origin.path.name, self.reading)
                return result
            except Refusal as refusal:
                self.problems.add(refusal.problem)
                return record(unreadable=frozenset(declared(record)))
        return record()

    def listing(self, name: str, entry: type[E], required: bool = False) -> Listing[E]:
        """A list whose entries can be looked up. Each must have an id of its own."""
        entries, paths, whole = self.entries(name, entry, required)
        return Listing(entries, paths, self.problems, whole)

    def entries(self, name: str, entry: type[E], required: bool = False) -> Entries[E]:
        name = self._names.term(name)
        origin = self._origin(name)
        if origin is None:
            expected = self.path / f"{name}.yaml"
            if required and self.fully_known:
                self.problems.error(whole_file(expected), "reading.no-list", name=name)
            return Entries([], [str(expected)], not required and self.fully_known)
        paths, errors = [str(origin.path)], self.problems.errors
        if origin.roster and origin.roster.unreadable:
            return Entries([], paths, whole=False)
        try:
            nodes = self._nodes(origin, name, entry)
        except Refusal as refusal:
            self.problems.add(refusal.problem)
            return Entries([], paths, whole=False)
        complete = self.problems.errors == errors  # or rows may have been left out
        if required and not nodes and complete:
            self.problems.error(origin.place, "reading.empty-list", name=name)
        entries = []
        for node in nodes:
            if self.problems.full:
                break
            try:
                entries.append(RecordOf(entry).read(node, name, self.reading))
            except Refusal as refusal:
                self.problems.add(refusal.problem)
        whole = complete and len(entries) == len(nodes) and bool(nodes or not required)
        return Entries(entries, paths, whole)

    def warn_of_unread_tabs(self) -> None:
        """To be called once everything that the folder may hold has been asked for."""
        rosters = {Path(roster.source) for roster in self._rosters.values()}
        tabs = (
            tab for path, tab in self._tabs if tab not in self._tabs_used and path not in rosters
        )
        lists = [each for each in self.expected if each.is_list and each.name not in self._rosters]
        strays.warn_of_tabs(tabs, lists, self.problems)

    def _is_called(self, name: str, typed: str) -> bool:
        is_own = typed.startswith(vocabulary.OWN)
        return not is_own and vocabulary.normal(typed) in self._names.spellings(name)

    def _origin(self, name: str) -> Origin | None:
        found = self._named(name, YAML + TABLES)
        for path, tab in self._tabs:
            if self._is_called(name, tab.name):
                found.append(Origin(path, Place(tab), tab))
                self._tabs_used.append(tab)
        if roster := self._rosters.get(name):
            source = Path(roster.source)
            others = [origin for origin in found if origin.path != source and not roster.unreadable]
            found = [Origin(source, roster.at("source"), roster=roster), *others]
        return self._only(name, found)

    def _named(self, name: str, suffixes: tuple[str, ...]) -> list[Origin]:
        return [
            Origin(path, whole_file(path))
            for suffix in suffixes
            for path in self._files
            if path.suffix.lower() == suffix and self._is_called(name, files.stem(path))
        ]

    def _only(self, name: str, found: list[Origin]) -> Origin | None:
        self.used.update(origin.path for origin in found)
        for other in found[1:]:
            first = found[0].place.in_words() if found[0].tab or found[0].roster else found[0].path
            self.problems.error(other.place, "reading.defined-twice", name=name, other=first)
        return found[0] if found else None

    @cached_property
    def _tabs(self) -> list[tuple[Path, Tab]]:
        """The tabs of each workbook that is not named after a single list."""
        tabs = []
        for path in self._files:
            is_one_list = any(self._is_called(name, files.stem(path)) for name in self._lists)
            if path.suffix.lower() in WORKBOOKS and not is_one_list:
                self.used.add(path)
                try:
                    tabs += [(path, tab) for tab in self._workbook(path)]
                except Refusal as refusal:
                    self.problems.add(refusal.problem)
                    self.fully_known = False
        return tabs

    def _nodes(self, origin: Origin, name: str, entry: type[Entry]) -> list[Node]:
        if origin.roster:
            if origin.path.suffix.lower() not in (*TABLES, ".txt"):
                raise Refusal(origin.place, "table.not-a-table", known=TABLES)
            reader = RosterReader(origin.roster, entry, self.reading)
            tabs = self._tabs_in(origin.path, reader.score)
            tab = reader.choose_tab(tabs, name, self._names)
            if not origin.roster.sheet:  # naming a tab says that the others are not wanted
                self._warn_of_other_tabs(tabs, tab)
            return reader.entries(tab, name)
        if origin.path.suffix.lower() in YAML:
            return _entries(read_yaml(origin.path, self.reading), name)
        if origin.tab:
            return read_table(origin.tab, name, entry, self.problems)
        score = headers.scorer(entry)
        tabs = self._tabs_in(origin.path, score)
        tab = choose_tab(tabs, name, self._names, score)
        self._warn_of_other_tabs(tabs, tab)
        return read_table(tab, name, entry, self.problems)

    def _warn_of_other_tabs(self, tabs: list[Tab], chosen: Tab) -> None:
        """In a file that holds one list. A workbook of several has its tabs read elsewhere."""
        elsewhere = {(tab.path, tab.name) for tab in self._tabs_used}
        others = (
            tab for tab in tabs if tab is not chosen and (tab.path, tab.name) not in elsewhere
        )
        strays.warn_of_tabs(others, (), self.problems)

    def _tabs_in(self, path: Path, score: Score) -> list[Tab]:
        if path.suffix.lower() in WORKBOOKS:
            return self._workbook(path)
        return [read_csv(files.read_bytes(path, self.reading.root), str(path), score, self.reading)]

    def _workbook(self, path: Path) -> list[Tab]:
        from mfzprint.reading.tables.workbook import read_workbook

        return read_workbook(files.read_bytes(path, self.reading.root), str(path))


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
