"""An element and its box → marks, with a list of what does not fit or cannot be drawn."""

from __future__ import annotations

import math
from sys import intern
from typing import NamedTuple

from mfzprint.assets import illustrations, pictures
from mfzprint.assets.scripts import script_of
from mfzprint.core.framed import framing_of
from mfzprint.core.geometry import OVERRUN, PT, Box, Size
from mfzprint.core.homes import Home
from mfzprint.core.memo import Memo
from mfzprint.core.problems import Problem, Problems, Refusal, closest, error, wrong_choice
from mfzprint.core.text import UserText
from mfzprint.layout import arrows, icon_shapes, icons, outlines, patterns, qr, text_lines
from mfzprint.layout.lettering import under_letters
from mfzprint.layout.measure import SLACK, Measure, cap_height, shared_out
from mfzprint.layout.picture_fit import Framer, is_white
from mfzprint.layout.text_lines import ABOVE, BELOW, TextLine
from mfzprint.layout.words import ICON_EM
from mfzprint.model.drawing import (
    Drawing,
    Fade,
    Mark,
    Outline,
    Picture,
    Placed,
    Run,
    Shape,
    polyline,
    rectangle,
    snap,
)
from mfzprint.model.elements import Element

_SHARE = {"center": 0.5, "auto": 0.5, "right": 1, "bottom": 1}
_SHARE |= dict.fromkeys(("", "left", "top", "spread"), 0)
_METHODS = Memo[str, str](lambda kind: intern(f"_{kind}"))  # the one that draws each kind
_ROOM = 0.05  # rounding may overfill a box by this much
ON_THE_CUT = 0.3  # mm: a side that is no further inside the cut than this lies on it
SHADOW_AT = (0.5, 0.5)


_ENDLESS = Size(math.inf, math.inf)  # what is turned has no side on the cut


class Misfit(NamedTuple):
    """An element that overflows; or, with `letters`, one that holds what no font can set."""

    element: Element
    letters: str = ""


class Resources(NamedTuple):
    icons: icons.Icons
    home: Home
    problems: Problems
    tints: bool
    dpi: int


