"""A maze as a graph. Each open tile is a node; a bridge is two, one over and one under."""

from collections.abc import Iterable, Mapping

from wiles.maps.level import Level
from wiles.shared import Shared
from wiles.space import BACK, DIRECTIONS, Cell, Direction, beside

SIDEWAYS: tuple[Direction, ...] = ("left", "right")
UPRIGHT: tuple[Direction, ...] = ("up", "down")


class Corridors(Shared):
    def __init__(
        self,
        level: Level,
        walls: frozenset[Cell],
        bridges: Mapping[Cell, bool],
        holes: Mapping[Cell, Cell],
        gates: frozenset[Cell],
        doors: frozenset[Cell],
        zones: Iterable[frozenset[Cell]],
    ) -> None:
        """`bridges` says whether each deck runs sideways, and `holes` where each one leads."""
        self.level = level
        columns = range(level.left, level.left + level.width)
        rows = range(level.top, level.top + level.height)
        self.cells = [(x, y) for y in rows for x in columns if (x, y) not in walls]
        self.nodes = {cell: node for node, cell in enumerate(self.cells)}
        self.bridges = {cell: way for cell, way in bridges.items() if cell in self.nodes}
        self.underpasses = {cell: len(self.cells) + n for n, cell in enumerate(self.bridges)}
        self.cells += self.underpasses

        self.exits = [self._exits_of(node) for node in range(len(self.cells))]
        self.neighbours = [tuple(exits.values()) for exits in self.exits]
        self.straight = [len(ways) == 2 and BACK[next(iter(ways))] in ways for ways in self.exits]
        # A figure is wider than a tile, so it is partly beneath a deck from the next tile too.
        unders = self.underpasses.values()
        self.sheltered = frozenset(unders).union(*(self.neighbours[node] for node in unders))
        self.sheltered -= {self.nodes[cell] for cell in self.bridges}
        self.gates = self.nodes_of(gates)
        self.drops = {
            self.nodes[cell]: self.nodes[end]
            for cell, end in holes.items()
            if cell in self.nodes and end in self.nodes
        }
        # A zone's border is the tiles on both sides of its outline.
        self.borders = frozenset(
            node
            for zone in map(self.nodes_of, zones)
            for inside in zone
            for outside in self.neighbours[inside]
            if outside not in zone
            for node in (inside, outside)
        )
        self.obstacles = self.gates.union(self.drops, self.nodes_of(doors))
        self.approaches = self.obstacles.union(*(self.neighbours[n] for n in self.obstacles))
        self.clear_runs = self._clear_runs()
        rim = [(x, y) for x in columns for y in (rows[0], rows[-1])]
        rim += [(x, y) for y in rows for x in (columns[0], columns[-1])]
        self.rim = self.nodes_of(frozenset(rim))
        self.wraps = (
            any(self._wraps((level.left, y), "left") for y in rows),
            any(self._wraps((x, level.top), "up") for x in columns),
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

    def nodes_of(self, cells: frozenset[Cell]) -> frozenset[int]:
        tables = (self.nodes, self.underpasses)
        return frozenset(table[cell] for table in tables for cell in cells if cell in table)

    def nearest_open(self, cell: Cell) -> Cell:
        """The tile itself or, if it is in a wall or off the map, an open one close to it."""
        level = self.level
        x = min(max(cell[0], level.left), level.left + level.width - 1)
        y = min(max(cell[1], level.top), level.top + level.height - 1)
        for far in range(level.width + level.height):
            for across in range(-far, far + 1):
                down = far - abs(across)
                for near in ((x + across, y - down), (x + across, y + down)):
                    if near in self.nodes:
                        return near
        raise AssertionError("a maze always has the player's tile open")

    def _exits_of(self, node: int) -> dict[Direction, int]:
        cell, exits = self.cells[node], {}
        for way in DIRECTIONS:
            if cell in self.bridges and self.node(cell, way) != node:
                continue
            there = self.beyond(cell, way)
            if there != cell and (next_node := self.node(there, way)) is not None:
                exits[way] = next_node
        return exits

    def _clear_runs(self) -> list[tuple[Direction, ...]]:
        """For each node, the ways in which it can be crossed with nothing ever to decide."""
        eventful = self.approaches | self.borders
        return [
            () if node in eventful or not straight else SIDEWAYS if "left" in exits else UPRIGHT
            for node, (straight, exits) in enumerate(zip(self.straight, self.exits, strict=True))
        ]

    def _wraps(self, cell: Cell, way: Direction) -> bool:
        node = self.node(cell, way)
        return node is not None and way in self.exits[node]
