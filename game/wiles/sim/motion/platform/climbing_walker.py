"""A walker on platforms, with ladders and routes added.

On a route it steers in the air, so that a drop or a jump ends on the same tile at any `speed`.
"""

from math import sqrt
from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor
from wiles.sim.core.inline_caches import with_own_methods
from wiles.sim.core.mover import CLIMBING, FALLING, GROUND
from wiles.sim.core.world import World
from wiles.sim.motion.platform.gait import launch_speed
from wiles.sim.motion.platform.walker import Aim, PlatformWalker
from wiles.sim.motion.side.routes import Step
from wiles.sim.motion.side.walker import SideWalker
from wiles.sim.motion.strides import tell
from wiles.sim.motion.terms import JUNCTION
from wiles.space import STEP, TILE, Cell, beside

if TYPE_CHECKING:
    from wiles.sim.motion.platform.movement import Platforms

CLEARANCE = TILE * 9 // 10
"""How far a jump rises above the floor that it ends on."""


@with_own_methods
class ClimbingWalker(SideWalker, PlatformWalker):
    def __init__(self, platform: "Platforms") -> None:
        super().__init__(platform)
        self.movement = platform

    def let_go(self, actor: Actor) -> None:
        self.footing, self.vy, self.aim = FALLING, 0, Aim(actor.cell)

    def launch(self, speed: int) -> None:
        super().launch(speed)
        self.aim = None

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        if self.footing is CLIMBING:
            self.let_go(actor)
        return super().shove(actor, dx, dy)

    def place(self, actor: Actor, cell: Cell) -> None:
        super().place(actor, cell)
        self.aim = self.asked_at = None

    def take(self, actor: Actor, step: Step) -> None:
        if step.jump_to is None:
            super().take(actor, step)
            ahead = beside(actor.cell, step.way)
            if self.footing is GROUND and STEP[step.way][0] and not self.platform.can_stand(ahead):
                self.aim = Aim(ahead)
        elif pull := self.gravity(actor):
            self.face(actor, step.way)
            height = actor.y - step.jump_to[1] * TILE + CLEARANCE
            self.launch(launch_speed(height, pull))
            ticks = sqrt(2 * height / pull) + sqrt(2 * CLEARANCE / pull)
            self.aim = Aim(step.jump_to, max(1, int(ticks) - 1))

    def _walk(self, world: World, actor: Actor) -> bool:
        if self.wanted_on == world.clock and self.is_standing(world) and not self.aim:
            return False
        at_centre = not actor.x % TILE and actor.stride and not self.aim
        if at_centre and not self._pass_centre(world, actor):
            return False
        if self.aim:
            self._steer(actor, self.aim)
            return True
        return super()._walk(world, actor)

    def _at_stop(self, world: World, actor: Actor, block: Cell | None, left: int) -> bool:
        if not super()._at_stop(world, actor, block, left):
            return False
        if block or actor.x % TILE:
            return True
        heading = actor.heading
        goes_on = self._pass_centre(world, actor)
        # So that its move has no bend in it, one that turns sets off again on the next tick.
        return goes_on and actor.heading == heading and not self.aim

    def _pass_centre(self, world: World, actor: Actor) -> bool:
        if self.footing is not GROUND or not self.has_choice(world, actor):
            return True
        return self.decide(world, actor) and self.footing is not CLIMBING

    def _steer(self, actor: Actor, aim: Aim) -> None:
        to_go = aim.cell[0] * TILE - actor.x
        most = -(-abs(to_go) // aim.ticks) if aim.ticks else actor.stride
        if aim.ticks and actor.y > aim.cell[1] * TILE:
            # Until it is above the floor that it wants, it keeps out from under it.
            most = min(most, max(0, abs(to_go) - TILE))
        aim.ticks -= aim.ticks > 1
        dx = min(max(to_go, -most), most)
        actor.stride = abs(dx)
        blocked = self._step(actor, dx) if dx else None
        if self.footing is GROUND and (blocked or not to_go):
            self.aim = None

    def _rise_or_fall(self, world: World, actor: Actor) -> None:
        if self.footing is CLIMBING:
            return
        was_standing = self.footing is GROUND
        super()._rise_or_fall(world, actor)
        if self.footing is GROUND and not was_standing:
            self.aim = self.asked_at = None
            # It may have come down between two centres, facing away from its route.
            if actor.x % TILE and self.destination is not None and self.wanted_on == world.clock:
                self.head_for(actor, self.destination)
            elif actor.x % TILE:
                tell(world, actor, JUNCTION)
