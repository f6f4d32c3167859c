"""An icon that somebody else drew, as an SVG file that says who did and under which licence.

That is in the file's Dublin Core metadata, so it stays through copying and renaming.
"""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from mfzprint.core.problems import Refusal

VIEW = "0 0 512 512"
PATH_DATA = re.compile(r"[Mm][\d\s.,eMmLlHhVvCcSsQqTtAaZz-]{1,60000}")
_LONGEST_NAME = 80
_FILE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">
  <metadata>
    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns:cc="http://creativecommons.org/ns#" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <cc:Work rdf:about="">
        <dc:title>{0}</dc:title>
        <dc:creator><cc:Agent><dc:title>{1}</dc:title></cc:Agent></dc:creator>
        <dc:source>{2}</dc:source>
        <dc:rights><cc:Agent><dc:title>{3}</dc:title></cc:Agent></dc:rights>
        <cc:license rdf:resource="{3}"/>
      </cc:Work>
    </rdf:RDF>
  </metadata>
  <path fill="currentColor" d="{4}"/>
</svg>
"""


class Credit(NamedTuple):
    """`source` and `licence` are web addresses."""

    title: str
    author: str
    source: str
    licence: str

    @classmethod
    def of(cls, name: str, author: str, source: str, licence: str) -> "Credit":
        """For an icon with a name such as `wolf-head`."""
        return cls(name.replace("-", " ").capitalize(), author, source, licence)

    @property
    def is_owed(self) -> bool:
        return "/licenses/by" in self.licence


class BorrowedIcon(NamedTuple):
    """`path` is its one outline, or empty if the file has been redrawn since."""

    credit: Credit
    path: str

    def as_file(self) -> bytes:
        return _FILE.format(*map(escape, (*self.credit, self.path)), view=VIEW).encode()


@lru_cache(maxsize=512)
def read_borrowed(data: bytes) -> BorrowedIcon | None:
    """Gives None for a file that does not name its author, source and Creative Commons licence."""
    from mfzprint.assets.svg.document import parse

    try:
        root = parse(data)
    except Refusal:  # whatever draws it reports that
        return None

    def said(name: str) -> str:
        found = root.find(f"metadata/foreign-RDF/foreign-Work/foreign-{name}")
        return "" if found is None else " ".join("".join(found.itertext()).split())[:_LONGEST_NAME]

    credit = Credit(*map(said, ("title", "creator", "source", "rights")))
    if not (all(credit) and "//creativecommons.org/" in credit.licence):
        return None
    drawn = [(each.tag, each.attrib) for each in root if each.tag != "metadata"]
    path = drawn[0][1].get("d", "") if drawn else ""
    is_as_copied = drawn == [("path", {"fill": "currentColor", "d": path})]
    is_as_copied &= {"xmlns": "", **root.attrib}.keys() == {"xmlns", "viewBox"}
    is_as_copied &= root.get("viewBox") == VIEW and bool(PATH_DATA.fullmatch(path))
    return BorrowedIcon(credit, path if is_as_copied else "")
