"""What the page says needs no terminal, and no knowledge of the project's files."""

from mfzprint.core.messages import phrase
from mfzprint.workshop.plain_words import notes_in_words
from tests.kits import LARP, TABLETOP, write
from tests.workshop.calling import Caller
from tests.workshop.test_matching import workbook


def test_a_missing_entry_or_picture_is_mended_on_the_page(tmp_path):
    cast = [["name", "hp", "dodge", "accuracy", "class", "image"], ["Ada", 5, 1, 1, "Spy", "a.jpg"]]
    (book := tmp_path / "event.xlsx").write_bytes(workbook(characters=cast))
    remedies = [each["remedy"] for each in Caller(book).get("/problems")["problems"]]
    assert "Choose another, or add it to “Classes”." in remedies
    assert "Drop that file anywhere on this page, or add it under Look." in remedies


def test_a_note_names_a_file_without_its_folders():
    [said] = notes_in_words([phrase("fonts.one-colour", path="/projects/1/fonts/a.ttf")], "en")
    assert said.startswith("a.ttf: This is a colour font")


def test_a_fields_help_is_not_about_files(tmp_path):
    caller = Caller(write(tmp_path, LARP, {"content/game.yaml": "format: 2\n"}))
    helps = {each["key"]: each["help"] for each in caller.get("/list", list="game")["columns"]}
    assert helps["logo"] == "Your logo. It is fitted, never cropped."
    assert not any(
        "†" in each["help"] for each in caller.get("/list", list="larp/rules")["columns"]
    )


def test_a_scenario_is_shown_beside_its_form(tmp_path):
    scenarios = {"content/tabletop/scenarios.yaml": "- name: Bridge\n- name: Ford\n"}
    caller = Caller(write(tmp_path, TABLETOP, scenarios, {"content/game.yaml": "format: 2\n"}))
    shown = caller.get("/live", list="tabletop/scenarios", row=1)
    assert (shown["document"], shown["piece"]) == ("tabletop/scenarios", "2")
