"""The ladders of a level, and moving a body along one.

A climber travels between the centres of rows. Each ladder tile joins its own centre to that of
the open tile above it, so a ladder's top leads to the tile over its last rung.
"""

from collections.abc import Callable

from wiles.shared import Shared
from wiles.sim.core.body import Body
from wiles.sim.core.declare import FLOORS, PLATFORM
from wiles.sim.core.options import MapClass
from wiles.sim.core.tiles import Tiles
from wiles.space import HALF, STEP, TILE, Cell, Direction, beside

LADDER = MapClass(
    "ladder",
    "Climbed with up and down. Its top is a floor, and so is any place where it meets one.",
    movements=(FLOORS, PLATFORM),
    live=False,
    spreads=True,
    changeable=True,
    is_new=True,
)


class Ladders(Shared):
    def __init__(
        self, tiles: Tiles, is_solid: Callable[[Cell], bool], is_floor: Callable[[Cell], bool]
    ) -> None:
        """`is_floor` says whether a tile can be stood on, ladders aside."""
        self.cells = frozenset(c for c in tiles.active_cells(LADDER.name) if not is_solid(c))
        self._rungs = frozenset((x, y) for x, y in self.cells if not is_solid((x, y - 1)))
        """The tiles from which a climber can reach the one above."""
        self.landings = frozenset(
            (x, y)
            for x, y in self._rungs
            if (x, y - 1) not in self.cells
            or any(is_floor((side, y)) and not is_solid((side, y - 1)) for side in (x - 1, x + 1))
        )
        """The tiles that can be stood on: each top, and each that is level with a floor."""

    def leads(self, cell: Cell, way: Direction) -> bool:
        """Whether a ladder goes up, or down, from this tile."""
        return (cell if way == "up" else beside(cell, "down")) in self._rungs

    def leads_from(self, column: int, y: int, way: Direction) -> bool:
        """The same from any height, which may be between two rows."""
        row, between = divmod(y, TILE)
        return self.leads((column, row), "down" if between else way)

    def holds(self, column: int, y: int) -> bool:
        """Whether there is a ladder to hold at this height."""
        return (column, -(-y // TILE)) in self.cells and (
            not y % TILE or self.leads_from(column, y, "up")
        )


def nearest_line(position: int) -> int:
    """The column or row whose centre is nearest."""
    return (position + HALF) // TILE


def climb_toward_row(body: Body, way: Direction, most: int) -> int:
    """Moves up or down, no further than the next row's centre. Returns the distance."""
    sign = STEP[way][1]
    distance = min(most, TILE - body.y * sign % TILE)
    body.y += distance * sign
    body.dy += distance * sign
    return distance
