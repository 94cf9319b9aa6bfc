"""Which enemies of a long level are near enough to the player to be worth waking.

It goes by distance and not by what the window shows, so a run with no window plays out the same.
"""

from typing import TYPE_CHECKING

from wiles.lang.vocabulary import NUMBER, TRUTH
from wiles.sim.bodies import Enemy
from wiles.sim.options import Option
from wiles.sim.words import PLATFORM, Topic

if TYPE_CHECKING:
    from wiles.sim.world import World

WAKE_DISTANCE = Option(
    "wake_distance",
    NUMBER,
    40,
    "On platforms, enemies more than this many tiles from the player sleep.",
    least=1,
)
RESTLESS = Topic("Platforms", PLATFORM).trait(
    "restless", TRUTH, False, "It stays awake far from the player, and wakes whoever it comes near."
)

TICKS_BETWEEN_ROLL_CALLS = 12
# A restless enemy wakes its own stretch of so many columns, and the stretch on either side.
STRETCH = 8


class Waking:
    __slots__ = ("called", "distance", "due", "roused")

    def __init__(self, distance: float) -> None:
        self.distance = distance
        self.roused: list[Enemy] = []
        self.called: list[Enemy] = []
        """The cast at the last roll call. The world makes a new list whenever it changes."""
        self.due = 0

    def awake(self, world: "World") -> list[Enemy]:
        if world.clock >= self.due or world.enemies is not self.called:
            self._call_the_roll(world)
        return self.roused

    def _call_the_roll(self, world: "World") -> None:
        self.called, self.due = world.enemies, world.clock + TICKS_BETWEEN_ROLL_CALLS
        (x, y), distance = world.player.cell, self.distance
        restless = {
            each.cell[0] // STRETCH for each in self.called if each.machine.traits[RESTLESS]
        }
        stirred = {stretch + side for stretch in restless for side in (-1, 0, 1)}
        self.roused = []
        for enemy in self.called:
            column, row = enemy.cell
            near = abs(column - x) <= distance and abs(row - y) <= distance
            if near or column // STRETCH in stirred:
                enemy.awake = True
                self.roused.append(enemy)
            elif enemy.awake:
                enemy.awake = False
                enemy.stand_still()
