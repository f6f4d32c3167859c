"""Faces → drawings: fills a template, lays it out, and says in users' terms what did not fit.

Each face is laid out once, when it is first asked for.
"""

import unicodedata
from collections.abc import Iterator
from itertools import product

from mfzprint.assets.fonts import needs_shaping
from mfzprint.core.geometry import Box, Size, room_inside
from mfzprint.core.problems import Refusal
from mfzprint.layout import paging
from mfzprint.layout.icons import Icons
from mfzprint.layout.measure import Measure
from mfzprint.layout.placing import Fault, Placer, Resources
from mfzprint.model.documents import Face
from mfzprint.model.drawing import Drawing, Placed
from mfzprint.model.elements import Element
from mfzprint.template.templates import Templates

MOST_SQUEEZE = 6
BLANK = Drawing()


class Faces:
    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        library = templates.library
        self.problems = library.problems
        self._resources = Resources(
            Icons(library), library.root, self.problems, not templates.theme.line_art
        )
        self._drawn: dict[tuple[Face, Size], Drawing] = {}
        self._flowed: dict[tuple[Face, Size], list[Drawing]] = {}
        self._broken: set[str] = set()
        self._lacking: set[str] = set()

    def elements(self, face: Face, size: Size) -> tuple[Element, float]:
        """A face's layout tree and its zoom. Raises Refusal if the template is wrong."""
        template = self.templates.get(face.template)
        *larger, smallest = template.zooms(size)
        for zoom in larger:
            inner = _unzoomed(size, zoom)
            root = self.templates.fill(template, face.values, inner)
            if Measure(zoom, 0).height(root, inner.width) <= inner.height:
                return root, zoom
        return self.templates.fill(template, face.values, _unzoomed(size, smallest)), smallest

    def draw(self, face: Face, size: Size, safe: float = 0, shape: str = "rect") -> Drawing:
        """One face on one piece. Its text must stay `safe` millimetres inside the cut."""
        key = face, size
        if key not in self._drawn:
            self._drawn[key] = next(self._lay_out(face, size, safe, shape, flows=False), BLANK)
        return self._drawn[key]

    def flow(self, face: Face, size: Size) -> list[Drawing]:
        """One face on as many pages as it needs."""
        key = face, size
        if key not in self._flowed:
            self._flowed[key] = list(self._lay_out(face, size, 0, "rect", flows=True)) or [BLANK]
        return self._flowed[key]

    def _lay_out(
        self, face: Face, size: Size, safe: float, shape: str, flows: bool
    ) -> Iterator[Drawing]:
        if face.template in self._broken:
            return
        try:
            root, zoom = self.elements(face, size)
            inner = _unzoomed(size, zoom)
            for page in paging.pages(root, inner, Measure(zoom, 0)) if flows else [root]:
                placer = self._fitted(page, inner, zoom)
                for fault in placer.faults:
                    self._report(fault, face)
                if safe and not placer.faults:
                    self._check_safe_zone(placer, face, size, safe, shape)
                drawing = Drawing(placer.marks)
                yield drawing if zoom == 1 else Drawing([Placed(drawing, scale=zoom)])
        except Refusal as refusal:
            self.problems.add(refusal.problem)
            self._broken.add(face.template)  # it would fail alike for every other face
        except RecursionError:
            self.problems.error(self.templates.get(face.template).place, "template.too-large")
            self._broken.add(face.template)

    def _fitted(self, root: Element, size: Size, zoom: float) -> Placer:
        """Text that may shrink does so together, a step at a time, until everything fits."""
        for squeeze in range(MOST_SQUEEZE + 1):
            measure = Measure(zoom, squeeze)
            if squeeze < MOST_SQUEEZE and measure.height(root, size.width) > size.height + 0.05:
                continue
            placer = Placer(measure, self._resources)
            placer.place(root, Box(0, 0, *size))
            if all(fault.letters for fault in placer.faults):
                break
        return placer

    def _report(self, fault: Fault, face: Face) -> None:
        if fault.letters:
            char, origin = fault.letters[0], fault.element.origin
            if char in self._lacking and not origin:
                return  # a text that was put together from others, which have been pointed at
            self._lacking.add(char)
            name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
            key = "layout.script" if needs_shaping(char) else "layout.glyph"
            self.problems.error(
                origin.place if origin else fault.element.place, key, char=char, name=name
            )
            return
        texts = (element for element in fault.element.walk() if element.kind == "text")
        origins = [origin for element in texts if (origin := element.origin)]
        who = str(face.subject or face.template)[:60]
        if origins:
            longest = max(origins, key=lambda text: len(text) + 20 * text.count("\n"))
            self.problems.error(
                longest.place,
                "layout.too-long",
                who=who,
                field=longest.field,
                template=face.template,
            )
        else:
            self.problems.error(
                face.place or fault.element.place,
                "layout.no-room",
                who=who,
                template=face.template,
                at=str(fault.element.place),
            )

    def _check_safe_zone(
        self, placer: Placer, face: Face, size: Size, safe: float, shape: str
    ) -> None:
        zoom, least = placer.measure.zoom, safe - 0.06
        width, height = size
        for left, top, right, bottom, element in placer.texts:
            if shape == "rect":
                room = min(left * zoom, top * zoom, width - right * zoom, height - bottom * zoom)
            else:
                corners = product((left * zoom, right * zoom), (top * zoom, bottom * zoom))
                room = min(room_inside(shape, size, *corner) for corner in corners)
            if room < least:
                self.problems.error(
                    element.place,
                    "layout.near-cut",
                    who=str(face.subject or face.template),
                    safe=safe,
                )
                return


def _unzoomed(size: Size, zoom: float) -> Size:
    return Size(size.width / zoom, size.height / zoom)
