"""The words with which a script finds its way through a maze."""

from wiles.sim import chance
from wiles.sim.bodies import Enemy
from wiles.sim.movement.corridors import SIDEWAYS
from wiles.sim.movement.maze import maze_of
from wiles.sim.movement.maze_enemies import head_for, steer
from wiles.sim.movement.maze_terms import mazes
from wiles.sim.words import Duration, Target, cell_of
from wiles.sim.world import World
from wiles.space import BACK, Cell, Direction

NO_ROUTE = 1_000_000


@mazes.verb
def chase(me: Enemy, world: World, target: Target, via: tuple[Direction, ...] = ()) -> None:
    """Heads along the shortest route to the target, turning back if that is shorter. With
    `via`, the route's last step is one of those directions, if there is such a route."""
    head_for(maze_of(world), me, target, via)


@mazes.verb
def steer_toward(
    me: Enemy, world: World, target: Target, avoid: tuple[Direction, ...] = ()
) -> None:
    """Takes the way on whose next tile is nearest the target in a straight line. Ties go up,
    left, down, right. A way in `avoid` is taken only if there is no other."""
    steer(maze_of(world), me, cell_of(target), avoid)


@mazes.verb
def flee(me: Enemy, world: World, target: Target) -> None:
    """Takes the way, back included, that leads furthest from the target by path."""
    maze = maze_of(world)
    barred = maze.barred(me)
    me.target, me.via = cell_of(target), None
    distances = {
        way: NO_ROUTE if (steps := maze.navigator.steps(node, target, barred)) is None else steps
        for way, node in maze.corridors.exits[me.node].items()
        if node not in barred
    }
    if distances:
        maze.leave_by(me, max(distances, key=lambda way: (distances[way], way == me.heading)))


@mazes.verb
def travel_to(me: Enemy, world: World, target: Target) -> bool:
    """Goes all the way to the target by the shortest route, with no `junction` events."""
    maze = maze_of(world)
    if maze.navigator.has_arrived(me, target):
        me.errand = None
        return True
    under_way = me.errand == target and me.errand_tick >= world.clock - 1
    me.errand, me.errand_tick = target, world.clock
    if me.node in maze.navigator.goals(target):
        if me.offset > 0:
            maze.face(me, BACK[me.heading])
    elif not under_way or me.offset == 0:
        head_for(maze, me, target)
    return False


@mazes.verb
def stand(me: Enemy, world: World, time: Duration) -> bool:
    """Stays where it is for so long, whatever its speed."""
    if me.errand is not None or me.errand_tick < world.clock - 1:
        me.stood = 0
    if me.stood >= time:
        me.stood = 0
        return True
    me.errand, me.errand_tick, me.stood = None, world.clock, me.stood + 1
    maze_of(world).delay(me, 1)
    return False


@mazes.verb
def prefer(me: Enemy, world: World, ways: tuple[Direction, ...]) -> None:
    """Takes the first of these ways that is open and is not back. With none, it goes on."""
    maze = maze_of(world)
    open_ways = maze.ways_on(me)
    if way := next((way for way in ways if way in open_ways), None):
        maze.turn(me, way)


@mazes.sensor
def exits(me: Enemy, world: World) -> tuple[Direction, ...]:
    """The open ways on, other than back."""
    return tuple(maze_of(world).ways_on(me))


@mazes.sensor
def random_exit(me: Enemy, world: World) -> Direction:
    """One of `exits` at random, or back in a dead end."""
    return _one_of(me, world, maze_of(world).ways_on(me) or [BACK[me.heading]])


@mazes.sensor
def random_side(me: Enemy, world: World) -> Direction:
    """One of the side openings at random, or its heading if there is none."""
    sides = [way for way in maze_of(world).ways_on(me) if way != me.heading]
    return _one_of(me, world, sides or [me.heading])


@mazes.sensor
def side_toward(me: Enemy, world: World, target: Target) -> Direction:
    """The side on which the target lies, or its own heading if the two are in line."""
    x, y = cell_of(target)
    if me.heading in SIDEWAYS:
        return "up" if y < me.cell[1] else "down" if y > me.cell[1] else me.heading
    return "left" if x < me.cell[0] else "right" if x > me.cell[0] else me.heading


@mazes.sensor
def steps_to(me: Enemy, world: World, target: Target) -> float:
    """The length of its shortest route to the target, or a million if it has none."""
    maze = maze_of(world)
    steps = maze.navigator.steps(me.node, target, maze.barred(me))
    return NO_ROUTE if steps is None else steps


@mazes.sensor
def way_out_of(me: Enemy, world: World, class_name: str) -> Cell:
    """The nearest tile by path that is neither of this class nor a gate."""
    corridors = maze_of(world).corridors
    inside = world.stage.cells(class_name)
    seen, queue = {me.node}, [me.node]
    for node in queue:
        if corridors.cells[node] not in inside and node not in corridors.gates:
            return corridors.cells[node]
        fresh = [there for there in corridors.neighbours[node] if there not in seen]
        seen.update(fresh)
        queue += fresh
    return me.cell


def _one_of(me: Enemy, world: World, ways: list[Direction]) -> Direction:
    return ways[int(chance.draw(me, world.seed, world.clock) * len(ways))]
