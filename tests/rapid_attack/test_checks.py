"""Each check, with its message and its place; and the same content from any kind of file."""

import csv
import io

import pytest

from tests.kits import TABLETOP, build, diagnostics, edit, run, write
from tests.rapid_attack.companies import FOLDER, frames_of, project
from tests.reading.lists import workbook

ONLY_GAME = ("--only", "rapid-attack/game")
ALLOWED = {
    "skirmish": {2: (4, 6), 3: (3, 5), 4: (3, 4), 5: (3, 4)},
    "battle": {2: (5, 8), 3: (4, 7), 4: (4, 6), 5: (3, 5)},
}


def with_second_frame(root, **fields):
    frames = frames_of("red", 4)
    frames[1] |= fields
    return project(root, red=frames, blue=4)


@pytest.mark.parametrize(
    ("fields", "english", "russian"),
    [
        (
            {"systems": ["2x direct", "2x defence", "spotting"]},
            "red-1 has 5 systems, and a frame carries at most 4.",
            "У фрейма «red-1» систем: 5, а можно не больше 4.",
        ),
        (
            {"systems": "artillery, Artillery; артиллерия"},
            "red-1 has 3 artillery systems, and a frame carries at most 2 of one type.",
            "систем «артиллерия»: 3, а одинаковых можно не больше 2.",
        ),
        ({"systems": ["spoting"]}, 'Did you mean "spotting"?', "рукопашная, прямой огонь"),
        ({"systems": ["999x direct"]}, "999", "999"),
        (
            {"rockets": 1},
            "carry 4 rockets, and a company has 3. Take some off these: red-0 (3), red-1 (1).",
            "ракет: 4, а роте положено 3.",
        ),
        ({"rockets": 4}, "from 0 to 3", "от 0 до 3"),
        ({"company": "rde"}, 'Did you mean "red"?', "такой роты"),
        ({"name": "red-0"}, "red-0", "red-0"),
    ],
)
def test_a_wrong_frame_is_one_error_at_its_line(tmp_path, fields, english, russian):
    with_second_frame(tmp_path, **fields)
    for language, expected in (("en", english), ("ru", russian)):
        [found] = diagnostics(tmp_path, "--lang", language, "--only", "rapid-attack/frames")
        assert (found["severity"], found["line"]) == ("error", 2)
        assert found["path"].endswith("frames.yaml")
        assert expected in f"{found['message']} {found['remedy']}".replace(" (hand-to-hand)", "")


def test_rockets_that_nobody_carries_are_a_warning(tmp_path):
    edit(project(tmp_path, red=4, blue=4) / FOLDER / "frames.yaml", '"rockets": 3', '"rockets": 1')
    [found] = diagnostics(tmp_path, *ONLY_GAME)
    assert found["severity"] == "warning"
    assert found["message"] == "The frames of red carry 1 of the company's 3 rockets."


@pytest.mark.parametrize("size", ALLOWED)
@pytest.mark.parametrize("players", range(2, 6))
def test_frames_for_the_players_and_the_size(tmp_path, size, players):
    least, most = ALLOWED[size][players]
    others = dict.fromkeys("cde"[: players - 2], least)
    run("odds", "scores", project(tmp_path, {"size": size}, a=least, b=most, **others))
    project(tmp_path, {"size": size}, a=least - 1, b=most + 1, **others)
    few, many = diagnostics(tmp_path, *ONLY_GAME)
    rule = f"In a {size} of {players} players a company has {least} to {most} frames, and"
    assert (few["line"], few["message"]) == (1, f"{rule} a has {least - 1}.")
    assert (many["line"], many["message"]) == (2, f"{rule} b has {most + 1}.")
    assert (few["remedy"].split()[0], many["remedy"].split()[0]) == ("Add", "Take")


@pytest.mark.parametrize("count", [0, 40])
def test_a_company_of_none_or_of_a_crowd_is_one_error(tmp_path, count):
    [found] = diagnostics(project(tmp_path, a=4, b=count))
    assert found["message"].endswith(f"b has {count}.")


@pytest.mark.parametrize("rules", [{"size": "war"}, {"unit": 40}, {"players": 6}], ids=str)
def test_a_wrong_rule_is_one_error(tmp_path, rules):
    [found] = diagnostics(project(tmp_path, {"size": "battle", **rules}, a=8, b=8), *ONLY_GAME)
    assert found["path"].endswith("rules.yaml")


