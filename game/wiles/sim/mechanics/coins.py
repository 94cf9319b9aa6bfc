"""Coins: worth points, and never needed."""

from collections.abc import Iterable, Sequence

from wiles.sim.mechanics.base import Mechanic
from wiles.sim.options import MapClass
from wiles.sim.show import Gauge, Prop
from wiles.sim.world import World
from wiles.space import Cell

COIN_POINTS = 50


class Coins(Mechanic):
    classes = (MapClass("coin", f"Pays {COIN_POINTS}.", spreads=True),)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.taken: set[Cell] = set()
        self.purse = 0
        self.total = len(world.stage.cells("coin"))

    def hide(self, coins: int) -> None:
        """Counts in coins that something else will hand out."""
        self.total += coins
        self.present = self.total > 0

    def player_entered(self, world: World, cells: Sequence[Cell]) -> None:
        coins = world.stage.cells("coin")
        for cell in cells:
            if cell in coins and cell not in self.taken:
                self.taken.add(cell)
                world.revision += 1
                self.earn(world, cell)

    def earn(self, world: World, cell: Cell) -> None:
        self.purse += 1
        world.show("coin", cell)
        world.pay(COIN_POINTS)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        coins = world.stage.placed("coin")
        left = (cell for cell in cells if cell in coins and cell not in self.taken)
        return [world.stage.prop(coins[cell], cell, "coin") for cell in left]

    def gauge(self, world: World) -> Gauge:
        return Gauge("coins", f"{self.purse}/{self.total}")
