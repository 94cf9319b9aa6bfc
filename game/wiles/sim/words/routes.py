"""Finding the way: through a maze, or over floors, ladders, drops, shafts and jumps."""

from typing import cast

from wiles.lang.vocabulary import Fault
from wiles.sim.core.actor import Actor, Target
from wiles.sim.core.declare import Duration
from wiles.sim.core.mover import CLIMBING
from wiles.sim.core.world import World
from wiles.sim.motion.base import GridMovement
from wiles.sim.motion.driving import interrupts_journey, keys_steer
from wiles.sim.motion.fields import NO_ROUTE
from wiles.sim.motion.follower import RouteFollower
from wiles.sim.motion.side.movement import SideMovement
from wiles.sim.motion.terms import routes, side_views
from wiles.space import Direction


@routes.steering
def chase(me: Actor, world: World, target: Target, via: tuple[Direction, ...] = ()) -> None:
    """Heads along the shortest route to the target, turning back if that is shorter. In a maze,
    with `via`, the route's last step is one of those directions, if there is such a route."""
    if not (me.driver and keys_steer(me, world)):
        _follower(me, world).head_for(me, target, via)


@routes.steering
def flee(me: Actor, world: World, target: Target) -> None:
    """Takes the way, back included, that leads furthest from the target by path."""
    if not (me.driver and keys_steer(me, world)):
        _follower(me, world).flee_from(me, target)


@routes.steering
def travel_to(me: Actor, world: World, target: Target) -> bool:
    """Goes all the way to the target by the shortest route, with no `junction` events."""
    walker = _follower(me, world)
    if walker.is_at(me, target):
        walker.destination = None
        return True
    if me.driver and interrupts_journey(me, world):
        return False
    under_way = walker.destination == target and walker.wanted_on >= world.clock - 1
    walker.destination, walker.wanted_on = target, world.clock
    walker.keep_heading_for(me, target, under_way)
    return False


@routes.verb
def stand(me: Actor, world: World, time: Duration) -> bool:
    """Stays where it is for so long, whatever its speed. In a side view it still falls."""
    walker = _follower(me, world)
    if walker.destination is not None or walker.wanted_on < world.clock - 1:
        walker.stood = 0
    if walker.stood >= time:
        walker.stood = 0
        return True
    walker.destination, walker.wanted_on, walker.stood = None, world.clock, walker.stood + 1
    walker.hold_still(me)
    return False


@routes.sensor
def steps_to(me: Actor, world: World, target: Target) -> float:
    """The length of its shortest route to the target, or a million if it has none."""
    steps = cast(GridMovement, world.movement).steps_between(me, target)
    return NO_ROUTE if steps is None else steps


@side_views.sensor
def can_climb(me: Actor, world: World, way: Direction) -> bool:
    """Whether a ladder leads this way, `up` or `down`, from its tile."""
    return way in ("up", "down") and cast(SideMovement, world.movement).ladders.leads(me.cell, way)


@side_views.member
def climbing(actor: Actor, world: World) -> bool:
    """Whether it is on a ladder."""
    return actor.mover.footing is CLIMBING


def _follower(me: Actor, world: World) -> RouteFollower:
    mover = world.movement.mover_of(me)
    if not isinstance(mover, RouteFollower):
        raise Fault('finding a way needs motion = "walk"')
    return mover
