"""Turning, and being put somewhere else."""

from wiles.sim.core.actor import Actor, Player, Target
from wiles.sim.core.declare import BODIES, cell_of
from wiles.sim.core.mover import CARRIED
from wiles.sim.core.terms import FLY, moving
from wiles.sim.core.world import World
from wiles.sim.motion.carried import Carried
from wiles.sim.motion.driving import keys_steer
from wiles.sim.motion.terms import PASSES_WALLS
from wiles.space import BACK, TILE, Direction, cell_at


@moving.steering
def turn(me: Actor, world: World, way: Direction) -> None:
    """Goes this way. In a maze it does so only if the way is open, at the next chance. In a side
    view, `up` or `down` takes a ladder from the tile's centre that it is at or comes to next."""
    if not (me.driver and keys_steer(me, world)):
        world.movement.mover_of(me).turn(me, way)


@moving.verb
def turn_around(me: Actor, world: World) -> None:
    """Goes back the way it came."""
    if me.driver and keys_steer(me, world):
        return
    mover = world.movement.mover_of(me)
    mover.cancel_turn()
    mover.face(me, BACK[me.heading])


@moving.verb
def face(me: Actor, world: World, way: Direction) -> None:
    """Looks this way, even at a wall. Between two tiles of a maze it can only look back."""
    if not (me.driver and keys_steer(me, world)):
        world.movement.mover_of(me).face(me, way)


@moving.verb
def warp(me: Actor, world: World, target: Target) -> None:
    """Is at once on the target's tile. Does nothing if that is off the map, or if it is a wall
    and this is not a flier that passes walls."""
    cell, mover = cell_of(target), world.movement.mover_of(me)
    fits = not world.movement.is_solid(cell) or (mover.motion == FLY and me.traits[PASSES_WALLS])
    if world.stage.level.holds(cell) and fits:
        mover.place(me, cell)
        me.halt = 1


@moving.verb
def shift(me: Actor, world: World, across: float, down: float) -> None:
    """Is at once this many tiles away, at most 8 each way: to leave from a gun's muzzle, say.
    A walker settles on the nearest open spot."""
    world.movement.mover_of(me)
    me.x += round(min(max(across, -8), 8) * TILE)
    me.y += round(min(max(down, -8), 8) * TILE)
    me.cell = cell_at(me.x, me.y)
    me.mover.settle(me)


@moving.verb
def grab(me: Actor, world: World, other: Actor) -> None:
    """Carries the other along, through anything, until it calls `let_go` or leaves the level. One
    who is being carried, or steered by a roller, a wave or a flag, cannot grab or be grabbed."""
    if other is not me and other.kind in BODIES and _is_free(me) and _is_free(other):
        world.movement.give_mover(other, Carried(world.movement, other, me))


@moving.verb
def let_go(me: Actor, world: World, other: Actor) -> None:
    """Puts down one that it is carrying, on the nearest open spot."""
    if isinstance(other.mover, Carried) and other.mover.carrier is me:
        other.mover.put_down(other)


def _is_free(actor: Actor) -> bool:
    is_steered = isinstance(actor, Player) and actor.locked
    is_carried = isinstance(actor.mover, Carried) or actor.mover.footing is CARRIED
    return not (actor.gone or is_steered or is_carried)
