"""Checkpoints: the last one passed is where the next life begins."""

from wiles.sim.mechanics.posts import Posts
from wiles.sim.options import MapClass
from wiles.sim.world import World
from wiles.space import Cell


class Checkpoints(Posts):
    classes = (MapClass("checkpoint", "Once passed, it is where the next life begins."),)

    def passed(self, world: World, post: Cell) -> None:
        world.start = post
        world.revision += 1
        world.show("checkpoint", post)

    def look_of(self, world: World, post: Cell) -> str:
        return "checkpoint_on" if post == world.start else "checkpoint"
