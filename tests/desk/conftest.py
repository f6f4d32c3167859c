import shutil

import pytest

from tests.kits import LARP, SAMPLES, write


@pytest.fixture
def event(tmp_path):
    """A small LARP with the sample key, so that its codes are the same in every run."""
    (tmp_path / "keys").mkdir()
    shutil.copy(SAMPLES / "signing" / "test-only.pem", tmp_path / "keys" / "private.pem")
    return write(tmp_path, LARP)
