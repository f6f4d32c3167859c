import pypdfium2
import pytest

from tests.kits import MM, build, run, write
from tests.printing.light import (
    DPI,
    PER_MM,
    cut_out,
    dark,
    drifted,
    in_mm,
    longest_run,
    mirrored,
    square_from_the_front,
    square_on,
)

CARDS = "larp/cards"


def sheet(root, *flags):
    run("calibrate", root, "--out", root / "test.pdf", *flags)
    return pypdfium2.PdfDocument((root / "test.pdf").read_bytes())


def picture(page):
    return page.render(scale=DPI / 72).to_pil().convert("RGB")


def region(image, *box):
    return image.crop([round(mm * PER_MM) for mm in box])


def follow_the_steps(pdf, edge, drift):
    """What a person reads off an A4 sheet from a printer that flips and drifts in this way."""
    shining = mirrored(picture(pdf[0]), edge == "long")
    back, words = drifted(picture(pdf[1]), *drift), pdf[1].get_textpage()

    def read(left, top, right, bottom):
        x, y = drift
        box = left - x, 297 - bottom + y, right - x, 297 - top + y
        return words.get_text_bounded(*(mm * MM for mm in box)).replace("−", "-").split()

    # The dot is the only thing thick enough to stay black when seen from afar.
    afar = dark(region(shining, 0, 95, 210, 202).reduce(20), 10).getbbox()
    dot_x, dot_y = afar[0] + afar[2], 95 + afar[1] + afar[3]
    near = read(dot_x - 20, dot_y - 26, dot_x + 20, dot_y + 26)
    [sides] = [word for word in near if word.startswith("duplex-")]

    x = round(90 + sum(longest_run(region(shining, 90, 130, 120, 130.1))) / 2, 1)
    top, bottom = (99 + mm for mm in longest_run(region(back, x, 99, x + 0.1, 200)))
    [across] = read(x, top + 1, x + 10, bottom - 1)
    y = round(140 + sum(longest_run(region(shining, 70, 140, 70.1, 160))) / 2, 1)
    left, right = longest_run(region(back, 0, y, 210, y + 0.1))
    [down] = read(left, y - 4, right, y)
    return "--sides", sides, "--back-offset", f"{across},{down}"


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("drift", [(2, -1.5), (-3.5, 0.5)])
def test_following_the_sheet_cancels_a_printers_drift(marked, edge, drift):
    typed = follow_the_steps(sheet(marked), edge, drift)
    kit = build(marked, "--only", CARDS, *typed)
    through = mirrored(drifted(kit.picture(CARDS, 2, DPI), *drift), edge == "long")
    card = cut_out(through, kit.pieces(CARDS)[0]["front"])
    assert square_on(card) == pytest.approx(square_from_the_front(), abs=0.21)


def test_a_second_sheet_reaches_further_and_shows_the_whole_offset(larp):
    pdf = sheet(larp, "--back-offset", "-5,5")
    assert follow_the_steps(pdf, "long", (7, -6.5))[-1] == "-7,6.5"


def test_the_rulers_and_the_bank_card_are_true(larp):
    front = picture(sheet(larp)[0])
    _, top, _, bottom = in_mm(dark(region(front, 10.2, 94, 11, 204)).getbbox())
    assert bottom - top == pytest.approx(100.16, abs=0.15)
    left, top, right, bottom = in_mm(dark(region(front, 5, 217, 96.5, 290), 200).getbbox())
    assert (right - left, bottom - top) == pytest.approx((85.8, 54.2), abs=0.15)  # with its line
    left, _, right, _ = in_mm(dark(region(front, 96.5, 217.3 + top, 205, 218.3 + top)).getbbox())
    assert right - left == pytest.approx(100.16, abs=0.15)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_the_sheet_follows_the_projects_settings_whatever_its_cards_hold(larp, paper):
    settings = f"language: ru\nprint: {{paper: {paper}}}"
    write(larp, {"content/game.yaml": settings, "content/larp/skills.yaml": "- {"})
    front, back = sheet(larp)
    assert paper.capitalize() in front.get_textpage().get_text_bounded()
    assert "на просвет" in back.get_textpage().get_text_bounded()
    for page in (picture(front), picture(back)):
        left, top, right, bottom = dark(page, 245).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 5 * PER_MM


def test_a_mistake_in_the_settings_is_reported(larp):
    write(larp, {"content/game.yaml": "print: {back_offset: far}"})
    assert "game.yaml:1" in run("calibrate", larp, status=1).stderr


def test_it_needs_no_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("calibrate")
    assert (
        len(pypdfium2.PdfDocument((tmp_path / "output/calibration/calibration.pdf").read_bytes()))
        == 2
    )


def test_it_leaves_a_kit_in_the_same_folder_alone(larp):
    folder = build(larp, "--only", CARDS).folder
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    run("calibrate", larp, "--out", folder)
    assert set(folder.rglob("*.*")) == {*before, folder / "calibration.pdf"}
    assert all(path.read_bytes() == data for path, data in before.items())


def test_a_place_that_cannot_be_written_is_an_error(larp):
    result = run("calibrate", larp, "--out", larp / "content/larp/event.yaml", status=1)
    assert "--out" in result.stderr
