"""The first update from a table: the one that follows the matching of its columns."""

from collections.abc import Mapping, Sequence

from mfzprint.core.problems import Mistake
from mfzprint.workshop.importing import found, plans, set_roles
from mfzprint.workshop.importing.candidates import candidates_in
from mfzprint.workshop.importing.placement import Placing
from mfzprint.workshop.importing.plans import Choices, Plan
from mfzprint.workshop.importing.shapes import shaped
from mfzprint.workshop.updating import sources
from mfzprint.workshop.updating.lists import Workplace
from mfzprint.workshop.updating.memory import Source, read_memory, write_memory
from mfzprint.workshop.updating.review import Answers
from mfzprint.workshop.updating.tables import Incoming, TablesUpdate, rows_shared
from mfzprint.workshop.updating.update import Results


class MatchedUpdate(TablesUpdate):
    """The tables of one of the project's files, once the user has said what their columns are.

    `again` has the sources, by tab, whose choice of rows is to be made once more.
    """

    def __init__(
        self,
        place: Workplace,
        file: str,
        chosen: Sequence[Choices],
        again: Mapping[str, Source] | None = None,
    ) -> None:
        self._again, self._gives_ids = again or {}, not again  # or they would differ each time
        contents, self._file, self.subject = place.contents(), file, file
        data = place.history.read(file) or b""
        tables = {t.tab.name: t for t in found.tables_in(contents.project, file, data)}
        candidates = candidates_in(contents, place.language)
        self._known = sources.known_sources(read_memory(place.history), contents)
        if not all(each.tab in tables for each in chosen):
            raise Mistake("workshop.changed-outside", path=file)
        if unknown := [each.list for each in chosen if each.list and each.list not in candidates]:
            raise Mistake("editing.no-such-list", name=unknown[0][:100])
        self._left_out = [tables[each.tab] for each in chosen if not each.list]
        is_every_table = len(self._left_out) == len(tables)
        if is_every_table and file == found.guessed_at(contents):
            raise Mistake("page-matching.nothing-left")
        self._plans, self._roles = [], {}
        for each in (each for each in chosen if each.list):
            top = each.shape.header_row if each.shape else None
            table = shaped(tables[each.tab], contents, candidates, top)
            candidate = candidates[each.list].for_table(table)
            choices, self._roles[each.tab] = set_roles.as_options(table, candidate, each)
            self._plans.append(plans.plan_of(table, candidate, choices))
        # Owners come first, since in a workbook it is their tab that brings a game.
        self._plans.sort(key=lambda plan: not plan.candidate.holds_owners)
        super().__init__(place, file.rpartition("/")[2], list(map(self._incoming, self._plans)))
        self.other_way = ""

    @property
    def needs_a_review(self) -> bool:
        """Rows that only join a list are what the user has just asked for."""
        return any(each.kind != "new" for part in self.parts for each in part.merge.differences)

    def _incoming(self, plan: Plan) -> Incoming:
        table, candidate, _, choices = plan
        source = sources.chosen_source(table, choices)
        source = source._replace(is_own=not found.is_imported(self._file))
        if earlier := self._again.get(table.tab.name):
            source = source._replace(only=earlier.only, never=earlier.never)
        alike = (each for each in self._known if each.list == candidate.key)
        ranked = [(rows_shared(table, source, old, candidate.editable), old) for old in alike]
        shared, old = max(ranked, key=lambda pair: pair[0], default=(0, None))
        if not (shared and old):
            return Incoming(table, candidate, source, None, choices.replaces)
        if not choices.only and not simple_condition(old):  # the page could not offer it
            source = source._replace(only=old.only, never=old.never)
        source = source._replace(defaults={**old.defaults, **source.defaults})
        return Incoming(table, candidate, source, old, choices.replaces)

    def _lies_in(self, incoming: Incoming) -> bool:
        return incoming.table.is_read_as(incoming.candidate.editable)

    def _write(self, results: Results, answers: Answers) -> list[str]:
        place = self.place
        placing = Placing(place.contents, place.history, self._file, place.language)
        are_sets = all(plan.candidate.editable.is_set for plan in self._plans)
        stays_whole = are_sets and self._file == found.guessed_at(place.contents())
        if not stays_whole:
            placing.keep_sets(self._plans, self._left_out)
        keys, copied = [], []
        for plan, incoming, part in zip(self._plans, self._tables, self.parts, strict=True):
            source = incoming.source
            is_whole = len(part.merge.rows) == len(plan.table.rows) and not source.defaults
            is_whole = is_whole and not (source.only or source.never)
            key = placing.as_it_lies(plan, is_whole)
            keys.append(key or placing.for_copying(plan))
            copied += [] if key else keys[-1:]
        for table in self._left_out:
            if stays_whole:
                set_roles.set_skipped(place.contents(), place.history, table, True)
            else:
                placing.done_with(table)
        self._copy(results, keys, copied)
        for plan, key in zip(self._plans, keys, strict=True):
            options, plain = self._roles[plan.table.tab.name]
            if key in copied:
                options = {k: text for k, text in options.items() if k != set_roles.HEADER_ROW}
            elif stays_whole:
                set_roles.set_skipped(place.contents(), place.history, plan.table, False)
            set_roles.write(place.contents, place.history, key, set_roles.SetRoles(options, plain))
        memory = read_memory(place.history)
        for table in (each for each in self._left_out if each.tab.name):
            unused = Source("", table.tab.name, is_own=not found.is_imported(self._file))
            memory = memory.with_source(unused, None)
        write_memory(place.history, memory)
        placing.drop_if_used_up()
        return keys


def simple_condition(source: Source) -> tuple[str, str] | None:
    """A source's choice of rows, if that is one text in one column."""
    pairs = [(header, text) for header, texts in source.only.items() for text in texts]
    return pairs[0] if len(pairs) == 1 and not source.never else None
