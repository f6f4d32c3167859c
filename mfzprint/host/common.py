"""What passes between the engine and either host."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from mfzprint import limits
from mfzprint.core.problems import Mistake

SCANNED_SIDE = 5000  # pixels: the most that is searched for a QR code
WHITE = 0.85  # a lightness, above which a picture is lost on paper


class Pixels(Protocol):
    """A picture in memory. Only the host that made it knows more of it than this."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def close(self) -> None: ...


@dataclass
class PixelRows:
    """A picture as plain rows of RGB or RGBA."""

    width: int
    height: int
    channels: int
    data: bytearray

    @staticmethod
    def blank(width: int, height: int, is_transparent: bool = False) -> "PixelRows":
        pixel = bytearray(b"\xff\xff\xff\0" if is_transparent else b"\xff\xff\xff")
        return PixelRows(width, height, len(pixel), pixel * (width * height))

    def rows(self) -> list[memoryview]:
        length, data = self.width * self.channels, memoryview(self.data)
        return [data[start : start + length] for start in range(0, len(data), length)]

    def paste(self, part: "PixelRows", left: int, top: int) -> None:
        for y, row in enumerate(part.rows(), top):
            start = self.channels * (y * self.width + left)
            self.data[start : start + len(row)] = row

    def close(self) -> None:
        self.data = bytearray()


class Fitted(NamedTuple):
    """A photo's colours as a JPEG with no metadata, and its transparency, a byte a pixel."""

    width: int
    height: int
    jpeg: bytes
    alpha: bytes | None


class PublicKey(Protocol):
    def public_bytes_raw(self) -> bytes: ...


@runtime_checkable
class PrivateKey(Protocol):
    def private_bytes_raw(self) -> bytes: ...

    def public_key(self) -> PublicKey: ...

    def sign(self, data: bytes) -> bytes: ...


def too_many_pixels(most: int) -> Mistake:
    return Mistake("layout.image-pixels", most=most // 10**6)


def check_pixels(width: int, height: int, kind: str, is_progressive: bool) -> None:
    """Raises Mistake for a picture that is too large to decode."""
    most = limits.WEBP_PIXELS if kind == "WEBP" else limits.IMAGE_PIXELS
    # A progressive JPEG is held whole while it is decoded. Phones do not write those.
    if kind in ("JPEG", "MPO") and not is_progressive:
        most = limits.JPEG_PIXELS
    if width * height > most:
        raise too_many_pixels(most)


def no_larger(wanted: tuple[int, int], width: int, height: int) -> tuple[int, int]:
    """The wanted size, or as much of its shape as a picture has pixels for."""
    scale = min(1, width / wanted[0], height / wanted[1])
    return max(1, round(wanted[0] * scale)), max(1, round(wanted[1] * scale))
