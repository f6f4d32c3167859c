"""Pieces → a 300 dpi picture of each distinct face and back, and a list of quantities."""

from collections.abc import Sequence

from mfzprint.core.geometry import CARDS, Size
from mfzprint.export import quantities
from mfzprint.export.designs import distinct_backs, distinct_designs, shot_of
from mfzprint.export.names import FileNames
from mfzprint.kit.faces import Faces
from mfzprint.kit.pieces import LaidOut
from mfzprint.model.context import Context
from mfzprint.output.folder import Output
from mfzprint.render import raster

# The bleed that each card printer asks for, on every side.
PRESETS = {"game-crafter": 37.5 * raster.PIXEL, "mpc": 36 * raster.PIXEL}


def printers_card(card: Size) -> Size:
    """Card printers cut poker cards to 2.5 × 3.5 inches, a little larger than 63 × 88 mm."""
    return Size(63.5, 88.9) if card == CARDS["poker"] else card


def export(
    documents: Sequence[LaidOut], faces: Faces, context: Context, output: Output, bleed: float
) -> None:
    rows, shots = [], {}
    for laid in documents:
        names, back_paths = FileNames(), {}
        for drawing, piece in distinct_backs(laid.pieces).items():
            back_paths[drawing] = path = f"{laid.name}/{names.new('back')}.png"
            shots[path] = shot_of(piece, bleed)
        for design in distinct_designs(laid.pieces):
            piece = design.piece
            path = f"{laid.name}/{names.new(piece.owner, piece.ref)}.png"
            shots[path] = shot_of(piece, bleed)
            back = back_paths[piece.back] if piece.back else None
            rows.append(quantities.row(design, laid, file=path, back=back))
    faces.meter.expect(raster.EFFORT * len(shots))
    pictures = faces.meter.each(raster.render(list(shots.values())), raster.EFFORT)
    for path, picture in zip(shots, pictures, strict=True):
        output.write(path, raster.png_bytes(picture))
    quantities.commit(rows, output, context.words)
