"""A mechanic is plain data, and hooks that the world calls at fixed points of a tick.

Every mechanic that suits a level's movement is made, so that its sensors always have an answer,
but hooks are called only on those that are in use. A mechanic is copied by snapshots and outlives
a reload of the pictures, so it reads pieces and art from `world.tiles` and keeps none. A restored
set may iterate in another order: sort one before acting on its members in turn.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from wiles.maps.level import Piece
from wiles.problems import Problem
from wiles.shared import Shared
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.display import Gauge, Prop
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.tiles import Tiles
from wiles.space import Cell

if TYPE_CHECKING:
    from wiles.sim.core.world import World


class Mechanic:
    movements: ClassVar[tuple[str, ...]] = ()
    """The movements that it suits; none listed means all."""
    needs: ClassVar[tuple[type["Mechanic"], ...]] = ()
    """The mechanics that it calls on. They are made before it, and their hooks run first."""
    classes: ClassVar[tuple[MapClass, ...]] = ()
    options: ClassVar[tuple[Option[object], ...]] = ()
    """The map properties that tune it."""
    goal: ClassVar[str | None] = None
    """The value of a map's `goal` that it judges, by calling `world.reach(self)`."""
    any_one_wins: ClassVar[bool] = False
    """Whether one of the `remaining` tiles is enough, or the goal needs them all."""

    # While the level loads.

    @staticmethod
    def implied_classes(layout: Shared, start: Cell) -> Mapping[str, frozenset[Cell]]:
        """Tiles that have one of its classes without being drawn so."""
        return {}

    @staticmethod
    def spawns(tiles: Tiles) -> Iterable[tuple[Piece, str]]:
        """Each piece that may spawn something, with the name of its script."""
        return ()

    def __init__(self, world: "World") -> None:
        """No actor exists yet."""

    def in_use(self, world: "World") -> bool:
        """Asked again whenever the tiles or the scripts change."""
        drawn = any(world.tiles.active_cells(kind.name) for kind in self.classes)
        return drawn or self.goal == world.stage.goal

    # Play, in the order of a tick.

    def begin_life(self, world: "World") -> None:
        """Everyone is at their start, and no script has run yet."""

    def keys_pressed(self, world: "World", player: Player) -> None:
        """Some of the player's keys have just gone down, and it is about to move."""

    def player_leaving(self, world: "World", player: Player) -> None:
        """In a maze, the player is about to leave a tile's centre."""

    def player_centred(self, world: "World", player: Player) -> None:
        """In a maze, the player has reached a tile's centre."""

    def player_landed(self, world: "World", player: Player) -> None:
        """In a house, the player has come down on a floor."""

    def breaks_under(self, world: "World", actor: Actor) -> bool:
        """In a house, an actor has hit a trampoline. Returns whether it falls through."""
        return False

    def head_bumped(self, world: "World", player: Player, cell: Cell) -> None:
        """On platforms, the player's head has hit a brick or a box."""

    def players_moved(self, world: "World") -> None:
        """The players have moved, and the enemies and things are about to."""

    def take_contact(self, world: "World", player: Player, actor: Actor, stomp: bool) -> bool:
        """A player has met an actor. Returns whether this mechanic has settled what that means."""
        return False

    def protects(self, player: Player) -> bool:
        return False

    def player_entered(self, world: "World", player: Player, cells: Sequence[Cell]) -> None:
        """The player came to these tiles during this tick."""

    def tick(self, world: "World") -> None:
        """Everyone has moved, and contacts are settled."""

    def tiles_changed(self, world: "World", changes: Mapping[Cell, str]) -> None:
        """Called whether or not it is in use, since the change may bring it into use."""

    def refill(self, world: "World") -> None:
        """Rules have asked for whatever the player has used up to be put back."""

    def script_replaced(self, actor: Actor) -> None:
        """A reload has changed an actor's script."""

    # What the window and the tools read.

    def fixtures(self, world: "World", cells: Sequence[Cell]) -> Iterable[Prop]:
        """What stands on these tiles. The window asks again only when `appearance` changes."""
        return ()

    def appearance(self, world: "World") -> object:
        """A copy or summary of all that `fixtures` depends on, apart from the tiles."""
        return None

    def props(self, world: "World") -> Iterable[Prop]:
        """What moves, or changes often."""
        return ()

    def gauge(self, world: "World") -> Gauge | None:
        return None

    def remaining(self, world: "World") -> Collection[Cell]:
        """The tiles that the player must still visit to reach its goal."""
        return ()

    def wants(self, world: "World", node: int) -> bool:
        """For a bridge that is `remaining`, whether a visit to this one of its two nodes counts."""
        return True

    def lint(self, world: "World") -> Iterator[Problem]:
        """Mistakes in the map that do not stop the level from running."""
        return iter(())


SomeMechanic = TypeVar("SomeMechanic", bound=Mechanic)


class Mechanics:
    """A world's mechanics. Iterating gives those in use, in the order of their hooks."""

    __slots__ = ("_by_class", "_in_use", "after_players", "centring", "entering", "goal", "ticking")

    def __init__(self) -> None:
        self._by_class: dict[type[Mechanic], Mechanic] = {}

    def __iter__(self) -> Iterator[Mechanic]:
        return iter(self._in_use)

    def __getitem__(self, kind: type[SomeMechanic]) -> SomeMechanic:
        return self._by_class[kind]  # type: ignore[return-value]

    def all(self) -> Iterable[Mechanic]:
        return self._by_class.values()

    def make(self, world: "World", kinds: Iterable[type[Mechanic]]) -> None:
        for kind in kinds:
            if kind not in self._by_class:
                self.make(world, kind.needs)
                self._by_class[kind] = kind(world)

    def review(self, world: "World") -> None:
        """Works out which are in use, and which of those have each of the frequent hooks."""
        self._in_use = [mechanic for mechanic in self.all() if mechanic.in_use(world)]
        self.after_players = self._overriding("players_moved")
        self.centring = self._overriding("player_centred", "player_leaving")
        self.entering = self._overriding("player_entered")
        self.ticking = self._overriding("tick")
        self.goal = next((each for each in self if each.goal == world.stage.goal), None)

    def _overriding(self, *hooks: str) -> list[Mechanic]:
        return [
            each
            for each in self
            if any(getattr(type(each), hook) is not getattr(Mechanic, hook) for hook in hooks)
        ]
