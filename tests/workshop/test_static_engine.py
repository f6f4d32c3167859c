"""The engine under Pyodide, in Chromium, against the same engine on a computer."""

import inspect
import io
import json
import pkgutil
import random
import re
import struct
from importlib import import_module

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageStat
from pillow_heif import register_heif_opener

from mfzprint import host
from mfzprint.assets.built_in_fonts import BUILT_IN
from mfzprint.games.larp.event.signing.scanning import scan
from scripts.workshop.tools import files_in, unzipped
from tests.art.shaped import SET, every_script, lines
from tests.art.test_fonts import alegreya, packed, postscript
from tests.editing.spreadsheets import xlsx_bytes
from tests.engine import designs_project
from tests.kits import LARP, build, run, write
from tests.reading.test_shown_values import SHOWN, book_of
from tests.sets.test_found_art import disc
from tests.workshop.calling import Caller
from tests.workshop.publishing import Engine, published, publishing, static_folder  # noqa: F401

GAME, CAST = "content/game.yaml", "content/larp/characters.yaml"
PASSPORTS = "larp/passports.pdf"


@pytest.fixture(scope="module")
def server(static_folder):  # noqa: F811
    with publishing(static_folder) as running:
        yield running


@pytest.fixture(scope="module")
def tab(browser, server):
    """One for all these tests, since it takes seconds to start."""
    page = browser.new_page()
    page.on("console", lambda message: print(message.text))  # Python's tracebacks go there
    page.goto(server.address)
    yield page
    page.close()


@pytest.fixture
def engine(tab):
    started = Engine(tab.evaluate)
    started.until_started()
    return started


def pdfs(files):
    return {path: data for path, data in files.items() if path.endswith(".pdf")}


def kit_of(engine):
    return unzipped(engine.post_for_file("kit"))


def difference(one, other):
    """The mean, out of 255, in the channel that differs most."""
    assert one.size == other.size
    seen = (each.convert("RGBA").convert("RGBa") for each in (one, other))  # clear counts as alike
    return max(ImageStat.Stat(ImageChops.difference(*seen)).mean)


def opened(data):
    return Image.open(io.BytesIO(data))


def saved(image, kind, **settings):
    register_heif_opener()
    image.save(file := io.BytesIO(), kind, **settings)
    return file.getvalue()


def photo(size=(640, 900)):
    """Any turn, flip, shift or change of colour makes it plainly another."""
    across, down = (Image.linear_gradient("L").rotate(angle).resize(size) for angle in (90, 0))
    image = Image.merge("RGB", (across, down, Image.new("L", size, 60)))
    ImageDraw.Draw(image).ellipse(
        (size[0] * 0.2, size[1] * 0.3, size[0] * 0.5, size[1] * 0.5), "#06c"
    )
    return image


def turned(orientation):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = orientation, "a secret camera"
    return exif.tobytes()


def cut_out():
    image = photo().convert("RGBA")
    ImageDraw.Draw(image).rectangle((0, 0, 300, 500), (0, 0, 0, 0))
    return image


