"""The ways through a house: floors, ladders, drops and shafts."""

from functools import lru_cache

from wiles.sim.core.mover import FALLING, RISING
from wiles.sim.motion.floors.plan import SIDES, FloorPlan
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
from wiles.space import Cell, beside


@lru_cache(GRAPHS_KEPT)
def house_routes(plan: FloorPlan, barred: frozenset[Cell]) -> SideRoutes:
    """`barred` holds the doors that stop the walker."""

    def entering(cell: Cell) -> Spot:
        return Spot(cell) if cell in plan.floors else Spot(cell, FALLING)

    def exits_of(spot: Spot) -> Exits:
        cell, below = spot.cell, beside(spot.cell, "down")
        sides = {
            Step(side): entering(there)
            for side in SIDES
            if not (plan.is_solid(there := beside(cell, side)) or there in barred)
        }
        if spot.footing is RISING:
            ledges = {step: there for step, there in sides.items() if there.cell in plan.floors}
            at_top = cell == plan.shaft_at[cell].top
            onward = Spot(cell, FALLING) if at_top else spot._replace(cell=beside(cell, "up"))
            return ledges | {UP: onward}
        if spot.footing is FALLING:
            bounces = cell in plan.trampolines
            return {UP: Spot(cell, RISING)} if bounces else {DOWN: entering(below)}
        climbs = ladder_exits(plan.ladders, cell)
        if cell in plan.floors:
            return sides | climbs
        return {DOWN: Spot(cell, FALLING)} | climbs

    return SideRoutes(plan.floors | plan.ladders.cells, exits_of)
