"""A folder of content: finds the file behind a name, and reads it as a record or a list."""

from pathlib import Path
from typing import TypeVar

from mfzprint import limits
from mfzprint.problems import Refusal, whole_file
from mfzprint.reading.kinds import Reading
from mfzprint.reading.listing import Listing
from mfzprint.reading.nodes import Fields, Items, Node, Scalar, is_blank
from mfzprint.reading.records import Entry, R, RecordOf
from mfzprint.reading.yaml_file import read_yaml

E = TypeVar("E", bound=Entry)


class Folder:
    def __init__(self, path: Path, reading: Reading) -> None:
        self.path, self.reading, self.problems = path, reading, reading.problems

    def find(self, name: str) -> Path | None:
        found = [path for ext in ("yaml", "yml") if (path := self.path / f"{name}.{ext}").exists()]
        if len(found) > 1:
            self.problems.error(
                whole_file(found[1]), "reading.defined-twice", name=name, other=found[0]
            )
        return found[0] if found else None

    def has(self, name: str) -> bool:
        return self.find(name) is not None

    def record(self, name: str, record: type[R]) -> R:
        """The settings in an optional file. What it leaves out has the declared default."""
        if path := self.find(name):
            try:
                node = read_yaml(path, self.reading.root, self.problems)
                result: R = RecordOf(record).read(node, path.name, self.reading)
                return result
            except Refusal as refusal:
                self.problems.add(refusal.problem)
                return record(broken=frozenset({"*"}))
        return record()

    def listing(self, name: str, entry: type[E], required: bool = False) -> Listing[E]:
        path = self.find(name)
        if path is None:
            expected = self.path / f"{name}.yaml"
            if required:
                self.problems.error(whole_file(expected), "reading.no-list", name=name)
            return Listing([], [str(expected)], self.problems, whole=not required)
        try:
            nodes = _entries(read_yaml(path, self.reading.root, self.problems), name)
        except Refusal as refusal:
            self.problems.add(refusal.problem)
            return Listing([], [str(path)], self.problems, whole=False)
        if required and not nodes:
            self.problems.error(whole_file(path), "reading.empty-list", name=name)
        entries = []
        for node in nodes:
            try:
                entries.append(RecordOf(entry).read(node, name, self.reading))
            except Refusal as refusal:
                self.problems.add(refusal.problem)
        whole = len(entries) == len(nodes) and bool(nodes or not required)
        return Listing(entries, [str(path)], self.problems, whole)


def _entries(node: Node, name: str) -> list[Node]:
    """The entries of a list, which may also be written as a mapping from each id to the rest."""
    if isinstance(node, Items):
        entries = [item for item in node.items if not is_blank(item)]
    elif isinstance(node, Fields):
        entries = []
        for key, value in node.pairs:
            if not isinstance(value, Fields) or key.text == "name":
                raise Refusal(node.place, "reading.not-list", field=name)
            entries.append(
                Fields([(Scalar("id", key.place), key), *value.pairs], key.place, value.flow)
            )
    elif node.blank:
        entries = []
    else:
        raise Refusal(node.place, "reading.not-list", field=name)
    if len(entries) > limits.ENTRIES:
        raise Refusal(node.place, "reading.too-many", field=name, most=limits.ENTRIES)
    return entries
