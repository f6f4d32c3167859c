"""A project's assets in one language, loaded together."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mfzprint.assets.library import Library
from mfzprint.assets.own_templates import OwnTemplates
from mfzprint.assets.theme import Theme
from mfzprint.assets.unused import warn_of_unused
from mfzprint.assets.words import Words
from mfzprint.config.options import Options
from mfzprint.config.settings import Settings
from mfzprint.core.problems import Problems
from mfzprint.reading.kinds import Reading


class Assets(NamedTuple):
    """`title` is the project's, in the language of `words`."""

    library: Library
    theme: Theme
    words: Words
    title: str


def load_assets(
    root: Path, starters: Sequence[Path], settings: Settings, options: Options, problems: Problems
) -> Assets:
    """`starters` are the folders whose templates/ supply what the project's own lacks."""
    library = Library(starters, Reading(problems, root, settings.encoding))
    warn_of_unused(library, OwnTemplates(root, settings.encoding))
    words = Words(library, options.lang)
    theme = Theme(library, settings.fonts, line_art=options.ink == "low")
    return Assets(library, theme, words, words.pick(settings.title) or "")
