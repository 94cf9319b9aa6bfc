"""How keys move the player through a house."""

from typing import TYPE_CHECKING, cast

from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.keys import KEY_FOR, LEFT, RIGHT
from wiles.sim.core.mover import GROUND, RISING
from wiles.sim.core.world import World
from wiles.sim.motion.floors.mover import FloorsMover
from wiles.sim.motion.side.grip import SIDE_FOR
from wiles.sim.motion.strides import STRIDE_AT, speed_of
from wiles.space import BACK, TILE, Direction, beside

if TYPE_CHECKING:
    from wiles.sim.motion.floors.movement import Floors

LATE_STEP = TILE // 3


class FloorsPlayer(FloorsMover):
    __slots__ = ("moving",)

    def __init__(self, floors: "Floors") -> None:
        super().__init__(floors)
        self.moving = False

    def move(self, world: World, player: Player, /) -> None:
        self.moving = bool(player.seat.keys & (LEFT | RIGHT))
        if self.moving:
            self._follow_keys(player)
        going = self.moving or self.footing is not GROUND
        self.travel(world, player, STRIDE_AT[speed_of(player)] if going else 0)
        if player.pose != "die":
            player.pose = "bounce" if self.footing is not GROUND else "walk" if player.dx else ""

    def walk_on(self, world: World, actor: Actor) -> bool:
        return self.moving and super().walk_on(world, actor)

    def meet_obstacle(self, world: World, actor: Actor, obstacle: str) -> bool:
        return True

    def side_taken(self, actor: Actor, sides: list[Direction]) -> Direction | None:
        wanted, self.next_turn = actor.heading if self.moving else self.next_turn, None
        return wanted if wanted in sides else None

    def landed(self, world: World, actor: Actor) -> None:
        player = cast(Player, actor)
        for mechanic in world.mechanics:
            mechanic.player_landed(world, player)
        if self.floors.plan.is_pit(player.cell):
            damage.kill(world, player, "fall")

    def fell_through(self, world: World, actor: Actor) -> bool:
        if not self.floors.is_solid(beside(actor.cell, "down")):
            return True
        damage.kill(world, cast(Player, actor), "fall")
        return False

    def _follow_keys(self, player: Player) -> None:
        # A fresh press wins over a key that is still held.
        fresh = SIDE_FOR.get(player.seat.pressed & (LEFT | RIGHT))
        if fresh or not player.seat.keys & KEY_FOR[player.heading]:
            self.face(player, fresh or BACK[player.heading])
        if not fresh or self.footing is not RISING:
            return
        # A tap is kept for the next ledge, and one that is slightly late still takes the last.
        self.next_turn = fresh
        just_past = 0 < player.past_centre("up") <= LATE_STEP
        if just_past and self.floors.can_step_onto(player, beside(player.cell, fresh)):
            player.y = player.cell[1] * TILE
