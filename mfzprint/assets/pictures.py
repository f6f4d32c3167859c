"""A picture → a bitmap for one box: upright, cropped to fill, no finer than asked, no metadata."""

import hashlib
import math
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mfzprint import limits
from mfzprint.assets import work_ahead
from mfzprint.assets.kept_work import is_worth_keeping, kept
from mfzprint.core import files
from mfzprint.core.geometry import Size
from mfzprint.core.homes import Home
from mfzprint.core.problems import Mistake, Place, Problems, Refusal
from mfzprint.core.text import UserText
from mfzprint.host import photos
from mfzprint.host.common import WHITE, too_many_pixels
from mfzprint.reading.forms import Reading
from mfzprint.reading.kinds import File
from mfzprint.reading.nodes import Scalar

BLURRY_DPI = 120
# Of what is cropped, this share comes off the left and the top: faces are usually above the middle.
USUAL_CROP = (0.5, 0.35)
AHEAD_PIXELS = 16_000_000  # two larger pictures at once would take too much memory
_SIZE, _HEAD = struct.Struct(">II"), struct.Struct(">32sIII")  # as they are kept between runs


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


def pixels_of(path: UserText, root: Path) -> tuple[int, int]:
    """A picture's width and height when upright. Raises Refusal if the file is no picture."""
    return _upright_size(path, root, files.version(Path(path)))


def bitmap(
    path: UserText, size: Size, crop: tuple[float, float], dpi: int, root: Path, problems: Problems
) -> Bitmap:
    """Raises Refusal if the file is no picture, and warns if it will print blurry."""
    width, height = (max(1, round(side / 25.4 * dpi)) for side in size)
    result = _prepare(path, root, files.version(Path(path)), (width, height), crop)
    if result.width < width and result.width / width * dpi < BLURRY_DPI:
        problems.warn(path.place, "layout.blurry", who=str(path), width=width, height=height)
    return result


@lru_cache(maxsize=512)
def is_white(bitmap: Bitmap) -> bool:
    """Whether nearly all that shows of a picture with a clear ground would be lost on paper."""
    if not bitmap.alpha:
        return False
    shown = len(bitmap.alpha.translate(None, bytes(range(128))))
    return photos.count_darker(bitmap.jpeg, round(255 * WHITE)) < shown / 50


@contextmanager
def _decoding(path: UserText) -> Iterator[None]:
    """Turns whatever goes wrong in reading a picture into a Refusal."""
    try:
        yield
    except Mistake as mistake:
        raise mistake.at(path.place, path=str(path)) from None
    except Exception:  # decoders fail in many ways on a damaged file
        raise Refusal(path.place, "layout.image", path=str(path)) from None


@lru_cache(maxsize=512)
def _upright_size(path: UserText, root: Path, version: object) -> tuple[int, int]:
    def measure(data: bytes) -> bytes:
        return _SIZE.pack(*photos.upright_size(data))

    width, height = _SIZE.unpack(_made_from(path, root, "size", measure))
    return width, height


@lru_cache(maxsize=512)
def _prepare(
    path: UserText, root: Path, version: object, pixels: tuple[int, int], crop: tuple[float, float]
) -> Bitmap:
    def fit(data: bytes) -> bytes:
        width, height, jpeg, alpha = photos.fitted(data, pixels, crop)
        head = _HEAD.pack(hashlib.sha256(data).digest(), width, height, len(jpeg))
        return head + jpeg + (alpha if alpha and min(alpha) < 255 else b"")

    def fit_first(data: bytes) -> bytes:
        work_ahead.expect_more(path, work, fit_ahead)
        return fit(data)

    def fit_if_small(data: bytes) -> bytes:
        if math.prod(photos.upright_size(data)) > AHEAD_PIXELS:
            raise too_many_pixels(AHEAD_PIXELS)
        return fit(data)

    def fit_ahead(other: UserText) -> None:
        if is_worth_keeping(Path(other)):
            _made_from(other, root, work, fit_if_small)

    work = f"{pixels} {crop}"
    work_ahead.take_over(path, work)
    made = _made_from(path, root, work, fit_first)
    digest, width, height, length = _HEAD.unpack_from(made)
    name = f"{digest.hex()[:20]}-{width}x{height}"
    name += "" if crop == USUAL_CROP else f"-{crop[0]:g}-{crop[1]:g}"
    end = _HEAD.size + length
    return Bitmap(name, width, height, made[_HEAD.size : end], made[end:] or None)


def _made_from(path: UserText, root: Path, work: str, make: Callable[[bytes], bytes]) -> bytes:
    def made() -> bytes:
        data = files.read_bytes(Path(path), root, limits.IMAGE_BYTES, path.place)
        with _decoding(path):
            return make(data)

    return kept(root, Path(path), f"{photos.maker()} {work}", made)
