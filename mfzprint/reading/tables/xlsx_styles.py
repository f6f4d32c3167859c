"""An Excel workbook's styles → what each says of a value: its number format and its font."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mfzprint.reading.tables.archive import CLOSE, OPEN, TEXT, XmlEvent
from mfzprint.reading.tables.formatting import PLAIN, Format

DATE, TIME, PERCENT = "date", "time", "percent"
# Excel's built-in number formats, as far as they change what a number means.
_BUILT_IN = {
    "2": "0.00",
    "9": PERCENT,
    "10": PERCENT,
    **dict.fromkeys(map(str, (*range(14, 18), 22, *range(27, 37), *range(50, 59))), DATE),
    **dict.fromkeys(map(str, (*range(18, 22), 45, 46, 47)), TIME),
}
_SWITCHES = {"b": "bold", "i": "italic", "strike": "struck", "vertAlign": "raised"}


class CellStyle(NamedTuple):
    """`number` is DATE, TIME, PERCENT, a pattern of zeros such as 0.00, or empty."""

    number: str = ""
    font: Format = PLAIN


def read_styles(events: Iterator[XmlEvent]) -> list[CellStyle]:
    numbers, styles, section = dict(_BUILT_IN), [], ""
    fonts: dict[str, Format] = {}
    for kind, tag, attributes in events:
        if kind != TEXT and tag in ("numFmts", "fonts", "cellXfs"):
            section = tag if kind == OPEN else ""
        elif (kind, tag, section) == (OPEN, "numFmt", "numFmts"):
            numbers[attributes["numFmtId"]] = _meaning(attributes.get("formatCode", "")[:255])
        elif (kind, tag, section) == (OPEN, "font", "fonts"):
            fonts[str(len(fonts))] = read_font(events, "font")
        elif (kind, tag, section) == (OPEN, "xf", "cellXfs"):
            styles.append((attributes.get("numFmtId", "0"), attributes.get("fontId", "0")))
    return [CellStyle(numbers.get(number, ""), fonts.get(font, PLAIN)) for number, font in styles]


def read_font(events: Iterator[XmlEvent], end: str) -> Format:
    """The font that is described from here to the close of `end`."""
    switches = {}
    for kind, tag, attributes in events:
        if kind == CLOSE and tag == end:
            break
        if kind == OPEN and tag in _SWITCHES:
            switches[_SWITCHES[tag]] = attributes.get("val") not in ("0", "false", "baseline")
    return Format(**switches)


def _meaning(code: str) -> str:
    bare = re.sub(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general', "", code.lower()).split(";")[0]
    if re.search("[dy]", bare) or ("m" in bare and not re.search("[hs]", bare)):
        return DATE
    if re.search("[hs]", bare):
        return TIME
    if "%" in bare:
        return PERCENT
    return bare if re.fullmatch(r"0{1,15}(\.00?)?", bare) else ""
