"""Climbing a ladder from one floor to the next, for the pilots of both side views."""

from collections.abc import Iterator
from functools import partial

from wiles.authoring.autoplayer.pilot import Move, Pilot
from wiles.sim.core.keys import KEY_FOR
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.motion.side.grip import CLIMB_FOR, SHARE_OF_PACE
from wiles.sim.motion.side.movement import SideMovement
from wiles.space import TILE, Cell, beside


def climbs_from(pilot: Pilot, movement: SideMovement, cell: Cell) -> Iterator[Move]:
    for way in CLIMB_FOR.values():
        there = cell
        while movement.ladders.leads(there, way):
            there = beside(there, way)
            if movement.can_stand(there):
                cost = abs(there[1] - cell[1]) * pilot.tile_ticks / SHARE_OF_PACE
                yield Move((there, False), cost, partial(_climb, pilot, KEY_FOR[way], there[1]))
                break


def _climb(pilot: Pilot, key: int, row: int, world: World) -> Iterator[int]:
    player = pilot.player(world)
    yield key
    while player.mover.footing is Footing.CLIMBING and player.y != row * TILE and player.stride:
        yield key
    if player.mover.footing is Footing.CLIMBING:
        # Level with a floor that the ladder goes on past, a side key steps off.
        yield KEY_FOR[player.heading]
