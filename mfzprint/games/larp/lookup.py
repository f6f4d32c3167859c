"""What a master types on the command line → the characters that they mean."""

from mfzprint.config.usage import usage_error
from mfzprint.core.messages import first_few
from mfzprint.core.problems import Problems, closest
from mfzprint.games.larp.content import Larp
from mfzprint.reading.listing import Listing, fold


def character_id(game: Larp, typed: str, language: str) -> str:
    crew = Listing([role.character for role in game.crew], [], Problems())
    found = game.characters.matches(typed) or crew.matches(typed)
    if len(found) > 1:
        ids = [character.id for character in found]
        raise usage_error("desk.several-characters", language, name=typed, ids=ids)
    if not found:
        raise usage_error("desk.no-character", language, game.characters.guess(typed), name=typed)
    if found[0].status == "revoked":
        raise usage_error("desk.revoked-character", language, name=typed)
    return found[0].id


def members_of(game: Larp, typed: str, language: str) -> list[str]:
    """Without a list of factions, they are those who have that text."""
    names: dict[str, list[str]] = {}
    for faction in game.factions:
        members = [role.character.id for role in game.cast if faction in role.factions]
        names |= dict.fromkeys((*faction.name.variants.values(), faction.id), members)
    for character in (role.character for role in game.cast if not game.factions):
        for text in set(character.faction.variants.values()) if character.faction else ():
            names.setdefault(text, []).append(character.id)
    found = [members for name, members in names.items() if fold(name) == fold(typed)]
    if not found:
        guess, known = closest(typed, names), first_few(list(names)) or "—"
        raise usage_error("larp.no-faction", language, guess, name=typed, known=known)
    return [member for members in found for member in members]
