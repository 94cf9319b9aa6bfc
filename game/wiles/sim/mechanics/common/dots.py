"""Dots and power dots. Eating them all wins a `dots` level."""

from collections.abc import Iterator, Mapping, Sequence

from wiles.lang.vocabulary import DURATION, NUMBER
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.display import Gauge, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.fright import Fright, dots_topic
from wiles.space import TICKS_PER_SECOND, Cell

LULL = dots_topic.event(
    "lull", "The player has eaten no dot for a while. Only the first enemy that listens is told."
)
DOT_EATEN = dots_topic.event("dot_eaten", "The player has eaten a dot or a power dot.")
LULL_TIME = Option("lull_time", DURATION, 4 * TICKS_PER_SECOND, "How long makes a `lull`.")

DOT = MapClass(
    "dot",
    "Pays `dot_points`. A rectangle of them fills every open tile.",
    spreads=True,
    changeable=True,
)
POWER_DOT = MapClass("power_dot", "Pays `power_dot_points`, and sends `on power`.", changeable=True)
DOT_POINTS = Option("dot_points", NUMBER, 10, "What a dot pays.", least=0)
POWER_DOT_POINTS = Option("power_dot_points", NUMBER, 50, "What a power dot pays.", least=0)


class Dots(Mechanic):
    classes = (DOT, POWER_DOT)
    needs = (Fright,)
    options = (LULL_TIME, DOT_POINTS, POWER_DOT_POINTS)
    goal = "dots"

    def __init__(self, world: World) -> None:
        self.refill(world)
        self.lull_time = LULL_TIME.read(world.stage.level)
        self.lull_at = 0
        self.points = round(DOT_POINTS.read(world.stage.level))
        self.power_points = round(POWER_DOT_POINTS.read(world.stage.level))

    @property
    def share(self) -> float:
        return 1 - len(self.left) / self.total if self.total else 0

    def begin_life(self, world: World) -> None:
        self.lull_at = world.clock + self.lull_time

    def player_entered(self, world: World, player: Player, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if cell in self.left:
                self._eat(world, player, cell)

    def tick(self, world: World) -> None:
        if world.clock >= self.lull_at:
            self.lull_at = world.clock + self.lull_time
            if listener := next((enemy for enemy in world.enemies if enemy.hears(LULL)), None):
                listener.machine.post(LULL)

    def _eat(self, world: World, player: Player, cell: Cell) -> None:
        self.left.remove(cell)
        self.lull_at = world.clock + self.lull_time
        powerful = cell in world.tiles.cells(POWER_DOT.name)
        kind = "power" if powerful else "dot"
        world.pay(player, kind, self.power_points if powerful else self.points)
        world.show(kind, cell)
        player.mover.delay(player, 3 if powerful else 1)
        if DOT_EATEN in world.stage.words:
            world.roster.broadcast(DOT_EATEN)
        if powerful:
            world.mechanics[Fright].begin(world)
        if not self.left:
            world.reach(self)

    def refill(self, world: World) -> None:
        self.left = set(world.tiles.cells(DOT.name) | world.tiles.cells(POWER_DOT.name))
        self.left.discard(world.stage.start)
        self.total = len(self.left)

    def tiles_changed(self, world: World, changes: Mapping[Cell, str]) -> None:
        before = len(self.left)
        self.left.difference_update(changes)
        self.left.update(c for c, kind in changes.items() if kind in (DOT.name, POWER_DOT.name))
        self.total = max(self.total, len(self.left))
        if before and not self.left:
            world.reach(self)

    def appearance(self, world: World) -> object:
        return len(self.left)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterator[Prop]:
        stage = world.stage
        dots, powers = world.tiles.placed(DOT.name), world.tiles.placed(POWER_DOT.name)
        for cell in cells:
            if cell in self.left:
                piece = powers.get(cell) or dots[cell]
                yield stage.prop(piece, cell, piece.kind)

    def gauge(self, world: World) -> Gauge | None:
        return Gauge("dots", str(len(self.left)), self.share) if world.goal is self else None

    def remaining(self, world: World) -> set[Cell]:
        return self.left


@dots_topic.sensor
def dots_left(me: Actor, world: World) -> float:
    """How many dots and power dots remain."""
    return len(world.mechanics[Dots].left)


@dots_topic.sensor
def dots_eaten(me: Actor, world: World) -> float:
    """The share of the dots that has been eaten, from 0 to 1. With no dots it is 0."""
    return world.mechanics[Dots].share
