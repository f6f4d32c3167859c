"""Eight pages on one side of a sheet, which folds into a booklet with one cut.

┌───┬───┬───┬───┐
│ 5 │ 4 │ 3 │ 2 │   upside down
├───┼═══╪═══┼───┤   ═ is the cut
│ 6 │ 7 │ 8 │ 1 │
└───┴───┴───┴───┘
"""

from collections.abc import Mapping, Sequence
from functools import cache

from mfzprint.core.geometry import MARGIN, Box, Size
from mfzprint.model.drawing import Drawing, Mark, Placed, Point, Shape, polyline, put, rectangle
from mfzprint.model.sheets import Fold, Page, PdfFile, Piece, Placement, Side

PAGES, INSIDE = 8, 6
INSET = MARGIN + 0.5
SLIT_HEIGHT = 4.0
_CELLS = ((3, 1), (3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (1, 1), (2, 1))  # pages 1 to 8


def panel_size(paper: Size) -> Size:
    """What a template may draw on: every page keeps the margin that the outer ones need."""
    return Size(paper.height / 4 - 2 * INSET, paper.width / 2 - 2 * INSET)


def slit_size(paper: Size) -> Size:
    return Size(paper.height / 2, SLIT_HEIGHT)


def panel_box(page: int, paper: Size) -> tuple[Box, int]:
    """Where a page, counted from 1, lies on the sheet, and how it is turned."""
    column, row = _CELLS[page - 1]
    width, height = paper.height / 4, paper.width / 2
    return Box(column * width, row * height, width, height), 0 if row else 180


def fold_lines(paper: Size) -> list[tuple[Point, Point]]:
    width, height = paper.turned()
    upright = [((width * n / 4, 0.0), (width * n / 4, height)) for n in (1, 2, 3)]
    return [
        *upright,
        ((0, height / 2), (width / 4, height / 2)),
        ((width * 3 / 4, height / 2), (width, height / 2)),
    ]


@cache
def _guides(paper: Size) -> Placed:
    folds = " ".join(polyline(line) for line in fold_lines(paper))
    printable = rectangle(Box(0, 0, *paper.turned()).grown(-MARGIN))
    return Placed(Drawing([Shape(folds, None, "#a0a0a0", 0.15, (1.5, 1.5))]), clip=printable)


def impose(
    panels: Sequence[Drawing], folios: Sequence[Drawing], slit: Drawing, paper: Size
) -> Drawing:
    """`folios` go over pages 2 to 7, and `slit` along the cut."""
    marks: list[Mark] = [
        _guides(paper),
        Placed(slit, paper.height / 4, (paper.width - SLIT_HEIGHT) / 2),
    ]
    for page, panel in enumerate(panels, 1):
        box, turn = panel_box(page, paper)
        marks.append(put(panel, box.grown(-INSET), turn, rectangle(box.grown(-MARGIN))))
        if 1 < page < PAGES:
            marks.append(put(folios[page - 2], box.grown(-INSET), turn))
    return Drawing(marks)


def whole_sheets(
    path: str, title: str, pieces: Sequence[Piece], owners: Mapping[str | None, str], paper: Size
) -> PdfFile:
    pages, placements, folds = [], [], []
    for number, piece in enumerate(pieces, 1):
        first = number == 1 or pieces[number - 2].owner != piece.owner
        pages.append(Page(piece.size, piece.face, (owners[piece.owner],) if first else ()))
        placements.append(Placement(piece, Side(number, Box(0, 0, *piece.size))))
        folds += [Fold(number, *line) for line in fold_lines(paper)]
    return PdfFile(path, title, pages, "single", placements, folds, is_booklets=True)
