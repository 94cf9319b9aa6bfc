"""Which painted tiles are the pictures of terrain whose class is given somewhere else.

Authors often paint art with no classes, and say what is solid with objects or a hidden layer.
Nothing in the file ties the two together, so the tie is inferred from where each tile is used.
"""

from collections import Counter
from typing import NamedTuple

from wiles.maps.level import Art, Layer, Level
from wiles.space import Cell

_LEAST_SHARE = 1 / 4
"""Of a tile's uses that must be on the terrain. A sky or a cloud is mostly used elsewhere."""


class PaintedTile(NamedTuple):
    layer: Layer
    art: Art


def fixed_layers(level: Level) -> list[Layer]:
    """The visible layers that stay in line with the map's tiles as the camera moves."""
    return [layer for layer in level.layers if layer.visible and layer.parallax == (1.0, 1.0)]


def drawn_cells(level: Level, kind: str) -> set[Cell]:
    """The cells of a class that a visible tile, or tile object, of that same class shows."""
    visible = [layer for layer in level.layers if layer.visible]
    names = {layer.name for layer in visible}
    cells = {cell for cell, (name, _) in level.terrain.get(kind, {}).items() if name in names}
    pieces = (stamp.piece for layer in visible for stamp in layer.stamps)
    return cells.union(*(piece.covers for piece in pieces if piece.kind == kind))


def painted_tiles(level: Level, kind: str) -> dict[Cell, PaintedTile]:
    """For each cell of a class that has no picture of its own, the tile that is painted for it."""
    cells = level.cells(kind)
    undrawn = cells - drawn_cells(level, kind)
    if not undrawn:
        return {}
    terrain = cells | level.cells("wall")
    found: dict[Cell, PaintedTile] = {}
    for layer in fixed_layers(level):
        uses = Counter(layer.tiles.values())
        elsewhere = Counter(art for cell, art in layer.tiles.items() if cell not in terrain)
        open_cells = level.width * level.height - len(terrain)
        for cell in undrawn & layer.tiles.keys():
            art = layer.tiles[cell]
            is_background = elsewhere[art] > open_cells / 2
            if not is_background and 1 - elsewhere[art] / uses[art] >= _LEAST_SHARE:
                found[cell] = PaintedTile(layer, art)
    return found
