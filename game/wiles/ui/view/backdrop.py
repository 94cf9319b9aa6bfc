"""A level's scenery in the window, kept up to date with the tiles that play changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import takewhile
from types import MappingProxyType

from wiles.maps.level import WHITE, Layer, Level
from wiles.maps.load import stock_looks
from wiles.maps.terrain_art import Drawn, TerrainPictures, bare_cells, commonest_tile
from wiles.sim.core.tiles import SOLID_CLASSES
from wiles.sim.load.catalogue import CLASSES
from wiles.space import TICKS_PER_SECOND, TILE_PIXELS, Cell
from wiles.ui.drawing.painter import Painter, Quad, Rect, Sprite
from wiles.ui.drawing.palette import NIGHT
from wiles.ui.drawing.scenery import animated_in
from wiles.ui.view.camera import extent
from wiles.ui.view.plane import Plane, turned_frame

_UNCHANGED: Mapping[Cell, str] = MappingProxyType({})


class Backdrop:
    def __init__(self, level: Level, live_kinds: frozenset[str]) -> None:
        """Tiles with a class in `live_kinds` are left for the simulation to show."""
        self._level, self._live_kinds = level, live_kinds
        self._planes = list(_planes(level, live_kinds))
        self._distant_planes = len([*takewhile(lambda each: each.has_parallax, self._planes)])
        self._built_in_layers: list[Layer] = []
        for kind in CLASSES.values():
            shown = not kind.live and kind.name not in live_kinds
            if shown and (cells := bare_cells(level, kind.name)):
                self._add_built_in_pictures(kind.name, cells)
        self._changed: dict[Cell, str] = {}
        self._added: list[Quad] = []
        self._sprite_of = cache(self._make_sprite)

    def draw(
        self, painter: Painter, seen: Rect, clock: int, changed: Mapping[Cell, str] = _UNCHANGED
    ) -> None:
        """`changed` has the class that play has given each cell, or "" where it was cleared."""
        self.draw_distance(painter, seen, clock, changed)
        self.draw_nearby(painter, seen, clock)

    def draw_distance(
        self, painter: Painter, seen: Rect, clock: int, changed: Mapping[Cell, str]
    ) -> None:
        """Draws all that lies behind the first layer that scrolls with the actors."""
        if changed != self._changed:
            self._follow(changed)
        painter.fill(extent(self._level), self._level.background or NIGHT)
        _draw_planes(painter, self._planes[: self._distant_planes], seen, clock)

    def draw_nearby(self, painter: Painter, seen: Rect, clock: int) -> None:
        _draw_planes(painter, self._planes[self._distant_planes :], seen, clock)
        if self._added:
            painter.draw(self._added)

    def _add_built_in_pictures(self, kind: str, cells: set[Cell]) -> None:
        art = self._level.looks.get(kind) or stock_looks().get(kind) or stock_looks()["placeholder"]
        layer = Layer(kind, tiles=dict.fromkeys(cells, replace(art, frames=art.frames[:1])))
        self._built_in_layers.append(layer)
        self._planes.append(Plane(replace(self._level, tile_size=art.grid), [layer]))

    @cached_property
    def _pictures(self) -> TerrainPictures:
        still = [kind.name for kind in CLASSES.values() if not kind.live]
        return TerrainPictures(self._level, CLASSES, (*SOLID_CLASSES, *still))

    def _follow(self, changed: Mapping[Cell, str]) -> None:
        """Starts from the map each time, so that rewinding puts tiles back."""
        self._changed = dict(changed)
        pictures = self._pictures
        new = {cell: kind for cell, kind in changed.items() if not pictures.had(cell, kind)}
        erased: frozenset[Drawn] = frozenset().union(
            *(pictures.showing(cell, new) for cell in new),
            (
                (layer, cell)
                for layer in self._built_in_layers
                for cell in new
                if cell in layer.tiles
            ),
        )
        for plane in self._planes:
            plane.erase(erased)
        self._added = [
            (sprite, x * TILE_PIXELS, y * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS, WHITE)
            for (x, y), kind in new.items()
            if kind and kind not in self._live_kinds and (sprite := self._sprite_of(kind))
        ]

    def _make_sprite(self, kind: str) -> Sprite | None:
        """The picture for a cell that play gives this class. An author's class may have none."""
        level = self._level
        art = level.looks.get(kind) or commonest_tile(level, kind) or stock_looks().get(kind)
        return turned_frame(art, 0, TILE_PIXELS, TILE_PIXELS, 0) if art else None


def _draw_planes(painter: Painter, planes: Sequence[Plane], seen: Rect, clock: int) -> None:
    for plane in planes:
        painter.draw(plane.quads(seen, clock * 1000 // TICKS_PER_SECOND))
    # One patch a frame is painted early, so that no frame has a whole column of them to do.
    for plane in planes:
        if plane.paint_ahead(seen):
            break


def _planes(level: Level, leave_out: frozenset[str]) -> Iterator[Plane]:
    shown = [each for each in level.layers if each.visible]
    layers = [layer for layer in shown if layer.tiles or layer.tile_objects or layer.image]
    first = 0
    for after, layer in enumerate(layers, 1):
        animated = animated_in(level, layer, leave_out)
        if animated or after == len(layers) or layers[after].parallax != layer.parallax:
            yield Plane(level, layers[first:after], leave_out, animated)
            first = after
