"""The live-action game whose fights are settled with cards."""

from mfzprint.config.usage import usage_error
from mfzprint.games.larp import cards, chips, content, passports, reference, register
from mfzprint.model.documents import Game


def _character(game: content.Larp, typed: str, language: str) -> str:
    found = game.characters.matches(typed)
    if len(found) > 1:
        raise usage_error(
            "desk.several-characters", language, name=typed, ids=[c.id for c in found]
        )
    if not found:
        raise usage_error("desk.no-character", language, game.characters.guess(typed), name=typed)
    if found[0].status == "revoked":
        raise usage_error("desk.revoked-character", language, name=typed)
    return found[0].id


GAME = Game(
    "larp",
    content.read,
    {
        "reference": reference.reference,
        "cards": cards.cards,
        "passports": passports.passports,
        "chips": chips.chips,
        "register": register.register,
    },
    _character,
)
