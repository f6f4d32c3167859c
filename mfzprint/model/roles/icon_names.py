"""Tells a column that names the icons of game-icons.net, as many card tools let one do."""

from mfzprint.assets import game_icons
from mfzprint.assets.library import Library
from mfzprint.core.problems import Mistake, Problems
from mfzprint.model.roles.found import Found, is_an_icon
from mfzprint.model.roles.picture_files import Paths
from mfzprint.reading.forms import Reading


def game_icons_in(found: Found, reading: Reading) -> Paths:
    """Gives the names for the engine, if most cells have one and our own icons will not do.

    The project's own icons still win. A built-in one does not, so that a deck has one style.
    """
    library = Library([], reading._replace(problems=Problems()))
    typed = [each for each in dict.fromkeys(found.column.filled) if game_icons.may_name_one(each)]
    if all(is_an_icon(text, found.place, library) for text in typed):
        return {}
    own = {text for text in typed if library.own_file(f"icons/{text.rpartition('/')[2]}.svg")}
    try:
        names = {text: name for text in typed if (name := game_icons.name_of(text))}
    except Mistake as mistake:
        reading.problems.add(mistake.at(found.place, path=found.column.header).problem)
        return {}
    is_such = 3 * len(names) >= 2 * len(set(found.column.filled))
    return {text: name for text, name in names.items() if is_such and text not in own}
