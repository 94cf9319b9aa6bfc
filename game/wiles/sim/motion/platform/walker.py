"""How an enemy or a thing walks and falls among platforms.

It moves across and then up or down. Across, it goes from stop to stop, so its script hears of each
wall, ledge and tile on the spot, and distance left over at a rebound is carried into the new
direction. Between two stops its box covers the same tiles, so nothing needs testing there.
"""

from abc import abstractmethod
from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor
from wiles.sim.core.body import FOR_EVER
from wiles.sim.core.mover import CLIMBING, FALLING, GROUND, RISING
from wiles.sim.core.world import World
from wiles.sim.motion.flight import is_far_outside
from wiles.sim.motion.follower import RouteFollower
from wiles.sim.motion.platform.gait import FASTEST_FALL, STRONGEST_GRAVITY, from_pixels
from wiles.sim.motion.platform.ground import SolidGround
from wiles.sim.motion.platform.mover import STOOP, PlatformMover
from wiles.sim.motion.platform.terms import CLIMB, GRAVITY
from wiles.sim.motion.strides import STRIDE_AT, has_stopped, tell
from wiles.sim.motion.terms import ENTERED, LANDED, LEDGE, PASSES_WALLS, SPEED, WALL
from wiles.space import BACK, HALF, TILE, Cell, cell_at

if TYPE_CHECKING:
    from wiles.sim.motion.platform.movement import Platforms

USUAL_GRAVITY = from_pixels(0.3)


@lru_cache(maxsize=64)
def _stops(half_width: int) -> tuple[int, ...]:
    """Measured from a tile's centre along a walker's heading, the places at which anything can
    change: its front enters a tile, its middle reaches the edge and passes it, its back leaves a
    tile, and its middle reaches the next centre."""
    front, back = (HALF - half_width + 1) % TILE, (HALF + half_width) % TILE
    return tuple(sorted({front, HALF, HALF + 1, back, TILE} - {0}))


@lru_cache(maxsize=64)
def _pull(gravity: float) -> int:
    return round(USUAL_GRAVITY * min(max(gravity, 0), STRONGEST_GRAVITY))


@dataclass(slots=True)
class Aim:
    """The tile that a drop or a jump is steered to."""

    cell: Cell
    ticks: int = 0
    """In a jump, how long it has left to get there."""


