"""A mover carries one actor, and holds whatever state that needs, such as a velocity."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar

from wiles.sim.core.terms import HEIGHT, SOLID, WALK, WIDTH
from wiles.space import HALF, TILE, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.core.actor import Actor


class Footing(IntEnum):
    GROUND = 0
    FALLING = 1
    RISING = 2
    HOPPING = 3
    """Between a floor and a shaft."""
    THROWN = 4
    CARRIED = 5
    """A mechanic is moving it."""
    FLYING = 6
    CLIMBING = 7


# An enum's member is slow to look up, and these are wanted for every actor on every tick.
GROUND, FALLING, RISING, HOPPING, THROWN, CARRIED, FLYING, CLIMBING = Footing


class Mover(ABC):
    __slots__ = ("footing",)

    motion: ClassVar[str] = WALK
    """The value of the `motion` trait that selects it."""
    overrides_motion: ClassVar[bool] = False
    """Whether it keeps the actor whatever that trait says."""
    # Smaller than the pictures, so that a near miss is a miss.
    usual_width: ClassVar[int] = TILE * 3 // 5
    usual_height: ClassVar[int] = TILE * 3 // 5

    def __init__(self) -> None:
        self.footing = GROUND

    @abstractmethod
    def move(self, world: Any, actor: Any, /) -> None:
        """Makes one tick's move, and records it in the body's `dx`, `dy`, `stride` and `bends`.

        Most moves go straight on and meet nothing. A mover that can tell how many such moves will
        follow may set the body's `repeats`, and the world then makes them without calling it.
        The repeats end early if the actor's script acts, if anything else moves the body, or if the
        terrain changes.
        """

    @abstractmethod
    def place(self, actor: "Actor", cell: Cell) -> None:
        """Puts the actor at rest on the centre of an open tile."""

    @abstractmethod
    def settle(self, actor: "Actor") -> None:
        """Takes over an actor where it is or, if it cannot be there, on the nearest open spot."""

    def resize(self, actor: "Actor") -> None:
        """Gives the body the size that its traits ask for."""
        traits = actor.machine.traits
        actor.half_width = extent(traits[WIDTH], TILE if traits[SOLID] else self.usual_width) // 2
        actor.height = extent(traits[HEIGHT], TILE if traits[SOLID] else self.usual_height)
        actor.below = self.depth_below(actor.height)

    def make_room(self, actor: "Actor") -> None:  # noqa: B027 (optional)
        """Moves the actor clear of a wall that it has just grown into."""

    def depth_below(self, height: int) -> int:
        """How far a body reaches below its position. A walker in a side view stands on its tile."""
        return HALF

    def face(self, actor: "Actor", way: Direction) -> None:
        if way in ("left", "right"):
            actor.heading = way

    def turn(self, actor: "Actor", way: Direction) -> None:
        self.face(actor, way)

    def drive(self, actor: "Actor", way: Direction) -> None:
        """The person who steers this enemy is holding a direction."""
        self.turn(actor, way)

    def passes_gates(self, actor: "Actor") -> bool:
        """Whether it may now go through the gate of a home, as on its way in or out."""
        return False

    def cancel_turn(self) -> None:  # noqa: B027 (optional)
        """Forgets a turn that it was waiting to take."""

    def forget_target(self) -> None:  # noqa: B027 (optional)
        """Lets go of any actor that it was travelling to."""

    def delay(self, actor: "Actor", ticks: int) -> None:  # noqa: B027 (optional)
        """Holds the actor up, unless that would spoil a jump."""

    def release(self, actor: "Actor") -> None:  # noqa: B027 (optional)
        """Frees the actor from a mechanic's hold, after a reload took away the state it was in."""

    def tiles_changed(self, actor: "Actor", cells: Collection[Cell]) -> None:  # noqa: B027 (optional)
        """Keeps the actor out of any wall that has just appeared."""

    def shove(self, actor: "Actor", dx: int, dy: int) -> bool:
        """A solid carries or pushes it, as far as walls allow. False if it is out of reach."""
        return False

    def support(self, actor: "Actor") -> "Actor | None":
        """The solid that it is riding."""
        return None

    def clearance(self, actor: "Actor") -> int:
        """The height of the lowest gap that it fits through."""
        return actor.height

    def route(self, actor: "Actor") -> list[Cell]:
        """The tiles between the actor and its target, for the inspector."""
        return []


def extent(tiles: float | None, usual: int) -> int:
    """A `width` or `height` trait as a distance."""
    return usual if tiles is None else round(min(max(tiles, 0.25), 8) * TILE)
