"""A project folder → its settings and each game's content, with the problems found in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mfzprint.games import GAMES
from mfzprint.job import Game
from mfzprint.options import Options, combine
from mfzprint.problems import Diagnostic, Problems, whole_file
from mfzprint.reading.folder import Folder
from mfzprint.reading.kinds import Reading
from mfzprint.settings import FORMAT, Settings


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
    settings = Folder(folder, reading).record("game", Settings)
    if settings.format > FORMAT:
        problems = Problems()  # whatever else looks wrong may be right in that format
        problems.error(
            settings.at("format"), "general.newer-format", format=settings.format, known=FORMAT
        )
        return Project(root, settings, games, {}, problems)
    content = {
        game.name: game.read(Folder(folder / game.name, reading))
        for game in games
        if (folder / game.name).is_dir()
    }
    if not content:
        problems.error(whole_file(folder), "general.no-games", known=[game.name for game in games])
    return Project(root, settings, games, content, problems)
