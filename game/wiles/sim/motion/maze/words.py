"""The words with which a script finds its way through a maze."""

from wiles.lang.vocabulary import Fault
from wiles.sim.core import chance
from wiles.sim.core.actor import Actor, Target
from wiles.sim.core.declare import ClassName, Duration, cell_of
from wiles.sim.core.flood import flood
from wiles.sim.core.world import World
from wiles.sim.motion.maze.corridors import SIDEWAYS
from wiles.sim.motion.maze.movement import maze_of
from wiles.sim.motion.maze.routes import RouteQuery
from wiles.sim.motion.maze.terms import mazes
from wiles.sim.motion.maze.walker import MazeWalker
from wiles.space import BACK, Cell, Direction

NO_ROUTE = 1_000_000


@mazes.steering
def chase(me: Actor, world: World, target: Target, via: tuple[Direction, ...] = ()) -> None:
    """Heads along the shortest route to the target, turning back if that is shorter. With
    `via`, the route's last step is one of those directions, if there is such a route."""
    _walker(me, world).head_for(me, target, via)


@mazes.steering
def steer_toward(
    me: Actor, world: World, target: Target, avoid: tuple[Direction, ...] = ()
) -> None:
    """Takes the way on whose next tile is nearest the target in a straight line. Ties go up,
    left, down, right. A way in `avoid` is taken only if there is no other."""
    _walker(me, world).steer(me, cell_of(target), avoid)


@mazes.steering
def flee(me: Actor, world: World, target: Target) -> None:
    """Takes the way, back included, that leads furthest from the target by path."""
    maze, walker = maze_of(world), _walker(me, world)
    query = RouteQuery(maze.nodes_at(target), (), walker.barred(me))
    me.target, walker.via = cell_of(target), None
    distances = {
        way: NO_ROUTE if (steps := maze.navigator.steps(node, query)) is None else steps
        for way, node in maze.corridors.exits[walker.node].items()
        if node not in query.barred
    }
    if distances:
        walker.leave_by(me, max(distances, key=lambda way: (distances[way], way == me.heading)))


@mazes.steering
def travel_to(me: Actor, world: World, target: Target) -> bool:
    """Goes all the way to the target by the shortest route, with no `junction` events."""
    walker = _walker(me, world)
    if walker.is_at(target):
        walker.destination = None
        return True
    under_way = walker.destination == target and walker.wanted_on >= world.clock - 1
    walker.destination, walker.wanted_on = target, world.clock
    if walker.node in maze_of(world).nodes_at(target):
        if walker.offset > 0:
            walker.face(me, BACK[me.heading])
    elif not under_way or walker.offset == 0:
        walker.head_for(me, target)
    return False


@mazes.verb
def stand(me: Actor, world: World, time: Duration) -> bool:
    """Stays where it is for so long, whatever its speed."""
    walker = _walker(me, world)
    if walker.destination is not None or walker.wanted_on < world.clock - 1:
        walker.stood = 0
    if walker.stood >= time:
        walker.stood = 0
        return True
    walker.destination, walker.wanted_on, walker.stood = None, world.clock, walker.stood + 1
    walker.delay(me, 1)
    return False


@mazes.steering
def prefer(me: Actor, world: World, ways: tuple[Direction, ...]) -> None:
    """Takes the first of these ways that is open and is not back. With none, it goes on."""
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
def steps_to(me: Actor, world: World, target: Target) -> float:
    """The length of its shortest route to the target, or a million if it has none."""
    maze = maze_of(world)
    barred = me.mover.barred(me) if isinstance(me.mover, MazeWalker) else frozenset()
    steps = maze.navigator.steps(
        maze.nodes_at(me)[0], RouteQuery(maze.nodes_at(target), (), barred)
    )
    return NO_ROUTE if steps is None else steps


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
