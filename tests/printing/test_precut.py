"""Pre-cut sheets: where the ink is, read back from the PDF."""

import random
import re

import openpyxl
import pytest
from PIL import Image, ImageChops, ImageDraw

from mfzprint.config.precut import SHEETS
from mfzprint.core.geometry import PAPERS, paper_title
from mfzprint.reading.vocabulary import COMMON
from tests.kits import LARP, Kit, build, diagnostics, edit, run, write

JARS = "sets/jars"
PER_MM = 5
# The label-stock sample: 21 to a sheet, the first at 7.2, 15.1, with 2.5 mm between columns.
STOCK = "size: 63.5x38.1, precut: {across: 3, down: 7, first: [7.2, 15.1], gap: [2.5, 0]}"
BLACK = {"templates/sets/black.yaml": 'box: []\nfill: "#000000"\nsolid: true'}


def jars(root, options, count=23, layout="label", more=""):
    settings = f"format: 2\nsets: {{jars: {{layout: {layout}, {options}}}}}\n{more}"
    rows = "name\n" + "".join(f"Jar {n}\n" for n in range(1, count + 1))
    content = {"content/game.yaml": settings, "content/sets/jars.csv": rows}
    return write(root, content, BLACK if "black" in options else {})


def stock_label(index):
    return 7.2 + 66 * (index % 3), 15.1 + 38.1 * (index // 3), 63.5, 38.1


def ink(kit, name, page):
    grey = kit.picture(name, page, 25.4 * PER_MM).convert("L")
    return grey.point(lambda level: 255 * (level < 250))


def within(picture, box, inset=0.4):
    x, y, width, height = box
    edges = x + inset, y + inset, x + width - inset, y + height - inset
    return picture.crop([round(each * PER_MM) for each in edges])


def has_ink_outside(picture, boxes, by):
    mask = Image.new("L", picture.size, 255)
    for x, y, width, height in boxes:
        edges = x - by, y - by, x + width + by, y + height + by
        ImageDraw.Draw(mask).rectangle([each * PER_MM for each in edges], fill=0)
    return bool(ImageChops.multiply(picture, mask).getbbox())


@pytest.mark.parametrize("options", [STOCK, "precut: l7160", "precut: Avery 7160"])
def test_labels_lie_on_a_sheet_of_21_with_nothing_else_on_it(tmp_path, options):
    kit = build(jars(tmp_path, options))
    assert len(kit.pdf(JARS)) == 2
    for number, piece in enumerate(kit.pieces(JARS)):
        page, index = divmod(number, 21)
        assert piece["front"]["box_mm"] == pytest.approx(stock_label(index), abs=0.1)
        assert kit.text(JARS, page + 1, stock_label(index)) == f"Jar {number + 1}"
    last = ink(kit, JARS, 2)
    assert not has_ink_outside(last, [stock_label(0), stock_label(1)], by=1.8)
    assert not any(within(last, stock_label(index)).getbbox() for index in range(2, 21))


@pytest.mark.parametrize("name", SHEETS)
def test_a_named_sheet_gives_its_paper_and_every_label_its_text(tmp_path, name):
    sheet = SHEETS[name]
    paper, last = PAPERS[sheet.paper], sheet.box(sheet.capacity - 1)
    # They are centred, which a mistyped measure would spoil, but for two of the maker's templates.
    margins = sheet.first[0], {"5294": 11.92, "5395": 13.77}.get(name, sheet.first[1])
    assert (paper.width - last.right, paper.height - last.bottom) == pytest.approx(
        margins, abs=0.21
    )
    width, height = (f"{round(side + 1e-6, 1):g}" for side in sheet.label)
    told = rf"{name.upper()}: {sheet.capacity} [a-z ]+, {width} × {height} mm, "
    assert re.fullmatch(told + paper_title(sheet.paper, "en"), COMMON.choice(name, "en"))

    layout = "token" if sheet.is_round else "label"
    kit = build(
        jars(tmp_path, f"precut: {name}", sheet.capacity, layout, more="print: {paper: a5}")
    )
    [page] = kit.pdf(JARS)
    assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx(paper, abs=0.01)
    for index in range(sheet.capacity):
        assert kit.text(JARS, 1, sheet.box(index)).lower().endswith(f"jar {index + 1}")
    assert not has_ink_outside(ink(kit, JARS, 1), [(5, 5, paper[0] - 10, paper[1] - 10)], by=0.3)


@pytest.mark.parametrize("seed", range(4))
def test_any_sheet_has_ink_on_just_the_labels_after_the_used_ones(tmp_path, seed):
    dice = random.Random(seed)
    across, down = dice.randint(2, 4), dice.randint(2, 6)
    (x, y), (beside, below) = [dice.randint(6, 20) for _ in "xy"], dice.choices([0, 1, 4], k=2)
    skip, count = dice.randrange(across * down), dice.randint(1, across * down)
    sheet = f"across: {across}, down: {down}, first: [{x}, {y}], gap: [{beside}, {below}]"
    root = jars(tmp_path, f"template: black, size: 40x30, precut: {{{sheet}}}", count)
    kit = build(root, "--skip", skip)
    assert len(kit.pdf(JARS)) == 1 + (skip + count > across * down)
    for page in range(len(kit.pdf(JARS))):
        picture = ink(kit, JARS, page + 1)
        for index in range(across * down):
            row, column = divmod(index, across)
            box = x + column * (40 + beside), y + row * (30 + below), 40, 30
            level = 255 * (skip <= page * across * down + index < skip + count)
            assert within(picture, box).getextrema() == (level, level)


def test_labels_at_the_papers_edge_are_told_of_and_lose_nothing(tmp_path):
    root = jars(tmp_path, "precut: 3474, template: black", 24)
    assert "every design takes 65 × 32.1 mm" in run("build", root).stderr
    picture = ink(Kit(root / "output"), JARS, 1)
    for index in (0, 1, 2, 10, 23):
        area = within(picture, SHEETS["3474"].box(index), 0).histogram()[255] / PER_MM**2
        assert area == pytest.approx(65 * 32.1, rel=0.03)
    assert "0.3 mm into the paper's margin" in run("build", jars(root, "precut: l7163")).stderr
    assert "margin" not in run("build", jars(root, "precut: l7160")).stderr


@pytest.mark.parametrize("sides", ["duplex-long", "duplex-short", "fold"])
def test_a_back_lies_behind_its_card_on_a_lopsided_sheet(tmp_path, sides):
    options = "back: Rune, precut: {across: 2, down: 3, first: [9, 12], size: 88x63}"
    kit = build(jars(tmp_path, options, 1, "card"), "--skip", 3, "--sides", sides)
    [piece] = kit.pieces(JARS)
    assert piece["front"] == {"page": 1, "box_mm": [97, 75, 88, 63], "turn": 90}
    assert "Jar 1" in kit.text(JARS, 1, (97, 75, 88, 63))
    behind = (97, 297 - 138, 88, 63) if sides == "duplex-short" else (210 - 185, 75, 88, 63)
    assert kit.text(JARS, 2, behind).lower() == "rune"
    assert not has_ink_outside(ink(kit, JARS, 2), [behind], by=1.8)


def test_a_reprint_goes_on_with_the_used_sheet(tmp_path):
    root = jars(tmp_path, STOCK, 4)
    run("build", root, "--skip", 2)
    run("printed", root)
    edit(root / "content/sets/jars.csv", "Jar 4", "Jar 4\nHoney")
    assert "row 3, column 1" in run("reprint", root, "--skip", 6).stderr
    [folder] = (root / "output").glob("reprint-*")
    kit = Kit(folder)
    assert kit.text(JARS) == kit.text(JARS, 1, stock_label(6)) == "Honey"


def test_a_workbook_gives_a_name_and_a_measure_in_russian(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Настройки"
    book.active.append(["Наборы.jars", "этикетка"])
    book.active.append(["Наборы.jars.Готовый лист", 7160])
    book.active.append(["Наборы.jars.Готовый лист.Первая", "8,2; 16,1"])
    book.create_sheet("jars").append(["Название"])
    book["jars"].append(["Мёд"])
    book.save(tmp_path / "jars.xlsx")
    kit = build(tmp_path / "jars.xlsx", out=tmp_path / "output")
    assert kit.pieces(JARS)[0]["front"]["box_mm"] == [8.2, 16.1, 63.5, 38.1]


def test_a_cutter_gets_plain_sheets_with_its_marks(tmp_path):
    run("export", "cut", jars(tmp_path, "precut: 5160", 2))
    folder = tmp_path / "output/cut"
    assert [path.name for path in folder.rglob("*.svg")] == ["jars-page-01.svg"]
    assert "page 1 of 1" in Kit(folder).text(JARS).lower()


def event(root, precut):
    return write(root, LARP, {"content/larp/event.yaml": f"days: 3\nbadges: yes\nprecut: {precut}"})


def test_the_larps_badges_and_chips_each_start_where_they_are_told(tmp_path):
    root = event(tmp_path, "{badges: 5395, chips: l7160}")
    kit = build(root, "--skip", "larp/badges=3", "--skip", "larp/chips.pdf=1")
    assert "Ivo" in kit.text("larp/badges", 1, (112.7, 78.3, 85.7, 59.3))
    assert "Vera" in kit.text("larp/badges", 1, (17.5, 141.8, 85.7, 59.3))
    assert not within(ink(kit, "larp/badges", 1), (0, 0, 215, 73)).getbbox()
    assert "№" in kit.text("larp/chips", 1, stock_label(1))
    assert not kit.text("larp/chips", 1, stock_label(0))
    assert not kit.files["larp/chips"]["folds"]


def test_the_larps_items_stand_on_perforated_cards(tmp_path):
    write(event(tmp_path, "{items: 5388}"), {"content/larp/items.csv": "name,quantity\nRope,2\n"})
    kit = build(tmp_path, "--only", "larp/items")
    assert [piece["front"]["turn"] for piece in kit.pieces("larp/items")] == [90, 90]
    assert "Rope" in kit.text("larp/items", 1, (44.45, 101.6, 127, 76.2))


def test_a_long_chip_still_goes_round_its_grip(tmp_path):
    root = event(tmp_path, "{chips: {across: 1, down: 10, size: 190x25}}")
    kit = build(root, "--only", "larp/chips")
    assert [fold["line_mm"][0] for fold in kit.files["larp/chips"]["folds"][:2]] == [54, 156]
    assert not diagnostics(event(root, "{chips: {across: 3, down: 9, size: 60x18}}"))
    [error] = diagnostics(event(root, "{chips: l7651}"))
    assert "too small" in error["message"]


@pytest.mark.parametrize(("flag", "joined"), [("--one-file", "kit"), ("--by-person", "by-person")])
def test_a_joined_file_leaves_precut_sheets_apart_and_they_count_as_printed(tmp_path, flag, joined):
    root = event(tmp_path, "{badges: 5395}")
    kit = build(root, flag)
    assert list(kit.files) == [joined, "larp/badges"]
    assert not [piece for piece in kit.pieces(joined) if piece["kind"] == "badge"]
    run("printed", root)
    run("reprint", root)
    assert not list((root / "output").glob("reprint-*/**/*.pdf"))


def test_a_tent_and_round_tokens_take_their_labels_shape(tmp_path):
    kit = build(jars(tmp_path, "precut: 5388", 1, "tent"))
    assert kit.files[JARS]["folds"][0]["line_mm"] == pytest.approx([44.45, 63.5, 171.45, 63.5])
    options = "shape: round, size: 25, template: black, precut: {across: 6, down: 8, gap: [5, 5]}"
    kit = build(jars(tmp_path, options, 1, "token"))
    assert kit.pieces(JARS, shape="round")[0]["front"]["box_mm"] == [17.5, 31, 25, 25]
    assert not within(ink(kit, JARS, 1), (17.5, 31, 2.5, 2.5)).getbbox()


@pytest.mark.parametrize(
    ("layout", "options", "said"),
    [
        ("label", "precut: l7169", 'known as "l7169"'),
        ("label", "precut: {across: 3}", "not counted"),
        ("label", "precut: {across: 3, down: 8, first: [7, 15]}", "319 mm from the top"),
        ("label", "precut: {across: 3, down: 7, gap: '2,5'}", "two lengths"),
        ("label", "precut: {across: 3, down: 7, first: [-1, 4]}", "two lengths"),
        ("label", "size: 70x37, precut: l7160", "63.5 × 38.1"),
        ("token", "shape: round, size: 50, precut: l7160", "63.5 × 38.1"),
        ("label", "precut: 5294", "are round"),
        ("letter", "precut: l7160", "fill the paper"),
        ("label", "size: 12, precut: {across: 2, down: 2, first: [0, 0]}", "too little"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused_where_it_is_written(tmp_path, layout, options, said):
    [error] = diagnostics(jars(tmp_path, options, 2, layout))
    assert said in error["message"]
    assert error["line"] == 2


@pytest.mark.parametrize(
    ("options", "skip", "said"),
    [
        (STOCK, "21", "at most 20"),
        (STOCK, "many", "whole number"),
        (STOCK, "sets/jar=2", "sets/jars"),
        ("size: 60x40", "2", "nothing here prints on one"),
    ],
)
def test_a_skip_that_cannot_be_done_writes_nothing(tmp_path, options, skip, said):
    assert said in run("build", jars(tmp_path, options, 2), "--skip", skip, status=2).stderr
    assert not (tmp_path / "output").exists()
