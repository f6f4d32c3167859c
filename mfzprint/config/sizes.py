"""Sizes of cards and other pieces, as people write them."""

import re

from mfzprint.core.geometry import CARDS, Size
from mfzprint.core.problems import Refusal
from mfzprint.reading.kinds import Choice, Kind, Number, Reading, Schema, scalar_text, wrong_type
from mfzprint.reading.nodes import Node, Scalar


class CardSize(Kind):
    SIDE = Number(30, 400, whole=False)
    NAMED = Choice(CARDS, {"покер": "poker", "бридж": "bridge", "мини": "mini"})

    def read(self, node: Node, field: str, reading: Reading) -> Size:
        text = scalar_text(node, field).lower()
        if text in self.NAMED.spellings:
            return CARDS[self.NAMED.spellings[text]]
        try:
            width, height = (Scalar(side, node.place) for side in re.split(r"[x×х*]", text))
            return Size(
                *(round(self.SIDE.read(side, field, reading), 2) for side in (width, height))
            )
        except (Refusal, ValueError):
            raise wrong_type(
                node,
                field,
                "card",
                known=self.NAMED.terms(),
                low=self.SIDE.low,
                high=self.SIDE.high,
            ) from None

    def schema(self) -> Schema:
        return {
            "anyOf": [{"enum": list(CARDS)}, {"type": "string", "pattern": "^[0-9.]+ ?x ?[0-9.]+$"}]
        }


class PieceSize(Kind):
    """A card size by its name, a width and a height, or one number for both."""

    SIDE = Number(10, 400, whole=False)
    takes_any_cell = True

    def read(self, node: Node, field: str, reading: Reading) -> Size:
        text, named = scalar_text(node, field).lower(), CardSize.NAMED
        if text in named.spellings:
            return CARDS[named.spellings[text]]
        sides = re.split(r"[x×х*]", re.sub(r"\s*(mm|мм)$", "", text), maxsplit=1)
        try:
            lengths = [self.SIDE.read(Scalar(side, node.place), field, reading) for side in sides]
        except Refusal:
            limits = {"low": self.SIDE.low, "high": self.SIDE.high}
            raise wrong_type(node, field, "size", known=named.terms(), **limits) from None
        return Size(round(lengths[0], 2), round(lengths[-1], 2))
