"""The passports that have ever been on paper, as the project's journal remembers them."""

from pathlib import Path
from typing import NamedTuple

from mfzprint.core.problems import Refusal
from mfzprint.reading.journal import read_journal

PASSPORTS = "larp/passports.pdf"


class EarlierPassport(NamedTuple):
    """`id` is the character's, `name` is as it was printed, and `body` is what was signed."""

    id: str
    name: str
    body: bytes


def earlier_passports(root: Path) -> list[EarlierPassport]:
    """Each distinct signed one, those still in use too. An unreadable journal has none."""
    try:
        journal = read_journal(root)
        signed = {
            each.proof: EarlierPassport(each.owner, each.name, bytes.fromhex(each.proof))
            for each in (journal.issued if journal else ())
            if each.path == PASSPORTS and each.proof
        }
    except (Refusal, ValueError):
        return []
    return list(signed.values())
