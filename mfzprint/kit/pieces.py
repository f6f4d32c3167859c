"""Documents → laid-out pieces and pages. Nothing here has a place on a sheet yet."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from mfzprint.config.options import Printing
from mfzprint.core.geometry import Size
from mfzprint.kit.faces import Faces
from mfzprint.kit.hashes import hash_of_pages, hash_of_piece
from mfzprint.model.documents import (
    CARD_SAFE,
    Booklet,
    Booklets,
    Cutout,
    Cutouts,
    Document,
    Face,
    Pages,
)
from mfzprint.model.drawing import Drawing
from mfzprint.model.sheets import Page, Piece
from mfzprint.output.manifest import WHOLE_DOCUMENT
from mfzprint.sheets import booklet, pages

SHEET_EFFORT = 60  # a whole sheet takes as long to lay out as this many cards
_SLIT = Face("sheet/slit", {})


class LaidOut(NamedTuple):
    """One document. It has `pages` if it is read whole, and otherwise `pieces`."""

    name: str
    title: str
    pieces: Sequence[Piece] = ()
    pages: Sequence[Page] = ()
    owners: Mapping[str | None, str] = {}
    blind: bool = False
    is_booklets: bool = False
    signed_by: str | None = None

    @property
    def path(self) -> str:
        return f"{self.name}.pdf"

    def inventory(self) -> dict[str, str]:
        """The hash of each piece by its id. Pages count as one piece."""
        if self.pages:
            return {WHOLE_DOCUMENT: hash_of_pages(self.pages)}
        return {piece.id: piece.hash for piece in self.pieces}


def effort(document: Document) -> int:
    """Roughly how long a document takes, in cards, for the progress meter."""
    if isinstance(document, Cutouts):
        return len(document.pieces)
    sheets = document.pieces if isinstance(document, Booklets) else document.sections
    return SHEET_EFFORT * len(sheets)


def lay_out(name: str, document: Document, faces: Faces, options: Printing) -> LaidOut:
    if isinstance(document, Cutouts):
        pieces = [cutout_piece(cutout, faces) for cutout in faces.meter.each(document.pieces)]
        for face in document.designs:
            faces.draw(face, options.card, CARD_SAFE)
        return LaidOut(name, document.title, pieces, owners=document.owners, blind=document.blind)
    if isinstance(document, Booklets):
        booklets = faces.meter.each(document.pieces, SHEET_EFFORT)
        pieces = [sheet for each in booklets for sheet in booklet_pieces(each, faces, options.page)]
        return LaidOut(
            name,
            document.title,
            pieces,
            owners=document.owners,
            is_booklets=True,
            signed_by=document.signed_by,
        )
    return LaidOut(name, document.title, pages=_pages(document, faces, options))


def _pages(document: Pages, faces: Faces, options: Printing) -> list[Page]:
    area = pages.text_area(options, document.flows)
    sections = [
        (title, faces.flow(face, area) if document.flows else [faces.draw(face, area)])
        for title, face in faces.meter.each(document.sections, SHEET_EFFORT)
    ]

    def foot(number: int, count: int) -> Drawing:
        face = Face("sheet/foot", {"document": document.title, "page": number, "pages": count})
        return faces.draw(face, Size(area.width, pages.FOOT))

    return pages.framed(sections, options, foot if document.flows else None)


def cutout_piece(cutout: Cutout, faces: Faces) -> Piece:
    size, safe, shape = cutout.size, cutout.safe, cutout.shape
    face = faces.draw(cutout.face, size, safe, shape)
    overlay = faces.draw(cutout.overlay, size, safe, shape) if cutout.overlay else None
    back = faces.draw(cutout.back, size) if cutout.back else None
    return Piece(
        cutout.id,
        cutout.kind,
        cutout.ref,
        cutout.owner,
        cutout.face.subject,
        size,
        hash_of_piece(size, shape, face, overlay, back),
        face,
        overlay,
        back,
        shape,
        cutout.folds,
        cutout.is_card,
    )


def booklet_pieces(wanted: Booklet, faces: Faces, paper: Size) -> list[Piece]:
    """A piece for each sheet of a booklet."""
    sheet, panel = paper.turned(), booklet.panel_size(paper)
    inside = [page for face in wanted.inside for page in faces.flow(face, panel)]
    slit = faces.draw(_SLIT, booklet.slit_size(paper))
    pieces = []
    for index, start in enumerate(range(0, max(1, len(inside)), booklet.INSIDE)):
        here = inside[start : start + booklet.INSIDE]
        if len(here) < booklet.INSIDE:
            here += [faces.draw(wanted.filler, panel)] * (booklet.INSIDE - len(here))
        cover = faces.draw(wanted.sequel if index else wanted.cover, panel)
        panels = [cover, *here, faces.draw(wanted.back, panel)]
        folios = [
            faces.draw(_folio(booklet.PAGES * index + page), panel)
            for page in range(2, booklet.PAGES)
        ]
        face = booklet.impose(panels, folios, slit, paper)
        identity = f"{wanted.id}+{index + 1}" if index else wanted.id
        about = identity, wanted.kind, wanted.ref, wanted.owner, wanted.cover.subject
        pieces.append(Piece(*about, sheet, hash_of_piece(sheet, "rect", face), face))
    return pieces


@cache
def _folio(page: int) -> Face:
    return Face("sheet/folio", {"page": page})
