"""A body: a box with a position, and the move that it made in this tick."""

from dataclasses import dataclass
from typing import NamedTuple

from wiles.space import STEP, TILE, Cell, Direction

FOR_EVER = 1 << 29
"""More ticks than any level lasts."""


class Bend(NamedTuple):
    """A change of direction within a tick, measured from where the tick's move began."""

    time: float
    dx: int
    dy: int


@dataclass(slots=True, eq=False, kw_only=True)
class Body:
    id: int
    x: int = 0
    y: int = 0
    cell: Cell = (0, 0)
    heading: Direction = "right"

    half_width: int = 0
    height: int = 0
    below: int = 0
    """From `y` down to the bottom of the box."""

    # This tick's move, which contacts are swept along.
    dx: int = 0
    dy: int = 0
    stride: int = 0
    """No part of the move was further than this from where it ended."""
    bends: tuple[Bend, ...] = ()

    repeats: int = 0
    """For how many more ticks the same move will meet nothing. See `Mover.move`."""

    @property
    def above(self) -> int:
        """From `y` up to the top of the box."""
        return self.height - self.below

    def past_centre(self, way: Direction) -> int:
        """How far it is from its tile's centre in this direction: negative on the way in."""
        dx, dy = STEP[way]
        return (self.x - self.cell[0] * TILE) * dx if dx else (self.y - self.cell[1] * TILE) * dy

    def centre_on(self, cell: Cell) -> None:
        self.x, self.y, self.cell = cell[0] * TILE, cell[1] * TILE, cell
        self.stand_still()

    def stand_still(self) -> None:
        self.dx = self.dy = self.stride = self.repeats = 0
        self.bends = ()

    def add_move(self, dx: int, dy: int) -> None:
        """Notes that something else has moved it this much further in this tick."""
        self.dx += dx
        self.dy += dy
        self.stride += abs(dx) + abs(dy)
        self.repeats = 0
        self.spread_over_bends(dx, dy)

    def spread_over_bends(self, dx: int, dy: int) -> None:
        """Shifts its bends by their share of a further move that took the whole tick."""
        self.bends = tuple(
            Bend(time, x + round(dx * time), y + round(dy * time)) for time, x, y in self.bends
        )

    def bend(self, distance_left: int) -> None:
        """Notes that it may change direction here, with this much of its stride to go."""
        if 0 < distance_left < self.stride:
            self.bends += (Bend(1 - distance_left / self.stride, self.dx, self.dy),)
