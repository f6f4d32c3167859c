"""Art that was chosen for another card tool: game-icons, white art, small pictures and QR codes."""

import io
import math

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from scripts.workshop.tools import unzipped
from tests.art.test_credits import line
from tests.kits import build, write
from tests.sets.pieces import png
from tests.sets.test_roles import cards, codes, lone, said, things
from tests.sets.test_stock_layouts import LOOKS
from tests.workshop.calling import Caller
from tests.workshop.test_matching import brought_in, match


def icons(path):
    return [thing.icon for thing in things(path)]


@pytest.mark.parametrize("header", ["icon", "Icone", "Symbol", "Art", "icon_url"])
@pytest.mark.parametrize(
    "typed",
    [
        "wolf-head",
        "Wolf Head",
        "lorc/wolf-head.svg",
        "https://game-icons.net/1x1/lorc/wolf-head.html",
    ],
)
def test_a_game_icon_is_drawn_by_its_name_and_credited(tmp_path, header, typed):
    path = lone(tmp_path, f"name,{header}\nGrey,{typed}\n")
    assert "wolf" not in cards(path)[0].lower()
    assert line("Lorc") in build(path, out=tmp_path / "out").text("sets/cards")
    assert f'"{header}" gives the icons' in said(path)
    assert not codes(path)


def test_a_deck_has_one_style_of_icons_but_its_own_files_win(tmp_path):
    assert icons(lone(tmp_path, "name,icon\nA,sword\nB,key\n")) == ["sword", "key"]
    path = lone(tmp_path, "name,icon\nA,wolf-head\nB,key\nC,barrel\n")
    assert icons(path) == ["game-icons/wolfhead", "game-icons/key", "game-icons/barrel"]
    write(tmp_path, {"templates/icons/barrel.svg": drawing("#000")})
    assert icons(path)[2] == "barrel"


def test_one_unknown_name_among_game_icons_is_a_warning(tmp_path):
    path = lone(tmp_path, "name,Symbol\nA,wolf-head\nB,barrel\nC,zq\n")
    assert icons(path) == ["game-icons/wolfhead", "game-icons/barrel", None]
    assert codes(path) == [("warning", "layout.no-icon")]


def test_a_column_may_be_chosen_for_the_icons(tmp_path):
    rows = "name,Beast\nGrey,wolf-head\n"
    write(tmp_path, {"game.yaml": "format: 2\nsets: {cards: {columns: {icon: Beast}}}"})
    assert icons(lone(tmp_path, rows)) == ["game-icons/wolfhead"]


def test_a_table_that_is_brought_in_keeps_its_game_icons(tmp_path):
    root = write(tmp_path, {"content/game.yaml": "format: 2\n"})
    caller = brought_in(root, b"name,Symbol,Rules\nGrey,wolf-head,Howl.\n")
    [table] = caller.get("/matching")["tables"]
    match(caller, {"list": "+", "set_name": "cards", "shape": table["shape"]})
    assert line("Lorc") in build(tmp_path).text("sets/cards")


def drawing(colour):
    circle = f'<circle cx="50" cy="50" r="30" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{circle}</svg>'


def disc(colour):
    picture, data = Image.new("RGBA", (600, 600)), io.BytesIO()
    ImageDraw.Draw(picture).ellipse((120, 120, 480, 480), colour)
    picture.save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(("name", "art"), [("a.png", disc), ("a.svg", drawing)])
@pytest.mark.parametrize("colour", ["white", "#f8f8f0", "black", "#c33"])
def test_art_stands_out_from_its_window_whatever_its_colour(tmp_path, name, art, colour):
    write(tmp_path, {name: art(colour)})
    kit = build(lone(tmp_path, f"name,image\nMoon,{name}\n", "moons.csv"), out=tmp_path / "out")
    x, y, width, height = kit.pieces("sets/moons")[0]["front"]["box_mm"]
    page = kit.pdf("sets/moons")[0].render(scale=25.4 / 72).to_pil().convert("L")
    middle, beside = (page.getpixel((x + width * e, y + height * 0.55)) for e in (0.5, 0.12))
    assert abs(middle - beside) > 100


def colours_on(kit, name, piece):
    picture = kit.picture(name, piece["front"]["page"], 72, piece["front"]["box_mm"])
    return {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}


def is_among(colour, seen):
    return any(math.dist(colour, each) < 12 for each in seen)


@pytest.mark.parametrize("name", ["cards", "badges"])
def test_further_pictures_print_small_unless_they_are_frames(tmp_path, name):
    inks = {"art": (255, 0, 0), "one": (0, 255, 0), "two": (255, 0, 255), "frame": (255, 255, 0)}
    write(tmp_path, {f"{file}.png": png(ink) for file, ink in inks.items()})
    rows = "Name,Art,Icon 1,Logo,Frame icon\nOx,art.png,one.png,two.png,frame.png\nAss,art.png,,,"
    kit = build(lone(tmp_path, rows, f"{name}.csv"), out=tmp_path / "out")
    ox, ass = (colours_on(kit, f"sets/{name}", each) for each in kit.pieces(f"sets/{name}"))
    assert [file for file, ink in inks.items() if is_among(ink, ox)] == ["art", "one", "two"]
    assert [file for file, ink in inks.items() if is_among(ink, ass)] == ["art"]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", ["cards", "badges"])
def test_a_qr_code_scans(tmp_path, name, look):
    address = "https://example.org/guests/" + "7" * 60
    path = lone(
        tmp_path, f"Name,Company,QR code\nAnn Lee,Acme,{address}\nBo Ek,Inn,", f"{name}.csv"
    )
    kit = build(path, "--look", look, out=tmp_path / "out")
    assert [each.text for each in zxingcpp.read_barcodes(kit.picture(f"sets/{name}", 1, 200))] == [
        address
    ]
    assert "example" not in kit.text(f"sets/{name}")


def test_the_matching_screen_gives_pictures_and_a_qr_code(tmp_path):
    write(tmp_path, dict.fromkeys(["a.png", "b.png", "c.png"], png("red")))
    path = lone(tmp_path, "Name,Left,Mid,Right,Song\nOx,a.png,b.png,c.png,https://example.org/1")
    match(Caller(path), {"fields": {"Mid": "*signs", "Right": "*signs", "Song": "*qr"}})
    [ox] = things(path)
    assert ([each[-5:] for each in ox.signs], ox.qr) == (
        ["b.png", "c.png"],
        "https://example.org/1",
    )
    backup = write(tmp_path / "b", unzipped(Caller(path).get("/project.zip", **{"as": "copy"})))
    assert (len(things(backup)[0].signs), things(backup)[0].qr) == (2, ox.qr)


def test_a_label_has_no_place_for_a_qr_code(tmp_path):
    write(tmp_path, {"game.yaml": "format: 2\nsets: {cards: {layout: label, columns: {qr: Song}}}"})
    assert codes(lone(tmp_path, "Name,Song\nOx,Moo")) == [("error", "roles.no-place")]
