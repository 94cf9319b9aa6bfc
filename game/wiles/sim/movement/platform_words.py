"""The words with which a script leaves the ground."""

from math import sqrt

from wiles.sim.bodies import Enemy, Footing
from wiles.sim.movement.platform import GRAVITY, platforms, pull_of
from wiles.sim.world import World
from wiles.space import TILE

HIGHEST_JUMP = 64


@platforms.verb
def jump(me: Enemy, world: World, tiles: float) -> None:
    """Leaps this high, even from mid-air, where `jump(0)` cuts a leap short. Does nothing while
    its `gravity` is 0."""
    pull, height = pull_of(me.traits[GRAVITY]), min(max(tiles, 0), HIGHEST_JUMP) * TILE
    if pull:
        # It moves before it slows, so it rises by v + (v - pull) + ... = v * (v + pull) / 2 pull.
        me.vy = -round(sqrt(2 * pull * height + pull * pull / 4) - pull / 2)
        if me.vy:
            me.footing = Footing.RISING
