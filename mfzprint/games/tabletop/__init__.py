"""The tabletop skirmish between frames."""

from mfzprint.games.tabletop import content
from mfzprint.games.tabletop.documents import dice, frames, reference, tools, weapons
from mfzprint.games.tabletop.tokens import tokens
from mfzprint.model.documents import Game

GAME = Game(
    "tabletop",
    content.read,
    {
        "reference": reference,
        "dice": dice,
        "tokens": tokens,
        "frames": frames,
        "weapons": weapons,
        "tools": tools,
    },
)
