"""The fill, stroke and font of each shape and text, and what an icon's place changes in them."""

from xml.etree.ElementTree import Element

from mfzprint.assets.svg import values, vocabulary
from mfzprint.assets.svg.spot import Spot
from mfzprint.assets.svg.styles import Style
from mfzprint.core import colours
from mfzprint.host.common import WHITE

_FOR_SHAPES = vocabulary.INHERITED - vocabulary.TEXT_STYLE - {"color"}


def written_out(name: str, style: Style) -> dict[str, str]:
    """What an element inherits, as attributes of its own."""
    wanted = vocabulary.INHERITED if name in vocabulary.TEXTS else _FOR_SHAPES
    result = {key: value for key, value in style.items() if key in wanted}
    for paint in ("fill", "stroke"):
        if result.get(paint) == values.CURRENT:
            result[paint] = style.get("color", values.CURRENT)
    if result.pop("white-space", "").startswith("pre"):
        result["xml:space"] = "preserve"
    if name not in ("path", "line", "polyline", "polygon"):
        for marker in vocabulary.MARKERS:
            result.pop(marker, None)
    return result


class Inks:
    """The shapes and texts that are seen, as against those that only mask or clip."""

    def __init__(self) -> None:
        self._painted: list[tuple[Element, bool]] = []
        self._has_pictures = False

    def __bool__(self) -> bool:
        return bool(self._painted) or self._has_pictures

    def add(self, element: Element, spot: Spot) -> None:
        if spot.role != "ink":
            return
        if element.tag in ("image", "feImage", "feFlood", "feTurbulence"):
            self._has_pictures = True
        elif _paints(element) != {"none"}:
            is_faint = spot.is_faint or values.share(element.get("fill-opacity", "")) < 1
            self._painted.append((element, is_faint))

    @property
    def are_white(self) -> bool:
        paints = {paint for element, _ in self._painted for paint in _paints(element)} - {"none"}
        known = (colours.parse(paint[:7]) for paint in paints)
        return not self._has_pictures and all(e and colours.lightness(e) > WHITE for e in known)

    def take_the_places_colour(self) -> None:
        """An icon that names no colour would be black, and lost on a dark band."""
        paints = {paint for element, _ in self._painted for paint in _paints(element)}
        if not self._has_pictures and paints <= {"", "none", values.CURRENT}:
            for element, _ in self._painted:
                element.attrib.setdefault("fill", values.CURRENT)

    def leave_out_tints(self) -> bool:
        """Removes faint fills, unless the icon has nothing else. Says whether it removed any."""
        tints = {
            element
            for element, is_faint in self._painted
            if is_faint and element.get("fill") == values.CURRENT
        }
        if all(each in tints and each.get("stroke", "none") == "none" for each, _ in self._painted):
            return False
        for element in tints:
            element.set("fill", "none")
        return bool(tints)


def _paints(element: Element) -> set[str]:
    return {element.get("fill", ""), element.get("stroke", "none")}
