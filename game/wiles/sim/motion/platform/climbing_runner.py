"""The player on platforms, with ladders added: caught in mid-air, and jumped from."""

from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, UP
from wiles.sim.core.mover import CLIMBING, FALLING, GROUND
from wiles.sim.core.world import World
from wiles.sim.motion.platform.runner import LATE_JUMP_TICKS, Runner
from wiles.sim.motion.platform.terrain import rows_of
from wiles.sim.motion.side.grip import SIDE_FOR, Grip
from wiles.sim.motion.side.ladders import nearest_line
from wiles.sim.motion.strides import STRIDE_AT, speed_of
from wiles.space import STEP, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.motion.platform.movement import Platforms


class ClimbingRunner(Runner):
    __slots__ = ("grip",)

    def __init__(self, platform: "Platforms") -> None:
        super().__init__(platform)
        self.grip = Grip()

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        if self.footing is CLIMBING:
            self.footing = FALLING
        return super().shove(actor, dx, dy)

    def _run(self, world: World, player: Player, keys: int, pressed: int) -> Cell | None:
        ladders = self.platform.terrain.ladders
        if self.footing is not CLIMBING and keys & (UP | DOWN) and ladders.cells:
            self._reach_for_ladder(player, keys, pressed)
        if self.footing is CLIMBING and self._climb(world, player, keys, pressed):
            return None
        return super()._run(world, player, keys, pressed)

    def _reach_for_ladder(self, player: Player, keys: int, pressed: int) -> None:
        if pressed & (UP | DOWN) or (self.vy >= 0 and not keys & (LEFT | RIGHT)):
            self.grip.just_left = False
        wanted = keys if self.footing is GROUND else keys & UP
        if not pressed & ACTION and self.grip.take(self.platform.ladders, player, wanted):
            self.footing, self.vx, self.vy, self.running_jump = CLIMBING, 0, 0, False
            self.jump_wanted = player.streak = 0
            player.height = min(player.height, self.usual_height)
            player.stomped.clear()

    def _climb(self, world: World, player: Player, keys: int, pressed: int) -> bool:
        """Returns whether that was its move. If not, it has let go, and runs or falls as usual."""
        platform, grip, ladders = self.platform, self.grip, self.platform.ladders
        side, before = SIDE_FOR.get(keys & (LEFT | RIGHT)), (player.x, player.y)
        held = ladders.holds(grip.column, player.y) or ladders.leads_from(
            grip.column, player.y, "down"
        )
        if pressed & ACTION and (speed := self.gait(player, running=False).launch):
            self._let_go(player, side)
            if not keys & DOWN:
                self.launch(speed)
                world.show("jump", player)
            return False
        if held and not player.locked:
            player.pose = "climb"
            if grip.climb(platform, player, keys, platform.can_stand):
                self.footing, grip.just_left, player.pose = GROUND, True, ""
                return True
            leaves = grip.is_past_foot(ladders, player, keys) or (
                side and not keys & (UP | DOWN) and self._is_open(player, side)
            )
            if (player.x, player.y) != before or not leaves:
                return True
        self._let_go(player, side)
        self.jump_allowed = LATE_JUMP_TICKS
        return False

    def _let_go(self, player: Player, side: Direction | None) -> None:
        self.footing, self.grip.just_left, self.jump_allowed = FALLING, True, 0
        self.vx = STEP[side][0] * STRIDE_AT[speed_of(player)] if side else 0

    def _is_open(self, player: Player, side: Direction) -> bool:
        column = nearest_line(player.x) + STEP[side][0]
        rows = rows_of(player.y, player.height)
        return not any(self.platform.is_solid((column, row)) for row in rows)
