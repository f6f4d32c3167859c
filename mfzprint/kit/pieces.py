"""Documents → laid-out pieces and pages. Nothing here has a place on a sheet yet."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from mfzprint.config.options import Options
from mfzprint.core.geometry import Size
from mfzprint.core.progress import Meter
from mfzprint.kit.faces import Faces
from mfzprint.model.documents import CARD_SAFE, Booklet, Booklets, Cutout, Cutouts, Document, Face
from mfzprint.model.drawing import Drawing, digest_of
from mfzprint.model.sheets import Page, Piece
from mfzprint.sheets import booklet, pages


class LaidOut(NamedTuple):
    """One document. It has `pages` if it is read whole, and otherwise `pieces`."""

    name: str
    title: str
    pieces: Sequence[Piece] = ()
    pages: Sequence[Page] = ()
    owners: Mapping[str | None, str] = {}
    blind: bool = False
    whole_sheets: bool = False

    @property
    def path(self) -> str:
        return f"{self.name}.pdf"

    def inventory(self) -> dict[str, str]:
        """The hash of each piece by its id. Pages count as one piece, whose id is empty."""
        if self.pages:
            return {"": digest_of(repr([(page.size, page.drawing) for page in self.pages]))}
        return {piece.id: piece.hash for piece in self.pieces}


def effort(document: Document) -> int:
    """Roughly how long a document takes, in cards, for the progress meter."""
    if isinstance(document, Cutouts):
        return len(document.pieces)
    return _BOOKLET_EFFORT * len(
        document.pieces if isinstance(document, Booklets) else document.sections
    )


_BOOKLET_EFFORT = 60


def lay_out(name: str, document: Document, faces: Faces, options: Options, meter: Meter) -> LaidOut:
    if isinstance(document, Cutouts):
        pieces = [cutout_piece(job, faces) for job in meter.each(document.pieces)]
        for face in document.designs:
            faces.draw(face, options.card, CARD_SAFE)
        return LaidOut(name, document.title, pieces, owners=document.owners, blind=document.blind)
    if isinstance(document, Booklets):
        jobs = meter.each(document.pieces, _BOOKLET_EFFORT)
        pieces = [piece for job in jobs for piece in booklet_pieces(job, faces, options.page)]
        return LaidOut(name, document.title, pieces, owners=document.owners, whole_sheets=True)
    area = pages.text_area(options, document.flows)
    sections = [
        (title, faces.flow(face, area) if document.flows else [faces.draw(face, area)])
        for title, face in meter.each(document.sections, _BOOKLET_EFFORT)
    ]

    def foot(number: int, count: int) -> Drawing:
        face = Face("sheet/foot", {"document": document.title, "page": number, "pages": count})
        return faces.draw(face, Size(area.width, pages.FOOT))

    return LaidOut(
        name,
        document.title,
        pages=pages.framed(sections, options, foot if document.flows else None),
    )


def cutout_piece(job: Cutout, faces: Faces) -> Piece:
    size = job.size
    face = faces.draw(job.face, size, job.safe, job.shape)
    overlay = faces.draw(job.overlay, size, job.safe, job.shape) if job.overlay else None
    back = faces.draw(job.back, size) if job.back else None
    digest = digest_of(f"{face.digest} {overlay} {back} {_outline(size, job.shape)}")
    return Piece(
        job.id,
        job.kind,
        job.ref,
        job.owner,
        job.face.subject,
        size,
        digest,
        face,
        overlay,
        back,
        job.shape,
        job.folds,
    )


@cache
def _outline(size: Size, shape: str) -> str:
    return f"{size.width:.2f} {size.height:.2f} {shape}"


def booklet_pieces(job: Booklet, faces: Faces, paper: Size) -> list[Piece]:
    """A piece for each sheet of a booklet."""
    sheet, panel = paper.turned(), booklet.panel_size(paper)
    inside = [page for face in job.inside for page in faces.flow(face, panel)]
    slit = faces.draw(_SLIT, booklet.slit_size(paper))
    pieces = []
    for index, start in enumerate(range(0, max(1, len(inside)), booklet.INSIDE)):
        shown = inside[start : start + booklet.INSIDE]
        if len(shown) < booklet.INSIDE:
            shown += [faces.draw(job.filler, panel)] * (booklet.INSIDE - len(shown))
        panels = [
            faces.draw(job.sequel if index else job.cover, panel),
            *shown,
            faces.draw(job.back, panel),
        ]
        folios = [
            faces.draw(_folio(booklet.PAGES * index + page), panel)
            for page in range(2, booklet.PAGES)
        ]
        face = booklet.impose(panels, folios, slit, paper)
        digest = digest_of(f"{face} {sheet.width:.2f} {sheet.height:.2f}")
        identity = f"{job.id}+{index + 1}" if index else job.id
        pieces.append(
            Piece(identity, job.kind, job.ref, job.owner, job.cover.subject, sheet, digest, face)
        )
    return pieces


_SLIT = Face("sheet/slit", {})


@cache
def _folio(page: int) -> Face:
    return Face("sheet/folio", {"page": page})
