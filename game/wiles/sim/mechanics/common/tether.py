"""In a level that scrolls, a player who is left far behind is brought to the other.

It goes by distance and not by what the window shows, so a run with no window plays out the same.
"""

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.mover import FLYING, GROUND
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND, TILE

SCREEN = 40, 21
"""A level of no more tiles than this, across or down, does not scroll that way."""
SPREAD = 40, 20
"""How many tiles apart the players can be. The camera zooms out to show as much."""
SAFE_TICKS = 2 * TICKS_PER_SECOND


def is_within(world: World, a: Actor, b: Actor, tiles: tuple[int, int]) -> bool:
    """Whether two actors are at most so far apart, on each axis along which the level scrolls."""
    level = world.stage.level
    across = level.width <= SCREEN[0] or abs(a.x - b.x) <= tiles[0] * TILE
    return across and (level.height <= SCREEN[1] or abs(a.y - b.y) <= tiles[1] * TILE)


class Tether(Mechanic):
    def __init__(self, world: World) -> None:
        self.have_met = False
        """A map can start them far apart. They are left so until they first come near."""
        self.strayed = [0, 0]
        """How far each has lately moved away from the other."""

    def in_use(self, world: World) -> bool:
        return len(world.scoreboard.seats) > 1

    def begin_life(self, world: World) -> None:
        self.have_met, self.strayed = False, [0, 0]

    def tick(self, world: World) -> None:
        players = world.roster.in_play
        if len(players) < 2:
            return
        first, second = players
        for number, (one, other) in enumerate([(first, second), (second, first)]):
            away = one.dx * (1 if one.x > other.x else -1) + one.dy * (1 if one.y > other.y else -1)
            self.strayed[number] = self.strayed[number] * 31 // 32 + away
        if is_within(world, first, second, SPREAD):
            self.have_met = True
        elif self.have_met:
            behind, leader = sorted(players, key=lambda player: self._lead(world, player))
            if _can_be_joined(leader) and not behind.locked:
                _bring(world, behind, leader)

    def _lead(self, world: World, player: Player) -> tuple[int, int]:
        """The leader is nearer the goal if that is one place, and otherwise is the one who left."""
        goal, (x, y) = world.goal, player.cell
        ends = goal.remaining(world) if goal and goal.any_one_wins else ()
        to_go = min((abs(end[0] - x) + abs(end[1] - y) for end in ends), default=0)
        return -to_go, self.strayed[player.seat.number]


def _can_be_joined(player: Player) -> bool:
    """One who is in mid-air may be over a pit."""
    return player.mover.footing in (GROUND, FLYING) and not player.hidden


def _bring(world: World, player: Player, leader: Player) -> None:
    player.mover.place(player, leader.cell)
    player.x, player.y, player.heading, player.halt = leader.x, leader.y, leader.heading, 0
    player.mover.settle(player)
    player.stand_still()
    player.safe_until = max(player.safe_until, world.clock + SAFE_TICKS)
    world.show("respawn", player)
