"""Pictures as they come, read back out of the PDF."""

import io
import re
import subprocess
import sys

import pypdf
import pytest
from PIL import Image, ImageCms

from tests.kits import build, diagnostics, write

RED, BLUE = (220, 30, 30), (30, 30, 220)
# A box of a known size, so that the tests do not depend on the design of the cards.
TEMPLATE = 'column: [{image: "{{ card.image }}", width: 50.8, height: 25.4}]'


def saved(image, form, **options):
    data = io.BytesIO()
    image.save(data, form, **options)
    return data.getvalue()


def halves(size):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def game(root, data):
    files = {
        "content/larp/skills.yaml": "- {name: A, image: art/a.jpg}\n- {name: B, image: art\\b.jpg}",
        "content/larp/characters.yaml": "- {name: V, hp: 1, dodge: 1, accuracy: 1, cards: A;A;B}",
        "content/art/a.jpg": data,
        "content/art/b.jpg": data,
        "templates/larp/card.yaml": TEMPLATE,
    }
    return write(root, files)


def stored(root, data):
    """The PDF's bytes, and the one picture in it."""
    pdf = (build(game(root, data), "--only", "larp/cards").folder / "larp/cards.pdf").read_bytes()
    images = [image for page in pypdf.PdfReader(io.BytesIO(pdf)).pages for image in page.images]
    assert len({image.indirect_reference.idnum for image in images}) == 1
    return pdf, images[0].image


def near(pixel, colour):
    return all(abs(a - b) < 30 for a, b in zip(pixel[:3], colour, strict=True))


def test_a_phone_photo_is_upright_small_and_bare(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretPhone"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    sideways = Image.new("RGB", (6000, 4000), BLUE)
    sideways.paste(RED, (0, 0, 2400, 4000))
    data = saved(sideways, "JPEG", exif=exif, icc_profile=profile, comment="SecretPlace")
    pdf, image = stored(tmp_path, data)
    assert image.size == (600, 300)
    assert all(near(image.getpixel((x, 10)), RED) for x in (10, 590))
    assert all(near(image.getpixel((x, 290)), BLUE) for x in (10, 590))
    assert b"Secret" not in pdf
    assert not {"exif", "icc_profile", "comment"} & image.info.keys()


@pytest.mark.skipif(sys.platform != "linux", reason="the peak of memory is read from /proc")
def test_a_photo_of_108_megapixels_needs_no_more_memory(tmp_path):
    """Decoded whole, this one picture would take 432 MB."""
    game(tmp_path, saved(Image.new("L", (12000, 9000), 90).convert("YCbCr"), "JPEG"))
    script = (
        "import sys, mfzprint; mfzprint.build(mfzprint.load(sys.argv[1]), only=['larp/cards']);"
        "print(open('/proc/self/status').read())"
    )
    status = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) < 200_000


@pytest.mark.parametrize(
    ("mode", "form"), [("CMYK", "JPEG"), ("RGB", "WEBP"), ("P", "PNG"), ("RGBA", "PNG")]
)
def test_colours_survive(tmp_path, mode, form):
    image = halves((800, 400))
    _, image = stored(
        tmp_path, saved(image.quantize() if mode == "P" else image.convert(mode), form)
    )
    assert near(image.getpixel((300, 20)), RED)
    assert near(image.getpixel((300, 280)), BLUE)


@pytest.mark.parametrize("form", ["PNG", "WEBP"])
def test_transparency_survives(tmp_path, form):
    image = Image.new("RGBA", (800, 400))
    image.paste((*RED, 255), (0, 0, 400, 400))
    _, image = stored(tmp_path, saved(image, form))
    assert near(image.getpixel((20, 150)), RED)
    assert [image.getpixel((x, 150))[3] for x in (20, 580)] == [255, 0]


def test_a_wide_picture_is_cropped_and_not_squeezed(tmp_path):
    image = Image.new("RGB", (3000, 300), BLUE)
    image.paste(RED, (1150, 0, 1850, 300))
    _, image = stored(tmp_path, saved(image, "PNG"))
    assert all(near(image.getpixel((x, 150)), RED) for x in (0, 599))


def test_a_blurry_picture_gets_a_warning(tmp_path):
    found = diagnostics(game(tmp_path, saved(halves((100, 50)), "PNG")), "--only", "larp/cards")
    assert [(d["severity"], d["code"], d["line"]) for d in found] == [
        ("warning", "layout.blurry", line) for line in (1, 2)
    ]
    assert "600 × 300" in found[0]["remedy"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "layout.image"),
        (saved(halves((800, 400)), "JPEG")[:700], "layout.image"),
        (saved(halves((80, 40)), "EPS"), "layout.image"),
        (saved(Image.new("1", (9000, 9000)), "PNG"), "layout.image-pixels"),
    ],
    ids=["empty", "cut short", "postscript", "huge"],
)
def test_a_picture_that_cannot_be_used_is_refused(tmp_path, data, code):
    found = diagnostics(game(tmp_path, data), "--only", "larp/cards")
    assert [(d["code"], d["line"]) for d in found] == [(code, 1), (code, 2)]
