"""Alphabetical order for names, the same on every machine and in every locale."""

import re
import unicodedata

# These have places of their own, after the letter given; by code they would all come last.
_AFTER = {"ё": "е\uffff", "є": "е\ufffe", "і": "и\ufffe", "ї": "и\uffff", "ґ": "г\uffff", "й": "й"}


def sort_key(name: str) -> tuple[str, str]:
    """Case, accents, quotes and other signs do not count. "Wolf 2" comes before "Wolf 10"."""
    letters = (
        _AFTER.get(c) or unicodedata.normalize("NFD", c)[0]
        for c in name.casefold()
        if c.isalnum() or c == " "
    )
    return re.sub(r"\d+", lambda number: number[0].zfill(9), "".join(letters).strip()), name
