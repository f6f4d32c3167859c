"""What reading an SVG file finds. The caller knows the file's name, and who asked for it."""

from typing import NamedTuple


class Finding(NamedTuple):
    key: str
    line: int = 1
    values: tuple[tuple[str, object], ...] = ()


class Unprintable(Exception):
    def __init__(self, key: str, line: int = 1, /, **values: object) -> None:
        super().__init__(key)
        self.finding = Finding(key, line, tuple(values.items()))


class Findings:
    """Each thing once, at the first line where it is met."""

    def __init__(self) -> None:
        self._lines: dict[tuple[str, tuple[tuple[str, object], ...]], int] = {}

    def add(self, key: str, line: int, /, **values: object) -> None:
        self._lines.setdefault((key, tuple(values.items())), line)

    def ignored(self, feature: str, line: int) -> None:
        self.add("svg.ignored", line, feature=feature[:60])

    def all(self) -> tuple[Finding, ...]:
        return tuple(Finding(key, line, values) for (key, values), line in self._lines.items())
