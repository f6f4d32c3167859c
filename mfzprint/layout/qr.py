"""Text → a QR code, drawn in modules of side 1, with its quiet zone."""

import re
from functools import lru_cache

from mfzprint.colours import BLACK, WHITE
from mfzprint.drawing import Drawing, Shape

MODULE = 0.6  # mm on paper, at any zoom: blurred codes with smaller modules did not scan
QUIET = 4
MOST_LETTERS = 1000
_DARK = re.compile(b"\0+")


@lru_cache(maxsize=16)
def qr_code(text: str) -> tuple[Drawing, int]:
    """The drawing, and the modules along its side."""
    import zxingcpp

    code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    image = memoryview(code.to_image(scale=1, add_quiet_zones=False))
    count, pixels = len(image), image.tobytes()
    runs = [
        f"{run.start() + QUIET} {row + QUIET} {run.end() - run.start()} 1 re"
        for row in range(count)
        for run in _DARK.finditer(pixels[row * count : (row + 1) * count])
    ]
    side = count + 2 * QUIET
    return Drawing([Shape(f"0 0 {side} {side} re", WHITE), Shape(" ".join(runs), BLACK)]), side
