"""The decks of a maze's bridges. Their two levels are part of the maze's own graph."""

from collections.abc import Iterator, Sequence

from wiles.sim.core.declare import MAZE
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.world import World
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.terms import BRIDGE
from wiles.space import Cell


class Bridges(Mechanic):
    movements = (MAZE,)
    classes = (BRIDGE,)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed, sideways = world.tiles.placed(BRIDGE.name), maze_of(world).corridors.bridges
        for cell in cells:
            if cell in placed:
                look = "bridge" if sideways[cell] else "bridge_vertical"
                yield world.stage.prop(placed[cell], cell, look, Depth.DECK)
