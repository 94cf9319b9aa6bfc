"""Flight: along a course or to a goal, at any angle and in any level, until a wall stops it."""

from collections.abc import Collection
from itertools import product
from math import isqrt
from typing import ClassVar

from wiles.lang.trig import angle_of, cos, sin
from wiles.sim.core import damage
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.body import FOR_EVER
from wiles.sim.core.declare import HERO
from wiles.sim.core.movement import Movement
from wiles.sim.core.mover import FLYING, Mover
from wiles.sim.core.terms import FLY, HEIGHT, SOLID, WIDTH
from wiles.sim.core.world import World
from wiles.sim.motion.steering import COURSE_FOR, Goal, key_steps, normalised, turn_to_reach, turned
from wiles.sim.motion.strides import STRIDE_AT, speed_of, tell
from wiles.sim.motion.terms import (
    COURSE,
    ENTERED,
    PASSES_DOORS,
    PASSES_WALLS,
    SPEED,
    TURN_RATE,
    WALL,
)
from wiles.sim.motion.trail import Trail
from wiles.space import HALF, TICKS_PER_SECOND, TILE, Cell, Direction, cell_at

ANGLE_OF: dict[Direction, int] = {"right": 0, "up": 90, "left": 180, "down": 270}
FAR_OUTSIDE = 24
"""An actor this many tiles outside the map has left the level."""


