"""Every kind of PDF is well formed, and looks the same in three independent renderers."""

import subprocess

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.kits import LARP, TABLETOP, needs, run, write

DPI = 100
RENDERERS = {
    "pdftoppm": lambda pdf, page, png: [
        "-r",
        DPI,
        "-f",
        page,
        "-l",
        page,
        "-png",
        "-singlefile",
        pdf,
        png.with_suffix(""),
    ],
    "mutool": lambda pdf, page, png: ["draw", "-q", "-r", DPI, "-o", png, pdf, page],
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("readers"), LARP, TABLETOP)
    run("build", root)
    run("build", root, "--out", root / "one", "--one-file", "--sides", "fold", "--ink", "low")
    run("calibrate", root, "--lang", "ru")
    run("export", "press", root)
    run("export", "cut", root)
    return root


def test_qpdf_finds_no_fault(folder):
    needs("qpdf")
    paths = list(folder.rglob("*.pdf"))
    assert len(paths) > 20
    for path in paths:
        result = subprocess.run(["qpdf", "--check", path], capture_output=True)
        assert result.returncode == 0, result.stdout


@pytest.mark.parametrize("program", RENDERERS)
@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("one/kit", 1),
        ("one/kit", 4),
        ("output/larp/cards", 1),
        ("output/larp/passports", 1),
        ("output/tabletop/reference", 1),
        ("output/calibration/calibration", 2),
        ("output/press/tabletop/frames", 1),
        ("output/cut/tabletop/tools", 1),
    ],
)
def test_renderers_agree(folder, tmp_path, program, name, page):
    needs(program)
    pdf, png = folder / f"{name}.pdf", tmp_path / "page.png"
    arguments = map(str, RENDERERS[program](pdf, page, png))
    subprocess.run([program, *arguments], check=True, capture_output=True)
    ours = pypdfium2.PdfDocument(pdf.read_bytes())[page - 1].render(scale=DPI / 72).to_pil()
    with Image.open(png) as theirs:
        assert theirs.size == pytest.approx(ours.size, abs=1)
        blurred = [each.convert("L").filter(ImageFilter.GaussianBlur(3)) for each in (ours, theirs)]
    assert ImageChops.difference(*blurred).getextrema()[1] < 60
