"""Tells whether any of a project's files has changed, without reading them."""

from itertools import islice
from pathlib import Path

from mfzprint.core import files

MOST_FILES = 3000  # a folder with more is no mere project, and is slow to look through


def stamp_of(root: Path) -> object:
    """Two stamps are equal if nothing was saved between them. If that is not known, they differ."""
    output = root / "output"
    paths = list(islice(files.walk(root, skip=lambda path: path == output), MOST_FILES))
    try:
        found = [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]
    except OSError:
        return object()
    return found if len(found) < MOST_FILES else object()
