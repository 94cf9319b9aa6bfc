"""The words with which a script leaves the ground."""

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import Speed
from wiles.sim.core.world import World
from wiles.sim.motion.platform.gait import HIGHEST_JUMP, launch_speed
from wiles.sim.motion.platform.mover import PlatformMover
from wiles.sim.motion.platform.terms import platforms
from wiles.sim.motion.strides import STRIDE_AT
from wiles.space import TILE


@platforms.verb
def jump(me: Actor, world: World, tiles: float) -> None:
    """Leaps this high, even from mid-air, where `jump(0)` cuts a leap short. Does nothing in
    flight, or while its `gravity` is 0."""
    mover, height = world.movement.mover_of(me), min(max(tiles, 0), HIGHEST_JUMP) * TILE
    if isinstance(mover, PlatformMover) and (pull := mover.gravity(me)):
        mover.launch(launch_speed(height, pull))


@platforms.verb
def launch(me: Actor, world: World, speed: Speed) -> None:
    """Is thrown upward at this speed, or below zero downward. Does nothing in flight."""
    if isinstance(mover := world.movement.mover_of(me), PlatformMover):
        mover.launch(STRIDE_AT[speed] - STRIDE_AT[-speed])
