"""Darkness, with a pool of light around each actor that gives any.

The shade is one coarse picture over the view, so that pools merge where they overlap and the
painters need no blending but the usual one.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, cos, floor, sin, tau

from PIL import Image, ImageDraw

from wiles.maps.level import WHITE
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import HERO
from wiles.sim.core.display_traits import HERO_LIGHT, LIGHT, MAP_DARKNESS
from wiles.sim.core.view import level_setting
from wiles.sim.core.world import World
from wiles.space import PIXEL, TILE_PIXELS
from wiles.ui.drawing.painter import Painter, Rect, Transient, View
from wiles.ui.view.camera import drawn_at

WIDEST_LIGHT = 24
"""In tiles."""
GRAIN = 2
"""The side of one pixel of the shade, in the canvas's pixels."""

_SHADE = (6, 5, 20)
_GLIMMER_STRENGTH = 0.6
"""How much shade is lifted from an actor that sets no light, so that it still shows."""
_RINGS, _RING_CORNERS = 16, 48
_FADE_A_TICK = 1 / 40


class Lighting:
    def __init__(self, world: World) -> None:
        self._darkness = level_setting(world, MAP_DARKNESS) or 0.0

    def tick(self, world: World) -> None:
        change = (level_setting(world, MAP_DARKNESS) or 0.0) - self._darkness
        self._darkness += min(max(change, -_FADE_A_TICK), _FADE_A_TICK)

    def draw_unlit(self, painter: Painter, area: Rect) -> None:
        if depth := round(255 * self._darkness):
            painter.fill(area, (*_SHADE, depth))

    def draw(self, painter: Painter, world: World, view: View, alpha: float) -> None:
        depth = round(255 * self._darkness)
        if not depth:
            return
        area, scale = view.area, view.zoom / GRAIN
        width, height = size = ceil(area.width / GRAIN), ceil(area.height / GRAIN)
        shade = Image.new("L", size, depth)
        for actor, tiles, strength in _lights(world):
            radius = round(tiles * TILE_PIXELS * scale)
            x, y = drawn_at(actor, alpha)
            left = floor((x - view.left) * scale + 0.5) - radius
            top = floor((y - view.top) * scale + 0.5) - radius
            if radius and -2 * radius < left < width and -2 * radius < top < height:
                box = left, top, left + 2 * radius, top + 2 * radius
                shade.paste(0, box, _pool(radius, strength))
        picture = Image.new("RGBA", size, (*_SHADE, 255))
        picture.putalpha(shade)
        with painter.through(View(area)):
            painter.draw([(Transient(picture), 0, 0, width * GRAIN, height * GRAIN, WHITE)])


def _lights(world: World) -> Iterator[tuple[Actor, float, float]]:
    """Each actor that gives light, with its radius in tiles and its strength."""
    for actor in (*world.roster.in_play, *world.roster.actors):
        if (tiles := actor.traits[LIGHT]) is not None:
            yield actor, min(max(tiles, 0), WIDEST_LIGHT), 1
        elif actor.kind == HERO:
            yield actor, HERO_LIGHT, 1
        elif actor.look:
            half = max(actor.half_width, actor.height / 2) / PIXEL / TILE_PIXELS
            yield actor, half + 0.7, _GLIMMER_STRENGTH


@lru_cache(maxsize=32)
def _pool(radius: int, strength: float) -> Image.Image:
    """A mask that is even in the middle and fades out over the outer half."""
    mask = Image.new("RGBA", (2 * radius, 2 * radius))
    pen = ImageDraw.Draw(mask)
    angles = [tau * corner / _RING_CORNERS for corner in range(_RING_CORNERS)]
    for ring in range(1, _RINGS + 1):
        inward = ring / _RINGS
        reach, level = radius * (1 - 0.55 * inward), inward * inward * (3 - 2 * inward)
        corners = [(floor(radius + reach * cos(a)), floor(radius + reach * sin(a))) for a in angles]
        pen.polygon(corners, fill=(*_SHADE, round(255 * strength * level)))
    return mask.getchannel("A")
