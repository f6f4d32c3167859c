"""Warns where a project's copies of the standard templates hide the look that it asks for."""

from collections.abc import Iterator

from mfzprint.assets.library import Library
from mfzprint.assets.own_templates import OwnTemplates
from mfzprint.core.messages import first_few
from mfzprint.core.problems import whole_file
from mfzprint.reading.nodes import Fields, Node, Scalar

THEME = "theme.yaml"
MANY = 10  # so many standard values in a theme were copied, and not chosen


def warn_of_hidden_look(library: Library, own: OwnTemplates) -> None:
    if library.look == "standard" or not own.texts:
        return
    problems, look = library.problems, library.look
    standard, *_, layer = library.layers(THEME)
    if not library.is_built_in(layer.place):
        repeated = set(_settings(layer)) & set(_settings(standard))
        if len(repeated) >= MANY:
            problems.warn(layer.place, "template.hides-theme", count=len(repeated), look=look)
    replacing = [name for name in own.texts if name != THEME and len(library.find(name)) > 1]
    if names := [name for name in replacing if "/" in name and not name.startswith("words/")]:
        place = whole_file(library.root / "templates").in_words()
        problems.note("template.hides-look", place=place, names=first_few(names), look=look)


def _settings(node: Node, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(node, Scalar):
        yield path, node.text
    elif isinstance(node, Fields):
        for key, value in node.pairs:
            yield from _settings(value, f"{path}.{key.text}")
