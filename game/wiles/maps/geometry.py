"""Converting an object's pixel position, alignment and rotation to map tiles."""

import math
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from wiles.maps.level import Art, Layer
from wiles.space import Cell

Point: TypeAlias = tuple[float, float]

# Results are rounded so that floating-point error cannot move a point into the next tile.
_DIGITS = 6


class Rectangle(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, points: list[Point]) -> "Rectangle":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def corners(self) -> list[Point]:
        xs, ys = (self.left, self.left + self.width), (self.top, self.top + self.height)
        return [(x, y) for y in ys for x in xs]


@dataclass(frozen=True)
class Pivot:
    """An object's origin on the map, and its clockwise rotation about that point."""

    x: float
    y: float
    degrees: float

    def on_map(self, point: Point) -> Point:
        sine, cosine = math.sin(math.radians(self.degrees)), math.cos(math.radians(self.degrees))
        across, down = point
        return self.x + across * cosine - down * sine, self.y + across * sine + down * cosine

    def bounds(self, rectangle: Rectangle) -> Rectangle:
        return Rectangle.around([self.on_map(corner) for corner in rectangle.corners()])

    @property
    def is_axis_aligned(self) -> bool:
        return round(self.degrees, 3) % 90 == 0


@dataclass(frozen=True)
class Grid:
    """The map's tile size and extent."""

    tile_size: tuple[int, int]
    columns: range
    rows: range

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def in_tiles(self, point: Point) -> Point:
        across, down = self.tile_size
        return round(point[0] / across, _DIGITS), round(point[1] / down, _DIGITS)

    def under(self, area: Rectangle) -> tuple[range, range]:
        """The columns and rows of the map whose centres are inside an area."""
        return (
            _centres(area.left, area.width, self.tile_size[0], self.columns),
            _centres(area.top, area.height, self.tile_size[1], self.rows),
        )


def cell_holding(point: Point, tile_size: tuple[int, int]) -> Cell:
    column, row = point[0] / tile_size[0], point[1] / tile_size[1]
    return math.floor(round(column, _DIGITS)), math.floor(round(row, _DIGITS))


def layer_shift(layer: Layer, tile_size: tuple[int, int]) -> Cell:
    """How many tiles a layer's offset moves the centre of each of its tiles."""
    centre = layer.offset[0] + tile_size[0] / 2, layer.offset[1] + tile_size[1] / 2
    return cell_holding(centre, tile_size)


def _centres(start: float, length: float, tile: int, within: range) -> range:
    first, stop = (math.ceil(round(at / tile - 0.5, _DIGITS)) for at in (start, start + length))
    if first == stop and length:
        # A wall drawn thinner than a tile still runs its whole length.
        first = math.floor(round((start + length / 2) / tile, _DIGITS))
        stop = first + 1
    return range(max(first, within.start), min(stop, within.stop))


def picture_within(art: Art, room: Rectangle) -> Rectangle:
    """Where Tiled draws a tile that is fitted to `room`. The tile's offset is scaled with it."""
    picture = art.frames[0].picture
    across, down = room.width / picture.width, room.height / picture.height
    if art.keeps_aspect:
        across = down = min(across, down)
    width, height = picture.width * across, picture.height * down
    if art.flips.diagonal:
        # A diagonal flip swaps width and height, and keeps the bottom-left corner in place.
        width, height = height, width
        room = Rectangle(room.left, room.top + room.height - room.width, room.height, room.width)
    x, y = room.centre
    left, top = x - width / 2 + art.offset[0] * across, y - height / 2 + art.offset[1] * down
    return Rectangle(left, top, width, height)


def is_sprite(art: Art, drawn: Rectangle) -> bool:
    """Whether a tile object is a sprite that overhangs one tile, and not a block of tiles."""
    picture = art.frames[0].picture
    if (drawn.width, drawn.height) != (picture.width, picture.height):
        return False
    return any(art.offset) or bool(picture.width % art.grid[0] or picture.height % art.grid[1])
