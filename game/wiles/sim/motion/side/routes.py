"""Shortest routes in a side view, shared between every walker with the same abilities.

The graph is directed, since a drop cannot be climbed. It has a node for each tile on which a walker
can stand or hold a ladder, and one for each tile of a fall, a bounce or a jump, so that a route's
length is in tiles. Like a maze's, it depends on nothing but the terrain and is no part of a
world's state.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from wiles.sim.core.flood import flood
from wiles.sim.core.mover import GROUND, RISING, Footing
from wiles.sim.motion.fields import (
    FAR,
    LONGEST_ROUTE_SHOWN,
    DistanceField,
    RouteQuery,
    fields_kept,
)
from wiles.sim.motion.side.ladders import Ladders
from wiles.space import Cell, Direction, beside

GRAPHS_KEPT = 12


class Spot(NamedTuple):
    cell: Cell
    footing: Footing = GROUND
    """GROUND stands for a ladder too."""
    bound_for: Cell | None = None
    """In a jump, where it ends."""


class Step(NamedTuple):
    way: Direction
    jump_to: Cell | None = None


Exits: TypeAlias = Mapping[Step, Spot]
UP, DOWN = Step("up"), Step("down")


def ladder_exits(ladders: Ladders, cell: Cell) -> dict[Step, Spot]:
    return {s: Spot(beside(cell, s.way)) for s in (UP, DOWN) if ladders.leads(cell, s.way)}


class SideRoutes:
    def __init__(self, footholds: Iterable[Cell], exits_of: Callable[[Spot], Exits]) -> None:
        self.footholds = frozenset(footholds)
        self.exits: dict[Spot, Exits] = {}

        def onward(spot: Spot) -> Iterable[Spot]:
            return self.exits.setdefault(spot, exits_of(spot)).values()

        spots = flood(map(Spot, self.footholds), onward)
        self._nodes = {spot: node for node, spot in enumerate(spots)}
        self._predecessors: list[tuple[int, ...]] = [()] * len(self._nodes)
        for spot, exits in self.exits.items():
            for there in exits.values():
                self._predecessors[self._nodes[there]] += (self._nodes[spot],)
        self._lowest = max((y for _, y in self.footholds), default=0)
        self._highest = min((y for _, y in self.footholds), default=0)
        self._field = lru_cache(fields_kept(len(self._nodes) + 1))(self._start_field)
        self.foothold = lru_cache(1024)(self._find_foothold)

    def is_junction(self, spot: Spot) -> bool:
        """Whether there is more to do here than to go on along a floor, a ladder or a shaft."""
        exits = self.exits.get(spot, {})
        if spot.footing is not GROUND:
            return len(exits) > 1
        level = all(there.footing is GROUND for there in exits.values())
        ways = {step.way for step in exits}
        return bool(exits) and not (level and ways in ({"left", "right"}, {"up", "down"}))

    def steps(self, spot: Spot, target: Cell) -> int:
        """The length of the shortest route, or FAR if there is none."""
        if spot not in self._nodes:
            return FAR
        return self._field(self.foothold(target)).best({spot: self._nodes[spot]})[1]

    def toward(self, choices: Exits, target: Cell) -> Step | None:
        """The choice with the shortest route, if any has one."""
        nodes = {step: self._nodes[there] for step, there in choices.items()}
        return self._field(self.foothold(target)).best(nodes)[0]

    def route(self, spot: Spot, target: Cell) -> list[Cell]:
        cells, goal = [spot.cell], Spot(self.foothold(target))
        while spot != goal and len(cells) < LONGEST_ROUTE_SHOWN:
            exits = self.exits.get(spot, {})
            if (step := self.toward(exits, target)) is None:
                break
            spot = exits[step]
            cells.append(spot.cell)
        return cells

    def _find_foothold(self, cell: Cell) -> Cell:
        """The tile itself, or where a fall from it ends, or else the nearest foothold."""
        x, y = cell
        for row in range(max(y, self._highest), self._lowest + 1):
            if (x, row) in self.footholds:
                return x, row
            if Spot((x, row), RISING) in self._nodes:
                break
        return min(self.footholds, key=lambda c: (abs(c[0] - x) + abs(c[1] - y), c), default=cell)

    def _start_field(self, goal: Cell) -> DistanceField:
        goals = [self._nodes[Spot(goal)]] if goal in self.footholds else []
        return DistanceField(self._predecessors, goals, RouteQuery(tuple(goals), (), frozenset()))
