"""Trampolines throw back whoever falls on them, but the player cannot hide on one for long."""

from collections.abc import Iterable, Sequence

from wiles.sim.bodies import Body, Player
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.base import moving
from wiles.sim.options import MapClass
from wiles.sim.show import Prop
from wiles.sim.words import FLOORS, PLATFORM
from wiles.sim.world import World
from wiles.space import Cell

BOUNCE = moving.only(FLOORS, PLATFORM).event(
    "bounce", "It has hit a trampoline and is starting to rise."
)

BOUNCE_POINTS = 10
BENT_TICKS = 7
# By the number of times in a row that the player has come down on it.
LOOKS = ("trampoline", "trampoline_1", "trampoline_2", "trampoline_3", "trampoline_broken")
BROKEN = len(LOOKS) - 1


class Trampolines(Mechanic):
    movements = (FLOORS, PLATFORM)
    classes = (MapClass("trampoline", "Throws back up whoever falls on it.", (), movements),)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.wear: dict[Cell, int] = {}
        self.bent: dict[Cell, int] = {}
        """The ones that have just been hit, and when each springs back."""

    def catch(self, world: World, body: Body) -> bool:
        """A body has come down on the trampoline on its tile. Says whether that holds."""
        cell = body.cell
        if isinstance(body, Player):
            self.wear[cell] = wear = min(self.wear.get(cell, 0) + 1, BROKEN)
            if wear == BROKEN:
                world.show("snap", body)
                world.revision += 1
                return False
            world.show("bounce", body)
            world.pay(BOUNCE_POINTS)
        self.flex(world, cell)
        return True

    def flex(self, world: World, cell: Cell) -> None:
        self.bent[cell] = world.clock + BENT_TICKS
        world.revision += 1

    def mend(self, world: World) -> None:
        if self.wear:
            self.wear = {}
            world.revision += 1

    def begin_life(self, world: World) -> None:
        self.wear, self.bent = {}, {}

    def tick(self, world: World) -> None:
        if self.bent and min(self.bent.values()) <= world.clock:
            self.bent = {cell: time for cell, time in self.bent.items() if time > world.clock}
            world.revision += 1

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        placed = world.stage.placed("trampoline")
        for cell in filter(placed.__contains__, cells):
            wear = self.wear.get(cell, 0)
            look = "trampoline_bent" if cell in self.bent and wear < BROKEN else LOOKS[wear]
            prop = world.stage.prop(placed[cell], cell, look)
            # An author's own picture cannot show wear, and the player must see it.
            yield prop._replace(art=None) if wear else prop
