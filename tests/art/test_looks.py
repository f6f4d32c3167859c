"""The four looks, and a project's logo and back."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from mfzprint.config.options import LOOK
from tests.kits import LARP, build, diagnostics, edit, released_templates, run, write

CARDS, GAME = "larp/cards", "content/game.yaml"
TYPE = {"standard": "PT_Serif", "fantasy": "Vollkorn", "noir": "Oswald", "plain": "Jost"}
MAGENTA = (255, 0, 255)


def png(size, colour=MAGENTA, top=None):
    image, file = Image.new("RGB", size, colour), io.BytesIO()
    if top:
        image.paste(top, (0, 0, size[0], size[1] // 4))
    image.save(file, "PNG")
    return file.getvalue()


def magenta_box(picture):
    off = ImageChops.difference(picture, Image.new("RGB", picture.size, MAGENTA))
    return off.convert("L").point(lambda value: 255 * (value < 12)).getbbox()


def ink(kit, name, page):
    return 255 - ImageStat.Stat(kit.picture(name, page, 200).convert("L")).mean[0]


@pytest.mark.parametrize("look", LOOK.choices)
def test_a_look_has_its_own_type_for_both_alphabets(look, tmp_path):
    write(tmp_path, LARP, {GAME: f"look: {look}"})
    edit(tmp_path / "content/larp/skills.yaml", "name: Arc bolt", "name: ЁЖЪ WOLF")
    kit = build(tmp_path, "--only", CARDS)
    assert kit.manifest["look"] == look
    [font] = kit.fonts(CARDS, "ЁЖЪ") | kit.fonts(CARDS, "WOLF")
    assert TYPE[look] in font


def test_no_two_looks_share_a_piece_and_plain_takes_the_least_ink(starter):
    kits = {look: starter(look=look) for look in LOOK.choices}
    hashes = [set(kit.hashes().values()) for kit in kits.values()]
    assert len(set().union(*hashes)) == sum(map(len, hashes))
    others = [starter(ink="low"), *(kit for look, kit in kits.items() if look != "plain")]
    for name, page in ((CARDS, 1), (CARDS, 2), ("tabletop/weapons", 1), ("larp/passports", 1)):
        assert ink(kits["plain"], name, page) < min(ink(kit, name, page) for kit in others), name


def test_the_flag_wins_and_a_reprint_names_it(tmp_path):
    write(tmp_path, LARP, {GAME: "Оформление: нуар"})
    assert build(tmp_path, "--look", "fantasy").manifest["look"] == "fantasy"
    told = run("build", tmp_path, "--changed-since", tmp_path / "output").stderr
    assert "--look (fantasy)" in told
    assert "noir" in run("build", tmp_path, "--look", "nior", status=2).stderr


@pytest.mark.parametrize("form", ["yaml", "xlsx"])
def test_init_writes_the_look(form, tmp_path):
    run(
        "init",
        tmp_path,
        "--starter",
        "fantasy",
        "--format",
        form,
        "--look",
        "plain",
        "--lang",
        "ru",
    )
    assert build(tmp_path, "--only", "larp/items").manifest["look"] == "plain"


def test_unchanged_copies_of_the_templates_do_not_hide_a_look(tmp_path):
    write(tmp_path, LARP, {GAME: "look: noir"})
    before = build(tmp_path).hashes()
    run("init", tmp_path, "--templates")
    assert (diagnostics(tmp_path), build(tmp_path).hashes()) == ([], before)
    edit(tmp_path / "templates/looks/noir/theme.yaml", 'skill: "#161616"', 'skill: "#ff00ff"')
    assert magenta_box(build(tmp_path).picture(CARDS, 1))


def test_an_older_copy_that_hides_a_look_is_named(tmp_path):
    released_templates(write(tmp_path, LARP, {GAME: "look: fantasy"}))
    assert "template.hides-theme" in [each["code"] for each in diagnostics(tmp_path)]
    assert "your own copies take the place" in run("build", tmp_path).stderr


def test_a_projects_part_that_only_shares_a_name_stays_its_own(tmp_path):
    before = build(write(tmp_path, LARP), "--only", "larp/passports").hashes()
    own = {
        "templates/parts/band.yaml": "{takes: {who: ''}, text: 'The {{ who }} band'}",
        "templates/larp/card.yaml": "{pad: 5, column: [{use: band, who: brass}]}",
    }
    kit = build(write(tmp_path, own))
    assert before.items() <= kit.hashes().items()
    assert "The brass band" in kit.text(CARDS)


def test_a_logo_is_fitted_wherever_it_is_printed(tmp_path):
    files = {
        GAME: "{format: 2, logo: logo.png, sets: {a: note, b: tent, c: letter, d: page}}",
        "content/logo.png": png((1200, 300)),
        "content/larp/event.yaml": "{name: Night, badges: yes}",
        "content/larp/characters.yaml": "- {name: A, hp: 5, dodge: 1, accuracy: 1, cards: [bolt]}",
        **{f"content/sets/{name}.yaml": "- {name: One}" for name in "abcd"},
    }
    kit = build(write(tmp_path, LARP, files))
    for name in ("larp/reference", "larp/passports", "larp/badges", "sets/c", "sets/d"):
        left, top, right, bottom = magenta_box(kit.picture(name, 1, 300))
        assert (right - left) / (bottom - top) == pytest.approx(4, abs=0.3), name
    assert all(magenta_box(kit.picture(f"sets/{name}", 1)) for name in "ab")
    assert not magenta_box(kit.picture(CARDS, 1))
    run("site", tmp_path)
    with Image.open(tmp_path / "output/site/assets/logo.png") as logo:
        assert logo.width / logo.height == pytest.approx(4, abs=0.3)
    assert "assets/logo.png" in (tmp_path / "output/site/index.html").read_text("utf-8")


@pytest.mark.parametrize(("top", "is_one_way"), [(None, False), ("black", True)])
def test_a_back_bleeds_and_one_with_a_top_is_noted(top, is_one_way, tmp_path):
    write(tmp_path, LARP, {GAME: "back: b.png", "content/b.png": png((900, 900), top=top)})
    told = run("build", tmp_path).stderr
    assert ("upside down" in told) == is_one_way
    kit = build(tmp_path)
    x, y, width, height = kit.pieces(CARDS)[0]["back"]["box_mm"]
    beyond = kit.picture(CARDS, 2, 254, (x + width + 2, y + height / 2, 0.4, 5))
    assert magenta_box(beyond) == (0, 0, *beyond.size)


def test_a_logo_or_a_back_that_prints_nowhere_is_said_to(tmp_path):
    files = {GAME: "{format: 2, logo: a.png, back: a.png}", "content/sets/x.yaml": "- {name: X}"}
    write(tmp_path, files, {"content/a.png": png((50, 50))})
    assert [each["code"] for each in diagnostics(tmp_path)] == ["pictures.idle-back"]
    assert "The logo is on none" in run("build", tmp_path).stderr


@pytest.mark.parametrize("look", ["fantasy", "noir", "plain"])
def test_the_site_takes_the_look(look, tmp_path):
    run("site", write(tmp_path, LARP), "--look", look)
    site = tmp_path / "output/site"
    page = (site / "larp.html").read_text("utf-8")
    assert "assets/look.css" in page
    assert "assets/larp.css" not in page
    assert look in (site / "assets/look.css").read_text("utf-8")
    assert TYPE[look].lower() in (site / "fonts/LICENSE.txt").read_text("utf-8")


def test_the_catalogue_shows_every_icon_and_a_projects_own(tmp_path):
    own = '<svg viewBox="0 0 9 9"><path d="M0 0H9V9z" fill="#f0f"/></svg>'
    write(tmp_path, LARP, {"templates/icons/aardvark.svg": own})
    rows = run("icons", tmp_path, "--find", "").stdout.splitlines()
    assert len(rows) > 200
    run("icons", tmp_path, "--look", "fantasy")
    pdf = pypdfium2.PdfDocument((tmp_path / "output/icons/icons.pdf").read_bytes())
    text = "".join(page.get_textpage().get_text_range() for page in pdf)
    letters = "".join(filter(str.isalnum, text))
    names = ("".join(filter(str.isalnum, row.split()[0])) for row in rows)
    assert [name for name in names if name not in letters] == []
    assert "ornament" not in text
    assert magenta_box(pdf[0].render().to_pil().convert("RGB"))


@pytest.mark.parametrize(("word", "first"), [("лук", "bow"), ("ЛЕВ", "lion"), ("key", "key")])
def test_an_icon_is_found_by_a_word_in_either_language(word, first, tmp_path):
    assert run("icons", tmp_path, "--find", word).stdout.split()[0] == first
