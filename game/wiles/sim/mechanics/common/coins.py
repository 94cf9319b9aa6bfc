"""Coins: worth points, and never needed."""

from collections.abc import Iterable, Mapping, Sequence

from wiles.lang.vocabulary import NUMBER
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import Topic
from wiles.sim.core.display import Gauge, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.world import World
from wiles.space import Cell

COIN = MapClass("coin", "Pays `coin_points`.", spreads=True, changeable=True)
COIN_POINTS = Option("coin_points", NUMBER, 50, "What a coin pays.", least=0)


class Coins(Mechanic):
    classes = (COIN,)
    options = (COIN_POINTS,)

    def __init__(self, world: World) -> None:
        self.taken: set[Cell] = set()
        self.earned = 0
        self.hidden = 0
        """How many coins something else will hand out, or has."""

    def in_use(self, world: World) -> bool:
        return self.total(world) > 0

    def total(self, world: World) -> int:
        return len(world.tiles.cells(COIN.name)) + self.hidden

    def left(self, world: World) -> int:
        return self.total(world) - self.earned

    def player_entered(self, world: World, player: Player, cells: Sequence[Cell]) -> None:
        coins = world.tiles.cells(COIN.name)
        for cell in cells:
            if cell in coins and cell not in self.taken:
                self.taken.add(cell)
                self.earn(world, player, cell)

    def tiles_changed(self, world: World, changes: Mapping[Cell, str]) -> None:
        # A coin that was taken still counts toward the total when its tile becomes something else.
        self.hidden += len(self.taken.intersection(changes))
        self.taken.difference_update(changes)

    def refill(self, world: World) -> None:
        self.earned -= len(self.taken)
        self.taken.clear()

    def earn(self, world: World, player: Player, cell: Cell) -> None:
        self.earned += 1
        world.show("coin", cell)
        world.pay(player, "coin", round(COIN_POINTS.read(world.stage.level)))

    def appearance(self, world: World) -> object:
        return self.earned

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        coins = world.tiles.placed(COIN.name)
        left = (cell for cell in cells if cell in coins and cell not in self.taken)
        return [world.stage.prop(coins[cell], cell, COIN.name) for cell in left]

    def gauge(self, world: World) -> Gauge:
        return Gauge("coins", f"{self.earned}/{self.total(world)}")


@Topic("Loot and coins").sensor
def coins_left(me: Actor, world: World) -> float:
    """How many coins have not been taken, counting those in boxes."""
    return world.mechanics[Coins].left(world)
