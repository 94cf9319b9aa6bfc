"""Moving through a house: walking its floors and bouncing in its shafts.

An actor travels in legs, each from one stop (a tile's centre, its edge, the end of a hop) to the
next, until the tick's effort is used up. Everything is decided as it sets off on a leg, so effort
left over at a stop is carried into the next, and any speed works. A round trip goes

    GROUND -> HOPPING -> FALLING -> RISING -> HOPPING -> GROUND

with FALLING and RISING taking turns for as long as it stays in the shaft.
"""

from abc import abstractmethod
from collections.abc import Collection
from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor
from wiles.sim.core.mover import CARRIED, FALLING, GROUND, HOPPING, RISING, THROWN, Mover
from wiles.sim.core.world import World
from wiles.sim.motion.floors.plan import SIDES
from wiles.sim.motion.strides import STRIDE_AT, tell
from wiles.sim.motion.terms import BOUNCE, DOOR, ENTERED, HOLE, LANDED, LEDGE, WALL
from wiles.space import HALF, PIXEL, STEP, TILE, Cell, Direction, beside

if TYPE_CHECKING:
    from wiles.sim.motion.floors.movement import Floors

# The effort that one unit of distance takes: an actor is 7/4 as fast in a shaft.
ALONG, UP_OR_DOWN = 7, 4
THROW_STRIDE = STRIDE_AT[5]
HOP_HEIGHT = 5 * PIXEL


