"""Columns that serve a table's author or another program, and say nothing to a player."""

import re
from collections.abc import Sequence
from itertools import islice

from mfzprint.model.roles import patterns
from mfzprint.model.roles.patterns import among, says, whole
from mfzprint.reading.columns import FoundColumn
from mfzprint.reading.vocabulary import normal

MOST_NAMES = 4  # columns that may be the names, and that the others are compared with
SEVERAL = 4  # rows, before sameness or counting up is more than chance

_BOOKKEEPING = re.compile(
    r" (timestamp|uuid|guid|slug|template|layout|font|css|todo|payment|consent|password|шаблон"
    r"|(created|updated|modified|submitted|registered) (at|on|by|date)|last (modified|updated)"
    r"|(order|registration|submission) (date|time|number|no|status)|amount paid|ip address"
    r"|opt (in|out)|check(ed)? in|отметка времени|согласие|шрифта?|макет"
    r"|(design|designer|dev|art|internal|playtest|balance|balancing|gm|my|s) (notes?|comments?)"
    r"|(art|image) (prompt|description|brief|ideas?|direction)|(заметки|комментари[ий]) \w+"
    r"|unused\d*|deprecated|helper|debug|playtest\w*|changelog|implemented|file ?(name|path)"
    r"|macro|print ?(run|batch)|pdf pages?|linked (documents?|files?|records?)|source context"
    r"|(est|estimated|calculated|balance) (value|cost|score|power)) "
    r"| (checksums?\d*|no print \w+) | id (of \w+ )?$| alpha[23] ?code $"
    r"|^ id \w+ $|^ (bar ?codes?|page (number|no)) $"
    r"|\w old $|^ (name|title|text|desc|description) (length|len) $"
)
_REMARKS = whole(
    r"comments?|remarks?|ideas|thoughts|feedback|changes|to do|kommentare?|commentaires?"
    r"|comments? (and )?notes?|notes? (and )?comments?"
    r"|coment[aá]rios?|notizen|notas|идеи|правки|unnamed \d+"
)
_TYPESETTING = re.compile(
    r"(font|text|title|name|desc|body|icon|image|img|art) ?(size|scale|zoom|width|height|[xy] )"
    r"|(bg|background|border|frame|text|title|name|fill|stroke|line|header|banner) ?colou?r"
    r"|(offset|pos|scale|shift) ?[xy] | [xy] ?(offset|pos|position|coord) |area scale |^ hue $"
    r"| (offset|opacity|padding|[hv]align|text align|px|dpi|rgb|colou?r (hex|code)|sprite\w*) "
    r"|^ (bg|align|z index|sort ?(order|key)?) $|цвет (фона|текста|рамки)|размер текста"
)
_NAMES_A_FILE = re.compile(
    r" (file|img|image|svg|png|asset|texture|background|frame|border|overlay|style|фон|файла?"
    r"|рамка|game ?icon)( ?\d| name)? $"
)
_A_PATH, _PATH = re.compile(r" path( ?\d| name)? $"), re.compile(r"\S*[/\\._]\S*")
_A_SOURCE = among(r"url|href|src|source|ref|reference|wiki\w*|permalink|источник|\w+ link")
_VERSION = whole(r"((card|game) )?(version|ver|revision|rev)|версия")
_STATUS = re.compile(r" (status|state|done|ready|stage|progress|статус|готово) $")
_SWITCH = whole(
    r"(is |has |to )?(print(ed)?|include[d]?|enabled?|export|render|done|ready|tested|finished"
    r"|final|complete[d]?|visible|paid|art|art done|show \w+|hide \w+)"
    r"|готово|печать|оплата|оплачено"
)
_ROW_NUMBER = whole(r"|(card |row |s |sl |sr )?(index|idx|no|nr|num|number)|row|order|seq|n|п п")
_OF_A_POINT = whole(r"x|y|w|h|width|height|scale|angle|rotation|flags")
_ONE_WORD = re.compile(r"[\w./\\-]+")
_CODE = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+|[0-9a-f-]{20,}|\d+_\d{6,}")
_LINK_TO_A_PICTURE = re.compile(r"(?i)https?://(\S*\.(png|jpe?g|webp|gif)\b\S*|\S{150,})")
_MOMENT = re.compile(r"\d+[-/.]\d+[-/.]\d+\D{1,3}\d+:\d+.{0,20}")
_PROGRAM = re.compile(r'(?s)(\[\s*)*\{\s*"[^"]*"\s*:.*|\[\s*\{.*\]|(\[\s*){2,}"[^"]*"\s*,.*')
_LANGUAGE, _LANGUAGE_CODE = whole("language|lang|locale|язык"), re.compile(r"[a-z]{2}([_-]\w\w)?")
_TRANSLATED = re.compile(
    r"(.+) (de|es|fr|it|nl|pl|pt|sv|ja|jp|ko|kr|zh|cn|chi|ger|fre|spa|ita|jpn|kor|chinese|german"
    r"|french|spanish|italian|japanese|korean) "
)
_IDLE = {"0", "false", "true", "-", "–", "—", "n/a", "none", "null"}


