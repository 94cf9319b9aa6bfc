"""A clock that alternates between `scatter` and `chase`. What those mean is up to the scripts."""

from wiles.lang.vocabulary import NUMBER, list_of
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import MAZE
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import Option
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.fright import Fright, dots_topic
from wiles.space import TICKS_PER_SECOND

waves = dots_topic.only(MAZE)
WAVE_CHANGED = waves.event("wave_changed", "Scatter has turned to chase, or chase to scatter.")

WAVES: Option[tuple[float, ...]] = Option(
    "waves",
    list_of(NUMBER),
    (7, 20, 7, 20, 5, 20, 5),
    "Seconds of scatter, chase, scatter and so on. The mode after the last lasts for ever.",
    least=0,
)


class Waves(Mechanic):
    movements = (MAZE,)
    needs = (Fright,)
    options = (WAVES,)

    def __init__(self, world: World) -> None:
        self.lengths = [round(each * TICKS_PER_SECOND) for each in WAVES.read(world.stage.level)]
        self.number = self.left = 0
        self.fright = world.mechanics[Fright]

    def in_use(self, world: World) -> bool:
        # A script that is spawned by a name worked out in play may be one that reads the waves.
        return not world.stage.words.isdisjoint((WAVE_CHANGED, wave.__name__, "spawn"))

    @property
    def mode(self) -> str:
        return "chase" if self.number % 2 else "scatter"

    def begin_life(self, world: World) -> None:
        self.number = -1
        self._next_wave()

    def tick(self, world: World) -> None:
        if self.left and not self.fright.left:
            self.left -= 1
            if not self.left:
                before = self.mode
                self._next_wave()
                if self.mode != before:
                    world.roster.broadcast(WAVE_CHANGED)

    def _next_wave(self) -> None:
        self.left = 0
        while not self.left and self.number < len(self.lengths):
            self.number += 1
            self.left = self.lengths[self.number] if self.number < len(self.lengths) else 0


@waves.sensor
def wave(me: Actor, world: World) -> str:
    """`"scatter"` or `"chase"`, by the map's `waves`. The clock stops while a power dot lasts."""
    return world.mechanics[Waves].mode
