"""Where a maze's enemies live, and the marks on its floor that only scripts give a meaning."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from wiles.shared import Shared
from wiles.sim.core.declare import MAZE
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.flood import flood
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass
from wiles.sim.core.world import World
from wiles.sim.motion.maze.corridors import Corridors
from wiles.sim.motion.maze.routes import RouteCache
from wiles.sim.motion.maze.terms import GATE
from wiles.space import Cell


class Homes(Mechanic):
    movements = (MAZE,)
    classes = (
        GATE,
        MapClass("nest", "Where a crushed enemy comes back to life.", (), (MAZE,)),
        MapClass(
            "house",
            "Where eaten enemies revive. The room behind a gate is one without being drawn so.",
            movements=(MAZE,),
            spreads=True,
        ),
        MapClass(
            "tunnel", "Ghosts are slow here.", (), (MAZE,), spreads=True, zone=True, changeable=True
        ),
        MapClass(
            "no_up",
            "A roaming ghost does not turn up here.",
            (),
            (MAZE,),
            spreads=True,
            changeable=True,
        ),
    )

    @staticmethod
    def implied_classes(layout: Shared, start: Cell) -> Mapping[str, frozenset[Cell]]:
        return {"house": _behind_gates(cast(RouteCache, layout).corridors, start)}

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        stage = world.stage
        for name in ("nest", GATE.name):
            placed = world.tiles.placed(name)
            yield from (stage.prop(placed[c], c, name, Depth.FLOOR) for c in cells if c in placed)


def _behind_gates(corridors: Corridors, start: Cell) -> frozenset[Cell]:
    """A gate that divides the maze has a house on its smaller side."""

    def onward(node: int) -> set[int]:
        return set(corridors.neighbours[node]) - corridors.gates

    rooms: list[set[int]] = []
    house: set[int] = set()
    for gate in corridors.gates:
        near = onward(gate)
        for node in near:
            if not any(node in room for room in rooms):
                rooms.append(set(flood([node], onward)))
        sides = [room for room in rooms if room & near]
        enclosed = [room for room in sides if corridors.nodes.get(start) not in room]
        if len(sides) > 1:
            house |= min(enclosed, key=lambda room: (len(room), min(room)))
    return frozenset(corridors.cells[node] for node in house)
