"""The live-action game whose fights are settled with cards."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from mfzprint.core.packages import STARTER
from mfzprint.model.game import Game

if TYPE_CHECKING:
    import click

    from mfzprint.games.larp.content import Larp
    from mfzprint.model.context import Context
    from mfzprint.model.documents import Document
    from mfzprint.model.public import PublicSection
    from mfzprint.reading.folder import Folder
    from mfzprint.reading.records import Record


class LarpGame(Game):
    name = "larp"
    titles: Mapping[str, str] = {"en": "LARP", "ru": "Ролевая игра"}
    roster_list = "characters"

    @property
    def starter(self) -> Path:
        return STARTER

    def files(self) -> Mapping[str, type[Record]]:
        from mfzprint.games.larp import content

        return content.FILES

    def read(self, folder: Folder) -> Larp:
        from mfzprint.games.larp import content

        return content.read(folder)

    def documents(self) -> Mapping[str, Callable[[Larp, Context], Document]]:
        from mfzprint.games.larp import cards, chips, passports, reference, register

        return {
            "reference": reference.reference,
            "cards": cards.cards,
            "passports": passports.passports,
            "chips": chips.chips,
            "register": register.register,
        }

    def find_owner(self, content: Larp, typed: str, language: str) -> str:
        from mfzprint.games.larp.lookup import character_id

        return character_id(content, typed, language)

    def public_section(self, content: Larp, context: Context) -> PublicSection:
        from mfzprint.games.larp.public import public_section

        return public_section(content, context)

    def commands(self) -> Mapping[str, click.Command]:
        from mfzprint.games.larp.commands import desk, odds

        return {
            "keygen": desk.keygen,
            "verify": desk.verify,
            "odds draw": odds.draw,
            "odds matchups": odds.matchups,
        }
