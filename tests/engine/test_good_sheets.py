"""What every printed page must be, measured from the PDFs and the manifest alone."""

import math
import re
from itertools import combinations

import pypdf
import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from mfzprint.core.geometry import Size, room_inside
from tests.kits import MM

SAFE = {"token": 1, "marker": 1, "ruler": 0, "counter": 1, "chip": 1, "passport": 5}
BUILDS = [
    {"lang": "en"},
    {"lang": "ru", "paper": "letter", "card": "mini", "sides": "duplex-short"},
    {"lang": "ru", "paper": "a3", "card": "bridge", "sides": "single"},
    {"lang": "en", "paper": "letter", "card": "70x120", "ink": "low"},
    {"lang": "ru", "look": "fantasy"},
    {"lang": "ru", "look": "noir", "paper": "letter"},
    {"lang": "ru", "look": "plain", "card": "bridge"},
]


@pytest.fixture(params=BUILDS, ids=lambda flags: "-".join(flags.values()))
def kit(request, starter):
    return starter(**request.param)


def first_pages(kit):
    return [(name, n + 1) for name, file in kit.files.items() for n in range(min(file["pages"], 2))]


def letters(page):
    """Each letter's text, size in points, and left, top, right and bottom in mm."""
    text, height, matrix = page.get_textpage(), page.get_height(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        char = chr(raw.FPDFText_GetUnicode(text, index))
        if char.isalnum() or char in "†\ufffd\0":
            raw.FPDFText_GetMatrix(text, index, matrix)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
            left, bottom, right, top = text.get_charbox(index)
            yield char, size, (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)


def test_each_pdf_asks_for_actual_size_and_embeds_its_fonts(kit):
    for file in kit.files.values():
        reader = pypdf.PdfReader(kit.folder / file["path"], strict=True)
        assert len(reader.pages) == file["pages"]
        assert reader.viewer_preferences["/PrintScaling"] == "/None"
        assert reader.root_object["/Lang"] == kit.manifest["language"]
        assert reader.metadata.title
        assert reader.get_destination_page_number(reader.outline[0]) == 0
        fonts = reader.pages[0]["/Resources"]["/Font"].values()
        assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)
        assert b"/Subtype/Image" not in (kit.folder / file["path"]).read_bytes()


def test_no_ink_is_within_5_mm_of_the_edge(kit):
    for name, page in first_pages(kit):
        image = kit.picture(name, page, dpi=127).convert("L").point(lambda value: value < 245)
        left, top, right, bottom = image.getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 24, (name, page)


def test_text_is_legible_and_clear_of_cuts_and_of_other_text(kit):
    for name, page in first_pages(kit):
        found = list(letters(kit.pdf(name)[page - 1]))
        assert all(size >= 5.99 and char not in "\ufffd\0" for char, size, _ in found), name
        cells = {}
        for char, _, (left, top, right, bottom) in found:
            x, y = (left + right) / 2, (top + bottom) / 2
            cells.setdefault((x // 5, y // 5), []).append((x, y, char))
        for cell in cells.values():
            assert all(math.dist(a[:2], b[:2]) > 0.35 for a, b in combinations(cell, 2)), name
        for piece in kit.pieces(name):
            x, y, *size = piece["front"]["box_mm"]
            for char, _, (left, top, right, bottom) in (
                found if piece["front"]["page"] == page else ()
            ):
                corners = (left - x, top - y), (right - x, bottom - y)
                rooms = [room_inside(piece["shape"], Size(*size), *corner) for corner in corners]
                assert max(rooms) < 0 or min(rooms) >= SAFE.get(piece["kind"], 2.5), (
                    piece["id"],
                    char,
                )


def test_the_backs_of_the_blind_deck_give_nothing_away(kit):
    pieces = kit.pieces("larp/cards")
    assert len({tuple(piece["front"]["box_mm"][2:]) for piece in pieces}) == 1
    if kit.files["larp/cards"]["sides"] == "single":
        assert not any(piece["back"] for piece in pieces)
        assert "протекторы" in kit.text("larp/cards", 1)
        return

    def back(piece):
        image = kit.picture("larp/cards", piece["back"]["page"], 254, piece["back"]["box_mm"])
        return image.convert("L").crop((10, 10, image.width - 10, image.height - 10))

    def difference(a, b):
        return ImageChops.difference(
            *(side.filter(ImageFilter.GaussianBlur(5)) for side in (a, b))
        ).getextrema()[1]

    first = back(pieces[0])
    one_of_each = {piece["kind"]: piece for piece in pieces}.values()
    assert all(difference(first, back(piece)) < 20 for piece in one_of_each)
    assert difference(first, first.rotate(180)) < 20
    assert ImageStat.Stat(first).stddev[0] > 15
    darkest, lightest = first.resize((6, 6), Image.Resampling.BOX).getextrema()
    assert lightest - darkest < 12
    x, y, width, _ = pieces[0]["back"]["box_mm"]
    beyond = (x, y - 2.4, width, 1) if y < 100 else (x - 2.4, y, 1, width)
    assert kit.picture("larp/cards", 2, 254, beyond).convert("L").getextrema()[0] < 200


def test_no_english_is_left_on_a_russian_sheet(starter):
    kit = starter(lang="ru")
    assert {name: re.findall("[A-Za-z]+", kit.text(name)) for name in kit.files} == {
        name: [] for name in kit.files
    }


def test_the_references_keep_to_one_page_with_body_text_of_8_pt(kit):
    for name in ("tabletop/reference", "larp/reference"):
        assert kit.files[name]["pages"] == 1
        sizes = sorted(size for _, size, _ in letters(kit.pdf(name)[0]))
        assert sizes[len(sizes) // 4] >= 8
