"""What a project's own templates say, as plain text, to tell what else of the project they use."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from mfzprint.core import files
from mfzprint.core.packages import STARTER
from mfzprint.core.problems import Problems, Refusal, whole_file
from mfzprint.reading.decoding import decode
from mfzprint.reading.vocabulary import OWN

_COMMENT = re.compile(r"^\s*#.*", re.MULTILINE)


class OwnTemplates:
    def __init__(self, root: Path, encoding: str | None) -> None:
        self._root, self._encoding = root, encoding

    @cached_property
    def paths(self) -> dict[str, Path]:
        """Every file under templates/, by its name from there."""
        folder = self._root / "templates"
        if files.is_same_folder(self._root, STARTER):
            return {}
        paths = files.walk(folder, skip=lambda path: path.name.startswith(OWN))
        return {path.relative_to(folder).as_posix(): path for path in paths}

    @cached_property
    def texts(self) -> dict[str, str]:
        """The YAML files that are not just copies of the built-in ones, without their comments."""
        texts = {}
        for name, path in self.paths.items():
            with suppress(Refusal):  # it is reported when the file is used
                if path.suffix in (".yaml", ".yml"):
                    data, built_in = (
                        files.read_bytes(path, self._root),
                        STARTER / "templates" / name,
                    )
                    if not files.is_file(built_in) or data != built_in.read_bytes():
                        text, _ = decode(data, whole_file(path), self._encoding, Problems())
                        texts[name] = _COMMENT.sub("", text)
        return texts

    @cached_property
    def _all_text(self) -> str:
        return "\n".join(self.texts.values())

    def mention(self, name: str) -> bool:
        return mentions(self._all_text, name)


def mentions(text: str, name: str) -> bool:
    """Whether a name stands in a text, and not merely as a part of a longer one."""
    return name in text and bool(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text))
