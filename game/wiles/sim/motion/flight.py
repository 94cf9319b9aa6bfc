"""Flight: a straight line at any angle, in any level, until a wall is in the way."""

from collections.abc import Collection
from typing import ClassVar

from wiles.lang.trig import cos, sin
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.movement import Movement
from wiles.sim.core.mover import Footing, Mover
from wiles.sim.core.terms import FLY
from wiles.sim.core.world import World
from wiles.sim.motion.strides import STRIDE_AT, speed_of, tell
from wiles.sim.motion.terms import COURSE, ENTERED, PASSES_DOORS, PASSES_WALLS, WALL
from wiles.space import HALF, TILE, Cell, Direction, cell_at

ANGLE_OF: dict[Direction, int] = {"right": 0, "up": 90, "left": 180, "down": 270}
FAR_OUTSIDE = 24
"""An actor this many tiles outside the map has left the level."""


class Flight(Mover):
    __slots__ = ("aimed", "movement", "struck_side", "velocity")

    motion: ClassVar[str] = FLY

    def __init__(self, movement: Movement) -> None:
        self.footing = Footing.FLYING
        self.movement = movement
        self.aimed: tuple[float, int] = (0, 0)
        """The course and stride that `velocity` was worked out for."""
        self.velocity = (0, 0)
        self.struck_side = False
        """Whether the last wall that it hit was to one side, and not above or below."""

    def depth_below(self, height: int) -> int:
        # From the side, a tall picture stands on its tile, so a tall body must too.
        return min(HALF, height // 2) if self.movement.side_view else height // 2

    def place(self, actor: Actor, cell: Cell) -> None:
        actor.centre_on(cell)
        actor.hidden = False

    def settle(self, actor: Actor) -> None:
        actor.hidden, actor.hop_height, actor.under = False, 0, False

    def face(self, actor: Actor, way: Direction) -> None:
        actor.heading = way

    def course(self, actor: Actor) -> float:
        course: float | None = actor.machine.traits[COURSE]
        return ANGLE_OF[actor.heading] if course is None else course

    def move(self, world: World, actor: Actor, /) -> None:
        actor.stand_still()
        if actor.halt:
            actor.halt -= 1
            return
        stride = STRIDE_AT[speed_of(actor)]
        if not stride:
            return
        if (aim := (self.course(actor), stride)) != self.aimed:
            self.aimed = course, _ = aim
            self.velocity = round(stride * cos(course)), -round(stride * sin(course))
            self._face_along(actor)
        self.travel(world, actor, *self.velocity)

    def travel(self, world: World, actor: Actor, dx: int, dy: int) -> None:
        """Goes this far in a straight line, and tells the script of each tile and of a wall."""
        # In steps of half a tile at most, so that no tile is skipped or entered across a corner.
        steps = 1 + (abs(dx) + abs(dy)) // HALF
        for step in range(steps):
            x, y = actor.x, actor.y
            across = dx * (step + 1) // steps - dx * step // steps
            block = self._step(actor, across, dy * (step + 1) // steps - dy * step // steps)
            actor.dx += actor.x - x
            actor.dy += actor.y - y
            actor.stride = abs(actor.dx) + abs(actor.dy)
            if (cell := cell_at(actor.x, actor.y)) != actor.cell:
                actor.enter(cell)
                if is_far_outside(self.movement, cell):
                    leave_level(world, actor)
                    return
                if not tell(world, actor, ENTERED):
                    return
            if block:
                tell(world, actor, WALL, block)
                return

    def _step(self, actor: Actor, dx: int, dy: int) -> Cell | None:
        """Moves as far as it can, and returns the tile that stopped it."""
        if actor.machine.traits[PASSES_WALLS]:
            actor.x, actor.y = actor.x + dx, actor.y + dy
            return None
        x = actor.x
        if dx and (block := self.move_across(actor, dx)):
            self.struck_side = True
            return block
        y = actor.y
        if dy and (block := self.move_down(actor, dy)):
            self.struck_side = False
            # It stops where its line meets the wall, and does not slide along it.
            actor.x = x + dx * (actor.y - y) // dy
            return block
        return None

    def move_across(self, actor: Actor, dx: int) -> Cell | None:
        """Moves by at most a tile. Only a column that its front enters can stop it."""
        front = actor.x + (actor.half_width - 1 if dx > 0 else -actor.half_width)
        column = (front + dx + HALF) // TILE
        if column != (front + HALF) // TILE:
            for row in _span(actor.y - actor.above, actor.y + actor.below):
                if self._is_wall(actor, (column, row)):
                    actor.x = column * TILE + (HALF + actor.half_width) * (-1 if dx > 0 else 1)
                    return column, row
        actor.x += dx
        return None

    def move_down(self, actor: Actor, dy: int) -> Cell | None:
        """The same for rows. Below zero, it moves up."""
        front = actor.y + (actor.below - 1 if dy > 0 else -actor.above)
        row = (front + dy + HALF) // TILE
        if row != (front + HALF) // TILE:
            for column in _span(actor.x - actor.half_width, actor.x + actor.half_width):
                if self._is_wall(actor, (column, row)):
                    actor.y = row * TILE + (-HALF - actor.below if dy > 0 else HALF + actor.above)
                    return column, row
        actor.y += dy
        return None

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        walled_in = actor.cell in cells and self.movement.is_solid(actor.cell)
        if walled_in and not actor.traits[PASSES_WALLS]:
            actor.centre_on(self.movement.nearest_open(actor.cell))

    def _is_wall(self, actor: Actor, cell: Cell) -> bool:
        movement = self.movement
        return movement.is_solid(cell) or (cell in movement.shut and not actor.traits[PASSES_DOORS])

    def _face_along(self, actor: Actor) -> None:
        dx, dy = self.velocity
        if actor.traits[COURSE] is None:
            return
        if abs(dy) > abs(dx) and not self.movement.side_view:
            actor.heading = "down" if dy > 0 else "up"
        elif dx:
            actor.heading = "right" if dx > 0 else "left"


def _span(low: int, high: int) -> range:
    """The columns or rows that lie between two edges."""
    return range((low + HALF) // TILE, (high - 1 + HALF) // TILE + 1)


def is_far_outside(movement: Movement, cell: Cell) -> bool:
    level = movement.level
    x, y = cell[0] - level.left, cell[1] - level.top
    return min(x, y, level.width - x, level.height - y) < -FAR_OUTSIDE


def leave_level(world: World, actor: Actor) -> None:
    if isinstance(actor, Player):
        damage.kill(world, actor, "fall")
    else:
        world.roster.dismiss(actor)
