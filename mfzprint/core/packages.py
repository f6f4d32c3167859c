"""Finds the files that ship beside a piece of code."""

import sys
from functools import cache
from pathlib import Path

VERSION = "0.1.0"
_PACKAGE = Path(__file__).parent.parent
# A wheel carries the starter inside the package; in a checkout it is the repository's root.
STARTER = _PACKAGE / "starter" if (_PACKAGE / "starter").is_dir() else _PACKAGE.parent
GAME_ICONS = _PACKAGE / "workshop" / "static" / "game-icons.json"  # the page fetches it too


@cache
def built_in_templates() -> list[Path]:
    """The engine's templates/, and those of the built-in games that have their own."""
    return [STARTER / "templates", *sorted(_PACKAGE.glob("games/*/templates"))]


def other_starter(name: str) -> Path:
    """The folder that has the content/ of a starter besides the standard one."""
    return STARTER / "starters" / name


def folder_of(declared_here: type) -> Path:
    """The folder of the module that defines a class."""
    module = sys.modules[declared_here.__module__]
    return Path(getattr(module, "__file__", None) or "").parent
