"""Holes in a maze's floor. The drop itself is an edge of the maze's graph, so routes use it."""

from collections.abc import Iterator, Sequence

from wiles.problems import Problem
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.maze_terms import HOLE_CLASS, TO
from wiles.sim.show import Depth, Prop
from wiles.sim.words import MAZE
from wiles.sim.world import World
from wiles.space import Cell


class Holes(Mechanic):
    movements = (MAZE,)
    classes = (HOLE_CLASS,)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        placed = world.stage.placed(HOLE_CLASS.name)
        return (world.stage.prop(placed[c], c, "hole", Depth.FLOOR) for c in cells if c in placed)

    def survey(self, world: World) -> Iterator[Problem]:
        stage = world.stage
        for piece in stage.placed(HOLE_CLASS.name).values():
            end = TO.read(stage.level, piece)
            if end is None or world.movement.is_solid(end):
                fault = "leads into a wall" if end else "leads nowhere: set its 'to' property"
                yield stage.problem_at(piece, "broken-link", f"this hole {fault}.")
