"""The floors and shafts of a house, worked out from its tiles.

A floor is any open tile with a wall, or a ladder's landing, under it.
A shaft is the column of open tiles over a
trampoline, up to a wall or another trampoline. A ledge is a floor beside a shaft. Whatever lies
outside the map counts as wall.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from wiles.shared import Shared
from wiles.sim.core.tiles import Tiles
from wiles.sim.motion.side.ladders import Ladders
from wiles.space import TILE, Cell, Direction, beside

SIDES: Final[tuple[Direction, ...]] = ("left", "right")
UP_AND_DOWN: Final[tuple[Direction, ...]] = ("up", "down")


@dataclass(frozen=True)
class Shaft:
    top: Cell
    trampoline: Cell
    ledges: tuple[Cell, ...]
    """From the lowest to the highest."""


class FloorPlan(Shared):
    def __init__(self, tiles: Tiles) -> None:
        level, walls, trampolines = tiles.level, tiles.cells("wall"), tiles.cells("trampoline")
        self.level, self.walls, self.trampolines = level, walls, trampolines
        self.ladders = Ladders(tiles, lambda c: self.is_solid(c) or c in trampolines, self.is_solid)
        under_map = ((level.left + x, level.top + level.height) for x in range(level.width))
        above = (beside(cell, "up") for cell in (*walls, *under_map, *self.ladders.landings))
        self.floors = frozenset(cell for cell in above if not self.is_solid(cell)) - trampolines

        self.shafts: list[Shaft] = []
        self.shaft_at: dict[Cell, Shaft] = {}
        for foot in sorted(trampolines):
            column = self.column_over(foot)
            ledges = tuple(ledge for cell in column for ledge in self.floors_beside(cell))
            self.shafts.append(shaft := Shaft(column[-1], foot, ledges))
            self.shaft_at.update(dict.fromkeys(column, shaft))

        tops = [shaft.top for shaft in self.shafts if shaft.ledges]
        highest = min((y for _, y in tops), default=0)
        self.highest_tops = [top for top in tops if top[1] == highest]
        """The tops of the shafts that reach highest, where enemies drop in."""

    def is_solid(self, cell: Cell) -> bool:
        return cell in self.walls or not self.level.holds(cell)

    def is_pit(self, cell: Cell) -> bool:
        """Whether there is no walking away from this floor."""
        walled = all(self.is_solid(beside(cell, side)) for side in SIDES)
        return walled and not any(self.ladders.leads(cell, way) for way in UP_AND_DOWN)

    def floors_beside(self, cell: Cell) -> list[Cell]:
        return [ledge for side in SIDES if (ledge := beside(cell, side)) in self.floors]

    def column_over(self, foot: Cell) -> list[Cell]:
        """The tiles from which a fall ends on this one, starting with itself."""
        column = [foot]
        while not (self.is_solid(above := beside(column[-1], "up")) or above in self.trampolines):
            if above in self.floors:
                break
            column.append(above)
        return column

    def is_on_floor(self, x: int, y: int) -> bool:
        """Whether a position is on a floor, which runs from its first tile's centre to its last."""
        row, above = divmod(y, TILE)
        return not above and {(x // TILE, row), (-(-x // TILE), row)} <= self.floors

    def onward(self, cell: Cell) -> Iterator[Cell]:
        if self.ladders.cells:
            yield from (beside(cell, way) for way in UP_AND_DOWN if self.ladders.leads(cell, way))
            if cell in self.ladders.cells:
                yield from self.floors_beside(cell)
        if cell in self.floors:
            yield from (there for side in SIDES if not self.is_solid(there := beside(cell, side)))
            return
        if cell not in self.trampolines:
            yield beside(cell, "down")
        if shaft := self.shaft_at.get(cell):
            yield from self.floors_beside(cell)
            if cell != shaft.top:
                yield beside(cell, "up")
