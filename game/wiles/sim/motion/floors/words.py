"""The words with which a script finds its way about a house."""

from wiles.sim.core.actor import Actor, Target
from wiles.sim.core.declare import BODIES, FLOORS, Topic, cell_of
from wiles.sim.core.mover import FALLING, HOPPING, RISING
from wiles.sim.core.world import World
from wiles.sim.motion.driving import keys_steer
from wiles.sim.motion.floors.movement import floors_of
from wiles.sim.motion.floors.mover import FloorsMover
from wiles.space import Direction

houses = Topic("Houses", FLOORS, kinds=BODIES)


@houses.steering
def step_off(me: Actor, world: World, way: Direction) -> None:
    """While rising, leaves the shaft at this ledge or the next: this way, or by the only side."""
    if me.driver and keys_steer(me, world):
        return
    if isinstance(me.mover, FloorsMover) and me.mover.footing is RISING:
        me.mover.next_turn = way


@houses.steering
def drop_in(me: Actor, world: World, near: Target) -> None:
    """Falls in from the top of the house at its `speed`, down whichever of its highest shafts is
    nearest the target. In a house with no shaft it is put back at its start."""
    floors, (x, _) = floors_of(world), cell_of(near)
    top = min(floors.plan.highest_tops, key=lambda cell: abs(cell[0] - x), default=me.start)
    mover = floors.mover_of(me)
    mover.place(me, top)
    if isinstance(mover, FloorsMover):
        mover.footing = FALLING
    me.halt = 1
    world.show("emerge", me)


@houses.sensor
def floor(me: Actor, world: World) -> float:
    """The floor that it is on or is passing. A floor is known by its row, counted downward."""
    return me.cell[1]


@houses.sensor
def floors_in_reach(me: Actor, world: World) -> tuple[float, ...]:
    """The floors that it could step off at from this shaft, lowest first."""
    floors = floors_of(world)
    shaft = floors.plan.shaft_at.get(me.cell)
    ledges = shaft.ledges if shaft else ()
    return tuple(dict.fromkeys(cell[1] for cell in ledges if floors.can_step_onto(me, cell)))


@houses.member
def floor_(actor: Actor, world: World) -> float:
    """The floor that it is on or is passing."""
    return actor.cell[1]


@houses.member
def bouncing(actor: Actor, world: World) -> bool:
    """Whether it is in a shaft, or hopping into or out of one."""
    return actor.mover.footing in (FALLING, RISING, HOPPING)
