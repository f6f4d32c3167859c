"""What in a lone table is no piece, or no part of one, is left out and said to be."""

import random

import pytest

from tests.kits import run, write
from tests.sets.test_roles import cards, codes, lone, said, things
from tests.updating.masters import workbook

DECK = [["Name", "Text"], ["Oak", "Stands firm."], ["Elm", "Bends."]]
TREES = ("Oak", "Elm", "Ash", "Fir")


def with_a_column(header, values):
    rows = zip(TREES, values.split("|"), strict=True)
    return f"name,power,{header}\n" + "".join(f"{name},7,{value}\n" for name, value in rows)


def book(root, **tabs):
    return write(root, {"game.xlsx": workbook(tabs)}) / "game.xlsx"


@pytest.mark.parametrize(
    ("header", "values", "prints"),
    [
        ("Version", "0.1|0.1|0.2|0.3", False),
        ("Version", "Day|Night|Day|Night", True),
        ("TitleSize", "18|14|18|12", False),
        ("Size", "18|14|18|12", True),
        ("Border colour", "red|blue|red|red", False),
        ("Frame", "gold_a|gold_b|plain|plain", False),
        ("Sound", "a.mp3|b.mp3|c.mp3|d.mp3", False),
        ("Status", "Done|WIP|Done|Cut", False),
        ("Status", "Burning|Wet|Burning|Asleep", True),
        ("Order", "1|2|3|4", False),
        ("Order", "3|1|1|2", True),
        ("Level", "1|2|3|4", True),
        ("Shield", "0|0|0|0", False),
        ("Shield", "0|1|0|0", True),
        ("Faction", "Wood|Wood|Wood|Wood", True),
        ("Key", "oak|elm|ash|fir", False),
    ],
)
def test_a_working_column_is_told_from_a_mark(tmp_path, header, values, prints):
    path = lone(tmp_path, with_a_column(header, values))
    assert (header in things(path)[0].marks) == prints
    assert (f"not printed: {header}" in said(path)) != prints


def test_the_note_accounts_for_every_column(tmp_path):
    chance = random.Random(3)
    values = {"Count": "2", "Cost": "3", "Effect": "Draw a card.", "Colour": "red", "Font": "Arial"}
    values |= {"ID": "A 1", "Type": "Tree", "Might": "4", "Quote": "It was always thus, he said."}
    for _ in range(8):
        headers = ["Card name", *chance.sample(list(values), 5)]
        rows = [headers, *([name, *map(values.get, headers[1:])] for name in TREES)]
        told = said(lone(tmp_path, "\n".join(map(";".join, rows)))).splitlines()[0]
        assert "prints as cards" in told
        assert [each for each in headers if each not in told] == []


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ("Oak;3;25\nElm;1;10\nAsh;2;10", "oak"),
        ("2,Oak,oak.png\n1,Elm,elm.png", "oak"),
        ("Ann Lee\nBo Ray\nCy Dunn", "ann lee"),
    ],
)
def test_a_table_with_no_headers_keeps_its_first_row(tmp_path, rows, first):
    found = cards(path := lone(tmp_path, rows))
    assert len(found) == len(rows.splitlines())
    assert first in found[0]
    assert not {"b", "c", "b:"} & set(found[0].split())
    assert ("warning", "roles.no-headers") in codes(path)


@pytest.mark.parametrize(
    "rows", ["Ship,1,2,Crew\nSloop,4,5,6\nBrig,5,6,7", "Guest List\nAnn Lee\nBo Ray"]
)
def test_odd_headers_are_still_headers(tmp_path, rows):
    assert len(things(lone(tmp_path, rows))) == 2


def test_headers_that_were_made_for_another_tool(tmp_path):
    rows = "#First Name,Last Name,Tag,Tag,# of copies\nAnn,Lee,chess,go,2\n"
    first, second = cards(lone(tmp_path, rows))
    assert first == second
    assert all(each in first for each in ("ann lee", "chess", "go"))


def test_a_private_first_column_stays_private(tmp_path):
    [card] = cards(lone(tmp_path, "#name,name\nReal person,Oak\n"))
    assert "real" not in card


