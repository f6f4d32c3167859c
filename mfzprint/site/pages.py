"""One language of the site → its HTML pages."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from mfzprint.core.messages import LANGUAGES
from mfzprint.games.larp import reference as larp_reference
from mfzprint.games.larp import views as larp_views
from mfzprint.games.larp.signing.signer import event_tag
from mfzprint.games.tabletop import views as tabletop_views
from mfzprint.kit.studio import Studio
from mfzprint.model.documents import Pages
from mfzprint.site import calculator
from mfzprint.site.downloads import Download
from mfzprint.site.markup import Pen, Styles
from mfzprint.site.reference import reference


class Shared(NamedTuple):
    """What all languages share. `key` is the raw public key, and `attacks` the table of odds."""

    main_language: str
    key: bytes | None
    attacks: Mapping[str, Any] | None
    styles: Styles


@cache
def environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader("mfzprint.site", "html"),
        autoescape=jinja2.select_autoescape(("html", "svg")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def file_name(page: str, language: str, main_language: str) -> str:
    """All pages share one folder, so a link is the same from any of them."""
    return f"{page}.html" if language == main_language else f"{page}.{language}.html"


def pages(studio: Studio, downloads: list[Download], shared: Shared) -> dict[str, str]:
    """Each page by its file name. Raises Refusal if a template or an icon is wrong."""
    language, content = studio.options.lang, studio.project.content
    menus = {game: [game, f"{game}-odds"] for game in content}
    if shared.key:
        menus["larp"].append("check")

    def link(page: str, to: str = language) -> str:
        return file_name(page, to, shared.main_language)

    values = {
        "language": language,
        "others": [other for other in LANGUAGES if other != language],
        "main_language": shared.main_language,
        "menus": menus,
        "downloads": downloads,
        "link": link,
        **_about_games(studio, shared),
    }
    owners = [("index", ""), *((page, game) for game, menu in menus.items() for page in menu)]
    return {link(page): _page(page, game, studio, shared, values) for page, game in owners}


def _about_games(studio: Studio, shared: Shared) -> dict[str, Any]:
    content, title = studio.project.content, studio.title
    values: dict[str, Any] = {}
    if tabletop := content.get("tabletop"):
        values["rules"] = tabletop_views.rules_view(tabletop.rules, studio.words)
        values |= {"states": calculator.STATES, "attacks": shared.attacks}
    if larp := content.get("larp"):
        event = larp_views.event_view(larp, studio.context)
        values |= {"event": event, "event_tag": event_tag(larp).hex()}
        values |= {"example": larp_reference.EXAMPLE, "key": shared.key and shared.key.hex()}
        title = title or event["name"]
    return values | {"title": title or studio.words.plain("site.untitled")}


def _page(page: str, game: str, studio: Studio, shared: Shared, values: Mapping[str, Any]) -> str:
    pen, words = Pen(studio, shared.styles), studio.words

    def say(key: str, colour: str = "ink", /, **blanks: object) -> Markup:
        return pen.text(words.say(key, **blanks), colour)

    own = {"page": page, "game": game, "pen": pen, "say": say, "plain": words.plain}
    if page != game:
        return environment().get_template(f"{page}.html").render({**values, **own})
    name = f"{game}/reference"
    document = studio.documents([name])[name]
    assert isinstance(document, Pages)
    sheet = {"reference": reference(document, studio, pen)}
    return environment().get_template("reference.html").render({**values, **own, **sheet})
