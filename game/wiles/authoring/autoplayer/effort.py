"""A count of the work that a run has done. A clock would end it differently on each machine."""

from wiles.sim.core.cloning import clone
from wiles.sim.core.world import World

# The unit is one actor's share of one tick. These are what other work costs beside that.
A_TICK = 4
A_SPOT = 1
A_COPY = 80
AN_ACTOR_COPIED = 14
TILES_COPIED_FOR_ONE = 16


class Effort:
    def __init__(self, allowed: int, patience: int) -> None:
        """`patience` is the most that may be spent without getting any further."""
        self._allowed, self._patience = allowed, patience
        self.used = 0
        self._limit = min(allowed, patience)

    @property
    def spent(self) -> bool:
        return self.used >= self._limit

    def note_headway(self) -> None:
        self._limit = min(self._allowed, self.used + self._patience)

    def discount(self, work: int) -> None:
        """Some work that has been done does not count against its patience."""
        self._limit = min(self._allowed, self._limit + work)

    def count_ticks(self, world: World, ticks: int) -> None:
        self.used += ticks * (A_TICK + len(world.roster.awake))

    def count_spots(self, spots: int) -> None:
        self.used += spots * A_SPOT

    def copy(self, world: World) -> World:
        level = world.stage.level
        self.used += A_COPY + AN_ACTOR_COPIED * len(world.roster.actors)
        self.used += level.width * level.height // TILES_COPIED_FOR_ONE
        return clone(world)
