"""Where the solid bodies are, as walkers find them.

Everyone moves against the places that the solids had when the tick began. The index is brought up
to date afterwards, so the outcome does not depend on who has the lower id.
"""

from collections.abc import Iterable
from typing import NamedTuple

from wiles.sim.core.actor import Actor
from wiles.sim.motion.solids.box import Box
from wiles.space import Cell

MOST_IN_A_SQUARE = 64
"""Any more in a square of 4 by 4 tiles are ignored, so that a heap cannot stall the game."""


class Solid(NamedTuple):
    actor: Actor
    box: Box
    one_way: bool


class SolidIndex:
    __slots__ = ("by_actor", "covering", "presses", "squares")

    def __init__(self) -> None:
        self.by_actor: dict[Actor, Solid] = {}
        self.squares: dict[Cell, list[Solid]] = {}
        self.covering: dict[Cell, list[Solid]] = {}
        """For walkers that go from tile to tile: the solids that block each."""
        self.presses: list[tuple[Actor, Actor]] = []
        """Each walker that has been stopped or held up in this tick, with the solid."""

    def add(self, solid: Solid) -> None:
        self.by_actor[solid.actor] = solid
        for table, keys in self._entries(solid):
            for key in keys:
                table.setdefault(key, []).append(solid)

    def remove(self, solid: Solid) -> None:
        del self.by_actor[solid.actor]
        for table, keys in self._entries(solid):
            for key in keys:
                table[key].remove(solid)
                if not table[key]:
                    del table[key]

    def _entries(self, solid: Solid) -> list[tuple[dict[Cell, list[Solid]], Iterable[Cell]]]:
        cells = () if solid.one_way else solid.box.cells()
        return [(self.squares, solid.box.squares()), (self.covering, cells)]

    def near(self, box: Box, but: object = None) -> list[Solid]:
        """Those that may overlap the box or share an edge with it. One may be listed twice."""
        return [
            solid
            for square in box.squares()
            for solid in self.squares.get(square, ())[:MOST_IN_A_SQUARE]
            if solid.actor is not but
        ]

    def around(self, actor: Actor) -> list[Solid]:
        """The solids that a walker is inside, which it is free to walk out of."""
        box, on_its_tile = Box.of(actor), self.covering.get(actor.cell, [])[:MOST_IN_A_SQUARE]
        inside = [each for each in on_its_tile if each.box.overlaps(box)]
        return inside + ([self.by_actor[actor]] if actor in self.by_actor else [])

    def blocking(self, actor: Actor, cell: Cell) -> list[Solid]:
        """The solids that keep a walker off a tile."""
        if cell not in self.covering:
            return []
        inside = self.around(actor)
        return [each for each in self.covering[cell][:MOST_IN_A_SQUARE] if each not in inside]

    def bump(self, actor: Actor, cell: Cell) -> bool:
        """Returns whether a solid keeps the walker off this tile, which counts as touching it."""
        solids = self.blocking(actor, cell)
        self.presses += [(actor, each.actor) for each in solids]
        return bool(solids)
