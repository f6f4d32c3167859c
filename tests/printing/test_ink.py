import pytest
from PIL import ImageChops, ImageStat


def ink(kit, name, side):
    """The darkness of all the cards' faces or backs, summed."""
    total, pages = 0, {}
    for place in filter(None, (piece[side] for piece in kit.pieces(name))):
        number = place["page"]
        if number not in pages:
            pages[number] = kit.picture(name, number, 127).convert("L")
        x, y, width, height = (round(mm * 5) for mm in place["box_mm"])
        total += 255 - ImageStat.Stat(pages[number].crop((x, y, x + width, y + height))).mean[0]
    return total


@pytest.mark.parametrize(
    ("name", "sides"),
    [
        ("tabletop/frames", ["front"]),
        ("tabletop/weapons", ["front"]),
        ("larp/cards", ["front"]),
        ("larp/cards", ["front", "back"]),
    ],
)
def test_low_ink_takes_at_most_half_the_ink(starter, name, sides):
    low, colour = (
        sum(ink(kit, name, side) for side in sides) for kit in (starter(ink="low"), starter())
    )
    assert low / colour <= 0.5


def test_squads_tell_apart_in_low_ink_without_colour(starter):
    kit, name = starter(ink="low"), "tabletop/tokens"
    fronts = {piece["owner"]: piece["front"] for piece in kit.pieces(name, ref="stun")}
    one, *others = (
        kit.picture(name, front["page"], 254, front["box_mm"])
        .convert("L")
        .point(lambda value: 255 * (value < 190))
        .reduce(5)
        for front in fronts.values()
    )
    assert others
    for other in others:
        assert ImageChops.difference(one, other).getextrema()[1] > 200
