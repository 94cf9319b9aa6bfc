"""What the core asks of a movement: the terrain of a maze, of floors or of platforms."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar

from wiles.problems import Problem
from wiles.shared import Shared
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.mover import Mover
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.sweep import ENDLESS, Leg
from wiles.sim.core.terms import HEIGHT, MOTION, WIDTH
from wiles.sim.core.tiles import Tiles
from wiles.space import Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.core.stage import Stage
    from wiles.sim.core.world import World


class Movement(ABC):
    name: ClassVar[str]
    side_view: ClassVar[bool]
    has_gravity: ClassVar[bool] = False
    """Whether walkers fall freely, and so can stand on a solid, or only go from tile to tile."""
    pace: ClassVar[float]
    """The player's speed, in tiles a second, where the map does not say."""
    hero: ClassVar[str]
    """The player's script and look, where the map does not say."""
    classes: ClassVar[tuple[MapClass, ...]] = ()
    options: ClassVar[tuple[Option[object], ...]] = ()

    def __init__(self, stage: "Stage") -> None:
        self.level = stage.level
        self.wraps = (False, False)
        self.period = (ENDLESS, ENDLESS)
        """The distance after which each axis repeats."""
        self.away_from_seam = (-ENDLESS, ENDLESS)
        """The range of x in which a body cannot reach across an edge that wraps."""
        self.searches = False
        """Whether route searches are large enough to be spread over ticks."""
        self.shut: frozenset[Cell] = frozenset()
        """The tiles of the shut doors."""
        self.has_solids = False
        """Whether any body is solid."""

    @staticmethod
    @abstractmethod
    def lay_out(tiles: Tiles) -> Shared:
        """Works out the terrain from the tiles. The stage keeps the result as its `layout`."""

    @abstractmethod
    def change_tiles(self, tiles: Tiles, cells: Iterable[Cell]) -> None:
        """Brings the terrain up to date after these tiles have changed."""

    @abstractmethod
    def make_mover(self, actor: Actor, motion: str) -> Mover: ...

    @abstractmethod
    def is_solid(self, cell: Cell) -> bool: ...

    @abstractmethod
    def reachable(self, stage: "Stage", start: Cell) -> set[Cell]:
        """The tiles that the player could get to from this one, doors aside."""

    @abstractmethod
    def follow_solids(self, world: "World") -> None:
        """Catches up with the solid bodies, and moves whoever they carry or push."""

    def refit(self, actor: Actor) -> Mover:
        """Gives the actor the mover and size that its traits now ask for. Returns the mover."""
        # A change of state replaces the traits. A volatile one is altered in place, on any tick.
        machine = actor.machine
        volatile = any(name in (MOTION, WIDTH, HEIGHT) for name, _ in machine.state.volatile_traits)
        actor.fitted_to, actor.repeats = None if volatile else machine.traits, 0
        motion = machine.traits[MOTION]
        if motion == actor.mover.motion or actor.mover.overrides_motion:
            half_width = actor.half_width
            actor.mover.resize(actor)
            if actor.half_width > half_width:
                actor.mover.make_room(actor)
        else:
            self.give_mover(actor, self.make_mover(actor, motion))
        return actor.mover

    def give_mover(self, actor: Actor, mover: Mover) -> None:
        actor.mover, actor.repeats = mover, 0
        mover.resize(actor)
        mover.settle(actor)

    def mover_of(self, actor: Actor) -> Mover:
        """For verbs: the script may have changed its `motion` a moment ago, in this same turn."""
        mover = actor.mover
        return mover if actor.machine.traits[MOTION] == mover.motion else self.refit(actor)

    def nearest_open(self, cell: Cell) -> Cell:
        """The tile itself or, if it is in a wall or off the map, an open one close to it."""
        level = self.level
        x = min(max(cell[0], level.left), level.left + level.width - 1)
        y = min(max(cell[1], level.top), level.top + level.height - 1)
        for far in range(level.width + level.height):
            for across in range(-far, far + 1):
                down = far - abs(across)
                for near in ((x + across, y - down), (x + across, y + down)):
                    if level.holds(near) and not self.is_solid(near):
                        return near
        raise AssertionError("`set_tile` never fills the last open tile")

    def first_heading(self, actor: Actor, cell: Cell, given: Direction | None) -> Direction:
        """The way that an actor faces when it is placed, `given` being what its map asks for."""
        if given in ("left", "right"):
            return given
        return "right" if isinstance(actor, Player) or given else "left"

    def way_toward(self, actor: Actor, x: int, y: int) -> Direction:
        return "left" if x < actor.x else "right" if x > actor.x else actor.heading

    def shut_doors(self, cells: frozenset[Cell]) -> None:
        self.shut = cells

    def begin_life(self) -> None:  # noqa: B027 (optional)
        """Forgets whatever belonged to the last life."""

    def advance_searches(self) -> None:  # noqa: B027 (optional)
        """Does this tick's share of the route searches that are spread over several."""

    def kept_apart(self, a: Actor, a_leg: Leg, b: Actor, b_leg: Leg) -> bool:
        """Whether two actors that overlap on the screen are still out of each other's reach."""
        return False

    def is_stomp(self, player: Player, actor: Actor, time: float) -> bool:
        return False

    def lint(self, world: "World") -> Iterator[Problem]:
        """Mistakes in the map that do not stop the level from running."""
        return iter(())
