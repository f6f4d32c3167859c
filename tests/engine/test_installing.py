"""What the first command says when the packages cannot be installed."""

import pytest

from scripts.run import advice

NO_WHEEL = "ERROR: No matching distribution found for cryptography==51.0.1"
OFFLINE = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'"


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (NO_WHEEL, "README.md lists the systems"),
        (f"{OFFLINE}\n{NO_WHEEL}", "Check the connection"),
        ("OSError: [Errno 28] No space left on device", "The lines above say why"),
    ],
)
def test_the_connection_is_blamed_only_when_it_failed(said, expected):
    assert expected in advice(said)
