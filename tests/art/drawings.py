"""Making small SVG files, and a card that shows one as its icon."""

import base64
import io

from PIL import Image

from tests.kits import LARP, build, diagnostics, write

CARD, ICON = "templates/larp/card.yaml", "templates/icons/own.svg"
DISC = '<circle cx="50" cy="50" r="40" fill="green"/>'
SIDE, DPI = 50, 254  # so an icon is 500 pixels wide


def svg(inside, attributes='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{inside}</svg>'


def embedded(data, kind="png"):
    address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return f'<image width="100" height="100" href="{address}"/>'


def bitmap(kind, size=(8, 8), mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, "red").save(file, kind, **options)
    return file.getvalue()


def project(root, icon, colour="#000000"):
    card = f"{{icon: own, size: {SIDE}, colour: '{colour}', align: left, valign: top}}"
    return write(root, LARP, {CARD: card, ICON: icon})


def printed(root, icon, *flags, colour="#000000"):
    """The kit, and the icon on its first card."""
    kit = build(project(root, icon, colour), "--only", "larp/cards", *flags)
    x, y, *_ = kit.pieces("larp/cards")[0]["front"]["box_mm"]
    return kit, kit.picture("larp/cards", 1, DPI, (x, y, SIDE, SIDE))


def found(root, icon):
    return diagnostics(project(root, icon))
