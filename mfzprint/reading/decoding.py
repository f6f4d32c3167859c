"""Bytes → text, for YAML and text tables alike.

Unicode is recognised by its form. Windows-1251 and 1252 are told apart by the words that each
gives; a file that reads well as neither is refused, never guessed at.
"""

import codecs
import re

from mfzprint.core.problems import Place, Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAMPLE = 500_000  # letters, on which a code page is judged
_SIGNS = "\xa0\xad«»–—…„“”‘’°•·§©®™±µ†€"


def decode(data: bytes, place: Place) -> str:
    if data.startswith((ZIP, OLD_OFFICE)):
        raise Refusal(place, "reading.not-text")
    encoding = _announced(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as failure:
        text = None if encoding or _is_damaged_utf8(data) else _from_code_page(data)
        if text is None:
            line = data.count(b"\n", 0, failure.start) + 1
            raise Refusal(place._replace(line=line), "reading.encoding") from None
        return text


def holds_any_letter(data: bytes, text: str) -> bool:
    """Whether the file is plainly Unicode, so that saving it turned no letter into a "?"."""
    return bool(_announced(data)) or len(text) != len(data)


def _announced(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 every space, digit and line end has a zero byte, always on the same side.
    head = data[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > max(2, len(head) // 40):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_damaged_utf8(data: bytes) -> bool:
    text = data[:_SAMPLE].decode("utf-8", "replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad > bad


def _from_code_page(data: bytes) -> str | None:
    russian, western = (data.decode(page, "replace") for page in ("cp1251", "cp1252"))
    if russian.replace("Ђ", "€") == western:  # only punctuation, which the two share
        text, sound = western, True
    else:
        # A Russian word is all high bytes, and a western one has a few among Latin letters.
        words = re.findall(r"[A-Za-zА-яЁёЊњЉљЋћ]{2,}|№", russian[:_SAMPLE])
        latin = [_is_western(word) for word in words if not word.isascii()]
        if 2 * sum(latin) == len(latin):
            return None
        if 2 * sum(latin) > len(latin):
            text, sound = western, not re.search(r"[A-zÀ-ÿ][¹³¼¾¿£¥ƒ‡ˆ‰¤¦¨][a-zà-ÿ]", western)
        else:
            text, sound = russian, _is_russian(russian[:_SAMPLE], len(latin))
    return text if sound and "\ufffd" not in text else None


def _is_western(word: str) -> bool:
    """A Russian word may hold a Latin look-alike, but no western one has such runs of accents."""
    return bool(re.search("[A-Za-z]", word)) and not re.search("[А-яЁё]{3}|[А-я][яю]", word)


def _is_russian(text: str, words: int) -> bool:
    """DOS and Mac Cyrillic leave odd signs among the letters, and KOI8 swaps their case."""
    odd = re.search(rf"[^\x00-\x7fА-яЁёІіЇїЄєҐґЎў№{_SIGNS}]", text)
    return not odd and len(re.findall("[а-я][А-Я]", text)) <= words / 8
