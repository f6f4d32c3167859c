"""Whatever a project holds and nothing uses is named."""

import pytest

from tests.kits import LARP, diagnostics, released_templates, run, write
from tests.reading.lists import Read, cast, project, workbook

HEAD, VERA = ["name", "hp", "dodge", "accuracy", "cards"], ["Vera", 10, 3, 2, "bolt"]
CHIPS = ("--only", "larp/chips")


def test_a_filled_tab_is_named_even_if_hidden(tmp_path):
    tabs = {"Skills": [["name"], ["bolt"]], "Characters": [HEAD, VERA], "Empty": []}
    data = workbook(
        {**tabs, "Rumours": [HEAD, VERA]}, lambda tab: setattr(tab, "sheet_state", "hidden")
    )
    found = Read(write(tmp_path, {"content/larp.xlsx": data})).only("table.unread-tab")
    assert "Rumours" in found.message
    run("check", tmp_path, "--strict", *CHIPS, status=1)


def test_a_second_tab_of_one_list_is_named(tmp_path):
    data = workbook({"characters": [HEAD, VERA], "characters (2)": [HEAD, VERA]})
    assert "characters (2)" in cast(tmp_path, data, "xlsx").only("table.second-tab").message


@pytest.mark.parametrize("name", ["#Budget", "# characters", "Notes", "Заметки"])
def test_a_tab_can_be_the_users_own(tmp_path, name):
    data = workbook({"characters": [HEAD, VERA], name: [HEAD, VERA]})
    assert cast(tmp_path, data, "xlsx").codes == []


@pytest.mark.parametrize(
    "name", ["larp/rumours.csv", "larp/plot.docx", "larp/more/rumours.yaml", "budget.xlsx"]
)
def test_a_file_that_is_not_read_is_named_until_it_is_marked(tmp_path, name):
    path = write(project(tmp_path, {}), {f"content/{name}": "x"}) / "content" / name
    assert Read(tmp_path).only("reading.unread-file").path == str(path)
    path.rename(path.with_name(f"#{path.name}"))
    assert Read(tmp_path).codes == []


def test_spare_pictures_get_a_note_which_strict_lets_pass(tmp_path):
    write(tmp_path, LARP, {"content/art/spare.jpg": b"x", "content/art/Thumbs.db": b"x"})
    said = run("check", tmp_path, "--strict", *CHIPS).stderr
    assert "spare.jpg" in said
    assert "Thumbs" not in said


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("larp/crad.yaml", "larp/card.yaml"),
        ("card.yaml", "larp/card.yaml"),
        ("larp/card.yaml.txt", "larp/card.yaml"),
        ("words/ru-RU.yaml", "words/ru.yaml"),
        ("parts/my-own-ribbon.yaml", ""),
    ],
)
def test_a_template_that_nothing_uses_is_named(tmp_path, name, guess):
    write(tmp_path, LARP, {f"templates/{name}": "text: x"})
    [found] = diagnostics(tmp_path, *CHIPS)
    assert (found["code"], found["path"]) == ("template.unused", str(tmp_path / "templates" / name))
    assert guess in found["remedy"]


@pytest.mark.parametrize(
    ("name", "text", "line", "guess"),
    [
        ("theme.yaml", "colours:\n  inc: '#102030'", 2, "ink"),
        ("theme.yaml", "colors:\n  ink: '#102030'", 1, "colours"),
        ("theme.yaml", "styles:\n  bodi: {size: 9}", 2, "body"),
        ("words/en.yaml", "lrap:\n  a: b", 1, "larp"),
        ("words/ru.yaml", "site:\n  check:\n    buton: Жми", 3, "button"),
    ],
)
def test_a_misspelt_key_of_the_theme_or_the_words_is_named(tmp_path, name, text, line, guess):
    write(tmp_path, LARP, {f"templates/{name}": text})
    [found] = diagnostics(tmp_path, *CHIPS)
    assert (found["line"], f'"{guess}"' in found["remedy"]) == (line, True), found


def test_what_a_project_adds_and_uses_is_not_named(tmp_path):
    files = {
        "templates/theme.yaml": "colours: {rust: '#803010'}",
        "templates/words/en.yaml": "motto: Stand fast",
        "templates/parts/ribbon.yaml": "text: \"{{ say('motto') }}\"\ncolour: rust",
        "templates/larp/card.yaml": "pad: 6\ncolumn: [{use: ribbon}]",
        "templates/#old/card.yaml": "text: x",
    }
    assert diagnostics(write(tmp_path, LARP, files), "--only", "larp/cards") == []


def test_the_released_templates_are_all_used(tmp_path):
    assert diagnostics(released_templates(write(tmp_path, LARP)), *CHIPS) == []
