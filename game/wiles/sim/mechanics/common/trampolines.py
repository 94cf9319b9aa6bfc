"""Trampolines throw back whoever falls on them, but the player cannot hide on one for long."""

from collections.abc import Iterable, Sequence

from wiles.lang.vocabulary import NUMBER
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import FLOORS, PLATFORM
from wiles.sim.core.display import Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.world import World
from wiles.space import Cell

BOUNCE_POINTS = Option("bounce_points", NUMBER, 10, "In a house, what a bounce pays.", least=0)
BENT_TICKS = 7
# By the number of times in a row that the player has come down on it.
LOOKS = ("trampoline", "trampoline_1", "trampoline_2", "trampoline_3", "trampoline_broken")
BROKEN = len(LOOKS) - 1


class Trampolines(Mechanic):
    movements = (FLOORS, PLATFORM)
    classes = (MapClass("trampoline", "Throws back up whoever falls on it.", (), movements),)
    options = (BOUNCE_POINTS,)

    def __init__(self, world: World) -> None:
        self.wear: dict[Cell, int] = {}
        self.bent: dict[Cell, int] = {}
        """The ones that have just been hit, and when each springs back."""

    def breaks_under(self, world: World, actor: Actor) -> bool:
        cell = actor.cell
        if isinstance(actor, Player):
            self.wear[cell] = wear = min(self.wear.get(cell, 0) + 1, BROKEN)
            if wear == BROKEN:
                world.show("snap", actor)
                return True
            world.show("bounce", actor)
            world.pay(actor, "bounce", round(BOUNCE_POINTS.read(world.stage.level)))
        self.flex(world, cell)
        return False

    def flex(self, world: World, cell: Cell) -> None:
        self.bent[cell] = world.clock + BENT_TICKS

    def player_landed(self, world: World, player: Player) -> None:
        self.wear = {}

    def begin_life(self, world: World) -> None:
        self.wear, self.bent = {}, {}

    def tick(self, world: World) -> None:
        if self.bent and min(self.bent.values()) <= world.clock:
            self.bent = {cell: time for cell, time in self.bent.items() if time > world.clock}

    def appearance(self, world: World) -> object:
        return list(self.wear.items()), list(self.bent)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        placed = world.tiles.placed("trampoline")
        for cell in filter(placed.__contains__, cells):
            wear = self.wear.get(cell, 0)
            look = "trampoline_bent" if cell in self.bent and wear < BROKEN else LOOKS[wear]
            prop = world.stage.prop(placed[cell], cell, look)
            # An author's own picture cannot show wear, and the player must see it.
            yield prop._replace(art=None) if wear else prop
