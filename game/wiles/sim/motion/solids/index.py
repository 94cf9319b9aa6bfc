"""Where the solid bodies are, as walkers find them.

Everyone moves against the places that the solids had when the tick began. The index is brought up
to date afterwards, so the outcome does not depend on who has the lower id.
"""

from collections.abc import Iterable
from typing import NamedTuple

from wiles.sim.core.actor import Actor
from wiles.sim.motion.solids.box import SQUARE, Box
from wiles.space import Cell

MOST_IN_A_SQUARE = 64
"""Any more in a square of 4 by 4 tiles are ignored, so that a heap cannot stall the game."""


class Solid(NamedTuple):
    actor: Actor
    box: Box
    one_way: bool


class SolidIndex:
    __slots__ = ("by_actor", "covering", "presses", "pusher", "squares")

    def __init__(self) -> None:
        self.by_actor: dict[Actor, Solid] = {}
        self.squares: dict[Cell, list[Solid]] = {}
        self.covering: dict[Cell, list[Solid]] = {}
        """For walkers that go from tile to tile: the solids that block each."""
        self.presses: list[tuple[Actor, Actor]] = []
        """Each walker that has been stopped or held up in this tick, with the solid."""
        self.pusher: Actor | None = None
        """The solid that is moving a walker. It is at the end of its own move, which may be
        beyond the walker, so it must not count as being in the way."""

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

    def near(self, box: Box) -> list[Solid]:
        """Those that may overlap the box or share an edge with it. One may be listed twice."""
        return self._within(*box, but=None)

    def along(self, body: Actor, dx: int, dy: int, height: int | None = None) -> list[Solid]:
        """The others that are near `Box.of(body, height).swept(dx, dy)`.

        Every walker asks several times a tick, and mostly there are none, so no box is made.
        """
        x, half_width, bottom = body.x, body.half_width, body.y + body.below
        left, right, top = x - half_width, x + half_width, bottom - (height or body.height)
        left, right = (left + dx, right) if dx < 0 else (left, right + dx)
        top, bottom = (top + dy, bottom) if dy < 0 else (top, bottom + dy)
        return self._within(left, top, right, bottom, body)

    def _within(self, left: int, top: int, right: int, bottom: int, but: object) -> list[Solid]:
        found, rows = [], range(top // SQUARE, bottom // SQUARE + 1)
        for column in range(left // SQUARE, right // SQUARE + 1):
            for row in rows:
                for solid in self.squares.get((column, row), ())[:MOST_IN_A_SQUARE]:
                    if solid.actor is not but and solid.actor is not self.pusher:
                        found.append(solid)
        return found

    def first_ahead(self, actor: Actor, dx: int, dy: int) -> tuple[int, Actor | None]:
        """How far a body can go along one axis, and the solid that stops it, if one does."""
        room, nearest = abs(dx + dy), None
        if not self.by_actor:
            return room, None
        box = Box.of(actor)
        path = box.swept(dx, dy)
        for solid, other, one_way in self.along(actor, dx, dy):
            if not one_way and other.overlaps(path) and not other.overlaps(box):
                across = max(other.left - box.right, box.left - other.right)
                gap = across if dx else max(other.top - box.bottom, box.top - other.bottom)
                if gap < room:
                    room, nearest = gap, solid
        return room, nearest

    def around(self, actor: Actor) -> list[Solid]:
        """The solids that a walker is inside, which it is free to walk out of."""
        box, on_its_tile = Box.of(actor), self.covering.get(actor.cell, [])[:MOST_IN_A_SQUARE]
        inside = [each for each in on_its_tile if each.box.overlaps(box)]
        return inside + ([self.by_actor[actor]] if actor in self.by_actor else [])

    def blocking(self, actor: Actor, cell: Cell) -> list[Solid]:
        """The solids that keep a walker off a tile."""
        return self._others_on(cell, self.around(actor)) if cell in self.covering else []

    def covered_only_by(self, solids: list[Solid]) -> list[Cell]:
        cells = {cell for box in {each.box for each in solids} for cell in box.cells()}
        return [cell for cell in cells if not self._others_on(cell, solids)]

    def _others_on(self, cell: Cell, solids: list[Solid]) -> list[Solid]:
        ignored = {self.pusher, *(each.actor for each in solids)}
        there = self.covering.get(cell, [])[:MOST_IN_A_SQUARE]
        return [each for each in there if each.actor not in ignored]

    def bump(self, actor: Actor, cell: Cell) -> bool:
        """Returns whether a solid keeps the walker off this tile, which counts as touching it."""
        solids = self.blocking(actor, cell)
        self.presses += [(actor, each.actor) for each in solids]
        return bool(solids)