class Working:
    """Tells the working ones among `every` column of a table."""

    def __init__(self, every: Sequence[FoundColumn]) -> None:
        self._headed = {normal(each.header): each for each in every}
        self._has_points = self._headed.keys() >= {"x", "y"}
        self._alike: dict[tuple[str, ...], list[FoundColumn]] = {}
        for column in every:
            self._alike.setdefault(_letters(column), []).append(column)
        self._names = list(islice((each for each in every if each.may_be_names), MOST_NAMES))

    def has(self, column: FoundColumn) -> bool:
        others = [each for each in self._names if each is not column]
        is_headed_so = _by_its_header(column, bool(others), self._has_points)
        is_a_copy = any(_respells(column, each) for each in self._alike.get(_letters(column), ()))
        is_a_copy = is_a_copy or self._joins_others(column) or self._translates(column)
        return is_headed_so or is_a_copy or _by_its_values(column, others)

    def _translates(self, column: FoundColumn) -> bool:
        """Such as Title IT beside Title EN, in a language that we do not print."""
        found = _TRANSLATED.fullmatch(patterns.words_of(column.header))
        ours = (normal(found[1]) + each for each in ("", "en", "eng", "ru") if found)
        return any(each in self._headed for each in ours) and column.mostly(patterns.WORDS)

    def _joins_others(self, column: FoundColumn) -> bool:
        """Such as Level_School, which a formula made of Level and School."""
        words = patterns.words_of(column.header).split()
        halves = (("".join(words[:at]), "".join(words[at:])) for at in range(1, len(words)))
        return any(
            _has_within(column, self._headed[half])
            for pair in halves
            if self._headed.keys() >= set(pair)
            for half in pair
        )


def _by_its_header(column: FoundColumn, has_a_name: bool, is_a_point: bool) -> bool:
    return (
        any(says(column, each) for each in (_BOOKKEEPING, _TYPESETTING))
        or (says(column, _REMARKS) and has_a_name)
        or (says(column, _VERSION) and all(re.search(r"\d", text) for text in column.filled))
        or (says(column, _NAMES_A_FILE) and column.mostly(_ONE_WORD))
        or (says(column, _A_PATH) and column.mostly(_PATH))
        or (says(column, _LANGUAGE) and column.mostly(_LANGUAGE_CODE))
        or (says(column, _STATUS) and column.mostly(patterns.PROGRESS))
        or (says(column, _SWITCH) and set(map(str.casefold, column.filled)) <= _ticks(column))
        or (says(column, _ROW_NUMBER) and _counts_the_rows(column) and has_a_name)
        or (is_a_point and says(column, _OF_A_POINT))
    )


def _by_its_values(column: FoundColumn, others: Sequence[FoundColumn]) -> bool:
    kinds = (patterns.COLOUR_CODE, patterns.FILE, _MOMENT, _PROGRAM)
    values = set(map(str.casefold, column.filled))
    is_idle = len(column.filled) >= SEVERAL and len(values) == 1 and values <= _IDLE
    is_a_key = column.mostly(_CODE) and len(values) == len(column.filled) and bool(others)
    stated = column._replace(texts=[text for text in column.filled if text.casefold() not in _IDLE])
    return (
        any(map(stated.mostly, kinds))
        or (says(column, _A_SOURCE) and column.holds_links)
        or column.share(_LINK_TO_A_PICTURE) > 0.2
        or (is_idle and len(column.filled) == len(column.texts))
        or is_a_key
    )


def _ticks(column: FoundColumn) -> set[str]:
    return {"0", "1", *(text.casefold() for text in column.filled if patterns.TICK.fullmatch(text))}


def _counts_the_rows(column: FoundColumn) -> bool:
    numbers = [int(text) for text in column.filled if text.isdecimal() and len(text) < 9]
    is_whole = len(numbers) == len(column.filled) >= SEVERAL
    return is_whole and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _has_within(column: FoundColumn, part: FoundColumn) -> bool:
    pairs = zip(column.texts, part.texts, strict=False)
    return part.mostly(patterns.WORDS) and all(small[:30] in large for large, small in pairs)


def _letters(column: FoundColumn) -> tuple[str, ...]:
    """Those of a column's first values, which its copies have too."""
    return tuple(normal(text[:40]) for text in column.filled[:SEVERAL] if len(text) < 40)


def _respells(column: FoundColumn, other: FoundColumn) -> bool:
    """Whether a column is another over again, in lower case or with no spaces, for a program."""
    pairs = zip(column.texts, other.texts, strict=False)
    if other is column or not other.mostly(patterns.WORDS):
        return False
    if any(normal(one) != normal(two) for one, two in pairs):
        return False
    marks = (lambda text: not text.islower(), lambda text: " " in text)
    return any(any(map(mark, other.filled)) and not any(map(mark, column.filled)) for mark in marks)
