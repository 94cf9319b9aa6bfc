"""How keys steer the player through a maze: a turn pressed early is kept, and one pressed a
little late still takes."""

from typing import TYPE_CHECKING

from wiles.sim.bodies import Footing, Player
from wiles.sim.keys import KEY_FOR
from wiles.sim.world import World
from wiles.space import BACK, DIRECTIONS, TILE

if TYPE_CHECKING:
    from wiles.sim.movement.maze import Maze

LATE_TURN = TILE // 4


def read_keys(maze: "Maze", player: Player, keys: int, pressed: int) -> None:
    # A fresh press wins over a key that is still held.
    if pressed or not keys & KEY_FOR[player.wish or player.heading]:
        for way in DIRECTIONS:
            if (pressed or keys) & KEY_FOR[way]:
                player.wish, player.moving = way, True
    wish = player.wish
    if wish is None or player.locked or player.footing is Footing.CARRIED:
        return
    if wish == player.heading:
        player.wish = None
    elif player.offset and wish == BACK[player.heading]:
        maze.turn(player, wish)
    elif 0 < player.offset <= LATE_TURN and maze.can_go(player, wish):
        player.x, player.y, player.offset = player.cell[0] * TILE, player.cell[1] * TILE, 0


def set_off(maze: "Maze", world: World, player: Player) -> bool:
    """Says whether the player leaves the centre of its tile."""
    if player.wish and not player.locked and maze.can_go(player, player.wish):
        player.heading, player.wish = player.wish, None
    if not maze.can_go(player, player.heading):
        player.moving = False
        return False
    for mechanic in world.centring:
        mechanic.player_leaving(world)
    return not player.halt
