"""All that the autoplayer needs to know about a movement."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import repeat
from typing import NamedTuple, TypeAlias

from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.motion.strides import STRIDE_AT
from wiles.space import TILE, Cell

Spot: TypeAlias = tuple[Cell, bool]
"""A tile, and which of two ways the player is on it: under a bridge, say, or rising in a shaft."""

Steering: TypeAlias = Callable[[World], Iterator[int]]
"""Gives the keys for one tick after another, watching the world as they take effect."""

PAUSE_TICKS = 12


class Move(NamedTuple):
    """Something worth trying. Only playing it shows where it really ends."""

    spot: Spot
    cost: float
    """Roughly the ticks that it takes, and more if it is awkward."""
    steering: Steering


class Pilot(ABC):
    def __init__(self, world: World) -> None:
        self.tile_ticks = TILE / max(1, STRIDE_AT[world.stage.pace])

    @abstractmethod
    def spot(self, world: World) -> Spot:
        """Where the player is."""

    @abstractmethod
    def links(self, spot: Spot) -> Iterable[tuple[Spot, float]]:
        """The spots that are one move on if no enemy is in the way, each with its cost."""

    @abstractmethod
    def moves(self, world: World) -> Iterable[Move]: ...

    def wanted(self, world: World) -> frozenset[Spot]:
        """The spots at which the goal would be a step nearer."""
        assert world.goal
        return frozenset((cell, False) for cell in world.goal.remaining(world))

    def bearing(self, world: World) -> Hashable:
        """What sets two players on the same spot apart."""
        return world.player.heading

    def is_settled(self, world: World) -> bool:
        """Whether a plan may end here: one that ends in mid-air has not shown that it is safe."""
        return world.player.mover.footing is Footing.GROUND


def pause(world: World) -> Iterator[int]:
    return repeat(0, PAUSE_TICKS)
