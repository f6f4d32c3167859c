"""A project folder → its settings and each game's content, with the problems found in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mfzprint.config.options import Options, combine
from mfzprint.config.settings import FORMAT, Settings
from mfzprint.core import files
from mfzprint.core.problems import Diagnostic, Problems, whole_file
from mfzprint.games import GAMES
from mfzprint.model.documents import Game
from mfzprint.reading import strays
from mfzprint.reading.folder import WORKBOOKS, Folder
from mfzprint.reading.kinds import Reading


@dataclass(eq=False)
class Project:
    """`content` has each game that the project holds, by name, as that game's `read` gave it."""

    root: Path
    settings: Settings
    games: Sequence[Game]
    content: dict[str, Any]
    problems: Problems
    warnings: Sequence[Diagnostic] = ()  # of the whole check, once `mfzprint.load` has run it

    def options(self, flags: Mapping[str, Any]) -> Options:
        return combine(self.settings.print, self.settings.language, flags)


def read_project(root: Path, games: Sequence[Game] = GAMES) -> Project:
    """Read all that can be read. Nothing is raised: see the result's `problems`."""
    problems = Problems()
    reading = Reading(problems, root)
    folder = root / "content"
    if not folder.is_dir():
        problems.error(whole_file(root), "general.no-content")
        return Project(root, Settings(), games, {}, problems)
    top = Folder(folder, reading)
    settings = top.record("game", Settings)
    if settings.format > FORMAT:
        problems = Problems()  # whatever else looks wrong may be right in that format
        problems.error(
            settings.at("format"), "general.newer-format", format=settings.format, known=FORMAT
        )
        return Project(root, settings, games, {}, problems)
    rosters = {"characters": settings.roster} if settings.roster else {}
    unread = files.entries(folder)
    content, expected, lists = {}, {"game": folder}, []
    for game in games:
        own = [path for path in unread if path.stem.lower() == game.name]
        home = next((path for path in own if not path.suffix and path.is_dir()), None)
        books = tuple(path for path in own if path.suffix.lower() in WORKBOOKS)
        if home or books:
            inner = Folder(home or folder / game.name, reading, rosters, books)
            inner.fully_known = "roster" not in settings.unreadable
            content[game.name] = game.read(inner)
            inner.warn_of_strays()
            unread = [path for path in unread if path not in (home, *books)]
            expected |= dict.fromkeys(inner.records + inner.lists, inner.path)
            lists += inner.lists
    source = Path(settings.roster.source) if settings.roster else None
    loose = [path for path in top.unread() if path in unread and path != source]
    strays.warn_of_files(loose, expected, lists, problems)
    absent = [game.name for game in games if game.name not in content]
    strays.warn_of_folders(filter(Path.is_dir, unread), absent, problems)
    if not content:
        problems.error(whole_file(folder), "general.no-games", known=[game.name for game in games])
    elif settings.roster and "characters" not in lists:
        problems.warn(settings.at("roster"), "general.idle-roster")
    return Project(root, settings, games, content, problems)
