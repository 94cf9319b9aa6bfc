"""Which part of a level shows.

The window measures a level in its own pixels: 16 to a tile, whatever size the author drew the
tiles, from the top-left corner of tile (0, 0).
"""

from wiles.maps.level import Level
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.space import PIXEL, TILE
from wiles.ui.drawing.painter import Rect, View

TILE_PIXELS = TILE // PIXEL
LARGEST_ZOOM = 3
LOOK_AHEAD = 72
"""How far ahead of the player a side view is centred."""
HEADROOM = 84
"""How high the player may jump in a side view before the camera follows."""


def to_pixels(position: float) -> float:
    """Converts a simulation coordinate to level pixels."""
    return position / PIXEL + TILE_PIXELS / 2


def steadied(pixel: float) -> float:
    """To the nearest eighth, which adds up exactly, so that no seam opens between neighbours.

    A camera on whole pixels would make the player, who is between them, shiver as it follows.
    """
    return round(pixel * 8) / 8


def extent(level: Level) -> Rect:
    return Rect(*(n * TILE_PIXELS for n in (level.left, level.top, level.width, level.height)))


def framing(level: Level, area: Rect, x: float, y: float) -> View:
    """The view about a point that stays on the map. A small map is enlarged and centred."""
    whole = extent(level)
    fit = min(area.width // whole.width, area.height // whole.height)
    zoom = min(LARGEST_ZOOM, max(1, fit))
    width, height = min(whole.width, area.width / zoom), min(whole.height, area.height / zoom)
    left = min(max(steadied(x - width / 2), whole.left), whole.right - width)
    top = min(max(steadied(y - height / 2), whole.top), whole.bottom - height)
    across, down = width * zoom, height * zoom
    corner = area.left + (area.width - across) // 2, area.top + (area.height - down) // 2
    return View(Rect(*corner, across, down), left, top, zoom)


class Camera:
    def __init__(self, world: World, area: Rect) -> None:
        self._area = area
        self._cut_to(world)

    def _cut_to(self, world: World) -> None:
        player = world.player
        facing = -1 if player.heading == "left" else 1
        self._lead = LOOK_AHEAD * facing if world.movement.side_view else 0.0
        self._now = self._before = to_pixels(player.x) + self._lead, to_pixels(player.y)

    def follow(self, world: World) -> None:
        """Eases toward the player; called once a tick."""
        player = world.player
        x, y = self._before = self._now
        aim_x, aim_y = to_pixels(player.x), to_pixels(player.y)
        if abs(aim_x - x) > self._area.width / 2 or abs(aim_y - y) > self._area.height / 2:
            self._cut_to(world)  # a new life, a wrap or a hole: a pan would lose the player
            return
        if world.movement.side_view:
            # The lead grows with distance walked, so turning on the spot does not move the view.
            self._lead = min(max(self._lead + player.dx / PIXEL * 0.7, -LOOK_AHEAD), LOOK_AHEAD)
            aim_x += self._lead
            if player.mover.footing not in (Footing.GROUND, Footing.CLIMBING):
                aim_y = min(max(y, aim_y), aim_y + HEADROOM)
        self._now = x + (aim_x - x) * 0.14, y + (aim_y - y) * 0.14

    def view(self, world: World, alpha: float) -> View:
        """The view when `alpha` of the way from the tick before to the last one."""
        (x0, y0), (x1, y1) = self._before, self._now
        x, y = x0 + (x1 - x0) * alpha, y0 + (y1 - y0) * alpha
        return framing(world.stage.level, self._area, x, y)
