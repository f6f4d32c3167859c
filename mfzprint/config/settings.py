"""What game.yaml holds."""

from dataclasses import dataclass

from mfzprint.config.options import Printing
from mfzprint.core.messages import LANGUAGES
from mfzprint.core.text import Text, UserText
from mfzprint.reading.kinds import Choice, File, Number, Translatable
from mfzprint.reading.records import ListOf, Record, RecordOf, declare
from mfzprint.reading.tables.roster import Roster

FORMAT = 1


@dataclass(kw_only=True, eq=False)
class Settings(Record):
    format: int = declare(Number(1, 9999), FORMAT)
    title: Text | None = declare(Translatable(), None)
    language: str = declare(Choice(LANGUAGES), "en")
    print: Printing = declare(RecordOf(Printing), Printing())
    fonts: tuple[UserText, ...] = declare(ListOf(File(), most=20), ())
    roster: Roster | None = declare(RecordOf(Roster), None)
