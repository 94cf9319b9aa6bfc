"""The solid tiles of a platform level, and moving a body among them.

A body is a box that stands on its feet, at `y + HALF`, so one that rests on a floor has a `y` that
is a whole number of tiles. It moves along one axis at a time, and each row or column that its
leading edge enters is tried in turn: no speed can skip a tile. Only tiles that it enters can stop
it, so a body that finds itself inside a wall walks or falls out.
"""

from dataclasses import dataclass

from wiles.maps.level import Level
from wiles.shared import Shared
from wiles.sim.core.body import Body
from wiles.sim.core.tiles import Tiles
from wiles.sim.motion.side.ladders import Ladders
from wiles.space import HALF, PIXEL, TILE, Cell

# A body that has sunk no further than this below a floor steps up onto it. That is what carries a
# run, or a sliding shell, over a gap that a walk falls into.
STEP_UP = 2 * PIXEL


def columns_of(x: int, half_width: int) -> range:
    return range((x - half_width + HALF) // TILE, (x + half_width + HALF - 1) // TILE + 1)


def rows_of(y: int, height: int) -> range:
    return range((y - height + TILE) // TILE, (y + TILE - 1) // TILE + 1)


@dataclass(frozen=True, eq=False, slots=True)
class Terrain(Shared):
    level: Level
    walls: frozenset[Cell]
    blocks: frozenset[Cell]
    """Bricks and boxes."""
    planks: frozenset[Cell]
    """Solid only from above. The landings of ladders are among them."""
    ladders: Ladders

    @staticmethod
    def of(tiles: Tiles) -> "Terrain":
        blocks = tiles.cells("brick") | tiles.cells("box")
        walls, planks = tiles.cells("wall"), tiles.cells("platform")

        def is_block(cell: Cell) -> bool:
            return cell in walls or cell in blocks

        ladders = Ladders(tiles, is_block, lambda cell: is_block(cell) or cell in planks)
        return Terrain(tiles.level, walls, blocks, planks | ladders.landings, ladders)

    def is_solid(self, cell: Cell) -> bool:
        """The map's sides are walls, and a wall in its top row goes up for ever."""
        if cell in self.walls or cell in self.blocks:
            return True
        level, (x, y) = self.level, cell
        return not 0 <= x - level.left < level.width or (
            y < level.top and (x, level.top) in self.walls
        )

    def is_floor(self, cell: Cell) -> bool:
        return cell in self.walls or cell in self.blocks or cell in self.planks

    def is_ledge(self, body: Body) -> bool:
        """Whether the floor ends at its middle, in the direction that it faces."""
        ahead = body.cell[0] + (1 if body.heading == "right" else -1), body.cell[1] + 1
        return body.x % TILE == HALF and not self.is_floor(ahead)

    def has_room(self, x: int, y: int, half_width: int, height: int) -> bool:
        for column in columns_of(x, half_width):
            for row in rows_of(y, height):
                if self.is_solid((column, row)):
                    return False
        return True

    def move_across(self, body: Body, distance: int, height: int, rising: bool) -> Cell | None:
        """Returns the tile that stopped it: the lowest, if there are several."""
        sign = 1 if distance > 0 else -1
        # Counted in the direction of travel, so that left mirrors right to the last unit.
        front = body.x * sign + body.half_width + HALF - 1
        column, last = front // TILE, (front + distance * sign) // TILE
        while column < last:
            column += 1
            x = column * sign
            solid = self._solid_rows(x, rows_of(body.y, height))
            if not solid:
                continue
            floor = (solid[0] - 1) * TILE
            if rising or body.y - floor > STEP_UP:
                body.x = (column * TILE - HALF - body.half_width) * sign
                return x, solid[-1]
            body.y = floor
        body.x += distance
        return None

    def move_up(self, body: Body, distance: int, height: int) -> Cell | None:
        """Returns the tile that stopped it: the one most nearly overhead, if there are several."""
        top = body.y - height + TILE
        for row in range(top // TILE - 1, (top - distance) // TILE - 1, -1):
            if block := self._nearest_solid(body.x, columns_of(body.x, body.half_width), row):
                body.y = row * TILE + height
                return block
        body.y -= distance
        return None

    def move_down(self, body: Body, distance: int) -> bool:
        """Returns whether it now stands on a floor."""
        row, last = (body.y + TILE - 1) // TILE, (body.y + distance) // TILE
        while row <= last:
            for column in columns_of(body.x, body.half_width):
                if self.is_floor((column, row + 1)):
                    body.y = row * TILE
                    return True
            row += 1
        body.y += distance
        return False

    def _solid_rows(self, column: int, rows: range) -> list[int]:
        return [row for row in rows if self.is_solid((column, row))]

    def _nearest_solid(self, x: int, columns: range, row: int) -> Cell | None:
        solid = [column for column in columns if self.is_solid((column, row))]
        return (min(solid, key=lambda column: abs(column * TILE - x)), row) if solid else None


def stands_on(body: Body, cell: Cell) -> bool:
    return body.y == (cell[1] - 1) * TILE and abs(body.x - cell[0] * TILE) < HALF + body.half_width
