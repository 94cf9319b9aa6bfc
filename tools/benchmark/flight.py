"""Things that fly and bounce about a room, beside the same written by hand."""

from collections.abc import Iterator
from functools import partial
from math import cos, radians, sin

from benchmark import arenas
from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.sim.core.actor import Actor
from wiles.sim.core.world import World
from wiles.space import HALF, TICKS_PER_SECOND, TILE, Cell

BALLS = 100
TICKS = 60
STRIDE = 6 * TILE // TICKS_PER_SECOND


class Ball:
    """Turns back at walls, and notices when it touches the player."""

    __slots__ = ("dx", "dy", "radius", "touches", "x", "y")

    def __init__(self, like: Actor) -> None:
        aim = radians(like.machine.variables()["aim"])
        self.x, self.y, self.radius, self.touches = like.x, like.y, like.half_width, 0
        self.dx, self.dy = round(STRIDE * cos(aim)), -round(STRIDE * sin(aim))

    def tick(self, walls: frozenset[Cell], player: Actor) -> None:
        x, y, radius = self.x + self.dx, self.y + self.dy, self.radius
        front_x = x + radius if self.dx > 0 else x - radius
        front_y = y + radius if self.dy > 0 else y - radius
        if ((front_x + HALF) // TILE, (self.y + HALF) // TILE) in walls:
            self.dx = -self.dx
        elif ((self.x + HALF) // TILE, (front_y + HALF) // TILE) in walls:
            self.dy = -self.dy
        else:
            self.x, self.y = x, y
        reach = radius + player.half_width
        if abs(x - player.x) < reach and abs(y - player.y) < reach:
            self.touches += 1


def measure() -> Iterator[Row]:
    world = World(arenas.hall(BALLS, enemies=0, ball="bouncer"))
    balls = [Ball(each) for each in world.roster.actors]
    walls = frozenset(world.tiles.cells("wall"))

    def by_script() -> None:
        for _ in range(TICKS):
            world.step()

    def by_hand() -> None:
        player = world.player
        for _ in range(TICKS):
            for ball in balls:
                ball.tick(walls, player)

    timers = (partial(cpu_seconds, each) for each in (by_script, by_hand))
    ours, theirs = interleaved_medians(*timers, rounds=49)
    assert len(world.roster.actors) == len(balls) == BALLS and world.clock == 50 * TICKS
    figure = f"{ours / theirs:.2f}x ({ours / BALLS / TICKS * 1e9:.0f} ns a tick)"
    yield Row("Flight, with walls and the player, beside Python by hand", figure)
