import pytest
from PIL import ImageChops, ImageStat

from tests.kits import build, run, write
from tests.printing.light import DPI, cut_out, drifted, mirrored, square_from_the_front, square_on

CARDS = "larp/cards"


def last_sheet(kit):
    """Its page of faces, and the cards on it. It is not full."""
    pieces = kit.pieces(CARDS)
    first, last = (
        [piece for piece in pieces if piece["front"]["page"] == each["front"]["page"]]
        for each in (pieces[0], pieces[-1])
    )
    assert len(last) < len(first)
    return last[0]["front"]["page"], last


def assert_backs_in_place(through, pieces, width=63):
    for piece in pieces:
        seen = square_on(cut_out(through, piece["front"]))
        assert seen == pytest.approx(square_from_the_front(width), abs=0.21)


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "card", "width"), [("a4", "poker", 63), ("letter", "bridge", 57.15)]
)
def test_backs_lie_behind_their_fronts_the_right_way_up(marked, edge, paper, card, width):
    flags = "--sides", f"duplex-{edge}", "--paper", paper, "--card", card
    kit = build(marked, "--only", CARDS, *flags)
    page, pieces = last_sheet(kit)
    through = mirrored(kit.picture(CARDS, page + 1, DPI), edge == "long")
    assert_backs_in_place(through, pieces, width)


@pytest.mark.parametrize("edge", ["long", "short"])
def test_an_offset_in_game_yaml_moves_the_backs_alone(marked, edge):
    flags = "--only", CARDS, "--sides", f"duplex-{edge}"
    plain = build(marked, *flags, out=marked / "plain")
    moved = build(write(marked, {"content/game.yaml": "print: {back_offset: [2, -1.5]}"}), *flags)
    assert plain.picture(CARDS, 1) == moved.picture(CARDS, 1)
    expected = square_on(drifted(plain.picture(CARDS, 2, DPI), 2, -1.5))
    assert square_on(moved.picture(CARDS, 2, DPI)) == pytest.approx(expected, abs=0.11)


@pytest.mark.parametrize("offset", ["1", "1,2,3", "a,b", "11,0", "nan,0"])
def test_a_bad_offset_is_refused(larp, offset):
    assert "back-offset" in run("build", larp, "--back-offset", offset, status=2).stderr


@pytest.mark.parametrize("order", ["same-order", "reverse-order"])
def test_a_one_sided_printer_gets_all_fronts_and_then_all_backs(marked, order):
    kit = build(marked, "--only", CARDS, "--manual-duplex", order)
    sheets, pieces = last_sheet(kit)
    assert len(kit.pdf(CARDS)) == 2 * sheets
    assert all(kit.text(CARDS, page) for page in range(1, sheets + 1))
    back = kit.picture(CARDS, 2 * sheets if order == "same-order" else sheets + 1, DPI)
    assert_backs_in_place(mirrored(back, True), pieces)


@pytest.mark.parametrize(("card", "width", "upright"), [("poker", 63, True), ("60x60", 60, False)])
def test_a_folded_sheet_puts_each_back_behind_its_face(marked, card, width, upright):
    write(
        marked, {"templates/larp/card.yaml": "box: []", "templates/larp/draw-card.yaml": "box: []"}
    )
    kit = build(marked, "--only", CARDS, "--sides", "fold", "--card", card, "--back-offset", "3,3")
    line = kit.files[CARDS]["folds"][0]["line_mm"]
    assert line == ([105, 0, 105, 297] if upright else [0, 148.5, 210, 148.5])
    pieces = [piece for piece in kit.pieces(CARDS) if piece["front"]["page"] == 1]
    assert_backs_in_place(mirrored(kit.picture(CARDS, 1, DPI), upright), pieces, width)


@pytest.mark.parametrize("flags", [("--sides", "fold"), ("--ink", "low")])
def test_the_blind_decks_backs_give_nothing_away(larp, flags):
    kit = build(larp, "--only", CARDS, *flags)
    sides = [piece["back"] for piece in kit.pieces(CARDS)]
    page = kit.picture(CARDS, sides[0]["page"], DPI).convert("L")
    backs = [
        cut_out(page, side).crop((10, 10, 620, 870))
        for side in sides
        if side["page"] == sides[0]["page"]
    ]
    assert ImageStat.Stat(backs[0]).stddev[0] > 12  # a pattern, which hides the face
    for other in [*backs[1:], backs[0].rotate(180)]:
        assert ImageChops.difference(backs[0].reduce(42), other.reduce(42)).getextrema()[1] < 24
