"""Each actor's own random stream.

A draw is a hash of the seed, the actor, the tick and how many draws came before it in that
tick. So there is no generator to snapshot, and editing one rule leaves every other actor's
numbers, and this actor's numbers on other ticks, as it was.
"""

from wiles.sim.core.actor import Actor

_MASK = (1 << 64) - 1


def draw(actor: Actor, seed: int, tick: int) -> float:
    """A number from 0 up to, but not including, 1."""
    if actor.drawn_on != tick:
        actor.drawn_on, actor.draws = tick, 0
    actor.draws += 1
    mixed = 0
    for part in (seed, actor.id, tick << 20 | actor.draws):
        mixed = _mix(mixed + part)
    return (mixed >> 11) / (1 << 53)


def _mix(value: int) -> int:
    """SplitMix64's finaliser."""
    value = (value + 0x9E3779B97F4A7C15) & _MASK
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31
