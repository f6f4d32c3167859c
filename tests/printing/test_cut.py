"""Outlines are read back from both formats, and held against the manifest and the printed page."""

import math
from itertools import pairwise

import ezdxf
import pytest
import svgelements
from PIL import Image, ImageChops, ImageDraw

from tests.kits import MM, Kit, run
from tests.printing.light import DPI, PER_MM, dark


def export(root, *flags):
    run("export", "cut", root, *flags)
    return Kit(root / "output/cut")


def from_dxf(path, height):
    """Each layer's strokes: a list of points, or a circle as (x, y, radius)."""
    document = ezdxf.readfile(path)
    assert not document.audit().has_errors
    assert document.header["$INSUNITS"] == 4
    layers = {"cut": [], "fold": [], "registration": []}
    for entity in document.modelspace():
        about = entity.dxf
        if entity.dxftype() == "CIRCLE":
            layers[about.layer].append((about.center.x, height - about.center.y, about.radius))
            continue
        points = [about.start, about.end] if entity.dxftype() == "LINE" else list(entity.points())
        points += points[:1] if getattr(entity, "is_closed", False) else []
        layers[about.layer].append([(point.x, height - point.y) for point in points])
    return layers


def from_svg(path, height):
    drawing = svgelements.SVG.parse(str(path), ppi=25.4)  # so that a pixel is a millimetre
    assert drawing.height == pytest.approx(height, abs=0.01)
    return {
        group.id: [
            (shape.cx, shape.cy, shape.rx)
            if isinstance(shape, svgelements.Circle)
            else [tuple(segment.end) for segment in shape]
            for shape in group
        ]
        for group in drawing
    }


def distance(point, start, end):
    a, b, p = (complex(*each) for each in (start, end, point))
    along = min(1, max(0, ((p - a) / (b - a)).real))
    return abs(p - a - along * (b - a))


def edges(piece):
    x, y, w, h = piece["front"]["box_mm"]
    corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
    if piece["shape"] == "hex":
        corners = [(0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    points = [(round(x + across * w, 3), round(y + down * h, 3)) for across, down in corners]
    return {tuple(sorted(edge)) for edge in pairwise([*points, points[0]])}


@pytest.mark.parametrize(
    ("paper", "height", "flags"),
    [("a4", 297, ()), ("letter", 279.4, ("--card", "bridge", "--gap", 2))],
)
def test_every_edge_is_cut_once_where_the_manifest_has_it(both, paper, height, flags):
    kit = export(both, "--paper", paper, *flags)
    sheets = {
        (name, p["front"]["page"]) for name, f in kit.files.items() for p in f.get("pieces", ())
    }
    assert len({name for name, _ in sheets}) == 6
    for name, page in sheets:
        pieces = [piece for piece in kit.pieces(name) if piece["front"]["page"] == page]
        boxes = [piece["front"]["box_mm"] for piece in pieces if piece["shape"] == "round"]
        wanted = {edge for piece in pieces if piece["shape"] != "round" for edge in edges(piece)}
        folds = [fold["line_mm"] for fold in kit.files[name]["folds"] if fold["page"] == page]
        assert bool(folds) == (name == "larp/chips")
        for suffix, read in (("svg", from_svg), ("dxf", from_dxf)):
            layers = read(kit.folder / f"{name}-page-{page:02}.{suffix}", height)
            circles = [n for each in layers["cut"] if isinstance(each, tuple) for n in each]
            centres = [n for x, y, w, h in boxes for n in (x + w / 2, y + h / 2, w / 2)]
            assert circles == pytest.approx(centres, abs=0.05)
            cuts = [
                cut for each in layers["cut"] if isinstance(each, list) for cut in pairwise(each)
            ]
            for edge in wanted:
                assert sum(max(distance(end, *cut) for end in edge) < 0.05 for cut in cuts) == 1
            length = sum(math.dist(*edge) for edge in wanted)
            assert sum(math.dist(*cut) for cut in cuts) == pytest.approx(length, abs=0.05)
            scored = [n for line in layers["fold"] for point in line for n in point]
            assert scored == pytest.approx([n for line in folds for n in line], abs=0.05)


@pytest.mark.parametrize("name", ["larp/cards", "tabletop/tokens"])
def test_the_printed_marks_match_the_files_and_stand_clear(both, name):
    kit = export(both, "--only", name, "--lang", "ru", "--manual-duplex", "same-order")
    page = kit.picture(name, 1, DPI)
    marks, around = Image.new("L", page.size), Image.new("L", page.size)
    for points in from_dxf(kit.folder / f"{name}-page-01.dxf", 297)["registration"]:
        left, top, right, bottom = (round(n * PER_MM) for n in (*points[0], *points[2]))
        ImageDraw.Draw(marks).rectangle((left + 1, top + 1, right - 2, bottom - 2), 255)
        ImageDraw.Draw(around).rectangle((left - 13, top - 13, right + 12, bottom + 12), 255)
    assert marks.getbbox() == (101, 101, 1999, 2869)
    assert not ImageChops.subtract(marks, dark(page, 30)).getbbox()
    inked = ImageChops.darker(around, dark(page, 250)).histogram()[255]
    assert inked < 1.4 * (25 + 4 * 5) * PER_MM**2  # the square and four arms, and nothing else


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_square_that_the_sensor_searches_has_no_other_ink(both, paper):
    kit = export(both, "--paper", paper)
    for name in [name for name, file in kit.files.items() if "pieces" in file]:
        for number in {piece["front"]["page"] for piece in kit.pieces(name)}:
            width, height = (side / MM for side in kit.pdf(name)[number - 1].get_size())
            squares = [(15.3, 10, 4.7, 10), (10, 15.3, 10, 4.7)]  # beside the filled one
            squares += [(width - 20, 10.8, 9.2, 9.2), (10.8, height - 20, 9.2, 9.2)]
            for square in squares:
                assert not dark(kit.picture(name, number, 127, square), 250).getbbox(), name


def test_a_fold_over_sheet_has_its_fold_on_the_fold_layer(larp):
    kit = export(larp, "--only", "larp/cards", "--sides", "fold")
    layers = from_dxf(kit.folder / "larp/cards-page-01.dxf", 297)
    [[start, end]] = layers["fold"]
    assert [*start, *end] == kit.files["larp/cards"]["folds"][0]["line_mm"]
    for side in ("front", "back"):
        corner = kit.pieces("larp/cards")[0][side]["box_mm"][:2]
        assert sum(distance(corner, *cut) < 0.05 for cut in layers["cut"]) == 2
