"""Bricks and boxes: hit from below by the player, or from any side by a script."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial

from wiles.lang.vocabulary import NUMBER, TEXT, TRUTH
from wiles.maps.level import Level, Piece
from wiles.maps.terrain_art import painted_tiles
from wiles.sim.core import lifecycle
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import MAZE, PLATFORM, THING, Topic
from wiles.sim.core.display import Depth, Prop
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.options import MapClass, Option
from wiles.sim.core.terms import heroes
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.coins import Coins
from wiles.sim.mechanics.common.strikes import knock_over, pay_chain
from wiles.sim.motion.platform.terrain import stands_on
from wiles.space import PIXEL, TILE, Cell, Direction, beside

COIN = "coin"
ITEM = Option("item", TEXT, "power", 'What it gives: "coin", or the name of a thing or an enemy.')
COUNT = Option("count", NUMBER, 1, "How many times it gives before it is empty.", least=0)
BRICK_POINTS = Option("brick_points", NUMBER, 50, "What breaking a brick pays.", least=0)
BRICK = MapClass(
    "brick",
    "Solid, until a big player or a script breaks it.",
    movements=(MAZE, PLATFORM),
    spreads=True,
    changeable=True,
)
BOX = MapClass("box", "Solid. Gives an item when it is hit.", (ITEM, COUNT), (PLATFORM,))

BREAKS_BRICKS = heroes.only(PLATFORM).trait(
    "breaks_bricks", TRUTH, False, "Whether its head breaks a brick, and does not only bump it."
)

# How many pixels high each is on the ticks after a hit.
JOLT = (0, 2, 4, 5, 6, 6, 5, 4, 2, 0)
COIN_TOSS = tuple(12 + 4 * tick - tick * tick // 7 for tick in range(22))


class Blocks(Mechanic):
    movements = (MAZE, PLATFORM)
    needs = (Coins,)
    classes = (BRICK, BOX)
    options = (BRICK_POINTS,)

    @staticmethod
    def spawns(tiles: Tiles) -> Iterable[tuple[Piece, str]]:
        if not tiles.is_active(BOX.name):
            return ()
        items = ((box, _item_in(tiles.level, box)) for box in tiles.placed(BOX.name).values())
        return [(box, item) for box, item in items if item != COIN]

    def __init__(self, world: World) -> None:
        level, boxes = world.stage.level, self._boxes(world).values()
        coins = (int(COUNT.read(level, box)) for box in boxes if _item_in(level, box) == COIN)
        world.mechanics[Coins].hidden = sum(coins)
        self.given: dict[Cell, int] = {}
        self.headbutts: list[tuple[Player, Cell]] = []
        self.jolted: dict[Cell, int] = {}
        self.tossed: dict[Cell, int] = {}
        """The blocks that are bobbing and the boxes that have thrown up a coin, and since when."""

    def begin_life(self, world: World) -> None:
        self.headbutts = []

    def head_bumped(self, world: World, player: Player, cell: Cell) -> None:
        self.headbutts.append((player, cell))

    def tick(self, world: World) -> None:
        while self.headbutts:
            player, cell = self.headbutts.pop(0)
            self.hit(world, player, cell, breaks=player.traits[BREAKS_BRICKS])
        if self.jolted or self.tossed:
            self.jolted = _still_playing(world, self.jolted, JOLT)
            self.tossed = _still_playing(world, self.tossed, COIN_TOSS)

    def hit(self, world: World, player: Player, cell: Cell, breaks: bool) -> None:
        is_box = cell in self._boxes(world)
        if not (is_box or cell in world.tiles.active_cells(BRICK.name)):
            return
        if is_box and self._is_empty(world, cell):
            world.show("bump", cell)
            return
        if world.movement.side_view:
            _knock_riders(world, player, cell)
        if breaks and not is_box:
            world.change_tiles({cell: ""})
            world.show("break", cell)
            world.pay(player, "brick", round(BRICK_POINTS.read(world.stage.level)))
            return
        self.jolted[cell] = world.clock
        world.show("bump", cell)
        if is_box:
            self._open(world, player, cell)

    def tiles_changed(self, world: World, changes: Mapping[Cell, str]) -> None:
        self.jolted = {cell: time for cell, time in self.jolted.items() if cell not in changes}

    def _boxes(self, world: World) -> Mapping[Cell, Piece]:
        return world.tiles.placed(BOX.name) if world.tiles.is_active(BOX.name) else {}

    def _open(self, world: World, player: Player, box: Cell) -> None:
        self.given[box] = self.given.get(box, 0) + 1
        item = _item_in(world.stage.level, self._boxes(world)[box])
        if item == COIN:
            self.tossed[box] = world.clock
            world.mechanics[Coins].earn(world, player, beside(box, "up"))
        elif blueprint := world.stage.blueprint_for(item, world.stage.library.built_in_file):
            # A thing starts inside the box, so that its script can bring it out.
            cell = box if blueprint.behaviour.kind == THING else beside(box, "up")
            lifecycle.spawn(world, blueprint, cell, player.heading, early=True)

    def _is_empty(self, world: World, box: Cell) -> bool:
        count = COUNT.read(world.stage.level, self._boxes(world)[box])
        return self.given.get(box, 0) >= int(count)

    def appearance(self, world: World) -> object:
        return sum(self.given.values()), list(self.jolted)

    def fixtures(self, world: World, cells: Sequence[Cell]) -> Iterable[Prop]:
        blocks = world.tiles.active_cells(BRICK.name).union(self._boxes(world))
        return [self._prop(world, c) for c in cells if c in blocks and c not in self.jolted]

    def props(self, world: World) -> Iterable[Prop]:
        for cell, began in self.tossed.items():
            coin = Prop(COIN, cell[0] * TILE, cell[1] * TILE, Depth.FLOOR)
            yield _raised(coin, COIN_TOSS, world.clock - began)
        for cell, began in self.jolted.items():
            yield _raised(self._prop(world, cell), JOLT, world.clock - began)

    def _prop(self, world: World, cell: Cell) -> Prop:
        stage = world.stage
        box = self._boxes(world).get(cell)
        if box is None:
            brick = stage.prop(world.tiles.placed(BRICK.name)[cell], cell, BRICK.name)
            painted = _painted_bricks(stage.level).get(cell)
            return brick._replace(art=painted.art) if painted else brick
        if self._is_empty(world, cell):
            return Prop("box_empty", cell[0] * TILE, cell[1] * TILE)
        return stage.prop(box, cell, "box_coin" if _item_in(stage.level, box) == COIN else "box")


def _item_in(level: Level, box: Piece) -> str:
    return ITEM.read(level, box).strip().lower()


# The author's pictures for bricks that are plain objects, or on a hidden layer.
_painted_bricks = lru_cache(maxsize=2)(partial(painted_tiles, kind=BRICK.name))


def _knock_riders(world: World, player: Player, block: Cell) -> None:
    """Whatever is on top of a block feels the blow."""
    for actor in world.roster.actors:
        if stands_on(actor, block):
            way: Direction = "left" if actor.x < block[0] * TILE else "right"
            if knock_over(world, actor, way, "block"):
                pay_chain(world, player, "knock", actor, earlier=0)
    world.mechanics[Coins].player_entered(world, player, [beside(block, "up")])


def _still_playing(world: World, began: dict[Cell, int], heights: Sequence[int]) -> dict[Cell, int]:
    return {cell: time for cell, time in began.items() if world.clock - time < len(heights)}


def _raised(prop: Prop, heights: Sequence[int], age: int) -> Prop:
    before, now = (heights[min(max(tick, 0), len(heights) - 1)] for tick in (age - 1, age))
    return prop._replace(y=prop.y - now * PIXEL, dy=(before - now) * PIXEL)


@Topic("Tiles and places", MAZE, PLATFORM).verb
def bump(me: Actor, world: World, block: Cell) -> None:
    """Breaks the brick or opens the box on this tile, and knocks out whoever stands on it."""
    world.mechanics[Blocks].hit(world, world.player_for(me), block, breaks=True)
