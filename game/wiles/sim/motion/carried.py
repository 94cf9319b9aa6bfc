"""Being carried: an actor keeps its place beside whoever grabbed it, whatever its own `motion`."""

from typing import ClassVar

from wiles.sim.core.actor import Actor
from wiles.sim.core.movement import Movement
from wiles.sim.core.terms import MOTION
from wiles.sim.core.world import World
from wiles.sim.motion.flight import Flight
from wiles.space import Cell, cell_at


class Carried(Flight):
    __slots__ = ("carrier", "offset")

    overrides_motion: ClassVar[bool] = True

    def __init__(self, movement: Movement, actor: Actor, carrier: Actor) -> None:
        super().__init__(movement, actor)
        self.carrier = carrier
        self.offset = actor.x - carrier.x, actor.y - carrier.y

    def move(self, world: World, actor: Actor, /) -> None:
        carrier = self.carrier
        actor.stand_still()
        if carrier.gone or carrier.machine.fault:
            self.put_down(actor)
            return
        actor.x, actor.y = carrier.x + self.offset[0], carrier.y + self.offset[1]
        # The carrier's own move, so that a warp is not swept for contacts.
        actor.add_move(carrier.dx, carrier.dy)
        if (cell := cell_at(actor.x, actor.y)) != actor.cell:
            actor.enter(cell)

    def place(self, actor: Actor, cell: Cell) -> None:
        self.put_down(actor)
        actor.mover.place(actor, cell)

    def put_down(self, actor: Actor) -> None:
        """Gives the actor its own mover back, on the nearest open spot."""
        if (cell := self.movement.nearest_open(actor.cell)) != actor.cell:
            actor.centre_on(cell)
        self.movement.give_mover(actor, self.movement.make_mover(actor, actor.traits[MOTION]))
