"""A path that the user types may lead anywhere. One that came with the project may not."""

import pytest

from tests.kits import LARP, run, write

CHIPS = ("--only", "larp/chips")


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "elsewhere", {"precious": "kept", "larp/chips.pdf": "kept"})
    return write(tmp_path / "project", LARP)


def held(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def link(root, name, target):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).symlink_to(root.parent / "elsewhere" / target)


@pytest.mark.parametrize(
    ("name", "target", "command"),
    [
        ("output", "", ("build", *CHIPS)),
        ("output", "", ("build", "--character", "vera")),
        ("output", "", ("export", "press", *CHIPS)),
        ("output/site", "", ("site",)),
        ("output/cut", "", ("export", "cut", *CHIPS)),
        ("output/calibration", "", ("calibrate",)),
        ("output/.mfzprint-work/new", "", ("build", *CHIPS)),
        ("output/.mfzprint-work/lock", "new-file", ("build", *CHIPS)),
        ("keys", "", ("keygen",)),
        ("keys/.gitignore", "precious", ("keygen",)),
        ("keys/.gitignore", "new-file", ("keygen",)),
        ("keys/private.pem", "new-file", ("keygen",)),
        ("templates", "", ("init", "--templates")),
    ],
)
def test_a_link_in_the_project_is_refused(root, name, target, command):
    link(root, name, target)
    before = held(root.parent / "elsewhere")
    assert ": error: " in run(*command, root, status=1).stderr
    assert held(root.parent / "elsewhere") == before


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("output/manifest.json", ("build", *CHIPS)),
        ("output/larp/chips.pdf", ("build", *CHIPS)),
        ("output/calibration/.calibration.pdf.part", ("calibrate",)),
        ("keys/private.pem.part", ("keygen",)),
    ],
)
def test_a_linked_file_is_never_written_through(root, name, command):
    link(root, name, "precious")
    run(*command, root, status=None)
    assert (root.parent / "elsewhere/precious").read_text() == "kept"


def test_a_link_that_the_user_types_is_followed(root):
    link(root, "output", "")
    run("build", root, "--only", "larp/cards", "--out", root / "output")
    assert (root.parent / "elsewhere/larp/cards.pdf").is_file()


def test_the_project_itself_may_be_reached_through_a_link(root):
    (root.parent / "shortcut").symlink_to(root)
    run("keygen", root.parent / "shortcut")
    run("build", root.parent / "shortcut", *CHIPS)
    assert (root / "output/larp/chips.pdf").is_file()
