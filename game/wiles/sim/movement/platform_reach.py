"""A generous estimate of where jumps can take the player, for checking a map.

A leap sets off from a foothold with so many tiles of rise and so many of drift, and earns more
drift as it falls. Bricks are taken to be breakable, and an enemy to be something to bounce off
wherever it starts. So a tile that is out of this reach is out of the player's, though the reverse
is not promised.
"""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from wiles.shared import Shared
from wiles.sim.movement.platform_runner import PACE
from wiles.sim.movement.platform_terrain import Terrain
from wiles.space import Cell

if TYPE_CHECKING:
    from wiles.sim.stage import Stage

JUMP_RISE, BOUNCE_RISE, TRAMPOLINE_RISE = 5, 6, 10
DRIFT_A_TILE_RISEN, DRIFT_A_TILE_FALLEN, DRIFT_AT_TAKE_OFF = 1.0, 0.6, 3.0


class Reach(Shared):
    def __init__(self, stage: "Stage", terrain: Terrain) -> None:
        self.terrain = terrain
        self._scale = stage.pace / PACE
        self._bricks = stage.cells("brick")
        self._springs = {role.cell: BOUNCE_RISE for role in stage.roles}
        self._springs |= dict.fromkeys(stage.cells("trampoline"), TRAMPOLINE_RISE)

    def one_leap(self, cell: Cell) -> set[Cell]:
        """In mid-air there is nothing to do but fall."""
        if self._rise_from(cell):
            return self.explore([cell], again=False)
        below = cell[0], cell[1] + 1
        return {below} if self.terrain.level.holds(below) else set()

    def explore(self, starts: Iterable[Cell], again: bool = True) -> set[Cell]:
        """With `again`, every foothold that is found is leapt from in its turn."""
        queue = deque(self._leap(cell) for cell in starts)
        most_drift: dict[tuple[Cell, int], float] = {}
        seen: set[Cell] = set()
        while queue:
            cell, rise, drift = queue.popleft()
            if most_drift.get((cell, rise), -1) >= drift or not self._is_open(cell):
                continue
            most_drift[cell, rise] = drift
            if again and cell not in seen and self._rise_from(cell):
                queue.appendleft(self._leap(cell))
            seen.add(cell)
            x, y = cell
            if rise:
                queue.append(((x, y - 1), rise - 1, drift))
            if drift >= 1:
                queue += ((x - 1, y), rise, drift - 1), ((x + 1, y), rise, drift - 1)
            # The cap bounds how often a tile is searched again, and costs little: drift that
            # could have been saved up can mostly be spent on the way down.
            drift = min(drift + DRIFT_A_TILE_FALLEN * self._scale, self._drift(TRAMPOLINE_RISE))
            queue.append(((x, y + 1), 0, drift))
        return set(filter(self.terrain.level.holds, seen))

    def _leap(self, cell: Cell) -> tuple[Cell, int, float]:
        rise = self._rise_from(cell)
        return cell, rise, self._drift(rise)

    def _drift(self, rise: int) -> float:
        drift = (DRIFT_AT_TAKE_OFF + DRIFT_A_TILE_RISEN * rise) * self._scale
        return min(max(drift, 1) if drift else 0, self.terrain.level.width)

    def _rise_from(self, cell: Cell) -> int:
        stands = self.terrain.is_floor((cell[0], cell[1] + 1))
        return self._springs.get(cell, JUMP_RISE if stands else 0)

    def _is_open(self, cell: Cell) -> bool:
        level = self.terrain.level
        in_pit = cell[1] >= level.top + level.height
        return not in_pit and (cell in self._bricks or not self.terrain.is_solid(cell))
