"""Pieces → Tabletop Simulator: deck sheets, and a saved object with each owner's things."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import filterfalse

from mfzprint.config.options import usage_error
from mfzprint.export import tts_objects
from mfzprint.export.designs import credits_of
from mfzprint.export.tts_pictures import Pictures
from mfzprint.kit.run import Run
from mfzprint.model.sheets import LaidOut, Piece
from mfzprint.output.folder import Output

NAME = "saved-object.json"


def export(documents: Sequence[LaidOut], run: Run, output: Output, base_url: str | None) -> None:
    hands: dict[tuple[str, str | None, str], list[Piece]] = defaultdict(list)
    for laid in documents:
        for piece in filterfalse(_is_folded, laid.pieces):
            game, name = laid.name.split("/")[0], str(laid.owners[piece.owner])
            if laid.stays_apart:
                game, name = laid.name, f"{laid.title} · {name}" if piece.owner else laid.title
            hands[game, piece.owner, name].append(piece)
    folded = [laid.title for laid in documents if any(map(_is_folded, laid.pieces))]
    if not hands:
        raise usage_error("tts.only-folded", run.options.lang, names=folded)
    if folded:
        run.problems.note("tts.folded", names=folded)
    apart = {laid.name for laid in documents if laid.stays_apart}
    decks, bags = {}, {}
    for hand, pieces in hands.items():
        size = pieces[0].size if hand[0] in apart else run.options.card
        decks[hand] = [piece for piece in pieces if piece.is_card and piece.size == size]
        bags[hand] = [piece for piece in pieces if not piece.is_card or piece.size != size]
    pictures = Pictures(run, output, base_url)
    pictures.write(
        [(game, piece) for (game, _, _), cards in decks.items() for piece in cards],
        [piece for tokens in bags.values() for piece in tokens],
    )
    objects = []
    for hand, name in ((hand, hand[2]) for hand in hands):
        if decks[hand]:
            deck = tts_objects.deck(name, list(map(pictures.card, decks[hand])))
            objects.append(_credited(deck, decks[hand], run))
        if bags[hand]:
            bag = tts_objects.bag(name, list(map(pictures.token, bags[hand])))
            objects.append(_credited(bag, bags[hand], run))
    saved = tts_objects.saved(run.context.title, objects)
    output.write(NAME, json.dumps(saved, ensure_ascii=False, indent=1).encode("utf-8", "replace"))
    output.commit_listing()


def _credited(held: tts_objects.Object, pieces: Sequence[Piece], run: Run) -> tts_objects.Object:
    """A saved object is passed on without the files beside it."""
    credits = run.context.assets.library.may_owe_credits and credits_of(pieces, run.options.lang)
    return tts_objects.described(held, credits or "")


def _is_folded(piece: Piece) -> bool:
    return bool(piece.folds or piece.level_folds)
