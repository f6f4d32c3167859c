"""The built-in icons' shapes are kept ready, and must be what parsing would give."""

from mfzprint.core.packages import STARTER
from mfzprint.layout.icon_shapes import READY, parse, shapes_of
from scripts.icon_shapes import text

BOLT = (STARTER / "templates" / "icons" / "bolt.svg").read_bytes()


def test_the_ready_shapes_are_fresh():
    is_fresh = READY.read_text("ascii") == text()
    assert is_fresh, "run: python -m scripts.icon_shapes"
    assert shapes_of(BOLT) == parse(BOLT)


def test_an_edited_icon_is_read_from_its_file():
    edited = BOLT.replace(b'r="4.1"', b'r="3"')
    assert shapes_of(edited) == parse(edited) != shapes_of(BOLT)
