"""A list of entries in which references are looked up: by id or by name, in any letter case."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from mfzprint.messages import Phrase
from mfzprint.problems import Problems, closest
from mfzprint.reading.records import Entry
from mfzprint.text import Said

E = TypeVar("E", bound=Entry, covariant=True)

# Suggestions cost a pass over the whole list each, and nobody reads the thousandth.
MOST_GUESSES = 50


def fold(name: str) -> str:
    return name.casefold().replace("ё", "е")


class Listing(Generic[E]):
    """`paths` are the files it came from. If it is not `whole`, some of it could not be read."""

    def __init__(
        self, entries: Iterable[E], paths: list[str], problems: Problems, whole: bool = True
    ) -> None:
        self.paths, self.whole = paths, whole
        self._by_id: dict[str, E] = {}
        self._by_name: dict[str, list[E]] = {}
        self._guesses: dict[str, str | None] = {}
        for entry in entries:
            if "name" in entry.broken and "id" not in entry.places:
                self.whole = False
            elif first := self._by_id.get(entry.id.casefold()):
                place = entry.at("id" if "id" in entry.places else "name")
                problems.error(place, "reading.duplicate-id", id=entry.id, first=str(first.place))
            else:
                self._by_id[entry.id.casefold()] = entry
                for name in {fold(name) for name in entry.name.variants.values()}:
                    self._by_name.setdefault(name, []).append(entry)

    def __iter__(self) -> Iterator[E]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def matches(self, reference: str) -> list[E]:
        entry = self._by_id.get(reference.casefold())
        return [entry] if entry else self._by_name.get(fold(reference), [])

    def guess(self, reference: str) -> str | None:
        if reference not in self._guesses and len(self._guesses) < MOST_GUESSES:
            names = [name for entry in self for name in entry.name.variants.values()]
            self._guesses[reference] = closest(reference, [*names, *(entry.id for entry in self)])
        return self._guesses.get(reference)

    def find(self, reference: Said, what: Phrase, who: Entry, problems: Problems) -> E | None:
        """The entry that `who` refers to, which should be a `what`; else None, and a problem."""
        found = self.matches(reference)
        if len(found) == 1:
            return found[0]
        values = {"who": str(who.name), "field": reference.field, "value": str(reference)}
        if found:
            ids = [entry.id for entry in found]
            problems.error(reference.place, "reading.ambiguous", **values, ids=ids)
        elif self.whole and reference:
            guess = self.guess(reference)
            problems.error(
                reference.place,
                "reading.unknown-reference",
                **values,
                what=what,
                paths=self.paths,
                guess=guess,
            )
        return None
