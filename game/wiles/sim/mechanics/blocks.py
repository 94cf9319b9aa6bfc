"""Bricks and boxes: hit from below by the player, or from any side by a script."""

from collections.abc import Iterable, Sequence

from wiles.lang.vocabulary import NUMBER, TEXT
from wiles.sim.bodies import Enemy
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.coins import Coins
from wiles.sim.mechanics.items import FIRE_ITEM, GROWTH, LIFE, Items
from wiles.sim.mechanics.stomping import knock_over
from wiles.sim.movement.platform import platform_of, platforms, stands_on
from wiles.sim.options import MapClass, Option
from wiles.sim.show import Depth, Prop
from wiles.sim.words import PLATFORM
from wiles.sim.world import World
from wiles.space import PIXEL, TILE, Cell, Direction, beside

ITEM = Option(
    "item",
    TEXT,
    "power",
    "What it gives. Power is growth for a small player, else fire.",
    ("power", "coin", "life"),
)
COUNT = Option("count", NUMBER, 1, "How many times it gives before it is empty.", least=0)

BRICK_POINTS = 50
# How many pixels high each is on the ticks after a hit.
JOLT = (0, 2, 4, 5, 6, 6, 5, 4, 2, 0)
COIN_TOSS = tuple(12 + 4 * tick - tick * tick // 7 for tick in range(22))


class Blocks(Mechanic):
    movements = (PLATFORM,)
    classes = (
        MapClass(
            "brick", "Solid, until a big player or a script breaks it.", (), movements, spreads=True
        ),
        MapClass("box", "Solid. Gives an item when it is hit.", (ITEM, COUNT), movements),
    )

    def __init__(self, world: World) -> None:
        super().__init__(world)
        level, boxes = world.stage.level, world.stage.placed("box").values()
        coins = (int(COUNT.read(level, box)) for box in boxes if ITEM.read(level, box) == "coin")
        world.mechanic(Coins).hide(sum(coins))
        self.given: dict[Cell, int] = {}
        self.jolted: dict[Cell, int] = {}
        self.tossed: dict[Cell, int] = {}
        """The blocks that are bobbing and the boxes that have thrown up a coin, and since when."""

    def tick(self, world: World) -> None:
        if block := platform_of(world).runner.bumped:
            self.hit(world, block, breaks=bool(world.player.form))
        if self.jolted or self.tossed:
            bobbing = len(self.jolted)
            self.jolted = _still_playing(world, self.jolted, JOLT)
            self.tossed = _still_playing(world, self.tossed, COIN_TOSS)
            world.revision += len(self.jolted) < bobbing

    def hit(self, world: World, cell: Cell, breaks: bool) -> None:
        movement, is_box = platform_of(world), cell in world.stage.cells("box")
        if cell not in movement.terrain.blocks:
            return
        if is_box and self._is_empty(world, cell):
            world.show("bump", cell)
            return
        world.revision += 1
        _upset_riders(world, cell)
        if breaks and not is_box:
            movement.remove_block(world, cell)
            world.changed_tiles[cell] = ""
            self.jolted.pop(cell, None)
            world.show("break", cell)
            world.pay(BRICK_POINTS)
            return
        self.jolted[cell] = world.clock
        world.show("bump", cell)
        if is_box:
            self._open(world, cell)

    def _open(self, world: World, box: Cell) -> None:
        self.given[box] = self.given.get(box, 0) + 1
        item = ITEM.read(world.stage.level, world.stage.placed("box")[box])
        if item == "coin":
            self.tossed[box] = world.clock
            world.mechanic(Coins).earn(world, beside(box, "up"))
        else:
            power = FIRE_ITEM if world.player.form else GROWTH
            world.mechanic(Items).sprout(world, box, LIFE if item == "life" else power)

    def _is_empty(self, world: World, box: Cell) -> bool:
        count = COUNT.read(world.stage.level, world.stage.placed("box")[box])
        return self.given.get(box, 0) >= int(count)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        blocks = platform_of(world).terrain.blocks
        return [self._prop(world, c) for c in cells if c in blocks and c not in self.jolted]

    def props(self, world: World) -> Iterable[Prop]:
        for cell, began in self.tossed.items():
            coin = Prop("coin", cell[0] * TILE, cell[1] * TILE, Depth.FLOOR)
            yield _raised(coin, COIN_TOSS, world.clock - began)
        for cell, began in self.jolted.items():
            yield _raised(self._prop(world, cell), JOLT, world.clock - began)

    def _prop(self, world: World, cell: Cell) -> Prop:
        stage = world.stage
        box = stage.placed("box").get(cell)
        if box is None:
            brick = stage.prop(stage.placed("brick")[cell], cell, "brick")
            painted = stage.painted_bricks.get(cell)
            return brick._replace(art=painted.art) if painted else brick
        if self._is_empty(world, cell):
            return Prop("box_empty", cell[0] * TILE, cell[1] * TILE)
        return stage.prop(box, cell, "box_coin" if ITEM.read(stage.level, box) == "coin" else "box")


def _upset_riders(world: World, block: Cell) -> None:
    """Whatever is on top of a block feels the blow."""
    for enemy in world.enemies:
        if stands_on(enemy, block):
            way: Direction = "left" if enemy.x < block[0] * TILE else "right"
            knock_over(world, enemy, way, "block", rung=0)
    world.mechanic(Items).jolt(block)
    world.mechanic(Coins).player_entered(world, [beside(block, "up")])


def _still_playing(world: World, began: dict[Cell, int], heights: Sequence[int]) -> dict[Cell, int]:
    return {cell: time for cell, time in began.items() if world.clock - time < len(heights)}


def _raised(prop: Prop, heights: Sequence[int], age: int) -> Prop:
    before, now = (heights[min(max(tick, 0), len(heights) - 1)] for tick in (age - 1, age))
    return prop._replace(y=prop.y - now * PIXEL, dy=(before - now) * PIXEL)


@platforms.verb
def bump(me: Enemy, world: World, block: Cell) -> None:
    """Breaks the brick or opens the box on this tile, and knocks out whoever stands on it."""
    world.mechanic(Blocks).hit(world, block, breaks=True)
