"""The files under templates/: a project's own where it has them, else its look's or the usual."""

import filecmp
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from mfzprint.assets import game_icons
from mfzprint.core import files
from mfzprint.core.packages import STARTER
from mfzprint.core.problems import Place, Refusal, closest, whole_file
from mfzprint.reading.forms import Reading
from mfzprint.reading.kinds import PlainText
from mfzprint.reading.nodes import Fields, Node, is_blank
from mfzprint.reading.records import BUILT_IN, ListOf
from mfzprint.reading.vocabulary import normal
from mfzprint.reading.yaml_file import read_yaml

ICON_NAMES = "icon-names.yaml"
ICON_SUFFIXES = (".svgz", ".svg", ".png")
LOOKS = "looks"  # the folder that has one for each look but the standard


class Library:
    """Looks in the project, then in each game's starter, then among the engine's own files.

    The files of the chosen look come before the others, in the project and among the built-in.
    """

    def __init__(self, starters: Sequence[Path], reading: Reading, look: str = "standard") -> None:
        root, self.reading, self.look = reading.root, reading, look
        self.root, self.problems = root, reading.problems
        built_in = dict.fromkeys(starter for starter in starters if starter != STARTER)
        self._built_in = [*built_in, STARTER]
        is_a_starter = any(files.is_same_folder(root, starter) for starter in self._built_in)
        inner = ["templates"] if look == "standard" else [f"templates/{LOOKS}/{look}", "templates"]
        self._folders = [
            (each / folder, each)
            for roots in ([] if is_a_starter else [root], self._built_in)
            for folder in inner
            for each in roots
        ]

    def find(self, name: str) -> list[tuple[Path, Path]]:
        """Each file of that name, the project's first, with the folder that it must stay in."""
        names = [name, name.removesuffix(".yaml") + ".yml"] if name.endswith(".yaml") else [name]
        paths = ((folder / each, root) for folder, root in self._folders for each in names)
        found = [(path, root) for path, root in paths if files.is_file(path)]
        if self.look == "standard":
            return found
        return [(path, root) for path, root in found if not self._is_a_mere_copy(path, root)]

    def _is_a_mere_copy(self, path: Path, root: Path) -> bool:
        """`init --templates` copies the standard look's files, which must not hide another's."""
        if root in self._built_in or not files.is_inside(path, root):
            return False
        for starter in self._built_in:
            with suppress(OSError):  # the project's own is reported when it is read
                if filecmp.cmp(path, starter / path.relative_to(root), shallow=False):
                    return True
        return False

    def is_built_in(self, place: Place) -> bool:
        path = Path(place.source.path)
        folders = (root / "templates" for root in self._built_in)
        return place == BUILT_IN or any(map(path.is_relative_to, folders))

    def own_file(self, name: str) -> Place | None:
        """The project's own file of that name, if it has one."""
        places = (whole_file(path) for path, _ in self.find(name))
        return next((place for place in places if not self.is_built_in(place)), None)

    def find_icon(self, name: str, asked_at: Place) -> tuple[Path, Path]:
        """An icon's file, by its own name or by one in icon-names.yaml. Raises Refusal."""
        stem = re.sub(r"\.(svgz?|png)$", "", name)
        if re.fullmatch(r"[\w -]+", stem):
            if found := self.icon_files(stem):
                return found[0]
            for other, usual in self.other_icon_names.items():
                if normal(other) == normal(stem) and (found := self.icon_files(usual)):
                    return found[0]
        guess = closest(stem, [*self.names("icons"), *self.other_icon_names])
        raise Refusal(asked_at, "layout.no-icon", name=str(name), guess=guess)

    def icon_files(self, name: str) -> list[tuple[Path, Path]]:
        """The project's own come first, whatever their kind."""
        found = [each for kind in ICON_SUFFIXES for each in self.find(f"icons/{name}{kind}")]
        return sorted(found, key=lambda each: each[1] in self._built_in)

    @property
    def may_owe_credits(self) -> bool:
        return self._has_own_icons or game_icons.are_in_use()

    @cached_property
    def _has_own_icons(self) -> bool:
        own = (folder for folder, root in self._folders if root not in self._built_in)
        return any(any(folder.glob("icons/*")) for folder in own)

    @cached_property
    def other_icon_names(self) -> dict[str, str]:
        kind, names = ListOf(PlainText()), dict[str, str]()
        for usual, others in (pair for layer in self.layers(ICON_NAMES) for pair in layer.pairs):
            if re.fullmatch(r"[\w -]+", usual.text):
                names |= dict.fromkeys(kind.read(others, ICON_NAMES, self.reading), usual.text)
        return names

    def built_in_names(self) -> set[str]:
        """Every built-in file, by its name from templates/."""
        folders = [root / "templates" for root in self._built_in]
        return {
            path.relative_to(folder).as_posix()
            for folder in folders
            for path in files.walk(folder, skip=lambda _: False)
        }

    def names(self, folder: str) -> list[str]:
        paths = (path for each, _ in self._folders for path in (each / folder).glob("*.*"))
        return sorted({path.stem for path in paths})

    def read(self, name: str) -> Node | None:
        found = self.find(name)
        return self._read(*found[0]) if found else None

    def find_built_in(self, name: str) -> list[tuple[Path, Path]]:
        return [(path, root) for path, root in self.find(name) if root in self._built_in]

    def read_built_in(self, name: str) -> Node:
        return self._read(*self.find_built_in(name)[0])

    def _read(self, path: Path, root: Path) -> Node:
        return read_yaml(path, self.reading._replace(root=root))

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
