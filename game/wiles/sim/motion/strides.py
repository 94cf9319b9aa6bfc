"""From speeds to distances, and whether a move goes on after a script has had its say."""

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.terms import MOTION
from wiles.sim.core.world import World
from wiles.sim.motion.terms import SPEED
from wiles.space import TICKS_PER_SECOND, TILE

PER_TICK = TILE // TICKS_PER_SECOND
LONGEST_STRIDE = 16 * TILE


class _Strides(dict[float, int]):
    """The distance covered in one tick at each speed. It is asked for everyone on every tick,
    and looking it up takes a quarter of the time of working it out."""

    def __missing__(self, speed: float) -> int:
        if len(self) > 1000:
            self.clear()
        stride = self[speed] = int(min(max(speed * PER_TICK, 0), LONGEST_STRIDE))
        return stride


STRIDE_AT = _Strides()


def speed_of(actor: Actor) -> float:
    speed: float | None = actor.machine.traits[SPEED]
    if type(actor) is Player:
        return (actor.pace if speed is None else speed) * actor.boost
    return speed or 0


def has_stopped(actor: Actor, motion: str) -> bool:
    """Whether a handler that ran in mid-move has ended a move of this kind."""
    return actor.halt > 0 or actor.gone or actor.traits[MOTION] != motion or speed_of(actor) <= 0


def tell(world: World, actor: Actor, event: str, *given: object) -> bool:
    """Lets a script handle an event in mid-move. Returns whether the move goes on."""
    if event not in actor.machine.state.events:
        return True
    motion = actor.mover.motion
    actor.machine.handle(actor, world, event, *given)
    return not has_stopped(actor, motion)
