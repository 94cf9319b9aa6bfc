"""How keys move the player among platforms.

Much of it is forgiveness: a jump that is a little late or a little early still works, and a head
that clips a corner slides past it.
"""

from itertools import product
from typing import TYPE_CHECKING, cast

from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN
from wiles.sim.core.mover import FALLING, GROUND, RISING, extent
from wiles.sim.core.terms import HEIGHT, WIDTH
from wiles.sim.core.world import World
from wiles.sim.motion.platform.gait import (
    FASTEST_FALL,
    RUNNING,
    RUNNING_JUMP_FROM,
    WALKING,
    Gait,
    from_pixels,
    tuned_gait,
)
from wiles.sim.motion.platform.mover import PlatformMover
from wiles.sim.motion.platform.terms import GRAVITY, JUMP_HEIGHT
from wiles.sim.motion.platform.terrain import columns_of, rows_of
from wiles.sim.motion.strides import STRIDE_AT, speed_of
from wiles.sim.motion.terms import ENTERED, LANDED, WALL
from wiles.space import HALF, TILE, Cell, cell_at

if TYPE_CHECKING:
    from wiles.sim.motion.platform.movement import Platforms

FRICTION = from_pixels(0.06)
SKID_SHOWS_FROM = from_pixels(1)
LATE_JUMP_TICKS = 6
EARLY_JUMP_TICKS = 5
CORNER = from_pixels(4)
USUAL_HEIGHT = from_pixels(14)


