"""The files under templates/: a project's own where it has them, else the built-in ones."""

from pathlib import Path

from mfzprint.core import files
from mfzprint.core.problems import Problems, Refusal
from mfzprint.reading.nodes import Fields, Node, is_blank
from mfzprint.reading.yaml_file import read_yaml


class Library:
    def __init__(self, root: Path, problems: Problems) -> None:
        self.root, self.problems = root, problems
        self._roots = (
            [root]
            if files.is_inside(root, files.STARTER) and files.is_inside(files.STARTER, root)
            else [root, files.STARTER]
        )

    def find(self, name: str) -> list[tuple[Path, Path]]:
        """Each file of that name, the project's first, with the folder that it must stay in."""
        names = [name, name.removesuffix(".yaml") + ".yml"] if name.endswith(".yaml") else [name]
        paths = ((root / "templates" / each, root) for root in self._roots for each in names)
        return [(path, root) for path, root in paths if files.is_file(path)]

    def names(self, folder: str) -> list[str]:
        paths = (path for root in self._roots for path in (root / "templates" / folder).glob("*.*"))
        return sorted({path.stem for path in paths})

    def read(self, name: str) -> Node | None:
        found = self.find(name)
        return read_yaml(*found[0], self.problems) if found else None

    def layers(self, name: str) -> list[Fields]:
        """A file that is overridden key by key: the built-in one, then the project's."""
        layers = []
        for path, root in reversed(self.find(name)):
            try:
                node = read_yaml(path, root, self.problems)
                if isinstance(node, Fields):
                    layers.append(node)
                elif not is_blank(node):
                    raise Refusal(node.place, "reading.not-mapping", field=name)
            except Refusal as refusal:
                self.problems.add(refusal.problem)
        return layers
