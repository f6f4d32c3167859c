"""Gives a tab another name, in the formulas and ranges that refer to it as well."""

import re
from pathlib import Path
from xml.sax.saxutils import escape, unescape

from mfzprint.core.problems import Mistake, Refusal, whole_file
from mfzprint.editing.tables.package import Package
from mfzprint.reading.tables.ods_file import CONTENT
from mfzprint.reading.tables.workbook import read_workbook

LONGEST_NAME = 31  # as Excel allows
_QUOTES = {"&quot;": '"', "&apos;": "'"}
# Each has three groups: what leads up to the text that may be changed, that text, and its end.
_NAMES = re.compile(
    r"""(<(?:(?:\w+:)?sheet|table:table)\s(?:[^>]*?\s)?(?:table:)?name="|<worksheetSource\s(?:[^>]*?\s)?sheet=")([^"]*)(")"""
)
_FORMULAS = re.compile(r"(<(?:\w+:)?(?:f|formula\d?|definedName)(?:\s[^>]*)?(?<!/)>)([^<]*)(<)")
_ADDRESSES = re.compile(
    r"""(\s(?:location|\w+:[\w-]*(?:formula|address|addresses|condition|expression|ranges))=")([^"]*)(")"""
)


def rename_tab(path: Path, data: bytes, old: str, new: str) -> bytes:
    """Raises Mistake if the name is taken, or if the result does not read back the same."""
    before = read_workbook(data, str(path))
    if any(tab.name.casefold() == new.casefold() for tab in before if tab.name != old):
        raise Mistake("page-matching.tab-taken", name=new)
    wanted = [(new if tab.name == old else tab.name, tab.rows) for tab in before]
    try:
        package = Package(data, whole_file(path))
        for name in package.names():
            if name.endswith(".xml") and not name.endswith("sharedstrings.xml"):
                text = _renamed(package[name], old, new, "." if CONTENT in package else "!")
                if text != package[name]:
                    package[name] = text
        data = package.packed()
        if [(tab.name, tab.rows) for tab in read_workbook(data, str(path))] == wanted:
            return data
    except (ValueError, Refusal):  # XML of a shape that was not foreseen
        pass
    raise Mistake("editing.unproven", path=path.name)


def _renamed(xml: str, old: str, new: str, separator: str) -> str:
    spellings = f"{re.escape(_quoted(old))}|{re.escape(old)}"
    # After "]" or "#" comes a tab of another workbook.
    reference = re.compile(rf"(?<![\w'\].#])(?:{spellings})(?={re.escape(separator)})")

    def name(found: re.Match[str]) -> str:
        is_it = unescape(found[2], _QUOTES) == old
        return found[1] + escape(new, {'"': "&quot;"}) + found[3] if is_it else found[0]

    def formula(found: re.Match[str]) -> str:
        text, count = reference.subn(lambda _: _quoted(new), unescape(found[2], _QUOTES))
        return found[1] + escape(text, {'"': "&quot;"}) + found[3] if count else found[0]

    return _ADDRESSES.sub(formula, _FORMULAS.sub(formula, _NAMES.sub(name, xml)))


def _quoted(name: str) -> str:
    return "'" + name.replace("'", "''") + "'"
