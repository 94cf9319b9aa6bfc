"""How the keys move the player in a platform level.

The figures are in pixels and ticks. The rest is forgiveness: a jump that is a little late or a
little early still works, and a head that clips a corner slides past it.
"""

from typing import TYPE_CHECKING, NamedTuple

from wiles.sim.bodies import Footing, Player
from wiles.sim.keys import ACTION, DOWN, LEFT, RIGHT, RUN
from wiles.sim.movement.base import PER_TICK, STRIDE_AT
from wiles.sim.movement.platform_terrain import Terrain, columns_of
from wiles.space import HALF, PIXEL, TILE, Cell

if TYPE_CHECKING:
    from wiles.sim.world import World


def pixels(number: float) -> int:
    return round(number * PIXEL)


class Gait(NamedTuple):
    top_speed: int
    acceleration: int
    launch: int
    held_gravity: int
    """While rising with the jump key down."""
    gravity: int


WALKING = Gait(*map(pixels, (1.5, 0.037, 4, 0.125, 0.44)))
RUNNING = Gait(*map(pixels, (2.5, 0.056, 5, 0.156, 0.56)))
RUNNING_JUMP_FROM = pixels(2)
FRICTION = pixels(0.06)
SKID_SHOWS_FROM = pixels(1)
FASTEST_FALL = pixels(4.5)
LATE_JUMP_TICKS = 6
EARLY_JUMP_TICKS = 5
CORNER = pixels(4)

PACE = WALKING.top_speed / PER_TICK
HALF_WIDTH, SMALL, BIG = pixels(5), pixels(14), pixels(22)


class Runner:
    __slots__ = ("bumped", "jump_allowed", "jump_wanted", "running_jump")

    def __init__(self) -> None:
        self.jump_allowed = 0
        self.jump_wanted = 0
        """Each counts down the ticks for which it still holds. A jump needs both."""
        self.running_jump = False
        self.bumped: Cell | None = None
        """The brick or box that the player's head hit in this tick."""

    def move(self, world: "World", terrain: Terrain, keys: int, pressed: int) -> None:
        player = world.player
        self.bumped = None
        way = bool(keys & RIGHT) - bool(keys & LEFT)
        scale = STRIDE_AT[player.speed * player.boost] / WALKING.top_speed
        skidding = way * player.vx < -SKID_SHOWS_FROM * scale
        if way or player.vx:
            _steer(player, way, RUNNING if keys & RUN else WALKING, scale)

        if player.footing is Footing.GROUND:
            self.jump_allowed = LATE_JUMP_TICKS + 1
        if pressed & ACTION:
            self.jump_wanted = EARLY_JUMP_TICKS + 2
        if self.jump_wanted and self.jump_allowed:
            self._jump(world, terrain, keys, scale)
            keys |= ACTION  # Even the briefest tap is held for the tick of take-off.
        self.jump_allowed -= self.jump_allowed > 0
        self.jump_wanted -= self.jump_wanted > 0

        # A big player stoops, so that no passage is shut to one size and open to the other.
        height = SMALL if player.footing is Footing.GROUND else player.height
        if player.vx and terrain.move_across(player, player.vx, height):
            player.vx = 0
        tall = player.form and terrain.has_room(player.x, player.y, HALF_WIDTH, BIG)
        player.height = BIG if tall else SMALL
        self._rise_or_fall(world, terrain, keys)

        if player.footing is not Footing.GROUND:
            player.pose = "jump"
        elif not skidding:
            player.pose = "walk" if player.vx or way else ""
        elif player.pose != "skid":
            player.pose = "skid"
            world.show("skid", player)

    def launch(self, player: Player, speed: int, running: bool = False) -> None:
        """Throws the player upward. Holding the jump key takes them higher."""
        player.vy, player.footing = -speed, Footing.RISING
        self.running_jump = running
        self.jump_allowed = self.jump_wanted = 0

    def _jump(self, world: "World", terrain: Terrain, keys: int, scale: float) -> None:
        player = world.player
        if keys & (DOWN | LEFT | RIGHT) == DOWN and _stands_on_planks(player, terrain):
            player.y += 1
            self.jump_allowed = self.jump_wanted = 0
            return
        running = abs(player.vx) > RUNNING_JUMP_FROM * scale
        self.launch(player, (RUNNING if running else WALKING).launch, running)
        world.show("jump", player)

    def _rise_or_fall(self, world: "World", terrain: Terrain, keys: int) -> None:
        player = world.player
        if player.vy < 0:
            self._rise(world, terrain)
        elif terrain.move_down(player, player.vy):
            if player.vy > WALKING.launch // 2:
                world.show("land", player)
            player.vy, player.footing, player.streak = 0, Footing.GROUND, 0
            self.running_jump = False
            return
        gait = RUNNING if self.running_jump else WALKING
        gravity = gait.held_gravity if player.vy < 0 and keys & ACTION else gait.gravity
        player.vy = min(player.vy + gravity, FASTEST_FALL)
        player.footing = Footing.RISING if player.vy < 0 else Footing.FALLING

    def _rise(self, world: "World", terrain: Terrain) -> None:
        player = world.player
        goal = player.y + player.vy
        block = terrain.move_up(player, -player.vy, player.height)
        if block is None:
            return
        away = 1 if player.x > block[0] * TILE else -1
        clear = block[0] * TILE + away * (HALF + HALF_WIDTH)
        clipped = abs(clear - player.x) <= CORNER
        if clipped and terrain.has_room(clear, goal, HALF_WIDTH, player.height):
            player.x, player.y = clear, goal
        elif block in terrain.blocks:
            player.vy, self.bumped = 0, block
        else:
            player.vy = 0
            world.show("bump", block)


def _steer(player: Player, way: int, gait: Gait, scale: float) -> None:
    top = round(gait.top_speed * scale)
    if way * player.vx == top > 0:
        return
    friction = int(FRICTION * scale) + 1 if player.footing is Footing.GROUND else 0
    if way:
        player.heading = "right" if way > 0 else "left"
        speed = player.vx * way
        if speed > top:
            speed = max(top, speed - friction)
        else:
            speed = min(top, speed + round(gait.acceleration * scale) * (2 if speed < 0 else 1))
        player.vx = speed * way
    elif player.vx > 0:
        player.vx = max(0, player.vx - friction)
    else:
        player.vx = min(0, player.vx + friction)


def _stands_on_planks(player: Player, terrain: Terrain) -> bool:
    beneath = [(x, player.cell[1] + 1) for x in columns_of(player.x, HALF_WIDTH)]
    return player.footing is Footing.GROUND and not any(map(terrain.is_solid, beneath))
