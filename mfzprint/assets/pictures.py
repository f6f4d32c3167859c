"""A picture → a bitmap for one box: upright, cropped to fill, no finer than asked, no metadata."""

from __future__ import annotations

import hashlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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

BLURRY_DPI = 120
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
# Of what is cropped, this share comes off the left and the top: faces are usually above the middle.
USUAL_CROP = (0.5, 0.35)
_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)  # in EXIF


class Bitmap(NamedTuple):
    """`name` comes from the file, the size and the crop, and not from the encoder's version."""

    name: str
    width: int
    height: int
    jpeg: bytes
    alpha: bytes | None  # a byte a pixel


def named_in_template(name: str, place: Place, home: Home) -> UserText:
    """A picture that a template names itself, by its path from content/."""
    reading = Reading(Problems(), home.root, content=home.content)
    return File().read(Scalar(name, place), "image", reading)


def open_picture(file: Path | io.BytesIO) -> Image:
    """Any of the formats that are accepted, with nothing decoded yet."""
    from PIL import Image
    from pillow_heif import register_heif_opener

    register_heif_opener()
    return Image.open(file, formats=FORMATS)


def pixels_of(path: UserText, root: Path) -> tuple[int, int]:
    """Its width and height when it is upright. Raises Refusal if the file is no picture."""
    return _upright_size(path, root, _version(path))


def bitmap(
    path: UserText, size: Size, crop: tuple[float, float], dpi: int, root: Path, problems: Problems
) -> Bitmap:
    """Raises Refusal if the file is no picture, and warns if it will print blurry."""
    width, height = (max(1, round(side / 25.4 * dpi)) for side in size)
    result = _prepare(path, root, _version(path), (width, height), crop)
    if result.width < width and result.width / width * dpi < BLURRY_DPI:
        problems.warn(path.place, "layout.blurry", who=str(path), width=width, height=height)
    return result


def _version(path: UserText) -> object:
    """It changes when the file does."""
    with suppress(OSError):  # it is reported when the file is read
        stat = Path(path).stat()
        return stat.st_mtime_ns, stat.st_size
    return None


@contextmanager
def _opened(path: UserText, data: bytes) -> Iterator[Image]:
    """Whatever goes wrong while it is read becomes a Refusal."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):  # about size and odd metadata
            opened = open_picture(io.BytesIO(data))
            if opened.width * opened.height > most_pixels(opened):
                raise _too_large(path, most_pixels(opened))
            yield opened
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_large(path, limits.JPEG_PIXELS) from None
    except Exception:  # Pillow's decoders fail in many ways on a damaged file
        raise Refusal(path.place, "layout.image", path=str(path)) from None


@lru_cache(maxsize=512)
def _upright_size(path: UserText, root: Path, version: object) -> tuple[int, int]:
    data = files.read_bytes(Path(path), root, limits.IMAGE_BYTES, path.place)
    with _opened(path, data) as opened:
        with suppress(Exception):  # damaged EXIF is no reason to refuse the photo
            if opened.getexif().get(_ORIENTATION) in _ON_ITS_SIDE:
                return opened.height, opened.width
        return opened.size


@lru_cache(maxsize=512)
def _prepare(
    path: UserText, root: Path, version: object, pixels: tuple[int, int], crop: tuple[float, float]
) -> Bitmap:
    from PIL import Image, ImageOps

    data = files.read_bytes(Path(path), root, limits.IMAGE_BYTES, path.place)
    with _opened(path, data) as opened:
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
    image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=crop)
    alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else None
    if alpha and min(alpha) == 255:
        alpha = None
    jpeg = io.BytesIO()
    bare = Image.frombytes("RGB", size, _unmatted(image).tobytes())
    bare.save(jpeg, "JPEG", quality=92, subsampling=0)
    name = f"{hashlib.sha256(data).hexdigest()[:20]}-{size[0]}x{size[1]}"
    name += "" if crop == USUAL_CROP else f"-{crop[0]:g}-{crop[1]:g}"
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
