"""Which of a level's pictures show which terrain.

Authors often paint art with no classes, and say what is solid with objects or a hidden layer.
Nothing in the file ties the two together, so the tie is inferred from where each tile is used.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from wiles import content
from wiles.maps.geometry import layer_shift
from wiles.maps.level import Art, Layer, Level, Picture, Piece
from wiles.space import Cell

Drawn: TypeAlias = tuple[Layer, Cell | Piece]
"""One picture in the scenery: a layer, with one of its cells or tile objects."""

_LEAST_SHARE = 1 / 4
"""Of a tile's uses that must be on the terrain. A sky or a cloud is mostly used elsewhere."""


class PaintedTile(NamedTuple):
    layer: Layer
    art: Art


def painted_tiles(level: Level, kind: str) -> dict[Cell, PaintedTile]:
    """For each cell of a class that has no picture of its own, the tile that is painted for it."""
    cells = level.cells(kind)
    undrawn = cells - _drawn_cells(level, kind)
    if not undrawn:
        return {}
    terrain = cells | level.cells("wall")
    open_cells = level.width * level.height - len(terrain)
    found: dict[Cell, PaintedTile] = {}
    for layer in _fixed_layers(level):
        tiles = _on_map(level, layer)
        uses = Counter(tiles.values())
        elsewhere = Counter(art for cell, art in tiles.items() if cell not in terrain)
        for cell in undrawn & tiles.keys():
            art = tiles[cell]
            is_background = elsewhere[art] > open_cells / 2
            if not is_background and 1 - elsewhere[art] / uses[art] >= _LEAST_SHARE:
                found[cell] = PaintedTile(layer, art)
    return found


def _overlaid_tiles(level: Level, kind: str) -> dict[Cell, PaintedTile]:
    """As `painted_tiles`, for a class that may only mark an area, and so have no picture at all.

    Its picture must lie over another tile and be used for nothing else. Any other is the floor.
    """
    cells = level.cells(kind)
    below: set[Cell] = set()
    found: dict[Cell, PaintedTile] = {}
    for layer in _fixed_layers(level):
        tiles = _on_map(level, layer)
        elsewhere = {art for cell, art in tiles.items() if cell not in cells}
        for cell in cells & below & tiles.keys():
            if tiles[cell] not in elsewhere:
                found[cell] = PaintedTile(layer, tiles[cell])
        below.update(tiles)
    drawn = _drawn_cells(level, kind)
    return {cell: tile for cell, tile in found.items() if cell not in drawn}


def bare_cells(level: Level, kind: str) -> set[Cell]:
    """The cells of a class that the author's art does not show, and so need a built-in picture.

    A cell counts as shown if its tiles are not those of the plain floor, or if the whole level is
    one painting. Wall objects over an author's own backdrop are its collision shapes, so they
    always count as shown.
    """
    fixed = _fixed_layers(level)
    if any(layer.image and not any(layer.repeat) for layer in fixed):
        return set()
    terrain = level.cells(kind)
    hidden = set(terrain - _drawn_cells(level, kind)).difference(
        cell
        for layer in fixed
        for tile_object in layer.tile_objects
        for cell in tile_object.piece.covers
    )
    if kind == "wall" and hidden and _has_own_backdrop(level):
        hidden.intersection_update(level.terrain.get(kind, ()))
    if not hidden:
        return hidden

    def tiles_on(cell: Cell) -> tuple[Art, ...]:
        return tuple(layer.tiles[cell] for layer in fixed if cell in layer.tiles)

    columns = range(level.left, level.left + level.width)
    cells = product(columns, range(level.top, level.top + level.height))
    floors = Counter(tiles_on(cell) for cell in cells if cell not in terrain)
    plain = {(), *(tiles for tiles, _ in floors.most_common(1))}
    return {cell for cell in hidden if tiles_on(cell) in plain}


