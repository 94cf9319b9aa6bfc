"""The second seat takes over an enemy, steers it, and switches to another.

motion/driving.py decides when the keys steer it and when its script does.
"""

from wiles.sim.core.actor import Actor
from wiles.sim.core.keys import ACTION, KEY_FOR, RUN
from wiles.sim.core.mechanic import Mechanic
from wiles.sim.core.seat import Driver, Seat
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.tether import is_within
from wiles.sim.motion.driving import update_control
from wiles.sim.motion.strides import speed_of
from wiles.space import BACK, DIRECTIONS

REACH = 30, 15
"""In a level that scrolls, how many tiles across and down from the hero the enemy can be."""
REBOUND_TICKS = 15
"""How long a held key lets an enemy back away from a wall, so that it does not shiver there."""


class Rival(Mechanic):
    def __init__(self, world: World) -> None:
        self.held: Actor | None = None
        self.is_chosen = False
        """Whether the person has picked or steered it. Until then, a better one may replace it."""

    def in_use(self, world: World) -> bool:
        return world.scoreboard.rival is not None

    def enemy(self, world: World) -> Actor | None:
        """The one that is taken over or, before the first tick of a life, is about to be."""
        if world.scoreboard.rival is None:
            return None
        return self.held if self.held and not self.held.gone else _best(world)

    def begin_life(self, world: World) -> None:
        self._let_go()

    def players_moved(self, world: World) -> None:
        seat = world.scoreboard.rival
        assert seat
        self._choose(world, seat)
        if self.held and self.held.driver:
            self._steer(world, self.held, self.held.driver)

    def _choose(self, world: World, seat: Seat) -> None:
        held = self.held
        if held is None or not _is_in_reach(world, held):
            self._take(_best(world), seat)
        elif seat.pressed & ACTION:
            others = [enemy for enemy in _on_offer(world) if enemy is not held]
            others = list(filter(_can_move, others)) or others
            self._take(min(others, key=lambda e: (e.id <= held.id, e.id), default=held), seat)
        elif seat.pressed & RUN or not (self.is_chosen or _can_move(held)):
            self._take(_best(world) or held, seat)
        self.is_chosen |= bool(seat.keys and self.held)

    def _take(self, enemy: Actor | None, seat: Seat) -> None:
        if enemy is not self.held:
            self._let_go()
            self.held = enemy
            if enemy:
                enemy.driver = Driver(seat)

    def _let_go(self) -> None:
        if self.held:
            if self.held.driver and self.held.driver.in_control:
                self.held.mover.cancel_turn()
            self.held.driver, self.held.repeats = None, 0
        self.held, self.is_chosen = None, False

    def _steer(self, world: World, enemy: Actor, driver: Driver) -> None:
        seat, clock, was_in_control = driver.seat, world.clock, driver.in_control
        fresh = [way for way in DIRECTIONS if seat.pressed & KEY_FOR[way]]
        held = [way for way in (driver.way, *DIRECTIONS) if way and seat.keys & KEY_FOR[way]]
        way = driver.way = next(iter(fresh or held), None)
        if way:
            driver.steered_on = clock
        enemy.repeats = 0
        update_control(enemy, driver, clock)
        if driver.in_control != was_in_control:
            enemy.mover.cancel_turn()
        if not (way and driver.in_control):
            return
        rebounds = enemy.heading == BACK[way] and clock - driver.faced_on < REBOUND_TICKS
        if fresh or not rebounds:
            enemy.mover.drive(enemy, way)
        if enemy.heading == way:
            driver.faced_on = clock


def _is_in_reach(world: World, enemy: Actor) -> bool:
    return enemy.awake and not enemy.gone and is_within(world, enemy, world.player, REACH)


def _can_move(enemy: Actor) -> bool:
    return enemy.tangible and speed_of(enemy) > 0


def _on_offer(world: World) -> list[Actor]:
    """Those that show, and are near enough to share the screen with the hero."""
    return [enemy for enemy in world.enemies if enemy.look and _is_in_reach(world, enemy)]


def _best(world: World) -> Actor | None:
    """The nearest to the hero, of those that can move if any can."""
    x, y = world.player.x, world.player.y
    return min(
        _on_offer(world),
        key=lambda enemy: (not _can_move(enemy), (enemy.x - x) ** 2 + (enemy.y - y) ** 2),
        default=None,
    )
