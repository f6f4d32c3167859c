"""A code from a passport → its status. There is no database: the content is the truth."""

from __future__ import annotations

import hmac
from typing import TYPE_CHECKING, NamedTuple

from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.roles import Role
from mfzprint.games.larp.signing import codes
from mfzprint.games.larp.signing.signer import Signer, character_tag

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

# From the best to the worst; a file with several passports gets the worst.
STATUSES = ("valid", "superseded", "revoked", "unreadable", "forged")


class Verdict(NamedTuple):
    """`reason` names a message in desk.yaml. `signed` is what a genuine QR code says."""

    status: str
    reason: str
    role: Role | None = None
    signed: codes.Claims | None = None


class Verifier(NamedTuple):
    """With the content and the private key it knows what is current; else, what is genuine."""

    public: Ed25519PublicKey
    game: Larp | None = None
    signer: Signer | None = None

    def verify(self, text: str) -> Verdict:
        if code := codes.find_code(text):
            return self._scanned(code)
        if groups := codes.find_check_code(text):
            return self._typed(*groups)
        return Verdict("unreadable", "not-a-code")

    def _roles(self) -> list[Role]:
        return [*self.game.cast, *self.game.revoked] if self.game else []

    def _scanned(self, code: str) -> Verdict:
        from cryptography.exceptions import InvalidSignature

        if len(code) < _SHORTEST:
            return Verdict("unreadable", "cut-short")
        payload = codes.from_text(code) or b""
        body, signature = payload[: -codes.SIGNATURE_BYTES], payload[-codes.SIGNATURE_BYTES :]
        try:
            self.public.verify(signature, codes.CONTEXT + body)
        except InvalidSignature:
            return Verdict("forged", "bad-signature")
        signed = codes.unpack(body)
        if signed is None:
            return Verdict("unreadable", "newer-code")
        role = next(
            (role for role in self._roles() if character_tag(role) == signed.character), None
        )
        if self.signer is None:
            if role and role.character.status == "revoked":
                return Verdict("revoked", "withdrawn", role, signed)
            return Verdict("valid", "genuine", role, signed)
        return _standing(role, role is not None and self.signer.claims(role) == signed, signed)

    def _typed(self, who: str, state: str, seal: str) -> Verdict:
        if self.signer is None:
            return Verdict("unreadable", "needs-private-key")
        if not hmac.compare_digest(seal, self.signer.seal(who, state)):
            return Verdict("forged", "bad-check-code")
        # Two characters may share a first group; the second then tells them apart.
        alike = [role for role in self._roles() if codes.check_group(character_tag(role)) == who]
        exact = [role for role in alike if self.signer.check_code(role) == f"{who}-{state}-{seal}"]
        return _standing(next(iter(exact or alike), None), bool(exact), None)


_SHORTEST = len(
    codes.to_text(
        codes.Claims(b"", b"", 0, 0, 0, 0, (0,), bytes(codes.DIGEST_BYTES)).pack()
        + bytes(codes.SIGNATURE_BYTES)
    )
)


def _standing(role: Role | None, current: bool, signed: codes.Claims | None) -> Verdict:
    if role is None:
        return Verdict("revoked", "not-in-cast", None, signed)
    if role.character.status == "revoked":
        return Verdict("revoked", "withdrawn", role, signed)
    if current:
        return Verdict("valid", "current", role, signed)
    reissued = signed is not None and signed.issue != role.character.issue
    return Verdict("superseded", "reissued" if reissued else "changed", role, signed)
