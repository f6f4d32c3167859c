"""The routes of the code editor."""

import codecs
import random

import pytest

from mfzprint.core.packages import STARTER
from tests.kits import LARP, build, write
from tests.workshop.calling import Caller

SKILLS = "content/larp/skills.yaml"
CARD = "templates/larp/card.yaml"


def retype(caller, name, old, new, status=200, **more):
    file = caller.get("/file", file=name)
    assert old in file["text"]
    text = file["text"].replace(old, new, 1)
    return caller.post(
        "/file", {"file": name, "version": file["version"], "text": text, **more}, status
    )


def test_the_list_has_own_text_files_and_the_built_in_ones_of_its_games(tmp_path):
    others = {"keys/secret.txt": "k", "output/a.txt": "o", "content/a.png": b"", "notes.md": "n"}
    found = Caller(write(tmp_path, LARP, others, {CARD: "box: []"})).get("/files")
    assert found["own"] == sorted([*LARP, "notes.md", CARD])
    assert {"templates/larp/back.yaml", "templates/theme.yaml"} <= {*found["built_in"]}
    assert not [n for n in found["built_in"] if n == CARD or "tabletop/" in n or "looks/" in n]


def test_a_looks_files_stand_for_those_that_they_hide(root):
    names = Caller(write(root, {"content/game.yaml": "look: noir"})).get("/files")["built_in"]
    assert {"templates/looks/noir/theme.yaml", "templates/looks/noir/parts/band.yaml"} <= {*names}
    assert not {"templates/parts/band.yaml", "templates/looks/plain/theme.yaml"} & {*names}


def test_changing_a_built_in_file_makes_a_copy_that_prints_and_can_be_removed(root):
    caller = Caller(root)
    saved = retype(caller, CARD, '"{{ card.name }}"', "Mine")
    assert (saved["is_own"], saved["is_built_in"]) == (True, True)
    assert "Mine" in build(root, "--only", "larp/cards").text("larp/cards")
    caller.post("/remove-file", {"file": CARD, "version": saved["version"]})
    assert caller.get("/file", file=CARD)["text"] == (STARTER / CARD).read_text("utf-8")
    caller.post("/undo")
    assert "Mine" in (root / CARD).read_text("utf-8")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "windows-1251"),
    ],
)
def test_an_edit_keeps_the_encoding_the_mark_and_each_line_end(root, mark, encoding):
    chance, caller = random.Random(16), Caller(root)
    for ends in (["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]):
        lines = [f"Строка письма номер {n}.{chance.choice(ends)}" for n in range(9)]
        lines[4] = lines[4].rstrip() + max(
            ends, key=lambda end: sum(x.endswith("." + end) for x in lines)
        )
        text = "".join(lines) + "Конец"
        write(root, {"content/a.md": mark + text.encode(encoding)})
        retype(caller, "content/a.md", "номер 4", "четыре")
        assert (root / "content/a.md").read_bytes() == mark + text.replace(
            "номер 4", "четыре"
        ).encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_refused_until_unicode_is_asked_for(root):
    old = "Письмо для Веры Сталь\r\n".encode("cp1251")
    caller = Caller(write(root, {"content/a.txt": old}))
    assert '"é"' in retype(caller, "content/a.txt", "Веры", "Renée", status=422)
    assert (root / "content/a.txt").read_bytes() == old
    retype(caller, "content/a.txt", "Веры", "Renée", in_unicode=True)
    assert (root / "content/a.txt").read_bytes() == "Письмо для Renée Сталь\r\n".encode("utf-8-sig")


def test_a_file_changed_outside_is_neither_overwritten_nor_removed(root):
    caller = Caller(root)
    sent = {"file": SKILLS, "version": caller.get("/file", file=SKILLS)["version"], "text": "mine"}
    write(root, {SKILLS: "theirs"})
    caller.post("/file", sent, 409)
    caller.post("/remove-file", sent, 409)
    assert (root / SKILLS).read_text() == "theirs"


def test_typing_is_one_step_of_undo(root):
    caller, before = Caller(root), (root / SKILLS).read_bytes()
    retype(caller, SKILLS, "Arc", "Ar", typing=True)
    retype(caller, SKILLS, "Ar", "A", typing=True)
    assert not caller.post("/undo")["can_undo"]
    assert (root / SKILLS).read_bytes() == before


def test_a_new_file_takes_no_others_place(root):
    caller = Caller(root)
    caller.post("/new-file", {"file": "content/letters/вера.md"})
    assert (root / "content/letters/вера.md").read_bytes() == b""
    for name in (SKILLS, SKILLS.upper(), CARD):
        assert "already" in caller.post("/new-file", {"file": name}, 422)
    for name in ("content/a?.md", "content/a.py", f"{SKILLS}/a.md", "a" * 300 + ".md"):
        caller.post("/new-file", {"file": name}, 422)


@pytest.mark.parametrize(
    "name", ["keys/a.txt", "KEYS/a.txt", "../a.txt", "content/../keys/a.txt", "content/link/a.txt"]
)
def test_nothing_closed_or_outside_is_read_or_written(root, name):
    write(root, {"keys/a.txt": "secret", "../a.txt": "secret"})
    (root / "content/link").symlink_to(root / "keys")
    caller = Caller(root)
    assert "secret" not in caller.get("/file", 422, file=name)
    for path in ("/file", "/new-file", "/remove-file"):
        caller.post(path, {"file": name, "version": "", "text": ""}, 422)
    assert not [each for each in caller.get("/files")["own"] if each.endswith("a.txt")]
