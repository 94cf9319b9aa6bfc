"""What every movement provides, and the words that mean the same in all of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar

from wiles.lang import vocabulary as foe
from wiles.maps.level import Level
from wiles.problems import Problem
from wiles.shared import Shared
from wiles.sim.bodies import Bend, Body, Enemy, Footing
from wiles.sim.options import MapClass, Option
from wiles.sim.words import FLOORS, MAZE, PLATFORM, Topic
from wiles.space import TICKS_PER_SECOND, TILE, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.stage import Stage
    from wiles.sim.sweep import Point
    from wiles.sim.world import World

moving = Topic("Moving")
SPEED = moving.trait("speed", foe.SPEED, 0, "How fast it goes. The most is 960 tiles/s.")
WALL = moving.event(
    "wall",
    "Its way is blocked by the tile `block`. Unless the script turns it, it finds another way.",
    block=foe.TILE,
)
ENTERED = moving.event("tile", "It has reached a new tile.")
LEDGE = moving.only(FLOORS, PLATFORM).event(
    "ledge", "It is at the end of a floor: about to walk off one, or rising past one in a shaft."
)
LANDED = moving.only(FLOORS, PLATFORM).event("landed", "It has come down on a floor.")

doors = Topic("Doors and holes", MAZE, FLOORS)
DOOR = doors.event("door", "It has walked up to the shut door on the tile `door`.", door=foe.TILE)
HOLE = doors.event("hole", "It has dropped into a hole, or a gap in the floor.")
PASSES_DOORS = doors.trait("passes_doors", foe.TRUTH, False, "It goes through shut doors.")

WALL_CLASS = MapClass("wall", "Solid.", live=False, in_walls=True, spreads=True)

PER_TICK = TILE // TICKS_PER_SECOND
LONGEST_STRIDE = 16 * TILE
# The period of an axis that does not wrap: further than any two bodies can be.
ENDLESS = 1 << 40


class _Strides(dict[float, int]):
    """The distance covered in one tick at each speed. It is asked for everyone on every tick,
    and looking it up takes a quarter of the time of working it out."""

    def __missing__(self, speed: float) -> int:
        if len(self) > 1000:
            self.clear()
        stride = self[speed] = int(min(max(speed * PER_TICK, 0), LONGEST_STRIDE))
        return stride


STRIDE_AT = _Strides()


class Movement(ABC):
    name: ClassVar[str]
    side_view: ClassVar[bool]
    pace: ClassVar[float]
    """The player's speed, in tiles a second, where the map does not say."""
    hero: ClassVar[str]
    classes: ClassVar[tuple[MapClass, ...]] = ()
    options: ClassVar[tuple[Option[object], ...]] = ()

    def __init__(self, stage: "Stage") -> None:
        self.level: Level = stage.level
        self.wraps = (False, False)
        self.period = (ENDLESS, ENDLESS)
        self.shut: frozenset[Cell] = frozenset()

    @staticmethod
    @abstractmethod
    def lay_out(stage: "Stage") -> Shared:
        """Works out from the drawing whatever never changes. The stage keeps it as `ground`."""

    @abstractmethod
    def move_player(self, world: "World", keys: int, pressed: int) -> None: ...

    @abstractmethod
    def move_enemy(self, world: "World", enemy: Enemy, stride: int, /) -> None: ...

    @abstractmethod
    def is_solid(self, cell: Cell) -> bool: ...

    @abstractmethod
    def onward(self, cell: Cell) -> Iterable[Cell]:
        """The tiles that the player could get to next from this one, doors aside."""

    def place(self, body: Body, cell: Cell, heading: Direction | None) -> None:
        body.x, body.y, body.cell = cell[0] * TILE, cell[1] * TILE, cell
        body.vx = body.vy = body.lift = 0
        body.footing, body.wish = Footing.GROUND, None
        body.stand_still()
        self.face(body, heading or ("left" if isinstance(body, Enemy) else "right"))

    def begin_life(self) -> None:  # noqa: B027 (optional)
        """Forgets whatever belonged to the last life."""

    def set_down(self, enemy: Enemy) -> None:  # noqa: B027 (optional)
        """Frees an enemy from whatever only the state that it has lost would have ended."""

    def delay(self, body: Body, ticks: int) -> None:  # noqa: B027 (optional)
        """Holds a body up, in a movement where that does not spoil a jump."""

    def face(self, body: Body, way: Direction) -> None:
        if way in ("left", "right"):
            body.heading = way

    def turn(self, body: Body, way: Direction) -> None:
        self.face(body, way)

    def way_toward(self, body: Body, x: int, y: int) -> Direction:
        return "left" if x < body.x else "right" if x > body.x else body.heading

    def shut_doors(self, cells: frozenset[Cell]) -> None:
        self.shut = cells

    def awake(self, world: "World") -> list[Enemy]:
        """The enemies that think and move on this tick."""
        return world.enemies

    def kept_apart(
        self, a: Body, a_leg: tuple["Point", "Point"], b: Body, b_leg: tuple["Point", "Point"]
    ) -> bool:
        """Whether two bodies that overlap on the screen are still out of each other's reach."""
        return False

    def is_stomp(self, world: "World", enemy: Enemy, time: float) -> bool:
        return False

    def route_of(self, enemy: Enemy) -> list[Cell]:
        return []

    def reachable(self, *starts: Cell) -> set[Cell]:
        seen, edge = set(starts), list(starts)
        while edge:
            fresh = [cell for cell in self.onward(edge.pop()) if cell not in seen]
            seen.update(fresh)
            edge += fresh
        return seen

    def survey(self, world: "World") -> Iterator[Problem]:
        """Mistakes in the drawing that do not stop the level from running."""
        return iter(())


def bend(body: Body, distance_left: int) -> None:
    """Notes that the body may change direction here, with this much of its stride to go."""
    if 0 < distance_left < body.stride:
        body.bends += (Bend(1 - distance_left / body.stride, body.dx, body.dy),)


def has_stopped(enemy: Enemy) -> bool:
    """Whether a handler that ran in mid-move has ended the move."""
    return enemy.halt > 0 or enemy.machine.traits[SPEED] <= 0
