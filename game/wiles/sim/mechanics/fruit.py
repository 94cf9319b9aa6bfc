"""A prize that shows itself for a while, as the dots run down."""

from collections.abc import Iterator, Sequence

from wiles.lang.vocabulary import DURATION, NUMBER, list_of
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.dots import Dots
from wiles.sim.options import MapClass, Option
from wiles.sim.show import Prop
from wiles.sim.world import World
from wiles.space import Cell

VALUE = Option("value", NUMBER, 100, "What it pays.", least=0)
STAYS = Option("stays", DURATION, 570, "How long it shows.")
APPEARS: Option[tuple[float, ...]] = Option(
    "appears", list_of(NUMBER), (0.29, 0.7), "The shares of the dots eaten at which it shows."
)
FRUIT = MapClass("fruit", "A prize that comes and goes as dots are eaten.", (VALUE, STAYS, APPEARS))

WARNING_TICKS = 120


class Fruit(Mechanic):
    classes = (FRUIT,)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        level, placed = world.stage.level, world.stage.placed(FRUIT.name)
        due = ((share, cell) for cell in placed for share in APPEARS.read(level, placed[cell]))
        self.due = sorted(due, reverse=True)
        self.ripe: dict[Cell, int] = {}
        """Where there is fruit to take, and until when."""

    def begin_life(self, world: World) -> None:
        self.ripe = {}

    def player_entered(self, world: World, cells: Sequence[Cell]) -> None:
        stage = world.stage
        while self.due and self.due[-1][0] <= world.mechanic(Dots).share > 0:
            _, cell = self.due.pop()
            self.ripe[cell] = world.clock + STAYS.read(stage.level, stage.placed("fruit")[cell])
            world.show("fruit_appears", cell)
        for cell in cells if self.ripe else ():
            if self.ripe.pop(cell, 0) > world.clock:
                value = VALUE.read(stage.level, stage.placed("fruit")[cell])
                world.award("fruit", cell, round(value))

    def props(self, world: World) -> Iterator[Prop]:
        for cell, until in self.ripe.items():
            if until > world.clock:
                piece = world.stage.placed(FRUIT.name)[cell]
                prop = world.stage.prop(piece, cell, str(piece.properties.get("look", FRUIT.name)))
                yield prop._replace(flashing=until - world.clock < WARNING_TICKS)
