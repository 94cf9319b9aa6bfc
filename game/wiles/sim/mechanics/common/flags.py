"""The flag at the end of a level."""

from collections.abc import Collection

from wiles.lang.vocabulary import NUMBER
from wiles.sim.core.actor import Player
from wiles.sim.core.mover import FLYING, GROUND
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.posts import Posts
from wiles.sim.motion.platform.runner import Runner
from wiles.space import TILE, Cell

FLAG_POINTS = Option("flag_points", NUMBER, 1000, "What reaching a flag pays.", least=0)


class Flags(Posts):
    classes = (MapClass("flag", "Reaching any one wins a level whose goal is `flag`."),)
    options = (FLAG_POINTS,)
    goal = "flag"
    any_one_wins = True

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.reached: Cell | None = None
        self.seat = 0
        """The flag that ends the level, and the number of the seat that passed it."""

    def passed(self, world: World, player: Player, post: Cell) -> None:
        world.award(player, "flag", post, round(FLAG_POINTS.read(world.stage.level)))
        if world.goal is self:
            self.reached, self.seat, player.locked = post, player.seat.number, True
            if isinstance(player.mover, Runner):
                player.mover.vx = 0

    def protects(self, player: Player) -> bool:
        return self.reached is not None

    def tick(self, world: World) -> None:
        # Whoever passes the flag in mid-jump comes down before the level ends.
        if post := self.reached:
            player = world.roster.players[self.seat]
            in_the_air = player.mover.footing not in (GROUND, FLYING)
            if not in_the_air or player.y >= post[1] * TILE:
                world.reach(self)

    def remaining(self, world: World) -> Collection[Cell]:
        return () if self.reached else world.tiles.cells("flag")