class Placer:
    """Collects the marks of one drawing, the boxes of its texts and of elements with an id.

    `size` is that of the piece or the part, in the template's own millimetres.
    """

    def __init__(self, measure: Measure, resources: Resources, size: Size) -> None:
        self.measure, self.resources, self.size = measure, resources, size
        self.marks: list[Mark] = []
        self.texts: list[TextLine] = []
        self.anchors: dict[str, Box] = {}
        self.misfits: list[Misfit] = []
        # Icons, pictures and arrows that could not be drawn.
        self.refused: list[tuple[Element, Problem]] = []

    def drawing(self) -> Drawing:
        """All that was placed, in real millimetres."""
        zoom, drawing = self.measure.zoom, Drawing(self.marks)
        return drawing if zoom == 1 else Drawing([Placed(drawing, scale=zoom)])

    def place(self, element: Element, box: Box) -> None:
        if element.shared:
            self._part(element, box)
        elif element.is_common:
            self._common(element, box)
        elif element.turn or element.opacity < 1:
            self._layer(element, box)
        else:
            self._draw(element, box)

    def _common(self, element: Element, box: Box) -> None:
        key = self.measure, "within", self.size, box
        inner = element.memo.get(key)
        if inner is None:
            inner = Placer(self.measure, self.resources, self.size)
            inner._layer(element, box)
            element.memo[key] = inner
        self.marks += inner.marks
        self.texts += inner.texts
        self.anchors |= inner.anchors
        self.misfits += inner.misfits
        self.refused += inner.refused

    def _part(self, element: Element, box: Box) -> None:
        size = snap(box.width), snap(box.height)
        key = self.measure, "placed", size
        placed = element.memo.get(key)
        if placed is None:
            inner = Placer(self.measure, self.resources, Size(*size))
            inner._layer(element, Box(0, 0, *size))
            placed = element.memo[key] = inner, Drawing(inner.marks)
        inner, drawing = placed
        self._take(inner, drawing, snap(box.x), snap(box.y))

    def _layer(self, element: Element, box: Box) -> None:
        """Draws an element as a whole, turned about its middle and as opaque as it says."""
        first = len(self.marks)
        if element.turn:
            _, _, width, height = box
            inner = Placer(self.measure, self.resources, _ENDLESS)
            inner._draw(element, Box(-width / 2, -height / 2, width, height))
            x, y = snap(box.x + width / 2), snap(box.y + height / 2)
            self._take(inner, Drawing(inner.marks), x, y, element.turn)
            if element.id:
                self.anchors[element.id] = box
        else:
            self._draw(element, box)
        if element.opacity < 1:
            self.marks[first:] = [Placed(Drawing(self.marks[first:]), opacity=element.opacity)]

    def _take(self, inner: Placer, drawing: Drawing, x: float, y: float, turn: float = 0) -> None:
        self.marks.append(Placed(drawing, x, y, 1, turn))
        for line in inner.texts:
            self.texts.append(text_lines.moved(line, x, y, turn))
        self.misfits += inner.misfits
        self.refused += inner.refused
        for name, anchor in inner.anchors.items():
            if turn:
                middle = anchor.x + anchor.width / 2, anchor.y + anchor.height / 2
                [(dx, dy)] = text_lines.turned([middle], turn, -middle[0], -middle[1])
                anchor = anchor.moved(dx, dy)
            self.anchors[name] = anchor.moved(x, y)

    def _draw(self, element: Element, box: Box) -> None:
        inner = box
        if any(element.pad):
            (x, y, width, height), (top, right, bottom, left) = box, element.pad
            inner = Box(x + left, y + top, width - left - right, height - top - bottom)
        if element.id:
            self.anchors[element.id] = box
        if element.shadow and element.kind != "text" and (element.fill or element.content):
            shadow = Shape(self._outline(element, box), element.shadow)
            dx, dy = element.shadow_at or SHADOW_AT
            self.marks.append(Placed(Drawing([shadow]), snap(dx), snap(dy)))
        if element.fill:
            self._fill(element, element.fill, box)
        first = len(self.marks)
        try:
            getattr(self, _METHODS[element.kind])(element, inner)
        except Refusal as refusal:
            self.refused.append((element, refusal.problem))
        if element.clip or element.kind in ("image", "pattern"):
            self.marks[first:] = [
                Placed(Drawing(self.marks[first:]), clip=self._outline(element, box))
            ]
        if element.inset:
            inset = outlines.outline(element, box.grown(-outlines.INSET))
            self.marks.insert(first, Shape(inset, None, element.inset, 0.18))
        if element.stroke:
            level = {"top": box.y, "bottom": box.bottom}.get(element.edges)
            edges = (
                self._outline(element, box)
                if level is None
                else polyline([(box.x, level), (box.right, level)])
            )
            self.marks.append(Shape(edges, None, element.stroke, element.line, element.dash))
        if element.arrows:
            self._arrows(element)

    def _overrun(self, element: Element) -> float:
        return OVERRUN / self.measure.zoom if element.bleed else 0

    def _ground(self, element: Element, box: Box) -> Box:
        """An element's box with its bleed."""
        over = self._overrun(element)
        if element.bleed != "edges":
            return box.grown(over)
        if self.size is _ENDLESS:
            return box
        width, height = self.size
        left, top = (min(side, -over) if side <= ON_THE_CUT else side for side in box[:2])
        right, bottom = (
            max(side, cut + over) if side >= cut - ON_THE_CUT else side
            for side, cut in ((box.right, width), (box.bottom, height))
        )
        return Box(left, top, right - left, bottom - top)

    def _outline(self, element: Element, box: Box) -> Outline:
        if not element.bleed:
            return outlines.outline(element, box)
        ground = self._ground(element, box)
        return outlines.outline(element, ground) if element.bleed == "edges" else rectangle(ground)

    def _fill(self, element: Element, colour: str, box: Box) -> None:
        outline = self._outline(element, box)
        if not element.fade:
            self.marks.append(Shape(outline, colour))
        elif min(box.width, box.height) > _ROOM:
            end = None if element.fade == "clear" else element.fade
            fade = Fade(Box(*map(snap, self._ground(element, box))), colour, end, element.fade_to)
            self.marks.append(Placed(Drawing([fade]), clip=outline))

    def _column(self, element: Element, box: Box) -> None:
        left, top, room, whole_height = box
        widths, heights = self.measure.stacked(element, room)
        start, gap, heights = self._spread(element, heights, whole_height, element.valign)
        share = _SHARE[element.align]
        for index, child in enumerate(element.children):
            width, height = widths[index], heights[index]
            if width > room + _ROOM:
                self.misfits.append(Misfit(child))
            self.place(child, Box(left + (room - width) * share, top + start, width, height))
            if index and element.rule:
                level = top + start - element.gap / 2
                self._rule(element, (left, level), (box.right, level))
            start += height + gap

    def _row(self, element: Element, box: Box) -> None:
        left, top, whole_width, room = box
        widths = self.measure.row_widths(element, whole_width)
        start, gap, widths = self._spread(element, widths, whole_width, element.align)
        valign = element.valign
        for index, child in enumerate(element.children):
            width, is_loose = widths[index], valign or child.height is not None
            height = self.measure.height(child, width) if is_loose else room
            if height > room + _ROOM:
                self.misfits.append(Misfit(child))
            y = top + (room - height) * _SHARE[valign]
            self.place(child, Box(left + start, y, width, height))
            if index and element.rule:
                level = left + start - element.gap / 2
                self._rule(element, (level, top), (level, box.bottom))
            start += width + gap

    def _spread(
        self, element: Element, lengths: list[float], room: float, how: str
    ) -> tuple[float, float, list[float]]:
        """Where the first child of a row or a column starts, the gap, and each child's length."""
        gap, count = element.gap, len(lengths)
        spare = room - sum(lengths) - gap * (count - 1)
        if spare < -_ROOM and count:
            self.misfits.append(Misfit(element))
        elif grown := shared_out(lengths, element.children, spare):
            return 0, gap, grown
        elif how == "spread" and count > 1:
            gap += spare / (count - 1)
        return max(0, spare) * _SHARE[how], gap, lengths

    def _rule(self, element: Element, *ends: tuple[float, float]) -> None:
        self.marks.append(Shape(polyline(ends), None, element.rule, 0.15))

    def _box(self, element: Element, box: Box) -> None:
        for child in element.children:
            self.place(child, self.measure.box_in(element, child, box))

    def _sideways(self, element: Element, box: Box) -> None:
        self.place(element.children[0], box.holding(box.height, box.width))

    def _text(self, element: Element, box: Box) -> None:
        lines, size, fits, align = self.measure.text(element, box.width)
        em = size * PT
        pitch = em * element.leading
        spare = box.height - pitch * len(lines)
        if not fits or spare < -_ROOM:
            self.misfits.append(Misfit(element))
        caps = cap_height(element.font, element.bold, element.italic) * em
        colour, tracking = element.colour or "", element.tracking
        baseline = box.y + spare * _SHARE[element.valign] + (pitch + caps) / 2
        first = len(self.marks)
        for line in lines:
            fragments, ems, indent, _, is_rtl = line
            width = (ems - tracking) * em
            # A paragraph starts where it is read from, and a name stays in line with its label.
            share = _SHARE[align] or (is_rtl and len(lines) > 1)
            x = box.x + (box.width - width) * share
            top, bottom = baseline - ABOVE * caps, baseline + BELOW * em
            self.texts.append((x + SLACK, top, x + width - SLACK, bottom, element, line, None))
            x += indent * em
            for text, font, advance, is_icon in fragments:
                if font:
                    run = Run(snap(x), snap(baseline), text, font, size, colour, tracking)
                    self.marks.append(run)
                elif is_icon:
                    side = ICON_EM * em
                    self._put_icon(element, text, Box(x, baseline - (caps + side) / 2, side, side))
                else:
                    self._lack(element, text)
                x += advance * em
            baseline += pitch
        if element.outline or element.shadow:
            self.marks[first:first] = under_letters(element, self.marks[first:], em)

    def _lack(self, element: Element, letters: str) -> None:
        """A text in a script that no font has is one misfit, however many words it has."""
        told = (each.letters for each in self.misfits if each.element is element and each.letters)
        script = script_of(letters[0])
        if not script or not any(script_of(each[0]) == script for each in told):
            self.misfits.append(Misfit(element, letters))

    def _icon(self, element: Element, box: Box) -> None:
        side = (element.size or min(box.width, box.height)) * element.scale
        across, down = (_SHARE[how or "center"] for how in (element.align, element.valign))
        if side > element.min:
            square = Box(
                box.x + (box.width - side) * across, box.y + (box.height - side) * down, side, side
            )
            self._put_icon(element, str(element.content), square)

    def _put_icon(self, element: Element, name: str, box: Box) -> None:
        place = element.origin.place if element.origin else element.place
        drawing = self.resources.icons.get(name, element.colour or "", self.resources.tints, place)
        x = box.right if element.icon_turn in (90, 180) else box.x
        y = box.bottom if element.icon_turn in (180, 270) else box.y
        self.marks.append(
            Placed(
                drawing,
                snap(x),
                snap(y),
                round(box.width / icon_shapes.SIZE + 1e-8, 4),
                element.icon_turn,
            )
        )

    def _image(self, element: Element, box: Box) -> None:
        path = element.content
        if not path:  # a row that has no picture
            return
        resources = self.resources
        if not isinstance(path, UserText) or path.field != "image":
            place = path.place if isinstance(path, UserText) else element.place
            path = pictures.named_in_template(str(path), place, resources.home)
        if min(box.width, box.height) > 0.5:
            fit, focus = framing_of(path)  # what the content says wins over the template
            framer = Framer(
                resources.home.root, resources.problems, resources.dpi, self.measure.zoom
            )
            over, fit = self._overrun(element), fit or element.fit
            if element.bleed == "edges" and fit != "whole":
                ground = self._ground(element, box)
                # A picture of just the piece's size is framed as any other that bleeds.
                if math.dist(ground, box.grown(over)) > ON_THE_CUT:
                    box, over = ground, 0
            marks = framer.marks(path, box, over, fit, focus or element.focus)
            if element.backing and is_white(marks[0]):
                self.marks.append(Shape(rectangle(box.grown(over)), element.backing))
            self.marks += marks

    def _space(self, element: Element, box: Box) -> None:
        """Draws nothing."""

    def _picture(self, element: Element, box: Box) -> None:
        width, height = self.measure.picture(element, box.width)
        share, zoom = min(1, box.height / max(height, 0.01)), self.measure.zoom
        frame = Box(*map(snap, box.holding(width * share, height * share, 0.5, 0)))
        if min(frame.width, frame.height) > 0:
            size = Size(frame.width * zoom, frame.height * zoom)
            self.marks.append(
                Picture(frame, illustrations.bitmap(element.content, size, self.resources.dpi))
            )

    def _qr(self, element: Element, box: Box) -> None:
        side = self.measure.width(element.but(width=None, pad=(0, 0, 0, 0)))
        if side > min(box.width, box.height) + _ROOM:
            self.misfits.append(Misfit(element))
        drawing, modules = qr.qr_code(str(element.content))
        module = qr.MODULE / self.measure.zoom
        if element.fit == "whole" and side < min(box.width, box.height):
            side = min(box.width, box.height)
            module = side / modules
        x, y = box.x + (box.width - side) / 2, box.y + (box.height - side) / 2
        self.marks.append(Placed(drawing, snap(x), snap(y), round(module, 5)))

    def _pattern(self, element: Element, box: Box) -> None:
        name, step = str(element.content), element.step or 4
        if name not in patterns.PATTERNS:
            raise wrong_choice(element.place, "pattern", name, patterns.PATTERNS)
        over = self._overrun(element)
        if (box.width + 2 * over) * (box.height + 2 * over) / step**2 > patterns.MOST_REPEATS:
            raise Refusal(element.place, "layout.pattern")
        if (side := min(box.width, box.height)) > 0.2:
            if name in patterns.ROUND:  # one ring serves every box that it fits alike
                box = Box(
                    box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side
                )
            size = Size(snap(box.width), snap(box.height))
            drawing = patterns.pattern(name, size, over, step, element.colour, element.line)
            self.marks.append(Placed(drawing, snap(box.x), snap(box.y)))

    def _arrows(self, element: Element) -> None:
        for (start, leaves), (end, enters), label, place in element.arrows:
            if missing := [name for name in (start, end) if name not in self.anchors]:
                guess = closest(missing[0], self.anchors)
                problem = error(place, "layout.no-anchor", name=missing[0], guess=guess)
                self.refused.append((element, problem))
                continue
            points = arrows.route(self.anchors[start], leaves, self.anchors[end], enters)
            self.marks += arrows.arrow(points, element.colour)
            if label:
                width = self.measure.width(label)
                height = self.measure.height(label, width)
                self.place(label, Box(*arrows.label_corner(points, width, height), width, height))