def swapped_profile():
    """One in which red is green."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")


def photos():
    wide = photo((900, 640))
    kinds = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
    return {f"plain.{kind.lower()}": saved(photo(), kind) for kind in kinds} | {
        "large.jpg": saved(photo((3000, 2000)), "JPEG"),
        "small.jpg": saved(photo((150, 170)), "JPEG", progressive=True),
        "grey.jpg": saved(photo().convert("L"), "JPEG"),
        "cmyk.jpg": saved(photo().convert("CMYK"), "JPEG"),
        "profile.jpg": saved(photo(), "JPEG", icc_profile=swapped_profile()),
        "bad-profile.jpg": saved(photo(), "JPEG", icc_profile=b"nothing of the kind" * 20),
        "deep.png": saved(photo().getchannel(1).convert("I;16").point(lambda v: v * 256), "PNG"),
        "cut-out.png": saved(cut_out(), "PNG"),
        "cut-out.webp": saved(cut_out(), "WEBP"),
        "palette.png": saved(cut_out().quantize(), "PNG"),
        **{f"turned-{n}.jpg": saved(wide, "JPEG", exif=turned(n)) for n in (3, 5, 6, 8)},
        **{
            f"turned.{kind.lower()}": saved(photo((200, 150)), kind, exif=turned(6))
            for kind in ("PNG", "WEBP", "TIFF", "AVIF", "HEIF")
        },
    }


def with_portraits(root, files):
    line = "- {{id: c{0}, name: C{0}, hp: 1, dodge: 1, accuracy: 1, cards: [bolt], image: {1}}}\n"
    cast = "".join(line.format(*each) for each in enumerate(files))
    return write(root, LARP, {CAST: cast}, {f"content/{name}": files[name] for name in files})


def hashes_on_paper(engine):
    """Once its last download is marked as printed."""
    engine.post("mark", id=engine.get("printed")["unmarked"][-1]["id"])
    journal = unzipped(engine.file("project.zip", **{"as": "backup"}))["printed/journal.json"]
    return json.loads(journal)["paper"]["inventory"][PASSPORTS]


def test_both_hosts_have_the_same_functions():
    def functions(package, name):
        module = import_module(f"mfzprint.host.{package}.{name}")
        own = inspect.getmembers(module, lambda f: getattr(f, "__module__", "") == module.__name__)
        public = ((name, inspect.unwrap(each)) for name, each in own if name[0] != "_")
        public = (pair for pair in public if inspect.isfunction(pair[1]))
        return {name: list(inspect.signature(each).parameters) for name, each in public}

    for_their_own_use = {"open_picture", "in_pillow", "format_of", "as_rows"}
    assert host.__all__ == [each.name for each in pkgutil.iter_modules(host.computer.__path__)]
    for name in host.__all__:
        one, other = functions("computer", name), functions("browser", name)
        assert one.keys() ^ other.keys() <= for_their_own_use
        assert all(one[each] == other[each] for each in one.keys() & other.keys())


def test_a_signed_kit_is_the_commands_byte_for_byte(engine, tmp_path):
    engine.library("create")
    engine.post("begin", {"name": "standard", "language": "ru"})
    key = engine.post("new-key", task="larp-key")["file"].encode()
    engine.post("keep-key", key, task="larp-key")
    made = kit_of(engine)
    root = write(tmp_path / "project", unzipped(engine.file("project.zip", **{"as": "backup"})))
    assert pdfs(made) == pdfs(files_in(build(root).folder))
    assert len(pdfs(made)) > 8
    told = run("verify", write(tmp_path, made) / PASSPORTS, "--project", root, "--lang=en").stdout
    assert told.lower().count("valid:") == len(engine.get("list", list="larp/characters")["rows"])


def test_so_are_the_starting_layouts_with_their_effects(engine, tmp_path):
    engine.bring_in(root := write(tmp_path, designs_project.project("ru")))
    made = pdfs(kit_of(engine))
    assert made == pdfs(files_in(build(root).folder))
    assert len(made) > 10


@pytest.mark.parametrize("name", ["fantasy", "rapid-attack"])
def test_so_are_the_other_starters(name, engine, tmp_path):
    engine.library("create")
    engine.post("begin", {"name": name, "language": "en"})
    root = write(tmp_path, unzipped(engine.file("project.zip", **{"as": "backup"})))
    assert pdfs(kit_of(engine)) == pdfs(files_in(build(root).folder)) != {}


def test_so_is_a_workbook_with_formatted_cells(engine, tmp_path):
    files = {GAME: "format: 2", "content/sets/things.xlsx": xlsx_bytes(book_of(SHOWN))}
    engine.bring_in(root := write(tmp_path, files))
    made, kit = kit_of(engine), build(root)
    assert pdfs(made) == pdfs(files_in(kit.folder))
    assert "$12.50" in kit.text("sets/things")


def test_photos_come_out_as_on_a_computer(engine, tmp_path):
    files = photos()
    engine.bring_in(root := with_portraits(tmp_path, files))
    made, kit = kit_of(engine), build(root)

    def portraits(pdf):
        document = pypdfium2.PdfDocument(pdf)
        found = [each for page in document for each in page.get_objects([3])]
        return [each.get_bitmap(render=True).to_pil().copy() for each in found]

    ours, theirs = portraits(made[PASSPORTS]), portraits(kit.folder / PASSPORTS)
    pairs = dict(zip(files, zip(ours, theirs, strict=True), strict=True))
    assert [name for name, (one, other) in pairs.items() if one.size != other.size] == []
    assert {name: gap for name in pairs if (gap := difference(*pairs[name])) > 2} == {}
    assert pairs["cut-out.png"][0].getextrema()[3] == (0, 255)
    assert hashes_on_paper(engine) == {p["id"]: p["hash"] for p in kit.pieces("larp/passports")}
    assert b"secret" not in made[PASSPORTS]


def test_game_icons_and_white_art_in_a_table_print_alike(engine, tmp_path):
    rows = "name,image,Symbol\nMoon,white.png,\nSun,red.png,\nGrey,,wolf-head\n"
    files = {"content/game.yaml": "format: 2\nsets: {sky: {as_found: yes}}"}
    files |= {f"content/{colour}.png": disc(colour) for colour in ("white", "red")}
    root = write(tmp_path, files, {"content/sets/sky.csv": rows})
    engine.bring_in(root)
    here, there = (
        pypdfium2.PdfDocument(pdf)[0].render().to_pil()
        for pdf in (kit_of(engine)["sets/sky.pdf"], build(root).folder / "sets/sky.pdf")
    )
    assert difference(here, there) < 0.2


def test_a_bad_picture_is_refused_in_the_same_words(engine, tmp_path):
    small = saved(Image.new("1", (8, 8)), "BMP")
    files = {
        "cut.jpg": saved(photo(), "JPEG")[:9000],
        "cut.png": saved(photo(), "PNG")[:2000],
        "script.png": b"push graphic-context\nviewbox 0 0 9 9\npop graphic-context",
        "huge.png": saved(Image.new("1", (9000, 9000)), "PNG"),
        "lying.bmp": small[:18] + struct.pack("<ii", 3000, 3000) + small[26:],
    }
    engine.bring_in(root := with_portraits(tmp_path, files))

    def told(diagnostics):
        return [(each["line"], each["code"]) for each in diagnostics["diagnostics"]]

    assert told(engine.get("check")) == told(Caller(root).get("/check"))
    assert len(told(engine.get("check"))) == len(files)


def test_a_passport_is_checked_from_a_pdf_a_photo_or_its_text(engine, tmp_path):
    run("keygen", root := write(tmp_path, LARP))
    kit = build(root)
    engine.bring_in(root)

    def rulings(shown, **query):
        found = engine.post("enquire", shown, task="larp-check", **query)["rulings"]
        return [(each["subject"], each["level"]) for each in found]

    both = rulings((kit.folder / PASSPORTS).read_bytes(), file="yes")
    assert sorted(both) == [("Ivo", "clean"), ("Vera Stal", "clean")]
    box = kit.pieces("larp/passports")[0]["front"]["box_mm"]
    snap = kit.picture("larp/passports", 1, 150, box).rotate(
        7, Image.BICUBIC, True, fillcolor="gray"
    )
    soft = snap.filter(ImageFilter.GaussianBlur(1.6)).point(lambda shade: 60 + shade // 3)
    for file in (saved(snap, "JPEG"), saved(snap, "HEIF"), saved(soft, "PNG")):
        assert rulings(file, file="yes") == [("Ivo", "clean")]
    assert rulings(saved(photo((200, 200)), "PNG"), file="yes") == [("", "nothing")]
    code = scan(kit.folder / PASSPORTS)[0]
    forged = code[:-9] + ("A" if code[-9] != "A" else "B") + code[-8:]
    assert [rulings(each.encode())[0][1] for each in (code, forged)] == ["clean", "error"]


@pytest.mark.parametrize("name", ["png", "tts", "press", "cut", "site"])
def test_exports_and_the_site_are_those_of_a_computer(name, engine, tmp_path):
    logo = Image.new("RGBA", (400, 400))
    logo.paste("navy", (50, 150, 350, 250))
    own = {GAME: "logo: logo.png", "content/logo.png": saved(logo, "PNG")} if name == "site" else {}
    one = {CAST: "- {id: ivo, name: Ivo, hp: 8, dodge: 1, accuracy: 4, cards: [regen, knife]}"}
    run("keygen", root := write(tmp_path, LARP, one, own))
    engine.bring_in(root)
    caller = Caller(root)
    query = {"name": name, "address": "https://example.org/", "also": "larp/cards"}
    assert engine.post("export", **query) == caller.post("/export", **query)

    def by_name(archive):
        """Without the hashes of pictures, which depend on their encoder."""
        return {
            re.sub(r"-\w{8}\.png", ".png", path): data for path, data in unzipped(archive).items()
        }

    ours, theirs = (
        by_name(engine.file("export.zip", **query)),
        by_name(caller.get("/export.zip", **query)),
    )
    assert ours.keys() == theirs.keys()
    pictures = [path for path in ours if path.endswith((".png", ".webp"))]
    assert bool(pictures) == (name in ("png", "tts", "site"))
    for path in pictures:
        assert difference(opened(ours[path]), opened(theirs[path])) < 2, path
        assert opened(ours[path]).info.get("dpi") == opened(theirs[path]).info.get("dpi")
    if name == "site":  # its pages hold pictures, and the hash of all its files
        [sealed] = [path for path in ours if ours[path].startswith(b"const passports")]
        assert ours[sealed] == theirs[sealed]
    else:
        rest = ours.keys() - {*pictures, "manifest.json", "saved-object.json"}
        assert [path for path in rest if ours[path] != theirs[path]] == []


def test_the_previews_picture_is_the_same(engine, tmp_path):
    engine.bring_in(root := write(tmp_path, LARP))
    caller, asked = Caller(root), {"document": "larp/cards"}
    [ours, *_], [theirs, *_] = (
        engine.get("live", **asked)["pictures"],
        caller.get("/live", **asked)["pictures"],
    )
    assert ours == theirs
    path = f"picture/{ours['digest']}.png"
    assert (
        difference(opened(engine.file(path, width=401)), opened(caller.get(f"/{path}", width=401)))
        < 0.5
    )


@pytest.mark.parametrize("has_top", [False, True])
def test_a_back_with_a_top_is_noted(has_top, engine, tmp_path):
    back = Image.new("RGB", (900, 900), "teal")
    back.paste("black" if has_top else "teal", (0, 0, 900, 200))
    engine.bring_in(
        write(tmp_path, LARP, {GAME: "back: b.png", "content/b.png": saved(back, "PNG")})
    )
    assert ("upside down" in str(engine.get("print-plan"))) == has_top


def test_a_club_s_own_files_are_read_alike(engine, tmp_path):
    """Fonts that must be redrawn, and a table in an old encoding."""
    regular, bold = (alegreya(style) for style in ("Regular", "Bold"))
    cast = "id;name;hp;dodge;accuracy;cards\nvera;Вера Сталь из охраны станции;9;1;2;knife\n"
    own = {
        "templates/theme.yaml": "fonts: {serif: a.otf, body: other/b.woff}",
        "content/a.otf": postscript(regular),
        "content/other/b.woff": packed(bold, "woff"),
        CAST: None,
        "content/larp/characters.csv": cast.encode("cp1251"),
    }
    engine.bring_in(root := write(tmp_path, LARP, own))
    assert pdfs(kit_of(engine)) == pdfs(files_in(build(root).folder))


def test_every_script_is_shaped_as_harfbuzz_does_once_its_fonts_are_fetched(
    engine, tab, server, tmp_path
):
    choose = random.Random(4).choices
    pieces = [*"    ()[]!,.-+%$:\u200f🂡", "אבג", "ليلى", "ann", "12", "٣٤", "3.5", "ب\u200cب"]
    mixed = [f"x {''.join(choose(pieces, k=14))} אבג" for _ in range(40)]
    more = ["♥ ★ ⚔ ≪ Ɓ", "ผู้เล่นที่มีการ์ดใบนี้จั่วการ์ดเพิ่มได้สองใบ" * 3, *mixed]
    root, check = every_script(tmp_path / "all", more)

    assert [path for path, _ in server.sent if re.match("engine/(letters|symbols)", path)] == []
    engine.until_kept_for_offline()
    server.is_cut_off = True
    engine.bring_in(lines(tmp_path / "star", ["★"]))
    [told] = engine.get("check")["diagnostics"]
    assert (told["code"], "★" in told["message"]) == ("fonts.not-fetched", True)
    server.is_cut_off = False
    tab.wait_for_timeout(2000)  # it rests after a failure

    engine.bring_in(root)
    made = kit_of(engine)
    check(made[f"{SET}.pdf"])
    assert pdfs(made) == pdfs(files_in(build(root).folder))

    event = {"content/larp/event.yaml": "name: ليلى ★\ndays: 3"}
    engine.bring_in(write(tmp_path / "site", LARP, event))
    query = {"name": "site", "address": "https://example.org/"}
    engine.post("export", **query)
    site = unzipped(engine.file("export.zip", **query))
    [licence] = [data for path, data in site.items() if path.endswith("fonts/LICENSE.txt")]
    assert b"FiraGO" in licence


def test_a_workbook_is_read_and_edited(engine, tmp_path):
    run("init", tmp_path / "made", "--format", "xlsx", "--game", "larp")
    engine.bring_in(tmp_path / "made")
    table = engine.get("list", list="larp/characters")
    change = {"row": 0, "column": "name", "text": "Zoya"}
    engine.post("edit", {"list": table["key"], "version": table["version"], "changes": [change]})
    root = write(tmp_path / "taken", unzipped(engine.file("project.zip", **{"as": "backup"})))
    assert "Zoya" in build(root, "--only", "larp/passports").text("larp/passports")
    assert engine.get("check") == {"diagnostics": []}


SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40"><style>.a {fill: teal}</style>
<circle class="a" cx="20" cy="20" r="15"/>
<text x="40" y="25" font-family="Fira Sans" font-weight="300">Logo</text></svg>"""


