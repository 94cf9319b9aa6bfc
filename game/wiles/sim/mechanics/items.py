"""What comes out of a box, and what it makes of the player: big, and then able to throw fire."""

from collections.abc import Iterable
from dataclasses import dataclass

from wiles.sim.bodies import Body, Player
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.movement.platform import (
    ENEMY_GRAVITY,
    ENEMY_HALF_WIDTH,
    STOOP,
    platform_of,
    platforms,
    stands_on,
)
from wiles.sim.movement.platform_runner import FASTEST_FALL, pixels
from wiles.sim.movement.platform_terrain import Terrain
from wiles.sim.show import Depth, Prop
from wiles.sim.sweep import first_contact
from wiles.sim.words import PLATFORM
from wiles.sim.world import World
from wiles.space import DIRECTIONS, TILE, Cell, beside

BIG, FIRE = "big", "fire"
# An item is known by its look.
GROWTH, FIRE_ITEM, LIFE = "growth", "fire_item", "heart"

ITEM_POINTS = 1000
SAFE_TICKS = 168
SPROUT_TICKS = 32
ROLLING_SPEED = pixels(0.75)
HOP = pixels(3)


@dataclass(slots=True, eq=False)
class Projectile(Body):
    """A body with no machine: it keeps its speed, and falls."""

    def fly(self, terrain: Terrain, gravity: int) -> tuple[bool, bool]:
        """Moves for one tick. Says whether it hit a wall, and whether it is on a floor."""
        x, y = self.x, self.y
        blocked = terrain.move_across(self, self.vx, self.height) is not None
        landed = self.vy >= 0 and terrain.move_down(self, self.vy)
        if landed or (self.vy < 0 and terrain.move_up(self, -self.vy, self.height)):
            self.vy = 0
        else:
            self.vy = min(self.vy + gravity, FASTEST_FALL)
        self.dx, self.dy = self.x - x, self.y - y
        self.stride = abs(self.dx) + abs(self.dy)
        return blocked, landed

    def prop(self, look: str, depth: Depth) -> Prop:
        return Prop(look, self.x, self.y, depth, None, self.heading, self.dx, self.dy)


@dataclass(slots=True, eq=False)
class Item(Projectile):
    kind: str = GROWTH
    sprouting: int = SPROUT_TICKS
    """Ticks until it is clear of its box."""


class Items(Mechanic):
    movements = (PLATFORM,)

    def __init__(self, world: World) -> None:
        self.present = True
        self.loose: list[Item] = []

    def begin_life(self, world: World) -> None:
        self.loose = []

    def sprout(self, world: World, box: Cell, kind: str) -> None:
        """An item leaves by the top of its box, or else by any side that is open."""
        world.show("sprout", box)
        exits = (beside(box, way) for way in DIRECTIONS)
        cell = next((cell for cell in exits if not world.movement.is_solid(cell)), None)
        if cell is None:
            _give(world, kind)
            return
        item = Item(0, box[0] * TILE, box[1] * TILE, kind=kind)
        item.half_width, item.height = ENEMY_HALF_WIDTH, STOOP
        item.dx, item.dy = ((cell[axis] - box[axis]) * TILE // SPROUT_TICKS for axis in (0, 1))
        if kind != FIRE_ITEM:
            item.vx = ROLLING_SPEED if world.player.heading == "right" else -ROLLING_SPEED
        self.loose.append(item)

    def jolt(self, block: Cell) -> None:
        for item in self.loose:
            if stands_on(item, block):
                item.vy = -HOP

    def absorb_hit(self, world: World) -> bool:
        player = world.player
        if not player.form:
            return False
        player.form, player.safe, player.safe_until = "", True, world.clock + SAFE_TICKS
        world.show("shrink", player)
        return True

    def tick(self, world: World) -> None:
        player = world.player
        if player.safe and world.clock >= player.safe_until:
            player.safe = False
        if self.loose:
            self.loose = [item for item in self.loose if _stays(world, item)]

    def props(self, world: World) -> Iterable[Prop]:
        return [
            item.prop(item.kind, Depth.FLOOR if item.sprouting else Depth.THING)
            for item in self.loose
        ]


def _stays(world: World, item: Item) -> bool:
    """Moves an item, and says whether it is still there afterwards."""
    movement = platform_of(world)
    if item.sprouting:
        item.sprouting -= 1
        item.x += item.dx
        item.y += item.dy
        if item.sprouting > SPROUT_TICKS // 2:
            return True
    elif item.fly(movement.terrain, ENEMY_GRAVITY)[0]:
        item.vx = -item.vx
    near = abs(item.x - world.player.x) < TILE + world.player.stride
    if near and first_contact(movement, world.player, item) is not None:
        _give(world, item.kind)
        return False
    return item.y < movement.abyss


def _give(world: World, kind: str) -> None:
    player = world.player
    if kind == LIFE:
        world.give_life()
    else:
        player.form = FIRE if kind == FIRE_ITEM else player.form or BIG
        world.award("grow", player, ITEM_POINTS)


@platforms.member
def form(actor: Body, world: World) -> str:
    """What items have made of the player: "small", "big" or "fire". An enemy is "small"."""
    return actor.form if isinstance(actor, Player) and actor.form else "small"
