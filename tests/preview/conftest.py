from contextlib import ExitStack

import pytest

from mfzprint.workshop import server
from tests.browser import browser, page  # noqa: F401
from tests.kits import LARP, TABLETOP, write


@pytest.fixture
def root(tmp_path):
    return write(tmp_path / "game", LARP, TABLETOP)


@pytest.fixture
def serve():
    """Starts a preview of a folder in this process, and gives its address."""
    with ExitStack() as running:
        yield lambda root, **flags: running.enter_context(
            server.serving(server.listen(0), root, flags, "en")
        )
