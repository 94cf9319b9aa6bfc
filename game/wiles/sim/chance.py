"""Each enemy's own random stream.

A draw is a hash of the seed, the enemy, the tick and how many draws came before it in that
tick. So there is no generator to snapshot, and editing one rule leaves every other enemy's
luck, and this enemy's luck on other ticks, as it was.
"""

from wiles.sim.bodies import Enemy

_MASK = (1 << 64) - 1


def draw(enemy: Enemy, seed: int, tick: int) -> float:
    """A number from 0 up to, but not including, 1."""
    if enemy.drawn_on != tick:
        enemy.drawn_on, enemy.draws = tick, 0
    enemy.draws += 1
    mixed = 0
    for part in (seed, enemy.id, tick << 20 | enemy.draws):
        mixed = _stir(mixed + part)
    return (mixed >> 11) / (1 << 53)


def _stir(value: int) -> int:
    """SplitMix64's finaliser."""
    value = (value + 0x9E3779B97F4A7C15) & _MASK
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31
