"""A code from a passport → its status. There is no database: the content is the truth."""

import hmac
from typing import NamedTuple

from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.roles import Role
from mfzprint.games.larp.signing import codes
from mfzprint.games.larp.signing.signer import Signer, character_tag, event_tag
from mfzprint.host import crypto
from mfzprint.host.common import PublicKey

# From the best to the worst; a file with several passports gets the worst.
STATUSES = ("valid", "superseded", "revoked", "unreadable", "forged")


class Verdict(NamedTuple):
    """`reason` names a message in desk.yaml. `signed` is what a genuine QR code says.

    `near` is the one whose check code differs from what was typed by a slip of the hand.
    """

    status: str
    reason: str
    role: Role | None = None
    signed: codes.Claims | None = None
    near: Role | None = None


class Verifier:
    """With the content and the private key it knows what is current; else, what is genuine."""

    def __init__(
        self, public: PublicKey, game: Larp | None = None, signer: Signer | None = None
    ) -> None:
        self.public, self.game, self.signer = public, game, signer
        roles = [*game.cast, *game.revoked] if game else []
        self._roles = {character_tag(role): role for role in roles}

    def verify(self, text: str) -> Verdict:
        if words := codes.find_words(text):
            return self._scanned(words)
        if groups := codes.find_check_code(text):
            return self._typed(*groups)
        return Verdict("unreadable", "not-a-code")

    def _scanned(self, words: list[str]) -> Verdict:
        letters = "".join(words)
        lengths = codes.possible_lengths(letters)
        for length in (*reversed(lengths), len(words[0]), len(letters)):
            if (body := self._genuine_body(letters[:length])) is not None:
                signed = codes.unpack(body)
                return self.standing(signed) if signed else Verdict("unreadable", "newer-code")
        # Only the first word counts: those after a code that was cut must not be taken for its end.
        if len(words[0]) < (lengths[-1] if lengths else codes.SHORTEST):
            return Verdict("unreadable", "cut-short")
        return Verdict("forged", "bad-signature")

    def _genuine_body(self, letters: str) -> bytes | None:
        payload = codes.from_text(codes.PREFIX + letters) or b""
        body, signature = payload[: -codes.SIGNATURE_BYTES], payload[-codes.SIGNATURE_BYTES :]
        return body if crypto.is_signed_by(self.public, signature, codes.CONTEXT + body) else None

    def standing(self, signed: codes.Claims) -> Verdict:
        """Of a passport whose signature is good."""
        role = self._roles.get(signed.character)
        is_current = bool(role and self.signer and self.signer.claims(role) == signed)
        verdict = _standing(role, is_current, signed)
        if self.game and signed.event != event_tag(self.game):
            return verdict._replace(reason="other-event")
        if self.signer is None and (role is None or role.character.status == "active"):
            return Verdict("valid", "genuine", role, signed)
        return verdict

    def _typed(self, who: str, state: str, seal: str) -> Verdict:
        if (signer := self.signer) is None:
            return Verdict("unreadable", "needs-private-key")
        typed = who + state + seal

        def code_of(role: Role) -> str:
            return signer.check_code(role).replace("-", "")

        if not hmac.compare_digest(seal, signer.seal(who, state)):
            near = (r for r in self._roles.values() if codes.is_one_slip_from(typed, code_of(r)))
            return Verdict("forged", "bad-check-code", near=next(near, None))
        # Two characters may share a first group; the second then tells them apart.
        alike = [role for tag, role in self._roles.items() if codes.check_group(tag) == who]
        exact = [role for role in alike if code_of(role) == typed]
        return _standing(next(iter(exact or alike), None), bool(exact), None)


def _standing(role: Role | None, current: bool, signed: codes.Claims | None) -> Verdict:
    if role is None:
        return Verdict("revoked", "not-in-cast", None, signed)
    if (status := role.character.status) != "active":
        return Verdict("revoked", "dead" if status == "dead" else "withdrawn", role, signed)
    if current:
        return Verdict("valid", "current", role, signed)
    if signed is None or signed.issue == role.character.issue:
        return Verdict("superseded", "changed", role, signed)
    is_later = signed.issue > role.character.issue
    return Verdict("superseded", "later-issue" if is_later else "reissued", role, signed)
