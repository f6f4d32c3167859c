"""Warnings of files and tabs that were not read, but whose names suggest they were meant to be."""

from collections.abc import Collection, Iterable
from pathlib import Path

from mfzprint.core.messages import LANGUAGES
from mfzprint.core.problems import Place, Problems, closest, whole_file
from mfzprint.reading import vocabulary
from mfzprint.reading.tables.tabs import Tab

_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_DATA = ("", ".yaml", ".yml", ".txt", ".json", ".xls", ".xlsm", ".numbers", *_TABLES)


def warn_of_files(
    paths: Iterable[Path], expected: dict[str, Path], lists: Collection[str], problems: Problems
) -> None:
    """`expected` has each name that was looked for, with the folder where it belongs."""
    for path in paths:
        suffix = path.suffix.lower()
        is_data = suffix in _DATA or closest(suffix, (".yaml", ".xlsx"))
        if is_data and (name := _meant(path.name.split(".")[0], expected)):
            suffix = suffix if suffix in _TABLES and name in lists else ".yaml"
            if path.suffix.lower() in (".xls", ".xlsm", ".numbers") and name in lists:
                suffix = ".xlsx"
            problems.warn(whole_file(path), "reading.stray", meant=expected[name] / (name + suffix))


def warn_of_folders(paths: Iterable[Path], games: Collection[str], problems: Problems) -> None:
    for path in paths:
        if name := _meant(path.name, games):
            problems.warn(whole_file(path), "reading.stray-folder", meant=path.with_name(name))


def warn_of_tabs(tabs: Iterable[Tab], lists: Collection[str], problems: Problems) -> None:
    for tab in tabs:
        if tab.rows and (name := _meant(tab.name, lists)):
            problems.warn(Place(tab), "table.stray-tab", name=name)


def _meant(typed: str, names: Iterable[str]) -> str | None:
    known = {
        each: name
        for name in names
        for language in LANGUAGES
        for each in (name, *vocabulary.names(name, language, "list")[:1])
    }
    # A download is called "My game - characters" or "characters (1)".
    for words in (typed, typed.rpartition(" - ")[2].partition(" (")[0]):
        if guess := closest(words, known, cutoff=0.75):
            return known[guess]
    return None
