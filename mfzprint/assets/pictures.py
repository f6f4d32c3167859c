"""A picture → a bitmap for one box: upright, cropped to fill, at most 300 dpi, no metadata."""

from __future__ import annotations

import hashlib
import io
import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mfzprint.core import files, limits
from mfzprint.core.geometry import Size
from mfzprint.core.homes import Home
from mfzprint.core.problems import Place, Problems, Refusal
from mfzprint.core.text import UserText
from mfzprint.reading.kinds import File, Reading
from mfzprint.reading.nodes import Scalar

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300
BLURRY_DPI = 120
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")


class Bitmap(NamedTuple):
    """`name` comes from the file and the size, so it does not change with the encoder's version."""

    name: str
    width: int
    height: int
    jpeg: bytes
    alpha: bytes | None  # a byte a pixel


def named_in_template(name: str, place: Place, home: Home) -> UserText:
    """A picture that a template names itself, by its path from content/."""
    reading = Reading(Problems(), home.root, content=home.content)
    return File().read(Scalar(name, place), "image", reading)


def bitmap(path: UserText, size: Size, root: Path, problems: Problems) -> Bitmap:
    """Raises Refusal if the file is no picture, and warns if it will print blurry."""
    from PIL import Image

    pixels = tuple(max(1, round(side / 25.4 * DPI)) for side in size)
    try:
        stat = Path(path).stat()
        result = _prepare(path, root, (stat.st_mtime_ns, stat.st_size), pixels)
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_large(path, limits.JPEG_PIXELS) from None
    except Exception:  # Pillow's decoders fail in many ways on a damaged file
        raise Refusal(path.place, "layout.image", path=str(path)) from None
    if result.width / pixels[0] * DPI < BLURRY_DPI:
        problems.warn(path.place, "layout.blurry", who=str(path), width=pixels[0], height=pixels[1])
    return result


@lru_cache(maxsize=512)
def _prepare(path: UserText, root: Path, version: object, pixels: tuple[int, int]) -> Bitmap:
    from PIL import Image, ImageOps

    data = files.read_bytes(Path(path), root, limits.IMAGE_BYTES, path.place)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about size and odd metadata, both dealt with here
        opened = Image.open(io.BytesIO(data), formats=FORMATS)
        if opened.width * opened.height > most_pixels(opened):
            raise _too_large(path, most_pixels(opened))
        least = 2 * max(pixels)
        if opened.width * opened.height > limits.IMAGE_PIXELS:
            least = min(least, min(opened.size) // 2)
        opened.draft(None, (least, least))  # a JPEG is then decoded no larger than need be
        opened.load()
        with suppress(Exception):  # damaged EXIF is no reason to refuse the photo
            ImageOps.exif_transpose(opened, in_place=True)
        image = _in_rgb(_reduced(opened, 2 * max(pixels)))
    scale = min(1, image.width / pixels[0], image.height / pixels[1])
    size = max(1, round(pixels[0] * scale)), max(1, round(pixels[1] * scale))
    # Faces are usually above the middle of a photo.
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=(0.5, 0.35))
    alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
    if alpha and min(alpha) == 255:
        alpha = None
    jpeg = io.BytesIO()
    bare = Image.frombytes("RGB", size, _unmatted(image).tobytes())
    bare.save(jpeg, "JPEG", quality=92, subsampling=0)
    name = f"{hashlib.sha256(data).hexdigest()[:20]}-{size[0]}x{size[1]}"
    return Bitmap(name, *size, jpeg.getvalue(), alpha)


def most_pixels(image: Image) -> int:
    """The limit for a picture that is opened and not yet decoded."""
    # A progressive JPEG is held whole while it is decoded. Phones do not write those.
    if image.format in ("JPEG", "MPO") and not image.info.get("progressive"):
        return limits.JPEG_PIXELS
    return limits.WEBP_PIXELS if image.format == "WEBP" else limits.IMAGE_PIXELS


def _too_large(path: UserText, most: int) -> Refusal:
    return Refusal(path.place, "layout.image-pixels", path=str(path), most=most // 10**6)


def _reduced(image: Image, least: int) -> Image:
    """Smaller by a whole factor, so that the later steps do not each copy a huge picture."""
    factor = min(image.size) // least
    plain = image.mode in ("RGB", "RGBA", "CMYK", "L", "LA") and "transparency" not in image.info
    return image.reduce(factor) if factor > 1 and plain else image


def _in_rgb(image: Image) -> Image:
    """In sRGB, keeping transparency. A colour profile is applied, since it will be dropped."""
    from PIL import ImageCms

    if image.mode.startswith("I"):
        image = image.point(lambda value: value * (1 / 256)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if mode == "RGBA" and image.mode != mode:
        image = image.convert(mode)
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
        except ImageCms.PyCMSError:
            pass  # a damaged profile is no reason to refuse the photo
    return image if image.mode == mode else image.convert(mode)


def _unmatted(image: Image) -> Image:
    """The colours alone, with white where nothing shows, so that JPEG leaves no dark fringe."""
    from PIL import Image

    if image.mode != "RGBA":
        return image
    colours = Image.new("RGB", image.size, "white")
    colours.paste(image, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha > 0)))
    return colours
