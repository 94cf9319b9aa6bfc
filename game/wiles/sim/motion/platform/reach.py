"""A generous estimate of where jumps can take the player, for checking a map.

A leap sets off from a foothold with so many tiles of rise and so many of drift, and earns more
drift as it falls. Bricks are taken to be breakable, and an enemy to be something to bounce off
wherever it starts. So a tile that is out of this reach is out of the player's, though the reverse
is not promised.
"""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush

from wiles.sim.core.stage import Stage
from wiles.sim.motion.platform.gait import PACE
from wiles.sim.motion.platform.terrain import Terrain
from wiles.space import Cell

JUMP_RISE, BOUNCE_RISE, TRAMPOLINE_RISE = 5, 6, 10
DRIFT_A_TILE_RISEN, DRIFT_A_TILE_FALLEN, DRIFT_AT_TAKE_OFF = 1.0, 0.6, 3.0


class Reach:
    def __init__(self, stage: Stage, terrain: Terrain) -> None:
        self.terrain = terrain
        self._scale = stage.pace / PACE
        self._bricks = stage.tiles.cells("brick")
        self._springs = {each.cell: BOUNCE_RISE for each in stage.blueprints}
        self._springs |= dict.fromkeys(stage.tiles.cells("trampoline"), TRAMPOLINE_RISE)

    def explore(self, starts: Iterable[Cell]) -> set[Cell]:
        """Every foothold that is found is leapt from in its turn."""
        leaps = [self._leap(cell) for cell in starts]
        heapify(leaps)
        best: dict[Cell, list[float]] = {}  # By rise: the most drift seen with at least that much.
        fall_earns = DRIFT_A_TILE_FALLEN * self._scale
        # The cap bounds how often a tile is searched again, and costs little: drift that could
        # have been saved up can mostly be spent on the way down.
        most_drift = self._drift(TRAMPOLINE_RISE)

        def go(cell: Cell, rise: int, drift: float) -> None:
            if best[cell][rise] < drift if cell in best else self._is_open(cell):
                heappush(leaps, (-rise, cell[1], -drift, cell))

        # The strongest and highest leap goes first, so that most others find nothing left to do.
        while leaps:
            less_rise, _, less_drift, cell = heappop(leaps)
            rise, drift, (x, y) = -less_rise, -less_drift, cell
            if cell not in best:
                best[cell] = [-1.0] * (TRAMPOLINE_RISE + 1)
                if self._rise_from(cell):
                    heappush(leaps, self._leap(cell))
            known = best[cell]
            if known[rise] >= drift:
                continue
            known[: rise + 1] = [max(each, drift) for each in known[: rise + 1]]
            if rise:
                go((x, y - 1), rise - 1, drift)
            if drift >= 1:
                go((x - 1, y), rise, drift - 1)
                go((x + 1, y), rise, drift - 1)
            go((x, y + 1), 0, min(drift + fall_earns, most_drift))
        return set(filter(self.terrain.level.holds, best))

    def _leap(self, cell: Cell) -> tuple[int, int, float, Cell]:
        """As the heap holds it: rise and drift are negated, since the least comes out first."""
        rise = self._rise_from(cell)
        return -rise, cell[1], -self._drift(rise), cell

    def _drift(self, rise: int) -> float:
        drift = (DRIFT_AT_TAKE_OFF + DRIFT_A_TILE_RISEN * rise) * self._scale
        return min(max(drift, 1) if drift else 0, self.terrain.level.width)

    def _rise_from(self, cell: Cell) -> int:
        stands = self.terrain.is_floor((cell[0], cell[1] + 1)) or cell in self.terrain.ladders.cells
        return self._springs.get(cell, JUMP_RISE if stands else 0)

    def _is_open(self, cell: Cell) -> bool:
        level = self.terrain.level
        in_pit = cell[1] >= level.top + level.height
        return not in_pit and (cell in self._bricks or not self.terrain.is_solid(cell))
