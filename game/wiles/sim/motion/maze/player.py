"""How keys steer the player through a maze: a turn pressed early is kept, and one pressed a
little late still takes."""

from typing import TYPE_CHECKING, cast

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.keys import DOWN, KEY_FOR, LEFT, RIGHT, UP
from wiles.sim.core.world import World
from wiles.sim.motion.maze.mover import MazeMover, line_up
from wiles.sim.motion.maze.terms import COASTS
from wiles.sim.motion.strides import STRIDE_AT, tell
from wiles.sim.motion.terms import ENTERED, SPEED
from wiles.space import BACK, DIRECTIONS, TILE

if TYPE_CHECKING:
    from wiles.sim.motion.maze.movement import Maze

LATE_TURN = TILE // 4
ARROWS = UP | DOWN | LEFT | RIGHT


class MazePlayer(MazeMover):
    __slots__ = ("moving", "trodden")

    def __init__(self, maze: "Maze") -> None:
        super().__init__(maze)
        self.moving = False
        self.trodden: list[int] = []
        """The nodes of the player's `visited` tiles."""

    def move(self, world: World, player: Player, /) -> None:  # type: ignore[override]
        seat = player.seat
        # Holding the key of the way that it is already going changes nothing.
        if seat.keys and (seat.pressed or self.next_turn or seat.keys != KEY_FOR[player.heading]):
            self._follow_keys(player)
        traits = player.machine.traits
        if not traits[COASTS]:
            self.moving = bool(seat.keys & ARROWS) or player.locked
        # This is `speed_of` without the call.
        speed = (player.pace if traits[SPEED] is None else traits[SPEED]) * player.boost
        MazeMover.move(self, world, player, STRIDE_AT[speed] if self.moving else 0)
        if player.pose != "push":
            player.pose = "walk" if player.dx or player.dy or player.halt else ""

    def barred(self, actor: Actor) -> frozenset[int]:
        return self.maze.barred(actor, passes_gates=False, passes_doors=True, avoids_holes=False)

    def put_on(self, actor: Actor, node: int) -> None:
        if not cast(Player, actor).visited:
            self.trodden = []
        self.trodden.append(node)
        super().put_on(actor, node)

    def delay(self, actor: Actor, ticks: int) -> None:
        if not cast(Player, actor).locked:
            super().delay(actor, ticks)

    def minds_centres(self, world: World, actor: Actor) -> bool:
        return bool(world.mechanics.centring)

    def set_off(self, world: World, actor: Actor) -> bool:
        player = cast(Player, actor)
        if self.next_turn and not player.locked and self.can_go(player, self.next_turn):
            player.heading, self.next_turn = self.next_turn, None
        # It keeps pressing on a solid, and so goes on as soon as that is out of the way.
        ways = (self.next_turn, player.heading) if self.maze.has_solids else ()
        pressing = [way for way in ways if way and self.bump(player, way)]
        if not self.can_go(player, player.heading):
            self.moving = bool(pressing)
            return False
        for mechanic in world.mechanics.centring:
            mechanic.player_leaving(world, player)
        return not player.halt

    def arrive(self, world: World, actor: Actor) -> bool:
        for mechanic in world.mechanics.centring:
            mechanic.player_centred(world, cast(Player, actor))
        return tell(world, actor, ENTERED)

    def _follow_keys(self, player: Player) -> None:
        keys, pressed = player.seat.keys, player.seat.pressed
        # A fresh press wins over a key that is still held.
        if pressed or not keys & KEY_FOR[self.next_turn or player.heading]:
            for way in DIRECTIONS:
                if (pressed or keys) & KEY_FOR[way]:
                    self.next_turn, self.moving = way, True
        wanted = self.next_turn
        if wanted is None or player.locked or player.hidden:
            return
        if wanted == player.heading:
            self.next_turn = None
        elif (offset := player.past_centre(player.heading)) and wanted == BACK[player.heading]:
            self.turn(player, wanted)
        elif 0 < offset <= LATE_TURN and self.can_go(player, wanted):
            line_up(player, 0)
