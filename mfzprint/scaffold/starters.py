"""Games → the files that their starters' content/ holds."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mfzprint.config.settings import Settings
from mfzprint.core.packages import STARTER
from mfzprint.games import registry
from mfzprint.model.game import Game
from mfzprint.reading import vocabulary
from mfzprint.reading.records import Record


class StarterFile(NamedTuple):
    """`path` is from content/, with no extension. An optional file may have no `source`."""

    path: str
    record: type[Record]
    source: Path
    names: vocabulary.Vocabulary


def default_games() -> list[Game]:
    """The games of the starter kit."""
    return [game for game in registry.BUILT_IN.values() if game.starter == STARTER]


def starter_files(games: Sequence[Game]) -> list[StarterFile]:
    """game.yaml is the first game's own, if it has one."""
    settings = [folder / "content" / "game.yaml" for folder in (games[0].starter, STARTER)]
    found = [StarterFile("game", Settings, next(filter(Path.is_file, settings)), vocabulary.COMMON)]
    for game in games:
        for name, record in game.files().items():
            source = game.starter / "content" / game.name / f"{name}.yaml"
            names = vocabulary.of_files(type(game))
            found.append(StarterFile(f"{game.name}/{name}", record, source, names))
    return found
