"""Jinja expressions inside a template's values, compiled once and run in a tight sandbox.

Kits get shared, so a template may come from anyone. Values are plain data with no attributes or
methods to reach, and nothing on offer can build a large one out of small ones.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, cast

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from mfzprint.core import colours, limits
from mfzprint.core.messages import Phrase, phrase
from mfzprint.core.problems import Mistake, Place, Refusal, closest
from mfzprint.core.text import Rich, join

Scope = Mapping[str, Any]
Evaluate = Callable[[Scope], Any]

_PATH = re.compile(r"(not )?([a-z_]\w*(?:\.[a-z_]\w*)*)")
_HOLE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_LARGEST = 1e9


def _number(value: Any) -> float:
    if isinstance(value, jinja2.Undefined):
        value._fail_with_undefined_error()
    if not isinstance(value, int | float) or not abs(value) < _LARGEST:
        raise Mistake("template.not-a-number")
    return value


def _steps(*ends: int) -> list[int]:
    steps = range(*ends)
    if len(steps) > limits.TEMPLATE_STEPS:
        raise Mistake("template.long-range", most=limits.TEMPLATE_STEPS)
    return list(steps)


def _batch(items: Sequence[Any], size: int) -> list[Sequence[Any]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _colour(value: str) -> str:
    if (colour := colours.parse(value)) is None:
        raise Mistake("template.not-a-colour", value=value[:40])
    return colour


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _steps,
    "min": lambda *numbers: min(map(_number, numbers)),
    "max": lambda *numbers: max(map(_number, numbers)),
}
FILTERS: dict[str, Callable[..., Any]] = {
    "length": lambda items: len(str(items) if isinstance(items, Rich) else items),
    "first": lambda items: items[0],
    "last": lambda items: items[-1],
    "default": lambda value, other="": (
        other if isinstance(value, jinja2.Undefined | None) else value
    ),
    "upper": lambda text: str.upper(text),
    "lower": lambda text: str.lower(text),
    "abs": abs,
    "round": lambda number: math.floor(_number(number) + 0.5),
    "ceil": math.ceil,
    "signed": lambda number: f"{_number(number):+g}".replace("-", "−") if number else "0",
    "batch": _batch,
    "tint": lambda colour, share: colours.mix(_colour(colour), share),
    "deepen": lambda colour: colours.deepen(_colour(colour)),
}


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict | list | tuple | jinja2.Undefined) and not isinstance(obj, Rich):
            try:
                return obj[argument]
            except (LookupError, TypeError):
                pass
        return self.undefined(name=f"{argument!s:.40}")

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        left, right = _number(left), _number(right)
        return self.binop_table[operator](float(left) if operator == "**" else left, right)


class _Unknown(jinja2.StrictUndefined):
    """A name that has no value. Using it in any way is a mistake that gives the name."""

    def __init__(self, *, name: str | None = None, **_: Any) -> None:
        super().__init__(name=name, hint=name or "?")


def _reason(failure: Exception) -> Phrase:
    """Why an expression failed, in words for someone who knows neither Python nor Jinja."""
    if isinstance(failure, Mistake):
        return failure.reason
    if isinstance(failure, jinja2.UndefinedError):
        return phrase("template.no-value", name=failure.message)
    if isinstance(failure, jinja2.TemplateError):
        return phrase("template.syntax")
    if isinstance(failure, ZeroDivisionError):
        return phrase("template.zero")
    return phrase("template.no-item" if isinstance(failure, LookupError) else "template.mismatch")


def refusal_of(failure: Exception, source: str, place: Place) -> Refusal:
    return Refusal(place, "template.expression", source=source[:80], reason=_reason(failure))


@cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=_Unknown, optimized=False)
    sandbox.globals, sandbox.filters = {}, dict(FILTERS)
    sandbox.tests = {name: sandbox.tests[name] for name in ("defined", "none", "number", "string")}
    return sandbox


@cache
def _compiled(source: str) -> Callable[[Scope], Any]:
    if len(source) > limits.EXPRESSION_LETTERS:
        raise Mistake("template.long-expression", most=limits.EXPRESSION_LETTERS)
    tree = _sandbox().parse(f"{{{{ {source} }}}}")
    if tree.find(nodes.Concat):
        raise Mistake("template.tilde")
    for each in tree.find_all(nodes.Filter):
        if each.name not in FILTERS:
            raise Mistake("template.no-filter", name=each.name, known=list(FILTERS))
    if any(each.find(nodes.Name) for each in tree.find_all((nodes.List, nodes.Tuple, nodes.Dict))):
        raise Mistake("template.list-of-variables")
    if len(tree.body) != 1 or len(outputs := list(tree.body[0].iter_child_nodes())) != 1:
        raise Mistake("template.syntax")
    assign = nodes.Assign(nodes.Name("result", "store"), outputs[0], lineno=1)
    render = _sandbox().from_string(nodes.Template([assign], lineno=1)).root_render_func

    def run(scope: Scope) -> Any:
        """As Jinja's compile_expression does, but with no copy of the scope: twice as fast."""
        context = Context(_sandbox(), cast("dict[str, Any]", scope), None, {})
        list(render(context))
        return context.vars["result"]

    return run


