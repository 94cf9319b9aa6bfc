"""Which class each tile has.

A `Tiles` never changes. Changing a tile makes a new one that shares most of its tables with the
level's first, so a snapshot only has to point at it.
"""

from collections.abc import Collection, Mapping

from wiles.lang.names import script_key
from wiles.maps.level import Level, Piece
from wiles.shared import Shared
from wiles.sim.core.declare import suits
from wiles.sim.core.options import MapClass
from wiles.space import Cell

SOLID_CLASSES = ("wall", "brick")
WALL_CLASS = MapClass("wall", "Solid.", live=False, in_walls=True, spreads=True, changeable=True)


class Tiles(Shared):
    def __init__(
        self,
        level: Level,
        movement: str,
        classes: Mapping[str, MapClass],
        script_names: Collection[str],
    ) -> None:
        self.level, self.movement = level, movement
        self.classes, self.script_names = classes, script_names
        self.changes: Mapping[Cell, str] = {}
        """The class that play has given a tile, or "" if it was cleared."""
        self._placed: dict[str, Mapping[Cell, Piece]] = {}
        self._cells: dict[str, frozenset[Cell]] = {}

    def placed(self, name: str) -> Mapping[Cell, Piece]:
        """The pieces of a built-in class, by tile. Those in walls or off the map do not count."""
        if name not in self._placed:
            self._placed[name] = self._find_placed(name)
        return self._placed[name]

    def cells(self, name: str) -> frozenset[Cell]:
        """The tiles that have a class, which may be one of the author's own."""
        if name not in self._cells:
            self._cells[name] = self._find_cells(script_key(name))
        return self._cells[name]

    def is_active(self, name: str) -> bool:
        """Whether this is a built-in class that does something in this level's movement."""
        return name in self.classes and suits(self.classes[name].movements, self.movement)

    def active_cells(self, name: str) -> frozenset[Cell]:
        return self.cells(name) if self.is_active(name) else frozenset()

    def imply(self, name: str, cells: frozenset[Cell]) -> None:
        """While loading, gives a class to tiles that were not drawn with it."""
        self._cells[name] = self.cells(name) | cells

    def zones(self) -> list[frozenset[Cell]]:
        """The areas whose borders scripts hear of: built-in zones, and the author's own classes."""
        drawn = {piece.kind for piece in self.level.objects}
        drawn = drawn.union(self.level.terrain, self.changes.values()) - {""}
        own = drawn.difference(self.classes, self.script_names)
        built_in = [name for name, kind in self.classes.items() if kind.zone]
        return [self.cells(name) for name in (*built_in, *sorted(own))]

    def is_changeable(self, name: str) -> bool:
        """Whether a script can give a tile this class, and take it away."""
        kind = self.classes.get(name)
        return kind.changeable if kind else name not in self.script_names

    def changed(self, changes: Mapping[Cell, str]) -> "Tiles":
        return _ChangedTiles(self, changes)

    def _find_placed(self, name: str) -> Mapping[Cell, Piece]:
        kind, level = self.classes[name], self.level
        walls = () if kind.in_walls else self.cells(WALL_CLASS.name)
        return {
            cell: piece
            for piece in level.pieces(name)
            for cell in kind.cells_of(piece)
            if level.holds(cell) and cell not in walls
        }

    def _find_cells(self, name: str) -> frozenset[Cell]:
        kind = self.classes.get(name)
        if kind is None or (kind.in_walls and kind.spreads):
            return self.level.cells(name)
        return self._cells.get(name) or frozenset(self.placed(name))


class _ChangedTiles(Tiles):
    def __init__(self, first: Tiles, changes: Mapping[Cell, str]) -> None:
        super().__init__(first.level, first.movement, first.classes, first.script_names)
        self._first, self.changes = first, changes

    def changed(self, changes: Mapping[Cell, str]) -> Tiles:
        return _ChangedTiles(self._first, {**self.changes, **changes})

    def _added(self, name: str) -> list[Cell]:
        return [cell for cell, kind in self.changes.items() if kind == name]

    def _find_placed(self, name: str) -> Mapping[Cell, Piece]:
        drawn = self._first.placed(name)
        if self.cells(name) is self._first.cells(name):
            return drawn
        kept = {cell: piece for cell, piece in drawn.items() if cell not in self.changes}
        return kept | {cell: Piece(name, cell, covers=(cell,)) for cell in self._added(name)}

    def _find_cells(self, name: str) -> frozenset[Cell]:
        drawn, added = self._first.cells(name), self._added(name)
        if not self.is_changeable(name) or (drawn.isdisjoint(self.changes) and not added):
            return drawn
        return drawn.difference(self.changes).union(added)
