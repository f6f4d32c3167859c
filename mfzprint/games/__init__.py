"""The games: their rules, content and documents. They know nothing of PDF."""

from mfzprint.games import larp, tabletop

GAMES = (tabletop.GAME, larp.GAME)
