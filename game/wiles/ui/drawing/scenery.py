"""Drawing a map's own art as Tiled shows it, with Pillow alone.

`wiles render` saves these images and the window uploads them as textures, so both show the same
thing and the first needs no OpenGL. Everything is in map pixels, with each layer's offset added
and its parallax left to whoever has a camera.
"""

import math
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from PIL import Image, ImageChops

from wiles.maps.geometry import Pivot, Rectangle, picture_within
from wiles.maps.level import WHITE, Art, Colour, Layer, Level, Piece, TileObject
from wiles.maps.terrain_art import Drawn
from wiles.problems import Problem, Refusal
from wiles.space import Cell
from wiles.ui.drawing.tile_images import image_of, picture_image

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom; the last two are just outside."""

LARGEST_SIDE = 16384


class Placement(NamedTuple):
    """Where `image_of(art)` goes: stretched to this rectangle, then turned about its centre."""

    source: Cell | Piece
    """The cell or the object that it shows."""
    art: Art
    left: float
    top: float
    width: float
    height: float
    rotation: float = 0.0
    """Degrees clockwise."""
    opacity: float = 1.0
    """Its own. The layer's opacity and tint apply on top."""

    @property
    def pivot(self) -> Pivot:
        return Pivot(self.left + self.width / 2, self.top + self.height / 2, self.rotation)

    @property
    def box(self) -> Box:
        centred = Rectangle(-self.width / 2, -self.height / 2, self.width, self.height)
        return _box_of(self.pivot.bounds(centred))


def paint_layer(
    level: Level,
    layer: Layer,
    box: Box,
    leave_out: frozenset[str] = frozenset(),
    still_only: bool = False,
    erased: Container[Drawn] = (),
) -> Image.Image:
    """The part of one layer that lies in `box`, even if the layer is hidden.

    Tiles and tile objects with a class in `leave_out` are not drawn, nor, with `still_only`,
    are animated ones, nor those in `erased`.
    """
    canvas = _Canvas(box, erased)
    canvas.paint(level, layer, leave_out, still_only)
    return canvas.image


def animated_in(
    level: Level, layer: Layer, leave_out: frozenset[str] = frozenset()
) -> list[Placement]:
    """What `still_only` leaves out of a layer, in drawing order."""
    layout = _layout(level, layer)
    moving = {art for art in layout.rooms if _is_animated(art) and art.kind not in leave_out}
    tiles = [layout.place(cell, art) for cell, art in layer.tiles.items() if art in moving]
    return tiles + [
        placed
        for kind, placed, _ in layout.tile_objects
        if _is_animated(placed.art) and kind not in leave_out
    ]


def box_around(level: Level, layer: Layer, source: Cell | Piece) -> Box:
    """Where one of a layer's tiles or tile objects is drawn."""
    layout = _layout(level, layer)
    if isinstance(source, Piece):
        return next(box for _, placed, box in layout.tile_objects if placed.source is source)
    return layout.place(source, layer.tiles[source]).box


def art_bounds(level: Level) -> Box:
    """The map's own rectangle, widened to hold whatever visible art hangs over its edges."""
    width, height = level.tile_size
    whole = _box_of(
        Rectangle(
            level.left * width, level.top * height, level.width * width, level.height * height
        )
    )
    boxes = [whole]
    for layer in (layer for layer in level.layers if layer.visible):
        layout = _layout(level, layer)
        boxes += [*layout.tile_boxes(layer), *(box for _, _, box in layout.tile_objects)]
        if layer.image:
            image = _box_of(Rectangle(*layer.offset, layer.image.width, layer.image.height))
            boxes.append(_spread(image, whole, layer))
    return _union(boxes)


def paint_art(level: Level) -> Image.Image:
    """Every visible layer at its own size, on nothing. The corner is that of `art_bounds`."""
    left, top, right, bottom = box = art_bounds(level)
    if (right - left) * (bottom - top) > LARGEST_SIDE**2:
        cause = (
            f"its picture would be {right - left} x {bottom - top} pixels;"
            f" the limit is {LARGEST_SIDE} x {LARGEST_SIDE}, or the same area."
        )
        raise Refusal(Problem(level.path, "too-large", cause))
    canvas = _Canvas(box)
    for layer in level.layers:
        if layer.visible:
            canvas.paint(level, layer, frozenset(), still_only=False)
    return canvas.image


