"""The call to hurry, when one life has lasted too long. What follows it is up to the scripts."""

from wiles.lang.vocabulary import DURATION
from wiles.sim.bodies import Enemy
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.options import Option
from wiles.sim.show import Gauge
from wiles.sim.words import Duration, Topic
from wiles.sim.world import World
from wiles.space import TICKS_PER_SECOND, whole_seconds

hurrying = Topic("Hurrying")
HURRY = hurrying.event("hurry", "The player has taken too long, and has been told to hurry.")
HURRY_AFTER = Option(
    "hurry", DURATION, 80 * TICKS_PER_SECOND, "How far into a life the hurry comes; 0s is never."
)


class Hurry(Mechanic):
    options = (HURRY_AFTER,)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        stage = world.stage
        self.after = HURRY_AFTER.read(stage.level)
        # A clock that no enemy heeds would only mislead the player.
        behaviours = {role.behaviour for role in stage.roles}
        heeded = any(
            use.word.topic == hurrying.title for behaviour in behaviours for use in behaviour.uses
        )
        self.present = self.after > 0 and (heeded or HURRY_AFTER.name in stage.level.properties)

    def tick(self, world: World) -> None:
        if world.clock - world.life_began == self.after:
            world.show("hurry", world.player)
            world.broadcast(HURRY)

    def gauge(self, world: World) -> Gauge | None:
        ticks = self.after - (world.clock - world.life_began)
        return Gauge("hurry", f"in {whole_seconds(ticks)}" if ticks > 0 else "now!")


@hurrying.sensor
def overtime(me: Enemy, world: World) -> Duration:
    """The time since the call to hurry, or none if it has not come. A lost life starts afresh."""
    after = world.mechanic(Hurry).after
    late = world.clock - world.life_began - after
    return late if after and late > 0 else 0
