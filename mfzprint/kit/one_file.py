"""A kit's files → one PDF for a copy shop, behind a cover page that says how to print and cut it.

The whole file is printed with one setting. If any document is two-sided, every page of the
others is followed by a blank one, so that no two documents share a sheet.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mfzprint.core.papers import paper_title
from mfzprint.kit.faces import Faces
from mfzprint.model.context import Context
from mfzprint.model.documents import Face
from mfzprint.model.drawing import BLANK
from mfzprint.model.sheets import Fold, Page, PdfFile, Placement, Side
from mfzprint.sheets import pages as whole_pages

PATH = "kit.pdf"


def join_kit(files: list[PdfFile], imprint: str, faces: Faces, context: Context) -> PdfFile:
    sides = next((file.sides for file in files if file.sides != "single"), "single")
    two_sided = any(file.two_sided for file in files)
    cover_pages = 2 if two_sided else 1
    pages: list[Page] = []
    placements: list[Placement] = []
    folds: list[Fold] = []
    rows = []
    for file in files:
        name = file.name
        first, padded = cover_pages + len(pages) + 1, two_sided and not file.two_sided
        numbers = range(first, first + len(file.pages) * (1 + padded), 1 + padded)
        pages += _padded(_bookmarked(file.pages, name), padded)
        placements += [_renumbered(each, file.path, numbers) for each in file.placements]
        folds += [fold._replace(page=numbers[fold.page - 1]) for fold in file.folds]
        rows.append(_row(file, name, first, cover_pages + len(pages)))

    options, title = context.options, context.words.plain("print.cover.title")
    values = {
        "title": imprint,
        "documents": rows,
        "sides": sides if two_sided else "single",
        "paper": paper_title(options.paper, options.lang),
        "pages": cover_pages + len(pages),
        "sheets": 1 + sum(file.sheets for file in files),
    }
    cover = faces.draw(
        Face("print/cover", values, title), whole_pages.text_area(options, with_foot=False)
    )
    pages[:0] = _padded(whole_pages.framed([(title, [cover])], options, None), two_sided)
    return PdfFile(PATH, imprint or title, pages, sides, placements, folds)


def _padded(pages: Sequence[Page], padded: bool) -> list[Page]:
    if not padded:
        return list(pages)
    return [side for page in pages for side in (page, Page(page.size, BLANK))]


def _bookmarked(pages: Sequence[Page], name: str) -> list[Page]:
    """The document's own bookmark, then those inside it."""
    return [
        page._replace(
            bookmarks=[
                *([] if index else [name]),
                *(f"{name} · {title}" for title in page.bookmarks if title != name),
            ]
        )
        for index, page in enumerate(pages)
    ]


def _renumbered(placement: Placement, path: str, numbers: Sequence[int]) -> Placement:
    def moved(side: Side) -> Side:
        return side._replace(page=numbers[side.page - 1])

    piece, front, back = placement
    piece = piece._replace(id=f"{path.removesuffix('.pdf')}:{piece.id}")
    return Placement(piece, moved(front), moved(back) if back else None)


def _row(file: PdfFile, name: str, first: int, last: int) -> dict[str, Any]:
    """A line of the cover's table."""
    sizes = Counter(piece.size for piece, _, _ in file.placements)
    booklets = file.is_booklets
    return {
        "name": name,
        "path": file.path,
        "first": first,
        "last": last,
        "sheets": file.sheets,
        "two_sided": file.two_sided,
        "folded": file.sides == "fold",
        "wrapped": not file.is_whole_sheets and any(piece.folds for piece, _, _ in file.placements),
        "booklets": booklets,
        "cuts": [
            {"count": count, "width": size.width, "height": size.height}
            for size, count in ({} if booklets or file.is_whole_sheets else sizes).items()
        ],
    }