def test_what_is_rare_is_fetched_when_it_is_needed_and_then_kept(page, published, tmp_path):  # noqa: F811
    """In a tab of its own, since the other tests may have fetched anything into theirs."""
    tab, server, engine = page, published, Engine(page.evaluate)
    tab.goto(server.address)
    engine.until_started()

    def extras_sent():
        found = (re.fullmatch(r"engine/(svg.*|woff2)-\w+\.bin", path) for path, _ in server.sent)
        return {each[1] for each in found if each}

    font = packed(BUILT_IN["russo-one"][0].read(), "woff2")
    own = {GAME: "logo: logo.svg", "content/logo.svg": SVG, "content/own.woff2": font}
    root = write(tmp_path, LARP, own, {"templates/theme.yaml": "fonts: {serif: own.woff2}"})
    engine.until_kept_for_offline()
    assert extras_sent() == set()
    server.is_cut_off = True
    project = engine.bring_in(root)
    told = [each for each in engine.get("check")["diagnostics"] if each["severity"] == "error"]
    named = {each["message"].split('"')[1] for each in told}
    assert named == {"content/logo.svg", "content/own.woff2"}
    assert all("Connect to the internet" in each["remedy"] for each in told)

    server.is_cut_off = False
    tab.wait_for_timeout(2000)  # it rests after a failure
    engine.evaluate(
        "() => void workshopHost.engine.subscribe((now) => (window.seen ??= []).push(now))"
    )
    expected = pdfs(files_in(build(root).folder))
    assert pdfs(kit_of(engine)) == expected
    assert extras_sent() == {"svg", "svg-text", "woff2"}
    seen = engine.evaluate("() => seen")
    assert len({each.get("share") for each in seen}) > 10
    assert seen[-1] == {"state": "ready"}

    extras = "engine/(svg|woff2)"
    fetched = len({path for path, _ in server.sent if re.match(extras, path)})
    kept = "await (await caches.open(`mfzprint-extras ${location.href}`)).keys()"
    engine.until(f"({kept}).length === {fetched}")
    server.is_cut_off = True
    tab.reload()
    engine.until_started()
    assert engine.library("open", project) == "opened"
    assert pdfs(kit_of(engine)) == expected
    server.is_cut_off = False
