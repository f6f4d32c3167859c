"""How far a build has come. The pipeline counts; whoever watches decides what to show."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class Meter:
    """Counts work in any unit. This one shows nothing: override `changed`."""

    def __init__(self) -> None:
        self.done = self.total = 0.0

    def expect(self, work: float) -> None:
        self.total += work

    def each(self, items: Iterable[T], work: float = 1) -> Iterator[T]:
        for item in items:
            yield item
            self.done += work
            self.changed()

    def changed(self) -> None:
        pass
