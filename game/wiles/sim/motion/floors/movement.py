"""A house in play: its floor plan, and which doors are shut."""

from collections.abc import Iterable, Iterator
from typing import cast

from wiles.problems import Problem
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import FLOORS
from wiles.sim.core.flood import flood
from wiles.sim.core.mover import CARRIED, CLIMBING, THROWN, Mover
from wiles.sim.core.stage import Stage
from wiles.sim.core.sweep import Leg
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.world import World
from wiles.sim.motion.floors import lint
from wiles.sim.motion.floors.climbers import ClimbingPlayer, FloorsClimber
from wiles.sim.motion.floors.mover import FloorsMover
from wiles.sim.motion.floors.plan import FloorPlan
from wiles.sim.motion.floors.routes import house_routes
from wiles.sim.motion.side.ladders import LADDER, Ladders
from wiles.sim.motion.side.movement import SideMovement
from wiles.sim.motion.side.routes import SideRoutes
from wiles.sim.motion.terms import DOOR, PASSES_DOORS
from wiles.space import Cell


class Floors(SideMovement):
    name = FLOORS
    pace = 4
    hero = "thief"
    classes = (LADDER,)

    @staticmethod
    def lay_out(tiles: Tiles) -> FloorPlan:
        return FloorPlan(tiles)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.plan = cast(FloorPlan, stage.layout)

    def change_tiles(self, tiles: Tiles, cells: Iterable[Cell]) -> None:
        self.plan = FloorPlan(tiles)

    def make_walker(self, actor: Actor) -> Mover:
        return ClimbingPlayer(self) if isinstance(actor, Player) else FloorsClimber(self)

    def is_solid(self, cell: Cell) -> bool:
        return self.plan.is_solid(cell)

    @property
    def ladders(self) -> Ladders:
        return self.plan.ladders

    def can_stand(self, cell: Cell) -> bool:
        return cell in self.plan.floors

    def routes_for(self, actor: Actor) -> SideRoutes:
        gets_through = actor.traits[PASSES_DOORS] or actor.hears(DOOR)
        return house_routes(self.plan, frozenset() if gets_through else self.shut)

    def reachable(self, stage: Stage, start: Cell) -> set[Cell]:
        return set(flood([start], self.plan.onward))

    def can_step_onto(self, actor: Actor, cell: Cell) -> bool:
        """The one test of a ledge, for choosing it as for landing on it."""
        if self.has_solids and self.solids.blocking(actor, cell):
            return False
        return cell in self.plan.floors and not self.is_barred(actor, cell)

    def is_barred(self, actor: Actor, cell: Cell) -> bool:
        return cell in self.shut and not actor.traits[PASSES_DOORS]

    def kept_apart(self, a: Actor, a_leg: Leg, b: Actor, b_leg: Leg) -> bool:
        """Two walkers touch only on a floor or a ladder. A flier also reaches into shafts."""
        if a.mover.footing in (THROWN, CARRIED) or b.mover.footing in (THROWN, CARRIED):
            return True
        if not (isinstance(a.mover, FloorsMover) and isinstance(b.mover, FloorsMover)):
            return False
        # Judged by where the legs lie, since a fast walker may leave the floor later in the tick.
        return not all(
            actor.mover.footing is CLIMBING or self.plan.is_on_floor(round(x), round(y))
            for actor, leg in ((a, a_leg), (b, b_leg))
            for x, y in leg
        )

    def lint(self, world: World) -> Iterator[Problem]:
        stage = world.stage
        yield from lint.shafts_with_no_trampoline(
            stage, self.plan, self.reachable(stage, stage.start)
        )
        yield from lint.shafts_with_no_exit(stage, self.plan)


def floors_of(world: World) -> Floors:
    return cast(Floors, world.movement)