class Runner(PlatformMover):
    __slots__ = ("covered", "full_height", "jump_allowed", "jump_wanted", "running_jump", "vx")

    usual_width = from_pixels(10)
    usual_height = USUAL_HEIGHT

    def __init__(self, platform: "Platforms") -> None:
        super().__init__(platform)
        self._come_to_rest()

    def _come_to_rest(self) -> None:
        self.vx = 0
        self.jump_allowed = 0
        self.jump_wanted = 0
        """Each counts down the ticks for which it still holds. A jump needs both."""
        self.running_jump = False
        self.covered = (range(0), range(0))
        """The columns and rows of the player's last move."""

    def place(self, actor: Actor, cell: Cell) -> None:
        super().place(actor, cell)
        self._come_to_rest()
        actor.height = min(actor.height, self.usual_height)

    def resize(self, actor: Actor) -> None:
        """A tall player grows to its full height only where it has the room: see `_run`."""
        traits = actor.machine.traits
        actor.half_width, actor.below = extent(traits[WIDTH], self.usual_width) // 2, HALF
        self.full_height = extent(traits[HEIGHT], self.usual_height)
        actor.height = actor.height or min(self.full_height, self.usual_height)

    def clearance(self, actor: Actor) -> int:
        return min(actor.height, self.usual_height)

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        super().shove(actor, dx, dy)
        if not self.platform.ground.has_room(actor.x, actor.y, actor.half_width, actor.height):
            actor.height = self.clearance(actor)
        self._note_visits(cast(Player, actor))
        return True

    def gait(self, actor: Actor, running: bool) -> Gait:
        traits, platform = actor.machine.traits, self.platform
        jump = platform.player_jump if traits[JUMP_HEIGHT] is None else traits[JUMP_HEIGHT]
        return tuned_gait(running, jump, traits[GRAVITY] * platform.player_gravity)

    def gravity(self, actor: Actor) -> int:
        return self.gait(actor, running=False).held_gravity

    def launch(self, speed: int, running: bool = False) -> None:
        """Holding the jump key takes the player higher."""
        super().launch(speed)
        self.running_jump = running
        self.jump_allowed = self.jump_wanted = 0

    def move(self, world: World, player: Player, /) -> None:
        if player.halt:
            player.halt -= 1
            player.stand_still()
            return
        x, y, cell, was_standing = player.x, player.y, player.cell, self.footing is GROUND
        keys, pressed = (0, 0) if player.locked else (player.seat.keys, player.seat.pressed)
        block = self._run(world, player, keys, pressed)
        player.dx = dx = player.x - x
        player.dy = dy = player.y - y
        player.stride = abs(dx) + abs(dy)
        if dx or dy or not self.covered[0]:
            player.cell = cell_at(player.x, player.y)
            self._note_visits(player)
        if player.y > self.platform.abyss:
            damage.kill(world, player, "fall")
        if block:
            player.machine.handle(player, world, WALL, block)
        if player.cell != cell:
            player.machine.handle(player, world, ENTERED)
        if self.footing is GROUND and not was_standing:
            player.machine.handle(player, world, LANDED)

    def _run(self, world: World, player: Player, keys: int, pressed: int) -> Cell | None:
        """Returns the tile that it ran into, if any."""
        terrain = self.platform.ground
        way = (1 if keys & RIGHT else 0) - (1 if keys & LEFT else 0)
        scale = STRIDE_AT[speed_of(player)] / WALKING.top_speed
        skidding = way * self.vx < -SKID_SHOWS_FROM * scale
        if way or self.vx:
            self._steer(player, way, RUNNING if keys & RUN else WALKING, scale)

        if self.footing is GROUND:
            self.jump_allowed = LATE_JUMP_TICKS + 1
        if pressed & ACTION:
            self.jump_wanted = EARLY_JUMP_TICKS + 2
        if self.jump_wanted and self.jump_allowed:
            self._jump(world, player, keys, scale)
            keys |= ACTION  # Even the briefest tap is held for the tick of take-off.
        if self.jump_allowed:
            self.jump_allowed -= 1
        if self.jump_wanted:
            self.jump_wanted -= 1

        # A tall player stoops, so that no passage is shut to one size and open to another.
        full = self.full_height
        stooped = full if full < USUAL_HEIGHT else USUAL_HEIGHT
        height = stooped if self.footing is GROUND else player.height
        block = terrain.move_across(player, self.vx, height, self.vy < 0) if self.vx else None
        if block:
            self.vx = 0
        upright = full == stooped or terrain.has_room(player.x, player.y, player.half_width, full)
        player.height = full if upright else stooped
        self._rise_or_fall(world, player, keys)

        if self.footing is not GROUND:
            player.pose = "jump"
        elif not skidding:
            player.pose = "walk" if self.vx or way else ""
        elif player.pose != "skid":
            player.pose = "skid"
            world.show("skid", player)
        return block

    def _steer(self, player: Player, way: int, gait: Gait, scale: float) -> None:
        top = round(gait.top_speed * scale)
        if way * self.vx == top > 0:
            return
        friction = int(FRICTION * scale) + 1 if self.footing is GROUND else 0
        if way:
            player.heading = "right" if way > 0 else "left"
            speed = self.vx * way
            if speed > top:
                speed = max(top, speed - friction)
            else:
                speed = min(top, speed + round(gait.acceleration * scale) * (2 if speed < 0 else 1))
            self.vx = speed * way
        elif self.vx > 0:
            self.vx = max(0, self.vx - friction)
        else:
            self.vx = min(0, self.vx + friction)

    def _jump(self, world: World, player: Player, keys: int, scale: float) -> None:
        if keys & (DOWN | LEFT | RIGHT) == DOWN and self._stands_on_planks(player):
            player.y += 1
            self.jump_allowed = self.jump_wanted = 0
            return
        running = abs(self.vx) > RUNNING_JUMP_FROM * scale
        if speed := self.gait(player, running).launch:
            self.launch(speed, running)
            world.show("jump", player)

    def _stands_on_planks(self, player: Player) -> bool:
        open_below = self.platform.ground.has_room(player.x, player.y + 1, player.half_width, 1)
        return self.footing is GROUND and open_below

    def _rise_or_fall(self, world: World, player: Player, keys: int) -> None:
        if self.vy < 0:
            self._rise(world, player)
        elif self.platform.ground.move_down(player, self.vy):
            if self.vy > WALKING.launch // 2:
                world.show("land", player)
            self.vy, self.footing, self.running_jump, player.streak = 0, GROUND, False, 0
            player.stomped.clear()
            return
        gait = self.gait(player, self.running_jump)
        gravity = gait.held_gravity if self.vy < 0 and keys & ACTION else gait.gravity
        self.vy = min(self.vy + gravity, FASTEST_FALL)
        self.footing = RISING if self.vy < 0 else FALLING

    def _rise(self, world: World, player: Player) -> None:
        terrain, goal = self.platform.ground, player.y + self.vy
        block = terrain.move_up(player, -self.vy, player.height)
        if block is None:
            return
        away = 1 if player.x > block[0] * TILE else -1
        clear = block[0] * TILE + away * (HALF + player.half_width)
        clipped = abs(clear - player.x) <= CORNER
        if clipped and terrain.has_room(clear, goal, player.half_width, player.height):
            player.x, player.y = clear, goal
            return
        self.vy = 0
        if block in terrain.blocks:
            for mechanic in world.mechanics:
                mechanic.head_bumped(world, player, block)
        else:
            world.show("bump", block)

    def _note_visits(self, player: Player) -> None:
        """The player visits every tile that any part of its body has come to."""
        columns = columns_of(player.x - player.dx // 2, player.half_width + abs(player.dx) // 2)
        covered = columns, rows_of(player.y, player.height)
        if covered != self.covered:
            (old_columns, old_rows), self.covered = self.covered, covered
            for x, y in product(*covered):
                if x not in old_columns or y not in old_rows:
                    player.visited.append((x, y))
