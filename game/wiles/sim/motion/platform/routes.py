"""The ways over platforms: floors, ladders, drops and, for a walker that can, jumps.

A jump is offered only where the whole rectangle around its arc is clear, so one that is begun
ends where it was meant to.
"""

from collections.abc import Iterator
from functools import lru_cache

from wiles.sim.core.mover import FALLING, HOPPING
from wiles.sim.motion.platform.terrain import Terrain
from wiles.sim.motion.side.routes import (
    DOWN,
    GRAPHS_KEPT,
    UP,
    Exits,
    SideRoutes,
    Spot,
    Step,
    ladder_exits,
)
from wiles.space import Cell, Direction, beside

HIGHEST_ROUTED_JUMP = 8
_SIDES: tuple[tuple[Direction, int], ...] = (("left", -1), ("right", 1))


@lru_cache(GRAPHS_KEPT)
def platform_routes(terrain: Terrain, jump: int) -> SideRoutes:
    """`jump` is how many tiles the walker can jump up. It can jump a gap as wide."""
    ways = _Ways(terrain, jump)
    return SideRoutes(ways.floors | terrain.ladders.cells, ways.exits_of)


class _Ways:
    def __init__(self, terrain: Terrain, jump: int) -> None:
        self.terrain, self.jump = terrain, jump
        tops = ((x, y - 1) for x, y in terrain.walls | terrain.blocks | terrain.planks)
        self.floors = frozenset(cell for cell in tops if not terrain.is_solid(cell))
        self.bottom = terrain.level.top + terrain.level.height

    def exits_of(self, spot: Spot) -> Exits:
        cell = spot.cell
        if spot.bound_for:
            return {UP: self._on_through_jump(cell, spot.bound_for)}
        if spot.footing is FALLING:
            return {DOWN: self._entering(beside(cell, "down"))} if self._has_end(cell) else {}
        climbs = ladder_exits(self.terrain.ladders, cell)
        if cell not in self.floors:
            return {DOWN: Spot(cell, FALLING)} | climbs
        walks = {
            Step(side): self._entering(there)
            for side, _ in _SIDES
            if not self.terrain.is_solid(there := beside(cell, side))
        }
        jumps = {step: Spot(cell, HOPPING, step.jump_to) for step in self._jumps(cell)}
        return walks | climbs | jumps

    def _entering(self, cell: Cell) -> Spot:
        return Spot(cell) if cell in self.floors else Spot(cell, FALLING)

    def _has_end(self, cell: Cell) -> bool:
        """Whether a fall from here ends on a floor, and not in a pit."""
        return any((cell[0], row) in self.floors for row in range(cell[1], self.bottom))

    def _on_through_jump(self, cell: Cell, end: Cell) -> Spot:
        """A jump is counted as its rise and then its width."""
        way: Direction = "up" if cell[1] > end[1] else "left" if cell[0] > end[0] else "right"
        there = beside(cell, way)
        return self._entering(end) if there == end else Spot(there, HOPPING, end)

    def _jumps(self, cell: Cell) -> Iterator[Step]:
        x, y = cell
        for rise in range(1, self.jump + 1):
            if (x, y - rise) in self.floors and self._is_clear(x, x, y - rise - 1, y):
                yield Step("up", (x, y - rise))
        for side, sign in _SIDES if self.jump else ():
            at_edge = (x + sign, y) not in self.floors
            for far in range(x + sign, x + sign * (self.jump + 2), sign):
                for row in range(y - self.jump, y + at_edge):
                    if self._is_worth_a_jump((far, row), sign, level=row == y) and (
                        (row < y or far != x + sign)
                        and self._is_clear(x, far - sign, row - 1, y)
                        and self._is_clear(far, far, row - 1, row)
                    ):
                        yield Step(side, (far, row))

    def _is_worth_a_jump(self, end: Cell, sign: int, level: bool) -> bool:
        """Whether this is the near end of a floor or, for a level jump, is over one."""
        before = end[0] - sign, end[1]
        if end in self.floors:
            return before not in self.floors
        return level and self._has_end(end) and not self._has_end(before)

    def _is_clear(self, x0: int, x1: int, top: int, bottom: int) -> bool:
        columns, rows = range(min(x0, x1), max(x0, x1) + 1), range(top, bottom + 1)
        return not any(self.terrain.is_solid((x, y)) for x in columns for y in rows)
