"""A photo, a PDF or a text file → the texts of the QR codes in it."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from mfzprint.assets import pictures
from mfzprint.assets.pdf_pictures import page_pictures
from mfzprint.core import limits

if TYPE_CHECKING:
    from PIL.Image import Image

PDF_DPI = 200
LONGEST_SIDE = 5000  # pixels


def scan(path: Path) -> list[str]:
    """Nothing is raised: a file that cannot be read has no codes."""
    try:
        with path.open("rb") as file:
            start = file.read(4096)
        if b"%PDF-" in start[:1024]:
            return [text for page in _pages(path) for text in _codes(page)]
        if b"\0" not in start and len(start) < 4096:
            return [start.decode("utf-8-sig")]
        return _codes(_photo(path))
    except Exception:  # the decoders fail in many ways on a damaged file
        return []


def _pages(path: Path) -> Iterator["Image"]:
    pages = page_pictures(path, lambda _, size: min(PDF_DPI / 25.4, LONGEST_SIDE / max(size)))
    return (page.convert("L") for page in pages)


def _photo(path: Path) -> "Image":
    from PIL import Image

    with (
        warnings.catch_warnings(action="ignore"),
        pictures.open_picture(path) as photo,
    ):
        photo.draft("L", (LONGEST_SIDE // 2,) * 2)
        if photo.width * photo.height > limits.IMAGE_PIXELS:
            raise ValueError("too large")
        if photo.has_transparency_data:
            return Image.alpha_composite(
                Image.new("RGBA", photo.size, "white"), photo.convert("RGBA")
            ).convert("L")
        return photo.convert("L")


def _codes(image: "Image") -> list[str]:
    import zxingcpp

    for attempt in _attempts(image):
        if found := zxingcpp.read_barcodes(attempt, formats=zxingcpp.BarcodeFormat.QRCode):
            return [code.text for code in found]
    return []


def _attempts(image: "Image") -> Iterator["Image"]:
    """As it is; then, for a soft or dim photo, enlarged and sharpened."""
    from PIL import Image, ImageFilter, ImageOps

    yield image
    image = ImageOps.autocontrast(image)
    if max(image.size) <= LONGEST_SIDE / 2:
        image = image.resize((2 * image.width, 2 * image.height), Image.Resampling.BICUBIC)
    for radius in (3, 6):
        yield image.filter(ImageFilter.UnsharpMask(radius, 200, 0))
