"""A world and its recent history, for rewinding.

A world is a function of its inputs, so the past is kept as a snapshot every half second and the
inputs since. Any tick is one restore and a few steps away, and the oldest segment is dropped as a
new one begins, so memory stays flat however long the game runs.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import TypeAlias

from wiles.authoring.recording.model import Assist, ExtraLives
from wiles.sim.core.snapshot import Snapshot, snapshot
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.sim.load.reload import reload_stage
from wiles.space import TICKS_PER_SECOND

REWIND_TICKS = 60 * TICKS_PER_SECOND
SEGMENT_TICKS = 30

Change: TypeAlias = Stage | Assist
"""What can be done to a world between two ticks: a reload or an assist."""


@dataclass(slots=True)
class _Segment:
    first: int
    start: Snapshot
    keys: list[int] = field(default_factory=list)
    changes: list[tuple[int, Change]] = field(default_factory=list)
    """Each with the tick after which it was made."""


class Timeline:
    def __init__(self, world: World) -> None:
        self.world = world
        """Rewinding replaces the object, and so may a reload."""
        self._segments = deque[_Segment](maxlen=REWIND_TICKS // SEGMENT_TICKS + 1)
        self._begin_segment()

    @property
    def earliest(self) -> int:
        """The tick furthest back that can still be reached."""
        return self._segments[0].first

    def step(self, keys: int) -> None:
        if self.world.status != "playing":
            return
        self.world.step(keys)
        segment = self._segments[-1]
        segment.keys.append(keys)
        if len(segment.keys) == SEGMENT_TICKS:
            self._begin_segment()

    def apply(self, change: Change) -> list[str]:
        """Applies a change between ticks. Returns notes for the author."""
        self._segments[-1].changes.append((self.world.tick, change))
        if isinstance(change, bool):
            self.world.invulnerable = change
            return []
        if isinstance(change, ExtraLives):
            self.world.scoreboard.lives += change.lives
            return []
        self.world, notes = reload_stage(self.world, change)
        return notes

    def go_back(self, tick: int) -> list[int]:
        """Rewinds to that tick, or the earliest that is kept. Returns the keys undone."""
        tick = min(max(tick, self.earliest), self.world.tick)
        undone: list[int] = []
        while (segment := self._segments.pop()).first > tick:
            undone[:0] = segment.keys
        kept = tick - segment.first
        undone[:0] = segment.keys[kept:]

        self.world = segment.start.restore()
        self._segments.append(_Segment(segment.first, segment.start))
        for keys in segment.keys[:kept]:
            for when, change in segment.changes:
                if when == self.world.tick:
                    self.apply(change)
            self.step(keys)
        return undone

    def _begin_segment(self) -> None:
        self._segments.append(_Segment(self.world.tick, snapshot(self.world)))
