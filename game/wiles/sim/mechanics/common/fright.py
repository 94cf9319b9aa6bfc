"""The time after a power dot, and what eating an enemy pays during it."""

from wiles.lang.vocabulary import DURATION, SPEED
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import ENEMY, THING, Duration, Topic
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import Option
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.points import nth_points, points_table
from wiles.space import TICKS_PER_SECOND

dots_topic = Topic("Dots, fright and waves")
POWER = dots_topic.event("power", "The player has eaten a power dot.")

FRIGHT_TIME = Option("fright_time", DURATION, 6 * TICKS_PER_SECOND, "How long a power dot lasts.")
FRIGHT_SPEED: Option[float | None] = Option(
    "player_fright_speed", SPEED, None, "The player's speed while a power dot lasts.", least=0
)

EAT_POINTS = points_table(
    "eat_points",
    (200, 400, 800, 1600),
    "What the enemies eaten on one power dot pay. The last repeats.",
)


class Fright(Mechanic):
    options = (FRIGHT_TIME, FRIGHT_SPEED, EAT_POINTS)

    def __init__(self, world: World) -> None:
        self.lasts = FRIGHT_TIME.read(world.stage.level)
        self.left = 0
        self.eaten = 0

    def in_use(self, world: World) -> bool:
        return bool(self.left or world.tiles.cells("power_dot"))

    def begin_life(self, world: World) -> None:
        self.left = self.eaten = 0

    def begin(self, world: World) -> None:
        # The enemies hear of it on the next tick, and count from there.
        self.left, self.eaten = self.lasts + 1, 0
        for player in world.roster.players:
            player.pace = FRIGHT_SPEED.read(world.stage.level) or world.stage.pace
        world.roster.broadcast(POWER)

    def tick(self, world: World) -> None:
        if self.left:
            self.left -= 1
            if not self.left:
                for player in world.roster.players:
                    player.pace = world.stage.pace


@dots_topic.sensor
def fright_time(me: Actor, world: World) -> Duration:
    """How long a power dot lasts on this level."""
    return world.mechanics[Fright].lasts


@dots_topic.sensor
def fright_left(me: Actor, world: World) -> Duration:
    """How much longer the last power dot lasts."""
    return world.mechanics[Fright].left


@dots_topic.for_kinds(ENEMY, THING).verb
def get_eaten(me: Actor, world: World) -> None:
    """Pays the next of the map's `eat_points` for this power dot (200, 400, 800, 1,600),
    and shows the points."""
    fright = world.mechanics[Fright]
    points = nth_points(EAT_POINTS.read(world.stage.level), fright.eaten)
    world.award(world.player_for(me), "eat", me, points)
    fright.eaten += 1
