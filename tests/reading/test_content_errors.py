"""Content that breaks the rules gets its file, line, column and remedy, all in one run."""

import pytest

from tests.kits import diagnostics, edit, run
from tests.reading.lists import HEADER, Read, cast, project, read

FRAMES, SQUADS = "tabletop/frames.yaml", "tabletop/squads.yaml"
CAST, SKILLS = "larp/characters.yaml", "larp/skills.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "line", "column", "words"),
    [
        (CAST, "dodge: 3", "dodg: 3", "reading.unknown-key", 4, 3, 'Did you mean "dodge"?'),
        (CAST, "dodge: 3", "увороот: 3", "reading.unknown-key", 4, 3, 'Did you mean "Уворот"?'),
        (FRAMES, "left: laser", "left: lazer", "reading.unknown-reference", 1, 46, '"laser"?'),
        (CAST, "[knife, bolt]", "[nife, bolt]", "reading.unknown-reference", 6, 11, '"knife"?'),
        (CAST, "id: ivo", "id: VERA", "reading.duplicate-id", 10, 8, "characters.yaml:1:3"),
        (CAST, "hp: 10", "hp: 10\n  hp: 9", "reading.duplicate-key", 4, 3, "line 3"),
        (CAST, "hp: 10", "hp: ten", "reading.wrong-type", 3, 7, "a whole number"),
        (CAST, "hp: 10", "hp: 2.5", "reading.wrong-type", 3, 7, "a whole number"),
        (CAST, "hp: 10", "hp: 1,000", "reading.thousands", 3, 7, "thousands"),
        (CAST, "hp: 10", "hp: [10]", "reading.not-single", 3, 7, "single value"),
        (CAST, "  hp: 10\n", "", "reading.missing", 1, 3, 'Vera Stal has no "hp"'),
        (SQUADS, "Red Dust", "Red Dust, stations: -1", "reading.negative", 1, 39, "from 0"),
        (FRAMES, " left: laser,", "", "tabletop.empty-hand", 1, 3, "Anvil's left hand"),
        (FRAMES, "left: laser", "left: mine", "tabletop.thrown-in-hand", 1, 46, '"thrown"'),
        (FRAMES, "thrown: mine", "thrown: saw", "tabletop.not-thrown", 1, 73, "in a hand"),
        (SKILLS, "1-3", "1-5", "larp.distance", 2, 51, "from 1 to 4"),
        (SKILLS, "1-3", "0", "larp.distance", 2, 51, "from 1 to 4"),
        (SKILLS, "1-3", "3-1", "reading.wrong-type", 2, 51, "low to high"),
        (SKILLS, "1-3", '"1,3"', "reading.wrong-type", 2, 51, "such as 1-3"),
        (CAST, "2: [regen]", "4: [regen]", "larp.no-such-day", 8, 5, "1 to 3"),
        (CAST, "remove: [bolt]", "remove: [bolt, bolt]", "larp.not-held", 9, 38, "Arc bolt"),
        (CAST, "hp: 10", "hp: 10\n  image: a.png", "reading.no-such-file", 4, 10, "content/"),
        (CAST, "hp: 10", "hp: 10\n  image: ../../a.png", "general.outside", 4, 10, "Copy"),
    ],
)
def test_an_error_has_its_place_and_remedy(tmp_path, file, old, new, code, line, column, words):
    path = project(tmp_path, {}) / "content" / file
    edit(path, old, new)
    found = Read(tmp_path).only(code, line)
    assert str(found).startswith(f"{path}:{line}:{found.column}: error: ")
    assert words in str(found)
    assert found.column == column


def test_a_squad_needs_two_frames(tmp_path):
    edit(project(tmp_path, {}) / "content" / FRAMES, "Cinder, squad: red", "Cinder, squad: blue")
    assert "Red Dust" in Read(tmp_path).only("tabletop.few-frames", 1, 3).message


@pytest.mark.parametrize("count", [5, 7])
def test_a_die_has_six_faces(tmp_path, count):
    rules = f"dice:\n  location: [{', '.join(['cabin'] * count)}]"
    found = read(tmp_path, {"tabletop/rules.yaml": rules}).only("tabletop.die-faces", 2, 13)
    assert f"has {count} faces" in found.message


def test_a_single_squad_is_a_warning(tmp_path):
    frames = "".join(f"- {{name: {n}, squad: Red, left: saw, right: saw}}\n" for n in "AB")
    result = read(tmp_path, {SQUADS: "- name: Red", FRAMES: frames})
    assert result.only("tabletop.one-squad").severity == "warning"


def test_a_day_with_no_skill_is_a_warning_that_only_strict_fails_on(tmp_path):
    edit(project(tmp_path, {}) / "content" / CAST, "add: [regen], ", "")
    assert "on day 3" in Read(tmp_path).only("larp.no-skill", 6).message
    run("check", tmp_path, "--only", "larp/chips")
    run("check", tmp_path, "--only", "larp/chips", "--strict", status=1)


def test_errors_of_reading_and_of_layout_come_in_one_run(tmp_path):
    content = project(tmp_path, {}) / "content"
    edit(content / FRAMES, "left: laser", "left: lazer")
    edit(content / CAST, "hp: 10", "hp: ten")
    edit(content / SKILLS, "Regain 2 HP.", "Regain " * 400)
    edit(content / SKILLS, "Arc bolt", "Arc 雷")
    found = {(d["code"], d["line"]) for d in diagnostics(tmp_path) if d["severity"] == "error"}
    assert found == {
        ("reading.unknown-reference", 1),
        ("reading.wrong-type", 3),
        ("layout.too-long", 1),
        ("layout.glyph", 2),
    }


def test_the_line_is_shown_with_a_caret_in_the_projects_language(tmp_path):
    project(tmp_path, {"game.yaml": "language: ru"})
    edit(tmp_path / "content" / CAST, "hp: 10", "hp: много")
    lines = run("check", tmp_path, "--only", "larp/chips", status=1).stderr.splitlines()
    assert lines[0].endswith(":3:7: error: Для «ХП (hp)» не подходит значение «много».")
    assert lines[1:] == ["  |   hp: много", "  |       ^", "  Впишите целое число, например 3."]


@pytest.mark.parametrize(
    "cells", ["5,1,1,regn", "{n} hp,1,1,regen", ",1,1,regen", "#N/A,1,1,regen"]
)
def test_a_hundred_rows_with_one_cause_are_one_message(tmp_path, cells):
    rows = "".join(f"N{n},{cells.format(n=n)}\n" for n in range(100))
    (found,) = cast(tmp_path, HEADER + rows).found
    assert (found.line, *found.also_lines) == tuple(range(2, 102))
    assert "99 more" in found.remedy


def test_a_few_different_slips_are_each_named(tmp_path):
    rows = "".join(f"N{n},5,1,1,typo{n}\n" for n in range(6))
    assert len(cast(tmp_path, HEADER + rows).found) == 6


def test_a_broken_list_does_not_make_every_reference_to_it_wrong(tmp_path):
    read(tmp_path, {SKILLS: "- name: [oops"}).only("reading.bracket")


def test_a_newer_format_is_the_only_complaint(tmp_path):
    read(tmp_path, {"game.yaml": "format: 3\nnovelty: 1"}).only("general.newer-format", 1)
