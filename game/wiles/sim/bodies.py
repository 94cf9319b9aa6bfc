"""The player and the enemies: where they are and how they are moving."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple

from wiles.lang.runtime.machine import StateMachine
from wiles.space import TILE, Cell, Direction

PLAYER_ID = 0

# Smaller than the pictures, so that a near miss is a miss.
HALF_WIDTH = TILE * 3 // 10


class Footing(IntEnum):
    GROUND = 0
    FALLING = 1
    RISING = 2
    HOPPING = 3
    """Between a floor and a shaft."""
    THROWN = 4
    CARRIED = 5


class Bend(NamedTuple):
    """A change of direction within a tick, measured from where the tick's move began."""

    time: float
    dx: int
    dy: int


@dataclass(slots=True, eq=False)
class Body:
    id: int
    x: int = 0
    y: int = 0
    cell: Cell = (0, 0)
    heading: Direction = "right"
    half_width: int = HALF_WIDTH
    height: int = 2 * HALF_WIDTH

    # This tick's move, which contacts are swept along.
    dx: int = 0
    dy: int = 0
    stride: int = 0
    """No part of the move was further than this from where it ended."""
    bends: tuple[Bend, ...] = ()

    footing: Footing = Footing.GROUND
    halt: int = 0
    """Ticks before it may move again."""
    wish: Direction | None = None
    """A turn to take at the first chance."""

    # In a maze.
    node: int = 0
    offset: int = 0
    """From its tile's centre along its heading: negative on the way in."""
    under: bool = False

    # In a side view.
    vx: int = 0
    vy: int = 0
    landing: int = 0
    """The x at which a hop or a throw ends."""
    lift: int = 0

    def stand_still(self) -> None:
        self.dx = self.dy = self.stride = 0
        self.bends = ()

    @property
    def look(self) -> str:
        raise NotImplementedError

    @property
    def flashing(self) -> bool:
        return False


@dataclass(slots=True, eq=False)
class Player(Body):
    hero: str = ""
    form: str = ""
    """What an item has made of it: nothing, `big` or `fire`."""
    pose: str = ""
    speed: float = 0.0
    boost: int = 1
    moving: bool = False
    locked: bool = False
    """Something else is steering it."""
    safe_until: int = 0
    safe: bool = False
    streak: int = 0
    """Stomps since it last stood on the ground."""
    visited: list[Cell] = field(default_factory=list)
    """The tiles that it entered in this tick."""

    @property
    def look(self) -> str:
        if self.footing is Footing.CARRIED:
            return ""
        return "_".join(part for part in (self.hero, self.form, self.pose) if part)

    @property
    def flashing(self) -> bool:
        return self.safe


@dataclass(slots=True, eq=False, kw_only=True)
class Enemy(Body):
    machine: StateMachine
    start: Cell
    gone: bool = False
    awake: bool = True
    target: Cell | None = None
    via: tuple[Direction, ...] | None = None
    """The last steps allowed on its way to `target`; None if it is not following a route."""
    errand: Cell | Body | None = None
    errand_tick: int = -2
    """The last tick on which the script still wanted the errand run."""
    stood: int = 0
    """How long it has been standing, if that is its errand."""
    streak: int = 0
    """Enemies that it has struck since it last met the player."""
    draws: int = 0
    drawn_on: int = -1

    @property
    def traits(self) -> dict[str, Any]:
        return self.machine.traits

    @property
    def look(self) -> str:
        down_a_hole = self.footing is Footing.CARRIED and self.halt
        return "" if down_a_hole else str(self.machine.traits["look"])

    def hears(self, event: str) -> bool:
        return event in self.machine.state.events

    def is_a(self, name: str) -> bool:
        return name.lower() in map(str.lower, self.machine.behaviour.lineage)

    def retire(self) -> None:
        """Lets go of other actors, or one remembered enemy could keep all its forebears alive."""
        self.errand = None
        self.machine.retire()
