"""Reading and changing tiles."""

from functools import lru_cache
from itertools import product

from wiles.lang.names import script_key
from wiles.lang.vocabulary import Fault
from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import (
    BODIES,
    ClassName,
    PlaceName,
    Topic,
)
from wiles.sim.core.options import find_object
from wiles.sim.core.tiles import SOLID_CLASSES
from wiles.sim.core.world import World
from wiles.space import Cell, Direction, beside, squared_distance

tiles = Topic("Tiles and places")
_own = tiles.for_kinds(*BODIES)

MOST_CHANGES_A_TICK = 4096


@_own.sensor
def here(me: Actor, world: World) -> Cell:
    """The tile that it is on."""
    return me.cell


@_own.sensor
def start(me: Actor, world: World) -> Cell:
    """The tile where it was placed or spawned."""
    return me.start


@tiles.steady
def at(me: Actor, world: World, x: float, y: float) -> Cell:
    """The tile in this column and row. Tiles add, subtract and scale: `here + at(0, -2)`."""
    return round(x), round(y)


@tiles.sensor
def place(me: Actor, world: World, name: PlaceName) -> Cell:
    """The tile of the place with this name."""
    try:
        return find_object(world.stage.level, name).cell
    except ValueError as missing:
        raise Fault(str(missing)) from None


@tiles.sensor
def all_of(me: Actor, world: World, class_name: ClassName) -> tuple[Cell, ...]:
    """The tiles that have this class, in reading order."""
    return _in_reading_order(world.tiles.cells(class_name))


@_own.sensor
def nearest(me: Actor, world: World, class_name: ClassName) -> Cell:
    """The nearest tile that has this class, in a straight line. With none, `start`."""
    cells, (x, y), far = world.tiles.cells(class_name), me.cell, 2

    def rank(cell: Cell) -> tuple[int, Cell]:
        return squared_distance(me.cell, cell), cell

    # Where there are many, it is quicker to look close by first.
    while (2 * far) ** 2 < len(cells):
        around = product(range(x - far, x + far + 1), range(y - far, y + far + 1))
        found = min(cells.intersection(around), key=rank, default=None)
        if found and squared_distance(me.cell, found) <= far * far:
            return found
        far *= 2
    return min(cells, key=rank, default=me.start)


@tiles.member
def x(cell: Cell, world: World) -> float:
    """Its column."""
    return cell[0]


@tiles.member
def y(cell: Cell, world: World) -> float:
    """Its row, counted downward."""
    return cell[1]


@tiles.member
def has(cell: Cell, world: World, class_name: ClassName) -> bool:
    """Whether it has this class, which may be one of your own."""
    if cell in world.tile_changes:
        name = script_key(class_name)
        if world.tiles.is_changeable(name):
            return world.tile_changes[cell] == name
    return cell in world.tiles.cells(class_name)


@tiles.member
def blocked(cell: Cell, world: World) -> bool:
    """Whether it is a wall, a brick, a box or a shut door."""
    return world.movement.is_solid(cell) or cell in world.movement.shut


@tiles.member
def beside_(cell: Cell, world: World, way: Direction, tiles: float = 1) -> Cell:
    """The tile that is one, or so many, from it in this direction."""
    return beside(cell, way, round(tiles))


@tiles.verb
def set_tile(me: Actor, world: World, tile: Cell, class_name: ClassName) -> None:
    """Gives a tile a class of terrain, a dot, a coin or one of your own, in place of any such that
    it had. `""` clears it. The level, its picture and its routes change at the end of the tick, and
    a new wall moves whoever is in it aside. A tile with a door, a bridge, loot or the like, or a
    player's start, is never walled up."""
    name = script_key(class_name)
    if not world.tiles.is_changeable(name):
        raise Fault(f"`set_tile` cannot make a '{name}'. To bring in an enemy or a thing, spawn it")
    if len(world.tile_changes) >= MOST_CHANGES_A_TICK:
        raise Fault(f"more than {MOST_CHANGES_A_TICK:,} tiles were changed in one tick")
    if world.stage.level.holds(tile) and not (
        name in SOLID_CLASSES and _must_stay_open(world, tile)
    ):
        world.tile_changes[tile] = name


def _must_stay_open(world: World, cell: Cell) -> bool:
    fixed = (
        name for name, kind in world.tiles.classes.items() if not (kind.changeable or kind.in_walls)
    )
    return any(cell in world.tiles.cells(name) for name in fixed)


@lru_cache(maxsize=8)
def _in_reading_order(cells: frozenset[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells, key=lambda cell: cell[::-1]))
