"""A character and the event's private key → the codes on their passport."""

import hmac
import json
from typing import NamedTuple

from mfzprint.core.text import slug
from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.roles import BASIC, Role
from mfzprint.games.larp.signing import codes
from mfzprint.host.common import PrivateKey, PublicKey


class Signed(NamedTuple):
    text: str
    check: str

    def link(self, site: str | None) -> str:
        """What the QR code holds. A fragment never reaches the site's host."""
        return f"{site}check.html#{self.text}" if site else self.text


def event_tag(game: Larp) -> bytes:
    """Like any id, the event's comes from its first name if it has none of its own."""
    event = game.event
    return codes.tag(event.id or (slug(event.name.first) if event.name else ""), codes.EVENT_BYTES)


def fingerprint(key: PublicKey) -> str:
    return key.public_bytes_raw()[:8].hex()


def character_tag(role: Role) -> bytes:
    return codes.tag(role.character.id, codes.CHARACTER_BYTES)


def stat_tags(game: Larp | None) -> dict[bytes, str]:
    """The id of each stat that a code may name."""
    own = [stat.id for stat in game.stats.of_characters] if game else []
    return {codes.tag(stat, codes.STAT_BYTES): stat for stat in (*own, *BASIC)}


def further_stats(role: Role) -> dict[str, list[int | None]]:
    """Those that version 1 has no place for: first any basic one that changes, then the own."""
    own = sorted(
        {stat for figures in role.figures for stat in figures} - set(BASIC), key=str.casefold
    )
    return {stat: role.by_day(stat) for stat in (*filter(role.varies, BASIC), *own)}


def _in_the_clear(stats: dict[str, list[int | None]], days: int) -> tuple[codes.SignedStat, ...]:
    """The first so many that the code has room for."""
    fitting, room = [], codes.DAY_BYTES - days
    for stat, values in stats.items():
        runs = [
            (day, codes.LACKING if value is None else value)
            for day, value in enumerate(values, 1)
            if day == 1 or value != values[day - 2]
        ]
        signed = codes.SignedStat(codes.tag(stat, codes.STAT_BYTES), tuple(runs))
        room -= len(signed.pack())
        if room >= 0:
            fitting.append(signed)
    return tuple(fitting)


class Signer:
    """Only ids and numbers are signed, so a new language, theme or wording voids no passport."""

    def __init__(self, key: PrivateKey, game: Larp) -> None:
        self.key = key
        self.fingerprint = fingerprint(key.public_key())
        self._event = event_tag(game)
        self._secret = hmac.digest(key.private_bytes_raw(), b"mfzprint keyed digests", "sha256")

    def _keyed(self, purpose: bytes, data: bytes) -> bytes:
        return hmac.digest(self._secret, purpose + b"\0" + data, "sha256")

    def claims(self, role: Role) -> codes.Claims:
        character, who = role.character, character_tag(role)
        held = [sorted(card.id.casefold() for card in hand.elements()) for hand in role.days]
        # The character and the issue go in, so that equal decks do not give equal digests.
        listed = self._event + who + bytes([character.issue]) + json.dumps(held).encode()
        more = {stat.casefold(): values for stat, values in further_stats(role).items()}
        if more:
            listed += json.dumps(sorted(more.items())).encode()
        digest = self._keyed(b"cards", listed)[: codes.DIGEST_BYTES]
        hp, dodge, accuracy = (role.figures[0][stat] for stat in BASIC)
        claims = codes.Claims(
            self._event, who, character.issue, hp, dodge, accuracy, tuple(map(len, held)), digest
        )
        if not more:
            return claims
        fitting = _in_the_clear(more, len(held))
        return claims._replace(version=2, stats=fitting, has_more=len(fitting) < len(more))

    def check_code(self, role: Role) -> str:
        """Three groups: who it is, which state of their passport, and a seal over the two."""
        who = codes.check_group(character_tag(role))
        state = codes.check_group(self._keyed(b"state", self.claims(role).pack()))
        return f"{who}-{state}-{self.seal(who, state)}"

    def seal(self, who: str, state: str) -> str:
        return codes.check_group(self._keyed(b"seal", (who + state).encode()))

    def sign(self, role: Role) -> Signed:
        return Signed(codes.to_text(self.signed(self.claims(role).pack())), self.check_code(role))

    def signed(self, body: bytes) -> bytes:
        """The same body always gets the same signature."""
        return body + self.key.sign(codes.CONTEXT + body)
