"""Pictures: their formats, how they are fitted or cropped, and how they bleed."""

import io
import math

import pillow_heif
import pytest
from PIL import Image

from tests.kits import LARP, TABLETOP, build, diagnostics, edit, run, write

RED, GREEN, BLUE, WHITE = (220, 0, 0), (0, 200, 0), (0, 0, 220), (255, 255, 255)
SET, GAME = "content/sets/a.yaml", "content/game.yaml"
STRIPES_SVG = (
    '<svg viewBox="0 0 3 1"><path d="M0 0h1v1H0z" fill="#dc0000"/>'
    '<path d="M1 0h1v1H1z" fill="#00c800"/><path d="M2 0h1v1H2z" fill="#0000dc"/></svg>'
)


def saved(image, form="PNG", **options):
    pillow_heif.register_heif_opener()
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def stripes():
    """Red, green and blue squares in a row."""
    image = Image.new("RGB", (1500, 500), GREEN)
    image.paste(RED, (0, 0, 500, 500))
    image.paste(BLUE, (1000, 0, 1500, 500))
    return image


def colour_at(kit, piece, x, y, name="sets/a"):
    """The nearest of the test's colours, at millimetres from the piece's corner."""
    left, top, _, _ = piece["front"]["box_mm"]
    seen = kit.picture(name, piece["front"]["page"], 254, (left + x, top + y, 1, 1)).getpixel(
        (0, 0)
    )
    return min((RED, GREEN, BLUE, WHITE), key=lambda c: math.dist(c, seen))


def boxed(root, image, files):
    """A set whose card is one picture, 40 mm square."""
    template = '{box: [{use: photo, image: "{{ item.image }}"}]}'
    part = '{takes: {image: none}, image: "{{ image }}", width: 40, height: 40, anchor: top-left}'
    own = {"templates/sets/t.yaml": template, "templates/parts/photo.yaml": part}
    return write(root, own, {GAME: "{format: 2, sets: {a: {template: t}}}"}, image, files)


@pytest.mark.parametrize("file", ["p.png", "p.svg", "p.avif", "p.HEIC"])
def test_a_picture_is_cropped_about_its_focus_or_fitted_whole(file, tmp_path):
    form = {"png": "PNG", "avif": "AVIF", "HEIC": "HEIF"}.get(file[2:])
    framings = ["", "focus: left", "focus: 90 50", "focus: справа сверху", "fit: whole"]
    rows = "".join(f"- {{name: N, image: {{file: {file}, {each}}}}}\n" for each in framings)
    image = {f"content/{file}": saved(stripes(), form) if form else STRIPES_SVG}
    kit = build(boxed(tmp_path, image, {SET: rows}))
    *cropped, whole = kit.pieces("sets/a")
    assert [colour_at(kit, piece, 20, 20) for piece in cropped] == [GREEN, RED, BLUE, BLUE]
    assert colour_at(kit, cropped[1], 45, 20) == WHITE
    across = [colour_at(kit, whole, x, y) for x, y in ((2, 20), (20, 20), (38, 20), (20, 5))]
    assert across == [RED, GREEN, BLUE, WHITE]


