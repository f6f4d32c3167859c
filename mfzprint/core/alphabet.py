"""Alphabetical order for names, the same on every machine and in every locale."""

import re
import unicodedata
from functools import cache

# These have places of their own, after the letter given; by code they would all come last.
_AFTER = {"ё": "е\uffff", "є": "е\ufffe", "і": "и\ufffe", "ї": "и\uffff", "ґ": "г\uffff", "й": "й"}
_NUMBER = re.compile(r"\d+")


def sort_key(name: str) -> tuple[str, str]:
    """Case, accents, quotes and other signs do not count. "Wolf 2" comes before "Wolf 10"."""
    letters = "".join(map(_counts_as, name.casefold())).strip()
    return _NUMBER.sub(lambda number: number[0].zfill(9), letters), name


@cache
def _counts_as(char: str) -> str:
    if not (char.isalnum() or char == " "):
        return ""
    return _AFTER.get(char) or unicodedata.normalize("NFD", char)[0]
