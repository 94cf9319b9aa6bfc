"""Crawling round any surface: along floors, walls and ceilings, and round both kinds of corner.

A crawler's heading is left or right as it would be if its surface were a floor, so "right" goes
clockwise round a block. It turns on the spot in an inner corner, and swings round an outer one.
"""

from collections.abc import Collection
from math import pi
from typing import ClassVar, Final

from wiles.lang.trig import cos, sin
from wiles.sim.core.actor import Actor
from wiles.sim.core.movement import Movement
from wiles.sim.core.mover import FALLING, GROUND, Mover
from wiles.sim.core.terms import CRAWL
from wiles.sim.core.world import World
from wiles.sim.motion.flight import is_far_outside, leave_level
from wiles.sim.motion.strides import STRIDE_AT, speed_of, tell
from wiles.sim.motion.terms import ENTERED
from wiles.space import HALF, STEP, TILE, Cell, Direction, beside, cell_at

# Where its feet point, after each quarter turn anticlockwise.
_FEET: Final[tuple[Direction, ...]] = ("down", "right", "up", "left")
ARC = round(HALF * pi / 2)
FALL_STRIDE = STRIDE_AT[10]


class Crawler(Mover):
    __slots__ = ("base", "movement", "offset", "turns")

    motion: ClassVar[str] = CRAWL

    def __init__(self, movement: Movement, actor: Actor) -> None:
        self.footing = FALLING
        self.movement = movement
        self.base: Cell = (0, 0)
        """The open tile beside the surface that it holds."""
        self.turns = 0
        """An index of `_FEET`."""
        self.offset = 0
        """To its right from the centre of `base`. Beyond HALF, it is on an outer corner. While
        it falls, this is how far below the centre it is."""

    @property
    def angle(self) -> float:
        """How far it is turned anticlockwise from standing on a floor."""
        swing = 90 * max(abs(self.offset) - HALF, 0) / ARC if self.footing is GROUND else 0
        return 90 * self.turns + (-swing if self.offset > 0 else swing)

    def depth_below(self, height: int) -> int:
        return height // 2

    def place(self, actor: Actor, cell: Cell) -> None:
        actor.centre_on(cell)
        actor.hidden, actor.hop_height, actor.under = False, 0, False
        self.base, self.offset, self.turns, self.footing = cell, 0, 0, FALLING
        if actor.heading not in ("left", "right"):
            actor.heading = "right"

    def settle(self, actor: Actor) -> None:
        blocked = self.movement.is_solid(actor.cell)
        self.place(actor, self.movement.nearest_open(actor.cell) if blocked else actor.cell)

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        if actor.cell in cells and self.movement.is_solid(actor.cell):
            self.settle(actor)

    def move(self, world: World, actor: Actor, /) -> None:
        actor.stand_still()
        if actor.halt:
            actor.halt -= 1
            return
        if not self._can_stay(world):
            self.settle(actor)
        if self.footing is GROUND or self._take_hold(world):
            self._crawl(world, actor, STRIDE_AT[speed_of(actor)])
        else:
            self._fall(world, actor)

    def drive(self, actor: Actor, way: Direction) -> None:
        """Keys mean directions on the screen, whichever way up it is."""
        if way in (self._way(1), self._way(-1)):
            actor.heading = "right" if way == self._way(1) else "left"

    def _is_surface(self, world: World, cell: Cell) -> bool:
        movement = self.movement
        if movement.is_solid(cell) or cell in movement.shut:
            return True
        return cell in world.tiles.active_cells("platform")

    def _way(self, sign: int) -> Direction:
        return _FEET[(self.turns + sign) % 4]

    def _can_stay(self, world: World) -> bool:
        """Whether the tiles round it are still as they were when it came here."""
        if self.footing is not GROUND:
            return not (self.offset and self._is_surface(world, beside(self.base, "down")))
        if not self._is_surface(world, beside(self.base, self._way(0))):
            return False
        ahead = beside(self.base, self._way(1 if self.offset > 0 else -1))
        if self.offset and self._is_surface(world, ahead):
            return False
        return abs(self.offset) <= HALF or not self._is_surface(world, beside(ahead, self._way(0)))

    def _take_hold(self, world: World) -> bool:
        for turns in () if self.offset else (0, 1, 3, 2):
            if self._is_surface(world, beside(self.base, _FEET[turns])):
                self.turns, self.footing = turns, GROUND
                return True
        return False

    def _fall(self, world: World, actor: Actor) -> None:
        """It stops at each tile's centre, to feel for a surface. From above, it walks."""
        stride = FALL_STRIDE if self.movement.side_view else STRIDE_AT[speed_of(actor)]
        self.offset += stride
        if self.offset >= TILE:
            self.base, self.offset = beside(self.base, "down"), 0
        self._go_to(world, actor, self.base[0] * TILE, self.base[1] * TILE + self.offset)

    def _crawl(self, world: World, actor: Actor, left: int) -> None:
        while left:
            sign = 1 if actor.heading == "right" else -1
            if not self._turn_corners(world, sign):
                return
            along = self.offset * sign
            stop = next(each for each in (-HALF, 0, HALF, HALF + ARC) if each > along)
            distance = min(left, stop - along)
            self.offset += distance * sign
            left -= distance
            if not self._go_to(world, actor, *self._position()):
                return

    def _turn_corners(self, world: World, sign: int) -> bool:
        """Takes the next surface if it is at the end of this one. Returns whether it can go on."""
        along, ahead = self.offset * sign, beside(self.base, self._way(sign))
        round_corner = beside(ahead, self._way(0))
        if along == HALF + ARC:
            self.base, self.offset = round_corner, -sign * HALF
            self.turns = (self.turns - sign) % 4
        elif along == HALF and self._is_surface(world, round_corner):
            self.base, self.offset = ahead, -sign * HALF
        elif along == 0:
            for _ in _FEET:
                if not self._is_surface(world, beside(self.base, self._way(sign))):
                    return True
                self.turns = (self.turns + sign) % 4
            return False
        return True

    def _position(self) -> tuple[int, int]:
        sign, along, down = 1 if self.offset > 0 else -1, abs(self.offset), 0
        if along > HALF:
            swing = 90 * (along - HALF) / ARC
            along, down = HALF + round(HALF * sin(swing)), HALF - round(HALF * cos(swing))
        (x, y), forward, feet = self.base, STEP[self._way(sign)], STEP[self._way(0)]
        return (
            x * TILE + forward[0] * along + feet[0] * down,
            y * TILE + forward[1] * along + feet[1] * down,
        )

    def _go_to(self, world: World, actor: Actor, x: int, y: int) -> bool:
        """Returns whether the move goes on."""
        actor.stride += abs(x - actor.x) + abs(y - actor.y)
        actor.dx += x - actor.x
        actor.dy += y - actor.y
        actor.x, actor.y = x, y
        if (cell := cell_at(x, y)) == actor.cell:
            return True
        actor.enter(cell)
        if is_far_outside(self.movement, cell):
            leave_level(world, actor)
            return False
        return tell(world, actor, ENTERED) and self.footing is GROUND
