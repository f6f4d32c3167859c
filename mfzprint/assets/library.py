"""The files under templates/: a project's own where it has them, else the built-in ones."""

from collections.abc import Sequence
from pathlib import Path

from mfzprint.core import files
from mfzprint.core.packages import STARTER
from mfzprint.core.problems import Place, Refusal
from mfzprint.reading.kinds import Reading
from mfzprint.reading.nodes import Fields, Node, is_blank
from mfzprint.reading.yaml_file import read_yaml


class Library:
    """Looks in the project, then in each game's starter, then among the engine's own files."""

    def __init__(self, starters: Sequence[Path], reading: Reading) -> None:
        root, self._reading = reading.root, reading
        self.root, self.problems = root, reading.problems
        built_in = dict.fromkeys(starter for starter in starters if starter != STARTER)
        self._built_in = [*built_in, STARTER]
        is_a_starter = any(files.is_same_folder(root, starter) for starter in self._built_in)
        self._roots = self._built_in if is_a_starter else [root, *self._built_in]

    def find(self, name: str) -> list[tuple[Path, Path]]:
        """Each file of that name, the project's first, with the folder that it must stay in."""
        names = [name, name.removesuffix(".yaml") + ".yml"] if name.endswith(".yaml") else [name]
        paths = ((root / "templates" / each, root) for root in self._roots for each in names)
        return [(path, root) for path, root in paths if files.is_file(path)]

    def is_built_in(self, place: Place) -> bool:
        path = Path(place.source.path)
        return any(path.is_relative_to(root / "templates") for root in self._built_in)

    def names(self, folder: str) -> list[str]:
        paths = (path for root in self._roots for path in (root / "templates" / folder).glob("*.*"))
        return sorted({path.stem for path in paths})

    def read(self, name: str) -> Node | None:
        found = self.find(name)
        return self._read(*found[0]) if found else None

    def _read(self, path: Path, root: Path) -> Node:
        return read_yaml(path, self._reading._replace(root=root))

    def layers(self, name: str) -> list[Fields]:
        """A file that is overridden key by key: the built-in one, then the project's."""
        layers = []
        for path, root in reversed(self.find(name)):
            try:
                node = self._read(path, root)
                if isinstance(node, Fields):
                    layers.append(node)
                elif not is_blank(node):
                    raise Refusal(node.place, "reading.not-mapping", field=name)
            except Refusal as refusal:
                self.problems.add(refusal.problem)
        return layers
