"""All that the autoplayer needs to know about one kind of motion."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple, TypeAlias

from wiles.authoring.autoplayer.survey import Survey
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.keys import ACTION, RUN
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.motion.strides import STRIDE_AT, speed_of
from wiles.space import TILE, Cell

Spot: TypeAlias = tuple[Cell, bool]
"""A tile, and which of two ways the player is on it: under a bridge, say, or rising in a shaft."""

Steering: TypeAlias = Callable[[World], Iterator[int]]
"""Gives the keys for one tick after another, watching the world as they take effect."""

PAUSE_TICKS = 12
THROUGH_A_BRICK = 200
THROUGH_A_BARRIER = 5000
"""A barrier may open, but whatever can be reached without passing one comes first."""


class Use(NamedTuple):
    """A use of one of the hero's own actions."""

    key: int
    range: int
    """How many tiles away its target is."""


class Move(NamedTuple):
    """Something worth trying. Only playing it shows where it really ends."""

    spot: Spot
    cost: float
    """Roughly the ticks that it takes, and more if it is awkward."""
    steering: Steering
    action: Use | None = None
    patient: bool = False
    """It is a wait for something that is known to come, so repeating it is not tedious."""


class Pilot(ABC):
    """It is made for the terrain as it is at one time, and replaced when that changes."""

    action_keys: tuple[int, ...] = (ACTION, RUN)
    """The keys that are free for a hero's script to give a meaning."""

    fatal_share = 0.04
    """The share of a search's tries that may die before it flees."""
    has_momentum = False
    """Whether every mistimed key changes where the player ends up."""

    def __init__(self, world: World, seat: int, survey: Survey, earlier: "Pilot | None") -> None:
        self.seat = seat
        self.tile_ticks = TILE / max(1, STRIDE_AT[speed_of(self.player(world)) or world.stage.pace])
        self._goals = [type(each) for each in world.mechanics.all() if _is_a_goal(world, each)]
        self.barriers = survey.barriers(world)
        self.bricks: frozenset[Cell] = frozenset()
        """The solid tiles that its links go through, in the hope that they can be broken."""

    def player(self, world: World) -> Player:
        return world.roster.players[self.seat]

    @abstractmethod
    def spot(self, world: World) -> Spot:
        """Where the player is."""

    @abstractmethod
    def links(self, spot: Spot) -> Iterable[tuple[Spot, float]]:
        """The spots that are one move on if no enemy is in the way, each with its cost."""

    @abstractmethod
    def moves(self, world: World) -> Iterable[Move]: ...

    def attacks(self, world: World, actors: Sequence[Actor], tiles: Collection[Cell]) -> list[Move]:
        """More moves, aimed straight at these wanted actors and solid tiles."""
        return []

    def goal_spots(self, world: World) -> frozenset[Spot]:
        """The spots at which the map's goal would be a step nearer."""
        cells = chain.from_iterable(world.mechanics[kind].remaining(world) for kind in self._goals)
        return frozenset(zip(cells, repeat(False)))

    def spots_for(self, cell: Cell) -> Iterable[Spot]:
        """The spots to head for, to get at something on this tile."""
        return [(cell, False)]

    def toll(self, cell: Cell) -> int:
        """What entering a tile costs beyond the walk."""
        if cell in self.barriers:
            return THROUGH_A_BARRIER
        return THROUGH_A_BRICK if cell in self.bricks else 0

    def bearing(self, world: World) -> Hashable:
        """What sets two players on the same spot apart."""
        return self.player(world).heading

    def is_settled(self, world: World) -> bool:
        """Whether a plan may end here: one that ends in mid-air has not shown that it is safe."""
        return self.player(world).mover.footing in (Footing.GROUND, Footing.FLYING)


def _is_a_goal(world: World, mechanic: Mechanic) -> bool:
    """On a map with no `goal`, rules that count the dots or loot left presumably want them gone."""
    if world.goal:
        return mechanic is world.goal
    sensor = f"{mechanic.goal}_left"
    return any(sensor in rules.blueprint.words for rules in world.roster.rules.values())


def pause(world: World) -> Iterator[int]:
    return repeat(0, PAUSE_TICKS)


def has_actions(player: Player) -> bool:
    """Whether its script now listens to the keys."""
    return player.hears("pressed") or "held" in player.blueprint.words
