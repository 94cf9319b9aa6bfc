"""The space that a solid body takes up."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from wiles.sim.core.body import Body
from wiles.space import TILE, Cell

SQUARE = 4 * TILE
MARGIN = TILE * 3 // 10
"""Half of an ordinary body: a solid that comes this near a tile's centre leaves no room on it."""


class Box(NamedTuple):
    """Boxes that only share an edge do not overlap."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def of(body: Body, height: int | None = None) -> "Box":
        """With a `height`, only so much of the body, from its feet up."""
        bottom = body.y + body.below
        top = bottom - (height or body.height)
        return Box(body.x - body.half_width, top, body.x + body.half_width, bottom)

    def fits(self, body: Body) -> bool:
        """Whether it equals `Box.of(body)`, which takes longer to make."""
        x, half_width, bottom = body.x, body.half_width, body.y + body.below
        return self == (x - half_width, bottom - body.height, x + half_width, bottom)

    def overlaps(self, other: "Box") -> bool:
        return self.shares_columns(other) and self.shares_rows(other)

    def shares_columns(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def shares_rows(self, other: "Box") -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def swept(self, dx: int, dy: int) -> "Box":
        """The smallest box that holds it all through this move."""
        left, top, right, bottom = self
        return Box(left + min(dx, 0), top + min(dy, 0), right + max(dx, 0), bottom + max(dy, 0))

    def squares(self) -> Iterator[Cell]:
        """The squares of the broad phase that it overlaps or shares an edge with."""
        columns = range(self.left // SQUARE, self.right // SQUARE + 1)
        return product(columns, range(self.top // SQUARE, self.bottom // SQUARE + 1))

    def cells(self) -> Iterator[Cell]:
        """The tiles on which it leaves no room."""
        return product(_centres(self.left, self.right), _centres(self.top, self.bottom))


def _centres(low: int, high: int) -> range:
    # However small it is, it covers the tile that it is on.
    margin = max(MARGIN, (TILE - (high - low)) // 2 + 1)
    return range((low - margin) // TILE + 1, (high + margin - 1) // TILE + 1)