class PlatformWalker(PlatformMover, RouteFollower):
    __slots__ = ("aim", "announced", "fell_onto", "stops")

    usual_width = TILE * 4 // 5
    usual_height = TILE * 7 // 8

    def __init__(self, platform: "Platforms") -> None:
        super().__init__(platform)
        self.aim: Aim | None = None
        self.announced: Cell | None = None
        """The last tile that its script was told of, or that it was put on."""
        self.fell_onto = False
        """Whether that was told from above or below, before it reached the tile's centre."""

    def resize(self, actor: Actor) -> None:
        super().resize(actor)
        self.stops = _stops(actor.half_width)

    def place(self, actor: Actor, cell: Cell) -> None:
        super().place(actor, cell)
        self.announced = cell

    def gravity(self, actor: Actor) -> int:
        return _pull(actor.traits[GRAVITY])

    @abstractmethod
    def climb(self, world: World, actor: Actor) -> None:
        """Makes this tick's move on a ladder."""

    def move(self, world: World, actor: Actor, /) -> None:
        if self.footing is CLIMBING:
            self.climb(world, actor)
            return
        actor.dx = actor.dy = 0
        actor.bends = ()
        if actor.halt:
            actor.halt, actor.stride = actor.halt - 1, 0
            return
        actor.stride = STRIDE_AT[actor.machine.traits[SPEED]]
        # A solid can come into its way, or go from under it, at any time.
        floor_may_end = self._walk(world, actor) or self.platform.has_solids
        if actor.halt or actor.gone or actor.mover is not self:
            return
        traits = actor.machine.traits
        may_fall = floor_may_end or self.footing is not GROUND
        if may_fall or traits[GRAVITY] <= 0 or traits[PASSES_WALLS]:
            self._rise_or_fall(world, actor)
            if self._has_left(world, actor):
                world.roster.dismiss(actor)
        elif not (self.aim or actor.dy or actor.bends or self.wanted_on == world.clock):
            actor.repeats = self._moves_before_stop(actor)

    def _moves_before_stop(self, actor: Actor) -> int:
        """How often it can repeat this tick's move, if that was a whole stride straight on."""
        if not actor.stride:
            return FOR_EVER
        sign = 1 if actor.heading == "right" else -1
        along = actor.x * sign % TILE
        if not along or actor.dx != actor.stride * sign:
            return 0
        return (self.stops[bisect(self.stops, along)] - along - 1) // actor.stride

    def _has_left(self, world: World, actor: Actor) -> bool:
        if actor.y > self.platform.abyss:
            return True
        if self.platform.level.holds(actor.cell):
            return False
        # Whatever is thrown above the map comes down again, however high it goes.
        row = self.platform.level.top if self.gravity(actor) else actor.cell[1]
        return is_far_outside(self.platform, (actor.cell[0], row)) and not world.stage.first_release

    def _walk(self, world: World, actor: Actor) -> bool:
        """Returns whether its back has left a tile, which is where a floor can end."""
        left, stuck, left_a_tile = actor.stride, 0, False
        ground = self.platform.ground
        solids = ground if type(ground) is SolidGround else None
        while left and stuck < 2:
            sign = 1 if actor.heading == "right" else -1
            along = actor.x * sign % TILE
            to_stop = self.stops[bisect(self.stops, along)] - along
            if solids:
                to_stop = solids.to_next_stop(actor, sign, self.clearance(actor), to_stop)
            if left < to_stop:
                actor.x += left * sign
                actor.dx += left * sign
                break
            left_a_tile |= (along + to_stop - HALF - actor.half_width) % TILE == 0
            before = actor.x
            block = self._step(actor, to_stop * sign)
            left -= abs(actor.x - before)
            stuck = stuck + 1 if actor.x == before else 0
            may_be_news = block or solids or not actor.x % HALF
            if may_be_news and not self._at_stop(world, actor, block, left):
                break
        return left_a_tile

    def _step(self, actor: Actor, dx: int) -> Cell | None:
        x, y, block = actor.x, actor.y, None
        if actor.machine.traits[PASSES_WALLS]:
            actor.x += dx
        else:
            height = min(actor.height, STOOP)
            block = self.platform.ground.move_across(actor, dx, height, self.vy < 0)
        actor.dx += actor.x - x
        actor.dy += actor.y - y
        # On the edge between two tiles, it is still on the one that it is leaving.
        actor.cell = cell_at(actor.x - (dx > 0), actor.y)
        return block

    def _at_stop(self, world: World, actor: Actor, block: Cell | None, left: int) -> bool:
        """Tells the script of a wall, a tile's centre or a ledge. Returns whether it goes on."""
        ground, heading = self.platform.ground, actor.heading
        if block:
            actor.bend(left)
            actor.machine.handle(actor, world, WALL, block)
            if has_stopped(actor, self.motion):
                return False
            still_there = ground.is_solid(block) and not actor.traits[PASSES_WALLS]
            if still_there and actor.heading == heading:
                actor.heading = BACK[heading]
            return True
        if not actor.x % TILE:
            told_already = self.fell_onto and self.announced == actor.cell
            self.announced, self.fell_onto = actor.cell, False
            if actor.hears(ENTERED) and not told_already:
                actor.bend(left)
                if not tell(world, actor, ENTERED):
                    return False
        if not (actor.hears(LEDGE) and self.footing is GROUND and ground.is_ledge(actor)):
            return True
        actor.bend(left)
        return tell(world, actor, LEDGE)

    def _rise_or_fall(self, world: World, actor: Actor) -> None:
        traits, terrain = actor.machine.traits, self.platform.ground
        pull = _pull(traits[GRAVITY])
        y, was_standing, stands = actor.y, self.footing is GROUND, False
        if not pull:
            self.vy = STRIDE_AT[-traits[CLIMB]] - STRIDE_AT[traits[CLIMB]]
        if traits[PASSES_WALLS]:
            actor.y += self.vy
        elif self.vy >= 0:
            stands = terrain.move_down(actor, self.vy)
        elif terrain.move_up(actor, -self.vy, min(actor.height, STOOP)):
            self.vy = 0

        if drop := actor.y - y:
            actor.dy += drop
            actor.stride += abs(drop)
            actor.cell = actor.cell[0], (actor.y + HALF) // TILE
            if actor.bends:
                actor.spread_over_bends(0, drop)
        if stands:
            self.vy, self.footing = 0, GROUND
        else:
            self.vy = min(self.vy + pull, FASTEST_FALL)
            self.footing = RISING if self.vy < 0 else FALLING
        if drop and actor.hears(ENTERED) and not world.stage.first_release:
            self._announce_rows(world, actor, y)
        if stands and not was_standing:
            actor.machine.handle(actor, world, LANDED)

    def _announce_rows(self, world: World, actor: Actor, from_y: int) -> None:
        """Tells the script of each row whose centre it has just reached or passed."""
        last, y = actor.cell, actor.y
        sign = 1 if y > from_y else -1
        for row in range(from_y * sign // TILE + 1, y * sign // TILE + 1):
            if (cell := (last[0], row * sign)) != self.announced:
                self.announced = actor.cell = cell
                self.fell_onto = True
                actor.machine.handle(actor, world, ENTERED)
                if actor.y != y or actor.gone:
                    return
        actor.cell = last
