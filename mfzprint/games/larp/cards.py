"""The blind deck: each character's cards with their hit and miss supply, then the spare pool."""

from collections.abc import Iterator
from functools import cache

from mfzprint.games.larp import views
from mfzprint.games.larp.content import Larp, Playable, Role
from mfzprint.job import Context, Cutout, Cutouts, Face, limited, piece_id
from mfzprint.problems import whole_file

DRAW_KINDS = ("miss", "hit")


def mixed(kinds: list[list[Cutout]]) -> list[Cutout]:
    """Each kind spread evenly, so that none has a sheet's drift or tint to itself."""
    places = [
        ((index + 0.5) / len(cards), card) for cards in kinds for index, card in enumerate(cards)
    ]
    return [card for _, card in sorted(places, key=lambda place: place[0])]


def cards(game: Larp, context: Context) -> Cutouts:
    words, size, days = context.words, context.options.card, len(game.event.days)
    back = Face("larp/back", {})
    farthest = game.rules.distance.farthest

    @cache
    def face_of(card: Playable) -> Face:
        shown = views.card_view(card, words)
        return Face("larp/card", {"card": shown, "farthest": farthest}, shown["name"], card.place)

    @cache
    def draw_face(kind: str) -> Face:
        own = game.draw_cards.get(kind)
        name = (own and words.pick(own.name)) or words.plain(f"larp.{kind}.name")
        text = (own and words.rich(own.text)) or words.say(f"larp.{kind}.text")
        shown = {"kind": kind, "name": name, "text": text, "icon": (own and own.icon) or kind}
        return Face("larp/draw-card", {"card": shown}, name, own.place if own else None)

    def supply(owner: str | None, line: Face, counts: tuple[int, int]) -> list[list[Cutout]]:
        return [
            [
                Cutout(
                    piece_id(owner, kind, n + 1),
                    kind,
                    kind,
                    owner,
                    size,
                    draw_face(kind),
                    line,
                    back,
                )
                for n in range(count)
            ]
            for kind, count in zip(DRAW_KINDS, counts, strict=True)
        ]

    def deck(role: Role) -> list[Cutout]:
        character, every_day = role.character, tuple(range(1, days + 1))
        name = character.name.pick(words.language)
        extra = {str(key): words.pick(text) for key, text in character.extra.items()}
        lines: dict[tuple[int, ...], Face] = {}

        def line(valid: tuple[int, ...]) -> Face:
            if valid not in lines:
                only = (
                    None
                    if valid == every_day
                    else {"count": len(valid), "numbers": views.day_numbers(valid)}
                )
                lines[valid] = Face(
                    "larp/owner",
                    {"owner": name, "days": only, "extra": extra},
                    name,
                    character.place,
                )
            return lines[valid]

        kinds: dict[str, list[Cutout]] = {"skill": [], "weapon": []}
        for card, copies in role.deck.items():
            kind = views.kind_of(card)
            for copy in range(1, copies + 1):
                # A skill may be called "hit" too.
                identity = piece_id(
                    character.id, card.id, f"{kind}-{copy}" if card.id in DRAW_KINDS else copy
                )
                kinds[kind].append(
                    Cutout(
                        identity,
                        kind,
                        card.id,
                        character.id,
                        size,
                        face_of(card),
                        line(role.valid_days(card, copy) if character.days else every_day),
                        back,
                    )
                )
        return mixed([*kinds.values(), *supply(character.id, line(every_day), role.supply)])

    def pieces() -> Iterator[Cutout]:
        for role in game.cast:
            yield from deck(role)
        spares, name = game.event.spares, words.plain("larp.spares")
        line = Face("larp/owner", {"owner": name, "days": None, "extra": {}}, name)
        blank = Face("larp/blank-card", {"farthest": farthest}, words.plain("larp.blank"))
        blanks = [
            Cutout(piece_id(None, "blank", n + 1), "skill", "blank", None, size, blank, None, back)
            for n in range(game.event.blanks.skills)
        ]
        yield from mixed([*supply(None, line, (spares.miss, spares.hit)), blanks])

    made = limited(pieces(), whole_file(game.characters.paths[0]))
    return Cutouts(words.plain("larp.titles.cards"), made, views.owners(game, words), blind=True)
