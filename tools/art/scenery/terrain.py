"""A setting's tileset: walls for Tiled's terrain brush, and the pieces that dress them.

A wall tile is drawn by a shader, which is asked for the colour of each pixel and is told where
the open cells round the tile are. The 47 ways that a cell can be surrounded all come from that
one function, so they always join, in walls one tile thick as well as in masses.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count, product
from math import hypot
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from art.brush import SIDE, TILE, Ink, cut, shaded
from art.sheet import Picture, Tile, blank, write_tileset

COLUMNS = 16
FAR = 99
# Clockwise from the top, which is the order of a Tiled `wangid`.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
# A corner only counts as joined when both of the sides next to it are.
BLOBS = [
    joined
    for joined in product((0, 1), repeat=8)
    if all(joined[i - 1] and joined[(i + 1) % 8] for i in (1, 3, 5, 7) if joined[i])
]


@dataclass(frozen=True)
class Spot:
    """A pixel of a wall tile. Distances are 1 for a pixel that touches an open cell."""

    x: int
    y: int
    openings: tuple[tuple[int, int], ...]

    def offsets(self, facade: int = 0) -> list[tuple[int, int]]:
        """The way to each open cell. Seen from above, a `facade` takes up a wall's lowest rows."""
        return [
            (
                min(max(self.x, column * SIDE), column * SIDE + SIDE - 1) - self.x,
                min(max(self.y, row * SIDE - facade), row * SIDE + SIDE - 1) - self.y,
            )
            for column, row in self.openings
        ]

    def gap(self, across: int, down: int) -> int:
        """How far it is to an open cell, straight in one direction."""
        straight = (
            dx * across + dy * down for dx, dy in self.offsets() if dx * down == dy * across
        )
        return min((distance for distance in straight if distance > 0), default=FAR)

    @cached_property
    def above(self) -> int:
        return self.gap(0, -1)

    @cached_property
    def below(self) -> int:
        return self.gap(0, 1)

    @cached_property
    def left(self) -> int:
        return self.gap(-1, 0)

    @cached_property
    def right(self) -> int:
        return self.gap(1, 0)

    @cached_property
    def _nearest(self) -> float:
        return min((hypot(*offset) for offset in self.offsets()), default=FAR)

    def depth(self, rounding: int = 0) -> float:
        """How far inside the wall it is, with the outer corners rounded off."""
        across, down = min(self.left, self.right), min(self.above, self.below)
        if across < rounding and down < rounding:
            return rounding - hypot(rounding - across, rounding - down)
        return self._nearest


Shader = Callable[[Spot], Ink]
# Every terrain asks about the same pixels, so their distances are worked out once.
_spot = cache(Spot)


def _wall(shader: Shader, joined: tuple[int, ...]) -> Picture:
    openings = tuple(cell for cell, solid in zip(AROUND, joined, strict=True) if not solid)
    return shaded(lambda x, y: shader(_spot(x, y, openings)))


def _distinct(frames: list[Picture]) -> list[Picture]:
    """One frame is enough for a tile that does not move."""
    return frames[:1] if all(frame == frames[0] for frame in frames) else frames


class Setting:
    """A tileset being filled. Maps hold tile numbers, so add new pieces after the old ones."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.tiles: dict[int, Tile] = {}
        self._wangsets = Element("wangsets")

    def add(self, name: str, *frames: Picture, milliseconds: int = 300, kind: str = "") -> int:
        """Put a piece in the first space that keeps its tiles together; returns its number."""
        parts = list(cut(frames))
        last_column = parts[-1][0]
        first = next(
            number
            for number in count()
            if number % COLUMNS + last_column < COLUMNS
            and all(number + row * COLUMNS + column not in self.tiles for column, row, _ in parts)
        )
        for column, row, pictures in parts:
            self.tiles[first + row * COLUMNS + column] = Tile(
                name, _distinct(pictures), milliseconds, kind, is_look=False
            )
        return first

    def add_terrain(self, name: str, shader: Shader) -> None:
        numbers = {joined: self.add(name, _wall(shader, joined), kind="wall") for joined in BLOBS}
        icon = str(numbers[BLOBS[0]])
        wangset = SubElement(self._wangsets, "wangset", name=name, type="mixed", tile=icon)
        SubElement(wangset, "wangcolor", name=name, color="#fcc444", tile=icon, probability="1")
        for joined, number in numbers.items():
            SubElement(wangset, "wangtile", tileid=str(number), wangid=",".join(map(str, joined)))

    def variant(self, name: str, tone: Callable[[Picture], Picture] = Picture.copy) -> "Setting":
        """A copy to redraw. It keeps every tile's number, so a map can swap one for the other."""
        other = Setting(name)
        other._wangsets = deepcopy(self._wangsets)
        for number, tile in self.tiles.items():
            other.tiles[number] = replace(tile, frames=[tone(frame) for frame in tile.frames])
        return other

    def redraw(self, name: str, *frames: Picture, milliseconds: int = 300) -> None:
        """Replace a piece by a picture or animation of the same size."""
        for number, (_, _, pictures) in zip(self.numbers(name), cut(frames), strict=True):
            self.tiles[number] = replace(
                self.tiles[number], frames=_distinct(pictures), milliseconds=milliseconds
            )

    def redraw_terrain(self, name: str, new_name: str, shader: Shader) -> None:
        for number, joined in zip(self.numbers(name), BLOBS, strict=True):
            self.tiles[number] = replace(self.tiles[number], frames=[_wall(shader, joined)])
        for element in self._wangsets.iterfind(f".//*[@name='{name}']"):
            element.set("name", new_name)

    def numbers(self, name: str) -> list[int]:
        """The tiles of a piece or a terrain, in reading order."""
        return sorted(number for number, tile in self.tiles.items() if tile.name == name)

    def write(self, tilesets: Path) -> None:
        unused = Tile("", [blank(*TILE)], is_look=False)
        tiles = [self.tiles.get(number, unused) for number in range(max(self.tiles) + 1)]
        terrains = [self._wangsets] if len(self._wangsets) else []
        path = tilesets / f"{self.name}.tsx"
        write_tileset(path, tiles, TILE, columns=COLUMNS, extra=terrains)
