"""How traits such as `rotation`, `scale`, `tint` and `layer` change an actor's picture."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from math import ceil, floor

from wiles.games.colours import colour_named
from wiles.maps.level import WHITE, Colour
from wiles.sim.core.actor import Actor
from wiles.sim.core.display_traits import (
    FACING,
    LARGEST_SCALE,
    OPACITY,
    ROTATION,
    SCALE,
    SMALLEST_SCALE,
    TINT,
    WASH,
)
from wiles.sim.core.movement import Movement
from wiles.sim.core.terms import FLY, MOTION
from wiles.sim.core.view import chosen
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS, Direction
from wiles.ui.drawing.painter import Painter, Quad, Rect, Turned
from wiles.ui.drawing.palette import faded
from wiles.ui.view.figures import Figure

_WASH_OPACITY = 0.25


def pictured_facing(actor: Actor) -> Direction:
    """A flier's rotation is the way that it points, so its picture must not be mirrored too."""
    traits = actor.traits
    points = traits[ROTATION] is not None and traits[MOTION] == FLY and not traits[FACING]
    return "right" if points else actor.facing


def scale_of(actor: Actor) -> float:
    scale = actor.traits[SCALE]
    return 1.0 if scale == 1 else float(min(max(scale, SMALLEST_SCALE), LARGEST_SCALE))


def top_of(actor: Actor, figure: Figure, scale: float) -> float:
    """From its position to its picture's top. A picture stands on its tile, unless it flies."""
    is_centred = actor.traits[MOTION] == FLY and abs(actor.above - actor.below) <= 1
    height = figure.height * scale
    return -(height // 2) if is_centred else figure.top + figure.height - height


def styled_quad(actor: Actor, figure: Figure, x: float, y: float, age: int, flash: Colour) -> Quad:
    traits, sprite = actor.traits, figure.sprite(age)
    if degrees := traits[ROTATION]:
        sprite = Turned(sprite, degrees % 360)
    colour = tint_named(traits[TINT], traits[OPACITY] * flash[3] / 255)
    scale = scale_of(actor)
    left, top = x + figure.left * scale, y + top_of(actor, figure, scale)
    return sprite, left, top, figure.width * scale, figure.height * scale, colour


@lru_cache(maxsize=256)
def tint_named(name: str, opacity: float = 1) -> Colour:
    return faded(colour_named(name) or WHITE, opacity)


def draw_wash(painter: Painter, world: World, area: Rect) -> None:
    if (name := chosen(world, WASH)) and (colour := colour_named(name)):
        painter.fill(area, faded(colour, _WASH_OPACITY))


def draw_behind_terrain(painter: Painter, movement: Movement, quads: Iterable[Quad]) -> None:
    """The scenery is already flattened into one picture, so the solid tiles are cut out instead."""
    for quad in quads:
        sprite, x, y, width, height, _ = quad
        box = Rect(x, y, width, height).grown(max(width, height) / 2 * isinstance(sprite, Turned))
        columns, rows = _tiles(box.left, box.right), _tiles(box.top, box.bottom)
        for row in rows:
            solid = {column: movement.is_solid((column, row)) for column in columns}
            for is_solid, group in groupby(columns, solid.get):
                if not is_solid:
                    run = list(group)
                    gap = Rect(*(tiles * TILE_PIXELS for tiles in (run[0], row, len(run), 1)))
                    with painter.through(painter.view.cropped(gap)):
                        painter.draw([quad])


def _tiles(start: float, end: float) -> range:
    return range(floor(start / TILE_PIXELS), ceil(end / TILE_PIXELS))
