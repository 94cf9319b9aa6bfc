"""The movers of a house, with ladders and routes added."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.inline_caches import with_own_methods
from wiles.sim.core.keys import DOWN, LEFT, RIGHT, UP
from wiles.sim.core.mover import CLIMBING, FALLING, GROUND, RISING
from wiles.sim.core.world import World
from wiles.sim.motion.floors.player import FloorsPlayer
from wiles.sim.motion.floors.walker import FloorsWalker
from wiles.sim.motion.side.grip import SIDE_FOR, Grip
from wiles.sim.motion.side.ladders import nearest_line
from wiles.sim.motion.side.routes import Step
from wiles.sim.motion.side.walker import SideWalker
from wiles.sim.motion.strides import STRIDE_AT
from wiles.sim.motion.terms import ENTERED, LANDED, SPEED
from wiles.space import TILE, Cell, Direction, beside, cell_at

if TYPE_CHECKING:
    from wiles.sim.motion.floors.movement import Floors


@with_own_methods
class FloorsClimber(SideWalker, FloorsWalker):
    def __init__(self, floors: "Floors") -> None:
        super().__init__(floors)
        self.movement = floors

    def move(self, world: World, actor: Actor, /) -> None:
        if self.footing is CLIMBING:
            self.climb(world, actor)
        elif self.wanted_on == world.clock and self.is_standing(world) and self.footing is GROUND:
            self.travel(world, actor, 0)
        else:
            self.travel(world, actor, STRIDE_AT[actor.machine.traits[SPEED]])

    def let_go(self, actor: Actor) -> None:
        self.footing, self.to_stop = FALLING, 0

    def landed(self, world: World, actor: Actor) -> None:
        self.asked_at = None

    def walk_on(self, world: World, actor: Actor) -> bool:
        decides = not actor.x % TILE and self.has_choice(world, actor)
        if decides and not (self.decide(world, actor) and self.footing is GROUND):
            return False
        return super().walk_on(world, actor)

    def side_taken(self, actor: Actor, sides: list[Direction]) -> Direction | None:
        self.asked_at = None
        return super().side_taken(actor, sides)

    def pass_ledge(self, world: World, actor: Actor) -> bool:
        return not self.has_choice(world, actor) or self.decide(world, actor, RISING)

    def take(self, actor: Actor, step: Step) -> None:
        if self.footing is not RISING:
            super().take(actor, step)
        elif step.way != "up":
            self.next_turn = step.way


class ClimbingPlayer(FloorsPlayer):
    __slots__ = ("grip",)

    def __init__(self, floors: "Floors") -> None:
        super().__init__(floors)
        self.grip = Grip()

    def move(self, world: World, player: Player, /) -> None:
        keys, ladders = player.seat.keys, self.floors.ladders
        if ladders.cells and self.footing in (GROUND, FALLING, RISING) and not player.halt:
            if not keys & (LEFT | RIGHT) or player.seat.pressed & (UP | DOWN):
                self.grip.just_left = False
            if self.grip.take(ladders, player, keys if self.footing is GROUND else keys & UP):
                self.footing, self.to_stop = CLIMBING, 0
        if self.footing is CLIMBING:
            self._climb(world, player, keys)
        else:
            super().move(world, player)

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        if self.footing is CLIMBING and not self.floors.ladders.holds(self.grip.column, actor.y):
            self.place(actor, self.floors.nearest_open(actor.cell))
        super().tiles_changed(actor, cells)

    def _climb(self, world: World, player: Player, keys: int) -> None:
        player.stand_still()
        if player.halt:
            player.halt -= 1
            return
        floors, grip, x, y = self.floors, self.grip, player.x, player.y
        side = SIDE_FOR.get(keys & (LEFT | RIGHT))

        def can_get_off(cell: Cell) -> bool:
            return floors.can_stand(cell) or bool(
                side and floors.can_step_onto(player, beside(cell, side))
            )

        gets_off = grip.climb(floors, player, keys, can_get_off)
        gets_off = gets_off or (player.x == x and grip.is_past_foot(floors.ladders, player, keys))
        if gets_off:
            player.x = grip.column * TILE
        player.dx, player.dy, player.pose = player.x - x, player.y - y, "climb"
        player.stride = abs(player.dx) + abs(player.dy)
        cell = cell_at(player.x, player.y)
        moved = cell != player.cell
        if moved:
            sign = 1 if player.dy > 0 else -1
            for row in range(nearest_line(y) + sign, cell[1], sign):
                player.enter((cell[0], row))
            player.enter(cell)
        if gets_off:
            self._get_off(world, player, side)
        if moved:
            player.machine.handle(player, world, ENTERED)

    def _get_off(self, world: World, player: Player, side: Direction | None) -> None:
        self.grip.just_left = True
        if self.floors.can_stand(player.cell):
            self.footing, player.pose = GROUND, ""
            self.landed(world, player)
            player.machine.handle(player, world, LANDED)
        elif side and self.floors.can_step_onto(player, beside(player.cell, side)):
            self._hop(player, side)
        else:
            self.footing = FALLING