@pytest.mark.parametrize(
    "rows",
    [
        "id,name,power\n1,Oak,2\n2,Elm,3\n3,,\n4,,",
        "name,weight,range\n,kg,m\nOak,2,4\nElm,3,5",
        "name,text,count\nTrees,,\nOak,Stands.,1\nElm,Bends.,1",
        "name,text\nOak,Stands.\n--- Later ---,\nElm,Bends.",
        "name,text,count\nOak,Stands.,1\nElm,Bends.,1\n,,2",
    ],
)
def test_rows_that_are_no_pieces_are_left_out_unless_wanted(tmp_path, rows):
    path = lone(tmp_path, rows)
    assert [str(each.name) for each in things(path)] == ["Oak", "Elm"]
    assert ("warning", "roles.idle-rows") in codes(path)
    write(tmp_path, {"game.yaml": "sets: {cards: {every_row: yes}}"})
    assert len(things(path)) == len(rows.splitlines()) - 1


@pytest.mark.parametrize("row", ["Miss,,", ",,Joker"])
def test_a_sparse_row_is_still_a_piece(tmp_path, row):
    rows = f"name,text,rank\nOak,Stands.,1\n{row}\nElm,Bends.,2\nAsh,Burns.,3"
    assert len(things(lone(tmp_path, rows))) == 4


def test_other_tools_codes_are_read(tmp_path):
    typed = r"A \q{{ name }}\q deals {power}.\13\Pay @[Gold Bar]<br>or :fire: at 10:30:15, {W}."
    path = lone(tmp_path, f"name;power;text\nOak;3;{typed}")
    meant = 'A "Oak" deals 3.\nPay Gold Bar\nor [icon:fire] at 10:30:15, {W}.'
    assert str(things(path)[0].text) == meant
    assert "@[Gold Bar]" in said(path)


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("unit_counters", "", "tokens"),
        ("counters", "Long " * 20, "cards"),
        ("Guests", "", "badges"),
    ],
)
def test_a_table_s_name_tells_its_kind_if_its_rows_fit(tmp_path, name, text, kind):
    path = lone(tmp_path, f"name,text\nOak,{text}" if text else "name,hp\nOak,2", f"{name}.csv")
    assert f"prints as {kind}" in said(path)


def test_a_badge_is_headed_by_its_event_and_never_by_a_file_s_name(tmp_path):
    [bare] = cards(lone(tmp_path, "Name,Company\nAnn,Acme", "attendees.csv"), "sets/attendees")
    assert "attendees" not in bare
    rows = "Name,Company,Event name\nAnn,Acme,Regatta"
    [headed] = cards(lone(tmp_path, rows, "attendees.csv"), "sets/attendees")
    assert headed.startswith("regatta")
    assert "event name" not in headed


def test_a_log_with_errors_stops_nothing_and_a_deck_of_ideas_prints(tmp_path):
    path = book(tmp_path, Ideas=DECK, **{"Playtest log": [["Game", "Win"], [1, "#REF!"]]})
    assert '"Playtest log" looks like a working one' in said(path)
    run("build", path)
    assert [each.name for each in (tmp_path / "output").rglob("*.pdf")] == ["Ideas.pdf"]


def test_an_error_in_an_unprinted_column_stops_nothing(tmp_path):
    assert len(cards(lone(tmp_path, "name,Est. value\nOak,#DIV/0!\nElm,2"))) == 2


def test_an_emoji_that_no_font_has_keeps_its_meaning(tmp_path):
    path = lone(tmp_path, "name,text,K💰,K🤝\nOak,Gain 2 🔥 or 1 🤝 and ♥.,4,5")
    assert str(things(path)[0].text) == "Gain 2 [icon:fire] or 1 (handshake) and ♥."
    assert "k handshake" in cards(path)[0]
    assert codes(path) == [("warning", "roles.emoji")]
    assert ("error", "layout.glyph") in codes(lone(tmp_path, "name\n山田太郎"))


def test_the_fullest_counter_that_is_taken_for_a_token_fits(tmp_path):
    rows = "Name,Nation,Unit type,Combat,Movement,Size\n2nd Guards,Westmark,Cavalry,4-6-5,12,XX"
    [token] = cards(path := lone(tmp_path, rows, "counters.csv"), "sets/counters")
    assert "prints as tokens" in said(path)
    assert "4-6-5" in token


def test_a_lone_tables_hand_out_list_names_the_table_once(tmp_path):
    path = lone(tmp_path, "name,text\nOx,Pulls.\n", "beasts.csv")
    run("build", path)
    run("printed", path)
    path.write_text("name,text\nOx,Rests.\n")
    [row] = (line for line in run("reprint", path).stdout.splitlines() if line.endswith("Ox"))
    assert row.count("Beasts") == 1
