"""What a door is in a maze and in a house alike: a tile that blocks the way until it is opened."""

from collections.abc import Mapping

from wiles.lang.vocabulary import DURATION, TEXT, TRUTH
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import FLOORS, MAZE
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.world import World
from wiles.sim.motion.terms import doors
from wiles.space import Cell

OPEN = Option("open", TRUTH, False, "Whether it starts open.")
SHUTS_AFTER = Option("shuts_after", DURATION, 0, "If set, it shuts itself this long after opening.")
SWING = Option("swing", TEXT, "right", "In a house, the way that it opens.", ("right", "left"))
POWERED = Option("powered", TRUTH, False, "In a house, it sends a wave when the player opens it.")

_any_script = doors.for_kinds()


class Doors(Mechanic):
    """Each movement with doors has a subclass, for how they look and how the player works them."""

    classes = (
        MapClass(
            "door",
            "Blocks the way until it is opened.",
            (OPEN, SHUTS_AFTER, SWING, POWERED),
            (MAZE, FLOORS),
        ),
    )

    def __init__(self, world: World) -> None:
        level, placed = world.stage.level, world.tiles.placed("door")
        self.closing: dict[Cell, int] = {}
        """The doors that will shut themselves, and when."""
        world.movement.shut_doors(frozenset(c for c in placed if not OPEN.read(level, placed[c])))

    def open(self, world: World, cell: Cell, by: Actor | None) -> None:
        if cell not in world.movement.shut:
            return
        if wait := SHUTS_AFTER.read(world.stage.level, world.tiles.placed("door")[cell]):
            self.closing[cell] = world.clock + wait
        world.movement.shut_doors(world.movement.shut - {cell})
        world.show("door_open", cell)
        self.swung(world, cell, by)

    def shut(self, world: World, cell: Cell, by: Actor | None) -> None:
        placed: Mapping[Cell, object] = world.tiles.placed("door")
        if cell not in placed or cell in world.movement.shut or self.is_jammed(world, cell):
            return
        self.closing.pop(cell, None)
        world.movement.shut_doors(world.movement.shut | {cell})
        world.show("door_shut", cell)
        self.swung(world, cell, by)

    def is_jammed(self, world: World, cell: Cell) -> bool:
        """Whether someone in the doorway keeps it from shutting."""
        return False

    def is_powered(self, cell: Cell) -> bool:
        return False

    def swung(self, world: World, cell: Cell, by: Actor | None) -> None:
        """The door has just opened or shut."""

    def appearance(self, world: World) -> object:
        return world.movement.shut

    def tick(self, world: World) -> None:
        if self.closing:
            for cell in [cell for cell, time in self.closing.items() if time <= world.clock]:
                self.shut(world, cell, None)


def doors_of(world: World) -> Doors:
    return next(each for each in world.mechanics.all() if isinstance(each, Doors))


@_any_script.verb
def open_(me: Actor, world: World, door: Cell) -> None:
    """Opens the door on this tile."""
    doors_of(world).open(world, door, me)


@_any_script.verb
def shut(me: Actor, world: World, door: Cell) -> None:
    """Shuts the door on this tile, unless someone is in the way."""
    doors_of(world).shut(world, door, me)


@_any_script.member
def shut_(door: Cell, world: World) -> bool:
    """Whether a shut door stands on it."""
    return door in world.movement.shut


@_any_script.member
def powered(door: Cell, world: World) -> bool:
    """Whether a power door that has not yet sent its wave stands on it."""
    return doors_of(world).is_powered(door)
