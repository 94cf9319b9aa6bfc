"""The figures of running and jumping. They are given in pixels and ticks."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt

from wiles.sim.motion.platform.terms import USUAL_JUMP
from wiles.sim.motion.strides import PER_TICK
from wiles.space import PIXEL


def from_pixels(number: float) -> int:
    return round(number * PIXEL)


@dataclass(frozen=True, slots=True)
class Gait:
    top_speed: int
    acceleration: int
    launch: int
    held_gravity: int
    """While rising with the jump key down."""
    gravity: int


WALKING = Gait(*map(from_pixels, (1.5, 0.037, 4, 0.125, 0.44)))
RUNNING = Gait(*map(from_pixels, (2.5, 0.056, 5, 0.156, 0.56)))
RUNNING_JUMP_FROM = from_pixels(2)
FASTEST_FALL = from_pixels(4.5)
PACE = WALKING.top_speed / PER_TICK

HIGHEST_JUMP = 64
STRONGEST_GRAVITY = 100


@lru_cache(maxsize=64)
def tuned_gait(running: bool, jump: float, gravity: float) -> Gait:
    """A gait with another jump height, in tiles, and with this multiple of its gravity."""
    gait = RUNNING if running else WALKING
    jump, gravity = min(max(jump, 0), HIGHEST_JUMP), min(max(gravity, 0.01), STRONGEST_GRAVITY)
    return replace(
        gait,
        launch=round(gait.launch * sqrt(jump / USUAL_JUMP * gravity)),
        held_gravity=round(gait.held_gravity * gravity),
        gravity=round(gait.gravity * gravity),
    )


def launch_speed(height: float, pull: int) -> int:
    """The upward speed from which a body rises this far."""
    # It moves before it slows, so it rises by v + (v - pull) + ... = v * (v + pull) / 2 pull.
    return round(sqrt(2 * pull * height + pull * pull / 4) - pull / 2)
