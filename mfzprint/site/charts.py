"""A flow chart's boxes and arrows → a list of steps, each with links for its ways out.

A phone or a screen reader takes the steps one after another, so every branch is put into words.
"""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from mfzprint.assets.words import Words
from mfzprint.core.text import Rich
from mfzprint.model.elements import Arrow, Element
from mfzprint.site.leaves import Block, Leaves
from mfzprint.site.markup import NOTHING, tag

GridPosition = tuple[int, int]  # row and column, from 1
_NEIGHBOURS = {("right", "left"): (0, 1), ("bottom", "top"): (1, 0)}
_LONGEST_NAME = 60


class _Step(NamedTuple):
    """`entry` is the arrow that first leads here. On a wide screen the step stands in `cell`."""

    box: Element
    entry: Arrow | None
    exits: list[Arrow]
    cell: GridPosition | None


def chart(element: Element, leaves: Leaves, block: Block, prefix: str) -> Markup:
    steps = _steps(element)
    order, items = list(steps), []
    for before, name, after in zip(["", *order], order, [*order[1:], ""], strict=False):
        box, entry, exits, cell = steps[name]
        row, column = cell or (0, 0)
        looks = [
            "step",
            "" if not entry else "follows" if entry.start[0] == before else "resumes",
            f"from-{entry.end[1]}" if entry and cell else "",
            leaves.styles.of(__row=row, __column=column),
            leaves.panel(box),
        ]
        runs_on = [(way.end[0], way.label) for way in exits] == [(after, None)]
        inside = (
            _entry(entry, steps) if entry else NOTHING,
            block(box.but(fill=None, stroke=None), "says"),
            NOTHING if runs_on else _exits(exits, steps, leaves.pen.words, prefix),
        )
        items.append(tag("li", " ".join(looks), *inside, id=prefix + name))
    columns = max((step.cell[1] for step in steps.values() if step.cell), default=1)
    look = leaves.styles.of(__columns=columns, __arrow=element.colour)
    rest = (block(other, "") for other in _others(element, [s.box for s in steps.values()]))
    return tag("div", f"chart {look}", tag("ol", "", *items, role="list"), *rest)


def _entry(arrow: Arrow, steps: dict[str, _Step]) -> Markup:
    """The label by the arrow into a step. A screen reader has already had it, as a link."""
    source = tag("span", "", _name(steps[arrow.start[0]].box), " → ")
    label = tag("b", "", str(arrow.label.content)) if arrow.label else NOTHING
    return tag("p", "entry", source, label, aria_hidden="true")


def _exits(exits: list[Arrow], steps: dict[str, _Step], words: Words, prefix: str) -> Markup:
    if not exits:
        return tag("p", "exits end", words.plain("site.reference.end"))
    unlabelled = words.plain(f"site.reference.{'then' if len(exits) == 1 else 'otherwise'}")
    links = []
    for way in sorted(exits, key=lambda way: way.label is None):
        label, target = str(way.label.content) if way.label else unlabelled, way.end[0]
        inside = tag("b", "", label), " → ", _name(steps[target].box)
        links.append(tag("a", "", *inside, href=f"#{prefix}{target}"))
    return tag("p", "exits", *links)


def _steps(element: Element) -> dict[str, _Step]:
    """Each branch is followed to its end before the next, in the order of the chart's arrows."""
    ends = {name for arrow in element.arrows for name, _ in (arrow.start, arrow.end)}
    boxes = {each.id: each for each in element.walk() if each.id in ends and each is not element}
    found: dict[str, _Step] = {}
    for first in boxes:
        rows = max((step.cell[0] for step in found.values() if step.cell), default=0)
        waiting: list[tuple[str, Arrow | None, GridPosition | None]] = [
            (first, None, (rows + 1, 1))
        ]
        while waiting:
            name, entry, cell = waiting.pop()
            # A step comes after all that lead to it, except those that loop back.
            earlier = {a.start[0] for a in element.arrows if a.end[0] == name} & boxes.keys()
            if name not in found and earlier <= found.keys() | _reached(name, element):
                exits = [a for a in element.arrows if a.start[0] == name and a.end[0] in boxes]
                found[name] = _Step(boxes[name], entry, exits, cell)
                waiting += [(a.end[0], a, _beside(cell, a)) for a in reversed(exits)]
    cells = {step.cell for step in found.values()}
    if None in cells or len(cells) < len(found):  # it is no grid, so it stays a list at any width
        return {name: step._replace(cell=None) for name, step in found.items()}
    return found


def _reached(start: str, chart: Element) -> set[str]:
    reached = {start}
    while more := {a.end[0] for a in chart.arrows if a.start[0] in reached} - reached:
        reached |= more
    return reached


def _beside(cell: GridPosition | None, arrow: Arrow) -> GridPosition | None:
    move = _NEIGHBOURS.get((arrow.start[1], arrow.end[1]))
    return (cell[0] + move[0], cell[1] + move[1]) if cell and move else None


def _others(element: Element, boxes: list[Element]) -> Iterator[Element]:
    """What a chart holds besides its steps."""
    for child in element.children:
        if not any(inner in boxes for inner in child.walk()):
            yield child
        elif child not in boxes:
            yield from _others(child, boxes)


def _name(box: Element) -> str:
    """What a link to a step says: its heading, or else its number and its words in bold."""
    texts = [each for each in box.walk() if each.kind == "text" and str(each.content)]
    if heading := next((each for each in texts if each.role == "h3"), None):
        return str(heading.content)
    words = []
    for text in (each.content for each in texts):
        bold = [span.text for span in text.spans if span.bold] if isinstance(text, Rich) else []
        words.append((bold[0] if bold else str(text)).rstrip(".,: "))
        if not words[-1].isdecimal():
            break
    name = " ".join(words)
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME].rsplit(" ", 1)[0] + "…"
