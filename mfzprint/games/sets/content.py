"""A project's sets: the lists in its folder or tabs, and those that are made from other lists."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from mfzprint.config.sets import WITH_SIGNS, SetOptions
from mfzprint.config.settings import Settings
from mfzprint.core.homes import is_text_table
from mfzprint.core.memo import LATE, LateValues
from mfzprint.core.messages import LANGUAGES, term
from mfzprint.core.problems import Place, Problems, whole_file
from mfzprint.core.text import Text, UserText, slug, user_text
from mfzprint.games.sets.codes import Codes
from mfzprint.games.sets.fields import NO_NAME, Thing, open_form, thing_of
from mfzprint.games.sets.owners import Owners
from mfzprint.games.sets.recast import found_in_rows, recast
from mfzprint.games.sets.rows import read_set
from mfzprint.games.sets.selection import as_selected, select, with_labels
from mfzprint.games.sets.stock import (
    Holding,
    PieceSet,
    Stock,
    refuse_repeated_serials,
    stock_of,
)
from mfzprint.games.sets.table import Table
from mfzprint.model.audience import MASTERS, OWNER, PUBLIC
from mfzprint.model.game import Neighbour
from mfzprint.model.neighbours import PublicEntry, plain_entry
from mfzprint.model.roles.account import report
from mfzprint.model.roles.casting import Casting, casting_of, name_of
from mfzprint.model.roles.guesses import HIDDEN
from mfzprint.model.roles.kinds import is_only_a_files
from mfzprint.model.roles.patterns import is_unnamed
from mfzprint.reading import secrecy
from mfzprint.reading.folder import Folder
from mfzprint.reading.forms import Reading
from mfzprint.reading.kinds import Reference
from mfzprint.reading.listing import Listing, fold
from mfzprint.reading.records import Entry
from mfzprint.reading.vocabulary import normal

_SAFE_FILE_NAME = re.compile(
    r"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w([\w -]{0,58}\w)?", re.IGNORECASE
)


class Sets(NamedTuple):
    """A project's sets. `imprints` are the event's titles in the one game beside them.

    `names` are those that the sets have in the settings, and `records` the other games' lists'.
    """

    sets: Mapping[str, PieceSet]
    imprints: Mapping[str, str]
    audiences: Mapping[str, str]
    names: Mapping[str, str]
    records: Sequence[type]


def read(folder: Folder, settings: Settings, neighbours: Sequence[Neighbour]) -> Sets:
    problems, form, owners = folder.problems, open_form(Thing), _owners(neighbours)
    declared = {normal(name): (name, options) for name, options in settings.sets.items()}
    listed, sets = folder.origins.expect_any(Thing), []
    for found in listed:
        name, options = declared.get(normal(found), (found, SetOptions()))
        if options.skip:
            folder.origins.origin(found)  # so that its file is no stray
        elif options.from_:  # an empty list is what the workshop gives every new set
            if folder.entries(found, Thing, form=form).entries:
                problems.error(options.at("from"), "sets.from-and-rows", name=str(name))
        elif folder.has(found):
            casting = casting_of(folder, found, form, settings, folder.reading)
            codes = Codes(casting, bool(settings.fonts))
            rows, options = read_set(folder, found, casting, codes), casting.options
            stocks = [stock_of(thing, owners, problems) for thing in rows]
            report(casting, len(rows), sum(stock.quantity for stock in stocks))
            refuse_repeated_serials(stocks, problems)
            public, names = _in_full(stocks), _names_in(folder, owners)
            table = Table(casting.form, public, names=names, hidden=casting.roles[HIDDEN])
            _warn_of_idle_labels(options, rows, table, problems)
            _refuse_placeless(options, problems)
            own = _one_set(name, options, stocks, owners, whole_file(rows.paths[0]))
            sets.append(_with_columns(_as_its_table_has_it(own, casting, codes), table, problems))
            codes.report()
            if rows.whole and not rows:
                problems.warn(sets[-1].place, "sets.empty", name=str(name))
    for name, options in settings.sets.items():
        _check_options(options, problems)
        if options.skip:
            problems.note("roles.skipped", name=str(name))
        elif options.from_:
            table = _table_of(options.from_, folder, neighbours, owners)
            options, stocks = _made_from(table, options, owners, problems)
            own = _one_set(name, options, stocks, owners, options.at("from"))
            sets.append(_with_columns(own, table, problems))
            _recast_marks(sets[-1], folder.reading)
        elif is_text_table(folder.path):  # its settings may be those of the tables beside it too
            continue
        elif normal(name) not in map(normal, listed) and not options.unreadable:
            tabs = folder.origins.shelf.opened()
            guess = problems.guess(name, [*listed, *(tab.name for tab in tabs)])
            problems.error(name.place, "sets.no-rows", name=str(name), guess=guess)
    for each in sets:
        _refuse_public_secrets(each, problems)
    refuse_copies([each for each in sets if not each.options.from_], declared, problems)
    if not sets and not neighbours and not problems.failed:
        problems.error(whole_file(folder.path), "sets.none")
    if settings.logo and not neighbours and not any(_has_a_logo(each.options) for each in sets):
        problems.note("pictures.idle-logo")
    imprints = {
        language: host.game.event_title(host.content, language)
        for host in (neighbours if len(neighbours) == 1 else ())
        for language in LANGUAGES
    }
    has_secrets = any(host.game.keeps_secrets for host in neighbours) or any(
        map(_tells_secrets, sets)
    )
    audiences = {each.kind: each.options.audience or _audience(each, has_secrets) for each in sets}
    unstated = (each.kind for each in sets if not each.options.audience)
    folder.exposed |= {name: secrecy.AUDIENCE for name in unstated if audiences[name] == PUBLIC}
    in_settings = {_kind_of(name): str(name) for name in (*listed, *settings.sets)}
    records = [record for host in neighbours for record in host.game.files().values()]
    return Sets({each.kind: each for each in sets}, imprints, audiences, in_settings, records)


def _as_its_table_has_it(own: PieceSet, casting: Casting, codes: Codes) -> PieceSet:
    """Letters that stand in for headers are no labels, and "attendees" heads no badge."""
    options = replace(own.options, as_found=casting.is_unasked)
    is_a_files = is_only_a_files(own.title.first) or (
        options.layout == "badge" and name_of(casting.name, own.place).islower()
    )
    is_titled = options.title or not (casting.is_unasked and is_a_files)
    own = own._replace(is_titled=bool(is_titled))
    if casting.is_unasked and not options.title:
        name = own.title.first
        own = own._replace(title=Text({"": user_text(name.replace("_", " "), name.place, "title")}))
    if event := casting.event:
        title = user_text(event.column.filled[0], event.place, "title")
        own = own._replace(title=Text({"": title}), is_titled=True)
    if options.layout == "list":
        return own
    labels = codes.labels() if casting.is_unasked else {}
    if casting.has_no_headers or (casting.is_unasked and casting.marks):
        is_bare = all(is_unnamed(each.column) for each in casting.marks)
        bare = (e for e in casting.marks if is_bare or casting.is_unheaded(e))
        labels |= {user_text(e.key, e.place, e.key): NO_NAME for e in bare}
    named = set(map(normal, options.labels))
    labels = {key: label for key, label in labels.items() if normal(key) not in named}
    return own._replace(options=replace(options, labels=labels | options.labels))


def _recast_marks(own: PieceSet, reading: Reading) -> None:
    """In a set that is made from another list, only what it would print can be given a role."""
    things, options = [stock.thing for stock in own.stocks], own.options
    if options.columns.quantity:
        reading.problems.error(options.columns.quantity.place, "roles.not-from")
    elif options.layout != "list":
        form, found = open_form(Thing), found_in_rows(things)
        recast(things, Casting(own.kind, form, found, options, reading, may_guess=False))


def _refuse_public_secrets(own: PieceSet, problems: Problems) -> None:
    options, name = own.options, str(own.title)
    if options.audience == PUBLIC:
        for stock in (each for each in own.stocks if each.is_secret):
            problems.error(stock.thing.at("owner"), "sets.public-members", name=name)
        for column in own.selection.private[:1]:
            label = term(column.key, column.label.variants)
            problems.error(options.at("audience"), "sets.private-column", name=name, column=label)


def _in_full(stocks: Sequence[Stock]) -> Mapping[Entry, PublicEntry]:
    """Only a set whose options name columns asks for these."""
    things = dict[Entry, PublicEntry].fromkeys((stock.thing for stock in stocks), LATE)
    return LateValues(things, lambda: dict(map(_with_every_value, stocks)))


def _with_every_value(stock: Stock) -> tuple[Entry, PublicEntry]:
    public = plain_entry(stock.thing)
    thing = stock.thing
    counted = {} if "quantity" in thing.own else {"quantity": stock.quantity}
    values = {**public.values, "id": thing.typed_id or thing.id, **counted, **thing.values}
    return thing, public._replace(values=values)


def _names_in(folder: Folder, owners: Owners) -> dict[str, dict[str, Text]]:
    lists = {name: each.entries for name, each in folder.lists.items()}
    named: dict[str, Iterable[Entry]] = {**lists, Reference.OWNERS: list(owners)[::-1]}
    return {name: {fold(e.id): e.name for e in entries} for name, entries in named.items()}


def _with_columns(own: PieceSet, table: Table, problems: Problems) -> PieceSet:
    options, selection = own.options, select(table, own.options, problems)
    if options.layout == "list" or not (options.show or selection.opens):
        return own._replace(selection=selection)
    stocks = [s._replace(thing=as_selected(s.thing, selection, options)) for s in own.stocks]
    return own._replace(selection=selection, stocks=stocks, options=with_labels(options, selection))


def _tells_secrets(own: PieceSet) -> bool:
    columns = {column for stock in own.stocks for column in (*stock.thing.own, *stock.thing.values)}
    return any(secrecy.is_nearly(column, secrecy.SECRET) for column in columns)


def _audience(own: PieceSet, has_secrets: bool) -> str:
    """A set that states no audience is public only in a project with no sign of secrets."""
    if not has_secrets and own.options.layout != "letter":
        return PUBLIC
    if own.options.layout == "list" or own.selection.private:
        return MASTERS
    return OWNER if any(share.owner for stock in own.stocks for share in stock.shares) else MASTERS


def _has_a_logo(options: SetOptions) -> bool:
    has_a_text_back = options.back and options.back.first.field != "image"
    is_own = options.template or options.back_template
    return bool(options.layout not in ("card", "token", "label") or is_own or has_a_text_back)


def _one_set(
    name: str, options: SetOptions, stocks: Sequence[Stock], owners: Owners, place: Place
) -> PieceSet:
    kind = _kind_of(name)
    name = name if options.from_ else name_of(name, place)
    title = options.title or Text({"": user_text(name[:1].upper() + name[1:], place, "title")})
    return PieceSet(kind, title, options, stocks, owners.names, place, f"sets/{kind}")


def _kind_of(name: str) -> str:
    kind = str(name) if _SAFE_FILE_NAME.fullmatch(name) else f"{slug(name)[:54]}-set"
    return re.sub(r"[^\w -]", "", kind)


def _owners(neighbours: Sequence[Neighbour]) -> Owners:
    lists, gone, membership = [], list[Entry](), None
    for game, content, folder in neighbours:
        if game.owners_list in folder.lists:
            entries, paths, whole = folder.lists[game.owners_list]
            lists.append(Listing(entries, paths, Problems(), whole))
        if roll := game.owners(content):
            gone += [owner.entry for owner in roll.owners if owner.gone]
            membership = roll.membership or membership
    return Owners(lists, gone, membership)


def _check_options(options: SetOptions, problems: Problems) -> None:
    if "layout" in options.unreadable:
        return
    has_a_back = options.back or options.back_template
    if options.shape != "square" and options.layout != "token":
        problems.error(options.at("shape"), "sets.shape")
    elif options.size and options.layout in ("letter", "page", "list"):
        problems.error(options.at("size"), "sets.whole-sheet")
    elif options.precut and options.layout in ("letter", "page", "list"):
        problems.error(options.at("precut"), "precut.whole-sheet")
    elif options.size and options.shape != "square" and len(set(options.size)) > 1:
        problems.error(options.at("size"), "sets.one-number")
    elif options.run_on == "back" and (has_a_back or options.layout != "card"):
        problems.error(options.at("run_on"), "sets.no-free-back")
    elif options.columns.opens and options.layout != "letter":
        problems.error(options.columns.opens.place, "sets.only-letters")
    elif options.blanks and options.layout != "list":
        problems.error(options.at("blanks"), "sets.only-lists")
    elif options.layout == "list" and has_a_back:
        place = options.at("back" if options.back else "back_template")
        problems.error(place, "sets.list-has-no-back")
    elif options.layout == "list" and options.audience == OWNER:
        problems.error(options.at("audience"), "sets.list-has-no-owner")


def _refuse_placeless(options: SetOptions, problems: Problems) -> None:
    if options.layout not in WITH_SIGNS and not options.template:
        for header in filter(None, (*options.columns.signs, options.columns.qr)):
            problems.error(header.place, "roles.no-place", title=str(header))


def _warn_of_idle_labels(
    options: SetOptions, rows: Listing[Thing], table: Table, problems: Problems
) -> None:
    has_columns = options.layout == "list" or options.show
    columns = {normal(column): column for thing in rows for column in thing.own}
    taken = {normal(column) for thing in rows for column in thing.values}
    for key in options.labels if rows.whole and rows else ():
        is_known = table.find(key) if has_columns else normal(key) in taken
        if normal(key) not in columns and not is_known:
            guess = problems.guess(key, columns.values())
            problems.warn(key.place, "sets.idle-label", key=str(key), guess=guess)


def _made_from(
    table: Table, options: SetOptions, owners: Owners, problems: Problems
) -> tuple[SetOptions, list[Stock]]:
    """A piece for each entry that is no secret. Its marks have their fields' usual names."""
    stocks, labels = [], {}
    for entry, public in table.rows.items():
        held = [Holding(public.owner, 1, entry.place)] if public.owner else []
        stocks.append(stock_of(thing_of(entry, public), owners, problems, held))
        for mark in public.marks:
            names = {each: table.form.names(mark, each)[0] for each in LANGUAGES}
            label = {each: user_text(text, entry.place, mark) for each, text in names.items()}
            labels[user_text(mark, entry.place, mark)] = Text(label)
    return replace(options, labels=labels | options.labels), stocks


