"""The call to hurry, when one life has lasted too long. What follows it is up to the scripts."""

from wiles.lang.vocabulary import DURATION
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import Duration, Topic
from wiles.sim.core.display import Gauge
from wiles.sim.core.lifecycle import MOST_ALIVE
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import Option
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND, whole_seconds

hurrying = Topic("Hurrying")
HURRY = hurrying.event(
    "hurry",
    "The player has taken too long. One that is spawned, woken or reloaded later is told then.",
)
HURRY_AFTER = Option(
    "hurry", DURATION, 80 * TICKS_PER_SECOND, "How far into a life the hurry comes; 0s is never."
)


class Hurry(Mechanic):
    options = (HURRY_AFTER,)

    def __init__(self, world: World) -> None:
        self.after = HURRY_AFTER.read(world.stage.level)
        self.told: set[int] = set()
        """The ids of those that have been told in this life."""

    def in_use(self, world: World) -> bool:
        # A clock that no script heeds would only mislead the player.
        stage = world.stage
        scripts = stage.blueprints if stage.first_release else stage.every_blueprint
        heeded = any(each.words & {HURRY, overtime.__name__} for each in scripts)
        return self.after > 0 and (heeded or HURRY_AFTER.name in stage.level.properties)

    def begin_life(self, world: World) -> None:
        self.told = set()

    def script_replaced(self, actor: Actor) -> None:
        self.told.discard(actor.id)

    def ticks_late(self, world: World) -> int:
        return world.clock - world.life_began - self.after

    def tick(self, world: World) -> None:
        late = self.ticks_late(world)
        if late < 0 or (late and world.stage.first_release):
            return
        if not late:
            world.show("hurry", world.player)
        awake = [actor for actor in world.roster.everyone() if actor.awake]
        for actor in awake:
            if actor.id not in self.told and actor.hears(HURRY):
                actor.machine.post(HURRY)
        self.told.update(actor.id for actor in awake)
        if len(self.told) > 2 * MOST_ALIVE:
            self.told.intersection_update(world.roster.by_id())

    def gauge(self, world: World) -> Gauge | None:
        ticks = -self.ticks_late(world)
        text = f"in {whole_seconds(ticks)}" if ticks > 0 else "now!"
        return Gauge("hurry", text, help="When HURRY counts down to 0, the chase gets harder.")


@hurrying.sensor
def overtime(me: Actor, world: World) -> Duration:
    """The time since the call to hurry, or none if it has not come. A lost life starts afresh."""
    hurry = world.mechanics[Hurry]
    return max(0, hurry.ticks_late(world)) if hurry.after else 0
