"""The one guarded way to read a project's own files."""

import os
import unicodedata
from pathlib import Path

from mfzprint.core import limits
from mfzprint.core.problems import Place, Refusal, whole_file


def is_inside(path: Path, folder: Path) -> bool:
    """Whether a path stays in a folder once every link and `..` in it is followed."""
    try:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
    except (OSError, ValueError):
        return False


def is_same_folder(one: Path, other: Path) -> bool:
    return is_inside(one, other) and is_inside(other, one)


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but a name that the system refuses is simply not a file."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def named(folder: Path, name: str) -> Path:
    """A path that was typed in a file, as this system spells it."""
    spellings = [name, unicodedata.normalize("NFD", name)]  # a Mac stores й as two characters
    # Under an ASCII locale, the file's name is still UTF-8 on the disk.
    paths = [folder / os.fsdecode(each.encode("utf-8", "replace")) for each in spellings]
    return (
        paths[1]
        if paths[0] != paths[1] and not name.startswith("//") and is_file(paths[1])
        else paths[0]
    )


def stem(path: Path) -> str:
    """A file's name without its extension, as text even under an ASCII locale."""
    return os.fsencode(path.stem).decode("utf-8", "replace")


def entries(folder: Path) -> list[Path]:
    """What a folder holds, without hidden files and the lock files of open workbooks."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~")))
    except (OSError, ValueError):
        return []


def read_bytes(
    path: Path, root: Path, most: int = limits.FILE_BYTES, at: Place | None = None
) -> bytes:
    """A file of the project in `root`. `at` is where it was asked for."""
    at = at or whole_file(path)
    if not is_inside(path, root):
        raise Refusal(at, "general.outside", path=path)
    if not is_file(path):
        raise Refusal(at, "general.no-file", path=path)
    try:
        if path.stat().st_size > most:
            raise Refusal(at, "general.too-big", path=path, most=most / 1e6)
        return path.read_bytes()
    except OSError as failure:
        raise Refusal(at, "general.unreadable", path=path, reason=failure.strerror) from None
