"""Where a jump can get to, by arithmetic and a rough look at the walls. Playing it has the last
word."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from wiles.sim.motion.platform.gait import FASTEST_FALL, Gait
from wiles.sim.motion.platform.terrain import Terrain
from wiles.space import TILE, Cell

FULL_HOLD = 60
"""Ticks with the jump key down: longer than any rise."""


class Arc(NamedTuple):
    """The height of a flight over time."""

    apex: int
    """The tick at which it is highest."""
    descent: list[int]
    """From then until it falls its fastest, how far below its start it is."""

    def ticks_to(self, drop: int) -> int | None:
        """When it comes down to so far below its start. None if it never gets that high."""
        if drop < self.descent[0]:
            return None
        beyond = max(0, drop - self.descent[-1])
        return self.apex + bisect_left(self.descent, drop) + beyond // FASTEST_FALL


@lru_cache(maxsize=4096)
def arc_of(vy: int, gait: Gait, hold: int) -> Arc:
    y = apex = 0
    gait = replace(gait, gravity=max(1, gait.gravity), held_gravity=max(1, gait.held_gravity))
    while vy < 0:
        y, apex = y + vy, apex + 1
        vy += gait.held_gravity if apex <= hold else gait.gravity
    descent = [y]
    while vy < FASTEST_FALL:
        descent.append(descent[-1] + vy)
        vy += gait.gravity
    return Arc(apex, descent)


def tiles_in_reach(terrain: Terrain, start: Cell, arc: Arc, speed: float) -> Iterator[Cell]:
    """The tiles on any clear path that goes up, across and down, and no further than the arc."""
    (x, y), level = start, terrain.level
    bottom = level.top + level.height

    def span(row: int) -> float:
        return (arc.ticks_to((row - y) * TILE) or 0) * speed / TILE + 1

    widest = min(int(span(bottom)), level.width)
    seen: set[Cell] = set()
    for top in range(y, y + arc.descent[0] // TILE, -1):
        if terrain.is_solid((x, top)):
            return
        for sign in (-1, 1):
            for across in range(widest + 1):
                column = x + sign * across
                if terrain.is_solid((column, top)):
                    break
                for row in range(top, bottom):
                    if (column, row) in seen:
                        break
                    seen.add((column, row))
                    if across <= span(row):
                        yield column, row
                    if terrain.is_floor((column, row + 1)):
                        break
