"""Loot to be stolen. Pieces of one value are twins, and taking twins in a row pays more."""

from collections.abc import Collection, Iterable, Sequence

from wiles.lang.vocabulary import NUMBER, TILE
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import Topic
from wiles.sim.core.display import Depth, Gauge, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.world import World
from wiles.space import Cell

looting = Topic("Loot and coins")
LOOTED = looting.event("looted", "The player has taken the loot on the tile `loot`.", loot=TILE)
VALUE = Option("value", NUMBER, 100, "What it pays. Loot of the same value is its twin.", least=0)

FIRST_MULTIPLE, LAST_MULTIPLE = 2, 6
LOOKS = ("loot_1", "loot_2", "loot_3", "loot_4", "loot_5")


class Loot(Mechanic):
    goal = "loot"
    classes = (MapClass("loot", "Something to steal.", (VALUE,)),)

    def __init__(self, world: World) -> None:
        self.refill(world)

    def refill(self, world: World) -> None:
        level, placed = world.stage.level, world.tiles.placed("loot")
        self.left = {cell: round(VALUE.read(level, piece)) for cell, piece in placed.items()}
        self.wanted: int | None = None
        """The value of the piece just taken, whose twin is flashing."""
        self.multiple = FIRST_MULTIPLE

    def player_entered(self, world: World, player: Player, cells: Sequence[Cell]) -> None:
        for cell in cells:
            if cell in self.left:
                self._take(world, player, cell)

    def _take(self, world: World, player: Player, cell: Cell) -> None:
        value = self.left.pop(cell)
        if value == self.wanted:
            world.award(player, "twin", cell, value * self.multiple)
            self.wanted, self.multiple = None, min(self.multiple + 1, LAST_MULTIPLE)
        else:
            world.award(player, "loot", cell, value)
            self.wanted = value
        world.roster.broadcast(LOOTED, cell)
        if not self.left:
            world.reach(self)

    def appearance(self, world: World) -> object:
        return len(self.left)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        placed = world.tiles.placed("loot")
        # From the side it is drawn over the actors, so that one can hide behind it.
        depth = Depth.FRONT if world.movement.side_view else Depth.THING
        for cell in filter(self.left.__contains__, cells):
            value, piece = self.left[cell], placed[cell]
            by_value = LOOKS[min(max(value // 100, 1), len(LOOKS)) - 1]
            prop = world.stage.prop(piece, cell, str(piece.properties.get("look", by_value)), depth)
            yield prop._replace(flashing=value == self.wanted)

    def gauge(self, world: World) -> Gauge | None:
        total = len(world.tiles.placed("loot"))
        return Gauge("loot", f"{total - len(self.left)}/{total}") if total else None

    def remaining(self, world: World) -> Collection[Cell]:
        return self.left.keys()


@looting.member
def has_loot(cell: Cell, world: World) -> bool:
    """Whether loot that has not been taken stands on it."""
    return cell in world.mechanics[Loot].left


@looting.sensor
def loot_left(me: Actor, world: World) -> float:
    """How many pieces of loot have not been taken."""
    return len(world.mechanics[Loot].left)
