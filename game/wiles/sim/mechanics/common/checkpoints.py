"""Checkpoints: the last one passed is where the next life begins."""

from wiles.sim.core.actor import Player
from wiles.sim.core.options import MapClass
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.posts import Posts
from wiles.space import Cell


class Checkpoints(Posts):
    classes = (
        MapClass(
            "checkpoint", "Once passed, it is where the next life begins, with 3 s of safety."
        ),
    )

    def passed(self, world: World, player: Player, post: Cell) -> None:
        world.checkpoint = post
        world.show("checkpoint", post)

    def look_of(self, world: World, post: Cell) -> str:
        return "checkpoint_on" if post == world.checkpoint else "checkpoint"

    def appearance(self, world: World) -> object:
        return world.checkpoint
