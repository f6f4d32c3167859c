"""What a game puts on the players' site."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mfzprint.core.text import Rich


class PublicPage(NamedTuple):
    """The page NAME.html. `tab` is its short name, and `about` a line for the front page.

    It shows `document`, one of the game's documents of whole pages. With none, it is made from
    NAME.html in the game's site/ folder.
    """

    name: str
    title: str | Rich
    tab: str | Rich
    about: str | Rich
    icon: str
    document: str | None = None


class PublicDownload(NamedTuple):
    """One of the game's documents, as PDFs. A `featured` one is pictured on top of the site."""

    document: str
    about: str | Rich
    featured: bool = False


class PublicSection(NamedTuple):
    """`label` names the game in the menu, and `values` go to its own pages' templates.

    `emblem` is an icon, and the colours are the theme's. `site_title` stands in for the project's.
    """

    label: str | Rich
    heading: str | Rich
    emblem: str
    pages: Sequence[PublicPage] = ()
    downloads: Sequence[PublicDownload] = ()
    subheading: str | Rich = ""
    small_print: str | Rich = ""
    site_title: str = ""
    emblem_colour: str = "ink"
    icon_colour: str = "ink"
    values: Mapping[str, Any] = {}
    signed_by: str | None = None  # the key that its pages check papers with
    files: Mapping[str, bytes] = {}  # more to publish in assets/, by name
