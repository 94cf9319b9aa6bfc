"""Holes in a maze's floor. The drop itself is an edge of the maze's graph, so routes use it."""

from collections.abc import Iterator, Sequence

from wiles.problems import Problem
from wiles.sim.core.declare import MAZE
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import problem_at
from wiles.sim.core.world import World
from wiles.sim.motion.maze.terms import HOLE_CLASS, TO
from wiles.space import Cell


class Holes(Mechanic):
    movements = (MAZE,)
    classes = (HOLE_CLASS,)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed = world.tiles.placed(HOLE_CLASS.name)
        return (world.stage.prop(placed[c], c, "hole", Depth.FLOOR) for c in cells if c in placed)

    def lint(self, world: World) -> Iterator[Problem]:
        level = world.stage.level
        for piece in world.tiles.placed(HOLE_CLASS.name).values():
            end = TO.read(level, piece)
            if end is None or world.movement.is_solid(end):
                fault = "leads into a wall" if end else "leads nowhere: set its 'to' property"
                yield problem_at(level, piece, "broken-link", f"this hole {fault}.")