def test_more_companies_than_a_game_takes(tmp_path):
    club = dict.fromkeys("abcdef", 4)
    [found] = diagnostics(project(tmp_path, **club), *ONLY_GAME)
    assert (found["line"], found["message"]) == (
        6,
        "There are 6 companies, and a game takes at most 5.",
    )
    assert "takes 2 to 5" in run("build", tmp_path, "--players", 6, status=2).stderr
    kit = build(project(tmp_path, {"players": 2}, **club), "--only", "rapid-attack/tools")
    stations = kit.pieces("rapid-attack/tools", ref="station")
    assert [piece["owner"] for piece in stations] == list("aaabbb")


def test_one_company_alone_prints_with_no_scores(tmp_path):
    [found] = diagnostics(project(tmp_path, a=4), *ONLY_GAME)
    assert (found["severity"], found["code"]) == ("warning", "rapid.one-company")
    assert diagnostics(project(tmp_path, {"players": 4}, a=3), *ONLY_GAME) == []
    text = build(tmp_path, "--only", "rapid-attack/companies").text("rapid-attack/companies")
    assert "FRAMES 3 SYSTEMS 12 STATIONS 2 POINTS PER ASSET STARTING SCORE FRAMES" in text


def test_companies_of_one_colour_are_warned_of(tmp_path):
    colours = "- {name: a, colour: red}\n- {name: b, colour: '#c03a2c'}"
    write(project(tmp_path, a=4, b=4), {f"{FOLDER}/companies.yaml": colours})
    [found] = diagnostics(tmp_path, *ONLY_GAME)
    assert "The companies b and a print in colours that are hard" in found["message"]


@pytest.mark.parametrize(("form", "language"), [("csv", "en"), ("xlsx", "ru")])
def test_the_starter_prints_the_same_from_spreadsheets(tmp_path, published, form, language):
    run("init", tmp_path, "--game", "rapid-attack", "--format", form, "--lang", language)
    assert not (tmp_path / FOLDER / "frames.yaml").exists()
    kit, from_yaml = build(tmp_path), published(language)
    assert kit.hashes() == from_yaml.hashes()
    assert kit.text("rapid-attack/game") == from_yaml.text("rapid-attack/game")


def test_a_russian_table_has_its_systems_in_russian(tmp_path):
    run("init", tmp_path, "--game", "rapid-attack", "--format", "csv", "--lang", "ru")
    table = (tmp_path / FOLDER / "frames.csv").read_text("utf-8-sig")
    first = next(csv.DictReader(io.StringIO(table), delimiter=";"))
    assert first["Системы"] == "защита, движение, прямой огонь, прямой огонь"


def test_one_russian_workbook_equals_yaml(tmp_path):
    rows = [
        [f"{name}-{n}", name.upper(), "Прямой огонь ×2; защита, ход", None if n else 3]
        for name in "ab"
        for n in range(5)
    ]
    tabs = {
        "Настройки": [["Размер игры", "Сражение"], ["Деление", "4,5"]],
        "Роты": [["Рота"], ["a"], ["b"]],
        "Фреймы": [["Фрейм", "Рота", "Системы", "Ракеты"], *rows],
    }
    book = write(tmp_path / "book", {"event.xlsx": workbook(tabs)})
    yaml = project(tmp_path / "yaml", {"size": "battle", "unit": 4.5}, a=5, b=5)
    assert build(book).hashes() == build(yaml).hashes()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_tab_of_companies_with_no_frames_is_still_a_set(tmp_path, language):
    name = {"en": "Companies", "ru": "Роты"}[language]
    write(tmp_path, {"event.xlsx": workbook({name: [["name"], ["Acme"]]})})
    assert diagnostics(tmp_path) == []
    assert [file.split("/")[0] for file in build(tmp_path).files] == ["sets"]


def test_squad_finds_a_company_or_a_squad_in_one_project(tmp_path):
    cup = {"content/tabletop/tournament.yaml": "name: Cup"}
    write(project(tmp_path, kiln=5, tide=4), TABLETOP, cup)
    kit = build(tmp_path, "--squad", "KILN")
    assert set(kit.files) == {f"rapid-attack/{name}" for name in ("companies", "frames", "tools")}
    assert {piece["owner"] for name in kit.files for piece in kit.pieces(name)} == {"kiln"}
    assert "STARTING SCORE 24" in kit.text("rapid-attack/companies")
    assert {name.split("/")[0] for name in build(tmp_path, "--squad", "red").files} == {"tabletop"}
    assert "nobody" in run("build", tmp_path, "--squad", "nobody", status=2).stderr


def test_squad_says_whom_it_cannot_find(tmp_path):
    said = run("build", project(tmp_path, kiln=4, tide=4), *ONLY_GAME, "--squad", "kilm", status=2)
    assert 'No company or player is called "kilm". Did you mean "kiln"?' in said.stderr
