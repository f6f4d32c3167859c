"""Other tools' ways of naming pictures, ticking cells and leaving rows out."""

import random

import pypdfium2
import pytest

from mfzprint.games.sets.tex import from_tex
from tests.kits import build, write
from tests.sets.pieces import png, texts
from tests.sets.test_roles import cards, codes, lone, said, things
from tests.workshop.test_matching import brought_in, match


def flat(path, name="sets/cards"):
    return [" ".join(each.split()) for each in cards(path, name)]


def pictures(path):
    return [
        t.image and t.image.replace("\\", "/").removeprefix(f"{path.parent}/") for t in things(path)
    ]


@pytest.mark.parametrize("header", ["Image", "Img", "icon", "Bild", "Фото"])
@pytest.mark.parametrize("typed", ["wolf", "Wolf.PNG", "../art/beasts/wolf.png", r"C:\me\wolf.png"])
def test_a_picture_is_found_without_its_ending_or_its_folder(tmp_path, header, typed):
    write(tmp_path, {"art/beasts/wolf.png": png("red")})
    path = lone(tmp_path, f"name,{header}\nGrey,{typed}\n")
    assert pictures(path) == ["art/beasts/wolf.png"]
    assert "wolf" not in cards(path)[0]


def test_of_namesakes_the_one_beside_the_columns_other_pictures_is_taken(tmp_path):
    write(tmp_path, dict.fromkeys(["a/wolf.png", "b/wolf.png", "b/bear.png"], png("red")))
    assert pictures(lone(tmp_path, "name,art\nA,wolf\nB,bear\n")) == ["b/wolf.png", "b/bear.png"]


def test_a_picture_in_another_named_folder_is_not_taken(tmp_path):
    write(tmp_path, {"backs/wolf.png": png("red")})
    path = lone(tmp_path, "name,art\nGrey,faces/wolf.png\n")
    assert pictures(path) == [None]
    assert ("warning", "roles.no-pictures") in codes(path)


def test_a_drawing_is_not_cropped(tmp_path):
    edges = (
        '<rect width="9" height="400" fill="red"/><rect x="391" width="9" height="400" fill="red"/>'
    )
    write(
        tmp_path,
        {"a.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">{edges}</svg>'},
    )
    build(lone(tmp_path, "name,art\nPosts,a.svg\n"), out=tmp_path / "out")
    page = (
        pypdfium2.PdfDocument(tmp_path / "out/sets/cards.pdf")[0].render(2).to_pil().convert("RGB")
    )
    assert (255, 0, 0) in {colour for _, colour in page.getcolors(1 << 24)}


def test_the_names_of_icons_that_are_not_here_are_not_printed(tmp_path):
    path = lone(tmp_path, "name,icon\nSpear,zq-arrowhead\nWine,zq-barrel\n")
    assert "zq" not in "".join(cards(path))
    assert "not printed: icon" in said(path)


@pytest.mark.parametrize(
    ("header", "sound", "odd", "code"),
    [
        ("colour", "pink", "Loot", "reading.wrong-type"),
        ("icon", "sword", "zq", "layout.no-icon"),
        ("image", "a.png", "b.png", "reading.no-such-file"),
    ],
)
def test_one_odd_ornament_stops_nothing(tmp_path, header, sound, odd, code):
    write(tmp_path, {"a.png": png("red")})
    path = lone(tmp_path, f"name,{header}\nRope,{sound}\nLamp,{odd}\n")
    assert len(cards(path)) == 2
    assert [bool(getattr(thing, header)) for thing in things(path)] == [True, False]
    assert ("warning", code) in codes(path)


@pytest.mark.parametrize(
    ("yes", "no"), [("x", ""), ("TRUE", "FALSE"), ("да", "нет"), ("Flying", "")]
)
def test_a_tick_prints_as_its_header(tmp_path, yes, no):
    rows = f"name,text,Flying\nBat,Bites at night.,{yes}\nRat,Bites by day.,{no}\n"
    assert flat(lone(tmp_path, rows)) == ["bat flying bites at night.", "rat bites by day."]


def test_a_dash_is_an_empty_cell(tmp_path):
    path = lone(tmp_path, "name,Target\nRope,-\nBolt,One foe\n")
    assert flat(path) == ["rope", "bolt target one foe"]
    assert "is taken to be empty" in said(path)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"{\textbf{Roll:}} \small 1d6", "**Roll:** 1d6"),
        (r"\emph{Once} if $x \leq 3$\newline {\bf twice}", "*Once* if x ≤3\n**twice**"),
        (r"\begin{itemize}\item A \item B\end{itemize}", "• A\n• B"),
        (r"\textcolor{red}{Pay} \gold{3} \blank", r"Pay 3 \blank"),
    ],
)
def test_tex_gives_its_words(tmp_path, typed, meant):
    assert str(things(lone(tmp_path, f"name,text\nOak,{typed}\n"))[0].text) == meant


