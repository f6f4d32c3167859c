"""A project folder → its settings and each game's content, with the problems found in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mfzprint.assets.own_templates import OwnTemplates
from mfzprint.config.options import Options, combine
from mfzprint.config.settings import FORMAT, Settings
from mfzprint.core import files
from mfzprint.core.problems import Diagnostic, Problems, whole_file
from mfzprint.games import registry
from mfzprint.model.game import Game
from mfzprint.reading import strays, vocabulary
from mfzprint.reading.folder import WORKBOOKS, Folder
from mfzprint.reading.kinds import Reading


@dataclass(eq=False)
class Project:
    """`games` are those that the project holds. `content` has what each one's `read` gave."""

    root: Path
    settings: Settings
    games: Sequence[Game]
    content: dict[str, Any]
    problems: Problems
    warnings: Sequence[Diagnostic] = ()  # of the whole check, once `mfzprint.load` has run it

    def options(self, flags: Mapping[str, Any]) -> Options:
        return combine(self.settings.print, self.settings.language, flags)


def read_settings(root: Path) -> Settings:
    """game.yaml alone, for its language and encoding. What is missing or wrong has its default."""
    # In cp866 every byte is a letter, so those two are read whatever the file's encoding is.
    return _top_folder(Reading(Problems(), root, "cp866")).record("game", Settings)


def read_project(root: Path, only: str | None = None) -> Project:
    """Read all that can be read, or `only` one game. Nothing is raised: see the `problems`."""
    problems = Problems()
    if not (root / "content").is_dir():
        problems.error(whole_file(root), "general.no-content")
        return Project(root, Settings(), (), {}, problems)
    # game.yaml is read twice, since the encoding that it names holds for itself too.
    reading = Reading(problems, root, read_settings(root).encoding, named_files=set())
    top = _top_folder(reading)
    settings = top.record("game", Settings)
    if settings.format > FORMAT:
        problems = Problems()  # whatever else looks wrong may be right in that format
        place = settings.at("format")
        problems.error(place, "general.newer-format", format=settings.format, known=FORMAT)
        return Project(root, settings, (), {}, problems)

    found = _find_games(top.path)
    games = [game for game in found if only in (None, game.name)]
    content, folders = {}, [top]
    for game in games:
        folders.append(_game_folder(game, found[game], settings, reading))
        content[game.name] = game.read(folders[-1])
        folders[-1].warn_of_unread_tabs()
    roster_is_wrong = "roster" in settings.unreadable or (
        settings.roster and settings.roster.unreadable
    )
    if not only and not roster_is_wrong:  # it may have been meant to name one of them
        _warn_of_unread_files(folders, games, reading)
    if not games:
        known = [only] if only else registry.names()
        problems.error(whole_file(top.path), "general.no-games", known=known)
    elif settings.roster and not any(game.roster_list for game in found):
        problems.warn(settings.at("roster"), "general.idle-roster")
    return Project(root, settings, games, content, problems)


def _top_folder(reading: Reading) -> Folder:
    return Folder(reading.root / "content", reading, {"game": Settings}, vocabulary.COMMON)


def _find_games(content: Path) -> dict[Game, list[Path]]:
    """Each game that has a folder or workbooks of its name in content/, with those."""
    paths: dict[str, list[Path]] = {name: [] for name in registry.BUILT_IN}  # these come first
    for path in files.entries(content):
        if path.suffix.lower() in WORKBOOKS or (not path.suffix and path.is_dir()):
            paths.setdefault(path.stem.lower(), []).append(path)
    return {game: own for name, own in paths.items() if own and (game := registry.find(name))}


def _game_folder(game: Game, paths: list[Path], settings: Settings, reading: Reading) -> Folder:
    home = next((path for path in paths if not path.suffix), reading.root / "content" / game.name)
    workbooks = tuple(path for path in paths if path.suffix)
    rosters = {game.roster_list: settings.roster} if game.roster_list and settings.roster else {}
    folder = Folder(
        home, reading, game.files(), vocabulary.of_files(type(game)), rosters, workbooks
    )
    folder.fully_known = "roster" not in settings.unreadable
    return folder


def _warn_of_unread_files(
    folders: Sequence[Folder], games: Sequence[Game], reading: Reading
) -> None:
    """`folders` are content/ and then each game's."""
    content, problems = folders[0].path, reading.problems
    read = {path for folder in folders for path in folder.used} | (reading.named_files or set())
    homes, present = [folder.path for folder in folders], [game.name for game in games]
    for path in files.entries(content):
        if path.is_dir() and path not in homes and not strays.is_users_own(path):
            absent = [name for name in registry.names() if name not in present]
            if strays.warn_if_misnamed(path, absent, problems):
                read.add(path)
    templates = OwnTemplates(reading.root, reading.encoding)
    unread = [
        path
        for path in strays.unread_files(content, read)
        if path not in homes and not templates.mention(path.name)
    ]
    expected = [each for folder in folders for each in folder.expected]
    strays.warn_of_files(unread, expected, problems)
