"""An SVG file → art that stays vector, for a picture or for an icon."""

import hashlib
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from mfzprint import limits
from mfzprint.core import colours, files
from mfzprint.core.problems import Mistake, Place, Problem, Problems, Refusal, Source, error
from mfzprint.core.text import UserText


class Art(NamedTuple):
    """`name` comes from the file and the colour, so it does not change with the converter.

    `width` and `height` give its proportions, and `pdf` has it on a page of its own.
    """

    name: str
    width: float
    height: float
    pdf: bytes
    is_white: bool = False  # and so is lost on paper


# The art, and what to warn of; or no art, and why.
_Outcome = tuple[Art | None, tuple[Problem, ...]]


def is_svg(path: str) -> bool:
    return path.lower().endswith((".svg", ".svgz"))


def read_svg(path: UserText, root: Path, problems: Problems) -> Art:
    """Raises Refusal if the file cannot be printed, and warns of what will look different."""
    convert = partial(_picture, path, root, files.version(Path(path)))
    return _reported(convert, str(path), lambda _: path.place, problems)


def icon_art(path: Path, data: bytes, colour: str, tints: bool, problems: Problems) -> Art:
    """An icon's art in a colour. Without `tints`, its half-transparent fills are left out."""
    source, name = Source(str(path)), files.as_text(Path(path.name))
    convert = partial(_converted, data, colour or colours.BLACK, tints)
    return _reported(convert, name, partial(Place, source), problems)


@lru_cache(maxsize=512)
def _picture(path: UserText, root: Path, version: object) -> _Outcome:
    data = files.read_bytes(Path(path), root, limits.SVG_BYTES, path.place)
    return _converted.__wrapped__(data, None, True)  # a large file's bytes are not worth keeping


@lru_cache(maxsize=512)
def _converted(data: bytes, icon_colour: str | None, tints: bool) -> _Outcome:
    from mfzprint.assets.svg import converter, plain
    from mfzprint.assets.svg.document import UNNAMED

    try:
        copy = plain.plain_copy(data, icon_colour is not None, tints)
        text = copy.in_colour(icon_colour or colours.BLACK)
        across = converter.ICON_PIXELS if icon_colour else converter.PICTURE_PIXELS
        pdf = converter.to_pdf(text, copy.size, copy.has_text, copy.filter_work, across)
        if copy.has_text and (seen := converter.without_text_off_the_page(text, pdf)) != text:
            pdf = converter.to_pdf(seen, copy.size, copy.has_text, copy.filter_work, across)
    except Refusal as refusal:
        return None, (refusal.problem,)
    except RecursionError:  # brackets within brackets, in CSS
        return None, (error(UNNAMED, "svg.too-deep", most=limits.NESTING),)
    except (ValueError, ArithmeticError):  # numbers beyond any use
        return None, (error(UNNAMED, "svg.failed"),)
    name = hashlib.sha256(data).hexdigest()[:20]
    if icon_colour:
        name += f"-icon{icon_colour if copy.takes_colour else ''}"
        name += "-no-tints" if copy.lacks_tints else ""
    return Art(name, *copy.size, pdf, copy.is_white), copy.warnings


def _reported(
    convert: Callable[[], _Outcome], path: str, place_of: Callable[[int], Place], problems: Problems
) -> Art:
    try:
        art, found = convert()
    except Mistake as mistake:  # the host lacks a converter; that may pass, so it is no outcome
        raise mistake.at(place_of(1), path=path) from None
    for _, (_, line, _), key, values in found:
        if art is None:
            raise Refusal(place_of(line), key, path=path, line=line, **values)
        if key == "svg.filter":  # it prints as it should, so this must not fail --strict
            problems.note(key, path=path, line=line)
        else:
            problems.warn(place_of(line), key, path=path, line=line, **values)
    assert art is not None
    return art
