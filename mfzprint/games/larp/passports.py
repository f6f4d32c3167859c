"""A passport for each character, and blank ones."""

from mfzprint.core.problems import Place, whole_file
from mfzprint.core.text import with_emphasis
from mfzprint.games.larp import views
from mfzprint.games.larp.content import Larp, Role
from mfzprint.games.larp.signing import keys
from mfzprint.games.views import View
from mfzprint.model.context import Context
from mfzprint.model.documents import Booklet, Booklets, Face, piece_id
from mfzprint.reading.listing import fold

_NOBODY: View = dict.fromkeys(
    ("id", "name", "player", "faction", "image", "hp", "dodge", "accuracy", "issue")
) | {"extra": {}}


def passports(game: Larp, context: Context) -> Booklets:
    words, event = context.words, views.event_view(game, context)
    rules = views.rules_view(game.rules, words)
    signer = keys.signer(game, context.root)
    if signer is None and (context.root / keys.PUBLIC).exists():
        context.problems.warn(whole_file(context.root / keys.PRIVATE), "desk.private-key-missing")
    elif signer is None:
        context.problems.note("desk.unsigned")
    notes = Face("larp/passport-notes", {"fields": []})
    keys_of_steps = (f"larp.passport.steps.{n}" for n in words.tree["larp"]["passport"]["steps"])
    steps = [words.say(key, **rules["distance"]) for key in keys_of_steps]
    back = Face("larp/passport-back", {"event": event, "rules": rules, "steps": steps})
    # Passports with the same cards on a day share that page.
    day_pages: dict[object, Face] = {}

    def day_page(day: View, cards: list[View]) -> Face:
        key = day["number"], *(tuple(card.values()) for card in cards)
        if key not in day_pages:
            day_pages[key] = Face("larp/passport-day", {"day": day, "cards": cards})
        return day_pages[key]

    def booklet(identity: str, role: Role | None) -> Booklet:
        character = views.character_view(role.character, words) if role else _NOBODY
        hands = (
            [views.hand_view(hand, words) for hand in role.days]
            if role
            else [[] for _ in event["days"]]
        )
        counts = [
            {**day, "cards": role.days[index].total() if role else None}
            for index, day in enumerate(event["days"])
        ]
        signed = signer.sign(role) if signer and role else None
        code = signed and {"text": signed.link(game.event.site), "check": signed.check}
        name: str = character["name"] or words.plain("larp.blank")
        place: Place | None = role and role.character.place

        def page(template: str, **values: object) -> Face:
            return Face(
                f"larp/passport-{template}",
                {"event": event, "character": character, **values},
                name,
                place,
            )

        inside = [
            page("stats", rules=rules),
            page("counts", days=counts, rules=rules),
            *map(day_page, event["days"], hands),
        ]
        written = {fold(key): text for key, text in character["extra"].items()}
        fields = [
            {"label": words.pick(label), "text": with_emphasis(written[fold(key)])}
            for key, label in game.event.extra.items()
            if fold(key) in written
        ]
        if fields:
            inside.append(page("notes", fields=fields))
        owner = role and role.character.id
        return Booklet(
            identity,
            "passport",
            owner or "blank",
            owner,
            page("cover", code=code),
            inside,
            notes,
            back,
            page("sequel"),
        )

    pieces = [booklet(piece_id(role.character.id, "passport", 1), role) for role in game.cast]
    pieces += [
        booklet(piece_id(None, "passport", n + 1), None) for n in range(game.event.blanks.passports)
    ]
    title, signed_by = words.plain("larp.titles.passports"), signer.fingerprint if signer else None
    return Booklets(title, pieces, views.owners(game, words), signed_by)