class Flight(Mover):
    __slots__ = (
        "aimed",
        "bearing",
        "goal",
        "hovers",
        "movement",
        "sized",
        "struck_side",
        "trail",
        "velocity",
    )

    motion: ClassVar[str] = FLY
    slides: ClassVar[bool] = False
    """Whether a move goes on along a wall that it has met."""

    def __init__(self, movement: Movement, actor: Actor) -> None:
        self.footing = FLYING
        self.movement = movement
        self.aimed: tuple[float, int] = (0, 0)
        """The course and stride that `velocity` was worked out for."""
        self.velocity = (0, 0)
        self.struck_side = False
        """Whether the last wall that it hit was to one side, and not above or below."""
        self.bearing: float | None = None
        """The angle at which it last flew, if it has."""
        self.sized: tuple[object, ...] = ()
        """The traits that its size was worked out from."""
        self.goal: Goal | None = None
        self.trail: Trail | None = None
        self.hovers = not actor.blueprint.words.isdisjoint(("fly_to", "follow"))
        """Whether it stays put when it has no course, instead of flying the way it faces."""

    def resize(self, actor: Actor) -> None:
        traits = actor.machine.traits
        if (size := (traits[WIDTH], traits[HEIGHT], traits[SOLID])) != self.sized:
            self.sized = size
            super().resize(actor)

    def depth_below(self, height: int) -> int:
        # From the side, a tall picture stands on its tile, so a tall body must too.
        return min(HALF, height // 2) if self.movement.side_view else height // 2

    def place(self, actor: Actor, cell: Cell) -> None:
        actor.centre_on(cell)
        actor.hidden, self.trail = False, None

    def settle(self, actor: Actor) -> None:
        actor.hidden, actor.hop_height, actor.under = False, 0, False

    def face(self, actor: Actor, way: Direction) -> None:
        actor.heading, self.bearing = way, ANGLE_OF[way]

    def turn(self, actor: Actor, way: Direction) -> None:
        actor.heading, self.hovers = way, False

    def forget_target(self) -> None:
        self.goal = self.trail = None

    def course(self, actor: Actor) -> float:
        """The angle at which it is flying or, before its first move, is about to."""
        if self.bearing is not None:
            return self.bearing
        course: float | None = actor.machine.traits[COURSE]
        turns_at_once = actor.machine.traits[TURN_RATE] is None
        return course if course is not None and turns_at_once else ANGLE_OF[actor.heading]

    def move(self, world: World, actor: Actor, /) -> None:
        traits = actor.machine.traits
        hangs = traits[SPEED] == 0 and traits[COURSE] is None and not self.trail
        if hangs and not (actor.stride or actor.halt):
            actor.repeats = 0 if actor.kind == HERO else FOR_EVER
            return
        actor.stand_still()
        if actor.halt:
            actor.halt -= 1
            return
        stride = STRIDE_AT[speed_of(actor)]
        if self.goal and self.goal.wanted_on == world.clock:
            self._fly_to(world, actor, self.goal, stride)
        elif self.trail and self.trail.wanted_on == world.clock:
            self._follow(world, actor, self.trail, stride)
        elif actor.driver and actor.driver.in_control:
            self._fly_by_keys(world, actor, actor.driver.seat.keys, stride)
        elif (course := traits[COURSE]) is not None:
            self.fly_along(world, actor, course, stride)
        else:
            self.go_unsteered(world, actor, stride)

    def drive(self, actor: Actor, way: Direction) -> None:
        """`move` reads the keys itself, since two at once make a diagonal."""

    def _fly_by_keys(self, world: World, actor: Actor, keys: int, stride: int) -> None:
        """It hovers with no key down, stays on the map, and slides along walls."""
        (across, up), (x, y), level = key_steps(keys), actor.cell, self.movement.level
        across *= level.holds((x + across, y)) or not level.holds(actor.cell)
        up *= level.holds((x, y - up)) or not level.holds(actor.cell)
        for step in dict.fromkeys([(across, up), (across, 0), (0, up)]):
            if step in COURSE_FOR and actor.mover is self and not (actor.stride or actor.gone):
                self.fly_along(world, actor, COURSE_FOR[step], stride)

    def go_unsteered(self, world: World, actor: Actor, stride: int) -> None:
        """Its script has given it nowhere to go."""
        if not self.hovers:
            self.fly_along(world, actor, ANGLE_OF[actor.heading], stride, turns_body=False)

    def fly_along(
        self, world: World, actor: Actor, course: float, stride: int, turns_body: bool = True
    ) -> None:
        if (rate := actor.machine.traits[TURN_RATE]) is not None:
            course = turned(self.course(actor), course, rate / TICKS_PER_SECOND)
        self.bearing = course
        if not stride:
            return
        if (course, stride) != self.aimed:
            self.aimed = course, stride
            self.velocity = round(stride * cos(course)), -round(stride * sin(course))
            if turns_body:
                self.face_along(actor, *self.velocity)
        dx, dy = self.velocity
        if self.slides or not (moves := _moves_within_tiles(actor, dx, dy)):
            self.travel(world, actor, dx, dy)
        else:
            actor.x += dx
            actor.y += dy
            actor.dx, actor.dy, actor.stride = dx, dy, abs(dx) + abs(dy)
            actor.repeats = moves - 1 if rate is None else 0

    def _fly_to(self, world: World, actor: Actor, goal: Goal, stride: int) -> None:
        if not stride:
            return
        x, y = goal.position()
        dx, dy = x - actor.x, y - actor.y
        distance, reach = isqrt(dx * dx + dy * dy), stride + goal.head_start
        wanted = angle_of(dx, -dy) if distance else self.course(actor)
        bearing, goal.head_start = wanted, 0
        if distance > reach:
            if (rate := actor.machine.traits[TURN_RATE]) is not None:
                present = self.course(actor)
                needed = turn_to_reach(wanted - present, distance, reach)
                bearing = turned(present, wanted, max(rate / TICKS_PER_SECOND, needed))
            dx, dy = round(reach * cos(bearing)), -round(reach * sin(bearing))
        self.bearing, self.aimed = bearing, (0, 0)
        self.face_along(actor, dx, dy)
        self.travel(world, actor, dx, dy)
        if (actor.x, actor.y) == (x, y):
            goal.arrived, goal.spare = True, min(max(reach - distance, 0), stride)

    def _follow(self, world: World, actor: Actor, trail: Trail, stride: int) -> None:
        trail.advance(actor, stride)
        if actor.dx or actor.dy:
            self.bearing, self.aimed = angle_of(actor.dx, -actor.dy), (0, 0)
            self.face_along(actor, actor.dx, actor.dy)
        if (cell := cell_at(actor.x, actor.y)) != actor.cell:
            actor.enter(cell)
            tell(world, actor, ENTERED)

    def travel(self, world: World, actor: Actor, dx: int, dy: int) -> None:
        """Goes this far in a straight line, and tells the script of each tile and of a wall."""
        # In steps of half a tile at most, so that no tile is skipped or entered across a corner.
        steps = 1 + (abs(dx) + abs(dy)) // HALF
        for step in range(steps):
            x, y = actor.x, actor.y
            across = dx * (step + 1) // steps - dx * step // steps
            block = self._step(actor, across, dy * (step + 1) // steps - dy * step // steps)
            cell = cell_at(actor.x, actor.y)
            if cell != actor.cell and self._is_sinking(actor, cell):
                self.struck_side = cell[0] != actor.cell[0]
                actor.x, actor.y, block, cell = x, y, cell, actor.cell
            actor.dx += actor.x - x
            actor.dy += actor.y - y
            actor.stride = abs(actor.dx) + abs(actor.dy)
            if cell != actor.cell and not self.enter(world, actor, cell):
                return
            if block and not self.strike(world, actor, block):
                return

    def enter(self, world: World, actor: Actor, cell: Cell) -> bool:
        """Its middle has reached a new tile. Returns whether the move goes on."""
        actor.enter(cell)
        if is_far_outside(self.movement, cell):
            leave_level(world, actor)
            return False
        return tell(world, actor, ENTERED)

    def strike(self, world: World, actor: Actor, block: Cell) -> bool:
        """It has met a wall. Returns whether the move goes on."""
        return tell(world, actor, WALL, block) and self.slides

    def _is_sinking(self, actor: Actor, cell: Cell) -> bool:
        """A wide shot fired beside a wall starts partly in it, where its front cannot stop it."""
        if actor.machine.traits[PASSES_WALLS]:
            return False
        return self._is_wall(actor, cell) and not self._is_wall(actor, actor.cell)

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
            for row in span(actor.y - actor.above, actor.y + actor.below):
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
            for column in span(actor.x - actor.half_width, actor.x + actor.half_width):
                if self._is_wall(actor, (column, row)):
                    actor.y = row * TILE + (-HALF - actor.below if dy > 0 else HALF + actor.above)
                    return column, row
        actor.y += dy
        return None

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        if actor.traits[PASSES_WALLS]:
            return
        columns = span(actor.x - actor.half_width, actor.x + actor.half_width)
        rows = span(actor.y - actor.above, actor.y + actor.below)
        if any(cell in cells and self.movement.is_solid(cell) for cell in product(columns, rows)):
            self.leave_walls(actor)
            # It draws back into its own tile, or as far as its size allows.
            x, y = actor.cell[0] * TILE, actor.cell[1] * TILE
            across = max(HALF - actor.half_width, 0)
            actor.x = min(max(actor.x, x - across), x + across)
            actor.y = min(
                max(actor.y, y - max(HALF - actor.above, 0)), y + max(HALF - actor.below, 0)
            )

    def leave_walls(self, actor: Actor) -> None:
        if self.movement.is_solid(actor.cell) and not actor.traits[PASSES_WALLS]:
            actor.centre_on(self.movement.nearest_open(actor.cell))

    def _is_wall(self, actor: Actor, cell: Cell) -> bool:
        movement = self.movement
        return movement.is_solid(cell) or (cell in movement.shut and not actor.traits[PASSES_DOORS])

    def face_along(self, actor: Actor, dx: int, dy: int) -> None:
        if abs(dy) > abs(dx) and not self.movement.side_view:
            actor.heading = "down" if dy > 0 else "up"
        elif dx:
            actor.heading = "right" if dx > 0 else "left"


def _moves_within_tiles(actor: Actor, dx: int, dy: int) -> int:
    """How often a body can make a move before its middle or its front changes column or row."""
    x, y = actor.x + HALF, actor.y + HALF
    front_x = x + actor.half_width - 1 if dx > 0 else x - actor.half_width
    front_y = y + actor.below - 1 if dy > 0 else y + actor.below - actor.height
    moves = FOR_EVER
    for place, step in (x, dx), (front_x, dx), (y, dy), (front_y, dy):
        if step and (room := (~place if step > 0 else place) % TILE // abs(step)) < moves:
            moves = room
    return moves


def bearing_of(actor: Actor) -> float:
    """The angle at which it is flying or, if it is not, the way it faces."""
    mover = actor.mover
    return normalised(mover.course(actor) if isinstance(mover, Flight) else ANGLE_OF[actor.heading])


def span(low: int, high: int) -> range:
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
