"""Scanning inside the page, through a camera that Chromium feeds from a file."""

import pytest
import zxingcpp
from PIL import Image, ImageFilter

from tests.browser import FLAGS, PATIENCE_MS, find_chromium
from tests.kits import build
from tests.site.passports import second_day
from tests.site.sites import ADDRESS, Host, expect

VIEW = (1280, 720)


@pytest.fixture(scope="module")
def event(tmp_path_factory):
    return second_day(tmp_path_factory.mktemp("second-day"))


def held_up(picture, path):
    """A film of one frame: the picture a little askew and out of focus, on a grey table."""
    frame = Image.new("L", VIEW, 120)
    turned = picture.convert("L").rotate(7, Image.BICUBIC, expand=True, fillcolor=120)
    frame.paste(turned, ((VIEW[0] - turned.width) // 2, (VIEW[1] - turned.height) // 2))
    frame.filter(ImageFilter.GaussianBlur(0.8)).convert("RGB").save(path, "JPEG", quality=85)


def drawn(text):
    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode)
    image = memoryview(code.to_image(scale=7))
    return Image.frombytes("L", image.shape[::-1], image.tobytes())


def printed(root, out):
    kit = build(root, "--only", "larp/passports", "--character", "vera", out=out)
    sheet = kit.picture("larp/passports", 1, dpi=250)
    (found,) = zxingcpp.read_barcodes(sheet)
    corners = found.position.top_left, found.position.bottom_right
    x, y = (sum(getattr(corner, axis) for corner in corners) // 2 for axis in "xy")
    return sheet.crop((x - 300, y - 300, x + 300, y + 300))


def test_the_table_of_passports_through_the_camera_with_no_signal(browser, event, tmp_path):
    root, site, table = event
    film = tmp_path / "camera.mjpeg"
    shown = [(printed(root, tmp_path / "paper"), table["version 2"])]
    shown += [
        (drawn(each.code if ADDRESS in each.code else f"{ADDRESS}check.html#{each.code}"), each)
        for each in table.values()
    ]
    held_up(shown[0][0], film)
    camera = ("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}")
    filming = browser.browser_type.launch(executable_path=find_chromium(), args=[*FLAGS, *camera])
    with filming, Host({"station": site}) as host:
        phone = filming.new_context(permissions=["camera"], locale="en-GB").new_page()
        phone.set_default_timeout(PATIENCE_MS)
        phone.goto(f"{host.url}station/check.html")
        expect(phone.locator("#offline")).to_be_visible()
        host.down = True
        for picture, passport in shown:
            held_up(picture, film)
            phone.reload()
            phone.click("#scan")
            card = phone.locator(f"#verdict .verdict.{passport.colour}")
            expect(card).to_have_attribute("data-reason", passport.reason)
            expect(card).to_have_attribute("data-status", passport.status)
            expect(card.locator(".whose")).to_have_text([passport.name] if passport.name else [])
            assert phone.evaluate("document.getElementById('camera').srcObject") is None


def test_with_no_camera_the_page_says_what_else_to_do(phone, host):
    phone.goto(f"{host.url}station/check.html")
    phone.click("#scan")
    expect(phone.locator("#verdict h2")).to_have_text("No camera")
    expect(phone.locator("#scan")).to_be_visible()