def _is_animated(art: Art) -> bool:
    return len(art.frames) > 1


def _pixel(position: float) -> int:
    return math.floor(round(position, 6) + 0.5)


def _box_of(area: Rectangle) -> Box:
    right, bottom = area.left + area.width, area.top + area.height
    return _pixel(area.left), _pixel(area.top), _pixel(right), _pixel(bottom)


def _union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _overlap(a: Box, b: Box) -> Box | None:
    left, top, right, bottom = max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def _spread(image: Box, room: Box, layer: Layer) -> Box:
    """An image layer's box. Where it repeats, it fills the room and asks for no more."""
    left, _, right, _ = room if layer.repeat[0] else image
    _, top, _, bottom = room if layer.repeat[1] else image
    return left, top, right, bottom


@dataclass(frozen=True)
class _LayerLayout:
    """What is worth working out only once for a layer that is painted a box at a time."""

    tile_size: tuple[int, int]
    rooms: dict[Art, Rectangle]
    """Where each of its tiles would be drawn if it stood in cell (0, 0)."""
    tile_objects: list[tuple[str, Placement, Box]]

    def place(self, cell: Cell, art: Art) -> Placement:
        left, top, width, height = self.rooms[art]
        across, down = self.tile_size
        return Placement(cell, art, left + cell[0] * across, top + cell[1] * down, width, height)

    def tile_boxes(self, layer: Layer) -> Iterator[Box]:
        """For each tile, a box around all of its uses."""
        uses: dict[Art, list[Cell]] = {art: [] for art in self.rooms}
        for cell, art in layer.tiles.items():
            uses[art].append(cell)
        for art, cells in uses.items():
            columns, rows = zip(*cells, strict=True)
            yield self.place((min(columns), min(rows)), art).box
            yield self.place((max(columns), max(rows)), art).box

    def cells_near(self, box: Box, level: Level, layer: Layer) -> Iterable[Cell]:
        """In drawing order, at least the painted cells whose tiles reach into a box."""
        if not self.rooms:
            return ()
        left, top, right, bottom = _union(map(_box_of, self.rooms.values()))
        across, down = self.tile_size
        columns = range((box[0] - right) // across, (box[2] - left) // across + 1)
        rows = range((box[1] - bottom) // down, (box[3] - top) // down + 1)
        if len(columns) * len(rows) >= len(layer.tiles):
            return layer.tiles
        columns, rows = columns[:: level.render_steps[0]], rows[:: level.render_steps[1]]
        return [(x, y) for y in rows for x in columns if (x, y) in layer.tiles]


_layouts: WeakKeyDictionary[Layer, _LayerLayout] = WeakKeyDictionary()


def _layout(level: Level, layer: Layer) -> _LayerLayout:
    if layer not in _layouts:
        rooms = {art: _room(art, level.tile_size, layer) for art in set(layer.tiles.values())}
        placed = (
            (tile_object.piece.kind, _place_object(tile_object, layer))
            for tile_object in layer.tile_objects
        )
        tile_objects = [(kind, placement, placement.box) for kind, placement in placed]
        _layouts[layer] = _LayerLayout(level.tile_size, rooms, tile_objects)
    return _layouts[layer]


def _room(art: Art, tile_size: tuple[int, int], layer: Layer) -> Rectangle:
    picture = art.frames[0].picture
    width, height = tile_size if art.fits_grid else (picture.width, picture.height)
    left, top = layer.offset[0], layer.offset[1] + tile_size[1] - height
    return picture_within(art, Rectangle(left, top, width, height))


def _place_object(tile_object: TileObject, layer: Layer) -> Placement:
    pivot = Pivot(
        tile_object.x + layer.offset[0], tile_object.y + layer.offset[1], tile_object.rotation
    )
    x, y = pivot.on_map(
        Rectangle(tile_object.left, tile_object.top, tile_object.width, tile_object.height).centre
    )
    left, top = x - tile_object.width / 2, y - tile_object.height / 2
    return Placement(
        tile_object.piece,
        tile_object.art,
        left,
        top,
        tile_object.width,
        tile_object.height,
        tile_object.rotation,
        tile_object.opacity,
    )


class _Canvas:
    def __init__(self, box: Box, erased: Container[Drawn] = ()) -> None:
        self._box, self._erased = box, erased
        self.image = Image.new("RGBA", (box[2] - box[0], box[3] - box[1]))
        self._shades: dict[tuple[Art, Colour], tuple[Image.Image, bool]] = {}

    def paint(
        self, level: Level, layer: Layer, leave_out: frozenset[str], still_only: bool
    ) -> None:
        def wanted(kind: str, art: Art) -> bool:
            return kind not in leave_out and not (still_only and _is_animated(art))

        layout, shade = _layout(level, layer), _faded(layer.tint, layer.opacity)
        if layer.image:
            self._backdrop(_shaded(picture_image(layer.image), shade), layer)
        for cell in layout.cells_near(self._box, level, layer):
            if wanted((art := layer.tiles[cell]).kind, art) and (layer, cell) not in self._erased:
                self._draw(layout.place(cell, art), shade)
        for kind, placed, box in layout.tile_objects:
            shown = wanted(kind, placed.art) and (layer, placed.source) not in self._erased
            if shown and _overlap(box, self._box):
                self._draw(placed, _faded(shade, placed.opacity))

    def _draw(self, placed: Placement, shade: Colour) -> None:
        """Shades each tile and not the finished layer: in Tiled, faint tiles show one another."""
        key = placed.art, shade
        if key not in self._shades:
            image = _shaded(image_of(placed.art), shade)
            self._shades[key] = image, image.getchannel("A").getextrema() == (255, 255)
        image, opaque = self._shades[key]
        if not placed.rotation and (placed.width, placed.height) == image.size:
            self._lay(image, _pixel(placed.left), _pixel(placed.top), opaque)
        elif seen := _overlap(placed.box, self._box):
            self._lay(_transformed(image, placed, seen), seen[0], seen[1])

    def _backdrop(self, image: Image.Image, layer: Layer) -> None:
        left, top = map(_pixel, layer.offset)
        own = left, top, left + image.width, top + image.height
        if seen := _overlap(_spread(own, self._box, layer), self._box):
            size = seen[2] - seen[0], seen[3] - seen[1]
            self._lay(_repeated(image, (seen[0] - left, seen[1] - top), size), seen[0], seen[1])

    def _lay(self, image: Image.Image, left: int, top: int, opaque: bool = False) -> None:
        x, y = self._box[:2]
        seen = _overlap((left, top, left + image.width, top + image.height), self._box)
        if seen and opaque:
            self.image.paste(image, (left - x, top - y))
        elif seen:
            part = seen[0] - left, seen[1] - top, seen[2] - left, seen[3] - top
            self.image.alpha_composite(image, (seen[0] - x, seen[1] - y), part)


def _faded(shade: Colour, opacity: float) -> Colour:
    return shade[0], shade[1], shade[2], round(shade[3] * opacity)


def _shaded(image: Image.Image, shade: Colour) -> Image.Image:
    if shade == WHITE:
        return image
    return ImageChops.multiply(image, Image.new("RGBA", image.size, shade))


def _transformed(image: Image.Image, placed: Placement, seen: Box) -> Image.Image:
    """Only the part in `seen` of a stretched or turned tile, however large the whole would be."""
    pivot = placed.pivot
    unturn = Pivot(0, 0, -placed.rotation).on_map
    across, down = image.width / placed.width, image.height / placed.height
    (a, d), (b, e) = unturn((1, 0)), unturn((0, 1))
    c, f = unturn((seen[0] - pivot.x, seen[1] - pivot.y))
    to_source = (
        *(a * across, b * across, c * across + image.width / 2),
        *(d * down, e * down, f * down + image.height / 2),
    )
    size = seen[2] - seen[0], seen[3] - seen[1]
    return image.transform(size, Image.Transform.AFFINE, to_source, Image.Resampling.NEAREST)


def _repeated(image: Image.Image, start: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    """A window on endless copies of an image. Doubling keeps a tiny image from being slow."""
    window = Image.new("RGBA", size)
    left, top = -(start[0] % image.width), -(start[1] % image.height)
    for x in (left, left + image.width):
        for y in (top, top + image.height):
            window.paste(image, (x, y))
    width, height = image.size
    while width < size[0]:
        window.paste(window.crop((0, 0, width, min(height, size[1]))), (width, 0))
        width *= 2
    while height < size[1]:
        window.paste(window.crop((0, 0, size[0], height)), (0, height))
        height *= 2
    return window
