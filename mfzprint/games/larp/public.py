"""The LARP on the players' site: its reference, a calculator and, with a key, the checker."""

from mfzprint.core.problems import Problems
from mfzprint.games.larp import reference, views
from mfzprint.games.larp.content import Larp
from mfzprint.games.larp.signing import keys
from mfzprint.games.larp.signing.signer import event_tag, fingerprint, stat_tags
from mfzprint.games.views import public_page
from mfzprint.model.context import Context
from mfzprint.model.public import PublicDownload, PublicSection


def public_section(game: Larp, context: Context) -> PublicSection:
    words, event = context.words, views.event_view(game, context)
    key = keys.public_key(context.root)
    pages = [
        public_page(words, "larp", "cards", document="reference"),
        public_page(words, "larp-odds", "accuracy"),
    ]
    if key:
        pages.append(public_page(words, "check", "stamp"))
    _note_the_checker(key is not None, game.event.site, context.problems)
    about = words.say("site.files.about.larp-reference")
    return PublicSection(
        label=words.say("site.games.larp"),
        heading=words.say("larp.titles.reference"),
        emblem="seal",
        pages=pages,
        downloads=[PublicDownload("reference", about, featured=True)],
        subheading=event["name"],
        site_title=event["name"],
        emblem_colour="navy",
        icon_colour="navy",
        values={
            "event": event,
            "event_tag": event_tag(game).hex(),
            "stats": _stat_names(game, context),
            "example": reference.EXAMPLE,
            "key": key and key.public_bytes_raw().hex(),
        },
        signed_by=fingerprint(key) if key else None,
    )


def _stat_names(game: Larp, context: Context) -> dict[str, str]:
    """By their tags in a passport's code."""
    words, own = context.words, {stat.id: stat.name for stat in game.stats.of_characters}
    return {
        tag.hex(): str(words.pick(own[stat]) if stat in own else words.plain(f"larp.{stat}"))
        for tag, stat in stat_tags(game).items()
    }


def _note_the_checker(has_key: bool, address: str | None, problems: Problems) -> None:
    if not has_key:
        problems.note("desk.site-no-key")
    elif not address:
        problems.note("desk.site-no-address")
    elif address.startswith("https:"):
        problems.note("desk.site-address", address=address)
    else:
        problems.note("desk.site-insecure", address=address)
