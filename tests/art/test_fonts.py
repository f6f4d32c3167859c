"""Built-in families and fonts as people download them, as they come out in real PDFs."""

import hashlib
import io
import json
import re
import struct
import subprocess
import sys
import time
import zlib
from functools import cache
from types import SimpleNamespace

import cramjam
import pytest
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont, woff2
from fontTools.ttLib.tables._g_l_y_f import Glyph
from PIL import ImageChops, ImageStat

from mfzprint.assets.built_in_fonts import BUILT_IN, package_folder
from mfzprint.assets.fonts import Font, built_in_font
from tests.kits import LARP, Kit, diagnostics, needs, run, write

LATIN, CYRILLIC = "AVATo office 1947", "Съешь ещё"
TEXT = f"{LATIN} {CYRILLIC}"
STYLES = ("Regular", "Bold", "Italic", "BoldItalic")
CARD = """
    pad: 4
    gap: 2
    column:
      - {text: "0 TEXT", size: 9, min: 9}
      - {text: "1 TEXT", size: 9, min: 9, bold: true}
      - {text: "2 TEXT", size: 9, min: 9, italic: true}
      - {text: "3 TEXT", size: 9, min: 9, bold: true, italic: true}
    """


@cache
def cut(package, name, letters=f"{TEXT}H023", **axes):
    """A few letters of an installed font, with the named axes fixed."""
    face = hb.Face((package_folder(package) / "files" / f"{name}.ttf").read_bytes())
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, letters)))
    wanted.name_id_set.update({16, 17})
    for axis, value in axes.items():
        wanted.pin_axis_location(face, axis, value)
    return bytes(hb.subset(face, wanted).blob.data)


def alegreya(style, *letters):
    return cut("alegreya-sans", f"AlegreyaSans-{style}", *letters)


