"""Each actor's state, hit box, sight cone, target and path, drawn over the level."""

from collections.abc import Sequence
from heapq import nsmallest
from itertools import pairwise
from math import dist

from wiles.font import columns_of
from wiles.maps.level import Colour
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, RULES
from wiles.sim.core.world import World
from wiles.space import PIXEL, TILE, TILE_PIXELS, Cell
from wiles.ui.drawing.code_font import CodeFont
from wiles.ui.drawing.painter import Painter, Rect, View, block
from wiles.ui.drawing.palette import INK, PALETTE, RED, faded
from wiles.ui.view.camera import drawn_at, to_pixels
from wiles.ui.view.cones import draw_cone

MOST_MARKED = 24
"""In a crowd, only those nearest the player are marked."""

_COLOURS = [PALETTE[name] for name in ("orange", "pink", "sky", "lime", "lilac", "lemon", "aqua")]
_MOST_DOTS = 80

Point = tuple[float, float]


def colour_of(actor: Actor) -> Colour:
    return RED if actor.machine.fault else _COLOURS[actor.id % len(_COLOURS)]


def position_of(body: Actor, view: View, alpha: float = 1.0) -> Point:
    return view.project(*drawn_at(body, alpha))


def in_view(world: World, view: View) -> list[Actor]:
    seen = view.seen
    return [
        actor
        for actor in (*world.roster.actors, *world.roster.in_play)
        if seen.left <= to_pixels(actor.x) <= seen.right
        and seen.top <= to_pixels(actor.y) <= seen.bottom
    ]


def nearest_the_player(world: World, actors: Sequence[Actor], most: int) -> list[Actor]:
    player = world.player
    return nsmallest(most, actors, lambda actor: dist((actor.x, actor.y), (player.x, player.y)))


def draw_marks(
    painter: Painter, font: CodeFont, view: View, world: World, selected: Actor, alpha: float
) -> None:
    near = nearest_the_player(world, in_view(world, view), MOST_MARKED)
    actors = [actor for actor in near if actor is not selected]
    actors += [] if selected.kind == RULES else [selected]
    for actor in actors:
        draw_cone(painter, view, world, actor, faded(colour_of(actor), 0.25), alpha)
    with painter.through(View(view.area, view.area.left, view.area.top)):
        for actor in actors:
            _draw_target(
                painter, view, world, actor, position_of(actor, view, alpha), actor is selected
            )
        taken = [_square(position_of(world.player, view, alpha), 0.8 * TILE_PIXELS * view.zoom)]
        for actor in reversed(actors):
            position = position_of(actor, view, alpha)
            box = _hit_box(actor, position, view)
            painter.outline(box, faded(colour_of(actor), 1 if actor.tangible else 0.4))
            if actor is selected:
                ring = box.grown(max(4, (1.4 * TILE_PIXELS * view.zoom - box.width) // 2))
                painter.outline(ring, colour_of(actor), 2)
            # Labels on every shot, and on the hero, would hide the enemies'.
            if actor is selected or actor.kind == ENEMY or actor.machine.fault:
                _draw_label(painter, font, view, actor, position, actor is selected, taken)


def _hit_box(actor: Actor, position: Point, view: View) -> Rect:
    (x, y), scale = position, view.zoom / PIXEL
    left, top = x - actor.half_width * scale, y + (actor.hop_height - actor.above) * scale
    size = (max(2, round(side * scale)) for side in (2 * actor.half_width, actor.height))
    return Rect(round(left), round(top), *size)


def _draw_target(
    painter: Painter, view: View, world: World, actor: Actor, position: Point, selected: bool
) -> None:
    if actor.target is None:
        return
    colour, tile = faded(colour_of(actor), 1.0 if selected else 0.7), TILE_PIXELS * view.zoom
    thickness = max(2, round(tile / (6 if selected else 10)))
    target = _centre_of(actor.target, view)
    if route := [_centre_of(cell, view) for cell in actor.mover.route(actor)]:
        # Routes are offset by actor, so that several in one corridor can be told apart.
        lane = 0 if selected else (actor.id % 4 - 1.5) * tile / 7
        for (x0, y0), (x1, y1) in pairwise(route):
            if dist((x0, y0), (x1, y1)) < 1.5 * tile:  # a longer step is a teleport or a wrap
                leg = Rect(min(x0, x1) + lane, min(y0, y1) + lane, abs(x1 - x0), abs(y1 - y0))
                painter.fill(leg.grown(thickness / 2), colour_of(actor))
    else:
        # The actor steers towards its target without a route, so draw a dotted line.
        length, gap = dist(position, target), tile / 2
        shares = (step * gap / length for step in range(1, min(_MOST_DOTS, int(length / gap))))
        dots = [
            (
                position[0] + (target[0] - position[0]) * s,
                position[1] + (target[1] - position[1]) * s,
            )
            for s in shares
        ]
        painter.draw([block(_square(dot, thickness + 1), colour) for dot in dots])
    # The target is often the player, who must still show inside it.
    painter.outline(_square(target, tile).grown(thickness + 1), colour, 2)


def _draw_label(
    painter: Painter,
    font: CodeFont,
    view: View,
    actor: Actor,
    position: Point,
    selected: bool,
    taken: list[Rect],
) -> None:
    machine, area = actor.machine, view.area
    text = "suspended" if machine.fault else (machine.state.name or machine.behaviour.name)[:24]
    width = (columns_of(text) + 1) * font.width
    left = min(max(position[0] - width / 2, area.left), area.right - width)
    above = position[1] - 0.75 * TILE_PIXELS * view.zoom - font.height
    below = position[1] + 0.75 * TILE_PIXELS * view.zoom
    places = (Rect(left, top, width, font.height) for top in (above, below, above - font.height))
    for tag in places:
        if tag.top >= area.top and not any(tag.overlaps(other) for other in taken):
            taken.append(tag)
            painter.fill(tag, colour_of(actor) if selected else faded(INK, 0.8))
            words = [(text, INK if selected else colour_of(actor))]
            font.write(painter, words, tag.left + font.width // 2, tag.top)
            return


def _centre_of(cell: Cell, view: View) -> Point:
    return view.project(to_pixels(cell[0] * TILE), to_pixels(cell[1] * TILE))


def _square(centre: Point, side: float) -> Rect:
    return Rect(round(centre[0] - side / 2), round(centre[1] - side / 2), round(side), round(side))
