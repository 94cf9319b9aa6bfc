"""Which part of a level shows.

The window measures a level in its own pixels: 16 to a tile, whatever size the author drew the
tiles, from the top-left corner of tile (0, 0).
"""

from collections.abc import Iterator
from itertools import product

from wiles.maps.level import Level
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import position_of
from wiles.sim.core.display_traits import CAMERA, MAP_ZOOM
from wiles.sim.core.mover import Footing
from wiles.sim.core.view import chosen, level_setting
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.rival import Rival
from wiles.space import PIXEL, TILE_PIXELS
from wiles.ui.drawing.painter import Rect, View

LARGEST_ZOOM = 3
LOOK_AHEAD = 72
"""How far ahead of the player a side view is centred."""
HEADROOM = 100
"""How far above a side view's centre the player may jump before the camera follows."""
LOOK_DOWN = 56
"""How far below the player a side view is centred, so that a drop shows where it ends."""
_EASING = 0.14
_HERO_ROOM, _ENEMY_ROOM = (8, 3), (2, 2)
"""With two players, how many tiles stay in view across and down from each one's actor."""
_SMALLEST_ZOOM = 0.25


def to_pixels(position: float) -> float:
    """Converts a simulation coordinate to level pixels."""
    return position / PIXEL + TILE_PIXELS / 2


def drawn_at(actor: Actor, alpha: float) -> tuple[float, float]:
    """Where an actor is, in level pixels, `alpha` of the way from the tick before to the last."""
    back = 1 - alpha
    x, y = actor.x - actor.dx * back, actor.y - actor.hop_height - actor.dy * back
    return to_pixels(x), to_pixels(y)


def steadied(pixel: float) -> float:
    """To the nearest eighth, which adds up exactly, so that no seam opens between neighbours.

    A camera on whole pixels would make the player, who is between them, shiver as it follows.
    """
    return round(pixel * 8) / 8


def extent(level: Level) -> Rect:
    return Rect(*(n * TILE_PIXELS for n in (level.left, level.top, level.width, level.height)))


def _own_zoom(world: World, area: Rect) -> float:
    """What a script or the map asks for. Otherwise a small map is enlarged."""
    whole = extent(world.stage.level)
    fit = min(area.width // whole.width, area.height // whole.height)
    return level_setting(world, MAP_ZOOM) or min(LARGEST_ZOOM, max(1, fit))


def zoom_for(world: World, area: Rect) -> float:
    """The level's own, or less if two players would not both show."""
    zoom = _own_zoom(world, area)
    if both := _room_for_both(world):
        return max(_SMALLEST_ZOOM, min(zoom, area.width / both.width, area.height / both.height))
    return zoom


def _room_for_both(world: World) -> Rect | None:
    """The part of the level that must show, if two players each have an actor in play."""
    if len(world.scoreboard.all_seats) == 1:
        return None
    wanted: list[tuple[Actor, tuple[int, int]]] = [(p, _HERO_ROOM) for p in world.roster.in_play]
    if enemy := world.mechanics[Rival].enemy(world):
        wanted.append((enemy, _ENEMY_ROOM))
    if len(wanted) < 2:
        return None
    whole, xs, ys = extent(world.stage.level), [], []
    for actor, (across, down) in wanted:
        for side in -TILE_PIXELS, TILE_PIXELS:
            xs.append(min(max(to_pixels(actor.x) + side * across, whole.left), whole.right))
            ys.append(min(max(to_pixels(actor.y) + side * down, whole.top), whole.bottom))
    return Rect(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys)))


def framing(level: Level, area: Rect, x: float, y: float, zoom: float) -> View:
    """The view about a point that stays on the map. A small map is centred."""
    whole = extent(level)
    zoom = round(zoom * TILE_PIXELS) / TILE_PIXELS  # Tiles of whole pixels leave no seams.
    width, height = min(whole.width, area.width / zoom), min(whole.height, area.height / zoom)
    left = min(max(steadied(x - width / 2), whole.left), whole.right - width)
    top = min(max(steadied(y - height / 2), whole.top), whole.bottom - height)
    across, down = width * zoom, height * zoom
    corner = area.left + (area.width - across) // 2, area.top + (area.height - down) // 2
    return View(Rect(*corner, across, down), left, top, zoom)


def edge_strips(view: View, area: Rect) -> Iterator[View]:
    """Views that fill the rest of `area` by repeating the outermost tiles that `view` shows."""
    step, seen = round(TILE_PIXELS * view.zoom), view.seen
    columns = _spans(view.area.left, view.area.right, area.left, area.right, step)
    rows = _spans(view.area.top, view.area.bottom, area.top, area.bottom, step)
    for (left, width, dx), (top, height, dy) in product(columns, rows):
        if (strip := Rect(left, top, width, height)) != view.area:
            yield View(strip, seen.left + dx / view.zoom, seen.top + dy / view.zoom, view.zoom)


