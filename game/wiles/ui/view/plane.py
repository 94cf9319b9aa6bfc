"""Layers of scenery that scroll together, flattened and cut into square patches.

A patch is painted as the camera comes near, and again if play erases a tile in it. So a frame
costs a few dozen quads however large the map is and however many layers it has.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from wiles.maps.level import WHITE, Art, Colour, Layer, Level
from wiles.maps.terrain_art import Drawn
from wiles.space import TILE_PIXELS, Cell
from wiles.ui.drawing.painter import Quad, Rect, Sprite
from wiles.ui.drawing.palette import faded
from wiles.ui.drawing.scenery import Placement, box_around, paint_layer
from wiles.ui.drawing.tile_images import frame_at, image_of
from wiles.ui.view.camera import steadied
from wiles.ui.view.figures import rescaled

PATCH_TILES = 8
TILES_KEPT = 32_768
"""The area of the patches that each plane keeps: some forty screens."""


class _AnimatedTile(NamedTuple):
    """An animated tile of the scenery, in the window's pixels."""

    drawn: Drawn
    art: Art
    place: Rect
    rotation: float
    tint: Colour


class Plane:
    """Layers with one parallax. Only the last may have animated tiles, which go on top."""

    def __init__(
        self,
        level: Level,
        layers: Sequence[Layer],
        leave_out: frozenset[str] = frozenset(),
        animated: Sequence[Placement] = (),
    ) -> None:
        self._level, self._layers, self._leave_out = level, layers, leave_out
        self._scale = TILE_PIXELS / level.tile_size[0], TILE_PIXELS / level.tile_size[1]
        # Large tiles make for smaller patches, so that none takes long to paint.
        self._tiles = min(PATCH_TILES, max(1, 512 // max(level.tile_size)))
        self._side = self._tiles * TILE_PIXELS
        self._patches: dict[Cell, Sprite | None] = {}
        self._most_patches = TILES_KEPT // self._tiles**2
        self._frame = cache(turned_frame)
        self._animated: dict[Cell, list[_AnimatedTile]] = {}
        self._reach = 0.0
        self._erased: frozenset[Drawn] = frozenset()
        for placed in animated:
            self._add_animated(placed, layers[-1])

    @property
    def has_parallax(self) -> bool:
        return self._layers[0].parallax != (1, 1)

    def _add_animated(self, placed: Placement, layer: Layer) -> None:
        across, down = self._scale
        place = Rect(
            placed.left * across, placed.top * down, placed.width * across, placed.height * down
        )
        tile = _AnimatedTile(
            (layer, placed.source),
            placed.art,
            place,
            placed.rotation,
            faded(layer.tint, layer.opacity * placed.opacity),
        )
        x, y = place.middle
        self._animated.setdefault((floor(x / self._side), floor(y / self._side)), []).append(tile)
        self._reach = max(self._reach, place.width, place.height)

    def erase(self, erased: frozenset[Drawn]) -> None:
        """Leaves out exactly these pictures from now on. Any others that were erased come back."""
        across, down = self._scale
        for layer, source in erased ^ self._erased:
            if layer in self._layers:
                left, top, right, bottom = box_around(self._level, layer, source)
                area = Rect(
                    left * across, top * down, (right - left) * across, (bottom - top) * down
                )
                for patch in self._patches_in(area):
                    self._patches.pop(patch, None)
        self._erased = erased

    def quads(self, seen: Rect, milliseconds: int) -> Iterator[Quad]:
        dx, dy = self._slide(seen)
        seen, side = seen.moved(-dx, -dy), self._side
        for column, row in self._patches_in(seen):
            if sprite := self._patch((column, row)):
                yield sprite, column * side + dx, row * side + dy, side, side, WHITE
        frames: dict[Art, int] = {}
        for patch in self._patches_in(seen.grown(self._reach)) if self._animated else ():
            for drawn, art, place, rotation, tint in self._animated.get(patch, ()):
                if drawn in self._erased:
                    continue
                left, top, width, height = place
                if art not in frames:
                    frames[art] = frame_at(art, milliseconds)
                sprite = self._frame(art, frames[art], width, height, rotation)
                x, y = left + (width - sprite.width) // 2, top + (height - sprite.height) // 2
                yield sprite, x + dx, y + dy, sprite.width, sprite.height, tint

    def paint_ahead(self, seen: Rect) -> bool:
        """Paints one patch that is about to come into view, if there is one to do."""
        dx, dy = self._slide(seen)
        for patch in self._patches_in(seen.moved(-dx, -dy).grown(self._side)):
            if patch not in self._patches:
                self._patch(patch)
                return True
        return False

    def _patch(self, patch: Cell) -> Sprite | None:
        if patch not in self._patches:
            if len(self._patches) >= self._most_patches:
                del self._patches[next(iter(self._patches))]
            self._patches[patch] = self._paint_patch(*patch)
        return self._patches[patch]

    def _slide(self, seen: Rect) -> tuple[float, float]:
        """As in Tiled, a layer is in its place when the view is centred on the parallax origin."""
        parts = seen.middle, self._level.parallax_origin, self._scale, self._layers[0].parallax
        dx, dy = (
            steadied((middle - origin * scale) * (1 - factor))
            for middle, origin, scale, factor in zip(*parts, strict=True)
        )
        return dx, dy

    def _patches_in(self, area: Rect) -> Iterator[Cell]:
        columns = range(floor(area.left / self._side), ceil(area.right / self._side))
        return product(columns, range(floor(area.top / self._side), ceil(area.bottom / self._side)))

    def _paint_patch(self, column: int, row: int) -> Sprite | None:
        width, height = (self._tiles * pixels for pixels in self._level.tile_size)
        box = column * width, row * height, (column + 1) * width, (row + 1) * height
        patch = Image.new("RGBA", (width, height))
        for layer in self._layers:
            patch.alpha_composite(
                paint_layer(
                    self._level, layer, box, self._leave_out, still_only=True, erased=self._erased
                )
            )
        return Sprite(rescaled(patch, self._side, self._side)) if patch.getbbox() else None


def turned_frame(art: Art, frame: int, width: float, height: float, rotation: float) -> Sprite:
    return Sprite(rescaled(image_of(art, frame), width, height).rotate(-rotation, expand=True))
