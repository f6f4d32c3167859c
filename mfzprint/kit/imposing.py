"""A laid-out document → the pages of its PDF, with the small print around its pieces."""

from functools import cache

from mfzprint.core.geometry import Size
from mfzprint.core.papers import paper_title
from mfzprint.core.problems import whole_file
from mfzprint.kit.faces import Faces
from mfzprint.kit.pieces import LaidOut
from mfzprint.model.context import Context
from mfzprint.model.documents import Face
from mfzprint.model.drawing import Drawing
from mfzprint.model.sheets import PdfFile
from mfzprint.sheets import booklet, labels, whole
from mfzprint.sheets.grid import DoesNotFit
from mfzprint.sheets.impose import impose


def put_on_sheets(document: LaidOut, faces: Faces, context: Context) -> PdfFile | None:
    """None, with an error, if its pieces do not fit the paper."""
    printed = _on_pages(document, faces, context)
    if printed is None:
        return None
    if printed.sides == "single" and not document.blind and any(p.back for p in document.pieces):
        context.problems.note("build.no-backs", path=printed.path)
    return printed._replace(name=document.title, blind=document.blind)


def _on_pages(document: LaidOut, faces: Faces, context: Context) -> PdfFile | None:
    path, options = document.path, context.options
    imprint = document.imprint or context.title
    title = " · ".join(filter(None, (imprint, document.title)))
    if document.pages:
        return PdfFile(path, title, document.pages)
    if document.is_booklets:
        return booklet.whole_sheets(path, title, document.pieces, document.owners, options.page)
    if document.is_whole_sheets:
        return whole.on_pages(path, title, document.pieces, document.owners, options)

    @cache
    def how_to_print(sides: str, size: Size) -> Drawing:
        template = "print/how-narrow" if size.height > labels.HEIGHT else "sheet/how"
        return faces.draw(Face(template, {"sides": sides, "blind": document.blind}), size)

    def small_print(page: int, pages: int, sides: str, size: Size) -> tuple[Drawing, Drawing]:
        values = {"document": document.title, "page": page, "pages": pages, "title": imprint}
        what = Face("sheet/what", values)
        return faces.draw(what, size), how_to_print(sides, size)

    try:
        return impose(path, title, document.pieces, document.owners, options, small_print)
    except DoesNotFit as failure:
        places = options.places
        causes = (places[name] for name in ("margin", "card", "paper") if name in places)
        context.problems.error(
            document.size_places.get(failure.size) or next(causes, whole_file(path)),
            "layout.no-grid",
            width=float(failure.size.width),
            height=float(failure.size.height),
            paper=paper_title(options.paper, options.lang),
        )
        return None
