"""A face that does not fit → the text that is to blame, and how much of it has to go."""

import math
from bisect import bisect_left

from mfzprint.core.geometry import Box, Size
from mfzprint.core.messages import phrase
from mfzprint.core.problems import Problem, error
from mfzprint.core.text import Rich, Span
from mfzprint.layout.placing import Fault, Placer
from mfzprint.model.documents import Face
from mfzprint.model.elements import Element

LINE_BREAK = 20  # as many letters as a line break takes the room of
ROUND = 10  # letters: the advice is given in such steps


def overflow(fault: Fault, face: Face, root: Element, size: Size, placer: Placer) -> Problem:
    """Blames the longest of the user's texts in what overflows; with none, the template."""
    texts = [each for each in fault.element.walk() if each.kind == "text" and each.origin]
    values = {"who": str(face.subject or face.template)[:60], "template": face.template}
    if not texts:
        return error(fault.element.place, "layout.no-room", **values)
    longest = max(texts, key=_room_taken)
    origin, letters = longest.origin, len(str(longest.content))
    assert origin is not None

    def fits_without(cut: int) -> bool:
        trial = Placer(placer.measure, placer.resources)
        shorter = longest.but(content=_start(longest.content, letters - cut))
        trial.place(_replaced(root, longest, shorter), Box(0, 0, *size))
        return all(each.letters for each in trial.faults)

    cuts = [ROUND * step for step in range(1, math.ceil(letters / ROUND))]
    advice = phrase("layout.shorten")
    if cuts and fits_without(cuts[-1]):
        cut = cuts[bisect_left(cuts, True, key=fits_without)]
        advice = phrase("layout.cut-letters", cut=cut, letters=letters)
    return error(origin.place, "layout.too-long", **values, field=origin.field, cut=advice)


def _room_taken(text: Element) -> int:
    typed = text.origin or ""
    return len(typed) + LINE_BREAK * typed.count("\n")


def _start(text: str | Rich, letters: int) -> Rich:
    spans = []
    for span in text.spans if isinstance(text, Rich) else (Span(text),):
        if letters > 0:
            spans.append(span if span.icon else span._replace(text=span.text[:letters]))
            letters -= 0 if span.icon else len(span.text)
    return Rich(tuple(spans))


def _replaced(tree: Element, old: Element, new: Element) -> Element:
    if tree is old:
        return new
    children = [_replaced(child, old, new) for child in tree.children]
    return tree if children == list(tree.children) else tree.but(children=children, shared=False)
