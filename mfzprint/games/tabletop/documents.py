"""The tabletop game's documents."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mfzprint.games.tabletop import odds, views
from mfzprint.games.tabletop.content import ArmedFrame, Squad, Tabletop
from mfzprint.games.tabletop.rules import MIN_FRAMES, WEAPON_KINDS
from mfzprint.games.tabletop.views import View
from mfzprint.geometry import Size, shape_size
from mfzprint.job import TOKEN_SAFE, Context, Cutout, Cutouts, Face, Pages, limited, piece_id
from mfzprint.problems import Place, whole_file
from mfzprint.usage import usage_error

TOKEN, MARKER = 25.0, 38.0
RULER = Size(180, 24)
COUNTER_COLUMNS, COUNTER_CELL, COUNTER_EDGE = 10, 15.6, 6.0
SPREADS = 3  # squad sizes on the dice page


class _Side(NamedTuple):
    squad: Squad
    view: View
    frames: list[ArmedFrame]


def _sides(game: Tabletop, context: Context) -> list[_Side]:
    """The squads that play: all, or the first --players."""
    players, count = context.options.players, len(game.squads)
    if players and players > count and not context.problems.failed:
        raise usage_error(
            "tabletop.too-many-players", context.options.lang, players=players, count=count
        )
    squads = list(game.squads.items())[:players]
    return [
        _Side(squad, views.squad_view(squad, i, context.words, context.palette), own)
        for i, (squad, own) in enumerate(squads)
    ]


def _cutouts(name: str, pieces: Iterator[Cutout], game: Tabletop, context: Context) -> Cutouts:
    title = context.words.plain(f"tabletop.titles.{name}")
    owners: dict[str | None, str] = {
        squad.id: squad.name.pick(context.options.lang) for squad in game.squads
    }
    owners[None] = context.words.plain("tabletop.shared")
    return Cutouts(
        title, limited(pieces, whole_file(context.root / "content" / "tabletop")), owners
    )


def reference(game: Tabletop, context: Context) -> Pages:
    title = context.words.plain("tabletop.titles.reference")
    face = Face("tabletop/reference", {"rules": views.rules_view(game.rules, context.words)}, title)
    return Pages(title, [(title, face)])


def dice(game: Tabletop, context: Context) -> Pages:
    """The spread of action points is shown for the squads' own sizes, then for the usual ones."""
    title = context.words.plain("tabletop.titles.dice")
    own = [len(side.frames) for side in _sides(game, context) if side.frames]
    sizes = sorted(list(dict.fromkeys([*own, *range(MIN_FRAMES, MIN_FRAMES + SPREADS)]))[:SPREADS])
    values = {
        "rules": views.rules_view(game.rules, context.words),
        "odds": views.odds_view(game.rules, sizes),
    }
    return Pages(title, [(title, Face("tabletop/dice", values, title))])


class _Token(NamedTuple):
    id: str
    name: str
    icon: str | None
    count_each: int
    per: str
    shape: str = "rect"
    size: float = TOKEN
    kind: str = "token"
    place: Place | None = None


def _token_kinds(game: Tabletop, context: Context) -> list[_Token]:
    ruled = {"stun": game.rules.tokens.stun, "repair": game.rules.tokens.repair}
    if game.tokens is None:
        return [
            _Token(name, context.words.plain(f"tabletop.tokens.{name}"), name, n, "frame")
            for name, n in ruled.items()
        ]
    return [
        _Token(
            token.id,
            token.name.pick(context.options.lang),
            token.icon or (token.id if token.id in ruled else None),
            ruled.get(token.id, 1) if token.count is None else token.count,
            token.per,
            "rect" if token.shape == "square" else token.shape,
            token.size,
            place=token.place,
        )
        for token in game.tokens
    ]


def _copies(token: _Token, side: _Side | None, count: int) -> Iterator[Cutout]:
    owner, size = side and side.squad.id, shape_size(token.shape, token.size)
    shown = {
        "id": token.id,
        "name": token.name,
        "icon": token.icon,
        "shape": token.shape,
        "size": token.size,
    }
    face = Face(
        f"tabletop/{token.kind}",
        {"token": shown, "squad": side and side.view},
        token.name,
        token.place,
    )
    for copy in range(1, count + 1):
        # A user's token may be called "base" too.
        identity = piece_id(owner, token.id, copy if token.kind == "token" else f"marker-{copy}")
        yield Cutout(
            identity, token.kind, token.id, owner, size, face, shape=token.shape, safe=TOKEN_SAFE
        )


