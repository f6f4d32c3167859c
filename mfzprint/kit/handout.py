"""A reprint's changes → the list of what to hand out and take back, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mfzprint.assets.words import Words
from mfzprint.kit.reprint import Reprint
from mfzprint.model.documents import Face, Pages, parts_of


class HandoutRow(NamedTuple):
    who: str
    what: str
    hand_out: str
    take_back: str


def handout(reprint: Reprint, words: Words) -> Pages:
    title = words.plain("handout.title")
    rows = [row._asdict() for row in handout_rows(reprint, words)]
    values = {"changes": rows, "notice": version_notice(reprint, words)}
    return Pages(title, [(title, Face("sheet/handout", values))], flows=True)


def version_notice(reprint: Reprint, words: Words) -> str:
    """Why pieces that nobody edited may be on the list; empty if there is no such reason."""
    return words.plain("handout.new-version") if reprint.version_may_be_why else ""


def handout_rows(reprint: Reprint, words: Words) -> list[HandoutRow]:
    names = {
        document.name: {piece.id: piece.name for piece in document.pieces}
        for document in reprint.documents
    }
    rows = []
    for document, owner, before, now, hand_out, take_back in reprint.changes:
        known = names.get(document.name, {})
        rows.append(
            HandoutRow(
                document.owners.get(owner) or owner or words.plain("handout.everyone"),
                document.title,
                _in_words(hand_out, len(now), known, words),
                _in_words(take_back, len(before), known, words),
            )
        )
    return rows


def _in_words(ids: Sequence[str], out_of: int, names: Mapping[str, str], words: Words) -> str:
    if not ids:
        return ""
    if len(ids) == out_of:
        return words.plain("handout.all" if out_of > 1 else "handout.it", n=out_of)
    counts = Counter(names.get(identity) or parts_of(identity)[1] for identity in ids)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())
