"""A PDF's pages → the same, with the credits that each sheet owes written where it is blank.

Both sides of a sheet are credited on its front, so no back differs from another.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from mfzprint.core.geometry import Box, Size
from mfzprint.core.problems import whole_file
from mfzprint.kit.faces import Faces
from mfzprint.layout.measure import Measure
from mfzprint.model.context import Context
from mfzprint.model.credits import credits_in, in_brief
from mfzprint.model.documents import Face
from mfzprint.model.drawing import Drawing, Placed, Shape, put, rectangle
from mfzprint.model.sheets import Page, PdfFile, Placement
from mfzprint.sheets import blanks

LENGTHS = (180, 120, 80, 55, 36, 24)  # mm: the text is wrapped to each in turn, until it has room
GROUND = 12  # ink that is larger than this both ways is a background, and may be written over
_blank_place = lru_cache(maxsize=64)(blanks.blank_place)  # a document's sheets are mostly alike


def credited(
    file: PdfFile,
    faces: Faces,
    context: Context,
    notice: Callable[[int], str] = lambda page: "",
    margin: float | None = None,
) -> PdfFile:
    """`notice` gives what else a page, from 1, has to say. The usual margin is the printer's."""
    margin = context.options.margin if margin is None else margin
    placed: dict[int, list[Placement]] = defaultdict(list)
    for each in file.placements:
        placed[each.front.page].append(each)
    fronts = {each.back.page: each.front.page for each in file.placements if each.back}
    sides: dict[int, list[Drawing]] = defaultdict(list)
    for number, page in enumerate(file.pages, 1):
        sides[fronts.get(number, number)].append(page.drawing)
    pages, wrapped = list(file.pages), cache(lambda text: list(_wrappings(text, faces)))
    may_owe_credits = context.assets.library.may_owe_credits
    for number, drawings in sides.items():
        owed = in_brief(credits_in(drawings), context.options.lang) if may_owe_credits else []
        if text := " · ".join(filter(None, (notice(number), *owed))):
            page = pages[number - 1]
            line = _placed(wrapped(text), page, placed[number], file, margin, context)
            pages[number - 1] = page._replace(drawing=Drawing([*page.drawing.marks, line]))
    return file._replace(pages=pages)


def _wrappings(text: str, faces: Faces) -> Iterator[tuple[Drawing, Size]]:
    """Gives the text at each length, on a white ground that is no larger than its ink."""
    face = Face("sheet/credit", {"text": text})
    for length in LENGTHS:
        root, zoom = faces.elements(face, Size(length, length))
        drawing = faces.draw(face, Size(length, Measure(zoom, 0).height(root, length) + 0.1))
        if corners := [point for box in blanks.ink_of(drawing) for point in blanks.corners(box)]:
            x, y, width, height = blanks.around(corners)
            ground = Shape(rectangle(Box(0, 0, width, height)), "#ffffff")
            yield Drawing([ground, Placed(drawing, -x, -y)]), Size(width, height)


def _placed(
    lines: Sequence[tuple[Drawing, Size]],
    page: Page,
    pieces: Sequence[Placement],
    file: PdfFile,
    margin: float,
    context: Context,
) -> Placed:
    """Off every piece if it can be; else on a background, clear of every cut, fold and back."""
    printable = Box(0, 0, *page.size).grown(-margin)
    is_cut = bool(pieces) and not (file.is_whole_sheets or file.is_booklets)
    faces = [each.front.box for each in pieces if is_cut]
    kept = [back.box for _, front, back in pieces if back and back.page == front.page]
    if file.precut:  # a label that is left over is for another day
        labels = list(map(file.precut.box, range(file.precut.capacity)))
        faces = [box for box in labels if any(_holds(box, face) for face in faces)]
        kept += [box for box in labels if box not in faces]
    number = pieces[0].front.page if pieces else 0
    kept += [blanks.around([fold.start, fold.end]) for fold in file.folds if fold.page == number]

    def place(taken: Sequence[Box], within: Sequence[Box] = ()) -> Placed | None:
        longest = max(max(box.width, box.height) for box in within or [printable])
        for drawing, size in (each for each in lines if each[1].width <= longest):
            if found := _blank_place(size, printable, (*kept, *taken)):
                return put(drawing, *found)
        return None

    layers = (each for piece, _, _ in pieces for each in (piece.face, piece.overlay, piece.back))
    on_pieces = set(filter(None, layers)) if is_cut else set()
    if line := place([*faces, *blanks.ink_of(page.drawing, on_pieces)]):
        return line
    details = [box for box in blanks.ink_of(page.drawing) if min(box.width, box.height) < GROUND]
    cuts = [edge.grown(1) for box in faces for edge in blanks.edges_of(box)]
    if line := place([*cuts, *details], faces):
        if is_cut:
            context.problems.note("credits.on-a-piece", path=file.path)
        return line
    context.problems.warn(whole_file(file.path), "credits.no-room", path=file.path)
    fitting = (each for each in lines if each[1].width <= page.size.width)
    drawing, size = next(fitting, (Drawing(), page.size))
    return put(drawing, Box(0, 0, *page.size).grown(-1).holding(*size, down=1))


def _holds(one: Box, other: Box) -> bool:
    """Whether the middle of `other` lies in `one`."""
    x, y = other.x + other.width / 2, other.y + other.height / 2
    return one.x < x < one.right and one.y < y < one.bottom
