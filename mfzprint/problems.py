"""A problem is a place, a fact and a way out. Problems are collected, not raised one by one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from mfzprint import messages

EXCERPT_WIDTH = 100


class Source:
    """A file that problems can point into."""

    def __init__(self, path: str, lines: Sequence[str] = ()) -> None:
        self.path = path
        self.lines = lines

    def excerpt(self, line: int, column: int) -> tuple[str, int] | None:
        """The text to show for a place, and the index in it where the caret goes."""
        return (self.lines[line - 1], column - 1) if 0 < line <= len(self.lines) else None

    def locate(self, line: int, column: int) -> messages.Phrase | None:
        """Words that name a place, where a line and a column number do not do so."""
        return None


class Place(NamedTuple):
    source: Source
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{messages.printable(self.source.path)}:{self.line}:{self.column}"


def whole_file(path: object) -> Place:
    return Place(Source(str(path)))


class Problem(NamedTuple):
    """`key` names a message. Of its values, `who` is the entry at fault and `guess` a suggestion."""

    severity: str
    place: Place
    key: str
    values: dict[str, object]


def error(place: Place, key: str, /, **values: object) -> Problem:
    return Problem("error", place, key, values)


def warning(place: Place, key: str, /, **values: object) -> Problem:
    return Problem("warning", place, key, values)


class Refusal(Exception):
    """Abandons one value, file or face; whoever catches it records the problem and goes on."""

    def __init__(self, place: Place, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.problem = error(place, key, **values)


class Diagnostic(NamedTuple):
    """A problem in words, standing also for those with the same cause on `also_lines`."""

    severity: str
    path: str
    line: int
    column: int
    code: str
    message: str
    remedy: str
    excerpt: str
    also_lines: tuple[int, ...]

    def __str__(self) -> str:
        path = messages.printable(self.path)
        head = f"{path}:{self.line}:{self.column}: {self.severity}: {self.message}"
        rest = [*self.excerpt.splitlines(), self.remedy]
        return "\n".join([head, *(f"  {line}" for line in rest if line)])

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "also_lines": list(self.also_lines)}


class Problems:
    """Everything found wrong so far, each thing once."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found: dict[tuple[str, str, str], Problem] = {}
        self.extend(found)

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found.values())

    def __len__(self) -> int:
        return len(self._found)

    def add(self, problem: Problem) -> None:
        self._found.setdefault(
            (_position(problem.place), problem.key, repr(problem.values)), problem
        )

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.add(problem)

    def error(self, place: Place, key: str, /, **values: object) -> None:
        self.add(error(place, key, **values))

    def warn(self, place: Place, key: str, /, **values: object) -> None:
        self.add(warning(place, key, **values))

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self)

    def raise_if_failed(self, language: str) -> None:
        if self.failed:
            raise ContentError(self.diagnostics(language))

    def diagnostics(self, language: str) -> list[Diagnostic]:
        """The problems in the order of their files, with those of one cause as one message."""
        causes: dict[tuple[int, str, str], list[Problem]] = {}
        for problem in sorted(self, key=lambda p: (p.place.source.path, *p.place[1:])):
            cause = {name: value for name, value in problem.values.items() if name != "who"}
            causes.setdefault((id(problem.place.source), problem.key, repr(cause)), []).append(
                problem
            )
        found = []
        for same in causes.values():
            groups = [same] if len(same) > 3 else [[problem] for problem in same]
            found += [_in_words(group, language) for group in groups]
        return sorted(found, key=lambda d: (d.path, d.line, d.column))


class ContentError(Exception):
    """The project cannot be built. `diagnostics` lists its errors and its warnings."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant."""
    import difflib

    spellings = {name.casefold(): name for name in known}
    matches = difflib.get_close_matches(word.casefold()[:100], spellings, n=1, cutoff=0.65)
    return spellings[matches[0]] if matches else None


def _position(place: Place) -> str:
    return f"{place} {place.source.locate(place.line, place.column)}"


def _in_words(same: list[Problem], language: str) -> Diagnostic:
    severity, (source, line, column), key, values = same[0]
    fact, *remedy = messages.sentences(key, language, values)
    if values.get("guess"):
        remedy.insert(0, messages.say("general.guess", language, guess=values["guess"]))
    if where := source.locate(line, column):
        fact = messages.say("general.located", language, where=where, fact=fact)
    also = tuple(dict.fromkeys(problem.place.line for problem in same[1:]))
    if also:
        lines = [*also[:8], *(["…"] if len(also) > 8 else [])]
        remedy.append(messages.say("general.also", language, count=len(same) - 1, lines=lines))
    excerpt = _excerpt(source, line, column)
    return Diagnostic(
        severity, source.path, line, column, key, fact, " ".join(remedy), excerpt, also
    )


def _excerpt(source: Source, line: int, column: int) -> str:
    text, caret = source.excerpt(line, column) or ("", 0)
    if not text.strip():
        return ""
    start = max(0, caret - EXCERPT_WIDTH // 2) if len(text) > EXCERPT_WIDTH else 0
    shown = messages.printable(text[start : start + EXCERPT_WIDTH]).rstrip()
    return f"| {shown}\n| {' ' * min(caret - start, len(shown))}^"
