"""Files, tabs and columns that format 1 ignored may hold anything."""

import pytest

from tests.kits import LARP, build, diagnostics, write
from tests.reading.lists import workbook

CAST = "name,hp,dodge,accuracy,cards,faction{}\nVera,5,1,1,bolt,Crew{}\n"
BASE = {
    **LARP,
    "content/larp/characters.yaml": None,
    "content/larp/characters.csv": CAST.format("", ""),
}
IGNORED = {
    "a file that is no list": {"content/larp/items.yaml": "to buy: [tape"},
    "a list with a bad cell": {"content/larp/money.csv": "name,quantity\nRent,a lot"},
    "a fault that shows in layout": {"content/larp/items.csv": "name,icon\nTape,no-such-icon"},
    "factions that the cast is not in": {"content/larp/factions.csv": "name\nOthers"},
    "a set": {"content/sets/props.csv": "name,quantity\nTent,two"},
    "a damaged workbook": {"content/sets.xlsx": b"PK\x03\x04 and no more"},
    "a tab": {"content/larp/more.xlsx": workbook({"Monsters": [["name"], ["Wolf"]]})},
    "a tab of settings": {
        "content/larp/more.xlsx": workbook({"Settings": [["Venue", "The mill"]]})
    },
    "a column": {"content/larp/characters.csv": CAST.format(",class", ",Medic")},
    "a column twice": {"content/larp/characters.csv": CAST.format(",letter,letter", ",,")},
    "a day's column": {"content/larp/characters.csv": CAST.format(",from day 2", ",arrives late")},
}


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return build(write(tmp_path_factory.mktemp("before"), BASE)).hashes()


@pytest.mark.parametrize("case", IGNORED)
def test_a_fault_is_a_warning_without_format_2_and_an_error_with_it(tmp_path, before, case):
    [found] = diagnostics(write(tmp_path, BASE, IGNORED[case]))
    assert (found["severity"], "format: 2" in found["remedy"]) == ("warning", True)
    assert build(tmp_path).hashes() == before
    write(tmp_path, {"content/game.yaml": "format: 2"})
    assert "error" in {each["severity"] for each in diagnostics(tmp_path)}


def test_what_is_sound_is_read_beside_what_is_left_out(tmp_path):
    items = {"content/larp/items.csv": "name\nRope"}
    kit = build(write(tmp_path, BASE, items, IGNORED["a list with a bad cell"]))
    assert ("larp/items" in kit.files, "larp/money" in kit.files) == (True, False)


def test_a_list_that_the_cast_needs_is_not_left_out(tmp_path):
    files = {
        "content/larp/classes.csv": "name,hp,dodge,accuracy,cards\nMage,many,1,1,bolt",
        "content/larp/characters.csv": "name,class\nVera,Mage",
    }
    [found] = diagnostics(write(tmp_path, BASE, files))
    assert (found["severity"], found["path"].endswith("classes.csv")) == ("error", True)


def test_a_workbook_of_several_lists_may_have_the_name_of_a_new_one(tmp_path, before):
    rows = [line.split(",") for line in CAST.format("", "").splitlines()]
    files = {
        "content/larp/characters.csv": None,
        "content/larp/stats.xlsx": workbook({"characters": rows}),
    }
    assert diagnostics(write(tmp_path, BASE, files)) == []
    assert build(tmp_path).hashes() == before


def test_a_column_like_a_new_field_is_not_called_a_misspelling(tmp_path):
    files = {"content/larp/characters.csv": CAST.format(",letters", ",2")}
    assert [each["severity"] for each in diagnostics(write(tmp_path, BASE, files))] == ["warning"]


def test_a_rosters_export_is_never_printed_as_a_set(tmp_path):
    fields = ", ".join(f"{name}: {name}" for name in ("name", "hp", "dodge", "accuracy", "cards"))
    files = {
        "content/game.yaml": f"roster: {{source: sets/export.csv, columns: {{{fields}}}}}",
        "content/sets/export.csv": CAST.format(",phone", ",555-0100"),
        "content/larp/characters.csv": None,
    }
    assert "sets/export" not in build(write(tmp_path, BASE, files)).files
