"""A column as it was found: what its header and its values suggest, whichever list it is in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mfzprint.reading.tables import headers
from mfzprint.reading.tables.csv_guards import unguarded
from mfzprint.reading.tables.tabs import Tab

_WORD = re.compile(r"[^\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LINK = re.compile(r"https?://\S+|(?:[a-z\d-]+\.)+[a-z]{2,}/\S+", re.IGNORECASE)
# A form's one question about contacts may be answered with several, or with a remark.
_CONTACT = re.compile(r"\S*@\S+|(?:\S+@\S+|\+?(?:[ ()-]*\d){10,15})(?:[ ,;].{0,60})?")
_PRIVATE = re.compile(
    r"\b(?:e-?mail|(?:tele)?phone|allerg|medical|medication|dietary|emergency|timestamp"
    r"|birthda(?:y|te)|birth[ _]date|aniversário|nascimento|nacimiento|naissance|geburts"
    r"|(?:date of birth|почта|почты)\b|телефон|аллерг|медицин|противопоказ|заболеван|экстренн"
    r"|дата рождения|отметка времени|telegram|whatsapp|discord|facebook|instagram|вконтакте"
    r"|(?:vk|вк|тг|телеграм|телеграме|для связи)\b)",
    re.IGNORECASE,
)
NAME_LETTERS = 80  # a column with longer values than this holds no names

# A form asks for the name of whoever fills it in, and for that of whom they will play.
PLAYERS_NAME = re.compile(
    r" (real|legal|full|first|last|your|player s?) ?name | surname | фио | фамилия "
    r"| (ваше|твое|настоящее|реальное|полное) имя | имя игрока | как (вас|тебя) зовут "
)
OF_A_ROLE = re.compile(r" (character|role|hero|персонаж|рол[ьи] |геро[йя] |игровое )")
OF_A_NAME = re.compile(r" (name|named|called|имя|зовут|звать) ")


def spaced_words(header: str) -> str:
    """A header's words in lower case, each between spaces, to look for whole words in."""
    return f" {' '.join(_WORD.findall(_HUMP.sub(' ', header).casefold().replace('ё', 'е')))} "


class FoundColumn(NamedTuple):
    """`texts` has one for each row, blank or not."""

    number: int
    header: str
    texts: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.texts))

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        return self.share(pattern) > 0.5

    def share(self, pattern: re.Pattern[str]) -> float:
        """How many of the first values match, from 0 to 1."""
        filled = [text[:200] for text in self.filled[:100]]
        return sum(bool(pattern.fullmatch(text)) for text in filled) / max(1, len(filled))

    @property
    def holds_links(self) -> bool:
        return self.mostly(_LINK)

    @property
    def holds_contacts(self) -> bool:
        return self.mostly(_CONTACT)

    @property
    def asks_for_private_details(self) -> bool:
        return bool(_PRIVATE.search(self.header))

    @property
    def is_private(self) -> bool:
        """Whether the column has contacts or asks about health, not to be printed by oversight."""
        return self.holds_links or self.holds_contacts or self.asks_for_private_details

    @property
    def may_be_names(self) -> bool:
        texts = self.filled
        are_words = all(len(text) < NAME_LETTERS and any(map(str.isalpha, text)) for text in texts)
        return bool(texts) and are_words and len(set(texts)) > 0.8 * len(texts)


def plain_text(tab: Tab, row: int, column: int) -> str:
    text = tab.cell(row, column).text.strip()
    return unguarded(text) or text


def columns_under(tab: Tab, top: int, rows: list[int]) -> Iterator[FoundColumn]:
    for number, cell in sorted(tab.headers(top).items()):
        if title := headers.title(cell.text):
            yield FoundColumn(number, title, [plain_text(tab, row, number) for row in rows])