@pytest.mark.parametrize("form", ["JPEG", "HEIF", "AVIF"])
def test_a_phones_photo_is_fitted_upright(form, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    image = {"content/p.jpg": saved(stripes(), form, exif=exif.tobytes())}
    kit = build(boxed(tmp_path, image, {SET: "- {name: N, image: {file: p.jpg, fit: whole}}"}))
    [piece] = kit.pieces("sets/a")
    down = [colour_at(kit, piece, x, y) for x, y in ((20, 2), (20, 38), (5, 20))]
    assert down == [RED, BLUE, WHITE]


def test_a_table_has_columns_for_them(tmp_path):
    table = (
        "Название,Картинка,Картинка размещение,Картинка: фокус\nА,p.png,,слева\nБ,p.png,целиком,"
    )
    image = {"content/p.png": saved(stripes())}
    kit = build(boxed(tmp_path, image, {"content/sets/a.csv": table}))
    assert [colour_at(kit, piece, 20, 3) for piece in kit.pieces("sets/a")] == [RED, WHITE]


@pytest.mark.parametrize("own_bleed", [0, 3, 3.175])
def test_art_drawn_for_the_card_keeps_its_cut_and_fills_the_bleed(own_bleed, tmp_path):
    def pixels(*lengths):
        return [round(12 * length) for length in lengths]

    art, edge = Image.new("RGB", pixels(63 + 2 * own_bleed, 88 + 2 * own_bleed), RED), own_bleed + 5
    art.paste(BLUE, pixels(edge, edge, edge + 53, edge + 78))
    write(tmp_path, {GAME: "format: 2", SET: "- {image: p.png}", "content/p.png": saved(art)})
    kit = build(tmp_path, "--bleed", "4", "--paper", "100x120")
    [piece] = kit.pieces("sets/a")
    points = [(-3.8, -3.8), (4.6, 44), (5.3, 44), (31, 82.6), (31, 83.4), (66.7, 91.7)]
    assert [colour_at(kit, piece, *point) for point in points] == [RED, RED, BLUE, BLUE, RED, RED]
    assert kit.piece_text("sets/a", piece) == ""


def test_a_card_of_the_deck_can_be_all_picture_and_still_goes_home(tmp_path):
    write(tmp_path, LARP, {"content/p.png": saved(stripes())})
    edit(tmp_path / "content/larp/skills.yaml", "damage: 2,", "image: {file: p.png, fit: full},")
    assert "show through" in run("build", tmp_path).stderr
    kit = build(tmp_path)
    [piece] = kit.pieces("larp/cards", ref="bolt")
    assert colour_at(kit, piece, 0.5, 0.5, "larp/cards") == GREEN
    assert kit.piece_text("larp/cards", piece).startswith("Vera Stal")
    assert "Arc bolt" not in kit.text("larp/cards")


def test_a_frames_photo_shows_the_whole_model(tmp_path):
    write(tmp_path, TABLETOP, {"content/p.png": saved(stripes().rotate(90, expand=True))})
    edit(tmp_path / "content/tabletop/frames.yaml", "name: Keel,", "name: Keel, image: p.png,")
    kit = build(tmp_path)
    box = kit.pieces("tabletop/frames", ref="keel")[0]["front"]["box_mm"]
    card = kit.picture("tabletop/frames", 1, 100, box)
    column = [card.getpixel((card.width // 2, y)) for y in range(card.height)]
    counts = [sum(math.dist(seen, each) < 12 for seen in column) for each in (RED, GREEN, BLUE)]
    assert min(counts) > 30
    assert max(counts) - min(counts) < 4


@pytest.mark.parametrize(
    ("image", "code"),
    [
        ("{file: p.png, focus: 120 5}", "pictures.focus"),
        ("{file: p.png, focus: left right}", "pictures.focus"),
        ("{file: p.png, focus: face}", "pictures.focus"),
        ("{file: p.png, fit: hole}", "reading.choice"),
        ("{file: p.png, fit: full}", "pictures.not-a-card"),
        ("{path: p.png}", "reading.unknown-key"),
        ("{fit: whole}", "pictures.no-file"),
        ("{file: ../../p.png}", "general.outside"),
        ("cut.heic", "layout.image"),
    ],
)
def test_a_mistake_is_reported_at_its_line(image, code, tmp_path):
    files = {"content/p.png": saved(stripes()), "content/cut.heic": saved(stripes(), "HEIF")[:600]}
    write(tmp_path, LARP, files)
    edit(tmp_path / "content/larp/characters.yaml", "name: Ivo,", f"name: Ivo, image: {image},")
    assert [(each["code"], each["line"]) for each in diagnostics(tmp_path)] == [(code, 10)]
