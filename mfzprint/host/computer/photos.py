"""A picture's file → its size, or a JPEG of a given shape. A damaged file raises anything."""

from __future__ import annotations

import io
import operator
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from mfzprint import limits
from mfzprint.core import files
from mfzprint.host.common import Fitted, check_pixels, no_larger, too_many_pixels

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_SPARE = 1.25  # times the wanted pixels are decoded at least, so that scaling leaves a photo sharp
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)  # in EXIF


@cache
def maker() -> str:
    """Names whatever decides the bytes of a fitted photo: this file and its libraries."""
    libraries = (find_spec(name) for name in ("PIL", "pillow_heif"))
    sources = [__file__, *(each.origin for each in libraries if each and each.origin)]
    return repr([files.version(Path(source)) for source in sources])


def upright_size(data: bytes) -> tuple[int, int]:
    with _opened(data) as opened:
        return _upright(opened)


def _upright(opened: Image) -> tuple[int, int]:
    with suppress(Exception):  # damaged EXIF is no reason to refuse the photo
        if opened.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
            return opened.height, opened.width
    return opened.size


def fitted(data: bytes, pixels: tuple[int, int], crop: tuple[float, float]) -> Fitted:
    """A photo upright and in sRGB. `crop` is the share of the excess cut at the left and top."""
    from PIL import Image, ImageOps

    with _opened(data) as opened:
        share = _SPARE * max(map(operator.truediv, pixels, _upright(opened)))
        if opened.width * opened.height > limits.IMAGE_PIXELS:
            share = min(share, 0.5)
        # A JPEG is then decoded no larger than need be.
        opened.draft(None, (int(share * opened.width) or 1, int(share * opened.height) or 1))
        opened.load()
        with suppress(Exception):  # damaged EXIF is no reason to refuse the photo
            ImageOps.exif_transpose(opened, in_place=True)
        image = _in_rgb(_reduced(opened, 2 * max(pixels)))
    size = no_larger(pixels, *image.size)
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=crop)
    alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
    jpeg = io.BytesIO()
    bare = Image.frombytes("RGB", size, _unmatted(image).tobytes())
    bare.save(jpeg, "JPEG", quality=92, subsampling=0)
    return Fitted(*size, jpeg.getvalue(), alpha)


def count_darker(jpeg: bytes, grey: int) -> int:
    """How many pixels of a fitted photo are darker than a grey, which is from 0 to 255."""
    with _opened(jpeg) as opened:
        return sum(opened.convert("L").histogram()[:grey])


def open_picture(file: Path | io.BytesIO) -> Image:
    """Opens a picture of any accepted format, and decodes nothing yet."""
    from PIL import Image
    from pillow_heif import register_heif_opener

    register_heif_opener()
    return Image.open(file, formats=FORMATS)


@contextmanager
def _opened(data: bytes) -> Iterator[Image]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # about size and odd metadata
            opened = open_picture(io.BytesIO(data))
            check_pixels(*opened.size, opened.format or "", bool(opened.info.get("progressive")))
            yield opened
    except Image.DecompressionBombError:
        raise too_many_pixels(limits.JPEG_PIXELS) from None


def _reduced(image: Image, least: int) -> Image:
    """Shrinks an image by a whole factor, so that later steps do not each copy a huge one."""
    factor = min(image.size) // least
    plain = image.mode in ("RGB", "RGBA", "CMYK", "L", "LA") and "transparency" not in image.info
    return image.reduce(factor) if factor > 1 and plain else image


def _in_rgb(image: Image) -> Image:
    """An image in sRGB, with its transparency. A profile is applied, since it will be dropped."""
    from PIL import ImageCms

    if image.mode.startswith("I"):
        image = image.point(lambda value: value * (1 / 256)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if mode == "RGBA" and image.mode != mode:
        image = image.convert(mode)
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):  # a damaged profile is no reason to refuse the photo
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)


def _unmatted(image: Image) -> Image:
    """The colours alone, with white where nothing shows, so that JPEG leaves no dark fringe."""
    from PIL import Image

    if image.mode != "RGBA":
        return image
    colours = Image.new("RGB", image.size, "white")
    colours.paste(image, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))
    return colours
