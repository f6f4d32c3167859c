"""The files that a site is made from: the engine's, the look's, and those in each game's site/.

Styles and scripts are published as they are. Pages, pictures and theme.css are Jinja templates.
"""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from mfzprint.core import files
from mfzprint.core.packages import folder_of
from mfzprint.model.game import Game

_HERE = Path(__file__).parent


class Sources:
    def __init__(self, games: Sequence[Game], look: str) -> None:
        self._folders = [folder_of(type(game)) / "site" for game in games]
        self._folders.append(_HERE / "looks" / look)
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader([_HERE / "html", *self._folders]),
            autoescape=jinja2.select_autoescape(("html", "svg")),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )

    def render(self, name: str, /, **values: object) -> str:
        return self._jinja.get_template(name).render(values)

    def ending_in(self, *suffixes: str) -> list[Path]:
        paths = (
            path for each in (_HERE / "static", *self._folders) for path in files.entries(each)
        )
        return [path for path in paths if path.suffix in suffixes]
