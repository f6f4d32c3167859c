"""The icons of game-icons.net by their names, which tables made for other card tools often use."""

import json
import re
from functools import cache

from mfzprint.assets.borrowed_icons import BorrowedIcon, Credit
from mfzprint.core.packages import GAME_ICONS
from mfzprint.host import system
from mfzprint.reading.vocabulary import normal

PREFIX = "game-icons/"  # tells their names from those of a project's and the built-in icons
_TYPED = re.compile(
    r"(?:(?:https?://)?(?:www\.)?game-icons\.net/(?:\w+/)*?)?"
    r"(?:(?P<author>[\w-]+)/)?(?P<name>[A-Za-z\d _-]{3,60})(?:\.svg|\.html)?"
)


def may_name_one(typed: str) -> bool:
    """Tells without loading them."""
    return bool(_TYPED.fullmatch(typed[:200]))


def name_of(typed: str) -> str | None:
    """Reads `wolf-head`, `lorc/wolf-head` or the icon's web address. Raises Mistake offline."""
    if not (found := _TYPED.fullmatch(typed[:200])):
        return None
    name = normal(found["name"])
    keys = (f"{normal(found['author'] or '')}/{name}", name)
    return next((PREFIX + key for key in keys if key in _icons()), None)


def named(name: str) -> BorrowedIcon | None:
    """Gives the icon for one of the names that `name_of` gives."""
    return _icons().get(name.removeprefix(PREFIX)) if name.startswith(PREFIX) else None


def are_in_use() -> bool:
    return bool(_icons.cache_info().currsize)


@cache
def _icons() -> dict[str, BorrowedIcon]:
    """Each is there with its author and without. Of namesakes, the first has the bare name."""
    system.need("game-icons")
    published, icons = json.loads(GAME_ICONS.read_bytes()), {}
    for each in published["authors"]:
        for name, path in each["drawings"].items():
            credit = Credit.of(name, each["author"], published["source"], each["licence"])
            icons[f"{normal(each['author'])}/{normal(name)}"] = icon = BorrowedIcon(credit, path)
            icons.setdefault(normal(name), icon)
    return icons
