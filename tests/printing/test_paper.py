"""Any paper, inches, the widest bleed and a picture's resolution, through real output."""

import openpyxl
import pypdfium2
import pytest
from PIL import Image

import mfzprint
from tests.kits import MM, Kit, build, diagnostics, run, write

CARDS, CLUES = "larp/cards", "sets/clues"
RED = (255, 0, 0)


@pytest.fixture
def red(tmp_path):
    """Cards whose faces and backs are one red picture."""
    template = "box: [{image: red.png, bleed: true}]"
    write(
        tmp_path,
        {
            "content/game.yaml": "{format: 2, sets: {clues: {size: 2.5x3.5in, template: red}}}",
            "content/sets/clues.yaml": "- {name: Key, count: 4, back: red.png}",
            "templates/sets/red.yaml": template,
        },
    )
    Image.new("RGB", (900, 1200), RED).save(tmp_path / "content/red.png")
    return tmp_path


def is_red(picture):
    return picture.convert("RGB").getchannel("G").getextrema()[1] < 30


def page_sizes(pdf):
    return {tuple(round(side / MM, 1) for side in page.get_size()) for page in pdf}


@pytest.mark.parametrize(
    ("typed", "key", "title", "size"),
    [
        ("а5", "a5", "A5", (148, 210)),
        ("SRA3", "sra3", "SRA3", (320, 450)),
        ("297x210", "a4", "A4", (210, 297)),
        ("33x21 см", "210x330", "210 × 330 mm", (210, 330)),
        ("6x4in", "4x6in", "4 × 6 in", (101.6, 152.4)),
        ("300x300", "300x300", "300 × 300 mm", (300, 300)),
    ],
)
@pytest.mark.parametrize("edge", ["long", "short"])
def test_backs_lie_behind_their_fronts_on_any_paper(larp, typed, key, title, size, edge):
    flags = "--only", CARDS, "--paper", typed, "--sides", f"duplex-{edge}"
    assert f"Sheets of {title}:" in run("build", larp, *flags).stdout
    kit = Kit(larp / "output")
    assert (kit.manifest["print"]["paper"], page_sizes(kit.pdf(CARDS))) == (key, {size})
    assert f"flip on the {edge} edge" in kit.text(CARDS, 1)
    for piece in kit.pieces(CARDS):
        x, y, width, height = piece["front"]["box_mm"]
        behind = (size[0] - x - width, y) if edge == "long" else (x, size[1] - y - height)
        assert sorted((width, height)) == [63, 88]
        assert piece["back"]["box_mm"][:2] == pytest.approx(behind, abs=0.01)


@pytest.mark.parametrize(("paper", "size"), [("330x210", (330, 210)), ("300x300", (300, 300))])
def test_a_passports_cover_is_the_last_eighth_of_any_paper(larp, paper, size):
    kit = build(larp, "--only", "larp/passports", "--paper", paper)
    assert page_sizes(kit.pdf("larp/passports")) == {size}
    width, height = size[0] / 4, size[1] / 2
    assert "PASSPORT Ivo" in kit.text("larp/passports", 1, (3 * width, height, width, height))


def test_a_letter_folds_in_thirds_of_any_paper(tmp_path):
    files = {
        "content/game.yaml": "{format: 2, sets: {notes: letter}}",
        "content/sets/notes.yaml": "- {name: Ada, text: Burn this.}",
    }
    kit = build(write(tmp_path, files), "--paper", "330x210")
    assert kit.text("sets/notes", 1, (0, 0, 210, 110)) == "Ada"
    assert "Burn this." in kit.text("sets/notes", 1, (0, 110, 210, 110))
    assert "Burn this." in build(tmp_path, "--paper", "a2").text("sets/notes")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_small_paper_is_one_error_whose_remedy_works(both, language):
    flags = "--paper", "4x6in", "--lang", language
    [found] = diagnostics(both, *flags)
    assert "tabletop/tools" in found["message"]
    assert "larp/passports" in found["message"]
    assert CARDS in build(both, *flags, *found["remedy"].partition(": ")[2].split()).files


def test_what_fits_no_paper_is_not_blamed_on_a_small_one(larp):
    [found] = diagnostics(larp, "--paper", "a5", "--card", "220x220", "--only", CARDS)
    assert found["code"] == "layout.no-grid"


@pytest.mark.parametrize("paper", ["a5", "b5", "142x210", "158x210", "4x6in"])
def test_a_cutters_sheets_take_small_paper(larp, paper):
    flags = "--only", CARDS, "--lang", "ru", "--manual-duplex", "same-order"
    run("export", "cut", larp, "--paper", paper, "--sides", "duplex-short", *flags)


def test_the_test_sheet_names_its_paper_or_refuses_it(larp):
    run("calibrate", larp, "--paper", "12x18in", "--out", larp / "test.pdf")
    pdf = pypdfium2.PdfDocument((larp / "test.pdf").read_bytes())
    assert "12 × 18 in" in " ".join(pdf[0].get_textpage().get_text_range().split())
    assert "--paper a4" in run("calibrate", larp, "--paper", "a5", status=1).stderr


