"""Warns when the content would make a passport valid again that was lost or taken back."""

import json
from collections.abc import Sequence

from mfzprint.core.problems import Problems
from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.history import PASSPORTS
from mfzprint.games.larp.roles import Role
from mfzprint.model.facts import untold
from mfzprint.reading.journal import Issued


def standing(role: Role) -> str:
    """The issue, then a digest of all else that a signature covers. The journal stores this."""
    held = [sorted(card.id.casefold() for card in hand.elements()) for hand in role.days]
    figures = [sorted((stat.casefold(), n) for stat, n in day.items()) for day in role.figures]
    return f"{role.character.issue} {untold(json.dumps([held, figures]))}"


def warn_of_going_back(game: Larp, issued: Sequence[Issued], problems: Problems) -> None:
    by_owner: dict[str, list[Issued]] = {}
    for each in issued:
        if each.path == PASSPORTS:
            by_owner.setdefault(each.owner.casefold(), []).append(each)
    for role in game.cast:
        character = role.character
        earlier = by_owner.get(character.id.casefold(), [])
        if earlier and not character.unreadable and (fault := _fault(role, earlier)):
            highest = max(character.issue, *map(_issue, earlier))
            values = {"who": str(character.name), "issue": character.issue, "highest": highest}
            problems.warn(character.place, f"larp.{fault}", **values, next=highest + 1)


def _fault(role: Role, earlier: Sequence[Issued]) -> str | None:
    issue = role.character.issue
    if any(_issue(each) > issue for each in earlier):
        return "older-issue"
    if any(each.owner_left and _issue(each) == issue for each in earlier):
        return "back-in-play"
    withdrawn = [each.standing for each in earlier if each.was_withdrawn]
    return "as-withdrawn" if withdrawn and standing(role) in withdrawn else None


def _issue(passport: Issued) -> int:
    number = passport.standing.partition(" ")[0]
    return int(number) if number.isdecimal() and len(number) < 4 else 0