def expression(source: str, place: Place) -> Evaluate:
    """One expression. Jinja compiles it when it is first needed; a dotted name needs no Jinja."""
    source = source.strip()

    def evaluate(scope: Scope) -> Any:
        try:
            value = _compiled(source)(scope)
            if isinstance(value, jinja2.Undefined):
                value._fail_with_undefined_error()
            return value
        except Refusal:
            raise
        except Exception as failure:  # whatever a user's expression does wrong
            raise refusal_of(failure, source, place) from None

    match = _PATH.fullmatch(source)
    if not match or match[2] in ("true", "false", "none"):
        return evaluate
    negated, names = bool(match[1]), match[2].split(".")

    def look_up(scope: Scope) -> Any:
        value: Any = scope
        for name in names:
            if not isinstance(value, dict) or name not in value:
                known = [str(key) for key in value] if isinstance(value, dict) else []
                raise Refusal(
                    place,
                    "template.unknown-name",
                    name=name,
                    source=source,
                    known=known[:30] or "—",
                    guess=_meant(name, value) if isinstance(value, dict) else None,
                )
            value = value[name]
        return not value if negated else value

    return look_up


def _meant(name: str, values: Scope) -> str | None:
    """A field whose owner was left out, as `name` for `card.name`; or else a similar name."""
    owners = (
        key
        for key, value in reversed(list(values.items()))
        if isinstance(value, dict) and name in value
    )
    owner = next(owners, None)
    return f"{owner}.{name}" if owner else closest(name, map(str, values))


def interpolation(text: str, place: Place, show: Callable[[Any], str | Rich]) -> Evaluate:
    """A value with {{ holes }}. A hole on its own keeps its type; otherwise the result is text."""
    parts = _HOLE.split(text)
    if any("{{" in literal for literal in parts[::2]):
        raise Refusal(place, "template.braces")
    holes = [expression(source, place) for source in parts[1::2]]
    if len(holes) == 1 and not parts[0] and not parts[2]:
        return holes[0]

    def evaluate(scope: Scope) -> str | Rich:
        pieces: list[str | Rich] = [parts[0]]
        for hole, literal in zip(holes, parts[2::2], strict=True):
            try:
                pieces += [show(hole(scope)), literal]
            except Mistake as mistake:
                raise refusal_of(mistake, text, place) from None
        return bounded(join(pieces), place)

    return evaluate


def bounded(text: str | Rich, place: Place) -> str | Rich:
    length = len(text) if isinstance(text, str) else len(text.spans) + len(str(text))
    if length > 4 * limits.LETTERS:
        raise Refusal(place, "template.too-large")
    return text
