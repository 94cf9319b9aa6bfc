"""What a script's walker and the player's runner share on platforms: falling, and being placed."""

from abc import abstractmethod
from collections.abc import Collection
from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import HERO
from wiles.sim.core.mover import FALLING, GROUND, RISING, Mover
from wiles.sim.motion.platform.gait import from_pixels
from wiles.sim.motion.platform.ground import SolidGround
from wiles.sim.motion.platform.terrain import columns_of, rows_of
from wiles.sim.motion.terms import PASSES_WALLS
from wiles.space import HALF, TILE, Cell, cell_at

if TYPE_CHECKING:
    from wiles.sim.motion.platform.movement import Platforms

STOOP = from_pixels(15)
"""The most that a walker's height counts for against tiles."""


class PlatformMover(Mover):
    __slots__ = ("platform", "vy")

    def __init__(self, platform: "Platforms") -> None:
        super().__init__()
        self.platform = platform
        self.vy = 0

    @abstractmethod
    def gravity(self, actor: Actor) -> int:
        """How much faster it falls on each tick."""

    def launch(self, speed: int) -> None:
        """Throws it upward, or below zero downward."""
        self.vy = -speed
        if speed:
            self.footing = RISING if speed > 0 else FALLING

    def place(self, actor: Actor, cell: Cell) -> None:
        actor.centre_on(cell)
        actor.hidden, self.vy = False, 0
        self._step_aside(actor)
        self._find_footing(actor)

    def settle(self, actor: Actor) -> None:
        actor.heading = self.platform.first_heading(actor, actor.cell, actor.heading)
        self._leave_walls(actor)
        self._step_aside(actor)
        self._find_footing(actor)

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        columns, rows = columns_of(actor.x, actor.half_width), rows_of(actor.y, STOOP)
        if any((x, y) in cells and self.platform.is_solid((x, y)) for x in columns for y in rows):
            self._leave_walls(actor)
            self._step_aside(actor)
        # The player finds out on its next move, so that a late jump is still allowed.
        if self.footing is GROUND and actor.kind != HERO:
            self._find_footing(actor)

    def make_room(self, actor: Actor) -> None:
        if self._step_aside(actor) and self.footing is GROUND:
            self._find_footing(actor)

    def clearance(self, actor: Actor) -> int:
        return min(actor.height, STOOP)

    def support(self, actor: Actor) -> Actor | None:
        ground = self.platform.ground
        return ground.support(actor) if isinstance(ground, SolidGround) and self.vy >= 0 else None

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        ground, height, x, y = self.platform.ground, self.clearance(actor), actor.x, actor.y
        # Up first and down last, so that a rider clears whatever its solid's top clears.
        if dy < 0:
            ground.move_up(actor, -dy, height)
        if dx:
            ground.move_across(actor, dx, height, rising=self.footing is not GROUND)
        if dy > 0:
            self.vy = max(self.vy, 0)
            ground.move_down(actor, dy)
        actor.add_move(actor.x - x, actor.y - y)
        actor.cell = cell_at(actor.x, actor.y)
        return True

    def _find_footing(self, actor: Actor) -> None:
        stands = self.platform.ground.move_down(actor, 0)
        self.footing = GROUND if stands else FALLING

    def _has_room(self, actor: Actor) -> bool:
        width, height = min(actor.half_width, HALF), min(actor.height, STOOP)
        return self.platform.terrain.has_room(actor.x, actor.y, width, height)

    def _leave_walls(self, actor: Actor) -> None:
        """Moves it by as little as it can: onto its row, then to the centre of an open tile."""
        if actor.traits[PASSES_WALLS] or self._has_room(actor):
            return
        actor.y = cell_at(actor.x, actor.y)[1] * TILE
        if not self._has_room(actor):
            actor.centre_on(self.platform.nearest_open(actor.cell))

    def _step_aside(self, actor: Actor) -> bool:
        """Moves it out of a wall that one side overlaps, which would not stop it, if there is room.

        Returns whether it has moved.
        """
        terrain, width, height = self.platform.terrain, actor.half_width, self.clearance(actor)
        if actor.traits[PASSES_WALLS] or terrain.has_room(actor.x, actor.y, width, height):
            return False
        middle = cell_at(actor.x, actor.y)[0]
        for column in columns_of(actor.x, width):
            x = column * TILE + (HALF + width) * (1 if column < middle else -1)
            is_wall = not terrain.has_room(column * TILE, actor.y, HALF, height)
            if is_wall and column != middle and terrain.has_room(x, actor.y, width, height):
                actor.x, actor.cell = x, cell_at(x, actor.y)
                return True
        return False