def test_the_cover_of_one_file_runs_on_and_counts_itself(tmp_path):
    names = [f"set{number}" for number in range(20)]
    files = {f"content/sets/{name}.yaml": "- {name: Key}" for name in names}
    write(tmp_path, files, {"content/game.yaml": f"{{format: 2, sets: [{', '.join(names)}]}}"})
    kit = build(tmp_path, "--one-file", "--paper", "5.5x8.5in")
    first = kit.pieces("kit")[0]["front"]["page"]
    assert first > 2
    assert f"Paper: 5.5 × 8.5 in. Pages: {len(kit.pdf('kit'))}." in kit.text("kit", 1)
    assert f"sets/set0.pdf {first} " in kit.text("kit", 1)
    refused = run("build", tmp_path, "--one-file", "--paper", "4x6in", status=1).stderr
    assert refused.count("error") == 1
    assert "--no-one-file" in refused


def test_a_reprint_knows_its_paper_however_it_is_written(larp):
    earlier = build(larp, "--only", CARDS, "--paper", "12x18in").folder
    flags = "--only", CARDS, "--changed-since", earlier
    assert "--paper" not in run("build", larp, *flags, "--paper", "457.2x304.8").stderr
    assert "--paper (12x18in)" in run("build", larp, *flags).stderr


def test_python_and_a_workbook_take_inches(larp):
    flags = {"paper": (330, 210), "card": "2.5x3.5in", "bleed": "1/8in", "gap": 1}
    printed = mfzprint.build(mfzprint.load(larp), only=CARDS, **flags)["print"]
    assert [printed[name] for name in flags] == ["210x330", [63.5, 88.9], 3.175, 1]
    assert "dpi" not in printed
    with pytest.raises(TypeError, match="dpi"):
        mfzprint.build(mfzprint.load(larp), dpi=600)

    book = openpyxl.Workbook()
    book.active.title = "Настройки"
    for row in (("Бумага", "33х21 см"), ("Вылет", '⅛"'), ("sets.clues.size", "2 1/2 x 3½ дюйма")):
        book.active.append(row)
    clues = book.create_sheet("clues")
    for row in (["name"], ["Key"]):
        clues.append(row)
    book.save(larp / "event.xlsx")
    kit = build(larp / "event.xlsx", out=larp / "from-workbook")
    assert (kit.manifest["print"]["paper"], kit.manifest["print"]["bleed"]) == ("210x330", 3.175)
    assert sorted(kit.pieces(CLUES)[0]["front"]["box_mm"][2:]) == [63.5, 88.9]


def test_a_token_may_be_an_inch(both):
    write(both, {"content/tabletop/tokens.yaml": "- {id: stun, name: Stun, size: 1in}"})
    kit = build(both, "--only", "tabletop/tokens")
    assert kit.pieces("tabletop/tokens", ref="stun")[0]["front"]["box_mm"][2:] == [25.4, 25.4]


@pytest.mark.parametrize("flags", [("--paper", "a4"), ("--paper", "154x205"), ("--sides", "fold")])
def test_the_widest_bleed_is_artwork_on_both_sides_of_a_sheet(red, flags):
    kit = build(red, "--bleed", 4, "--marks", "none", *flags)
    for piece in kit.pieces(CLUES):
        for side in (piece["front"], piece["back"]):
            x, y, width, height = side["box_mm"]
            around = x - 3.75, y - 3.75, width + 7.5, height + 7.5
            assert is_red(kit.picture(CLUES, side["page"], 200, around))


def test_the_widest_bleed_is_artwork_for_a_print_shop(red):
    assert "4 mm of bleed" in run("export", "press", red, "--bleed", 4).stdout
    for name in ("clues", "clues-back"):
        pdf = pypdfium2.PdfDocument((red / f"output/press/sets/{name}.pdf").read_bytes())
        assert page_sizes(pdf) == {(71.5, 96.9)}
        assert pdf[0].get_trimbox()[0] == pytest.approx(4 * MM, abs=0.01)
        assert is_red(pdf[0].render(scale=2, crop=(0.5,) * 4).to_pil())


@pytest.mark.parametrize(
    ("dpi", "flags", "size"),
    [
        (72, ("--bleed", 4), (203, 275)),
        (300, ("--bleed", 4), (844, 1144)),
        (350, ("--bleed", "1/8in"), (962, 1312)),
        (600, ("--preset", "mpc"), (1644, 2244)),
        (1200, ("--preset", "game-crafter"), (3300, 4500)),
    ],
)
def test_pictures_have_the_resolution_asked_for(red, dpi, flags, size):
    run("export", "png", red, "--dpi", dpi, *flags)
    paths = list((red / "output/png").rglob("*.png"))
    assert len(paths) == 2
    for path in paths:
        with Image.open(path) as picture:
            assert picture.size == pytest.approx(size, abs=dpi == 350)  # 962.5 by 1312.5
            assert (round(picture.info["dpi"][0]), is_red(picture)) == (dpi, True)


def test_too_many_pixels_are_refused_before_any_is_made(larp):
    flags = "--only", CARDS, "--card", "200x280", "--dpi"
    assert "--dpi 758 or less" in run("export", "png", larp, *flags, 1200, status=2).stderr
    assert "1200" in run("export", "png", larp, *flags, 1201, status=2).stderr
    assert not (larp / "output").exists()
