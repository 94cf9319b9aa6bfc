"""Sight cones, as far as walls let them reach."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil

from wiles.maps.level import Colour
from wiles.sim.core.actor import Actor
from wiles.sim.core.world import World
from wiles.sim.motion.sight import cone_outline
from wiles.space import TILE_PIXELS
from wiles.ui.drawing.painter import Painter, Rect, View, block
from wiles.ui.view.camera import drawn_at, to_pixels

LINGER_TICKS = 30
"""How long a cone shows after its script last looked, since a script need not look every tick."""


def draw_cone(
    painter: Painter, view: View, world: World, actor: Actor, colour: Colour, alpha: float
) -> None:
    cone = actor.cone
    if cone is None or world.clock - cone.clock > LINGER_TICKS:
        return
    x, y = drawn_at(actor, alpha)
    if not view.seen.grown(min(cone.reach, 1000) * TILE_PIXELS).overlaps(Rect(x, y, 0, 0)):
        return
    _, *rim = cone_outline(world.movement, actor, cone)
    corners = [(x, y), *((to_pixels(across), to_pixels(down)) for across, down in rim)]
    # Filled in the surface's own pixels, because rows would overlap at a fractional zoom.
    strips = _strips([view.project(*corner) for corner in corners], view.area)
    with painter.through(View(view.area, view.area.left, view.area.top)):
        painter.draw([block(strip, colour) for strip in strips])


def _strips(corners: Sequence[tuple[float, float]], seen: Rect) -> Iterator[Rect]:
    """Fills a polygon with rectangles one pixel high."""
    crossings: defaultdict[int, list[float]] = defaultdict(list)
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        top, bottom = max(min(y0, y1), seen.top - 1), min(max(y0, y1), seen.bottom + 1)
        for row in range(ceil(top - 0.5), ceil(bottom - 0.5)):
            crossings[row].append(x0 + (x1 - x0) * (row + 0.5 - y0) / (y1 - y0))
    for row, found in crossings.items():
        edges = sorted(map(round, found))
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            yield Rect(left, row, right - left, 1)
