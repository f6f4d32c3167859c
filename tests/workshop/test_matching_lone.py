"""The matching screen changes each guess about a lone table, and leaves its cells alone."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from mfzprint.project.reader import read_project
from tests.kits import build, diagnostics, write
from tests.sets.test_lone_tables import DECK, book
from tests.sets.test_roles import cards, lone, things
from tests.updating.masters import unzipped
from tests.workshop.calling import Caller
from tests.workshop.test_matching import guessed, match


def offered(caller, **query):
    return caller.get("/matching", **query)["tables"]


def sets(path):
    return read_project(path).content["sets"].sets


def test_each_guess_can_be_changed_and_changed_back(tmp_path):
    rows = "Card,Count,Version,Effect\nTrees,,,\nOak,2,0.1,Stands.\nElm,3,0.2,Bends.\n"
    caller = Caller(path := lone(tmp_path, rows))
    [table] = offered(caller)
    before, fields = cards(path), guessed(table)[1]
    shape = table["shape"] | {"layout": "badge", "title": "Regatta", "every_row": True}
    match(
        caller, {"fields": {"Count": "Count", "Version": "Version", "Effect": ""}, "shape": shape}
    )
    _, oak, _ = cards(path)
    assert all(each in oak for each in ("regatta", "0.1", "count"))
    assert "stands" not in oak
    [again] = offered(caller)
    assert again["shape"] == shape
    assert guessed(again)[1]["Effect"] == ""
    match(caller, {"fields": fields, "shape": table["shape"]})
    assert cards(path) == before
    assert path.read_text() == rows


def test_the_row_of_headers_is_chosen(tmp_path):
    rows = "Oak,tall\nElm,wide\nAsh,thin\n"
    caller = Caller(path := lone(tmp_path, rows))
    assert len(things(path)) == 2
    answer = caller.get("/matching", tab="", top="0")
    [table] = answer["tables"]
    fields = dict(enumerate(guessed(table)[1].values(), 1))
    chosen = {"tab": "", "list": table["likeliest"], "fields": fields, "shape": table["shape"]}
    caller.post("/match", {**answer, "tables": [chosen]})
    assert [str(each.name) for each in things(path)] == ["Oak", "Elm", "Ash"]
    assert diagnostics(path) == []
    assert path.read_text() == rows


def test_a_tab_goes_out_and_comes_back_by_the_settings_alone(tmp_path):
    tabs = {"Deck": DECK, "Spare": [DECK[0], ["Yew", "Lasts."]], "Log": [["Name"], ["Entry"]]}
    caller = Caller(path := book(tmp_path, **tabs))
    assert [each["likeliest"] for each in offered(caller)] == ["sets/Deck", "sets/Spare", ""]
    match(caller, {"list": "sets/Deck"}, {"list": ""}, {"list": "+", "set_name": "Log"})
    assert set(sets(path)) == {"Deck", "Log"}
    assert offered(caller)[1]["likeliest"] == ""
    match(caller, {"list": "sets/Deck"}, {"list": "+", "set_name": "Spare"}, {"list": "sets/Log"})
    assert set(sets(path)) == set(tabs)
    saved = openpyxl.load_workbook(io.BytesIO(path.read_bytes()))
    assert {name: [list(row) for row in saved[name].values] for name in tabs} == tabs


@pytest.mark.parametrize("kind", ["backup", "copy"])
def test_a_lone_table_s_zip_prints_the_same(tmp_path, kind):
    (root := tmp_path / "first").mkdir()
    rows = "#First Name,Last Name,Company,Tag,Tag\nAnn,Lee,Acme,chess,{{ Company }}\n"
    path = lone(
        write(root, {"game.yaml": "sets: {attendees: {colour: red}}"}), rows, "attendees.csv"
    )
    copy = write(tmp_path / "second", unzipped(Caller(path).get("/project.zip", **{"as": kind})))
    assert cards(copy, "sets/attendees") == cards(path, "sets/attendees")


@pytest.mark.parametrize(
    "rows",
    [
        "Name,Title,Cost ♥,Cost ♠,№,Notes\nAnn,Judge,1,2,1,new\n",
        "Title,First Name,Last Name\nJudge,Ann,Lee\n",
        "Name,icon,Text 1,Text 2\nJudge,wolf-head,Rules.,Rests.\n",
    ],
)
def test_the_guesses_as_offered_change_nothing(tmp_path, rows):
    caller = Caller(path := lone(tmp_path, rows))
    before, typed = cards(path), path.read_bytes()
    match(caller)
    assert (cards(path), path.read_bytes()) == (before, typed)
    assert "judge" in before[0]
    assert bool(things(path)[0].icon) == ("icon" in rows)


def test_an_id_is_shown_and_hidden_again(tmp_path):
    caller = Caller(path := lone(tmp_path, "ID,Name\n36/17,Oak\n37/20,Elm\n"))
    match(caller, {"fields": {"ID": "*show"}})
    assert "36/17" in cards(path)[0]
    assert guessed(offered(caller)[0])[1]["ID"] == "*show"
    match(caller, {"fields": {"ID": "id"}})
    assert "36/17" not in cards(path)[0]


def test_a_deck_is_not_offered_as_a_game_s_list_for_its_columns(tmp_path):
    rows = [["Name", "Size", "Type", "Description"], ["Oak", "Big", "Tree", "Stands firm."]]
    caller = Caller(book(tmp_path, Cards=rows, Deck=DECK))
    assert [each["likeliest"] for each in offered(caller)] == ["sets/Cards", "sets/Deck"]


def test_a_name_in_three_columns_keeps_its_order(tmp_path):
    caller = Caller(path := lone(tmp_path, "Фамилия,Отчество,Имя,Город\nЛи,Петровна,Анна,Тверь\n"))
    [table] = offered(caller)
    assert list(guessed(table)[1].values())[:3] == ["*surname", "*middle-name", "name"]
    match(caller, {"fields": {"Город": ""}})
    assert str(things(path)[0].name) == "Анна Петровна Ли"
    assert "тверь" not in cards(path)[0]


@pytest.mark.parametrize("first", ["Text", "Rules"])
def test_further_columns_join_the_text_and_part_from_it_again(tmp_path, first):
    caller = Caller(path := lone(tmp_path, f"Name,Hint,{first},Aside\nOak,Look up.,Stands.,Old.\n"))
    before, fields = cards(path), guessed(offered(caller)[0])[1]
    match(caller, {"fields": {"Hint": "*more-text", "Aside": "*more-text"}})
    assert str(things(path)[0].text.first) == "Stands.\nLook up.\nOld."
    assert guessed(offered(caller)[0])[1]["Aside"] == "*more-text"
    match(caller, {"fields": fields})
    assert cards(path) == before


def test_a_label_is_typed_on_the_screen_and_cleared(page, serve, tmp_path):
    path = lone(tmp_path, rows := "Name,Text,wincond\nKing,Rule.,Stay alive until the day ends.\n")
    page.goto(serve(path))
    for typed, printed in (("To win", "to win:"), ("", "wincond:")):
        page.get_by_role("button", name="Match columns…").click()
        label = page.get_by_role("textbox", name="Label: wincond")
        expect(label).to_have_value("" if typed else "To win")
        label.fill(typed)
        page.get_by_role("dialog").get_by_role("button", name="Use this matching").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert printed in cards(path)[0]
    assert path.read_text() == rows


@pytest.mark.parametrize("header", ["Notes", "# Notes to print"])
@pytest.mark.parametrize(
    ("fields", "printed"),
    [
        (["text", "*flavour"], "oak stands. old one."),
        (["text", "*more-text"], "oak stands. old one."),
        (["", "text"], "oak old one."),
        (["text", "Notes to print"], "oak stands. notes"),
    ],
)
def test_a_column_of_notes_can_be_given_any_job(tmp_path, header, fields, printed):
    caller = Caller(path := lone(tmp_path, f"Name,Text,{header}\nOak,Stands.,Old one.\n"))
    match(caller, {"fields": dict(zip(["Text", header], fields, strict=True))})
    [card] = cards(path)
    assert sorted({*printed.split(), "old", "one."} - set(card.split())) == []
    assert ("stands" in card) == bool(fields[0])
    assert diagnostics(path) == []


def test_cards_with_a_text_can_go_without_a_heading(tmp_path):
    caller = Caller(
        path := lone(tmp_path, "Phase,Text\nPrepare,Set up one log for all the hosts.\n")
    )
    assert str(things(path)[0].name) == "Prepare"
    match(caller, {"fields": {"Phase": "Phase"}})
    assert str(things(path)[0].name) == ""
    assert "prepare" in cards(path)[0]


def test_a_translation_has_no_job_of_its_own_and_can_be_left_out(tmp_path):
    rows = "Name,Alibi EN,Alibi RU\nAnn,Was at the mill all night.,Была на мельнице всю ночь.\n"
    caller = Caller(path := lone(tmp_path, rows))
    assert "translation" in match(caller, {"fields": {"Alibi RU": "*flavour"}}, status=422)
    assert path.read_text() == rows
    match(caller, {"fields": {"Alibi RU": ""}})
    assert diagnostics(path) == []
    assert "mill" in build(path, "--lang", "ru", out=tmp_path / "ru").text("sets/cards")
