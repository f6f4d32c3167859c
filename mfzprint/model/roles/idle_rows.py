"""Rows of a set's table that are no pieces: headings of sections, units, sums and empty slots."""

import re
from collections.abc import Sequence
from statistics import median

from mfzprint.model.roles import patterns
from mfzprint.reading.columns import FoundColumn

LONGEST_DEFAULT = 12  # letters in a value that may have been filled down over rows still unused
_NOTHING = re.compile(r"(?i)|0|false|[-–—]")
_SET_OFF = re.compile(r"(?s)(--|==|\*\*\*|//|#+ |__|>>).*|.*(:|--|==)")


class IdleRows:
    """`main` are the columns of names, text and pictures, and `marks` the others that print.

    `every` has all the columns. Rows are counted from 0, as in a column's `texts`.
    """

    def __init__(
        self,
        main: Sequence[FoundColumn],
        marks: Sequence[FoundColumn],
        counts: FoundColumn | None,
        every: Sequence[FoundColumn],
    ) -> None:
        self._main, self._marks, self._counts = main, marks, counts
        self._rows = range(len(every[0].texts))
        self._cells = [[c.texts[at] for c in every if c.texts[at]] for at in self._rows]
        named = [self._marked(at) + 1 for at in self._rows if self._has_main(at)]
        self._usual = median(named) if named else len(marks)

    def found(self, keeps_nameless: bool) -> list[int]:
        """A nameless badge may be meant as a spare, so with `keeps_nameless` only empty ones go."""
        if not any(self._has_main(at) or self._marked(at) for at in self._rows):
            return []
        idle = [at for at in self._rows if self._is_empty(at, keeps_nameless)]
        return sorted({*idle, *([] if keeps_nameless else self._sections())})

    def _has_main(self, at: int) -> bool:
        return any(each.texts[at] for each in self._main)

    def _marked(self, at: int) -> int:
        return sum(not _NOTHING.fullmatch(each.texts[at]) for each in self._marks)

    def _is_empty(self, at: int, keeps_nameless: bool) -> bool:
        if self._has_main(at):
            return False
        counts = self._counts.texts if self._counts else [""] * len(self._rows)
        if counts[at].isdecimal() and counts[at] not in ("0", "1"):  # blanks, unless it is the sum
            total = sum(int(each[:9]) for each in counts[:at] if each.isdecimal())
            return at > 1 and counts[at] == str(total)
        if not self._main or keeps_nameless:
            return bool(self._main) and not self._marked(at)
        has_words = any(len(each.texts[at]) > LONGEST_DEFAULT for each in self._marks) or any(
            each.texts.count(each.texts[at]) < 3 and patterns.WORDS.fullmatch(each.texts[at])
            for each in self._marks
        )
        is_a_slot = 3 * self._marked(at) <= self._usual and not has_words
        return is_a_slot or (at == 0 and self._has_units())

    def _has_units(self) -> bool:
        tops = [each.texts[0] for each in self._marks if each.mostly(patterns.FIGURE)]
        return any(tops) and not any(map(patterns.FIGURE.fullmatch, tops))

    def _sections(self) -> list[int]:
        """A row of one cell may be a piece with only a name, so more must set it apart."""
        lone = {at for at in self._rows if len(self._cells[at]) == 1}
        full = [at for at in self._rows if at not in lone]
        heads = sorted(at for at in lone if at + 1 in self._rows and at + 1 not in lone)
        if len(full) < 2 * len(heads) or not heads:
            return []
        are_counted = bool(self._counts and all(self._counts.texts[at] for at in full))
        are_regular = heads[0] == 0 and len(heads) > 1 and self._usual > 2
        names = [each.texts[at] for each in self._main[:1] for at in full]
        are_capitals = all(map(str.isupper, names))
        return [
            at
            for at in heads
            if (are_counted and heads[0] == 0)
            or are_regular
            or _SET_OFF.fullmatch(text := self._cells[at][0])
            or (text.isupper() and len(text) > 3 and not are_capitals and self._usual > 1)
        ]
