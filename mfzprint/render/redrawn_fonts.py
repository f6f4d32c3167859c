"""The used letters of a project's own font → a TrueType file, the one kind that ReportLab embeds.

Only outlines pass through, so neither a font's format nor its size matters.
"""

import io
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph, flagOverlapSimple

from mfzprint.assets.font_subsets import Subset
from mfzprint.assets.own_fonts import OwnFont

_TOLERANCE = 1 / 2000  # of an em, between a PostScript curve and the TrueType ones in its place
# Readers use these only to highlight selected text.
_ASCENT, _DESCENT = 0.8, -0.2


class _Drawn(NamedTuple):
    data: bytes
    left: int
    points: int
    contours: int


def redrawn(font: OwnFont, characters: Collection[str]) -> Subset:
    em, used = font.face.upem, [char for char in sorted(characters) if font.glyph(char)]
    drawn = {".notdef": _Drawn(b"", 0, 0, 0)}
    metrics = {".notdef": (0, 0)}
    for char in used:
        name = f"u{ord(char):X}"
        drawn[name] = _drawn(font, font.glyph(char))
        metrics[name] = round(abs(font.advance(char) or 0) * em) & 0xFFFF, drawn[name].left
    builder = FontBuilder(em)
    builder.font.recalcBBoxes = builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0, xMin=-em, yMin=-em, xMax=2 * em - 1, yMax=2 * em - 1)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})  # ReportLab writes its own
    builder.setupGlyf({})  # it would unpack each glyph to check it
    builder.font["glyf"].glyphs = {name: Glyph(each.data) for name, each in drawn.items()}
    builder.setupHorizontalMetrics(metrics)
    ascent, descent = round(_ASCENT * em), round(_DESCENT * em)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": "Font", "styleName": "Regular", "psName": "Font"})
    builder.setupOS2(
        fsType=0, sTypoAscender=ascent, sTypoDescender=descent, sCapHeight=ascent, xAvgCharWidth=0
    )
    builder.setupPost(keepGlyphNames=False)
    builder.setupMaxp()
    builder.font["maxp"].maxPoints = max(each.points for each in drawn.values())
    builder.font["maxp"].maxContours = max(each.contours for each in drawn.values())
    builder.save(file := io.BytesIO())
    return Subset(file.getvalue(), {ord(char): number for number, char in enumerate(used, 1)})


@lru_cache(maxsize=8192)  # a kit's PDFs use much the same letters
def _drawn(font: OwnFont, number: int) -> _Drawn:
    pen = TTGlyphPen(None)
    is_postscript = "glyf" not in font.face.table_tags  # whose contours run the other way
    font.outline(number).replay(Cu2QuPen(pen, _TOLERANCE * font.face.upem, is_postscript))
    glyph = pen.glyph(dropImpliedOnCurves=True)
    if not glyph.numberOfContours:
        return _Drawn(b"", 0, 0, 0)
    glyph.flags[0] |= flagOverlapSimple  # a variable font's strokes cross
    return _Drawn(glyph.compile(None), glyph.xMin, len(glyph.flags), glyph.numberOfContours)
