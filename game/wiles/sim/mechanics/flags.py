"""The flag at the end of a level."""

from collections.abc import Collection

from wiles.sim.bodies import Footing
from wiles.sim.mechanics.posts import Posts
from wiles.sim.options import MapClass
from wiles.sim.world import World
from wiles.space import TILE, Cell

FLAG_POINTS = 1000


class Flags(Posts):
    classes = (MapClass("flag", "Reaching any one wins a level whose goal is `flag`."),)
    goal = "flag"
    any_one_wins = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.reached: Cell | None = None

    def passed(self, world: World, post: Cell) -> None:
        world.award("flag", post, FLAG_POINTS)
        if world.goal is self:
            self.reached = post
            world.player.locked, world.player.vx = True, 0

    def absorb_hit(self, world: World) -> bool:
        return self.reached is not None

    def tick(self, world: World) -> None:
        # Whoever passes the flag in mid-jump comes down before taking a bow.
        player = world.player
        post = self.reached
        if post and (player.footing is Footing.GROUND or player.y >= post[1] * TILE):
            world.reach(self)

    def remaining(self, world: World) -> Collection[Cell]:
        return () if self.reached else world.stage.cells("flag")
