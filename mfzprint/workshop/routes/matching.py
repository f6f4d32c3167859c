"""Tables with headers of their own: matching their columns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mfzprint.config.sets import LAYOUT
from mfzprint.core.messages import say
from mfzprint.reading.tables import headers
from mfzprint.workshop.bench import Bench
from mfzprint.workshop.calls import Call, HttpError, Route
from mfzprint.workshop.editing.answers import Choice
from mfzprint.workshop.editing.history import ChangedOutside, version_of
from mfzprint.workshop.importing import answers, found
from mfzprint.workshop.importing.candidates import Candidate, candidates_in
from mfzprint.workshop.importing.guesses import Wanted
from mfzprint.workshop.importing.plans import Choices
from mfzprint.workshop.importing.shapes import shaped
from mfzprint.workshop.preview.worker import Urgency
from mfzprint.workshop.routes.updates import Updated, offer, workplace
from mfzprint.workshop.updating import sources
from mfzprint.workshop.updating.matched import MatchedUpdate, simple_condition
from mfzprint.workshop.updating.memory import Source, read_memory


class Offered(NamedTuple):
    file: str = ""
    version: str = ""
    is_imported: bool = False
    lists: Sequence[answers.OfferedList] = ()
    tables: Sequence[answers.OfferedTable] = ()
    layouts: Sequence[Choice] = ()
    is_lone: bool = False  # it is the whole project, and holds only sets


class Matched(NamedTuple):
    file: str
    tables: Sequence[Choices]
    version: str = ""


def waiting(bench: Bench, call: Call) -> dict[Literal["files"], list[str]]:
    return {"files": [] if bench.is_empty else list(found.unmatched(bench.contents()))}


def guessed(bench: Bench, call: Call) -> dict[Literal["file"], str]:
    return {"file": "" if bench.is_empty else found.guessed_at(bench.contents())}


def offered(bench: Bench, call: Call) -> Offered:
    """The tables of one file, or of the first that has any to match.

    `list` is the one in view, or with `surely` the one that the file was dropped on. With `top`,
    the table `tab` has its headers in that row.
    """
    contents, language = bench.contents(), call.language
    unmatched = {} if bench.is_empty else found.matchable(contents)
    file = call.text("file") if call.text("file") in unmatched else next(iter(unmatched), "")
    if not file:
        return Offered()
    data, tabs = bench.history.read(file), unmatched[file]
    tables = found.tables_in(contents.project, file, data or b"")
    candidates = candidates_in(contents, language)
    top = call.text("top")
    tops = {call.text("tab"): int(top)} if top.isdecimal() and len(top) < 4 else {}
    tables = [shaped(each, contents, candidates, tops.get(each.tab.name)) for each in tables]
    lists = [answers.described_list(candidate, language) for candidate in candidates.values()]
    known = sources.known_sources(read_memory(bench.history), contents)
    wanted = Wanted(call.text("list"), call.is_set("surely")) if len(tables) == 1 else Wanted()
    described = [
        answers.described_table(
            table,
            candidates,
            _earlier(table, known),
            wanted,
            [each.tab for each in tables if each is not table],
            language,
        )
        for table in tables
        if not tabs.isdisjoint(("", table.tab.name))
    ]
    layouts = [Choice(each, say(f"roles.pieces-{each}", language)) for each in LAYOUT.choices]
    is_imported, is_lone = found.is_imported(file), file == found.guessed_at(contents)
    return Offered(file, version_of(data), is_imported, lists, described, layouts, is_lone)


def _earlier(table: found.FoundTable, known: Sequence[Source]) -> dict[str, answers.Earlier]:
    """The sources of which the table has most of the headers."""
    return {
        each.list: answers.Earlier(headers, simple_condition(each))
        for each in known
        if (headers := {**dict.fromkeys(each.headers, ""), **each.fields})
        and 3 * sum(bool(table.column_called(name)) for name in headers) > 2 * len(headers)
    }


def match(bench: Bench, call: Call, sent: Matched) -> Updated:
    """A table that was brought in is given up if none of it is matched."""
    if sent.file not in found.matchable(bench.contents()):
        raise ChangedOutside(sent.file)
    if sent.tables:
        bench.history.read_at(sent.file, sent.version)
    update = MatchedUpdate(workplace(bench, call), sent.file, sent.tables)
    if update.needs_a_review:
        return Updated(review=offer(bench, update))
    remarks = [each.text for each in update.review().remarks]
    return Updated(update.apply({}), remarks=remarks)


def columns_headed(bench: Bench, call: Call) -> list[str]:
    """Gives the key of the column that each pasted header means, or ""."""
    editable = bench.contents().lists.get(call.text("list"))
    if editable is None or editable.game is None:
        raise HttpError(404)
    candidate = Candidate(editable.key, editable, editable.game, call.language, is_present=True)
    fields = (candidate.field_headed(headers.title(each)) for each in call.texts("header"))
    return [field.key if field else "" for field in fields]


ROUTES = [
    Route("GET", "/unmatched", Urgency.OUTLINE, waiting),
    Route("GET", "/guessed", Urgency.OUTLINE, guessed),
    Route("GET", "/matching", Urgency.EDIT, offered),
    Route("POST", "/match", Urgency.EDIT, match),
    Route("GET", "/headers", Urgency.EDIT, columns_headed),
]
