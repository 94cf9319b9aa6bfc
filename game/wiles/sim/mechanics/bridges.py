"""The decks of a maze's bridges. Their two levels are part of the maze's own graph."""

from collections.abc import Iterator, Sequence

from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.maze import maze_of
from wiles.sim.movement.maze_terms import BRIDGE
from wiles.sim.show import Depth, Prop
from wiles.sim.words import MAZE
from wiles.sim.world import World
from wiles.space import Cell


class Bridges(Mechanic):
    movements = (MAZE,)
    classes = (BRIDGE,)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed, sideways = world.stage.placed(BRIDGE.name), maze_of(world).corridors.bridges
        for cell in cells:
            if cell in placed:
                look = "bridge" if sideways[cell] else "bridge_vertical"
                yield world.stage.prop(placed[cell], cell, look, Depth.DECK)
