"""A set's own options, and getting rid of it."""

import openpyxl
import pytest

from tests.kits import diagnostics, write
from tests.workshop.calling import Caller
from tests.workshop.test_matching import snapshot, workbook

SETS = {"content/sets/clues.csv": "name\nKey\n", "content/sets/coins.yaml": "- name: Penny\n"}


def remove(caller, key, status=200):
    version = caller.get("/list", list=key)["version"]
    caller.post("/remove-set", {"list": key, "version": version}, status)


def sets_of(caller):
    return [each["key"] for each in caller.get("/lists")["lists"] if "/" in each["key"]]


@pytest.mark.parametrize(
    "declared",
    [
        "",
        "sets: [clues, coins]\n",
        "sets:\n  clues:\n  coins: token\n",
        "sets: {Clues: card, coins: token}\n",
        "sets:\n  clues:\n    size: 70x120\n    back: {en: Clue, ru: Улика}\n  coins: token\n",
    ],
)
def test_a_set_goes_with_its_options_and_undo_brings_it_back(tmp_path, declared):
    root = write(tmp_path, SETS, {"content/game.yaml": f"# Mine.\nformat: 2\n{declared}"})
    before, caller = snapshot(root), Caller(root)
    remove(caller, "sets/clues")
    assert sets_of(caller) == ["sets/coins"]
    assert not diagnostics(root)
    assert "clues" not in (root / "content/game.yaml").read_text("utf-8").lower()
    caller.post("/undo")
    assert snapshot(root) == before


def test_a_sets_tab_is_put_aside_with_its_rows(tmp_path):
    tabs = {"settings": [["sets.clues", "card"], ["sets.coins", "token"]], "#clues": [["Old"]]}
    tabs |= {"clues": [["name"], ["Key"]], "coins": [["name"], ["Penny"]]}
    (book := tmp_path / "event.xlsx").write_bytes(workbook(**tabs))
    caller = Caller(book)
    remove(caller, "sets/clues")
    assert sets_of(caller) == ["sets/coins"]
    assert not caller.get("/all-problems")["problems"]
    assert openpyxl.load_workbook(book)["##clues"]["A2"].value == "Key"


def test_only_a_set_has_options_and_can_be_removed(tmp_path):
    caller = Caller(write(tmp_path, SETS, {"content/game.yaml": "format: 2\n"}))
    options = caller.get("/list", list="sets/coins")["options"]
    assert {"sets.coins", "sets.coins.size", "sets.coins.back"} <= set(options)
    assert not any("clues" in key for key in options)
    remove(caller, "game", status=400)
    caller.post("/remove-set", {"list": "sets/coins", "version": "older"}, 409)


def test_a_set_is_listed_by_its_title(tmp_path):
    declared = "sets: {clues: {title: {en: Evidence, ru: Улики}}}"
    caller = Caller(write(tmp_path, SETS, {"content/game.yaml": declared}))
    titles = {each["key"]: each["title"] for each in caller.get("/lists", words="ru")["lists"]}
    assert (titles["sets/clues"], titles["sets/coins"]) == ("Улики", "Coins")
