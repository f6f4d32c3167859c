"""A character and the event's private key → the codes on their passport."""

from __future__ import annotations

import hmac
import json
from typing import TYPE_CHECKING, NamedTuple

from mfzprint.core.text import slug
from mfzprint.games.larp.content import Larp, Role
from mfzprint.games.larp.signing import codes

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import (
        Ed25519PrivateKey,
        Ed25519PublicKey,
    )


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


def fingerprint(key: Ed25519PublicKey) -> str:
    return key.public_bytes_raw()[:8].hex()


def character_tag(role: Role) -> bytes:
    return codes.tag(role.character.id, codes.CHARACTER_BYTES)


class Signer:
    """Only ids and numbers are signed, so a new language, theme or wording voids no passport."""

    def __init__(self, key: Ed25519PrivateKey, game: Larp) -> None:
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
        digest = self._keyed(b"cards", listed)[: codes.DIGEST_BYTES]
        stats = character.issue, character.hp, character.dodge, character.accuracy
        return codes.Claims(self._event, who, *stats, tuple(map(len, held)), digest)

    def check_code(self, role: Role) -> str:
        """Three groups: who it is, which state of their passport, and a seal over the two."""
        who = codes.check_group(character_tag(role))
        state = codes.check_group(self._keyed(b"state", self.claims(role).pack()))
        return f"{who}-{state}-{self.seal(who, state)}"

    def seal(self, who: str, state: str) -> str:
        return codes.check_group(self._keyed(b"seal", (who + state).encode()))

    def sign(self, role: Role) -> Signed:
        body = self.claims(role).pack()
        return Signed(
            codes.to_text(body + self.key.sign(codes.CONTEXT + body)), self.check_code(role)
        )
