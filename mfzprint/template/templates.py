"""The templates of one build: found, compiled and filled with values, within the limits."""

import re
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from mfzprint.assets.library import Library
from mfzprint.assets.theme import Theme
from mfzprint.assets.words import Words
from mfzprint.core import limits
from mfzprint.core.geometry import Size
from mfzprint.core.problems import Place, Refusal, closest
from mfzprint.core.text import Rich, join
from mfzprint.model.elements import Element
from mfzprint.reading.nodes import Node
from mfzprint.reading.records import BUILT_IN
from mfzprint.template.compiler import Build, Compiler, keys_of
from mfzprint.template.expressions import FUNCTIONS, bounded
from mfzprint.template.properties import FILE_PROPERTIES, read_property

# On top of the limit, so that a long register is not taken for a runaway.
STEPS_PER_VALUE = 20
# What faces may take on average, so that thousands just under the limit are refused too.
STEPS_PER_FACE = 1000
RESERVE = 5 * limits.TEMPLATE_STEPS
ZOOM_STEP = 0.04


class Template(NamedTuple):
    """`design` is the size it was drawn for, and `takes` are a part's arguments.

    It is scaled to fit other sizes; and further, down to `shrink` of that, if it overflows.
    """

    build: Build
    design: Size | None
    shrink: float
    takes: dict[str, Any]
    place: Place

    def zooms(self, size: Size) -> list[float]:
        """The scales to try, largest first."""
        design = self.design or size
        zoom = min(size.width / design.width, size.height / design.height)
        steps = range(int((1 - self.shrink) / ZOOM_STEP + 1e-6) + 1)
        return [max(0.01, round(zoom * (1 - ZOOM_STEP * step), 4)) for step in steps]


class Templates:
    def __init__(self, library: Library, theme: Theme, words: Words, title: str) -> None:
        self.library, self.theme, self.words = library, theme, words
        self._compiled: dict[str, Template] = {}
        self._parts: dict[Hashable, tuple[list[Element], int]] = {}
        self._depth = self._steps = self._allowed = 0
        self._reserve = RESERVE
        self._values: object = None
        self._globals = {
            **FUNCTIONS,
            "say": lambda key, **values: bounded(words.say(key, **values), BUILT_IN),
            "join": self._join,
            "words": words.tree,
            "language": words.language,
            "title": title,
            "theme": {"colours": theme.colours, "squads": theme.squads, "low_ink": theme.line_art},
        }

    def get(self, name: str, asked_at: Place = BUILT_IN) -> Template:
        if name not in self._compiled:
            node = self.library.read(f"{name}.yaml") if re.fullmatch(r"[\w/-]+", name) else None
            if node is None:
                part = name.removeprefix("parts/")
                raise Refusal(
                    asked_at,
                    "template.no-part",
                    name=part,
                    guess=closest(part, self.library.names("parts")),
                )
            self._compiled[name] = self._compile(node)
        return self._compiled[name]

    def _compile(self, node: Node) -> Template:
        keys, compiler = keys_of(node), Compiler(self)
        settings: dict[str, Any] = {"design": None, "shrink": 1, "takes": {}}
        for name in settings.keys() & keys.keys():
            written = keys.pop(name)[1]
            value = compiler.value(written)(self._globals)
            settings[name] = read_property(name, value, self.theme, written.place, FILE_PROPERTIES)
        return Template(compiler.element(keys, node.place), **settings, place=node.place)

    def fill(self, template: Template, values: Mapping[str, Any], size: Size) -> Element:
        """The elements of one face. `size` is in the template's own millimetres."""
        self._depth, self._steps, self._allowed, self._values = 0, 0, limits.TEMPLATE_STEPS, values
        self._reserve += STEPS_PER_FACE
        scope = {**self._globals, "piece": {"width": size.width, "height": size.height}, **values}
        elements = template.build(scope)
        return (
            elements[0]
            if len(elements) == 1
            else Element({"kind": "box", "place": template.place, "children": elements})
        )

    def part(
        self, name: str, arguments: dict[str, Any], placing: dict[str, Any], place: Place
    ) -> list[Element]:
        """A part sees only its arguments, so equal arguments can share one result."""
        key = name, self.frozen(arguments, place), tuple(placing.items())
        if key in self._parts:
            elements, steps = self._parts[key]
            self._reserve += steps
            self.spend(steps, place)  # it is made once, but a printer draws it every time
            return elements
        template = self.get(f"parts/{name}", place)
        for argument in arguments:
            if argument not in template.takes:
                raise Refusal(
                    place,
                    "reading.unknown-key",
                    key=argument,
                    known=list(template.takes),
                    guess=closest(argument, template.takes),
                )
        if self._depth == limits.TEMPLATE_DEPTH:
            raise Refusal(place, "template.too-deep", most=limits.TEMPLATE_DEPTH)
        before = self._steps
        self._depth += 1
        built = template.build({**self._globals, **template.takes, **arguments})
        self._depth -= 1
        elements = [element.but(**placing, shared=True) for element in built]
        self._parts[key] = elements, self._steps - before
        return elements

    def spend(self, steps: int, place: Place) -> None:
        self._steps += steps
        self._reserve -= steps
        if self._steps > self._allowed or self._reserve < 0:
            extra, self._values = STEPS_PER_VALUE * _weight(self._values), ()
            self._allowed += extra
            self._reserve += extra
            if self._steps > self._allowed or self._reserve < 0:
                self._reserve = RESERVE  # the other templates are not to blame
                raise Refusal(place, "template.too-many-steps", most=limits.TEMPLATE_STEPS)

    def frozen(self, value: Any, place: Place, depth: int = 0) -> Hashable:
        """A value as a key. Its size counts as steps, so that none can grow without bound."""
        if not isinstance(value, dict | list | tuple) or isinstance(value, Rich):
            # True equals 1, and the two must not share a key.
            return (value,) if isinstance(value, bool) else value
        self.spend(1 + len(value) // 4, place)
        if depth > limits.NESTING:
            raise Refusal(place, "template.too-large")
        if isinstance(value, dict):
            return tuple(
                [(key, self.frozen(item, place, depth + 1)) for key, item in value.items()]
            )
        return list, *[self.frozen(item, place, depth + 1) for item in value]

    def _join(self, items: list[Any], separator: str = ", ") -> str | Rich:
        if len(items) * len(separator) > limits.LETTERS:
            raise ValueError("the result is too long")
        parts = [part for item in items for part in (separator, self.words.show(item))]
        return bounded(join(parts[1:]), BUILT_IN)


def _weight(value: object) -> int:
    if isinstance(value, Mapping):
        value = list(value.values())
    return sum(map(_weight, value)) if isinstance(value, list | tuple) else 1
