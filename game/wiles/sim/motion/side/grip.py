"""How keys work a ladder, in either side view.

It forgives: the player need only overlap a ladder to take it, and need only be near a floor to
step off. With a side key held as well, the player climbs on and leaves at the next floor.
"""

from collections.abc import Callable
from dataclasses import dataclass

from wiles.sim.core.actor import Player
from wiles.sim.core.keys import DOWN, LEFT, RIGHT, UP
from wiles.sim.motion.side.ladders import Ladders, climb_toward_row, nearest_line
from wiles.sim.motion.side.movement import SideMovement
from wiles.sim.motion.strides import STRIDE_AT, speed_of
from wiles.space import HALF, PIXEL, TILE, Cell, Direction

REACH = 12 * PIXEL
EASING = 2 * PIXEL
"""How far the player slides in a tick, toward the ladder's centre or a floor's level."""
SHARE_OF_PACE = 0.8

CLIMB_FOR: dict[int, Direction] = {UP: "up", DOWN: "down"}
SIDE_FOR: dict[int, Direction] = {LEFT: "left", RIGHT: "right"}


@dataclass(slots=True)
class Grip:
    column: int = 0
    """That of the ladder being climbed, or of the last one."""
    just_left: bool = False
    """While this is set, a key that is still held does not take the same ladder again."""

    def take(self, ladders: Ladders, player: Player, keys: int) -> bool:
        """Returns whether the keys take hold of a ladder that is within reach."""
        if way := CLIMB_FOR.get(keys & (UP | DOWN)):
            own = nearest_line(player.x)
            for column in (own, own + (1 if player.x > own * TILE else -1)):
                if abs(column * TILE - player.x) > REACH or (
                    self.just_left and column == self.column
                ):
                    continue
                if ladders.leads_from(column, player.y, way):
                    self.column, self.just_left = column, False
                    return True
        return False

    def climb(
        self, movement: SideMovement, player: Player, keys: int, can_stand: Callable[[Cell], bool]
    ) -> bool:
        """Makes one tick's move. Returns whether it has ended level with a place to get off."""
        way, sideways = CLIMB_FOR.get(keys & (UP | DOWN)), keys & (LEFT | RIGHT) in SIDE_FOR
        ladders = movement.ladders
        player.x += _eased(self.column * TILE - player.x)
        # Until it is in line, its shoulders would catch on the sides of a hole.
        if abs(self.column * TILE - player.x) > max(0, HALF - player.half_width):
            return False
        if way and ladders.leads_from(self.column, player.y, way):
            left = round(STRIDE_AT[speed_of(player)] * SHARE_OF_PACE)
            while left and not movement.blocks_climb(player, self.column, way):
                left -= climb_toward_row(player, way, left)
                if not player.y % TILE:
                    cell = self.column, player.y // TILE
                    at_end = not ladders.leads(cell, way)
                    if (at_end or sideways) and can_stand(cell):
                        return True
                    if at_end:
                        break
            return False
        row = nearest_line(player.y)
        if not can_stand((self.column, row)):
            return False
        if sideways:
            player.y += _eased(row * TILE - player.y)
        return player.y == row * TILE and (sideways or way is not None)

    def is_past_foot(self, ladders: Ladders, player: Player, keys: int) -> bool:
        """Whether the player is climbing down off a ladder that ends in the air."""
        return keys & (UP | DOWN) == DOWN and not ladders.leads_from(self.column, player.y, "down")


def _eased(distance: int) -> int:
    return min(max(distance, -EASING), EASING)
