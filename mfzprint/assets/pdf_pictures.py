"""A PDF's pages → pictures. This is the only use of PDFium."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from mfzprint.core.geometry import PT, Size

if TYPE_CHECKING:
    from PIL.Image import Image

_JUST_UNDER = 0.99999  # PDFium rounds a size up, so the least bit over would add a row of pixels


def page_pictures(
    pdf: bytes | Path,
    pixels_per_mm: Callable[[int, Size], float],
    is_transparent: Callable[[int], bool] = lambda index: False,
) -> Iterator["Image"]:
    """One at a time, since a large file's would not fit in memory together.

    Both functions are given a page's index. The first is also given its size, in millimetres.
    """
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        for index, page in enumerate(document):
            size = Size(page.get_width() * PT, page.get_height() * PT)
            transparent = is_transparent(index)
            bitmap = page.render(
                scale=pixels_per_mm(index, size) * PT * _JUST_UNDER,
                fill_color=(255, 255, 255, 0 if transparent else 255),
            )
            picture = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
            # PDFium is not thread-safe, so nothing is left for whichever thread collects garbage.
            bitmap.close()
            page.close()
            yield picture
    finally:
        document.close()
