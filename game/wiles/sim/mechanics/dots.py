"""Dots and power dots. Eating them all wins a `dots` level."""

from collections.abc import Iterator, Sequence

from wiles.lang.vocabulary import DURATION
from wiles.sim.bodies import Enemy
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.fright import Fright, feasting
from wiles.sim.options import MapClass, Option
from wiles.sim.show import Gauge, Prop
from wiles.sim.world import World
from wiles.space import TICKS_PER_SECOND, Cell

LULL = feasting.event(
    "lull", "The player has eaten no dot for a while. Only the first enemy that listens is told."
)
LULL_TIME = Option("lull_time", DURATION, 4 * TICKS_PER_SECOND, "How long makes a `lull`.")

DOT = MapClass("dot", "Pays 10. A rectangle of them fills every open tile.", spreads=True)
POWER_DOT = MapClass("power_dot", "Pays 50, and frightens the enemies that answer `power`.")


class Dots(Mechanic):
    classes = (DOT, POWER_DOT)
    options = (LULL_TIME,)
    goal = "dots"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.left = set(world.stage.cells(DOT.name) | world.stage.cells(POWER_DOT.name))
        self.left.discard(world.start)
        self.total = len(self.left)
        self.lull_time = LULL_TIME.read(world.stage.level)
        self.lull_at = 0

    @property
    def share(self) -> float:
        return 1 - len(self.left) / self.total if self.total else 0

    def begin_life(self, world: World) -> None:
        self.lull_at = world.clock + self.lull_time

    def player_entered(self, world: World, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if cell in self.left:
                self._eat(world, cell)

    def tick(self, world: World) -> None:
        if world.clock >= self.lull_at:
            self.lull_at = world.clock + self.lull_time
            if listener := next((enemy for enemy in world.enemies if enemy.hears(LULL)), None):
                listener.machine.post(LULL)

    def _eat(self, world: World, cell: Cell) -> None:
        self.left.remove(cell)
        self.lull_at = world.clock + self.lull_time
        world.revision += 1
        powerful = cell in world.stage.cells(POWER_DOT.name)
        world.pay(50 if powerful else 10)
        world.show("power" if powerful else "dot", cell)
        world.movement.delay(world.player, 3 if powerful else 1)
        if powerful:
            world.mechanic(Fright).begin(world)
        if not self.left:
            world.reach(self)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        stage = world.stage
        dots, powers = stage.placed(DOT.name), stage.placed(POWER_DOT.name)
        for cell in cells:
            if cell in self.left:
                piece = powers.get(cell) or dots[cell]
                yield stage.prop(piece, cell, piece.kind)

    def gauge(self, world: World) -> Gauge | None:
        return Gauge("dots", str(len(self.left)), self.share) if world.goal is self else None

    def remaining(self, world: World) -> set[Cell]:
        return self.left


@feasting.sensor
def dots_left(me: Enemy, world: World) -> float:
    """How many dots and power dots remain."""
    return len(world.mechanic(Dots).left)


@feasting.sensor
def dots_eaten(me: Enemy, world: World) -> float:
    """The share of the dots that has been eaten, from 0 to 1. With no dots it is 0."""
    return world.mechanic(Dots).share