def test_tex_loses_no_word():
    chance = random.Random(1)
    for _ in range(200):
        words = [f"w{n}" for n in range(6)]
        typed = list(words)
        while len(typed) > 1:
            wrap = chance.choice([r"\textbf{%s}", r"{\it %s}", "{%s}", r"\own{%s}", r"\small %s"])
            at = chance.randrange(len(typed) - 1)
            typed[at : at + 2] = [wrap % " ".join(typed[at : at + 2])]
        assert from_tex(typed[0]).replace("*", "").split() == words


def test_a_percent_n_starts_a_line(tmp_path):
    path = lone(tmp_path, "name,text\nOak,Up 5% now%n%nGrow%nand %fire% burn\n")
    assert str(things(path)[0].text) == "Up 5% now\n\nGrow\nand [icon:fire] burn"


@pytest.mark.parametrize(
    ("header", "kept", "dropped", "is_dropped"),
    [
        ("Print?", "TRUE", "FALSE", True),
        ("Include", "x", "", True),
        ("Skip Export", "", "Yes", True),
        ("approval_status", "approved", "declined", True),
        ("Skip", "", "x", False),
        ("Status", "Poisoned", "Cut", False),
    ],
)
def test_a_column_may_leave_rows_out(tmp_path, header, kept, dropped, is_dropped):
    path = lone(tmp_path, f"name,{header}\nRope,{kept}\nLamp,{dropped}\nOar,{kept}\n")
    assert len(cards(path)) == 3 - is_dropped
    assert (("warning", "roles.switched-off") in codes(path)) == is_dropped
    write(tmp_path, {"game.yaml": "format: 2\nsets: {cards: {every_row: yes}}\n"})
    assert len(cards(path)) == 3


def test_a_table_that_is_brought_in_keeps_the_column_that_leaves_rows_out(tmp_path):
    root = write(tmp_path, {"content/game.yaml": "format: 2\n"})
    rows = "Name,Email,Status\nAnn Lee,a@example.org,approved\nBo Ray,b@example.org,declined\n"
    caller = brought_in(root, rows.encode())
    [table] = caller.get("/matching")["tables"]
    match(caller, {"list": "+", "set_name": "folk", "shape": table["shape"]})
    assert [str(each.name) for each in things(root)] == ["Ann Lee"]


def test_a_last_column_of_numbers_with_no_header_is_asked_about(tmp_path):
    assert ("warning", "roles.perhaps-count") in codes(lone(tmp_path, "arp,1\nbrak,2\nbeat,1\n"))


@pytest.mark.parametrize("header", ["supply", "Iterations"])
def test_other_words_for_copies_are_asked_about(tmp_path, header):
    assert ("warning", "roles.perhaps-count") in codes(lone(tmp_path, f"name,{header}\nA,6\nB,2\n"))


@pytest.mark.parametrize("name", ["cards.csv", "cards.tsv"])
def test_a_comma_in_a_list_of_one_column_is_part_of_its_text(tmp_path, name):
    words = [*(f"word {n}" for n in range(14)), "Day (May 2, 2000)", "last"]
    path = lone(tmp_path, "\n".join(["Word", *words]), name)
    assert [str(each.name) for each in things(path)] == words


def test_a_tag_in_capitals_is_an_icon_or_its_words(tmp_path):
    path = lone(tmp_path, "name,text\nOak,<FIRE> then <DRAW_CARD> if a<b\n")
    assert str(things(path)[0].text) == "[icon:fire] then DRAW CARD if a<b"


@pytest.mark.parametrize(("name", "is_shown"), [("compl", False), ("Regatta", True)])
def test_a_files_name_heads_badges_only_if_it_is_written_as_a_title(tmp_path, name, is_shown):
    path = lone(tmp_path, "Name,Company\nAnn Lee,Acme\n", f"{name}.csv")
    assert (name.lower() in flat(path, f"sets/{name}")[0].replace(" ", "")) == is_shown


def test_numbered_lines_are_a_name_and_captions(tmp_path):
    path = lone(tmp_path, "line1,line2,line3\nALEX,(Xe/Xem),Volunteer\n", "badges.csv")
    assert flat(path, "sets/badges") == ["alex (xe/xem) volunteer"]


def test_a_patronymic_stands_between_the_other_names(tmp_path):
    path = lone(tmp_path, "Фамилия,Имя,Отчество\nЛи,Анна,Петровна\n")
    assert str(things(path)[0].name) == "Анна Петровна Ли"


