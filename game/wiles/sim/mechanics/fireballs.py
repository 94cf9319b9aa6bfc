"""The fire that the player throws: it skips along the ground and knocks out the first enemy."""

from collections.abc import Iterable

from wiles.sim.contacts import TANGIBLE
from wiles.sim.keys import RUN
from wiles.sim.mechanics.base import Mechanic
from wiles.sim.mechanics.items import FIRE, Projectile
from wiles.sim.mechanics.stomping import LADDER, knock_over
from wiles.sim.movement.platform import platform_of
from wiles.sim.movement.platform_runner import pixels
from wiles.sim.show import Depth, Prop
from wiles.sim.sweep import first_contact
from wiles.sim.words import PLATFORM
from wiles.sim.world import World
from wiles.space import TILE

MOST_AT_ONCE = 2
SPEED, SKIP, GRAVITY = pixels(4), pixels(2.6), pixels(0.3)
RADIUS, HAND_HEIGHT = pixels(4), pixels(6)
RANGE = 18 * TILE
RUNG = LADDER.index(200)


class Fireballs(Mechanic):
    movements = (PLATFORM,)

    def __init__(self, world: World) -> None:
        self.present = True
        self.flying: list[Projectile] = []

    def begin_life(self, world: World) -> None:
        self.flying = []

    def keys_pressed(self, world: World, pressed: int) -> None:
        player = world.player
        if pressed & RUN and player.form == FIRE and len(self.flying) < MOST_AT_ONCE:
            ball = Projectile(0, player.x, player.y - HAND_HEIGHT, heading=player.heading)
            ball.half_width, ball.height = RADIUS, 2 * RADIUS
            ball.vx = max(SPEED, 3 * abs(player.vx) // 2) * (1 if ball.heading == "right" else -1)
            ball.vy = SKIP
            self.flying.append(ball)
            world.show("throw", player)

    def tick(self, world: World) -> None:
        if self.flying:
            self.flying = [ball for ball in self.flying if _burns_on(world, ball)]

    def props(self, world: World) -> Iterable[Prop]:
        # The picture is in the middle of its tile, and the ball stands on the bottom of it.
        props = (ball.prop("fireball", Depth.FRONT) for ball in self.flying)
        return [prop._replace(y=prop.y + RADIUS) for prop in props]


def _burns_on(world: World, ball: Projectile) -> bool:
    """Moves a fireball, and says whether it is still alight."""
    movement = platform_of(world)
    blocked, landed = ball.fly(movement.terrain, GRAVITY)
    if landed:
        ball.vy = -SKIP
    hits = [
        (time, enemy)
        for enemy in world.enemies
        if abs(enemy.x - ball.x) < TILE + enemy.stride + ball.stride
        and enemy.traits[TANGIBLE]
        and (time := first_contact(movement, ball, enemy)) is not None
    ]
    if hits:
        _, enemy = min(hits, key=lambda hit: hit[0])
        if knock_over(world, enemy, ball.heading, "fire", RUNG):
            return False
    if hits or blocked:
        world.show("bump", ball)
        return False
    return abs(ball.x - world.player.x) < RANGE and ball.y < movement.abyss
