"""Limits on the size of a map. Each limit is checked before the work that it bounds."""

from wiles.maps.node import TiledNode

SIDE = 512
AREA = SIDE * SIDE
STORED_TILES = 32 * AREA
"""In all tile layers together, painted or not."""
COVERED_TILES = 8 * AREA
"""Under all objects together."""
LAYERS = 1000
OBJECTS = 50_000
CORNERS = 200_000
PROPERTIES = 256
"""On one map, tile or object."""
TILESETS = 500
TILESET_TILES = 1 << 20
TILE_SIDE = 4096
SPRITE_SIDE = 256
"""In map tiles. Still scenery is drawn a patch at a time, but a sprite is kept whole."""
IMAGE_SIDE = 8192
PIXELS = 2 * IMAGE_SIDE**2
"""In all the images that a map uses, which are kept decoded in memory."""
LOOK_FILES = 1000
"""In a `looks/` folder. The next three are for one of its pictures."""
LOOK_FRAMES = 256
LOOK_TILES = 32
LOOK_SIDE = 4096
FILE_BYTES = 64 << 20
ELEMENTS = 500_000
DEPTH = 64


class Quota:
    """A running total that refuses the map once it passes a limit."""

    def __init__(self, limit: int, of: str) -> None:
        self._limit, self._of, self._spent = limit, of, 0

    def spend(self, node: TiledNode, amount: int = 1) -> None:
        self._spent += amount
        if self._spent > self._limit:
            raise node.refusal("too-large", f"this passes the limit of {self._limit:,} {self._of}.")


def check_area(node: TiledNode, width: int, height: int, subject: str = "it is") -> None:
    if width * height > AREA:
        raise node.refusal(
            "too-large",
            f"{subject} {width} x {height} tiles; the limit is {SIDE} x {SIDE}, or the same area.",
        )


def check_sprite(node: TiledNode, width: float, height: float, tile_size: tuple[int, int]) -> None:
    if max(width / tile_size[0], height / tile_size[1]) > SPRITE_SIDE:
        raise node.refusal(
            "too-large",
            f"its picture is {width:g} x {height:g} pixels. One that is animated, or has a class"
            f" or a look, is limited to {SPRITE_SIDE} of the map's tiles a side.",
        )
