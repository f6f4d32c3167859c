"""The event's Ed25519 key pair, as PEM files in the project's keys/ folder."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mfzprint.core import files
from mfzprint.core.problems import Refusal, whole_file
from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.signing.signer import Signer

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import (
        Ed25519PrivateKey,
        Ed25519PublicKey,
    )

PRIVATE, PUBLIC = Path("keys", "private.pem"), Path("keys", "public.pem")
MOST_BYTES = 100_000


def generate(root: Path) -> None:
    """Raises Refusal rather than overwrite: a lost key voids every passport that it signed."""
    from cryptography.hazmat.primitives import serialization as pem
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    for path in (root / PRIVATE, root / PUBLIC):
        if os.path.lexists(path):
            raise Refusal(whole_file(path), "desk.key-exists")
    key = Ed25519PrivateKey.generate()
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    public = key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo)
    folder = (root / PRIVATE).parent
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        with (folder / ".gitignore").open("a", encoding="utf-8") as ignored:
            ignored.write("\n# The private key must never be published.\n/private.pem\n")
        _create(root / PRIVATE, private, 0o600)
        _create(root / PUBLIC, public, 0o644)
    except OSError as failure:
        raise Refusal(whole_file(folder), "desk.key-unwritable", reason=failure.strerror) from None


def _create(path: Path, data: bytes, mode: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        if sys.platform == "win32" and mode == 0o600:  # where the mode alone does nothing
            import subprocess

            subprocess.run(
                ["icacls", path, "/inheritance:r", "/grant:r", "*S-1-3-4:F"],
                capture_output=True,
                check=False,
            )
        file.write(data)


def read_key(path: Path, root: Path) -> Ed25519PrivateKey | Ed25519PublicKey:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives import serialization
    from cryptography.hazmat.primitives.asymmetric.ed25519 import (
        Ed25519PrivateKey,
        Ed25519PublicKey,
    )

    data = files.read_bytes(path, root, MOST_BYTES)
    key: object = None
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        private = b"PRIVATE KEY" in data
        key = (
            serialization.load_pem_private_key(data, None)
            if private
            else serialization.load_pem_public_key(data)
        )
    if not isinstance(key, Ed25519PrivateKey | Ed25519PublicKey):
        raise Refusal(whole_file(path), "desk.not-a-key")
    return key


def signer(game: Larp, root: Path) -> Signer | None:
    """None if the project has no private key."""
    if not os.path.lexists(root / PRIVATE):
        return None
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = read_key(root / PRIVATE, root)
    if not isinstance(key, Ed25519PrivateKey):
        raise Refusal(whole_file(root / PRIVATE), "desk.not-a-key")
    return Signer(key, game)


def public_half(path: Path, root: Path) -> Ed25519PublicKey:
    key = read_key(path, root)
    return key.public_key() if hasattr(key, "public_key") else key


def public_key(root: Path) -> Ed25519PublicKey | None:
    """The key that checks this project's passports, if it has one."""
    path = next((root / name for name in (PRIVATE, PUBLIC) if os.path.lexists(root / name)), None)
    return public_half(path, root) if path else None
