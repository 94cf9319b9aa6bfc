"""Steering in flight: where an actor has been told to go, and turning at a limited rate."""

from dataclasses import dataclass
from math import pi
from typing import Final

from wiles.lang.trig import sin
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import position_of
from wiles.sim.core.keys import DOWN, LEFT, RIGHT, UP
from wiles.space import Cell

# By the keys' steps to the right and upward.
COURSE_FOR: Final = {
    (1, 0): 0, (1, 1): 45, (0, 1): 90, (-1, 1): 135,
    (-1, 0): 180, (-1, -1): -135, (0, -1): -90, (1, -1): -45,
}  # fmt: skip


@dataclass(slots=True, eq=False)
class Goal:
    """One call of `fly_to`."""

    target: Cell | Actor
    offset: tuple[int, int]
    wanted_on: int
    """The last tick on which the script was still making the call."""
    head_start: int = 0
    """Distance left over from the leg before, to add to the first move."""
    arrived: bool = False
    spare: int = 0
    """What was left of its stride when it arrived."""

    origin: tuple[int, int] | None = None
    """Where the flier began, if it is its own target: that target would never be reached."""

    def position(self) -> tuple[int, int]:
        x, y = self.origin or position_of(self.target)
        return x + self.offset[0], y + self.offset[1]


def key_steps(keys: int) -> tuple[int, int]:
    """To the right and upward, each -1, 0 or 1."""
    return bool(keys & RIGHT) - bool(keys & LEFT), bool(keys & UP) - bool(keys & DOWN)


def normalised(angle: float) -> float:
    """The same angle, over -180 and up to 180, as `angle_to` gives it."""
    return 180 - (180 - angle) % 360


def turned(present: float, wanted: float, most: float) -> float:
    """The angle after turning by at most so much, the shorter way round."""
    turn, most = normalised(wanted - present), max(most, 0)
    return wanted if abs(turn) <= most else normalised(present + (most if turn > 0 else -most))


def turn_to_reach(off_course: float, distance: int, stride: int) -> float:
    """The turn for each stride that follows the circle through a target. A flier that turned by
    less would orbit the target for ever."""
    return 2 * abs(sin(off_course)) * stride / distance * 180 / pi
