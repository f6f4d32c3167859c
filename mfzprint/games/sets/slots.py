"""Gives each column of a set one place and one form, which it has on every piece.

What is decided here hangs on all the rows, so it goes by coarse steps: an edit to one row should
seldom make the others due for a reprint.
"""

import re
from collections.abc import Mapping, Sequence

from mfzprint.assets.words import Words
from mfzprint.config.sets import SetOptions
from mfzprint.core.problems import Place
from mfzprint.core.text import Rich, Span, UserText, join
from mfzprint.games.sets.column_forms import LINE_BREAK, SHORT, WORD, column_of, is_ticked
from mfzprint.games.sets.fields import Thing
from mfzprint.games.views import View
from mfzprint.model.roles.patterns import AFFILIATION, TICK, words_of
from mfzprint.reading.tables.tabs import Tab

CORNERS = ("top_left", "top_right", "bottom_left", "bottom_right")
MOST_STATS, MOST_DETAILS, MOST_CAPTIONS = 8, 6, 3
WORDY = 500  # letters that leave a card no room for tiles. Beside a picture, half as many do.
_PLACE = re.compile(" (city|country|город|страна) ")  # matters less than a job or a company
_BESIDES = ("text", "signs", "qr")  # what a piece may have besides its name and its marks
# On a badge, these need no label under a name.
_CAPTION = re.compile(
    rf" ({AFFILIATION})( ?(name|first|second|\d))? $"
    "| pronouns? $|^ ((job|sub)? ?title|job|position|role|social|twitter|handle|nick ?(name)?"
    "|city|country( name)?|occupation|profession|designation|cargo|fonction|funktion|chức vụ"
    "|должность|роль|местоимения|город|страна|ник) $"
)


