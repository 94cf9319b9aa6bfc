"""The spell that a power dot casts, and what eating an enemy pays while it lasts."""

from wiles.lang.vocabulary import DURATION, SPEED
from wiles.sim.bodies import Enemy
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.options import Option
from wiles.sim.words import Duration, Topic
from wiles.sim.world import World
from wiles.space import TICKS_PER_SECOND

feasting = Topic("Dots, fright and waves")
POWER = feasting.event("power", "The player has eaten a power dot.")

FRIGHT_TIME = Option("fright_time", DURATION, 6 * TICKS_PER_SECOND, "How long a power dot lasts.")
FRIGHT_SPEED: Option[float | None] = Option(
    "player_fright_speed", SPEED, None, "The player's speed while a power dot lasts.", least=0
)

LADDER = (200, 400, 800, 1600)


class Fright(Mechanic):
    options = (FRIGHT_TIME, FRIGHT_SPEED)

    def __init__(self, world: World) -> None:
        self.present = bool(world.stage.cells("power_dot"))
        self.lasts = FRIGHT_TIME.read(world.stage.level)
        self.left = 0
        self.eaten = 0

    def begin_life(self, world: World) -> None:
        self.left = self.eaten = 0

    def begin(self, world: World) -> None:
        # The enemies hear of it on the next tick, and count from there.
        self.left, self.eaten = self.lasts + 1, 0
        world.player.speed = FRIGHT_SPEED.read(world.stage.level) or world.stage.pace
        world.broadcast(POWER)

    def tick(self, world: World) -> None:
        if self.left:
            self.left -= 1
            if not self.left:
                world.player.speed = world.stage.pace


@feasting.sensor
def fright_time(me: Enemy, world: World) -> Duration:
    """How long a power dot lasts on this level."""
    return world.mechanic(Fright).lasts


@feasting.verb
def get_eaten(me: Enemy, world: World) -> None:
    """Pays 200, then 400, 800 and 1,600 for the same power dot, and shows the points."""
    fright = world.mechanic(Fright)
    world.award("eat", me, LADDER[min(fright.eaten, len(LADDER) - 1)])
    fright.eaten += 1
