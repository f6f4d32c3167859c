"""A user's SVG file → a plain one that shows the same, in a frame of a known size."""

from functools import lru_cache, partial
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from mfzprint.assets.svg import converter, document, embedded, filters, values, vocabulary
from mfzprint.assets.svg.document import UNNAMED, ignored
from mfzprint.assets.svg.scene import Scene
from mfzprint.assets.svg.spot import Spot, check_numbers
from mfzprint.assets.svg.styles import Style
from mfzprint.assets.svg.tally import Tally
from mfzprint.core.geometry import Size
from mfzprint.core.problems import Place, Problem, Refusal

_COLOUR = "\3"  # stands for the colour of the place, and XML itself cannot hold it
_SMALLEST, _LARGEST = 1e-4, 1e8  # sides that the converter's numbers can still tell apart


class PlainCopy(NamedTuple):
    text: str
    size: Size
    warnings: tuple[Problem, ...]
    filter_work: filters.FilterWork
    has_text: bool
    lacks_tints: bool
    is_white: bool

    @property
    def takes_colour(self) -> bool:
        return _COLOUR in self.text

    def in_colour(self, colour: str) -> str:
        return self.text.replace(_COLOUR, colour)


@lru_cache(maxsize=32)
def plain_copy(data: bytes, is_icon: bool, tints: bool) -> PlainCopy:
    tally = Tally()
    frame, size, scene = _framed(data, tally, Spot())
    if not scene.inks:
        for _, place, key, details in tally.warnings:  # one may well be why there is nothing
            if key != "svg.filter":
                raise Refusal(place, key, **details)
        raise Refusal(UNNAMED, "svg.empty")
    if is_icon:
        scene.inks.take_the_places_colour()
    lacks_tints = not tints and scene.inks.leave_out_tints()
    if any(values.CURRENT in value for each in frame.iter() for value in each.attrib.values()):
        frame.set("color", _COLOUR)
    firsts: dict[object, Problem] = {}  # each is told once, at the first line where it is met
    for each in tally.warnings:
        firsts.setdefault((each.key, *each.values.values()), each)
    text, warnings = tostring(frame, "unicode"), tuple(firsts.values())
    is_white = scene.inks.are_white and frame.find("rect") is None  # which is a background
    return PlainCopy(text, size, warnings, tally.filter_work, tally.has_text, lacks_tints, is_white)


def _framed(data: bytes, tally: Tally, spot: Spot) -> tuple[Element, Size, Scene]:
    root = document.parse(data)
    scene = Scene(root, tally, partial(_picture, tally))
    style = scene.styling.style(root, {})
    box = values.view_box(root.get("viewBox", root.get("viewbox", "")))
    width, height = _sides(root, style, box)
    framing = {"viewBox": root.get("viewBox", ""), "transform": style.get("transform", "")}
    check_numbers(framing, root.place)
    scale = 1 / (max(box[2:]) if box else max(width, height) or 1000)
    drawn = scene.copy(root, {}, spot._replace(scale=scale))
    contents = [scene.references.definitions, *([] if drawn is None else [drawn])]
    if not (width and height):
        reach = _reach(contents, tally.has_text)
        width, height = width or reach.width, height or reach.height
    if not all(_SMALLEST < side < _LARGEST for side in (width, height, *(box or [])[2:])):
        raise Refusal(root.place, "layout.svg")
    sides = {"width": repr(width), "height": repr(height)}
    frame = Element("svg", sides, xmlns=document.SVG, viewBox=f"0 0 {width!r} {height!r}")
    if (background := style.get("background-color", "none")) != "none":
        SubElement(frame, "rect", sides, fill=background)
    for name in sorted(vocabulary.UNDRAWN_ON_ROOT):
        if style.get(name, "none") not in vocabulary.IDLE:
            tally.warnings.append(ignored(root.place, name))
    view = SubElement(_turned(frame, style, width, height), "svg", sides, overflow="visible")
    if box:
        view.set("viewBox", " ".join(map(repr, box)))
        view.set("preserveAspectRatio", root.get("preserveAspectRatio", "xMidYMid"))
    view.extend(contents)
    return frame, Size(width, height), scene


def _sides(root: Element, style: Style, box: list[float] | None) -> tuple[float, float]:
    """A side that the file does not give is 0."""
    em = float(style.get("font-size", 16))
    width, height = (
        max(0, values.length(root.get(name, ""), em) or 0) for name in ("width", "height")
    )
    if box and not (width and height):
        scale = width / box[2] or height / box[3] or 1
        return box[2] * scale, box[3] * scale
    return width, height


def _reach(contents: list[Element], has_text: bool) -> Size:
    unframed = Element("svg", xmlns=document.SVG)
    unframed.extend(contents)
    return converter.extent(filters.at_sharpness(tostring(unframed, "unicode"), 1), has_text)


def _turned(frame: Element, style: Style, width: float, height: float) -> Element:
    """A browser turns or flips the whole picture about its middle."""
    turn = values.transform(style.get("transform", ""))
    origin = style.get("transform-origin", f"{width / 2!r} {height / 2!r}")
    return SubElement(frame, "g", {"transform": turn, "transform-origin": origin} if turn else {})


def _picture(tally: Tally, address: str, place: Place, spot: Spot) -> str:
    data = embedded.contents(address, place)
    if "svg" not in address.partition(",")[0]:
        address, pixels = embedded.checked_bitmap(data, place, tally.warnings)
        tally.spend(place, pixels=pixels)
        return address
    try:
        frame, _, _ = _framed(data, tally, spot)
    except Refusal as inner:
        raise Refusal(place, inner.problem.key, **inner.problem.values) from None
    # Filters in it are out of reach once it is encoded, so they get an icon's sharpness.
    text = filters.at_sharpness(tostring(frame, "unicode"), converter.ICON_PIXELS)
    return embedded.address_of("svg+xml", text.encode())
