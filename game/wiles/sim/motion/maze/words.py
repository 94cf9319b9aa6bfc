"""The words with which a script finds its way through a maze."""

from wiles.lang.vocabulary import Fault
from wiles.sim.core import chance
from wiles.sim.core.actor import Actor, Target
from wiles.sim.core.declare import ClassName, cell_of
from wiles.sim.core.flood import flood
from wiles.sim.core.world import World
from wiles.sim.motion.driving import keys_steer
from wiles.sim.motion.maze.corridors import SIDEWAYS
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.terms import mazes
from wiles.sim.motion.maze.walker import MazeWalker
from wiles.space import BACK, Cell, Direction


@mazes.steering
def steer_toward(
    me: Actor, world: World, target: Target, avoid: tuple[Direction, ...] = ()
) -> None:
    """Takes the way on whose next tile is nearest the target in a straight line. Ties go up,
    left, down, right. A way in `avoid` is taken only if there is no other."""
    if not (me.driver and keys_steer(me, world)):
        _walker(me, world).steer(me, cell_of(target), avoid)


@mazes.steering
def prefer(me: Actor, world: World, ways: tuple[Direction, ...]) -> None:
    """Takes the first of these ways that is open and is not back. With none, it goes on."""
    if me.driver and keys_steer(me, world):
        return
    walker = _walker(me, world)
    open_ways = walker.ways_on(me)
    if way := next((way for way in ways if way in open_ways), None):
        walker.turn(me, way)


@mazes.sensor
def exits(me: Actor, world: World) -> tuple[Direction, ...]:
    """The open ways on, other than back."""
    return tuple(_walker(me, world).ways_on(me))


@mazes.sensor
def random_exit(me: Actor, world: World) -> Direction:
    """One of `exits` at random, or back in a dead end."""
    return _one_of(me, world, _walker(me, world).ways_on(me) or [BACK[me.heading]])


@mazes.sensor
def random_side(me: Actor, world: World) -> Direction:
    """One of the side openings at random, or its heading if there is none."""
    sides = [way for way in _walker(me, world).ways_on(me) if way != me.heading]
    return _one_of(me, world, sides or [me.heading])


@mazes.sensor
def side_toward(me: Actor, world: World, target: Target) -> Direction:
    """The side on which the target lies, or its own heading if the two are in line."""
    x, y = cell_of(target)
    if me.heading in SIDEWAYS:
        return "up" if y < me.cell[1] else "down" if y > me.cell[1] else me.heading
    return "left" if x < me.cell[0] else "right" if x > me.cell[0] else me.heading


@mazes.sensor
def way_out_of(me: Actor, world: World, class_name: ClassName) -> Cell:
    """The nearest tile by path that is neither of this class nor a gate."""
    maze, inside = maze_of(world), world.tiles.cells(class_name)
    corridors = maze.corridors
    for node in flood(maze.nodes_at(me), corridors.neighbours.__getitem__):
        if corridors.cells[node] not in inside and node not in corridors.gates:
            return corridors.cells[node]
    return me.cell


def _walker(me: Actor, world: World) -> MazeWalker:
    mover = world.movement.mover_of(me)
    if not isinstance(mover, MazeWalker):
        raise Fault('finding a way through corridors needs motion = "walk"')
    return mover


def _one_of(me: Actor, world: World, ways: list[Direction]) -> Direction:
    return ways[int(chance.draw(me, world.seed, world.clock) * len(ways))]
