"""A document → the tiles that the page lists, as pieces or as sheets.

Listing pieces lays nothing out: a tile is drawn only when its `draw` is called.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from mfzprint.core.geometry import Box, Size
from mfzprint.core.messages import say
from mfzprint.model.documents import Booklets, Cutout, Cutouts, WholeSheets
from mfzprint.model.sheets import Page, PdfFile, Placement
from mfzprint.preview import guides, proofs
from mfzprint.preview.draft import Draft
from mfzprint.preview.guides import Cut, Guides
from mfzprint.preview.proofs import Proof

VIEWS = ("pieces", "sheets")


class Tile(NamedTuple):
    """`key` lasts from save to save. A search looks in `name`, `group` and `words`."""

    key: str
    name: str
    size: Size
    draw: Callable[[], list[Proof]]
    words: Callable[[], str]
    group: str = ""
    copies: int = 1
    has_back: bool = False

    def matches(self, query: str) -> bool:
        text = _folded(f"{self.name} {self.group} {self.words()}")
        return all(word in text for word in _folded(query).split())


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")


def tiles_of(draft: Draft, name: str, view: str) -> list[Tile]:
    document = draft.document(name)
    if isinstance(document, Booklets):
        return list(_booklets(document, draft, as_read=view == "pieces"))
    if isinstance(document, WholeSheets):
        return list(_whole_sheets(document, draft))
    if isinstance(document, Cutouts) and view == "pieces":
        return list(_cutouts(document, draft))
    printed = draft.printed(name)
    if printed is None:
        return []
    if isinstance(document, Cutouts):
        return list(_sheets(document, printed, draft.options.lang))
    return [_page(number, page, draft) for number, page in enumerate(printed.pages, 1)]


def _cutouts(document: Cutouts, draft: Draft) -> Iterator[Tile]:
    """Owner by owner, with the copies of one piece as one tile."""
    owned: dict[str | None, dict[object, list[Cutout]]] = defaultdict(dict)
    for job in document.pieces:
        owned[job.owner].setdefault((job.face, job.overlay, job.size), []).append(job)
    for owner, designs in owned.items():
        for job, *others in designs.values():
            yield Tile(
                job.id,
                job.face.subject or job.ref,
                Size(job.size.width, job.size.height * (2 if job.stands else 1)),
                partial(proofs.of_cutout, job, draft.faces, draft.options),
                partial(str, f"{job.ref} {job.serial}"),
                document.owners[owner],
                1 + len(others),
                job.back is not None and not job.stands,
            )


def _whole_sheets(document: WholeSheets, draft: Draft) -> Iterator[Tile]:
    for job in document.pieces:
        draw = partial(proofs.of_whole_sheet, job, draft.faces, draft.options)
        name, words = job.face.subject or job.ref, partial(str, job.ref)
        yield Tile(job.id, name, draft.options.page, draw, words, has_back=job.back is not None)


def _booklets(document: Booklets, draft: Draft, as_read: bool) -> Iterator[Tile]:
    for job in document.pieces:
        draw = partial(proofs.of_booklet, job, draft.faces, draft.options.page, as_read)
        size = draft.options.page.turned()
        yield Tile(job.id, job.cover.subject, size, draw, partial(str, job.ref))


def _page(number: int, page: Page, draft: Draft) -> Tile:
    printable = Box(0, 0, *page.size).grown(-draft.options.margin)
    picture = Proof(page.drawing, page.size, Guides(safe=guides.outline("rect", printable)))
    name = say("preview.page", draft.options.lang, number=number)
    words = cache(lambda: proofs.text_of(page.drawing))
    return Tile(str(number), name, page.size, lambda: [picture], words)


def _sheets(document: Cutouts, printed: PdfFile, language: str) -> Iterator[Tile]:
    safe = {job.id.rpartition("/")[0]: job.safe for job in document.pieces}
    by_front: dict[int, list[Placement]] = defaultdict(list)
    for placement in printed.placements:
        by_front[placement.front.page].append(placement)

    def draw(front: int) -> list[Proof]:
        cuts: dict[int, list[Cut]] = defaultdict(list)
        for piece, *sides in by_front[front]:
            for side in filter(None, sides):
                cuts[side.page].append(
                    Cut(piece.shape, side.box, safe[piece.id.rpartition("/")[0]])
                )
        drawn = []
        for number, here in cuts.items():
            folds = [(fold.start, fold.end) for fold in printed.folds if fold.page == number]
            page, which = printed.pages[number - 1], "front" if number == front else "back"
            drawn.append(Proof(page.drawing, page.size, guides.around(here, folds), which))
        return drawn

    def words(front: int) -> str:
        held = (placement.piece for placement in by_front[front])
        return " ".join(
            f"{each.name} {each.ref} {each.serial} {document.owners[each.owner]}" for each in held
        )

    for number, front in enumerate(by_front, 1):
        yield Tile(
            str(number),
            say("preview.sheet", language, number=number),
            printed.pages[front - 1].size,
            partial(draw, front),
            partial(words, front),
            has_back=printed.two_sided,
        )
