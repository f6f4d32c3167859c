"""Documents that are read whole: drawings on pages, inside a margin."""

from collections.abc import Callable, Sequence

from mfzprint.config.options import Printing
from mfzprint.core.geometry import Box, Size
from mfzprint.model.drawing import Drawing, Placed, rectangle
from mfzprint.model.sheets import Page

LEAST_MARGIN = 8.0
FOOT = 6.0


def _margin(options: Printing) -> float:
    return max(LEAST_MARGIN, options.margin)


def text_area(options: Printing, with_foot: bool) -> Size:
    width, height = (side - 2 * _margin(options) for side in options.page)
    return Size(max(1, width), max(1, height - FOOT * with_foot))


def framed(
    sections: Sequence[tuple[str, Sequence[Drawing]]],
    options: Printing,
    foot: Callable[[int, int], Drawing] | None,
) -> list[Page]:
    """Each section's drawings as pages, with its bookmark on the first."""
    margin, count = _margin(options), sum(len(drawings) for _, drawings in sections)
    printable = rectangle(Box(0, 0, *options.page).grown(-options.margin))
    pages: list[Page] = []
    for title, drawings in sections:
        for index, drawing in enumerate(drawings):
            marks = [Placed(drawing, margin, margin, clip=printable)]
            if foot:
                marks.append(
                    Placed(foot(len(pages) + 1, count), margin, options.page.height - margin - FOOT)
                )
            pages.append(Page(options.page, Drawing(marks), () if index else (title,)))
    return pages
