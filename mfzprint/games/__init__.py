"""The games: their rules, their content and the documents they ask for. They know nothing of PDF."""

from mfzprint.games import larp, tabletop

GAMES = (tabletop.GAME, larp.GAME)
