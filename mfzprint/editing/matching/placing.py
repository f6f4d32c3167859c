"""Makes a table one of the project's lists, changing as little as will do.

A roster reads it as it is. Otherwise it gets other headers and, if need be, another name. Only
where the list is already written elsewhere are its rows copied there.
"""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from mfzprint.core import files
from mfzprint.core.problems import Mistake
from mfzprint.editing import edits, new_sets
from mfzprint.editing.contents import SETTINGS, Contents
from mfzprint.editing.history import FileChange, History
from mfzprint.editing.matching import found, plans, rosters
from mfzprint.editing.matching.found import FoundTable
from mfzprint.editing.matching.plans import Choices, Matched
from mfzprint.editing.matching.targets import NEW_SET, Target, targets_of
from mfzprint.editing.tables.cells import Entered, TabEdit
from mfzprint.editing.tables.csv_writing import write_csv
from mfzprint.editing.tables.renaming import LONGEST_NAME, rename_tab
from mfzprint.editing.tables.workbook_writing import write_tab
from mfzprint.reading import vocabulary
from mfzprint.reading.vocabulary import OWN


class Placing:
    """For the tables of one `file`. Each write may change what the project holds, so `contents`
    is asked again after it. Its methods raise Mistake or Refusal.
    """

    def __init__(
        self, contents: Callable[[], Contents], history: History, file: str, language: str
    ) -> None:
        self._contents, self._history, self._file, self._language = (
            contents,
            history,
            file,
            language,
        )

    def place(self, chosen: Sequence[Choices]) -> list[str]:
        """One step of undo. Gives the keys of the lists that the tables have become."""
        # Owners come first, since in a workbook it is their tab that brings a game.
        targets = targets_of(self._contents(), self._language).values()
        owners = [t.key for t in targets if t.game.owners_list == t.editable.topic.name]
        with self._history.as_one_step(self._file):
            self._keep_sets(chosen)
            keys = [
                self._place(each) for each in sorted(chosen, key=lambda c: c.list not in owners)
            ]
            self._drop_if_used_up(self._file)
        return list(filter(None, keys))

    def _keep_sets(self, chosen: Sequence[Choices]) -> None:
        """A workbook's tabs are sets only while it has no game, unless its settings name them."""
        contents = self._contents()
        project = contents.project
        if chosen and project.workbook and all(game.is_guest for game in project.games):
            is_that_book = self._file == contents.name_of(project.workbook)
            fates = {each.tab: each.list for each in chosen if is_that_book}
            for key, each in contents.lists.items():
                if each.game and fates.get(each.store.tab_name, key) == key:
                    self._declare(each.topic.name)

    def _place(self, choices: Choices) -> str:
        tables = found.tables_in(self._contents().project, self._file, self._data())
        table = next((each for each in tables if each.tab.name == choices.tab), None)
        if table is None:
            raise Mistake("workshop.changed-outside", path=self._file)
        if not choices.list:
            self._done_with(table)
            return ""
        target = self._target(choices.list)
        columns = plans.matched(table, target, choices)
        if choices.as_roster and target.takes_a_roster:
            self._as_roster(table, target, columns, choices)
            return target.key
        if target.takes_a_roster and choices.replaces:
            self._end_roster()
            target = self._target(choices.list)
        key = self._as_it_lies(table, target, columns, choices, is_alone=len(tables) == 1)
        return key or self._copy_rows(table, target, columns, choices)

    def _as_roster(
        self, table: FoundTable, target: Target, columns: list[Matched], choices: Choices
    ) -> None:
        self._end_roster()
        editable = self._target(target.key).editable
        origin = editable.folder.origins.found.get(editable.topic.name)
        if origin and not table.is_read_as(editable):
            self._set_aside(
                self._contents().name_of(origin.path), origin.tab.name if origin.tab else ""
            )
        if not self._contents().project.workbook:
            self._bring_game(target)
        self._history.write(rosters.with_roster(self._contents(), table, target, columns, choices))

    def _end_roster(self) -> None:
        export = found.export_of(self._contents())
        self._history.write(rosters.without_roster(self._contents()))
        if export != self._file:
            self._drop_if_used_up(export)

    def _as_it_lies(
        self,
        table: FoundTable,
        target: Target,
        columns: list[Matched],
        choices: Choices,
        is_alone: bool,
    ) -> str:
        """Gives the list's key, or "" if the table itself cannot be that list."""
        contents, editable = self._contents(), target.editable
        project, path, topic = contents.project, Path(table.tab.path), editable.topic
        if target.is_present and table.is_read_as(editable):
            self._rehead(table, columns)
            return target.key
        if (target.key != NEW_SET and editable.store.exists) or (
            choices.only and found.is_imported(self._file)
        ):
            return ""
        name = topic.names.names(topic.name, topic.language)[0] if table.tab.name else topic.name
        if target.key == NEW_SET:
            name = " ".join(choices.set_name.split())
            new_sets.check_name(
                contents, name, own=table.tab.name if path == project.workbook else ""
            )
        folder = project.home.content / target.game.name
        if not project.workbook and is_alone and not self._is_shared(path):
            self._rehead(table, columns)
            self._move(self._file, contents.name_of(folder / f"{name}{path.suffix.lower()}"))
        elif path == project.workbook or (path.parent == folder and target.key != NEW_SET):
            self._rehead(table, columns)
            self._rename_tab(
                self._file,
                table.tab.name,
                editable.store.tab_name if target.is_present and project.workbook else name,
            )
            if target.key == NEW_SET:
                self._declare(name)
            else:
                self._bring_game(target)
        else:
            return ""
        return f"{target.game.name}/{name}" if target.key == NEW_SET else target.key

    def _is_shared(self, path: Path) -> bool:
        """Whether it is a workbook that holds the settings too."""
        settings = self._contents().project.folders[""].origins.elsewhere.settings
        return bool(settings and settings.tab.path == str(path))

    def _copy_rows(
        self, table: FoundTable, target: Target, columns: list[Matched], choices: Choices
    ) -> str:
        key = target.key
        if key == NEW_SET:
            key, changes = new_sets.new_set(self._contents(), choices.set_name, "card")
            self._history.write(changes)
        else:
            self._bring_game(target)
        editable = self._contents().lists[key]
        if choices.replaces:
            emptied = edits.rewritten(editable, [], range(len(editable.store.rows)))
            self._history.write(edits.file_changes(editable, emptied))
            editable = self._contents().lists[key]
        cells = [
            edits.CellChange(index, column, text)
            for index, row in enumerate(
                plans.rows_of(table, columns, choices), len(editable.store.rows)
            )
            for column, text in row.items()
        ]
        self._history.write(edits.file_changes(editable, edits.rewritten(editable, cells)))
        self._done_with(table)
        return key

    def _bring_game(self, target: Target) -> None:
        """A game is in a project once it has a file there, or its owners have a tab."""
        contents, game, topic = self._contents(), target.game, target.editable.topic
        if target.key in contents.lists:
            return
        if book := contents.project.workbook:
            name = topic.names.names(game.owners_list or topic.name, topic.language)[0]
            header = TabEdit({(1, 1): Entered(vocabulary.COMMON.names("name", topic.language)[0])})
            file = contents.name_of(book)
            self._replace(file, write_tab(book, self._data(file), name, header).files[book])
        else:
            first = next(name for name in game.files() if name != game.roster_list)
            self._replace(
                contents.name_of(contents.project.home.content / game.name / f"{first}.yaml"), b""
            )

    def _declare(self, name: str) -> None:
        settings = self._contents().lists[SETTINGS]
        if vocabulary.normal(name) not in map(
            vocabulary.normal, settings.contents.project.settings.sets
        ):
            declared = edits.rewritten(settings, [edits.CellChange(0, f"sets.{name}", "card")])
            self._history.write(edits.file_changes(settings, declared))

    def _rehead(self, table: FoundTable, columns: list[Matched]) -> None:
        """A column that is left out stays in the file, as one of the user's own."""
        wanted = {each.column.number: each.header for each in columns}
        cells = {}
        for number, header, _ in table.columns:
            new = wanted.get(number) or (header if header.startswith(OWN) else f"{OWN} {header}")
            if new != header:
                cells[table.top, number] = Entered(new)
        path, data, edit = Path(table.tab.path), self._data(), TabEdit(cells)
        if cells and table.tab.name:
            self._replace(
                self._file, write_tab(path, data, table.tab.name, edit, table.top).files[path]
            )
        elif cells:
            reading = found.reading_of(self._contents().project)
            self._replace(
                self._file, write_csv(table.tab, data, edit, found.any_headers, reading).files[path]
            )

    def _done_with(self, table: FoundTable) -> None:
        if not found.is_imported(self._file):
            self._set_aside(self._file, table.tab.name)

    def _drop_if_used_up(self, file: str) -> None:
        """What was brought in is only a copy, and may hold what its players would not have kept."""
        if found.is_imported(file) and file != found.export_of(self._contents()):
            self._replace(file, None)

    def _set_aside(self, file: str, tab: str) -> None:
        """Under a name that starts with "#", nothing is lost and nothing is read."""
        if tab:
            self._rename_tab(file, tab, (OWN + tab)[:LONGEST_NAME])
            return
        path = PurePosixPath(file)
        names = (str(path.with_name(OWN * count + path.name)) for count in range(1, 100))
        self._move(file, next(name for name in names if self._history.read(name) is None))

    def _rename_tab(self, file: str, old: str, new: str) -> None:
        if old != new:
            self._replace(
                file, rename_tab(self._contents().project.root / file, self._data(file), old, new)
            )

    def _move(self, old: str, new: str) -> None:
        if old != new:
            if files.is_file(self._contents().project.root / new):
                raise Mistake("page-code.taken", path=new)
            data = self._data(old)
            self._history.write([FileChange(new, None, data), FileChange(old, data, None)])

    def _replace(self, file: str, data: bytes | None) -> None:
        self._history.write([FileChange(file, self._history.read(file), data)])

    def _data(self, file: str = "") -> bytes:
        return self._history.read(file or self._file) or b""

    def _target(self, key: str) -> Target:
        if key not in (targets := targets_of(self._contents(), self._language)):
            raise Mistake("editing.no-such-list", name=key[:100])
        return targets[key]
