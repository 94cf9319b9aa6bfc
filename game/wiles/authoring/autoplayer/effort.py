"""A count of the work that a run has done. A clock would end it differently on each machine."""

from wiles.sim.core.snapshot import Snapshot
from wiles.sim.core.world import World

# The unit is one enemy's share of one tick. These are what other work costs beside that.
A_TICK = 4
A_SPOT = 1
SNAPSHOT_BYTES = 16


class Effort:
    def __init__(self, allowed: int) -> None:
        self.left = allowed

    @property
    def spent(self) -> bool:
        return self.left <= 0

    def count_ticks(self, world: World, ticks: int) -> None:
        self.left -= ticks * (A_TICK + len(world.enemies))

    def count_snapshot(self, taken: Snapshot) -> None:
        self.left -= len(taken.data) // SNAPSHOT_BYTES

    def count_spots(self, spots: int) -> None:
        self.left -= spots * A_SPOT
