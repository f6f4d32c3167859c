"""Warnings of files and tabs that were not read, but whose names suggest they were meant to be."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from mfzprint.core.messages import LANGUAGES
from mfzprint.core.problems import Place, Problems, closest, whole_file
from mfzprint.reading import vocabulary
from mfzprint.reading.tables.tabs import Tab

_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_DATA = ("", ".yaml", ".yml", ".txt", ".json", ".xls", ".xlsm", ".numbers", *_TABLES)


T = TypeVar("T")


class Expected(NamedTuple):
    """A file that may be in a folder."""

    folder: Path
    name: str
    is_list: bool
    names: vocabulary.Vocabulary


def warn_of_files(paths: Iterable[Path], expected: Sequence[Expected], problems: Problems) -> None:
    for path in paths:
        suffix = path.suffix.lower()
        is_data = suffix in _DATA or closest(suffix, (".yaml", ".xlsx"))
        if is_data and (meant := _meant(path.name.split(".")[0], _by_usual_names(expected))):
            suffix = suffix if suffix in _TABLES and meant.is_list else ".yaml"
            if path.suffix.lower() in (".xls", ".xlsm", ".numbers") and meant.is_list:
                suffix = ".xlsx"
            problems.warn(
                whole_file(path), "reading.stray", meant=meant.folder / (meant.name + suffix)
            )


def warn_of_folders(paths: Iterable[Path], games: Collection[str], problems: Problems) -> None:
    for path in paths:
        if name := _meant(path.name, {game: game for game in games}):
            problems.warn(whole_file(path), "reading.stray-folder", meant=path.with_name(name))


def warn_of_tabs(tabs: Iterable[Tab], lists: Sequence[Expected], problems: Problems) -> None:
    for tab in tabs:
        if tab.rows and (meant := _meant(tab.name, _by_usual_names(lists))):
            problems.warn(Place(tab), "table.stray-tab", name=meant.name)


def _by_usual_names(expected: Sequence[Expected]) -> dict[str, Expected]:
    return {
        name: each
        for each in expected
        for language in LANGUAGES
        for name in (each.name, each.names.names(each.name, language)[0])
    }


def _meant(typed: str, known: Mapping[str, T]) -> T | None:
    # A download is called "My game - cast" or "cast (1)".
    for words in (typed, typed.rpartition(" - ")[2].partition(" (")[0]):
        if guess := closest(words, known, cutoff=0.75):
            return known[guess]
    return None
