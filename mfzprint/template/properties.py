"""The properties that elements take, and how each is read from what a template gives."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from mfzprint.assets.theme import CORNERS, Theme
from mfzprint.core import colours
from mfzprint.core.geometry import Size
from mfzprint.core.problems import Place, Refusal, wrong_choice
from mfzprint.core.text import UserText
from mfzprint.reading.kinds import Colour

T = TypeVar("T")
Reader = Callable[[Any, Theme], Any]

SIDES = ("top", "right", "bottom", "left")
ANCHORS = {
    "top-left": (0, 0), "top": (0.5, 0), "top-right": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottom-left": (0, 1), "bottom": (0.5, 1), "bottom-right": (1, 1),
}  # fmt: skip
CORNERLESS = (
    *("shield", "pennant", "slant", "ellipse", "line", "diamond", "polygon", "star", "burst"),
    *("banner", "arch", "ticket"),
)
SHAPES = ("rect", "round", "hex", *CORNERLESS)
COLOUR_WORDS = {name: code for code, *names in Colour.NAMES for name in names}


class _Unknown(ValueError):
    """A name that is not among `known`."""

    def __init__(self, known: Mapping[str, object]) -> None:
        self.known = list(known)


def _named(value: Any, known: Mapping[str, T]) -> T:
    if not isinstance(value, str) or value not in known:
        raise _Unknown(known)
    return known[value]


def _choice(*words: str) -> Reader:
    known = {word: word for word in words}
    return lambda value, _: _named(value, known)


def _number(low: float, high: float) -> Reader:
    def read(value: Any, theme: Theme) -> float:
        if isinstance(value, str) and value.endswith("u"):
            value = float(value[:-1]) * theme.unit
        if not low <= float(value) <= high:
            raise ValueError
        return float(value)

    return read


_length, _shift = _number(0, 2000), _number(-2000, 2000)


def _optional(reader: Reader) -> Reader:
    return lambda value, theme: None if value in (None, "", "none") else reader(value, theme)


def _flag(value: Any, _: Theme) -> bool:
    return _named(value, {"true": True, "false": False}) if type(value) is str else bool(value)


def _colour(value: Any, theme: Theme) -> str:
    if code := colours.parse(value) if value.startswith("#") else theme.colours.get(value):
        return code
    return COLOUR_WORDS.get(value.casefold()) or _named(value, theme.colours)


def _turn(value: Any, theme: Theme) -> float:
    degrees = round(_number(-360, 360)(value, theme) % 360, 2) % 360
    return int(degrees) if degrees.is_integer() else degrees


def _or_word(word: str, reader: Reader) -> Reader:
    return lambda value, theme: word if value == word else reader(value, theme)


def _size(value: Any, theme: Theme) -> float:
    named = isinstance(value, str) and value[:1].isalpha()
    return _named(value, theme.sizes) if named else _number(0, 500)(value, theme)


def _pad(value: Any, theme: Theme) -> tuple[float, ...]:
    sides = [_length(side, theme) for side in (value if isinstance(value, list) else [value])]
    if len(sides) not in (1, 2, 4):
        raise ValueError
    return tuple(sides * (4 // len(sides)))


def _pair(reader: Reader) -> Reader:
    def read(value: Any, theme: Theme) -> tuple[float, float]:
        first, second = value if isinstance(value, list) else []
        return reader(first, theme), reader(second, theme)

    return read


def _focus(value: Any, theme: Theme) -> tuple[float, float]:
    """A side or a corner by name, or percents from the left and from the top."""
    if not isinstance(value, list):
        return _named(value, ANCHORS)
    across, down = _pair(_number(0, 100))(value, theme)
    return across / 100, down / 100


def _column(value: Any, theme: Theme) -> dict[str, Any]:
    """A table column is a width, or a share of what is left such as `2fr`."""
    if isinstance(value, str) and value.endswith("fr"):
        return {"width": None, "grow": _length(value[:-2], theme)}
    return {"width": _length(value, theme), "grow": 0}


def _columns(value: Any, theme: Theme) -> list[dict[str, Any]]:
    if isinstance(value, list):
        return [_column(each, theme) for each in value]
    return [_column("1fr", theme)] * int(_number(1, 200)(value, theme))


def _word(value: Any, _: Theme) -> str:
    if not re.fullmatch(r"[\w-]*", value):
        raise ValueError
    return str(value)


PROPERTIES: dict[str, Reader] = {
    "width": _optional(_length),
    "height": _optional(_length),
    "min_height": _length,
    "grow": _length,
    "pad": _pad,
    "gap": _length,
    "align": _choice("left", "center", "right", "spread", "auto"),
    "valign": _choice("top", "center", "bottom", "spread"),
    "anchor": lambda value, _: _named(value, ANCHORS),
    "at": _pair(_shift),
    "columns": _columns,
    "fill": _optional(_colour),
    "fade": _or_word("clear", _optional(_colour)),
    "fade_to": _choice(*SIDES, "edge"),
    "opacity": lambda value, theme: round(_number(0, 1)(value, theme), 3),
    "shadow": _optional(_colour),
    "shadow_at": _pair(_number(-50, 50)),
    "outline": _optional(_colour),
    "outline_width": _number(0.02, 10),
    "stroke": _optional(_colour),
    "rule": _optional(_colour),
    "inset": _optional(_colour),
    "edges": _choice("all", "top", "bottom"),
    "line": _number(0.05, 50),
    "dash": _pair(_number(0.1, 100)),
    "radius": _length,
    "chamfer": _length,
    "corners": _choice(*CORNERS),
    "shape": _choice(*SHAPES),
    "points": lambda value, theme: int(_number(3, 40)(value, theme)),
    "fit": _choice("crop", "whole"),
    "focus": _focus,
    "backing": _optional(_colour),
    "bleed": _or_word("edges", _flag),
    "clip": _flag,
    "solid": _flag,
    "colour": _colour,
    "font": lambda value, theme: _named(value, theme.fonts),
    "size": _size,
    "min": _size,
    "lines": lambda value, theme: int(_length(value, theme)),
    "bold": _flag,
    "italic": _flag,
    "caps": _flag,
    "leading": _number(0.7, 5),
    "min_leading": _number(0.7, 5),
    "tracking": _number(0, 1),
    "hyphens": _flag,
    "scale": _number(0.01, 10),
    "turn": _turn,
    "step": _number(0.5, 200),
    "id": _word,
    "role": _word,
    "locked": _flag,
    "split": _flag,
    "repeat": _flag,
    "keep": _flag,
    "folio": _choice("always", "several"),
    "paragraphs": _flag,
    "accent": _colour,
}


# Those of a whole file.
FILE_PROPERTIES: dict[str, Reader] = {
    "design": lambda value, theme: Size(*_pair(_number(5, 2000))(value, theme)),
    "shrink": _number(0.5, 1),
    "stretch": _flag,
    "gives_way": _flag,
    "book": _flag,
    "takes": lambda value, _: dict(value.items()),
}


def read_property(
    name: str, value: Any, theme: Theme, place: Place, readers: Mapping[str, Reader] = PROPERTIES
) -> Any:
    try:
        return readers[name](value, theme)
    except _Unknown as unknown:
        if isinstance(value, UserText):  # it came from a cell, which is then what to mend
            place, name = value.place, value.field
        raise wrong_choice(place, name, str(value)[:60], unknown.known) from None
    except (ValueError, TypeError, AttributeError, OverflowError):
        raise Refusal(place, "template.property", field=name, value=str(value)[:60]) from None


def as_line_art(properties: dict[str, Any], ink: str, is_layered: bool) -> None:
    """Low ink: a dark fill becomes an outline, a pale one goes, and pale lettering turns dark.

    In a design that `is_layered`, a fill turns white, so that it still hides what it lies on.
    """
    fill, properties["inset"] = properties.get("fill"), None
    is_a_veil = properties.pop("fade", None) == "clear"
    properties.pop("shadow", None)
    if fill and (fill != colours.WHITE or is_a_veil):
        properties["fill"] = colours.WHITE if is_layered and not is_a_veil else None
        if is_layered and colours.lightness(properties.get("stroke") or ink) > 0.9:
            properties["stroke"] = None
        if colours.lightness(fill) < 0.8 and not (properties.get("bleed") or is_a_veil):
            properties["stroke"] = properties.get("stroke") or colours.deepen(fill)
    if properties["kind"] != "pattern":
        if colours.lightness(properties["colour"]) > 0.6:
            properties["colour"] = ink
            if properties.get("outline"):  # it may lie on a picture, which stays
                properties["outline"] = colours.WHITE
    elif properties.get("bleed"):
        properties["kind"] = "box"
    elif properties["content"] == "stripes":
        properties["content"] = "hatching"