class FloorsMover(Mover):
    __slots__ = ("floors", "landing", "next_turn", "step", "to_stop")

    def __init__(self, floors: "Floors") -> None:
        super().__init__()
        self.floors = floors
        self.step = (0, 0)
        self.to_stop = 0
        """The direction of the present leg, and what is left of it. At 0 a choice is due."""
        self.landing = 0
        """The x at which a hop or a throw ends."""
        self.next_turn: Direction | None = None
        """The side by which to leave the shaft at the next ledge."""

    @abstractmethod
    def meet_obstacle(self, world: World, actor: Actor, obstacle: str) -> bool:
        """It has walked up to a wall, a door or a ledge. Returns whether the move goes on."""

    @abstractmethod
    def side_taken(self, actor: Actor, sides: list[Direction]) -> Direction | None:
        """Which of these ledges it steps onto as it rises past them, if any."""

    def landed(self, world: World, actor: Actor) -> None:
        """It has come down on a floor."""

    def pass_ledge(self, world: World, actor: Actor) -> bool:
        """It is rising past a ledge, and may yet choose it. Returns whether the move goes on."""
        return True

    def fell_through(self, world: World, actor: Actor) -> bool:
        """Its trampoline has broken. Returns whether the move goes on."""
        return True

    # Being moved.

    def place(self, actor: Actor, cell: Cell) -> None:
        actor.centre_on(cell)
        actor.hidden, actor.hop_height, self.next_turn, self.to_stop = False, 0, None, 0
        self.footing = GROUND if cell in self.floors.plan.floors else HOPPING
        self.landing = actor.x

    def settle(self, actor: Actor) -> None:
        x, y = actor.x, actor.y
        self.place(actor, self.floors.nearest_open(actor.cell))
        actor.heading = self.floors.first_heading(actor, actor.cell, actor.heading)
        if y == actor.y and self.floors.plan.is_on_floor(x, y):
            actor.x = x

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        plan, self.to_stop = self.floors.plan, 0
        if self.footing is GROUND:
            secure = plan.is_on_floor(actor.x, actor.y)
        elif self.footing in (HOPPING, THROWN):
            secure = not plan.is_solid(((self.landing + HALF) // TILE, actor.cell[1]))
        else:
            ends = ((actor.cell[0], row) for row in (actor.y // TILE, -(-actor.y // TILE)))
            secure = not any(map(plan.is_solid, ends))
            if self.footing is RISING and actor.cell not in plan.shaft_at:
                self.footing = FALLING
        if plan.is_solid(actor.cell) or not (secure or self.footing is CARRIED):
            self.place(actor, self.floors.nearest_open(actor.cell))

    def release(self, actor: Actor) -> None:
        if self.footing is CARRIED:
            self.place(actor, actor.cell)
            actor.halt = 0

    def face(self, actor: Actor, way: Direction) -> None:
        super().face(actor, way)
        self.to_stop = 0

    def cancel_turn(self) -> None:
        self.next_turn = None

    def throw(self, actor: Actor, way: Direction, distance: int, through: Cell) -> None:
        """Sends it flying. A wall stops it short, as does any shut door but `through`."""
        floors, sign, cell = self.floors, STEP[way][0], actor.cell
        end = actor.x + sign * distance
        while (beyond := (end - cell[0] * TILE) * sign) > 0:
            ahead = beside(cell, way)
            over_a_gap = ahead not in floors.plan.floors
            if floors.is_solid(ahead) or (over_a_gap and beyond < HALF):
                end = cell[0] * TILE
            elif over_a_gap:
                end = ahead[0] * TILE
            elif ahead in floors.shut and ahead != through:
                end = cell[0] * TILE + sign * min(beyond, HALF)
            else:
                cell = ahead
                continue
            break
        self.footing, self.landing, self.to_stop = THROWN, end, 0

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        """It is pushed only along a floor, and off the end of one into the gap."""
        if self.footing is not GROUND or dy:
            return False
        heading, left, self.to_stop = actor.heading, abs(dx), 0
        way: Direction = "right" if dx > 0 else "left"
        actor.heading = way
        obstacle = None
        while left and not (obstacle := self.obstacle(actor)):
            distance = min(left, HALF - actor.past_centre(way) % HALF)
            self._move_across(actor, STEP[way][0] * distance)
            actor.stride += distance
            left -= distance
        if obstacle == LEDGE:
            self._hop(actor, way)
            return False
        actor.heading = heading
        return True

    # Travelling.

    def travel(self, world: World, actor: Actor, stride: int) -> None:
        actor.dx = actor.dy = 0
        actor.bends = ()
        if actor.halt or self.footing is CARRIED:
            actor.halt, actor.stride = max(0, actor.halt - 1), 0
            return
        effort = (THROW_STRIDE if self.footing is THROWN else stride) * ALONG
        actor.stride = effort // UP_OR_DOWN
        while effort >= ALONG and (self.to_stop or self._set_off(world, actor)):
            dx, dy = self.step
            distance = effort // (ALONG if dx else UP_OR_DOWN)
            if distance > self.to_stop:
                distance = self.to_stop
            self.to_stop -= distance
            if dx:
                self._move_across(actor, dx * distance)
            else:
                self._move_down(actor, dy * distance)
            if self.to_stop:
                return
            effort -= distance * (ALONG if dx else UP_OR_DOWN)
            actor.bend(effort // UP_OR_DOWN)
            centred = not (actor.x % TILE or actor.y % TILE) and self.footing is not THROWN
            if centred and not self.tell(world, actor, ENTERED):
                return

    # On an edge it keeps the tile that it came from, so that both directions are alike.

    def _move_across(self, actor: Actor, dx: int) -> None:
        actor.x += dx
        actor.dx += dx
        if not -HALF <= actor.x - actor.cell[0] * TILE <= HALF:
            actor.enter(beside(actor.cell, "right" if dx > 0 else "left"))
        if self.footing is not GROUND:
            to_go = min(abs(self.landing - actor.x), TILE)
            actor.hop_height = 4 * HOP_HEIGHT * to_go * (TILE - to_go) // TILE**2

    def _move_down(self, actor: Actor, dy: int) -> None:
        actor.y += dy
        actor.dy += dy
        if not -HALF <= actor.y - actor.cell[1] * TILE <= HALF:
            actor.enter(beside(actor.cell, "down" if dy > 0 else "up"))

    def tell(self, world: World, actor: Actor, event: str, *given: object) -> bool:
        """A script that opens a door can throw its own actor, which also ends the move."""
        return tell(world, actor, event, *given) and self.footing is not THROWN

    def _set_off(self, world: World, actor: Actor) -> bool:
        """Makes whatever choice is due, and begins the next leg. Returns whether there is one."""
        if self.footing in (HOPPING, THROWN) and actor.x == self.landing:
            was_thrown = self.footing is THROWN
            if not self._come_down(world, actor) or was_thrown:
                return False
        centred = actor.y == actor.cell[1] * TILE
        if centred and self.footing in (FALLING, RISING) and not self._pass_centre(world, actor):
            return False
        if self.footing is GROUND and not self.walk_on(world, actor):
            return False

        if self.footing is GROUND:
            self.step = STEP[actor.heading]
            self.to_stop = HALF - actor.past_centre(actor.heading) % HALF
        elif self.footing in (HOPPING, THROWN):
            self.step = (1 if self.landing > actor.x else -1), 0
            self.to_stop = abs(self.landing - actor.x)
        else:
            way: Direction = "up" if self.footing is RISING else "down"
            self.step, self.to_stop = STEP[way], TILE - actor.past_centre(way) % TILE
        return True

    # On a floor.

    def walk_on(self, world: World, actor: Actor) -> bool:
        heading = actor.heading
        if obstacle := self.obstacle(actor):
            if not self.meet_obstacle(world, actor, obstacle):
                return False
            obstacle = self.obstacle(actor)
        # One that has just turned to face another gap is asked about that on the next tick.
        if obstacle == LEDGE and actor.heading == heading:
            self._hop(actor, heading)
            return True
        return obstacle is None

    def obstacle(self, actor: Actor) -> str | None:
        """What a walker has come up against, as the name of its event."""
        floors, heading = self.floors, actor.heading
        past, ahead = actor.past_centre(heading), beside(actor.cell, heading)
        if floors.has_solids and past >= 0 and floors.solids.bump(actor, ahead):
            return WALL
        if past == 0 and ahead not in floors.plan.floors:
            return WALL if floors.is_solid(ahead) else LEDGE
        return DOOR if past == HALF and floors.is_barred(actor, ahead) else None

    def _hop(self, actor: Actor, way: Direction) -> None:
        self.footing, self.next_turn, actor.heading = HOPPING, None, way
        self.landing = beside(actor.cell, way)[0] * TILE

    # In the air.

    def _come_down(self, world: World, actor: Actor) -> bool:
        actor.hop_height, self.next_turn = 0, None
        if actor.cell not in self.floors.plan.floors:
            self.footing = FALLING
            return self.tell(world, actor, HOLE)
        self.footing = GROUND
        self.landed(world, actor)
        return self.tell(world, actor, LANDED)

    def _pass_centre(self, world: World, actor: Actor) -> bool:
        """Does whatever happens at a tile's centre on the way down or up."""
        cell, floors, plan = actor.cell, self.floors, self.floors.plan
        if self.footing is FALLING:
            if cell in plan.floors:
                return self._come_down(world, actor)
            if cell not in plan.trampolines:
                return True
            if any(mechanic.breaks_under(world, actor) for mechanic in world.mechanics):
                return self.fell_through(world, actor)
            self.footing = RISING
            if not self.tell(world, actor, BOUNCE):
                return False
        if sides := [side for side in SIDES if floors.can_step_onto(actor, beside(cell, side))]:
            if not (self.tell(world, actor, LEDGE) and self.pass_ledge(world, actor)):
                return False
            if side := self.side_taken(actor, sides):
                self._hop(actor, side)
                return True
        if cell == plan.shaft_at[cell].top:
            self.footing, self.next_turn = FALLING, None
            return cell not in plan.trampolines
        return True
