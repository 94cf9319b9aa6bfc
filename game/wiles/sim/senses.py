"""The sensors that every enemy has, whatever the level."""

from functools import lru_cache
from itertools import product
from math import floor, inf, sqrt

from wiles.lang.vocabulary import Fault
from wiles.sim import chance
from wiles.sim.bodies import Body, Enemy, Footing
from wiles.sim.options import find_object
from wiles.sim.words import (
    FLOORS,
    PLATFORM,
    Duration,
    EnemyName,
    Item,
    PlaceName,
    Speed,
    Target,
    Topic,
    cell_of,
)
from wiles.sim.world import World
from wiles.space import BACK, STEP, TILE, Cell, Direction, beside

actors = Topic("Actors")
tiles = Topic("Tiles and places")
sums = Topic("Numbers, lists and luck")


@actors.sensor
def me_(me: Enemy, world: World) -> Body:
    """This enemy."""
    return me


@actors.sensor
def player(me: Enemy, world: World) -> Body:
    """The player."""
    return world.player


@actors.sensor
def heading(me: Enemy, world: World) -> Direction:
    """The way it faces."""
    return me.heading


@actors.steady
def pace(me: Enemy, world: World) -> Speed:
    """The player's ordinary speed on this level."""
    return world.stage.pace


@actors.sensor
def level_time(me: Enemy, world: World) -> Duration:
    """The time since the level began, or since a life was last lost."""
    return world.clock - world.life_began


@actors.sensor
def nearest_enemy(me: Enemy, world: World, name: EnemyName) -> Body:
    """The nearest other enemy that is, or extends, this one. Itself if there is none."""
    (x, y), found, least = me.cell, me, inf
    for enemy in world.family(name):
        to_x, to_y = enemy.cell
        if (square := (to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)) < least:
            if enemy is not me:
                found, least = enemy, square
            if not least:
                break
    return found


@actors.sensor
def population(me: Enemy, world: World, name: EnemyName) -> float:
    """How many enemies are, or extend, this one."""
    return len(world.family(name))


@actors.sensor
def distance(me: Enemy, world: World, target: Target) -> float:
    """From its tile to the target's, in a straight line."""
    return sqrt(_square(me.cell, cell_of(target)))


@actors.sensor
def toward(me: Enemy, world: World, target: Target) -> Direction:
    """The direction in which the target mostly lies. In a side view, left or right."""
    if isinstance(target, Body):
        return world.movement.way_toward(me, target.x, target.y)
    return world.movement.way_toward(me, target[0] * TILE, target[1] * TILE)


@actors.sensor
def away_from(me: Enemy, world: World, target: Target) -> Direction:
    """The opposite of `toward`."""
    return BACK[toward(me, world, target)]


@actors.steady
def opposite(me: Enemy, world: World, way: Direction) -> Direction:
    """The other way."""
    return BACK[way]


@actors.sensor
def sees(me: Enemy, world: World, target: Target, within: float = inf) -> bool:
    """Whether the target is in its row or column, with no wall or shut door between."""
    (x, y), (to_x, to_y) = me.cell, cell_of(target)
    apart = abs(to_x - x) + abs(to_y - y)
    if (x != to_x and y != to_y) or apart > within or not world.stage.level.holds((to_x, to_y)):
        return False
    way: Direction = "left" if to_x < x else "right" if to_x > x else "up" if to_y < y else "down"
    between = (beside(me.cell, way, far) for far in range(1, apart))
    return not any(world.movement.is_solid(cell) or cell in world.movement.shut for cell in between)


@actors.member
def tile(actor: Body, world: World) -> Cell:
    """The tile that it is on."""
    return actor.cell


@actors.member
def heading_(actor: Body, world: World) -> Direction:
    """The way it faces."""
    return actor.heading


@actors.member
def ahead(actor: Body, world: World, tiles: float) -> Cell:
    """The tile this far in front of it, walls or no walls."""
    return beside(actor.cell, actor.heading, round(tiles))


@actors.member
def faces(actor: Body, world: World, target: Target) -> bool:
    """Whether the target is anywhere in front of it."""
    (x, y), (dx, dy) = cell_of(target), STEP[actor.heading]
    return (x - actor.cell[0]) * dx + (y - actor.cell[1]) * dy > 0


