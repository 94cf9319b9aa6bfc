"""A time limit on each life. What is left of it is paid out on winning."""

from wiles.lang.vocabulary import DURATION
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.options import Option
from wiles.sim.show import Gauge
from wiles.sim.world import World
from wiles.space import TICKS_PER_SECOND, beside, whole_seconds

TIME_LIMIT = Option(
    "time_limit", DURATION, 0, "If set, a life is lost when it has lasted this long.", least=0
)

LOW_TIME = 30 * TICKS_PER_SECOND
POINTS_A_SECOND = 10


class Clock(Mechanic):
    """It is the last mechanic to tick, so that it sees a win on the tick of the win."""

    options = (TIME_LIMIT,)

    def __init__(self, world: World) -> None:
        self.limit = TIME_LIMIT.read(world.stage.level)
        self.present = self.limit > 0

    def tick(self, world: World) -> None:
        left = self._ticks_left(world)
        if world.status == "won":
            overhead = beside(world.player.cell, "up", 2)  # Clear of the winning move's points.
            world.award("points", overhead, POINTS_A_SECOND * self._seconds_left(world))
        elif left == LOW_TIME:
            world.show("low_time", world.player)
        elif left <= 0 and not world.player.locked:
            world.kill_player("clock")

    def gauge(self, world: World) -> Gauge:
        return Gauge("time", str(self._seconds_left(world)))

    def _ticks_left(self, world: World) -> int:
        return self.limit - (world.clock - world.life_began)

    def _seconds_left(self, world: World) -> int:
        return whole_seconds(self._ticks_left(world))
