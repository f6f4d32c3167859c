"""The tabletop game's pages, cards and tools."""

import math
from collections.abc import Iterator

from mfzprint.core.geometry import Size
from mfzprint.games.tabletop import odds, views
from mfzprint.games.tabletop.content import ArmedFrame, Tabletop
from mfzprint.games.tabletop.rules import MIN_FRAMES, WEAPON_KINDS
from mfzprint.games.tabletop.squads import PlayingSquad, cutouts, playing
from mfzprint.games.tabletop.tokens import per_frame
from mfzprint.model.context import Context
from mfzprint.model.documents import Cutout, Cutouts, Face, Pages, piece_id

RULER = Size(180, 24)
COUNTER_COLUMNS, COUNTER_CELL, COUNTER_EDGE = 10, 15.6, 6.0
SPREADS = 3  # squad sizes on the dice page


def reference(game: Tabletop, context: Context) -> Pages:
    title = context.words.plain("tabletop.titles.reference")
    values = {
        "rules": views.rules_view(game.rules, context.words),
        "tokens": per_frame(game, context),
    }
    return Pages(title, [(title, Face("tabletop/reference", values, title))])


def dice(game: Tabletop, context: Context) -> Pages:
    """The spread of action points is shown for the squads' own sizes, then for the usual ones."""
    title = context.words.plain("tabletop.titles.dice")
    own = [
        len(playing_squad.frames)
        for playing_squad in playing(game, context)
        if playing_squad.frames
    ]
    sizes = sorted(list(dict.fromkeys([*own, *range(MIN_FRAMES, MIN_FRAMES + SPREADS)]))[:SPREADS])
    values = {
        "rules": views.rules_view(game.rules, context.words),
        "odds": views.odds_view(game.rules, sizes),
    }
    return Pages(title, [(title, Face("tabletop/dice", values, title))])


def frames(game: Tabletop, context: Context) -> Cutouts:
    def pieces() -> Iterator[Cutout]:
        for squad, view, own in playing(game, context):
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

    return cutouts("frames", pieces(), game, context)


def weapons(game: Tabletop, context: Context) -> Cutouts:
    size, faces = context.options.card, {}
    for weapon in game.weapons:
        shown = views.weapon_view(weapon, game.rules, context.words)
        faces[weapon] = Face("tabletop/weapon", {"weapon": shown}, shown["name"], weapon.place)

    def carried(playing_squad: PlayingSquad, armed: ArmedFrame) -> Iterator[Cutout]:
        owner, frame = playing_squad.squad.id, armed.frame
        name = frame.name.pick(context.options.lang)
        for index, (slot, weapon) in enumerate(armed.weapons):
            values = {"squad": playing_squad.view, "frame": name, "slot": slot}
            carrier = Face("tabletop/carrier", values, name, frame.place)
            identity = piece_id(
                owner, frame.id, f"{slot}-{index - 1}" if slot == "thrown" else slot
            )
            yield Cutout(identity, "frame-weapon", weapon.id, owner, size, faces[weapon], carrier)

    squads = playing(game, context)
    pieces = (
        piece
        for playing_squad in squads
        for armed in playing_squad.frames
        for piece in carried(playing_squad, armed)
    )
    return cutouts("weapons", pieces, game, context)._replace(designs=list(faces.values()))


def tools(game: Tabletop, context: Context) -> Cutouts:
    """A reach that is longer than the ruler continues on further strips, to be taped end to end."""
    shown = views.rules_view(game.rules, context.words)
    strips = math.ceil(shown["longest_reach"] * 10 / RULER.width)
    reaches = [{"kind": kind, **shown["reach"][kind]} for kind in WEAPON_KINDS]

    def pieces() -> Iterator[Cutout]:
        for squad, view, own in playing(game, context):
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
            # Too few frames are an error already, and would not fit the counter as well.
            highest = odds.highest_roll(max(MIN_FRAMES, len(own)))
            if game.rules.carry_over:  # saved points can pass one roll
                highest += odds.highest_roll(MIN_FRAMES)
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

    return cutouts("tools", pieces(), game, context)
