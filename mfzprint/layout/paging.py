"""One long column → a column for each page.

A column with `split` may break between its children. Those with `repeat`, such as a table's
head, appear on every page that the column reaches.
"""

from collections.abc import Iterator

from mfzprint.core.geometry import Size
from mfzprint.layout.measure import Measure
from mfzprint.model.elements import Element

SHORT = 30  # so few children are measured at once; a long table only as far as each page goes


def pages(root: Element, size: Size, measure: Measure) -> Iterator[Element]:
    rest: Element | None = root
    while rest is not None:
        page, rest = _split(rest, size.width, size.height, measure, first=True)
        assert page is not None
        yield page


def _split(
    element: Element, width: float, room: float, measure: Measure, first: bool
) -> tuple[Element | None, Element | None]:
    """What fits and what is left. The `first` thing on a page stays, even if too tall."""
    if element.kind != "column" or not element.split:
        return (
            (element, None) if first or measure.height(element, width) <= room else (None, element)
        )
    if len(element.children) <= SHORT and measure.height(element, width) <= room:
        return element, None
    top, right, bottom, left = element.pad
    width -= left + right
    children = element.children

    def need(child: Element) -> float:
        return measure.height(child, measure.width_in(element, child, width)) + element.gap

    room += element.gap - top - bottom - sum(need(child) for child in children if child.repeat)
    at_top = first
    for index, child in enumerate(children):
        if child.repeat:
            continue
        head, tail = _split(
            child, measure.width_in(element, child, width), room - element.gap, measure, at_top
        )
        if tail is not None:
            before, after = children[:index], children[index + 1 :]
            if head is None and all(other.repeat for other in before):
                return None, element
            here = [*before, *([head] if head else []), *(c for c in after if c.repeat)]
            later = [*(c for c in before if c.repeat), tail, *after]
            return element.but(children=here, shared=False), element.but(
                children=later, shared=False
            )
        room, at_top = room - need(child), False
    return (element, None) if first or room >= -0.01 else (None, element)