class TerrainPictures:
    """Finds the pictures that must go when play clears a cell or gives it another class."""

    def __init__(self, level: Level, built_in: Collection[str], terrain: Collection[str]) -> None:
        """`terrain` has those built-in classes that authors paint with tiles of no class."""
        self._level, self._built_in = level, built_in
        self._kinds: dict[Cell, set[str]] = {}
        # A place only names a cell, so the floor under it is not its picture.
        for kind in {piece.kind for piece in level.objects}.union(level.terrain) - {"", "place"}:
            for cell in level.cells(kind):
                self._kinds.setdefault(cell, set()).add(kind)
        self._painted = cache(
            lambda kind: (painted_tiles if kind in terrain else _overlaid_tiles)(level, kind)
        )
        self._objects: dict[Cell, list[tuple[Layer, Piece]]] = {}
        for layer in _fixed_layers(level):
            for piece in (tile_object.piece for tile_object in layer.tile_objects):
                for cell in piece.covers:
                    self._objects.setdefault(cell, []).append((layer, piece))

    def had(self, cell: Cell, kind: str) -> bool:
        """Whether the map itself gives the cell this class."""
        return kind in self._kinds.get(cell, ())

    def showing(self, cell: Cell, cleared: Collection[Cell]) -> Iterator[Drawn]:
        """A tile object that spans several cells goes once they are all in `cleared`."""
        kinds = self._kinds.get(cell, set())
        # Behind a brick there may be a layer with a class of the author's own, such as `sky`.
        kinds = kinds.intersection(self._built_in) or kinds
        painted = {tile.layer for kind in kinds if (tile := self._painted(kind).get(cell))}
        for layer in self._level.layers:
            dx, dy = layer_shift(layer, self._level.tile_size)
            stored = cell[0] - dx, cell[1] - dy
            if (art := layer.tiles.get(stored)) and (art.kind in kinds or layer in painted):
                yield layer, stored
        for layer, piece in self._objects.get(cell, ()) if kinds else ():
            is_its_picture = piece.kind in kinds or (not piece.kind and len(piece.covers) == 1)
            if is_its_picture and all(each in cleared for each in piece.covers):
                yield layer, piece


def commonest_tile(level: Level, kind: str) -> Art | None:
    """The visible tile that the author paints this class with most often."""
    visible = {layer.name for layer in level.layers if layer.visible}
    uses = Counter(art for name, art in level.terrain.get(kind, {}).values() if name in visible)
    return next((art for art, _ in uses.most_common(1)), None)


def _fixed_layers(level: Level) -> list[Layer]:
    """The visible layers that stay in line with the map's tiles as the camera moves."""
    return [layer for layer in level.layers if layer.visible and layer.parallax == (1.0, 1.0)]


def _on_map(level: Level, layer: Layer) -> dict[Cell, Art]:
    dx, dy = layer_shift(layer, level.tile_size)
    return {(x + dx, y + dy): art for (x, y), art in layer.tiles.items()}


def _drawn_cells(level: Level, kind: str) -> set[Cell]:
    """The cells of a class that a visible tile, or tile object, of that same class shows."""
    visible = [layer for layer in level.layers if layer.visible]
    names = {layer.name for layer in visible}
    cells = {cell for cell, (name, _) in level.terrain.get(kind, {}).items() if name in names}
    pieces = (tile_object.piece for layer in visible for tile_object in layer.tile_objects)
    return cells.union(*(piece.covers for piece in pieces if piece.kind == kind))


def _has_own_backdrop(level: Level) -> bool:
    """Whether an image layer, or a tile with no class, comes from a picture of the author's."""
    pictures: set[Picture] = set()
    for layer in (layer for layer in level.layers if layer.visible):
        arts = {art for art in set(layer.tiles.values()) if art.kind in ("", layer.kind)}
        arts.update(
            tile_object.art for tile_object in layer.tile_objects if not tile_object.piece.kind
        )
        pictures.update(art.frames[0].picture for art in arts)
        if layer.image:
            pictures.add(layer.image)
    return any(picture.path.name not in _built_in_pictures() for picture in pictures)


@cache
def _built_in_pictures() -> frozenset[str]:
    """By name, because a workspace has its own copies."""
    return frozenset(path.name for path in content.TILESETS.rglob("*.png"))