def _table_of(
    source: UserText, own: Folder, neighbours: Sequence[Neighbour], owners: Owners
) -> Table:
    """`source` is a list's name, or a game's and a list's: `larp/weapons`."""
    game, _, typed = source.replace(".", "/").rpartition("/")
    folders: dict[str, tuple[Folder, Neighbour | None]] = {"sets": (own, None)}
    folders |= {each.game.name: (each.folder, each) for each in neighbours}
    found = {
        f"{key}/{name}": (folder, name, host)
        for key, (folder, host) in folders.items()
        if normal(game) in ("", normal(key)) and (name := folder.list_called(typed))
        if folder.lists[name].entries or not folder.lists[name].whole
    }
    if len(found) != 1:
        every = (
            name for f, _ in folders.values() for name, each in f.lists.items() if each.entries
        )
        known = list(found) or list(every)
        key = "sets.which-list" if found else "sets.no-list"
        guess = None if found else own.problems.guess(typed, known)
        own.problems.error(source.place, key, name=str(source), known=known or "—", guess=guess)
        return Table(open_form(Thing), {})
    [(folder, name, host)], rows = found.values(), {}
    for entry in Listing(folder.lists[name].entries, [], Problems()):
        public = host.game.public_entry(host.content, entry) if host else plain_entry(entry)
        if public:
            is_an_owner = host and name == host.game.owners_list
            rows[entry] = public._replace(owner=entry.id) if is_an_owner else public
    keeps_secrets = any(each.game.keeps_secrets for each in neighbours)
    return Table(folder.forms[name], rows, keeps_secrets, _names_in(folder, owners))


