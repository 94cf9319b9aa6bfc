"""Points out the last few things that the goal needs, which may be under a bridge or off screen."""

from wiles.sim.core.view import appearance
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS, Cell, Direction
from wiles.ui.drawing.painter import Quad, Rect
from wiles.ui.view.figures import FigureCache

MOST = 12
"""No more than this are pointed out, nor more than a quarter of what the level began with."""
LULL_TICKS = 30
"""Counting what is left can take a pass over the whole map, so it waits until nothing changes."""


class GoalMarkers:
    def __init__(self, world: World) -> None:
        self.cells: list[Cell] = []
        self._few = min(MOST, len(_remaining(world)) // 4)
        self._seen = appearance(world)
        self._lull = 0

    def tick(self, world: World) -> None:
        now = appearance(world)
        self._lull = self._lull + 1 if now == self._seen else 0
        self._seen = now
        if self._lull == LULL_TICKS or (self.cells and not self._lull):
            left = _remaining(world)
            self.cells = left if len(left) <= self._few else []

    def quads(self, figures: FigureCache, seen: Rect, clock: int) -> list[Quad]:
        inside = seen.grown(-TILE_PIXELS / 2)
        quads = []
        for column, row in self.cells:
            x, y = (column + 0.5) * TILE_PIXELS, (row + 0.5) * TILE_PIXELS
            if way := _way_out(seen, x, y):
                x = min(max(x, inside.left), inside.right)
                y = min(max(y, inside.top), inside.bottom)
                quads.append(figures["pointer", way].quad(x, y, clock))
            else:
                quads.append(figures["beacon", "right"].quad(x, y, clock))
        return quads


def _remaining(world: World) -> list[Cell]:
    goal = world.goal
    return list(goal.remaining(world)) if goal and not goal.any_one_wins else []


def _way_out(seen: Rect, x: float, y: float) -> Direction | None:
    """The edge beyond which a point lies."""
    if not seen.left <= x <= seen.right:
        return "left" if x < seen.left else "right"
    if not seen.top <= y <= seen.bottom:
        return "up" if y < seen.top else "down"
    return None
