"""Which properties do something on which kind of element, and beside which others."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mfzprint.template.properties import CORNERLESS

_EVERY = frozenset(
    {"width", "height", "min_height", "grow", "pad", "anchor", "at", "turn", "opacity", "bleed"}
    | {"fill", "fade", "fade_to", "stroke", "line", "dash", "edges", "inset", "solid", "clip"}
    | {"shape", "points", "radius", "chamfer", "corners"}
    | {"id", "role", "locked", "repeat", "keep", "folio"}
)
_SHADOWED = _EVERY | {"shadow", "shadow_at"}
_ALIGNED = {"align", "valign"}
_BOX = _SHADOWED | {"split", "colour"}
_STACK = _BOX | _ALIGNED | {"gap", "rule"}
_TYPE = frozenset(
    {"font", "size", "min", "lines", "bold", "italic", "caps", "leading", "min_leading", "colour"}
    | {"tracking", "hyphens", "outline", "outline_width", "paragraphs", "accent", "split"}
)

ACTS_ON: dict[str, frozenset[str]] = {
    "text": _SHADOWED | _ALIGNED | _TYPE,
    "icon": _EVERY | _ALIGNED | {"colour", "size", "min", "scale"},
    "image": _SHADOWED | {"fit", "focus", "backing"},
    "qr": _EVERY | {"fit"},
    "pattern": _EVERY | {"colour", "step"},
    "shape": _SHADOWED - {"clip"},
    "box": _BOX,
    "row": _STACK,
    "column": _STACK,
    "table": _STACK | {"columns"},
    "grid": _STACK | {"columns"},
}
_KNOWN = frozenset().union(*ACTS_ON.values())
_OUTLINED = ("fill", "stroke", "inset", "clip")
# A property, and the others of which it needs one. A kind's name stands for what that kind has.
_NEEDS = {
    "fade": ("fill",),
    "fade_to": ("fade",),
    "line": ("stroke", "pattern"),
    "dash": ("stroke",),
    "edges": ("stroke", "fill"),  # low ink makes a fill a stroke
    "outline_width": ("outline",),
    "shadow": ("fill", "text", "image"),
    "shadow_at": ("shadow",),
    "corners": ("radius", "chamfer"),
    "colour": ("arrows", "text", "icon", "pattern"),
    "shape": (*_OUTLINED, "image", "pattern", "shape"),
    "radius": (*_OUTLINED, "image", "pattern"),
    "chamfer": (*_OUTLINED, "image", "pattern"),
    "bleed": (*_OUTLINED, "image", "pattern"),
}
_NOTHING = (None, "", "none")
_HOLDERS = {"at": ("box",), "anchor": ("box",), "grow": ("row", "column", "table", "grid")}


class Idle(NamedTuple):
    """A property that does nothing. `reason` is kind, needs, shape or holder; `others` would do."""

    name: str
    reason: str
    others: tuple[str, ...]


def idle(kind: str, written: Mapping[str, object], parent: str = "box") -> list[str]:
    """The names among an element's keys that do nothing. `parent` is "" if it is not known."""
    return [each.name for each in why_idle(kind, written, parent)]


def why_idle(kind: str, written: Mapping[str, object], parent: str) -> Iterator[Idle]:
    """What hangs on an idle property is idle too. A value that is computed may be anything."""
    acting = {name for name, value in written.items() if value not in _NOTHING} - {"shape"}
    acting |= {kind, "stroke"} if written.get("shape") == "line" else {kind}
    for name in sorted(_KNOWN.intersection(written), key=lambda name: ("_" in name, name)):
        if found := _reason(name, kind, written.get("shape", "rect"), acting, parent):
            acting.discard(name)
            yield found


def _reason(name: str, kind: str, shape: object, acting: set[str], parent: str) -> Idle | None:
    if name not in ACTS_ON[kind]:
        return Idle(name, "kind", tuple(each for each, names in ACTS_ON.items() if name in names))
    if parent and parent not in _HOLDERS.get(name, (parent,)):
        return Idle(name, "holder", _HOLDERS[name][:2])
    if "{{" not in str(shape) and (
        (name == "points" and shape not in ("star", "burst", "polygon"))
        or (name in ("radius", "chamfer", "corners") and shape in CORNERLESS)
        or (name in ("fill", "inset", "shadow") and shape == "line" and kind == "shape")
    ):
        return Idle(name, "shape", (str(shape),))
    if name in _NEEDS and acting.isdisjoint(_NEEDS[name]):
        return Idle(name, "needs", tuple(each for each in _NEEDS[name] if each not in ACTS_ON)[:2])
    return None
