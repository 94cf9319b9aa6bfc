"""A level's scenery in the window.

Neighbouring layers that slide together are flattened into one plane, and a plane is painted a
square patch at a time, as the camera comes near. So a frame costs a few dozen quads however large
the map is and however many layers it has.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from wiles.maps.level import WHITE, Art, Colour, Layer, Level
from wiles.maps.load import stock_looks
from wiles.sim.catalogue import CLASSES
from wiles.space import TICKS_PER_SECOND, Cell
from wiles.ui.drawing.painter import Painter, Quad, Rect, Sprite
from wiles.ui.drawing.palette import NIGHT, faded
from wiles.ui.drawing.scenery import Placement, animated_in, paint_layer
from wiles.ui.drawing.tile_images import frame_at, image_of
from wiles.ui.view.camera import TILE_PIXELS, extent, steadied
from wiles.ui.view.figures import rescaled

PATCH_TILES = 8
TILES_KEPT = 32_768
"""The area of the patches that each plane keeps: some forty screens."""
_FIXED = (1.0, 1.0)


class Backdrop:
    def __init__(self, level: Level, live_kinds: frozenset[str]) -> None:
        """Tiles with a class in `live_kinds` are left for the simulation to show."""
        self._level = level
        self._planes = list(_planes(level, live_kinds))
        for kind in CLASSES.values():
            if not kind.live and (cells := bare_cells(level, kind.name)):
                self._planes.append(_stand_ins(level, kind.name, cells))

    def draw(self, painter: Painter, seen: Rect, clock: int) -> None:
        painter.fill(extent(self._level), self._level.background or NIGHT)
        for plane in self._planes:
            painter.draw(plane.quads(seen, clock * 1000 // TICKS_PER_SECOND))
        # One patch a frame is painted early, so that no frame has a whole column of them to do.
        for plane in self._planes:
            if plane.paint_ahead(seen):
                break


class _Flipbook(NamedTuple):
    """An animated tile of the scenery, in the window's pixels."""

    art: Art
    place: Rect
    rotation: float
    tint: Colour


class _Plane:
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
        self._frame = cache(_turned_frame)
        self._flipbooks: dict[Cell, list[_Flipbook]] = {}
        self._reach = 0.0
        for placed in animated:
            self._add_flipbook(placed, layers[-1])

    def _add_flipbook(self, placed: Placement, layer: Layer) -> None:
        across, down = self._scale
        place = Rect(
            placed.left * across, placed.top * down, placed.width * across, placed.height * down
        )
        book = _Flipbook(
            placed.art, place, placed.rotation, faded(layer.tint, layer.opacity * placed.opacity)
        )
        x, y = place.middle
        self._flipbooks.setdefault((floor(x / self._side), floor(y / self._side)), []).append(book)
        self._reach = max(self._reach, place.width, place.height)

    def quads(self, seen: Rect, milliseconds: int) -> Iterator[Quad]:
        dx, dy = self._slide(seen)
        seen, side = seen.moved(-dx, -dy), self._side
        for column, row in self._patches_in(seen):
            if sprite := self._patch((column, row)):
                yield sprite, column * side + dx, row * side + dy, side, side, WHITE
        frames: dict[Art, int] = {}
        for patch in self._patches_in(seen.grown(self._reach)) if self._flipbooks else ():
            for art, (left, top, width, height), rotation, tint in self._flipbooks.get(patch, ()):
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
                paint_layer(self._level, layer, box, self._leave_out, still_only=True)
            )
        return Sprite(rescaled(patch, self._side, self._side)) if patch.getbbox() else None


def _turned_frame(art: Art, frame: int, width: float, height: float, rotation: float) -> Sprite:
    return Sprite(rescaled(image_of(art, frame), width, height).rotate(-rotation, expand=True))


def _planes(level: Level, leave_out: frozenset[str]) -> Iterator[_Plane]:
    shown = [each for each in level.layers if each.visible]
    layers = [layer for layer in shown if layer.tiles or layer.stamps or layer.image]
    first = 0
    for after, layer in enumerate(layers, 1):
        animated = animated_in(level, layer, leave_out)
        if animated or after == len(layers) or layers[after].parallax != layer.parallax:
            yield _Plane(level, layers[first:after], leave_out, animated)
            first = after


def bare_cells(level: Level, kind: str) -> set[Cell]:
    """The walls, or other terrain, that the author's art does not show.

    A hidden wall is taken as shown if the tiles on it are not those of the plain floor, or if the
    whole level is one painting.
    """
    fixed = [layer for layer in level.layers if layer.visible and layer.parallax == _FIXED]
    if any(layer.image and not any(layer.repeat) for layer in fixed):
        return set()
    terrain = level.cells(kind)
    hidden = set(terrain).difference(
        cell for layer in fixed for stamp in layer.stamps for cell in stamp.piece.covers
    )
    names = {layer.name for layer in level.layers if layer.visible}
    hidden -= {cell for cell, (name, _) in level.terrain.get(kind, {}).items() if name in names}
    if not hidden:
        return hidden

    def tiles_on(cell: Cell) -> tuple[Art, ...]:
        return tuple(layer.tiles[cell] for layer in fixed if cell in layer.tiles)

    columns = range(level.left, level.left + level.width)
    cells = product(columns, range(level.top, level.top + level.height))
    floors = Counter(tiles_on(cell) for cell in cells if cell not in terrain)
    plain = {(), *(tiles for tiles, _ in floors.most_common(1))}
    return {cell for cell in hidden if tiles_on(cell) in plain}


def _stand_ins(level: Level, kind: str, cells: set[Cell]) -> _Plane:
    art = level.looks.get(kind) or stock_looks().get(kind) or stock_looks()["placeholder"]
    layer = Layer(kind, tiles=dict.fromkeys(cells, replace(art, frames=art.frames[:1])))
    return _Plane(replace(level, tile_size=art.grid), [layer])