class Slots:
    """`rows` have each row's marks by their keys, and `labels` what each key is called."""

    def __init__(
        self,
        rows: Mapping[Thing, Mapping[str, Rich]],
        labels: Mapping[str, str],
        options: SetOptions,
        words: Words,
    ) -> None:
        self._rows, self._words, self._is_a_card = rows, words, options.layout == "card"
        self._columns = {
            key: column_of(labels[key], [row[key] for row in rows.values() if key in row])
            for key in _in_order(rows, options)
        }
        roles = next((thing.roles for thing in rows), {})
        self._roles = {role: key for role, key in roles.items() if key in self._columns}
        self._cost = self._place_cost(options.layout)
        free = [key for key in self._columns if key not in self._roles.values()]
        captions = [key for key in free if _is_a_caption(key, labels[key])]
        captions.sort(key=lambda key: bool(_PLACE.search(words_of(key))))
        self._captions = captions[:MOST_CAPTIONS] if options.layout == "badge" else []
        ticks = [key for key in free if self._columns[key].is_ticks and labels[key]]
        self._ticks = ticks if self._is_a_card else []
        free = [key for key in free if key not in (*self._captions, *self._ticks)]
        self._lead = self._leading(free) if self._is_a_card else []
        free = [key for key in free if key not in self._lead]
        short = [key for key in free if self._columns[key].letters <= SHORT]
        figures = [
            key
            for key in short
            if self._columns[key].is_figures and len(labels[key]) <= SHORT
            if self._is_a_card
        ]
        self._stats = self._fullest(figures, MOST_STATS)
        self._details = self._fullest([key for key in short if key not in figures], MOST_DETAILS)
        self._notes = [key for key in free if key not in short]
        self._others = [key for key in short if key not in (*self._stats, *self._details)]
        self._any = self._in_any_row()
        self._blanks = {
            key: {"label": each.label, "value": None, "letters": each.letters}
            for key, each in self._columns.items()
        }
        if self._cost:
            self._blanks[self._cost]["label"] = ""
        self._cell = max((self._width(key, 0.85) for key in self._details), default=0)
        self._tile = max((self._width(key, 0.6) for key in self._stats), default=0)

    def of(self, thing: Thing, text: Rich | None) -> View:
        """Gives a row's values by their places. A slot whose cell is empty has no `value`."""
        row, roles = self._rows[thing], self._roles
        notes = [self._labelled(key, row) for key in self._notes if key in row]
        if others := [self._labelled(key, row) for key in self._others if key in row]:
            notes.append(_in_a_line(others))
        leading = [self._labelled(key, row) for key in self._lead if key in row]
        leading += [tag for key in self._ticks if key in row and (tag := self._as_a_tag(key, row))]
        lead = _in_a_line(leading) if leading else None
        flavour = row.get(roles.get("flavour", ""))
        texts = [str(each) for each in (lead, text, *notes, flavour) if each]
        return {
            **{each: self._slot(roles[each], row) if each in roles else None for each in CORNERS},
            "type": row.get(roles.get("type", "")),
            "captions": [self._slot(key, row) for key in self._captions],
            "details": self._unless_empty(self._details, row),
            "stats": self._unless_empty(self._stats, row),
            "signs": list(thing.signs),
            "qr": thing.qr,
            "lead": lead,
            "notes": notes,
            "flavour": flavour,
            "letters": sum(len(each) + LINE_BREAK * (1 + each.count("\n")) for each in texts),
            "detail_letters": self._cell,
            "stat_letters": self._tile,
            "has_art": bool(thing.image or thing.icon),
            "only_name": not (self._columns or thing.image or any(map(self._any.get, _BESIDES))),
            "any": self._any,
        }

    def _as_a_tag(self, key: str, row: Mapping[str, Rich]) -> str | Rich:
        """A yes prints as its column's label, and a no as nothing."""
        label, cell = self._columns[key].label, str(row[key])
        if not is_ticked(cell, label):
            return "" if TICK.fullmatch(cell) else self._labelled(key, row)
        return Rich((Span(label, bold=True),), label if isinstance(label, UserText) else None)

    def _slot(self, key: str, row: Mapping[str, Rich]) -> View:
        return self._blanks[key] | {"value": row.get(key)}

    def _unless_empty(self, keys: Sequence[str], row: Mapping[str, Rich]) -> list[View]:
        return [] if row.keys().isdisjoint(keys) else [self._slot(key, row) for key in keys]

    def _labelled(self, key: str, row: Mapping[str, Rich]) -> str | Rich:
        column = self._columns[key]
        label = "" if column.is_a_subtitle else column.label
        return self._words.say("sets.mark", label=label, value=row[key]) if label else row[key]

    def _leading(self, keys: Sequence[str]) -> list[str]:
        """Picks a subtitle, and where texts are long, all that would otherwise be in tiles."""
        texts = [key for key, column in self._columns.items() if not column.is_mostly_short]
        wordy = sum(
            sum(len(str(each or "")) for each in (thing.text, *map(row.get, texts)))
            > WORDY / (2 if thing.image else 1)
            for thing, row in self._rows.items()
        )
        is_wordy = wordy > max(1, len(self._rows) / 4)
        subtitles = [key for key in keys if self._columns[key].is_a_subtitle]
        short = [key for key in keys if is_wordy and self._columns[key].is_mostly_short]
        return list(dict.fromkeys((*subtitles, *short)))

    def _place_cost(self, layout: str) -> str | None:
        """Puts a card's cost in a free upper corner. Anywhere else it is a mark like any other."""
        key = self._roles.pop("cost", None)
        corner = next((each for each in CORNERS[:2] if each not in self._roles), None)
        if not (key and corner) or layout != "card" or self._columns[key].letters > WORD:
            return None
        self._roles[corner] = key
        return key

    def _fullest(self, keys: Sequence[str], most: int) -> list[str]:
        """Beyond one row of tiles, a column that most cards lack would leave them with gaps."""
        ranked = sorted(keys, key=lambda key: -self._columns[key].filled)
        usual = [key for key in ranked if 2 * self._columns[key].filled >= len(self._rows)]
        kept = ranked[: min(most, max(most // 2, len(usual))) if self._is_a_card else most]
        return [key for key in keys if key in kept]

    def _width(self, key: str, share: float) -> int:
        """Gives a slot's width in letters of its label, which are `share` of its value's."""
        label, letters, *_ = self._columns[key]
        longest_word = max(map(len, label.split()), default=0)
        return round(max(longest_word, len(label) / 2, min(letters, WORD) / share))

    def _in_any_row(self) -> View:
        has_art = {bool(thing.image or thing.icon) for thing in self._rows}
        worded = self._lead, self._ticks, self._notes, self._others, "flavour" in self._roles
        return {
            "art": True in has_art,
            "no_art": False in has_art,
            "type": "type" in self._roles,
            "text": any(worded) or any(thing.text for thing in self._rows),
            "signs": any(thing.signs for thing in self._rows),
            "qr": any(thing.qr for thing in self._rows),
            "details": len(self._details),
            "stats": len(self._stats) + sum(each in self._roles for each in CORNERS[2:]),
        }


def _is_a_caption(key: str, label: str) -> bool:
    """A label that only drops its header's number, as Title does for Title 2, counts too."""
    return not label or bool(_CAPTION.search(words_of(label if key == f"{label} 2" else key)))


def _in_a_line(parts: Sequence[str | Rich]) -> str | Rich:
    return join([part for each in parts for part in ("\u00a0· ", each)][1:])


def _in_order(rows: Mapping[Thing, Mapping[str, Rich]], options: SetOptions) -> list[str]:
    """Orders the columns as the table or `show` does, whichever cells are empty."""
    keys: list[str] = []
    cells: dict[str, Place] = {}
    for thing, row in rows.items():
        at = len(keys)
        for key in reversed(list(row)) if row.keys() - cells.keys() else ():
            if key not in cells:
                cells[key] = thing.at(key)
                keys.insert(at, key)
            at = keys.index(key)
    if not options.show and all(isinstance(place.source, Tab) for place in cells.values()):
        keys.sort(key=lambda key: cells[key].column)
    return keys