def _spans(
    start: float, end: float, first: float, last: float, step: int
) -> Iterator[tuple[float, float, float]]:
    """Covers `first` to `last`. Each has a place, a length, and how far past `start` it copies."""
    yield start, end - start, 0
    for edge in range(round(start), round(first), -step):
        length = min(step, edge - first)
        yield edge - length, length, step - length
    for edge in range(round(end), round(last), step):
        yield edge, min(step, last - edge), end - start - step


class Camera:
    def __init__(self, world: World, area: Rect) -> None:
        self._area = area
        self._zoom = zoom_for(world, area)
        self.focus: Actor | None = None
        """If set, it is followed in place of the player or a script's choice."""
        self._panning = False
        """Whether a script has sent it away from the player, and it is not back yet."""
        self._cut_to(world)
        if spot := _chosen_spot(world):
            self._now = self._before = spot

    def _cut_to(self, world: World) -> None:
        player = world.roster.in_play[0]
        facing = -1 if player.heading == "left" else 1
        self._lead = LOOK_AHEAD * facing if world.movement.side_view else 0.0
        closeness = max(1.0, self._zoom)
        x = to_pixels(player.x) + self._lead / closeness
        y = to_pixels(player.y) + _look_down(world) / closeness
        self._now = self._before = self._showing_both(world, x, y)

    def _showing_both(self, world: World, x: float, y: float) -> tuple[float, float]:
        """The nearest centre to this one that shows both players. Two heroes share it equally."""
        if (both := _room_for_both(world)) is None:
            return x, y
        middle_x, middle_y = both.middle
        if len(world.roster.in_play) > 1:
            x = middle_x
        spare_x = max(0, self._area.width / self._zoom - both.width) / 2
        spare_y = max(0, self._area.height / self._zoom - both.height) / 2
        return (
            min(max(x, middle_x - spare_x), middle_x + spare_x),
            min(max(y, middle_y - spare_y), middle_y + spare_y),
        )

    def follow(self, world: World) -> None:
        """Eases toward the player, or what a script has chosen; called once a tick."""
        self._zoom += (zoom_for(world, self._area) - self._zoom) * _EASING
        player, spot = world.roster.in_play[0], _chosen_spot(world, self.focus)
        x, y = self._before = self._now
        aim_x, aim_y = spot or (to_pixels(player.x), to_pixels(player.y))
        far_x, far_y = spot or self._showing_both(world, aim_x, aim_y)
        is_far = abs(far_x - x) > self._area.width / 2 or abs(far_y - y) > self._area.height / 2
        self._panning = spot is not None or (self._panning and is_far)
        if is_far and not self._panning:
            self._cut_to(world)  # a new life, a wrap or a hole: a pan would lose the player
            return
        closeness = max(1.0, self._zoom)
        if world.movement.side_view and not self._panning:
            # The lead grows with distance walked, so turning on the spot does not move the view.
            self._lead = min(max(self._lead + player.dx / PIXEL * 0.7, -LOOK_AHEAD), LOOK_AHEAD)
            aim_x += self._lead / closeness
            lowest = aim_y + HEADROOM / closeness
            aim_y += _look_down(world) / closeness
            if player.mover.footing not in (Footing.GROUND, Footing.CLIMBING):
                aim_y = min(max(y, aim_y), lowest)
        aim_x, aim_y = spot or self._showing_both(world, aim_x, aim_y)
        self._now = x + (aim_x - x) * _EASING, y + (aim_y - y) * _EASING

    def view(self, world: World, alpha: float) -> View:
        """The view when `alpha` of the way from the tick before to the last one."""
        return framing(world.stage.level, self._area, *self._centre(alpha), self._zoom)

    def distant_view(self, world: World, alpha: float) -> View | None:
        """For the sky of a side view, which keeps its size as two players pull the camera back."""
        zoom = _own_zoom(world, self._area)
        if world.movement.side_view and len(world.scoreboard.all_seats) > 1 and self._zoom < zoom:
            return framing(world.stage.level, self._area, *self._centre(alpha), zoom)
        return None

    def _centre(self, alpha: float) -> tuple[float, float]:
        (x0, y0), (x1, y1) = self._before, self._now
        return x0 + (x1 - x0) * alpha, y0 + (y1 - y0) * alpha


def _look_down(world: World) -> float:
    """In a level that is taller than it is wide, the way on is as likely to be up."""
    level = world.stage.level
    return LOOK_DOWN if world.movement.side_view and level.width > level.height else 0


def _chosen_spot(world: World, focus: Actor | None = None) -> tuple[float, float] | None:
    """A tile off the map counts as the nearest on it, and an actor that has gone as no choice."""
    target = focus or chosen(world, CAMERA)
    if target is None or (
        isinstance(target, Actor) and (target.gone or target in world.roster.players)
    ):
        return None
    (x, y), whole = map(to_pixels, position_of(target)), extent(world.stage.level)
    return min(max(x, whole.left), whole.right), min(max(y, whole.top), whole.bottom)