def refuse_copies(sets: Sequence[PieceSet], declared: Collection[str], problems: Problems) -> None:
    """A set that the settings name is taken to be meant, unless it repeats a numbered piece."""
    numbered: dict[tuple[str, str], PieceSet] = {}
    told = set[frozenset[str]]()

    def report(copy: PieceSet, original: PieceSet, key: str, **values: object) -> None:
        if (pair := frozenset((copy.kind, original.kind))) not in told:
            told.add(pair)
            problems.error(copy.place, key, other=original.place.source.path, **values)

    for own in sorted(sets, key=lambda each: len(each.kind)):
        for thing in (stock.thing for stock in own.stocks):
            if thing.serial and thing.name.first:
                first = numbered.setdefault((thing.name.first, thing.serial.text), own)
                if first is not own:
                    report(own, first, "sets.serials-copied", value=str(thing.serial.text))
    for copy, original in permutations(sets, 2):
        is_named_after = normal(original.kind) in normal(copy.kind)
        if is_named_after and normal(copy.kind) not in declared and _repeats(copy, original):
            report(copy, original, "sets.copied")


def _repeats(copy: PieceSet, original: PieceSet) -> bool:
    """Whether most of the copy's rows are the original's too."""
    rows = set(map(_wording, original.stocks))
    return 2 * sum(_wording(stock) in rows for stock in copy.stocks) > len(copy.stocks)


def _wording(stock: Stock) -> tuple[str, ...]:
    thing = stock.thing
    return tuple(map(str, (thing.name, thing.text, thing.image, *thing.marks.values())))