def test_a_few_words_of_text_head_a_card_before_a_figure_does(tmp_path):
    path = lone(tmp_path, "text,value\nAnother bedroom,15000\nGarage,0\n")
    assert [str(thing.name) for thing in things(path)] == ["Another bedroom", "Garage"]
    assert "gives the text" not in said(path)


def test_a_catalogue_number_is_printed_and_a_row_number_is_not(tmp_path):
    assert "it001" in cards(lone(tmp_path / "a", "ID,Name\nIT001,Potion\n"))[0]
    assert "77" not in cards(lone(tmp_path / "b", "ID,Name\n77,Potion\n"))[0]


def test_a_language_may_come_before_its_header(tmp_path):
    path = lone(tmp_path, "Title,Text,RU Text\nOak,Grows tall.,Растёт.\n")
    assert flat(path) == ["oak grows tall."]
    assert "Растёт." in texts(build(path, "--lang", "ru", out=tmp_path / "ru"), "sets/cards")[0]


def test_a_column_that_repeats_others_is_not_printed(tmp_path):
    rows = "name,Level,School,Level_School,When,when_class\nOak,2,Wood,2nd Wood,ON PLAY,ON_PLAY\n"
    assert "not printed: Level_School, when_class" in said(lone(tmp_path, rows))


def test_a_wordy_card_has_its_values_above_its_rules_and_on_its_first_face(tmp_path):
    rules = "The target burns until it rolls in the snow. " * 18
    row = f"Flame,{rules},3,Self (a cone of fifteen feet),Hot\n"
    card, _, _ = flat(lone(tmp_path, "name,text,Level,Range,Subtitle\n" + 3 * row))
    assert card.startswith("flame hot · level: 3 · range: self (a cone of fifteen feet) the target")


@pytest.mark.parametrize(
    ("rows", "likeliest"),
    [
        ("name,type,cost,damage,rarity,text\nAxe,Tool,2,3,Rare,Chops.\n", "+"),
        ("surname,name,patronymic,city\nЛи,Анна,Петровна,Тверь\n", "+"),
        ("email,name,company\nann@example.org,Ann Lee,Acme\n", "+"),
        ("Name,HP,Dodge,Accuracy,Shoe size\nAnn,9,2,3,38\n", "larp/characters"),
        ("Email,Your name,Character name\nann@example.org,Ann Lee,Mira\n", "larp/characters"),
    ],
)
def test_a_dropped_table_brings_in_a_game_only_if_it_was_written_for_it(tmp_path, rows, likeliest):
    caller = brought_in(write(tmp_path, {"content/game.yaml": "format: 2\n"}), rows.encode())
    assert [table["likeliest"] for table in caller.get("/matching")["tables"]] == [likeliest]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Gain 4:vp: now.", "gain 4 vp now."),
        ("Drink:grog:, then go.", "drink grog, then go."),
        ("At 12:30:45 see a:b:c.", "at 12:30:45 see a:b:c."),
        ("Stop a man. <time-night>", "stop a man. time-night"),
        (r"\Cast Take 3 \Favour.", "cast take 3 favour."),
        ("<center>Salt &amp; Pepper", "salt & pepper"),
        ("Go to~bed, ~5 min.", "go to bed, ~5 min."),
    ],
)
def test_a_code_that_touches_a_word_is_read(tmp_path, typed, meant):
    assert flat(lone(tmp_path, f'name,text\nOx,"{typed}"\n')) == [f"ox {meant}"]


def test_cells_may_be_parted_by_bars(tmp_path):
    path = lone(tmp_path, "name|text|Might\nOx|Pulls, slowly; rests.|3\n")
    assert flat(path) == ["ox pulls, slowly; rests. might 3"]


CONTINUED = (
    "Name,Qty,Tier,Text,No print\nMill,2,1,Grind.,\n,,,Bake.,\nWell,1,1,Draw.,x\n,,,Drink.,\n"
)


def test_a_row_with_only_a_text_goes_on_with_the_one_above(tmp_path):
    path = lone(tmp_path, CONTINUED)
    assert flat(path) == ["mill grind. bake. tier 1"] * 2
    assert ("warning", "roles.continued") in codes(path)
    write(tmp_path, {"game.yaml": "format: 2\nsets: {cards: {every_row: yes}}"})
    assert len(things(path)) == 4


@pytest.mark.parametrize(
    "rows",
    ["Name,Text\nMill,Grind.\n,Bake.\n", "Name,Qty,Tier,Text\nMill,1,1,Grind.\n\n,,,Bake.\n"],
)
def test_a_nameless_text_is_a_card_after_a_gap_or_among_plain_ones(tmp_path, rows):
    assert len(things(lone(tmp_path, rows))) == 2


