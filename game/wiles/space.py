"""Time, distance and direction, as maps, scripts and the simulation all count them."""

from typing import Final, Literal, TypeAlias

TICKS_PER_SECOND: Final = 60

# Positions are integers. With this many to a tile, one tile a second is a whole 1024 a tick.
TILE: Final = 1024 * TICKS_PER_SECOND
HALF: Final = TILE // 2
TILE_PIXELS: Final = 16
PIXEL: Final = TILE // TILE_PIXELS

Cell: TypeAlias = tuple[int, int]
"""A tile's column and row as Tiled numbers them: y runs downward and either may be negative."""

Direction: TypeAlias = Literal["up", "left", "down", "right"]

# The order breaks ties wherever two ways are equally good.
DIRECTIONS: Final[tuple[Direction, ...]] = ("up", "left", "down", "right")
STEP: Final[dict[Direction, Cell]] = {
    "up": (0, -1),
    "left": (-1, 0),
    "down": (0, 1),
    "right": (1, 0),
}
BACK: Final[dict[Direction, Direction]] = {
    "up": "down",
    "left": "right",
    "down": "up",
    "right": "left",
}


def whole_seconds(ticks: int) -> int:
    """As a countdown shows them: rounded up, and never below zero."""
    return max(0, -(-ticks // TICKS_PER_SECOND))


def beside(cell: Cell, way: Direction, tiles: int = 1) -> Cell:
    dx, dy = STEP[way]
    return cell[0] + dx * tiles, cell[1] + dy * tiles


def cell_at(x: int, y: int) -> Cell:
    """The tile that holds a position. Multiples of TILE are tile centres."""
    return (x + HALF) // TILE, (y + HALF) // TILE


def squared_distance(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
