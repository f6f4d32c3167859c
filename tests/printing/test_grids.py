from collections import Counter
from itertools import combinations

import pytest
from PIL import ImageChops

from tests.kits import LARP, build, run, write
from tests.printing.light import DPI, cut_out, dark, in_mm, longest_run

CARDS = "larp/cards"


def cards(root, *flags):
    return build(root, "--only", CARDS, *flags)


def first_sheet(kit, name=CARDS):
    return [piece["front"] for piece in kit.pieces(name) if piece["front"]["page"] == 1]


def apart(a, b):
    return max(b[0] - a[0] - a[2], a[0] - b[0] - b[2], b[1] - a[1] - a[3], a[1] - b[1] - b[3])


@pytest.mark.parametrize(
    ("paper", "card", "count", "turn"),
    [
        ("a4", "poker", 9, 0),
        ("letter", "poker", 9, 0),
        ("a4", "bridge", 9, 0),
        ("letter", "bridge", 8, 90),
        ("a3", "poker", 18, 90),
    ],
)
def test_a_sheet_holds_as_many_cards_as_fit_and_centres_them(larp, paper, card, count, turn):
    kit = cards(larp, "--paper", paper, "--card", card)
    sides = first_sheet(kit)
    assert (len(sides), {side["turn"] for side in sides}) == (count, {turn})
    first, last = sides[0]["box_mm"], sides[-1]["box_mm"]
    for axis, points in enumerate(kit.pdf(CARDS)[0].get_size()):
        spare = points * 25.4 / 72 - last[axis] - last[axis + 2]
        assert first[axis] == pytest.approx(spare, abs=0.01)
        assert spare >= 7.5


@pytest.mark.parametrize(
    ("flags", "between", "edge"),
    [
        ((), 0, 7.5),
        (("--gap", 4), 4, 7.5),
        (("--bleed", 3, "--gap", 1), 7, 8),
        (("--margin", 20), 0, 22.5),
    ],
)
def test_spacing_options_rework_the_grid(larp, flags, between, edge):
    kit = cards(larp, *flags)
    boxes = [side["box_mm"] for side in first_sheet(kit)]
    assert min(apart(a, b) for a, b in combinations(boxes, 2)) == pytest.approx(between, abs=0.01)
    assert min(boxes[0][:2]) >= edge
    margin = 20 if "--margin" in flags else 5
    for page in (1, 2):
        left, top, right, bottom = in_mm(dark(kit.picture(CARDS, page, DPI), 245).getbbox())
        assert min(left, top, 210 - right, 297 - bottom) >= margin - 0.15


def test_what_cannot_fit_is_an_error_that_leaves_the_kit_alone(larp):
    kit = cards(larp)
    before = (kit.folder / "larp/cards.pdf").read_bytes()
    result = run("build", larp, "--only", CARDS, "--margin", 80, status=1)
    assert "63 × 88 mm does not fit on A4" in result.stderr
    assert (kit.folder / "larp/cards.pdf").read_bytes() == before


@pytest.mark.parametrize(
    ("style", "margin", "corner", "edge"),
    [
        ("both", True, True, False),
        ("margins", True, False, False),
        ("crosses", False, True, False),
        ("lines", False, True, True),
    ],
)
def test_each_style_of_marks_inks_its_own_places(larp, style, margin, corner, edge):
    plain = cards(larp, "--marks", "none").picture(CARDS, 1, DPI)
    marks = ImageChops.subtract(plain, cards(larp, "--marks", style).picture(CARDS, 1, DPI))

    def inked(x, y):
        spot = marks.crop((x * 10 - 2, y * 10 - 2, x * 10 + 2, y * 10 + 2))
        return spot.convert("L").getextrema()[1] > 60

    assert (inked(73.5, 13.5), inked(73.5, 104.5), inked(73.5, 60)) == (margin, corner, edge)


@pytest.mark.parametrize(("bleed", "gap", "runs"), [(0, 3, 1), (2, 4, 2)])
def test_round_and_hex_tokens_have_room_for_a_punch(both, bleed, gap, runs):
    ground = {"templates/tabletop/token.yaml": '{box: [], bleed: true, fill: "#000000"}'}
    name = "tabletop/tokens"
    kit = build(
        write(both, ground), "--only", name, "--bleed", bleed, "--gap", 0, "--marks", "none"
    )
    for shape in ("round", "hex"):
        sides = [piece["front"] for piece in kit.pieces(name, shape=shape)]
        pairs = [(a, b) for a, b in combinations(sides, 2) if a["page"] == b["page"]]
        assert min(apart(a["box_mm"], b["box_mm"]) for a, b in pairs) == pytest.approx(
            gap, abs=0.01
        )
        x, y, width, height = sides[0]["box_mm"]
        above = kit.picture(
            name, sides[0]["page"], DPI, (x + width / 2, y - 3, 0.1, 3 + height / 2)
        )
        assert longest_run(above)[0] == pytest.approx(3 - runs, abs=0.15)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_says_what_it_is_and_its_scale_bar_is_true(tmp_path, paper):
    kit = cards(write(tmp_path, LARP, {"content/game.yaml": "title: Dawn"}), "--paper", paper)
    text = kit.text(CARDS, 1)
    for phrase in ("Station Nine", f"page 1 of {kit.files[CARDS]['pages']}", "long edge", "50 mm"):
        assert phrase in text
    assert "Dawn" not in text  # the tabletop's title
    page = kit.picture(CARDS, 1, DPI)
    if paper == "letter":  # the small print is in the side margins
        page = page.rotate(-90, expand=True)
    foot = dark(page.crop((0, page.height - 100, page.width, page.height)))
    _, top, _, bottom = foot.getbbox()
    runs = [
        longest_run(page.crop((0, y, page.width, y + 1)))
        for y in range(page.height - 100 + top, page.height - 100 + bottom)
    ]
    assert max(end - start for start, end in runs) == pytest.approx(
        50.12, abs=0.15
    )  # with its line


@pytest.mark.parametrize("margin", [25, 45])
@pytest.mark.parametrize("sides", ["single", "fold"])
def test_the_small_print_finds_room_inside_a_wide_margin(larp, margin, sides):
    kit = cards(larp, "--lang", "ru", "--margin", margin, "--sides", sides)
    assert "50 мм" in kit.text(CARDS, 1, (margin, margin, 210 - 2 * margin, 297 - 2 * margin))


def test_a_turned_card_is_the_same_card(larp):
    faces = []
    for flags in ((), ("--sides", "fold")):
        kit = cards(larp, "--marks", "none", *flags)
        front = kit.pieces(CARDS)[0]["front"]
        faces.append((front["turn"], cut_out(kit.picture(CARDS, 1, DPI), front).reduce(20)))
    (upright, one), (turned, other) = faces
    assert upright != turned
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 40


def test_single_prints_no_backs_and_asks_for_sleeves(larp):
    kit = cards(larp, "--sides", "single")
    assert not any(piece["back"] for piece in kit.pieces(CARDS))
    used = Counter(piece["front"]["page"] for piece in kit.pieces(CARDS))
    assert sorted(used) == list(range(1, len(kit.pdf(CARDS)) + 1))
    assert "opaque sleeves" in kit.text(CARDS, 1)
