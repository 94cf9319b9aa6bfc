"""What a mechanic is: plain data, and hooks that the world calls at fixed points of a tick.

Every mechanic that suits a level's movement is made, so that its sensors always have an answer,
but only those that are `present` have their hooks called. A mechanic is copied by snapshots and
outlives a reload of the pictures, so it reads pieces and art from `world.stage` and keeps none.
A restored set may iterate in another order: sort one before acting on its members in turn.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from wiles.problems import Problem
from wiles.sim.bodies import Enemy
from wiles.sim.options import MapClass, Option
from wiles.sim.show import Gauge, Prop
from wiles.space import Cell

if TYPE_CHECKING:
    from wiles.sim.world import World


class Mechanic:
    movements: ClassVar[tuple[str, ...]] = ()
    """The movements that it suits; none listed means all."""
    classes: ClassVar[tuple[MapClass, ...]] = ()
    options: ClassVar[tuple[Option[object], ...]] = ()
    """The map properties that tune it."""
    goal: ClassVar[str | None] = None
    """The value of a map's `goal` that it judges, by calling `world.reach(self)`."""
    any_one_wins: ClassVar[bool] = False
    """Whether one of the `remaining` tiles is enough, or the goal needs them all."""

    def __init__(self, world: "World") -> None:
        stage = world.stage
        drawn = any(stage.cells(kind.name) for kind in self.classes)
        self.present = drawn or self.goal == stage.goal

    # Play, in the order of a tick.

    def begin_life(self, world: "World") -> None:
        """Everyone is at their start, and no script has run yet."""

    def keys_pressed(self, world: "World", pressed: int) -> None:
        """These keys have just gone down, and the player is about to move."""

    def player_leaving(self, world: "World") -> None:
        """In a maze, the player is about to leave a tile's centre."""

    def player_centred(self, world: "World") -> None:
        """In a maze, the player has reached a tile's centre."""

    def take_contact(self, world: "World", enemy: Enemy, stomp: bool) -> bool:
        """The player has met an enemy. True if this mechanic settles what that means."""
        return False

    def absorb_hit(self, world: "World") -> bool:
        """True if it saves the player from being hurt."""
        return False

    def player_entered(self, world: "World", cells: Sequence[Cell]) -> None:
        """The player came to these tiles during this tick."""

    def tick(self, world: "World") -> None:
        """Everyone has moved, and contacts are settled."""

    # What the window and the tools read.

    def fixtures(self, world: "World", cells: Sequence[Cell]) -> Iterable[Prop]:
        """What stands on these tiles. Raise `world.revision` when the answer changes."""
        return ()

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

    def survey(self, world: "World") -> Iterator[Problem]:
        """Mistakes in the drawing that do not stop the level from running."""
        return iter(())
