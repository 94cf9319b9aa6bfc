"""A world with a past that it can go back to.

A world is a function of its inputs, so the past is kept as a snapshot every half second and the
inputs since. Any tick is one restore and a few steps away, and the oldest stretch is dropped as a
new one begins, so memory stays flat however long the game runs.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import TypeAlias

from wiles.sim.reload import restage
from wiles.sim.snapshot import Snapshot, snapshot
from wiles.sim.stage import Stage
from wiles.sim.world import World
from wiles.space import TICKS_PER_SECOND

REWIND_TICKS = 60 * TICKS_PER_SECOND
STRETCH_TICKS = 30

Change: TypeAlias = Stage | bool
"""What can be done to a world between two ticks: a reload, or invulnerability on or off."""


@dataclass(slots=True)
class _Stretch:
    first: int
    start: Snapshot
    keys: bytearray = field(default_factory=bytearray)
    changes: list[tuple[int, Change]] = field(default_factory=list)
    """Each with the tick after which it was made."""


class Timeline:
    def __init__(self, world: World) -> None:
        self.world = world
        """Rewinding replaces the object, and so may a reload."""
        self._stretches = deque[_Stretch](maxlen=REWIND_TICKS // STRETCH_TICKS + 1)
        self._begin_stretch()

    @property
    def earliest(self) -> int:
        """The tick furthest back that can still be reached."""
        return self._stretches[0].first

    def step(self, keys: int) -> None:
        if self.world.status != "playing":
            return
        self.world.step(keys)
        stretch = self._stretches[-1]
        stretch.keys.append(keys)
        if len(stretch.keys) == STRETCH_TICKS:
            self._begin_stretch()

    def apply(self, change: Change) -> list[str]:
        """Returns whatever the author should be told about it."""
        self._stretches[-1].changes.append((self.world.tick, change))
        if isinstance(change, bool):
            self.world.invulnerable = change
            return []
        self.world, notes = restage(self.world, change)
        return notes

    def go_back(self, tick: int) -> bytearray:
        """Goes to just after that tick's step, or as near as it can. Returns the keys undone."""
        tick = min(max(tick, self.earliest), self.world.tick)
        undone = bytearray()
        while (stretch := self._stretches.pop()).first > tick:
            undone[:0] = stretch.keys
        kept = tick - stretch.first
        undone[:0] = stretch.keys[kept:]

        self.world = stretch.start.restore()
        self._stretches.append(_Stretch(stretch.first, stretch.start))
        for keys in stretch.keys[:kept]:
            for when, change in stretch.changes:
                if when == self.world.tick:
                    self.apply(change)
            self.step(keys)
        return undone

    def _begin_stretch(self) -> None:
        self._stretches.append(_Stretch(self.world.tick, snapshot(self.world)))
