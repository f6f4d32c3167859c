"""What the program says, in each language. The key `area.name` is `name` in `area.yaml`, which
lies here or in a game's own messages/ folder.

An entry is a phrase, or a fact and its remedy. Words that get printed on sheets are not here:
they are in `templates/words/`, where users can change them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGES = ("en", "ru")
FOLDER = Path(__file__).parent
_folders = [FOLDER]


class Phrase(NamedTuple):
    """Words to put into another message, once its language is known."""

    key: str
    values: tuple[tuple[str, object], ...] = ()


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, tuple(values.items()))


def add_folder(folder: Path) -> None:
    """Look for areas in a game's folder too."""
    _folders.append(folder)


@cache
def catalogue(area: str) -> dict[str, Any]:
    paths = (folder / f"{area}.yaml" for folder in _folders)
    return read_catalogue(next(filter(Path.is_file, paths), FOLDER / f"{area}.yaml"))


@cache
def read_catalogue(path: Path) -> dict[str, Any]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    entries: dict[str, Any] = yaml.load(path.read_bytes(), loader)
    return entries


def sentences(key: str, language: str, values: Mapping[str, object]) -> list[str]:
    """A message's fact, followed by its remedy if it has one."""
    area, name = key.split(".", 1)
    entry = catalogue(area)[name][language]
    shown = {name: _show(value, language) for name, value in values.items()}
    return [part.format_map(shown) for part in ([entry] if isinstance(entry, str) else entry)]


def say(key: str, language: str, /, **values: object) -> str:
    return " ".join(sentences(key, language, values))


def _show(value: object, language: str) -> str:
    if isinstance(value, Phrase):
        return say(value.key, language, **dict(value.values))
    if isinstance(value, list | tuple):
        return ", ".join(_show(item, language) for item in value)
    return printable(f"{value:g}" if isinstance(value, float) else str(value))


def printable(text: str) -> str:
    """Users' text on one line, with nothing in it that a terminal would act on."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)
