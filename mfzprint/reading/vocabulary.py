"""What fields and lists are called in each language, and what they are for.

The words are in messages/headers.yaml and messages/fields.yaml, under `field`, or under
`Record.field` where one record needs words of its own.
"""

import re
import unicodedata
from functools import cache

from mfzprint.core.messages import LANGUAGES, catalogue, say


def normal(name: str) -> str:
    """A header or a keyword without its letter case, spacing and punctuation."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("ё", "е")
    return re.sub(r"[\W_]+", "", folded)


def names(name: str, language: str, owner: str = "") -> list[str]:
    """A thing's names in one language, the usual one first."""
    entries = (catalogue("headers").get(key) for key in (f"{owner}.{name}", name))
    return [each for entry in entries if entry for each in entry[language].split("|")]


@cache
def spellings(name: str, owner: str = "") -> frozenset[str]:
    known = (each for language in LANGUAGES for each in names(name, language, owner))
    return frozenset(map(normal, (name, *known)))


def list_names(name: str) -> frozenset[str]:
    """What a list's file or tab may be called."""
    return spellings(name, "list")


def is_a_list(typed: str) -> bool:
    lists = (key.removeprefix("list.") for key in catalogue("headers") if key.startswith("list."))
    return any(normal(typed) in list_names(name) for name in lists)


def description(name: str, language: str, owner: str = "") -> str:
    key = next((key for key in (f"{owner}.{name}", name) if key in catalogue("fields")), None)
    return say(f"fields.{key}", language) if key else ""