def test_headers_that_could_be_a_card_are_asked_about(tmp_path):
    assert '"header_row" to 0' in said(lone(tmp_path, "move,move 1\ndelve,challenge 1\n"))
    assert '"header_row" to 0' not in said(lone(tmp_path, "move,reach\ndelve,1\n"))


@pytest.mark.parametrize(
    ("header", "value", "is_printed"),
    [
        ("Path", "Mage", True),
        ("Path", "art/mage", False),
        ("Text IT", "Tira.", False),
        ("Qty for 3 players", "7", False),
        ("Hue", "175", False),
        ("comments_notes", "Too strong", False),
        ("ID_USER", "10000", False),
        ("Illu", "https://example.org/a.png?w=2", False),
    ],
)
def test_a_working_column_is_told_by_its_header_and_its_values(tmp_path, header, value, is_printed):
    path = lone(tmp_path, f"Name,Text,Qty,{header}\nOx,Pulls.,1,{value}\n")
    assert (value.lower() in flat(path)[0]) == is_printed
    assert (f"not printed: {header}" in said(path)) != is_printed


def test_a_figure_that_few_cards_have_leaves_no_gap_among_many_stats(tmp_path):
    rows = "name,Might,Wits,Pace,Luck,Thrust\nOx,1,2,3,4,\nAss,1,2,3,4,\nJet,1,2,3,4,9\n"
    assert flat(lone(tmp_path, rows))[2] == "jet thrust: 9 might 1 wits 2 pace 3 luck 4"


def as_brought_in(root, rows, contacts):
    """With a column of contacts, only the rows come in, and they are kept as YAML."""
    head, *rest = rows.splitlines()
    if contacts:
        lines = [f"{line},a@example.org" if line.count(",,") < 1 else line for line in rest]
        rows = "\n".join([f"{head},Email", *lines])
    caller = brought_in(write(root, {"content/game.yaml": "format: 2\n"}), rows.encode())
    [table] = caller.get("/matching")["tables"]
    match(caller, {"list": "+", "set_name": "cards", "shape": table["shape"]})
    assert (root / "content/sets/cards.yaml").exists() == contacts
    return root


@pytest.mark.parametrize("contacts", [False, True])
@pytest.mark.parametrize(
    "rows",
    [
        "Name,Title,Company\nAnn Lee,Smith,Acme\nBo Ek,Cook,Inn",
        "Name,Title,Text\nOx,The Slow,Pulls.\nAss,The Shy,Kicks.",
        "Name,Text\nOx,<p>Pulls <b>hard</b>.</p><p>Rests.</p>\nAss,<p><i>Kicks</i></p>",
        "Name,Cost,Type,Text\nMill,2,Site,Grind.\n,,,Bake.\n-- Beasts --,,,\nOx,1,Beast,Pulls.",
        "Name,Icone,Text\nGrey,wolf-head,Howls.",
    ],
)
def test_a_table_that_is_brought_in_prints_as_it_does_alone(tmp_path, rows, contacts):
    alone, kit = lone(tmp_path / "a", rows), build(as_brought_in(tmp_path / "b", rows, contacts))
    shown = [" ".join(each.lower().split()) for each in texts(kit, "sets/cards")]
    assert shown == flat(alone)
    assert [each.icon for each in things(tmp_path / "b")] == [each.icon for each in things(alone)]


def test_pictures_may_come_after_their_table(tmp_path):
    root = as_brought_in(tmp_path, "Name,Bild\nOx,ox.png", contacts=False)
    write(root, {"content/art/ox.png": png("red")})
    assert things(root)[0].image.endswith("ox.png")


def test_a_cell_that_says_name_is_no_header(tmp_path):
    path = lone(tmp_path, "First Name,Last Name,Company\nAnn,Lee,Acme\nA long,name,Inn\nBo,Ek,Inn")
    assert flat(path) == ["ann lee acme", "a long name inn", "bo ek inn"]


def test_a_series_of_words_is_a_cards_text(tmp_path):
    path = lone(tmp_path, "guess,taboo 1,taboo 2,taboo 3\nOx,cow,horn,yoke\n")
    assert flat(path) == ["ox cow horn yoke"]
    assert "header_row" not in said(path)


def test_unheaded_columns_before_the_headers_are_read(tmp_path):
    rows = ",,Might,Wits\nSeer,Looks at one player a night.,3,1\nWolf,Eats one of them a night.,4,2"
    assert flat(lone(tmp_path, rows))[0] == "seer looks at one player a night. might 3 wits 1"


def test_a_second_column_headed_as_a_picture_stops_nothing(tmp_path):
    write(tmp_path, {"a.png": png("red")})
    assert pictures(lone(tmp_path, "name,image,image\nOx,a.png,\n")) == ["a.png"]
