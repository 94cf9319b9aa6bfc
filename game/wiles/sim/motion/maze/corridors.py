"""A maze as a graph. Each open tile is a node; a bridge is two, one over and one under.

Every tile has a node number, even a wall, so the numbers stay the same when tiles change.
"""

from collections.abc import Iterable
from copy import copy

from wiles.shared import Shared
from wiles.sim.core.tiles import SOLID_CLASSES, Tiles
from wiles.sim.motion.maze.terms import AXIS, BRIDGE, GATE, HOLE_CLASS, TO
from wiles.space import BACK, DIRECTIONS, Cell, Direction, beside

SIDEWAYS: tuple[Direction, ...] = ("left", "right")


class Corridors(Shared):
    def __init__(self, tiles: Tiles) -> None:
        self.level = level = tiles.level
        columns = range(level.left, level.left + level.width)
        rows = range(level.top, level.top + level.height)
        walls = frozenset().union(*map(tiles.active_cells, SOLID_CLASSES))
        self.cells = [(x, y) for y in rows for x in columns]
        """Each node's tile."""
        self.nodes = {cell: node for node, cell in enumerate(self.cells) if cell not in walls}
        """Each open tile's node. On a bridge that is the deck."""
        self.bridges = {
            cell: AXIS.read(level, piece) == "horizontal"
            for cell, piece in tiles.placed(BRIDGE.name).items()
            if cell in self.nodes
        }
        """Whether each deck runs sideways."""
        self.underpasses = {cell: len(self.cells) + n for n, cell in enumerate(self.bridges)}
        self.cells += self.underpasses

        self.exits = [self._exits_of(node) for node in range(len(self.cells))]
        self.neighbours = [tuple(exits.values()) for exits in self.exits]
        self.straight = list(map(_is_straight, self.exits))
        rim = [(x, y) for x in columns for y in (rows[0], rows[-1])]
        rim += [(x, y) for y in rows for x in (columns[0], columns[-1])]
        self.rim = frozenset(rim)
        self._find_features(tiles)

    def changed(self, tiles: Tiles, cells: Iterable[Cell]) -> "Corridors":
        """A copy in which only the surroundings of these tiles are worked out again."""
        new = copy(self)
        new.nodes, new.exits = self.nodes.copy(), self.exits.copy()
        new.neighbours, new.straight = self.neighbours.copy(), self.straight.copy()
        around: set[Cell] = set()
        for cell in cells:
            if any(cell in tiles.active_cells(name) for name in SOLID_CLASSES):
                new.nodes.pop(cell, None)
            else:
                new.nodes[cell] = self.number(cell)
            around.update([cell], (self.beyond(cell, way) for way in DIRECTIONS))
        for node in {*map(self.number, around), *new.nodes_of(around)}:
            new.exits[node] = exits = new._exits_of(node)
            new.neighbours[node], new.straight[node] = tuple(exits.values()), _is_straight(exits)
        new._find_features(tiles)
        return new

    def _find_features(self, tiles: Tiles) -> None:
        level = self.level
        # A picture is wider than a tile, so it is partly beneath a deck from the next tile too.
        unders = self.underpasses.values()
        self.sheltered = frozenset(unders).union(*(self.neighbours[node] for node in unders))
        self.sheltered -= {self.nodes[cell] for cell in self.bridges}
        self.gates = self.nodes_of(tiles.cells(GATE.name))
        self.drops = {
            self.nodes[cell]: self.nodes[end]
            for cell, hole in tiles.placed(HOLE_CLASS.name).items()
            if cell in self.nodes and (end := TO.read(level, hole)) and end in self.nodes
        }
        """Where each hole leads."""
        self.borders = frozenset(
            node
            for zone in map(self.nodes_of, tiles.zones())
            for inside in zone
            for outside in self.neighbours[inside]
            if outside not in zone
            for node in (inside, outside)
        )
        """The nodes on both sides of a zone's outline."""
        self.obstacles = self.gates.union(self.drops, self.nodes_of(tiles.cells("door")))
        """The nodes that are open to some walkers and not to others."""
        self.eventful = self.borders.union(
            self.obstacles, *(self.neighbours[n] for n in self.obstacles)
        )
        """The nodes at which there may be something to decide, even in a straight corridor."""
        self.wraps = (
            any(self._wraps((level.left, level.top + y), "left") for y in range(level.height)),
            any(self._wraps((level.left + x, level.top), "up") for x in range(level.width)),
        )

    def wrapped(self, cell: Cell) -> Cell:
        level = self.level
        return (
            (cell[0] - level.left) % level.width + level.left,
            (cell[1] - level.top) % level.height + level.top,
        )

    def beyond(self, cell: Cell, way: Direction) -> Cell:
        """The next tile, carrying on from the far edge of the map."""
        return self.wrapped(beside(cell, way))

    def node(self, cell: Cell, way: Direction) -> int | None:
        """The node that something travelling this way is on."""
        if cell in self.bridges and self.bridges[cell] != (way in SIDEWAYS):
            return self.underpasses[cell]
        return self.nodes.get(cell)

    def foothold(self, cell: Cell, heading: Direction | None) -> int:
        """The node for something put on an open tile. On a bridge that is the level that its
        heading runs along, else the deck, unless that level is walled at both ends."""
        deck = self.nodes[cell]
        levels = [deck, self.underpasses.get(cell, deck)]
        if heading and self.node(cell, heading) != deck:
            levels.reverse()
        return levels[0] if self.exits[levels[0]] else levels[1]

    def nodes_of(self, cells: Iterable[Cell]) -> frozenset[int]:
        tables = (self.nodes, self.underpasses)
        return frozenset(table[cell] for cell in cells for table in tables if cell in table)

    def number(self, cell: Cell) -> int:
        return (cell[1] - self.level.top) * self.level.width + cell[0] - self.level.left

    def _exits_of(self, node: int) -> dict[Direction, int]:
        cell, exits = self.cells[node], {}
        for way in DIRECTIONS if cell in self.nodes else ():
            if cell in self.bridges and self.node(cell, way) != node:
                continue
            there = self.beyond(cell, way)
            if there != cell and (next_node := self.node(there, way)) is not None:
                exits[way] = next_node
        return exits

    def _wraps(self, cell: Cell, way: Direction) -> bool:
        node = self.node(cell, way)
        return node is not None and way in self.exits[node]


def _is_straight(exits: dict[Direction, int]) -> bool:
    return len(exits) == 2 and BACK[next(iter(exits))] in exits
