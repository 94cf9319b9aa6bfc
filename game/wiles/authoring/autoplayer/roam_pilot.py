"""Getting about as a hero that roams or flies: a move is a step to the centre of the next tile."""

from collections.abc import Iterator
from functools import partial

from wiles.authoring.autoplayer.maze_pilot import MazePilot
from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, Spot, pause
from wiles.authoring.autoplayer.survey import Survey
from wiles.sim.core.keys import DOWN, LEFT, RIGHT, UP
from wiles.sim.core.world import World
from wiles.space import DIRECTIONS, TILE, Cell, beside

RELUCTANCE_TO_TURN = 2


class RoamPilot(Pilot):
    def __init__(self, world: World, seat: int, survey: Survey, earlier: Pilot | None) -> None:
        super().__init__(world, seat, survey, earlier)
        level = world.stage.level
        columns = range(level.left, level.left + level.width)
        cells = ((x, y) for x in columns for y in range(level.top, level.top + level.height))
        self._open = frozenset(cell for cell in cells if not world.movement.is_solid(cell))

    def spot(self, world: World) -> Spot:
        return self.player(world).cell, False

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        near = (beside(spot[0], way) for way in DIRECTIONS)
        return (((cell, False), self.tile_ticks) for cell in near if cell in self._open)

    def spots_for(self, cell: Cell) -> list[Spot]:
        cells = [cell] if cell in self._open else [beside(cell, way) for way in DIRECTIONS]
        return [(each, False) for each in cells]

    def moves(self, world: World) -> Iterator[Move]:
        player = self.player(world)
        for way in DIRECTIONS:
            there = self._next(beside(player.cell, way))
            if not world.movement.is_solid(there):
                cost = self.tile_ticks + RELUCTANCE_TO_TURN * (way != player.heading)
                cost += self.toll(there) if there in self.barriers else 0
                yield Move((there, False), cost, partial(self._step, beside(player.cell, way)))
        yield Move(self.spot(world), self.tile_ticks + PAUSE_TICKS, pause)

    def _next(self, cell: Cell) -> Cell:
        return cell

    def is_settled(self, world: World) -> bool:
        return not self.player(world).hidden

    def _step(self, cell: Cell, world: World) -> Iterator[int]:
        player, still = self.player(world), 0
        near = max(TILE // 16, round(TILE / self.tile_ticks * 0.6))
        while still < 2:
            across, down = cell[0] * TILE - player.x, cell[1] * TILE - player.y
            keys = RIGHT * (across > near) | LEFT * (across < -near)
            keys |= DOWN * (down > near) | UP * (down < -near)
            if not keys or abs(across) + abs(down) > 3 * TILE:  # It has wrapped, or been moved.
                return
            yield keys
            near = max(near, player.stride // 2)
            still = 0 if player.dx or player.dy or player.halt else still + 1


class MazeRoamPilot(RoamPilot, MazePilot):
    """It roams, by routes that heed the maze's gates, holes and wrapping edges."""

    links = MazePilot.links
    spots_for = MazePilot.spots_for

    def _next(self, cell: Cell) -> Cell:
        return self._corridors.wrapped(cell)
