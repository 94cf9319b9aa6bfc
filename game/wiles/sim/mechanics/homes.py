"""Where a maze's enemies live, and the marks on its floor that only scripts give a meaning."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, cast

from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.corridors import Corridors
from wiles.sim.movement.maze_terms import GATE
from wiles.sim.movement.paths import Atlas
from wiles.sim.options import MapClass
from wiles.sim.show import Depth, Prop
from wiles.sim.words import MAZE
from wiles.sim.world import World
from wiles.space import Cell

if TYPE_CHECKING:
    from wiles.sim.stage import Stage


def _behind_gates(stage: "Stage") -> frozenset[Cell]:
    """A gate that divides the maze has a house on its smaller side."""
    corridors = cast(Atlas, stage.ground).corridors
    rooms: list[set[int]] = []
    house: set[int] = set()
    for gate in corridors.gates:
        near = set(corridors.neighbours[gate]) - corridors.gates
        for node in near:
            if not any(node in room for room in rooms):
                rooms.append(_room_around(node, corridors))
        sides = [room for room in rooms if room & near]
        enclosed = [room for room in sides if corridors.nodes[stage.start] not in room]
        if len(sides) > 1:
            house |= min(enclosed, key=lambda room: (len(room), min(room)))
    return frozenset(corridors.cells[node] for node in house)


def _room_around(node: int, corridors: Corridors) -> set[int]:
    room, edge = {node}, [node]
    while edge:
        fresh = set(corridors.neighbours[edge.pop()]) - corridors.gates - room
        room |= fresh
        edge += fresh
    return room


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
            implied=_behind_gates,
        ),
        MapClass("tunnel", "Ghosts are slow here.", (), (MAZE,), spreads=True, zone=True),
        MapClass("no_up", "A roaming ghost does not turn up here.", (), (MAZE,), spreads=True),
    )

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        stage = world.stage
        for name in ("nest", GATE.name):
            placed = stage.placed(name)
            yield from (stage.prop(placed[c], c, name, Depth.FLOOR) for c in cells if c in placed)