@actors.only(FLOORS, PLATFORM).member
def airborne(actor: Body, world: World) -> bool:
    """Whether it is off the ground."""
    return actor.footing is not Footing.GROUND


@actors.member
def is_a(actor: Body, world: World, name: EnemyName) -> bool:
    """Whether it is, or extends, this enemy."""
    return isinstance(actor, Enemy) and actor.is_a(name)


@actors.member
def in_state(actor: Body, world: World, name: str) -> bool:
    """Whether it is an enemy with this state active."""
    return isinstance(actor, Enemy) and name in actor.machine.state.path.split(".")


@tiles.sensor
def here(me: Enemy, world: World) -> Cell:
    """The tile that it is on."""
    return me.cell


@tiles.sensor
def start(me: Enemy, world: World) -> Cell:
    """The tile where it was placed or spawned."""
    return me.start


@tiles.steady
def at(me: Enemy, world: World, x: float, y: float) -> Cell:
    """The tile in this column and row. Tiles add, subtract and scale: `here + at(0, -2)`."""
    return round(x), round(y)


@tiles.sensor
def place(me: Enemy, world: World, name: PlaceName) -> Cell:
    """The tile of the place with this name."""
    try:
        return find_object(world.stage.level, name).cell
    except ValueError as missing:
        raise Fault(str(missing)) from None


@tiles.sensor
def all_of(me: Enemy, world: World, class_name: str) -> tuple[Cell, ...]:
    """The tiles drawn with this class, in reading order."""
    return _in_reading_order(world.stage.cells(class_name))


@tiles.sensor
def nearest(me: Enemy, world: World, class_name: str) -> Cell:
    """The nearest tile drawn with this class, in a straight line. With none, `start`."""
    cells, (x, y), far = world.stage.cells(class_name), me.cell, 2

    def rank(cell: Cell) -> tuple[int, Cell]:
        return _square(me.cell, cell), cell

    # Where there are many, it is quicker to look close by first.
    while (2 * far) ** 2 < len(cells):
        around = product(range(x - far, x + far + 1), range(y - far, y + far + 1))
        found = min(cells.intersection(around), key=rank, default=None)
        if found and _square(me.cell, found) <= far * far:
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
def has(cell: Cell, world: World, class_name: str) -> bool:
    """Whether it is drawn with this class, which may be one of your own."""
    return cell in world.stage.cells(class_name)


@sums.sensor
def lucky(me: Enemy, world: World, odds: float) -> bool:
    """True with these odds: never at 0, always at 1."""
    return chance.draw(me, world.seed, world.clock) < odds


@sums.sensor
def random(me: Enemy, world: World, least: float, most: float) -> float:
    """A whole number from `least` to `most`, both included."""
    return floor(least + chance.draw(me, world.seed, world.clock) * (most - least + 1))


@sums.sensor
def pick(me: Enemy, world: World, items: tuple[Item, ...]) -> Item:
    """One of the items at random."""
    return nth(me, world, items, 1 + int(chance.draw(me, world.seed, world.clock) * len(items)))


@sums.steady
def nth(me: Enemy, world: World, items: tuple[Item, ...], n: float) -> Item:
    """The item at this position, counting from 1 and starting again after the last."""
    if not items:
        raise Fault("the list is empty")
    return items[(round(n) - 1) % len(items)]


@sums.steady
def count(me: Enemy, world: World, items: tuple[Item, ...]) -> float:
    """How many items there are."""
    return len(items)


@sums.steady
def closest(me: Enemy, world: World, numbers: tuple[float, ...], to: float) -> float:
    """The first of the numbers that is nearest `to`. With none, `to` itself."""
    return min(numbers, key=lambda number: abs(number - to), default=to)


@sums.steady
def round_(me: Enemy, world: World, number: float) -> float:
    """The nearest whole number. Halves go up."""
    return floor(number + 0.5)


@lru_cache(maxsize=8)
def _in_reading_order(cells: frozenset[Cell]) -> tuple[Cell, ...]:
    return tuple(sorted(cells, key=lambda cell: cell[::-1]))


def _square(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
