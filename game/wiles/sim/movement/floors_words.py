"""The words with which a script finds its way about a house."""

from wiles.sim.bodies import Body, Enemy, Footing
from wiles.sim.movement.floors import floors_of, houses
from wiles.sim.words import Target, cell_of
from wiles.sim.world import World
from wiles.space import Direction


@houses.verb
def step_off(me: Enemy, world: World, way: Direction) -> None:
    """While rising, leaves the shaft at this ledge or the next: this way, or by the only side."""
    if me.footing is Footing.RISING:
        me.wish = way


@houses.verb
def drop_in(me: Enemy, world: World, near: Target) -> None:
    """Falls in from the top of the house, down whichever of its highest shafts is nearest the
    target. In a house with no shaft it is put back at its start."""
    floors, (x, _) = floors_of(world), cell_of(near)
    top = min(floors.plan.skylights, key=lambda cell: abs(cell[0] - x), default=me.start)
    floors.place(me, top, me.heading)
    me.footing, me.halt = Footing.FALLING, 1
    world.show("emerge", me)


@houses.sensor
def floor(me: Enemy, world: World) -> float:
    """The floor that it is on or is passing. A floor is known by its row, counted downward."""
    return me.cell[1]


@houses.sensor
def floors_in_reach(me: Enemy, world: World) -> tuple[float, ...]:
    """The floors that it could step off at from this shaft, lowest first."""
    floors = floors_of(world)
    shaft = floors.plan.shaft_at.get(me.cell)
    ledges = shaft.ledges if shaft else ()
    return tuple(dict.fromkeys(cell[1] for cell in ledges if floors.can_step_onto(me, cell)))


@houses.member
def floor_(actor: Body, world: World) -> float:
    """The floor that it is on or is passing."""
    return actor.cell[1]


@houses.member
def bouncing(actor: Body, world: World) -> bool:
    """Whether it is in a shaft, or hopping into or out of one."""
    return actor.footing in (Footing.FALLING, Footing.RISING, Footing.HOPPING)
