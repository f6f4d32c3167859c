"""The role of each of a set's columns: as its options say, as its header says, or as is likely."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from mfzprint.assets.own_templates import OwnTemplates
from mfzprint.config.sets import Corners, SetOptions
from mfzprint.config.settings import Settings
from mfzprint.core import files
from mfzprint.core.memo import Memo
from mfzprint.core.problems import Place, Problems
from mfzprint.core.text import UserText, slug
from mfzprint.model.roles import art, counts, guesses, kinds
from mfzprint.model.roles.found import (
    Found,
    found_in,
    holds_something_else,
    set_apart,
)
from mfzprint.model.roles.guesses import HIDDEN, Guesser, Roles
from mfzprint.model.roles.icon_names import game_icons_in
from mfzprint.model.roles.ornaments import WebColour, dispensable_kinds
from mfzprint.model.roles.picture_files import Paths, PictureFiles
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.folder import Folder
from mfzprint.reading.forms import Form, Kind, Reading
from mfzprint.reading.records import declared
from mfzprint.reading.tables.tabs import Tab
from mfzprint.reading.vocabulary import is_users_own, nearly_notes, normal

CHOSEN = (
    "name",
    "quantity",
    "image",
    "icon",
    "signs",
    "qr",
    "text",
    "flavour",
    "cost",
    "type",
    "template",
)
CORNERS = tuple(declared(Corners))
SHOWN = "show"  # the role of a field's column that prints as a mark too
ALWAYS_READ = ("id", "name", "text")  # fields that take any value, and so are never switched off
_CATALOGUE_NUMBER = re.compile(r"[A-ZА-Я]{1,4}-?\d{1,4}")  # an id that is meant for people to read
_UNNAMED_TAB = re.compile(
    r"(?i)(sheet|лист|аркуш|tabelle|feuille|feuil|hoja|foglio|planilha|blad|arkusz|list"
    r"|p[aá]gina|folha|blatt|ark|taul|munka|sayfa|trang tính|시트|工作表|シート) ?1?"
)


class Casting:
    """Settles the roles of the columns that were `found`.

    `roles` has the keys of the columns, which for one that is read as a field is that field's name.
    A set that `is_unasked` was not made for this program, so more is guessed and less refused.
    `rows` has the line of each row, if some may be found to be no pieces.
    """

    def __init__(
        self,
        name: str,
        usual: Form,
        found: Sequence[Found],
        options: SetOptions,
        reading: Reading,
        is_unasked: bool = False,
        may_guess: bool = True,
        rows: Sequence[int] = (),
    ) -> None:
        self.rows = rows
        self.options, self.reading, self.is_unasked = options, reading, is_unasked
        self.name, self._problems, self.every = name, reading.problems, found
        self._usual, self._found = usual, [each for each in found if each.key]
        self._templates = _templates_of(options, reading)
        self._off: set[str] = set()  # the fields whose columns are not read as them
        self.paths: dict[str, Paths] = {}  # of the pictures, by role
        self.missing_pictures: Found | None = None  # a column that would give them
        files_here = PictureFiles(reading)
        self._paths_of = Memo[str, Paths | None](
            lambda key: files_here.paths_of(next(e.column for e in found if e.key == key))
        )
        self._icons_of = Memo[str, Paths](
            lambda key: game_icons_in(next(e for e in found if e.key == key), reading)
        )
        chosen = self._chosen()
        self._switch_off(chosen)
        self.form = Form(usual.record, other=usual.other, off=dict.fromkeys(self._off))
        self.chosen: Roles = {role: list(map(self.key_of, own)) for role, own in chosen.items()}
        self.kept: set[str] = set()  # the columns that are to print as they are
        self.guessed = self._guess() if may_guess else {}
        self._find_pictures()
        self.roles = self.guessed | self.chosen
        # A field that another column fills is not offered as an empty column beside that one.
        filled = (each for each in ("quantity", "image", "icon") if each in self.roles)
        self._off |= {each for each in filled if not self.has(each)}
        lenient = dispensable_kinds(reading) if is_unasked else None
        self.form = Form(usual.record, None, lenient, usual.other, dict.fromkeys(self._off))
        if "id" in self.kept and not options.show and options.layout != "list":
            self.roles[SHOWN] = ["id"]
        self.roles[HIDDEN] = [*self.chosen.get(HIDDEN, ()), *self.guessed.get(HIDDEN, ())]

    @property
    def marked(self) -> set[str]:
        """The columns that were meant to be as they are headed."""
        off = (each.key for each in self._found if each.field in self._off)
        return {*off, *(key for keys in self.roles.values() for key in keys)}

    @property
    def doubtful(self) -> list[str]:
        """The headers of the columns that were guessed to be more than marks, or may be."""
        sure = "" if self.is_unasked and self.columns_of("text") else "name"
        guessed = [key for role, keys in self.guessed.items() if role != sure for key in keys]
        return [*self.titles(guessed), *(each.column.header for each in self.perhaps_counts())]

    @cached_property
    def icon_kind(self) -> Kind:
        """Reads the cells of a column that has the role."""
        return dispensable_kinds(self.reading)["icon"]

    def has(self, field: str) -> bool:
        """Whether a column is read as this field."""
        return any(each.field == field for each in self._found) and field not in self._off

    def key_of(self, found: Found) -> str:
        return found.field if found.field and found.field not in self._off else found.key

    def column(self, key: str) -> Found:
        return next(each for each in self._found if self.key_of(each) == key)

    def columns_of(self, *roles: str) -> list[FoundColumn]:
        keys = (self.roles.get(role) or [role] * self.has(role) for role in roles)
        return [self.column(key).column for own in keys for key in own]

    def is_unheaded(self, found: Found) -> bool:
        """Whether a column goes by its letter, since its own cell for a header is empty."""
        return bool(self.tab and not self.tab.cell(found.place.line, found.column.number).text)

    def is_in_a_template(self, key: str, also: str = "") -> bool:
        """Whether a column is named by the templates of the set's faces, or by the text `also`."""
        names = "|".join(map(re.escape, {key, slug(key).replace("-", "_")}))
        return bool(re.search(rf"""(\.|["'])({names})(?![\w-])""", self._templates + also))

    def _called(self, typed: str) -> Found | None:
        """A header as it is written comes before another name for the same field."""
        name, field = normal(typed), self._usual.called(typed)
        headed = (e for e in self._found if name in (normal(e.column.header), normal(e.key)))
        exact = (e for e in self._found if e.column.header == typed)
        return next(chain(exact, headed), None) or next(
            (e for e in self._found if e.field == field), None
        )

    def _asked(self) -> Iterator[tuple[str, UserText]]:
        options = self.options
        for role in CHOSEN:
            typed = getattr(options.columns, role) or ()
            yield from (
                (role, each) for each in ([typed] if isinstance(typed, UserText) else typed)
            )
        corners = ((corner, getattr(options.place_, corner)) for corner in CORNERS)
        yield from ((corner, typed) for corner, typed in corners if typed)
        yield from ((HIDDEN, typed) for typed in options.hide)

    def _chosen(self) -> dict[str, list[Found]]:
        chosen: dict[str, list[Found]] = {}
        jobs: dict[str, str] = {}
        for role, typed in self._asked() if self._found else ():
            if not (found := self._called(typed)):
                known = [each.column.header for each in self._found]
                values = {"name": typed[:100], "guess": self._problems.guess(typed, known)}
                if role != HIDDEN or not is_users_own(typed):
                    self._problems.error(typed.place, "sets.no-column", known=known, **values)
            elif jobs.setdefault(found.key, role) == role:
                chosen.setdefault(role, []).append(found)
            elif jobs[found.key] == "cost" and role in CORNERS:
                chosen[role] = chosen.pop("cost")
                jobs[found.key] = role
            elif role != HIDDEN or jobs[found.key] not in ("template", "quantity"):
                self._problems.error(typed.place, "roles.twice", title=found.column.header)
        return chosen

    def _switch_off(self, chosen: dict[str, list[Found]]) -> None:
        """A column is not read as the field that it is headed as, if it has another job."""
        jobs = {each.key: role for role, own in chosen.items() for each in own}
        for found in (each for each in self._found if each.field not in ("", *ALWAYS_READ)):
            field, job = found.field, jobs.get(found.key)
            is_ousted = job != field and (job or field in chosen)
            if is_ousted or self._is_inexact(found) or (not job and self._is_misheaded(found)):
                self._off.add(field)

    def _is_inexact(self, found: Found) -> bool:
        """Pictures that are named loosely cannot be read as the field, nor can game-icons."""
        fields = ("image", "icon") if self.is_unasked else ("image",)
        if not isinstance(found.place.source, Tab):
            return self.is_unasked and found.field == "icon" and bool(self._icons_of[found.key])
        return found.field in fields and bool(self._exact_names(found))

    def _exact_names(self, found: Found) -> Paths:
        paths = self._paths_of[found.key]
        are_few = paths is None or 0 < 3 * len(paths) <= len(set(found.column.filled))
        return (self._icons_of[found.key] if are_few and self.is_unasked else {}) or paths or {}

    def _with_endings(self, found: Found) -> FoundColumn:
        """Names under a header such as Art are pictures if their files are here, or else icons."""
        column = found.column
        paths = self._exact_names(found) if art.is_headed_as_pictures(column) else None
        return column._replace(texts=[paths.get(e, e) for e in column.texts]) if paths else column

    def _is_misheaded(self, found: Found) -> bool:
        if not isinstance(found.place.source, Tab) or self.is_in_a_template(found.field):
            return False
        if found.field == "image" and found.column.filled:
            return self.is_unasked and self._paths_of[found.key] is None
        checked = ("colour", "serial", "icon") if self.is_unasked else ("colour",)
        is_a_web_colour = self.is_unasked and found.field == "colour"
        kind = WebColour() if is_a_web_colour else self._usual.fields[found.field].kind
        if found.field in checked and holds_something_else(found, kind, self.reading):
            values = {"title": found.column.header, "field": self._usual.fields[found.field].term}
            is_labelled = found in map(self._called, self.options.labels)
            if not (is_labelled or found.field == "icon" or art.holds_pictures(found.column)):
                self._problems.warn(found.place, "roles.something-else", **values)
            return True
        return False

    def _guess(self) -> Roles:
        options, by_key = self.options, {self.key_of(each): each for each in self._found}
        used = {key for keys in self.chosen.values() for key in keys}
        taken = {key: each.column for key, each in by_key.items() if key in self.form.fields}
        taken = {key: column for key, column in taken.items() if key not in used}
        taken |= {role: FoundColumn(0, "", []) for role in self.chosen if role != HIDDEN}
        free = {k: self._with_endings(e) for k, e in by_key.items() if k not in {*used, *taken}}
        free = {key: column for key, column in free.items() if not nearly_notes(key)}
        named = [*options.labels, *options.show, *filter(None, [options.columns.opens])]
        self.kept = {self.key_of(found) for found in map(self._called, named) if found}
        self.kept |= set(filter(self.is_in_a_template, free))
        if self.is_unasked and "id" in taken and not self._templates:
            self.kept |= {"id"} if taken["id"].mostly(_CATALOGUE_NUMBER) else set()
        if re.search(r"\b(short_|long_)?marks\b", self._templates):
            self.kept |= set(free)
        apart = [e.key for e in set_apart(self._found) if e.column.filled and self.is_unasked]
        apart = [key for key in apart if key in free and key not in self.kept]
        guesser = Guesser(free, taken, self.kept, apart, self.is_unasked)
        if self.is_layout_open:
            trial = Guesser(free, taken, self.kept, apart, self.is_unasked).for_pieces("card")
            self.options = options = replace(options, layout=self._layout(guesser, trial))
        if options.layout == "list":
            return guesser.for_a_list()
        roles = guesser.for_pieces(options.layout, bool(self._templates))
        headed = [k for k, e in by_key.items() if e.field == "image" and k in roles.get(HIDDEN, ())]
        if headed and "image" not in roles and "image" not in taken:  # and its files are missing
            roles["image"] = [roles[HIDDEN].pop(roles[HIDDEN].index(headed[0]))]
        return roles

    def _layout(self, guesser: Guesser, as_cards: Roles) -> str:
        """The kind of piece that the table's name or its columns speak of, if its rows fit."""
        place = self.every[0].place if self.every else None
        named = kinds.layout_named(name_of(self.name, place) if place else self.name)
        if named == "badge" or (guesser.is_of_people and named != "tent"):
            return "badge" if guesser.is_of_people or not guesser.is_of_cards else "card"
        silent = {key for role in (HIDDEN, "quantity", "image") for key in as_cards.get(role, ())}
        printed = [e.column for e in self._found if self._is_worded(e, silent)]
        if named and kinds.has_room(named, printed):
            return named
        return "badge" if guesser.is_of_people else "card"

    def _is_worded(self, found: Found, silent: Collection[str]) -> bool:
        key = self.key_of(found)
        is_a_word = key not in self.form.fields or key in ("name", "text")
        return is_a_word and key not in silent and not is_users_own(key)

    @property
    def has_a_template(self) -> bool:
        return bool(self._templates)

    @property
    def is_layout_open(self) -> bool:
        return self.is_unasked and not self.options.places.keys() & {"layout", "template"}

    @property
    def tab(self) -> Tab | None:
        source = self.every[0].place.source if self.every else None
        return source if isinstance(source, Tab) else None

    @property
    def has_no_headers(self) -> bool:
        return bool(self.tab and self.tab.heading and not self.tab.heading.row)

    @property
    def unused_columns(self) -> set[int]:
        """The numbers of the columns that nothing prints or sorts by, in a lone table."""
        is_open = self.is_unasked and not (self._templates or self.options.sort)
        ids = ["id"] * (self.has("id") and not any("id" in keys for keys in self.roles.values()))
        return {self.column(key).column.number for key in (*self.roles[HIDDEN], *ids) if is_open}

    @property
    def event(self) -> Found | None:
        """The column that names one event in every row, and so heads the badges."""
        unprinted = map(self.column, self.guessed.get(HIDDEN, ()))
        is_wanted = self.is_unasked and self.options.layout == "badge" and not self.options.title
        return next((e for e in unprinted if is_wanted and guesses.names_the_event(e.column)), None)

    @cached_property
    def marks(self) -> list[Found]:
        """The columns that print under their headers, with no role."""
        used = {key for role, keys in self.roles.items() if role != SHOWN for key in keys}
        return [e for e in self._found if self._is_worded(e, {*used, "name", "text"})]

    def _find_signs(self) -> None:
        """A column whose files are all missing gives none, unless it was chosen."""
        for key in [*self.chosen.get("signs", ()), *self.guessed.get("signs", ())]:
            if (paths := self._paths_of[self.column(key).key]) is not None:
                self.paths["signs"] = self.paths.get("signs", {}) | paths
            elif key in (guessed := self.guessed.get("signs", [])):
                guessed.remove(key)
                self.guessed.setdefault(HIDDEN, []).append(key)
        if self.guessed.get("signs") == []:
            del self.guessed["signs"]

    def _find_pictures(self) -> None:
        self._find_signs()
        for key in (*self.chosen.get("icon", ()), *self.guessed.get("icon", ())):
            self.paths["icon"] = self._icons_of[self.column(key).key]
        for role in ("image", "back"):
            for key in self.chosen.get(role, ()):
                self.paths[role] = self._paths_of[self.column(key).key] or {}
            for key in self.guessed.get(role, ()):
                found = self.column(key)
                if (paths := self._paths_of[found.key]) is not None:
                    self.paths[role] = paths
                    continue
                message = "roles.links" if found.column.holds_links else "roles.no-pictures"
                values = {"title": found.column.header, "path": found.column.filled[0][:100]}
                self._problems.warn(found.place, message, **values)
                if role == "image" and not found.column.holds_links:
                    self.missing_pictures = found
                self.guessed.setdefault(HIDDEN, []).extend(self.guessed.pop(role))

    def headers_of(self, role: str) -> list[str]:
        is_its_own = self.has(role) and not any(role in keys for keys in self.roles.values())
        return self.titles(self.roles.get(role) or [role] * is_its_own)

    def titles(self, keys: Sequence[str]) -> list[str]:
        return [self.column(key).column.header for key in keys]

    def unprinted(self) -> Iterator[str]:
        """The ids that someone typed, and in a lone table whatever its header keeps from print."""
        for found in (each for each in self.every if each.column.filled):
            if found.field == "id" and isinstance(found.place.source, Tab):
                is_ours = all(
                    text == slug(text) and not text.isdigit() for text in found.column.filled
                )
                is_used = "id" in self.kept or any("id" in keys for keys in self.chosen.values())
                if not (is_ours or is_used or self.is_in_a_template("id")):
                    yield found.column.header
            elif not found.key and self.is_unasked:
                yield found.column.header

    def perhaps_counts(self) -> Iterator[Found]:
        if self.has("quantity") or "quantity" in self.roles or self.options.layout == "list":
            return
        settled = {*self.kept, *(key for own in self.chosen.values() for key in own)}
        for found in self.every:
            is_set_aside = re.match(r"#+ ?(?!of |in |per )\w", found.column.header)
            is_open = not (found.field or is_set_aside) and found.key not in settled
            ends = self.every[0], self.every[0 if self.options.layout == "badge" else -1]
            is_at_an_end = self.has_no_headers and found in ends
            if is_open and counts.may_be_a_count(found.column, is_at_an_end):
                yield found


