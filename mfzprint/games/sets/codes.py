"""The codes that other card tools read in a cell: other cells' values, escapes and icons."""

import html
import re
from collections.abc import Mapping, Sequence
from functools import cached_property, partial

from mfzprint.assets.library import Library
from mfzprint.core.messages import first_few
from mfzprint.core.problems import Place, Problems
from mfzprint.core.text import Text, UserText, slug, user_text
from mfzprint.games.sets import emoji, tex
from mfzprint.games.sets.fields import Thing
from mfzprint.model.roles.casting import Casting
from mfzprint.model.roles.found import is_an_icon
from mfzprint.reading.tables.notations import BR
from mfzprint.reading.vocabulary import normal

_WORD = r"[^\W\d][\w-]{2,29}"
_CODE = re.compile(
    r"\{\{ ?(?P<cell>[^{}]{1,60}?) ?\}\}|@\[(?P<defined>[^\[\]]{1,60})\]"
    rf"|\{{(?P<braced>{_WORD})\}}|(?<![\w:]):(?P<colons>{_WORD}):(?![\w])"
    r"|:(?P<joined>[a-z][a-z_-]{1,29}):(?![/\\]|[^\W\d])|<(?P<tag>[a-z]+(?:[_-][a-z]+)+)>"
    r"|(?<=[^\W\d])(?P<tie>~)(?=[^\W\d])|(?P<entity>&(?:amp|lt|gt|quot|apos|nbsp|#39);)"
    r"|(?P<aligned></?(?:center|left|right)>)"
    rf"|%(?!n%)(?P<percents>{_WORD})(?<!%n)%(?!n)|<(?P<angled>[A-Z][A-Z_\d]{{2,29}})>"
    rf"|\\(?P<number>\d{{2,5}})\\|(?<![A-Z]:)\\(?P<escape>q|c(?![a-z]))|(?P<br>{BR.pattern}|%n)"
    r"|(?<![A-Z]:)\\(?P<sign>[%&#])|``(?P<quoted>[^`]{1,300}?)''"
    r"|(?<![\w:\\])(?P<command>\\[A-Za-mo-z][A-Za-z]{2,29})(?![\w\\])"
    rf"|(?P<emoji>{emoji.EMOJI})\u200d?"
)
_HUMP = re.compile(r"(?<=\w[a-zа-я])(?=[A-ZА-Я])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WRAPPED = re.compile(r"^(\{+|<+|[@$%])([\w ]+)[}>%]*$")  # a header as a template names it
_NOTHING = ("-", "–", "—", "--", "~", "n/a", "N/A", "NaN", "nan", "nil", "null", "NULL", "none")
_JOINT = re.compile(r"(?<=[^\W\d_]{3})(?=\d)|(?<=\d)(?=[^\W\d_]{3})|(?<=[a-z]{3})\.(?=[a-z]{3})")
_ESCAPES = {"q": '"', "c": ","}


class Codes:
    """Rewrites the texts of a set that was not made for this program, and says what it read."""

    def __init__(self, casting: Casting, has_own_fonts: bool) -> None:
        self._casting, self._has_own_fonts = casting, has_own_fonts
        self._named: dict[str, Place] = {}  # the emoji that print as icons or words
        self._read: dict[str, Place] = {}
        self._unknown: dict[str, Place] = {}
        self._blanks: dict[str, Place] = {}  # what stands for an empty cell

    def resolve(self, things: Sequence[Thing]) -> None:
        for thing in things:
            for key in [key for key, text in thing.marks.items() if text.first in _NOTHING]:
                self._blanks.setdefault(thing.marks[key].first, thing.at(key))
                thing.values = {**thing.values, key: thing.own.pop(key)}
            cells = self._cells_of(thing) if any(map(_has_codes, _texts_of(thing))) else None
            if cells is not None:
                thing.name = self._text(thing.name, cells, has_icons=False)
                thing.text = thing.text and self._text(thing.text, cells)
                thing.own.update({key: self._text(e, cells) for key, e in thing.marks.items()})

    def report(self) -> None:
        problems = self._casting.reading.problems
        for place in list(self._named.values())[:1]:
            problems.warn(place, "roles.emoji", signs=first_few(list(self._named)))
        for mark, place in list(self._unknown.items())[:1]:
            problems.warn(place, "roles.placeholder", mark=mark)
        for place in list(self._blanks.values())[:1]:
            problems.note("roles.blanks", place=place.in_words(), signs=list(self._blanks))
        for place in list(self._read.values())[:1]:
            problems.note("roles.codes", place=place.in_words(), codes=first_few(list(self._read)))

    def _cells_of(self, thing: Thing) -> dict[str, str]:
        cells = {**thing.values, **thing.marks, "name": thing.name, "id": thing.typed_id}
        cells |= dict.fromkeys(self._casting.headers_of("name")[:1], thing.name)
        return {normal(key): str(value) for key, value in cells.items() if value}

    def _text(self, text: Text, cells: Mapping[str, str], has_icons: bool = True) -> Text:
        def resolved(typed: UserText) -> UserText:
            meant = partial(self._meant, cells, typed.place, has_icons)
            if sign := tex.SIGN.search(typed):
                self._read.setdefault(sign[0].rstrip("{"), typed.place)
                words = tex.from_tex(typed)
                words = words if has_icons else " ".join(words.replace("*", "").split())
                typed = user_text(words, typed.place, typed.field)
            runs = tuple(run._replace(text=_CODE.sub(meant, run.text)) for run in typed.emphasis)
            whole = "".join(run.text for run in runs).strip() or _CODE.sub(meant, typed)
            return user_text(whole, typed.place, typed.field, runs)

        if not _has_codes(text):
            return text
        return Text({language: resolved(each) for language, each in text.variants.items()})

    def _meant(
        self, cells: Mapping[str, str], place: Place, has_icons: bool, code: re.Match[str]
    ) -> str:
        kind = code.lastgroup or ""
        word = code[kind]
        if kind == "emoji":
            return self._in_place_of(word, place, has_icons) or code[0]
        if kind == "br":
            meant = "\n" if has_icons else " "
        elif kind in ("entity", "aligned"):
            meant = html.unescape(word) * (kind == "entity")
        elif kind == "escape":
            meant = _ESCAPES[word]
        elif kind in ("sign", "tie"):
            meant = word.replace("~", "\u00a0")
        elif kind == "command" and word[1].isupper():  # as in \Damage, which is a word or its icon
            meant = self._as_an_icon(word[1:], place, has_icons)
        elif kind == "quoted":
            meant = f"“{_CODE.sub(partial(self._meant, cells, place, has_icons), word)}”"
        elif kind == "number":
            meant = "\n" if word in ("10", "13") else chr(int(word))
            meant = meant if meant.isprintable() or meant == "\n" else code[0]
        elif kind in ("cell", "defined", "braced") and cells.get(normal(word)):
            meant = cells[normal(word)]
        elif not re.fullmatch(r"[\w -]+", word):
            self._unknown.setdefault(code[0], place)
            return code[0]
        else:
            meant = self._as_an_icon(word, place, has_icons)
            before, after = code.string[code.start() - 1 : code.start()], code.string[code.end() :]
            if kind == "joined" and not meant.startswith("["):
                meant = " " * before.isalnum() + meant + " " * after[:1].isalnum()
        self._read.setdefault(code[0], place)
        return meant

    def _as_an_icon(self, word: str, place: Place, has_icons: bool) -> str:
        """Gives the plain word if there is no such icon."""
        is_one = has_icons and is_an_icon(slug(word), place, self._library)
        return f"[icon:{slug(word)}]" if is_one else word.replace("_", " ")

    def _in_place_of(self, sign: str, place: Place, has_icons: bool) -> str:
        if self._has_own_fonts or not emoji.is_unprintable(sign):
            return ""
        self._named.setdefault(sign, place)
        icons = (e for e in emoji.icon_names(sign) if is_an_icon(e, place, self._library))
        icon = next(icons, "") if has_icons else ""
        return f"[icon:{icon}]" if icon else f"({emoji.name_of(sign)})"

    def labels(self) -> dict[UserText, Text]:
        """Gives the labels of the columns whose headers cannot print as they are."""
        found = {}
        for each in self._casting.marks:
            worded = each.key if self._has_own_fonts else emoji.in_words(each.key)
            if worded != each.key:
                self._named.setdefault(each.key, each.place)
            label = _HUMP.sub(" ", _WRAPPED.sub(r"\2", worded)).replace("_", " ")
            label = _JOINT.sub(" ", label)
            if label[:2].islower() and label.split()[0].islower():
                label = label[0].upper() + label[1:]
            if label != each.key:
                key, text = (user_text(e, each.place, each.key) for e in (each.key, label))
                found[key] = Text({"": text})
        return found

    @cached_property
    def _library(self) -> Library:
        return Library([], self._casting.reading._replace(problems=Problems()))


def _texts_of(thing: Thing) -> list[Text]:
    return [thing.name, *filter(None, [thing.text]), *thing.marks.values()]


def _has_codes(text: Text) -> bool:
    """A text from a document is not a cell's."""
    typed = (each for each in text.variants.values() if type(each) is UserText)
    return any(_CODE.search(each) or ("\\" in each and tex.SIGN.search(each)) for each in typed)
