"""What a master types on the command line → the character that they mean."""

from mfzprint.config.usage import usage_error
from mfzprint.games.larp.content import Larp


def character_id(game: Larp, typed: str, language: str) -> str:
    found = game.characters.matches(typed)
    if len(found) > 1:
        ids = [character.id for character in found]
        raise usage_error("desk.several-characters", language, name=typed, ids=ids)
    if not found:
        raise usage_error("desk.no-character", language, game.characters.guess(typed), name=typed)
    if found[0].status == "revoked":
        raise usage_error("desk.revoked-character", language, name=typed)
    return found[0].id
