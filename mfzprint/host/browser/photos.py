"""A picture's file → its size, or a JPEG of a given shape. A damaged file raises anything."""

import re

from mfzprint.host.browser.bridge import call
from mfzprint.host.common import Fitted, check_pixels, no_larger

# ImageMagick is always told the format: left to guess, it would also run scripts that name files.
_FORMATS = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8",
    "BMP": rb"BM",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(he[iv][cmsx]|m[is]f1)",
}


def maker() -> str:
    """Names whatever decides the bytes of a fitted photo."""
    return "ImageMagick"


def upright_size(data: bytes) -> tuple[int, int]:
    kind = format_of(data)
    width, height, is_progressive = call("measurePhoto", data, kind)
    check_pixels(width, height, kind, is_progressive)
    if kind == "WEBP" and b"EXIF" in data:  # ImageMagick sees that only once it has decoded it
        width, height, _ = call("measurePhoto", data, kind, True)
    return width, height


def fitted(data: bytes, pixels: tuple[int, int], crop: tuple[float, float]) -> Fitted:
    """A photo upright and in sRGB. `crop` is the share of the excess cut at the left and top."""
    size = no_larger(pixels, *upright_size(data))
    jpeg, alpha = call("fitPhoto", data, format_of(data), *size, *crop)
    return Fitted(*size, bytes(jpeg), bytes(alpha) if alpha else None)


def count_darker(jpeg: bytes, grey: int) -> int:
    """How many pixels of a fitted photo are darker than a grey, which is from 0 to 255."""
    return int(call("countDarker", jpeg, grey))


def format_of(data: bytes) -> str:
    for kind, start in _FORMATS.items():
        if re.match(start, data, re.DOTALL):
            return kind
    raise ValueError("not a picture")
