"""The `wall_glow` trait: walls lit in a colour, with a bright line where they meet the open."""

from collections.abc import Iterator
from itertools import groupby

from wiles.games.colours import colour_named
from wiles.maps.level import WHITE, Colour
from wiles.sim.core.display_traits import WALL_GLOW
from wiles.sim.core.movement import Movement
from wiles.sim.core.view import appearance, chosen
from wiles.sim.core.world import World
from wiles.space import TILE_PIXELS
from wiles.ui.drawing.painter import Quad, Rect, block
from wiles.ui.drawing.palette import faded

_FACE_OPACITY = 0.4
_EDGE_WHITENESS = 0.55


class WallGlow:
    """It looks at the walls again only when the world's tiles, the view or the colour change."""

    def __init__(self) -> None:
        self._made_for: object = None
        self._quads: list[Quad] = []

    def quads(self, world: World, columns: range, rows: range) -> list[Quad]:
        if not ((name := chosen(world, WALL_GLOW)) and (colour := colour_named(name))):
            return []
        if (wanted := (appearance(world), columns, rows, colour)) != self._made_for:
            faces, edges = _walls(world.movement, columns, rows)
            self._made_for = wanted
            self._quads = [block(each, faded(colour, _FACE_OPACITY)) for each in faces]
            self._quads += [block(each, _paled(colour)) for each in edges]
        return self._quads


def _walls(movement: Movement, columns: range, rows: range) -> tuple[list[Rect], list[Rect]]:
    """Their faces and their edges, with neighbours joined so that there are few to draw."""
    open_cells = {(x, y) for x in columns for y in rows if not movement.is_solid((x, y))}
    faces, edges, far = [], [], TILE_PIXELS - 1
    for y in rows:
        top, walls = y * TILE_PIXELS, [x for x in columns if (x, y) not in open_cells]
        faces += [Rect(left, top, width, TILE_PIXELS) for left, width in _runs(walls)]
        for step, inset in (-1, 0), (1, far):
            facing = [x for x in walls if (x, y + step) in open_cells]
            edges += [Rect(left, top + inset, width, 1) for left, width in _runs(facing)]
    for x in columns:
        left, walls = x * TILE_PIXELS, [y for y in rows if (x, y) not in open_cells]
        for step, inset in (-1, 0), (1, far):
            facing = [y for y in walls if (x + step, y) in open_cells]
            edges += [Rect(left + inset, top, 1, height) for top, height in _runs(facing)]
    return faces, edges


def _runs(tiles: list[int]) -> Iterator[tuple[int, int]]:
    """The start and length, in pixels, of each run of consecutive tiles."""
    for _, group in groupby(enumerate(tiles), lambda pair: pair[1] - pair[0]):
        run = [tile for _, tile in group]
        yield run[0] * TILE_PIXELS, len(run) * TILE_PIXELS


def _paled(colour: Colour) -> Colour:
    red, green, blue, _ = (
        round(part + (full - part) * _EDGE_WHITENESS)
        for part, full in zip(colour, WHITE, strict=True)
    )
    return red, green, blue, 255
