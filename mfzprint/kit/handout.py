"""A reprint's changes → the list of what to hand out and take back, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mfzprint.assets.words import Words
from mfzprint.kit.pieces import LaidOut
from mfzprint.kit.reprint import Hashes, Reprint
from mfzprint.model.documents import Face, Pages, parts_of


class HandoutRow(NamedTuple):
    who: str
    what: str
    hand_out: str
    take_back: str


def handout(reprint: Reprint, words: Words, imprint: str) -> Pages:
    title = words.plain("handout.title")
    rows = [row._asdict() for row in handout_rows(reprint, words)]
    values = {"changes": rows, "notice": version_notice(reprint, words), "title": imprint}
    return Pages(title, [(title, Face("sheet/handout", values))], flows=True, imprint=imprint)


def version_notice(reprint: Reprint, words: Words) -> str:
    """Why pieces that nobody edited may be on the list; empty if there is no such reason."""
    return words.plain("handout.new-version") if reprint.version_may_be_why else ""


def handout_rows(reprint: Reprint, words: Words) -> list[HandoutRow]:
    documents = {change.document.name: change.document for change in reprint.changes}
    names = {name: _names_in(document) for name, document in documents.items()}
    rows = []
    for document, owner, before, now, hand_out, take_back in reprint.changes:
        known = names.get(document.name, {})
        rows.append(
            HandoutRow(
                document.owners.get(owner) or owner or words.plain("handout.everyone"),
                document.title,
                _in_words(hand_out, now, known, words),
                _in_words(take_back, before, known, words),
            )
        )
    return rows


def _names_in(document: LaidOut) -> dict[str, str]:
    """By each piece's ref; and with its serial, by its hash."""
    numbered = (piece for piece in document.pieces if piece.serial)
    names = {piece.ref: piece.name for piece in document.pieces}
    return names | {piece.hash: f"{piece.name} {piece.serial}" for piece in numbered}


def _in_words(ids: Sequence[str], held: Hashes, names: Mapping[str, str], words: Words) -> str:
    if not ids:
        return ""
    if len(ids) == len(held) and not any(held[identity] in names for identity in ids):
        return words.plain("handout.all" if len(held) > 1 else "handout.it", n=len(held))
    refs = ((held[identity], parts_of(identity)[1]) for identity in ids)
    counts = Counter(names.get(digest) or names.get(ref, ref) for digest, ref in refs)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())
