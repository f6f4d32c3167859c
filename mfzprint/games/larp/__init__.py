"""The live-action game whose fights are settled with cards."""

from mfzprint.games.larp import cards, chips, content, passports, reference, register
from mfzprint.job import Game
from mfzprint.messages import say
from mfzprint.options import UsageError


def _character(game: content.Larp, typed: str, language: str) -> str:
    found = game.characters.matches(typed)
    if len(found) > 1:
        raise UsageError(
            say("desk.several-characters", language, name=typed, ids=[c.id for c in found])
        )
    if not found:
        guess = game.characters.guess(typed)
        hint = say("general.guess", language, guess=guess) if guess else ""
        raise UsageError(f"{say('desk.no-character', language, name=typed)} {hint}".strip())
    if found[0].status == "revoked":
        raise UsageError(say("desk.revoked-character", language, name=typed))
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
