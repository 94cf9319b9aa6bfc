"""Climbing a ladder from one floor to the next, for the pilots of both side views."""

from collections.abc import Iterator
from functools import partial

from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, pause
from wiles.sim.core.keys import KEY_FOR
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.motion.side.grip import CLIMB_FOR, SHARE_OF_PACE, SIDE_FOR
from wiles.sim.motion.side.movement import SideMovement
from wiles.space import STEP, TILE, Cell, Direction, beside


def climbs_from(pilot: Pilot, movement: SideMovement, cell: Cell) -> Iterator[Move]:
    for way in CLIMB_FOR.values():
        if movement.ladders.leads(cell, way):
            yield from _to_a_floor(pilot, movement, beside(cell, way), way, cell[1] * TILE)


def moves_on_a_ladder(pilot: Pilot, movement: SideMovement, world: World) -> Iterator[Move]:
    """A plan always climbs all the way, but a surprise or a mistimed key can cut it short."""
    player = pilot.player(world)
    column, row = player.cell[0], player.y // TILE
    yield from _to_a_floor(pilot, movement, (column, row), "up", player.y)
    yield from _to_a_floor(pilot, movement, (column, row + 1), "down", player.y)
    yield Move(pilot.spot(world), 2 * PAUSE_TICKS, pause)


def _to_a_floor(
    pilot: Pilot, movement: SideMovement, cell: Cell, way: Direction, y: int
) -> Iterator[Move]:
    """To the first tile that can be stood on, from `cell` onward."""
    while not movement.can_stand(cell):
        if not movement.ladders.leads(cell, way):
            return
        cell = beside(cell, way)
    side = 0
    if movement.ladders.leads(cell, way):  # Where the ladder goes on, a side key steps off.
        side = max(SIDE_FOR, key=lambda key: movement.can_stand(beside(cell, SIDE_FOR[key])))
    cost = abs(cell[1] - y / TILE) * pilot.tile_ticks / SHARE_OF_PACE
    yield Move((cell, False), cost, partial(_climb, pilot, way, side, cell[1]))


def _climb(pilot: Pilot, way: Direction, side: int, row: int, world: World) -> Iterator[int]:
    player = pilot.player(world)
    if player.mover.footing is not Footing.CLIMBING:
        yield KEY_FOR[way]
    while player.mover.footing is Footing.CLIMBING:
        to_go = (row * TILE - player.y) * STEP[way][1]
        yield KEY_FOR[way] * (to_go > 0 or not side) | side * (to_go < TILE)
        if not player.stride:
            return
