"""Flying to a place or after a leader, and what a flier or a crawler can tell of its travel."""

from math import sqrt

from wiles.lang.vocabulary import Fault
from wiles.sim.core.actor import Actor, Target
from wiles.sim.core.declare import BODIES, Angle, Duration, Topic, position_of
from wiles.sim.core.world import World
from wiles.sim.motion.crawl import Crawler
from wiles.sim.motion.driving import interrupts_journey
from wiles.sim.motion.flight import Flight, bearing_of
from wiles.sim.motion.steering import Goal, normalised
from wiles.sim.motion.trail import Trail
from wiles.space import TILE

flying = Topic("Flying and crawling", kinds=BODIES)
timing = Topic("Time")

FURTHEST = 1000
"""Offsets and gaps are cut to this many tiles."""


@flying.steering
def fly_to(me: Actor, world: World, target: Target, across: float = 0, down: float = 0) -> bool:
    """Flies to the target, or to so many tiles across and down from it, and arrives exactly. A
    script that uses this hovers whenever it has nowhere to go and no `course`."""
    flight, offset = _flight(me, world), (_distance(across), _distance(down))
    goal, flight.hovers = flight.goal, True
    if me.driver and interrupts_journey(me, world):
        return False
    if goal and goal.wanted_on < world.clock - 1:
        goal = None
    if not goal or (goal.target, goal.offset) != (target, offset):
        # Only a path of tiles carries distance over, or a chase could outrun its `speed`.
        head_start = goal.spare if goal and isinstance(target, tuple) else 0
        goal = flight.goal = Goal(target, offset, world.clock, head_start)
    if target is me and not goal.origin:
        goal.origin = me.x, me.y
    if goal.arrived or goal.position() == (me.x, me.y):
        goal.arrived, goal.spare = False, goal.spare or goal.head_start
        goal.wanted_on, goal.origin = world.clock - 1, None
        return True
    goal.wanted_on, goal.spare = world.clock, 0
    return False


@flying.verb
def follow(me: Actor, world: World, leader: Actor, gap: float = 1) -> bool:
    """Flies in the leader's tracks, so many tiles behind, until the leader leaves the level. It
    always keeps up, and `speed` is how fast it catches up. Nothing blocks it."""
    flight = _flight(me, world)
    trail, flight.hovers = flight.trail, True
    if leader.gone or leader is me:
        flight.trail = None
        return True
    if not trail or trail.leader is not leader or trail.wanted_on < world.clock - 1:
        trail = flight.trail = Trail(me, leader)
    trail.gap, trail.wanted_on = max(_distance(gap), 0), world.clock
    return False


@flying.sensor
def surface_angle(me: Actor, world: World) -> Angle:
    """How far a crawler is turned: 0 deg on a floor, 90 deg with a wall on its right and 180 deg
    on a ceiling. For anything else, 0 deg."""
    return normalised(me.mover.angle) if isinstance(me.mover, Crawler) else 0


@flying.sensor
def bearing(me: Actor, world: World) -> Angle:
    """The angle at which it is really flying, which a `turn_rate` makes lag behind its `course`.
    If it is not flying, the way it faces."""
    return bearing_of(me)


@flying.for_kinds().member
def bearing_(actor: Actor, world: World) -> Angle:
    """The angle at which it is flying or, if it is not, the way it faces."""
    return bearing_of(actor)


@flying.sensor
def rebound(me: Actor, world: World) -> Angle:
    """In `on wall`, the course on which it would bounce off that wall."""
    angle, mover = bearing_of(me), me.mover
    side = mover.struck_side if isinstance(mover, Flight) else me.heading in ("left", "right")
    return normalised(180 - angle if side else -angle)


@flying.sensor
def exact_distance(me: Actor, world: World, target: Target) -> float:
    """From its exact position to the target's, in tiles."""
    x, y = position_of(target)
    return sqrt((x - me.x) ** 2 + (y - me.y) ** 2) / TILE


@timing.sensor
def age(me: Actor, world: World) -> Duration:
    """How long its script has run, not counting time asleep."""
    return me.machine.age


@timing.sensor
def state_time(me: Actor, world: World) -> Duration:
    """The time since it entered its innermost active state."""
    machine = me.machine
    return machine.age - machine.entered[machine.state.depth]


def _flight(me: Actor, world: World) -> Flight:
    mover = world.movement.mover_of(me)
    if not isinstance(mover, Flight):
        raise Fault('this needs motion = "fly" or "roam"')
    return mover


def _distance(tiles: float) -> int:
    return round(min(max(tiles, -FURTHEST), FURTHEST) * TILE)