def opened(data):
    return TTFont(io.BytesIO(data), recalcTimestamp=False)


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def packed(data, flavor):
    font = opened(data)
    font.flavor = flavor
    brotli = SimpleNamespace(
        MODE_FONT=None, compress=lambda data, mode: bytes(cramjam.brotli.compress(data, level=5))
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(woff2, "brotli", brotli, raising=False)
        patch.setattr(woff2, "haveBrotli", True)
        return saved(font)


def postscript(data, version=1):
    font = opened(data)
    glyphs, outlines = font.getGlyphSet(), {}
    for name, glyph in glyphs.items():
        pen = T2CharStringPen(glyph.width if version == 1 else None, glyphs, CFF2=version == 2)
        glyph.draw(pen)
        outlines[name] = pen.getCharString()
    del font["glyf"], font["loca"]
    font.sfntVersion = "OTTO"
    builder = FontBuilder(font=font)
    builder.setupCFF("Own", {}, outlines, {}) if version == 1 else builder.setupCFF2(outlines)
    builder.setupMaxp()
    return saved(font)


def project(root, fonts, family, text=TEXT, spare=()):
    files = {
        "templates/larp/card.yaml": CARD.replace("TEXT", text),
        "templates/theme.yaml": f"fonts: {{body: {json.dumps(family)}}}",
        "content/game.yaml": json.dumps({"fonts": list(spare)}),
    }
    return write(root, LARP, files, {f"content/{name}": data for name, data in fonts.items()})


class Printed:
    """A card with a line in each style. `fonts` has the names of each line's fonts."""

    def __init__(self, root, fonts, family, text=TEXT, spare=()):
        project(root, fonts, family, text, spare)
        self.said = run("build", root, "--only", "larp/cards").output
        kit = Kit(root / "output")
        self.path = kit.folder / "larp/cards.pdf"
        [piece] = kit.pieces("larp/cards", ref="bolt")
        self.text = kit.piece_text("larp/cards", piece)
        x, y, width, height = piece["front"]["box_mm"]
        self.picture = kit.picture("larp/cards", 1, 200, (x, y, width, height / 2)).convert("L")
        self.fonts = [
            {name.split("+")[-1] for name in kit.fonts("larp/cards", f"{style} {text}")}
            for style in range(4)
        ]
        typed = " ".join(f"{style} {text}" for style in range(4))
        self.keeps_spaces = self.text.startswith(typed)  # PDFium drops one that is a run by itself
        assert self.text.replace(" ", "").startswith(typed.replace(" ", ""))

    def looks_like(self, other):
        """At half the size, where hinting no longer shows."""
        difference = ImageChops.difference(self.picture.reduce(2), other.picture.reduce(2))
        return difference.point(lambda level: level > 80).getbbox() is None

    @property
    def ink(self):
        return 255 - ImageStat.Stat(self.picture).mean[0]


def name_of(data, *particulars):
    return "-".join(["Font", hashlib.sha256(data).hexdigest()[:12], *particulars])


def each_from(*files):
    return [{name_of(data)} for data in files]


def codes(root):
    return [found["code"] for found in diagnostics(root, "--only", "larp/cards")]


@pytest.mark.parametrize("family", BUILT_IN)
def test_a_built_in_family_prints_and_reads_back(family, tmp_path):
    printed = Printed(tmp_path, {}, family)
    assert printed.fonts == [{each.name} for each in BUILT_IN[family]]
    assert printed.keeps_spaces
    assert printed.ink > 1


def test_small_capitals_and_lining_figures_are_frozen_in_on_the_site_too(tmp_path):
    theme = "fonts: {serif: vollkorn-caps, prose: vollkorn-caps, tag: oswald}"
    write(tmp_path, LARP, {"templates/theme.yaml": theme})
    run("site", tmp_path, "--out", site := tmp_path / "site")
    css, licence = (
        (site / name).read_text("utf-8") for name in ("assets/theme.css", "fonts/LICENSE.txt")
    )
    assert re.search(r"site-prose; font-weight: 700;.*fonts/serif-bold\.ttf", css)
    assert "fonts/tag.ttf, fonts/tag-bold.ttf: oswald" in licence
    data = (site / "fonts/prose.ttf").read_bytes()
    font = opened(data)
    assert "fvar" not in font
    assert all(font["glyf"][font.getBestCmap()[ord(char)]].yMin > -40 for char in "py79")
    assert Font("web", data).kern("av") == built_in_font("vollkorn-caps", 0).kern("av") < 0


def test_built_in_families_print_without_the_font_converter(tmp_path):
    project(tmp_path, {}, "vollkorn")
    code = (
        "import sys, mfzprint; mfzprint.build(mfzprint.load(sys.argv[1]), out=sys.argv[2]);"
        "assert 'fontTools' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path, tmp_path / "output"], check=True)


FORMATS = {
    "ttf": lambda data: data,
    "otf": postscript,
    "cff2.otf": lambda data: postscript(data, 2),
    "woff": lambda data: packed(data, "woff"),
    "woff2": lambda data: packed(data, "woff2"),
    "otf.woff2": lambda data: packed(postscript(data), "woff2"),
}


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_prints_alike_and_finds_its_family_by_the_names_inside(suffix, tmp_path):
    files = [FORMATS[suffix](cut("ibm-plex-mono", f"IBMPlexMono-{style}")) for style in STYLES]
    fonts = {f"{name}.{suffix}": data for name, data in zip("dcba", files, strict=True)}
    printed = Printed(tmp_path / "own", fonts | {"d-Bold.ttf": alegreya("Bold")}, f"d.{suffix}")
    assert printed.fonts == each_from(*files)
    assert printed.keeps_spaces
    assert printed.looks_like(Printed(tmp_path / "built-in", {}, "ibm-plex-mono"))
    assert re.findall("note: (.*)", printed.said) == [
        "Nothing names these files, so they are not printed: d-Bold.ttf."
    ]


def test_the_pdf_is_sound_and_the_same_every_time(tmp_path):
    needs("qpdf")
    fonts = {"own.otf": postscript(alegreya("Regular"))}
    printed = Printed(tmp_path, fonts, "own.otf")
    subprocess.run(["qpdf", "--check", printed.path], check=True, capture_output=True)
    again = ["build", tmp_path, "--only", "larp/cards", "--out", tmp_path / "again"]
    subprocess.run([sys.executable, "-m", "mfzprint", *again], check=True, capture_output=True)
    assert (tmp_path / "again/larp/cards.pdf").read_bytes() == printed.path.read_bytes()


def test_a_variable_font_gives_regular_and_bold_whatever_its_default(tmp_path):
    upright, italic = (cut("source-sans-3", f"SourceSans3{s}[wght]") for s in ("", "-Italic"))
    assert opened(upright)["fvar"].axes[0].defaultValue == 200
    fixed = {
        f"static/{style}.ttf": cut("source-sans-3", f"SourceSans3{slant}[wght]", wght=weight)
        for style, slant, weight in zip(
            STYLES, ("", "", "-Italic", "-Italic"), (400, 700) * 2, strict=True
        )
    }
    printed = Printed(tmp_path / "a", {"v.ttf": upright, "v-Italic.ttf": italic, **fixed}, "v.ttf")
    assert printed.fonts == [
        {name_of(data, weight)} for data in (upright, italic) for weight in ("wght400", "wght700")
    ]
    assert "note:" not in printed.said
    by_hand = dict(zip(("regular", "bold", "italic", "bold_italic"), fixed, strict=True))
    assert printed.ink == pytest.approx(Printed(tmp_path / "b", fixed, by_hand).ink, rel=0.01)


def test_a_family_is_found_in_and_above_the_folder_of_static_fonts(tmp_path):
    regular, bold = alegreya("Regular"), alegreya("Bold")
    for number, names in enumerate([("a.ttf", "static/b.ttf"), ("static/a.ttf", "b.ttf")]):
        fonts = dict(zip(names, (regular, bold), strict=True))
        assert Printed(tmp_path / str(number), fonts, names[0]).fonts[:2] == each_from(
            regular, bold
        )


@pytest.mark.parametrize(("axis", "ends", "end"), [("slnt", (-12, 0), -12), ("ital", (0, 1), 1)])
def test_an_axis_gives_the_italic(axis, ends, end, tmp_path):
    font = opened(alegreya("Regular"))
    FontBuilder(font=font).setupFvar([(axis, ends[0], 0, ends[1], "Slant")], [])
    printed = Printed(tmp_path, {"own.ttf": (data := saved(font))}, "own.ttf")
    assert printed.fonts[::2] == [{name_of(data)}, {name_of(data, f"{axis}{end}")}]


def test_a_collection_gives_its_regular_wherever_that_stands(tmp_path):
    collection = TTCollection()
    collection.fonts = [opened(alegreya(style)) for style in ("Thin", *STYLES)]
    printed = Printed(tmp_path, {"own.ttc": (data := saved(collection))}, "own.ttc")
    assert printed.fonts == [{name_of(data, index)} for index in "1234"]


def test_a_file_for_each_script_makes_one_font(tmp_path):
    scripts = {"latin": f"{LATIN}H023", "cyrillic": CYRILLIC}
    fonts = {
        f"own-{script}-{style}.woff2": packed(alegreya(style, letters), "woff2")
        for script, letters in scripts.items()
        for style in STYLES
    }
    printed = Printed(tmp_path / "parts", fonts, "own-cyrillic-Regular.woff2")
    whole = {f"{style}.ttf": alegreya(style) for style in STYLES}
    assert printed.looks_like(Printed(tmp_path / "whole", whole, "Regular.ttf"))
    assert "note:" not in printed.said


@pytest.mark.parametrize(
    ("family", "expected"),
    [
        ("Light.ttf", "Light Bold LightItalic BoldItalic"),
        ("Bold.ttf", "Bold Black BoldItalic BlackItalic"),
        ("Black.ttf", "Black Black BlackItalic BlackItalic"),
        ("Italic.ttf", "Italic BoldItalic Italic BoldItalic"),
        ({"regular": "Regular.ttf", "bold": "Black.ttf"}, "Regular Black Italic BlackItalic"),
    ],
)
def test_the_named_file_is_the_regular_and_the_rest_go_with_it(family, expected, tmp_path):
    styles = (*STYLES, "Light", "LightItalic", "Black", "BlackItalic")
    printed = Printed(tmp_path, {f"{style}.ttf": alegreya(style) for style in styles}, family)
    assert printed.fonts == each_from(*map(alegreya, expected.split()))
    assert "note:" not in printed.said


def test_a_missing_style_is_told_and_does_not_fail_a_strict_check(tmp_path):
    printed = Printed(tmp_path, {"own.ttf": alegreya("Regular")}, "own.ttf")
    assert printed.fonts == each_from(alegreya("Regular")) * 4
    assert printed.said.count("note:") == printed.said.count("No bold or italic was found") == 1
    run("check", tmp_path, "--strict", "--only", "larp/cards")
    russian = run("build", tmp_path, "--only", "larp/cards", "--lang", "ru").output
    assert "не нашлось ни полужирного начертания, ни курсива" in russian


def rare(data):
    """With a letter that no built-in font has."""
    font = opened(data)
    FontBuilder(font=font).setupCharacterMap({ord("雷"): font.getBestCmap()[ord("A")]})
    return saved(font)


def test_a_fallback_gives_its_bold_and_tells_of_no_italic_once_that_matters(tmp_path):
    fonts = {f"{style}.otf": postscript(rare(alegreya(style))) for style in STYLES[:2]}
    printed = Printed(tmp_path, fonts, "fira-sans", "雷", ["Regular.otf"])
    for names, data in zip(printed.fonts, [*fonts.values()] * 2, strict=True):
        assert name_of(data) in names
    assert printed.said.count("note:") == printed.said.count("No italic was found") == 1
    assert "note:" not in Printed(tmp_path, fonts, "fira-sans", TEXT, ["Regular.otf"]).said


def blank(data, *tables):
    font = opened(data)
    font["glyf"].glyphs = {name: Glyph() for name in font.getGlyphOrder()}
    for tag in tables:
        font.tables[tag] = SimpleNamespace(compile=lambda font: bytes(16))
    return saved(font)


def woff_bomb(stated):
    body = zlib.compress(bytes(70_000_000), 1)
    header = struct.pack(">4s4sLH30x", b"wOFF", b"\0\1\0\0", 64 + len(body), 1)
    return header + struct.pack(">4sLLLL", b"name", 64, len(body), stated, 0) + body


def woff2_bomb(stated):
    body = bytes(cramjam.brotli.compress(bytes(70_000_000), level=1))
    header = struct.pack(">4s4sLH6xL24x", b"wOF2", b"\0\1\0\0", 0, 1, len(body))
    return header + b"\5" + woff2.packBase128(stated) + body


UNUSABLE = {
    "empty": (lambda: b"", "layout.font"),
    "archive": (lambda: b"PK\3\4" + bytes(200), "layout.font"),
    "zeros": (lambda: b"OTTO" + bytes(200), "layout.font"),
    "cut short": (lambda: packed(alegreya("Bold"), "woff2")[:900], "layout.font"),
    "no outlines": (lambda: blank(alegreya("Bold")), "layout.font"),
    "bitmaps": (lambda: blank(alegreya("Bold"), "CBDT"), "fonts.only-pictures"),
    "colour": (lambda: blank(alegreya("Bold"), "COLR"), "fonts.only-pictures"),
    "huge": (lambda: alegreya("Bold") + bytes(60_000_000), "general.too-big"),
    "woff bomb": (lambda: woff_bomb(70_000_000), "fonts.unpacks-too-big"),
    "lying woff bomb": (lambda: woff_bomb(1_000_000), "layout.font"),
    "woff2 bomb": (lambda: woff2_bomb(70_000_000), "fonts.unpacks-too-big"),
    "lying woff2 bomb": (lambda: woff2_bomb(1_000_000), "layout.font"),
}


@pytest.mark.parametrize("case", UNUSABLE)
def test_an_unusable_font_is_refused_by_name_but_does_no_harm_beside_another(case, tmp_path):
    make, code = UNUSABLE[case]
    project(tmp_path, {"bad.woff": make()}, "bad.woff")
    started = time.process_time()
    [found] = diagnostics(tmp_path, "--only", "larp/cards")
    assert time.process_time() - started < 3
    assert found["code"] == code
    assert "bad.woff" in found["message"]
    printed = Printed(tmp_path, {"own.ttf": alegreya("Regular")}, "own.ttf")
    assert printed.fonts == each_from(alegreya("Regular")) * 4
    assert re.search("note: (No|Some letters have no) bold", printed.said)


def test_a_woff2_that_would_take_minutes_is_refused(tmp_path):
    font = opened(alegreya("Regular"))
    font.ensureDecompiled()
    for name in (f"extra{number}" for number in range(16_000)):
        font["glyf"].glyphs[name], font["hmtx"][name] = Glyph(), (0, 0)
    font.setGlyphOrder(list(font["glyf"].glyphs))
    project(tmp_path, {"own.woff2": packed(saved(font), "woff2")}, "own.woff2")
    assert codes(tmp_path) == ["fonts.slow-to-unpack"]


def test_a_letter_that_a_font_leaves_blank_comes_from_another(tmp_path):
    font = opened(alegreya("Regular"))
    font["glyf"][font.getBestCmap()[ord("ш")]] = Glyph()
    printed = Printed(tmp_path, {"own.ttf": (data := saved(font))}, "own.ttf")
    assert printed.fonts[0] == {name_of(data), "FiraSans-Regular"}


def test_a_font_that_forbids_embedding_is_named(tmp_path):
    font = opened(alegreya("Regular"))
    font["OS/2"].fsType = 2
    printed = Printed(tmp_path, {"own.ttf": saved(font)}, "own.ttf")
    assert re.search(r"own\.ttf: note: .* not for embedding", printed.said)
    project(tmp_path, {"own.otf": postscript(saved(font))}, "own.otf")
    assert codes(tmp_path) == ["fonts.forbidden"]


@pytest.mark.parametrize(("link", "target"), [("Bold.ttf", "Bold.ttf"), ("static", ".")])
def test_a_link_out_of_the_project_is_not_followed(link, target, tmp_path):
    outside = write(tmp_path / "outside", {"Bold.ttf": alegreya("Bold")})
    root = project(tmp_path / "game", {"fonts/own.ttf": alegreya("Regular")}, "fonts/own.ttf")
    try:
        (root / "content/fonts" / link).symlink_to(outside / target)
    except OSError:
        pytest.skip("this account cannot make symbolic links")
    assert Printed(root, {}, "fonts/own.ttf").fonts == each_from(alegreya("Regular")) * 4
