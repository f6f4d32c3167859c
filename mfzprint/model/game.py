"""A game: one object that tells the engine all that it needs. docs/games.md shows how to write one.

Every command imports this file and the built-in games' own, so they import little until asked.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mfzprint.core import messages
from mfzprint.core.packages import folder_of

if TYPE_CHECKING:
    import click

    from mfzprint.model.context import Context
    from mfzprint.model.documents import Document
    from mfzprint.model.public import PublicSection
    from mfzprint.reading.folder import Folder
    from mfzprint.reading.records import Record


class Game(ABC):
    """Beside a game's class may lie the folders messages/, site/, content/ and templates/."""

    name: str  # of its folder in content/, and in the output
    titles: Mapping[str, str] = {}  # by language
    roster_list: str | None = None  # the list that `roster:` in game.yaml stands in for

    def __init_subclass__(cls) -> None:
        messages.add_folder(folder_of(cls) / "messages")

    def title(self, language: str) -> str:
        return self.titles.get(language, self.name)

    @property
    def starter(self) -> Path:
        """The folder that has the content/ that `init` copies, and the game's templates/."""
        return folder_of(type(self))

    @abstractmethod
    def files(self) -> Mapping[str, type[Record]]:
        """What each of its files holds. Schemas, headers and `init` come from these."""

    @abstractmethod
    def read(self, folder: Folder) -> Any:
        """The game's content, checked against its rules. The methods below are given it back."""

    @abstractmethod
    def documents(self) -> Mapping[str, Callable[[Any, Context], Document]]:
        """The function that makes each PDF, in the order of the kit."""

    def find_owner(self, content: Any, typed: str, language: str) -> str | None:
        """The owner that --character names, or None if this game has no such papers."""
        return None

    def without_secrets(self, content: Any) -> Any:
        """The content as the site may know it."""
        return content

    def public_section(self, content: Any, context: Context) -> PublicSection | None:
        """Its part of the players' site. Whatever is not named there stays secret."""
        return None

    def commands(self) -> Mapping[str, click.Command]:
        """Its commands, by what is typed for them: one word, or "odds" and a word."""
        return {}
