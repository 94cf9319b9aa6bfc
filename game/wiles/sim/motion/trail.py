"""Following in another actor's tracks.

The follower records the trail, so an actor that nobody follows keeps none.
"""

from collections import deque
from math import isqrt
from typing import NamedTuple

from wiles.sim.core.actor import Actor
from wiles.space import TILE

MOST_LEGS = 512


class Leg(NamedTuple):
    x: int
    y: int
    """Where it ends."""
    length: int
    """0 for a jump, such as through a hole or round the edge of a maze."""


class Trail:
    __slots__ = ("end", "gap", "leader", "legs", "length", "wanted_on")

    def __init__(self, follower: Actor, leader: Actor) -> None:
        self.leader = leader
        self.gap = 0
        self.wanted_on = -1
        """The last tick on which the script was still running `follow`."""
        self.legs: deque[Leg] = deque()
        self.length = 0
        self.end = follower.x, follower.y
        self._add(leader.x, leader.y)

    def advance(self, follower: Actor, stride: int) -> None:
        """Moves up to the gap: by its stride at most, or by as much as the leader has moved."""
        before = self.length
        self._record()
        left = min(self.length - self.gap, max(stride, self.length - before))
        while left > 0 and self.legs:
            x, y, length = self.legs.popleft()
            distance = min(left, length)
            if distance < length:
                self.legs.appendleft(Leg(x, y, length - distance))
                x = follower.x + (x - follower.x) * distance // length
                y = follower.y + (y - follower.y) * distance // length
            if length:
                follower.dx += x - follower.x
                follower.dy += y - follower.y
            follower.x, follower.y = x, y
            left -= distance
            self.length -= distance
        follower.stride = abs(follower.dx) + abs(follower.dy)

    def _record(self) -> None:
        leader = self.leader
        if (leader.x, leader.y) == self.end:
            return
        x, y = leader.x - leader.dx, leader.y - leader.dy
        if abs(x - self.end[0]) + abs(y - self.end[1]) > TILE:
            self._add(x, y, is_jump=True)
        for bend in leader.bends:
            self._add(x + bend.dx, y + bend.dy)
        self._add(leader.x, leader.y)

    def _add(self, x: int, y: int, is_jump: bool = False) -> None:
        dx, dy, legs = x - self.end[0], y - self.end[1], self.legs
        if not (dx or dy):
            return
        length = 0 if is_jump else isqrt(dx * dx + dy * dy)
        self.end, self.length = (x, y), self.length + length
        # A full trail cuts corners rather than grow.
        if len(legs) >= MOST_LEGS or (length and self._runs_on(dx, dy)):
            length += legs.pop().length
        legs.append(Leg(x, y, length))

    def _runs_on(self, dx: int, dy: int) -> bool:
        """Whether a move carries straight on from the last leg."""
        if len(self.legs) < 2 or not self.legs[-1].length:
            return False
        across, down = self.legs[-1].x - self.legs[-2].x, self.legs[-1].y - self.legs[-2].y
        return across * dy == down * dx and across * dx + down * dy > 0