def options_of(name: str, settings: Settings) -> SetOptions | None:
    return next((each for key, each in settings.sets.items() if normal(key) == normal(name)), None)


def is_unasked(folder: Folder, options: SetOptions | None) -> bool:
    """Whether a set says so, or is in a lone file and is not one that a game's settings name."""
    has_a_game = bool(folder.origins.elsewhere.of_other_games)
    is_lone = files.is_file(folder.path) and (options is None or not has_a_game)
    return is_lone or bool(options and options.as_found)


def name_of(name: str, place: Place) -> str:
    """A set's name, or its workbook's if its tab was never named."""
    return Path(place.source.path).stem if _UNNAMED_TAB.fullmatch(name) else name


def casting_of(
    folder: Folder, name: str, form: Form, settings: Settings, reading: Reading
) -> Casting:
    own = options_of(name, settings)
    options, unasked = own or SetOptions(), is_unasked(folder, own)
    found, rows = found_in(folder, name, form, options.header_row, unasked)
    return Casting(name, form, found, options, reading, unasked, rows=rows)


def usual_form(form: Form) -> Form:
    """A set's form with every field, even those that its own columns have replaced."""
    return Form(form.record, other=form.other)


def casting_in(folder: Folder, name: str, settings: Settings) -> Casting:
    """The roles in a set that has been read, settled again with nothing reported."""
    quiet = folder.reading._replace(problems=Problems(), named_files=None)
    return casting_of(folder, name, usual_form(folder.forms[name]), settings, quiet)


def _templates_of(options: SetOptions, reading: Reading) -> str:
    """The text of the project's templates that may draw a set's pieces, with their parts."""
    texts = OwnTemplates(reading.root, reading.encoding).texts
    name = f"sets/{options.template}" if options.template else f"layouts/{options.layout}"
    name = re.sub(r"\.ya?ml$", "", name)
    own = [
        text
        for path, text in texts.items()
        if path.rpartition(".")[0].endswith(name)
        or (options.columns.template and path.startswith("sets/"))
    ]
    parts = [text for path, text in texts.items() if "parts/" in path]
    return "\n".join([*own, *parts]) if own else ""
