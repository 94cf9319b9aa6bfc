"""Getting about a house: a move is a tile of floor, or a ride to the next ledge of a shaft.
A spot's flag is `rising`."""

from collections.abc import Hashable, Iterator
from functools import partial

from wiles.authoring.autoplayer.climbing import climbs_from, moves_on_a_ladder
from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, Spot, pause
from wiles.authoring.autoplayer.survey import Survey
from wiles.sim.core.keys import ACTION, KEY_FOR
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.mechanics.house.doors import HouseDoors
from wiles.sim.motion.floors.movement import floors_of
from wiles.sim.motion.floors.mover import ALONG, UP_OR_DOWN
from wiles.sim.motion.floors.plan import SIDES
from wiles.space import TILE, Cell, Direction, beside

TAP_TICKS = 4
RELUCTANCE_TO_TURN_BACK = 4


class FloorsPilot(Pilot):
    def __init__(self, world: World, seat: int, survey: Survey, earlier: Pilot | None) -> None:
        super().__init__(world, seat, survey, earlier)
        self._floors = floors_of(world)
        self._plan = self._floors.plan
        self._shaft_ticks = self.tile_ticks * UP_OR_DOWN / ALONG

    def spot(self, world: World) -> Spot:
        return self.player(world).cell, self.player(world).mover.footing is Footing.RISING

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        plan, (cell, rising) = self._plan, spot
        if cell in plan.floors:
            level = (there for there in plan.onward(cell) if there[1] == cell[1])
            yield from (((there, False), self.tile_ticks) for there in level)
            yield from (move[:2] for move in climbs_from(self, self._floors, cell))
        elif rising:
            yield from (((ledge, False), self.tile_ticks) for ledge in plan.floors_beside(cell))
            at_the_top = cell == plan.shaft_at[cell].top
            yield (cell, False) if at_the_top else (beside(cell, "up"), True), self._shaft_ticks
        elif cell in plan.shaft_at or not plan.is_solid(beside(cell, "down")):
            bounces = cell in plan.trampolines
            yield (cell, True) if bounces else (beside(cell, "down"), False), self._shaft_ticks

    def spots_for(self, cell: Cell) -> list[Spot]:
        if cell in self._plan.shaft_at:
            return [(cell, False), (cell, True)]
        while not (cell in self._plan.floors or self._plan.is_solid(cell)):
            cell = beside(cell, "down")
        return [
            (cell, False),
            *((beside(cell, side), False) for side in SIDES if self._plan.is_solid(cell)),
        ]

    def goal_spots(self, world: World) -> frozenset[Spot]:
        spots = super().goal_spots(world)
        return spots | {(cell, True) for cell, _ in spots if cell in self._plan.shaft_at}

    def bearing(self, world: World) -> Hashable:
        return self.player(world).heading, world.movement.shut

    def moves(self, world: World) -> Iterator[Move]:
        player, here = self.player(world), self.spot(world)
        if player.mover.footing is Footing.CLIMBING:
            yield from moves_on_a_ladder(self, floors_of(world), world)
            return
        if player.mover.footing is not Footing.GROUND:
            row = self._row_ahead(world)
            for side in SIDES:
                if row and floors_of(world).can_step_onto(player, ledge := beside(row, side)):
                    yield Move((ledge, False), self.tile_ticks, partial(self._step_off, side))
            if row and row != self._plan.shaft_at[row].top:
                yield Move((beside(row, "up"), True), self._shaft_ticks, self._ride)
            else:
                yield Move((player.cell, False), self._shaft_ticks, self._ride)
            return
        for side in SIDES:
            if not self._plan.is_solid(there := beside(player.cell, side)):
                cost = self.tile_ticks + (side != player.heading) * RELUCTANCE_TO_TURN_BACK
                cost += self.toll(there)
                yield Move((there, False), cost, partial(self._walk, side))
        yield from climbs_from(self, floors_of(world), player.cell)
        if world.mechanics[HouseDoors].within_reach(world, player):
            yield Move(here, TAP_TICKS + RELUCTANCE_TO_TURN_BACK, _work_door)
        yield Move(here, PAUSE_TICKS + RELUCTANCE_TO_TURN_BACK, pause)

    def _row_ahead(self, world: World) -> Cell | None:
        """The tile of its shaft whose centre a rising player comes to next."""
        player = self.player(world)
        cell = player.cell[0], player.y // TILE
        return (
            cell if player.mover.footing is Footing.RISING and cell in self._plan.shaft_at else None
        )

    def _walk(self, side: Direction, world: World) -> Iterator[int]:
        player, key = self.player(world), KEY_FOR[side]
        start = player.cell
        while player.cell == start and player.mover.footing is Footing.GROUND:
            yield key
            if not player.dx:
                if beside(start, side) not in world.movement.shut:
                    return
                yield from _work_door(world)
        if player.mover.footing is not Footing.GROUND:
            yield from self._ride(world)

    def _step_off(self, side: Direction, world: World) -> Iterator[int]:
        while self.player(world).mover.footing in (Footing.RISING, Footing.HOPPING):
            yield KEY_FOR[side]

    def _ride(self, world: World) -> Iterator[int]:
        """Ends on a floor, or a tile short of the next ledge that could be taken."""
        passing = self._row_ahead(world)
        yield 0
        while self.player(world).mover.footing is not Footing.GROUND:
            row = self._row_ahead(world)
            if row and row != passing and self._plan.floors_beside(row):
                return
            passing = row
            yield 0


def _work_door(world: World) -> Iterator[int]:
    yield from (0, *[ACTION] * (TAP_TICKS - 1))
