import pytest

from tests.kits import LARP, TABLETOP, write
from tests.printing.light import MARKED_BACK

SHAPES = {
    "content/tabletop/tokens.yaml": """
        - {id: stun, name: Stun, icon: stun, shape: square, size: 25, count: 4, per: squad}
        - {id: coin, name: Coin, icon: ap, shape: round, size: 30, count: 8, per: game}
        - {id: cell, name: Cell, icon: base, shape: hex, size: 28, count: 7, per: game}
        """
}


@pytest.fixture
def larp(tmp_path):
    return write(tmp_path, LARP)


@pytest.fixture
def marked(tmp_path):
    return write(tmp_path, LARP, MARKED_BACK)


@pytest.fixture
def both(tmp_path):
    """Both games, with tokens of every shape."""
    return write(tmp_path, LARP, TABLETOP, SHAPES)