def tokens(game: Tabletop, context: Context) -> Cutouts:
    sides, kinds = _sides(game, context), _token_kinds(game, context)

    def marker(name: str) -> _Token:
        return _Token(
            name,
            context.words.plain(f"tabletop.tokens.{name}"),
            name,
            1,
            "squad",
            size=MARKER,
            kind="marker",
        )

    def pieces() -> Iterator[Cutout]:
        for side in sides:
            for token in kinds:
                yield from _copies(
                    token,
                    side,
                    token.count_each
                    * {"frame": len(side.frames), "squad": 1, "game": 0}[token.per],
                )
        for token in kinds:
            yield from _copies(token, None, token.count_each * (token.per == "game"))
        for side in sides:
            yield from _copies(marker("station"), side, side.squad.stations)
            yield from _copies(marker("base"), side, 1)
        yield from _copies(marker("first"), None, 1)

    return _cutouts("tokens", pieces(), game, context)


def frames(game: Tabletop, context: Context) -> Cutouts:
    def pieces() -> Iterator[Cutout]:
        for squad, view, own in _sides(game, context):
            for armed in own:
                shown, frame = views.frame_view(armed, game.rules, context.words), armed.frame
                face = Face(
                    "tabletop/frame", {"frame": shown, "squad": view}, shown["name"], frame.place
                )
                yield Cutout(
                    piece_id(squad.id, frame.id, 1),
                    "frame",
                    frame.id,
                    squad.id,
                    context.options.card,
                    face,
                )

    return _cutouts("frames", pieces(), game, context)


def weapons(game: Tabletop, context: Context) -> Cutouts:
    faces: dict[str, Face] = {}

    def pieces() -> Iterator[Cutout]:
        for squad, view, own in _sides(game, context):
            for frame, carried in own:
                name = context.words.pick(frame.name)
                for index, (slot, weapon) in enumerate(carried):
                    if weapon.id not in faces:
                        shown = views.weapon_view(weapon, game.rules, context.words)
                        faces[weapon.id] = Face(
                            "tabletop/weapon", {"weapon": shown}, shown["name"], weapon.place
                        )
                    carrier = Face(
                        "tabletop/carrier",
                        {"squad": view, "frame": name, "slot": slot},
                        str(name),
                        frame.place,
                    )
                    identity = piece_id(
                        squad.id, frame.id, f"thrown-{index - 1}" if slot == "thrown" else slot
                    )
                    yield Cutout(
                        identity,
                        "frame-weapon",
                        weapon.id,
                        squad.id,
                        context.options.card,
                        faces[weapon.id],
                        carrier,
                    )

    return _cutouts("weapons", pieces(), game, context)


def tools(game: Tabletop, context: Context) -> Cutouts:
    """A reach that is longer than the ruler continues on further strips, to be taped end to end."""
    shown = views.rules_view(game.rules, context.words)
    strips = math.ceil(shown["longest_reach"] * 10 / RULER.width)
    reaches = [{"kind": kind, **shown["reach"][kind]} for kind in WEAPON_KINDS]

    def pieces() -> Iterator[Cutout]:
        for squad, view, own in _sides(game, context):
            for strip in range(strips):
                values = {
                    "squad": view,
                    "start": strip * RULER.width,
                    "step": shown["reach"]["step"],
                    "reaches": reaches,
                }
                face = Face("tabletop/ruler", values, view["name"], squad.place)
                yield Cutout(
                    piece_id(squad.id, "ruler", strip + 1),
                    "ruler",
                    "ruler",
                    squad.id,
                    RULER,
                    face,
                    safe=0.3,
                )
            # Points that carry over can pass one roll.
            highest = odds.highest_roll(
                max(1, len(own))
            ) + game.rules.carry_over * odds.highest_roll(MIN_FRAMES)
            rows = math.ceil((highest + 1) / COUNTER_COLUMNS)
            values = {
                "squad": view,
                "highest": highest,
                "frames": len(own),
                "columns": math.ceil((highest + 1) / rows),
            }
            face = Face("tabletop/counter", values, view["name"], squad.place)
            size = Size(RULER.width, round(rows * COUNTER_CELL + COUNTER_EDGE, 2))
            yield Cutout(
                piece_id(squad.id, "counter", 1), "counter", "counter", squad.id, size, face
            )

    return _cutouts("tools", pieces(), game, context)
