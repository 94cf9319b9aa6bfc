"""One seat's keys, in the worlds that its planner imagines."""

from collections.abc import Iterable

from wiles.authoring.autoplayer.effort import Effort
from wiles.sim.core.actor import Player
from wiles.sim.core.seat import BITS_A_SEAT
from wiles.sim.core.world import World


class SeatControls:
    def __init__(self, seat: int, effort: Effort) -> None:
        self.seat, self.effort = seat, effort
        self.partner: dict[int, int] = {}
        """By tick, the keys that the other seat means to press."""

    def player(self, world: World) -> Player:
        return world.roster.players[self.seat]

    def is_in_play(self, world: World) -> bool:
        caught = world.dying or world.roster.players[self.seat].returns_at
        return world.status == "playing" and not caught

    def step(self, world: World, keys: int) -> None:
        world.step(keys << BITS_A_SEAT * self.seat | self.partner.get(world.tick, 0))

    def press(self, world: World, keys: Iterable[int]) -> None:
        """Plays keys until they run out or the life is over."""
        began = world.tick
        for each in keys:
            if not self.is_in_play(world):
                break
            self.step(world, each)
        self.effort.count_ticks(world, world.tick - began)
