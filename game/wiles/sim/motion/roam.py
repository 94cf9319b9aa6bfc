"""Roaming: flight that slides along walls and eases round corners. A hero roams by its keys."""

from typing import ClassVar

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.keys import KEY_FOR
from wiles.sim.core.movement import Movement
from wiles.sim.core.terms import FLY, ROAM
from wiles.sim.core.world import World
from wiles.sim.motion.flight import Flight, span
from wiles.sim.motion.solids.index import SolidIndex
from wiles.sim.motion.steering import COURSE_FOR, key_steps
from wiles.sim.motion.terms import PASSES_WALLS
from wiles.space import DIRECTIONS, HALF, TILE, Cell, cell_at


class Roamer(Flight):
    __slots__ = ("solids",)

    motion: ClassVar[str] = ROAM
    slides: ClassVar[bool] = True

    def __init__(self, movement: Movement, actor: Actor, solids: SolidIndex) -> None:
        super().__init__(movement, actor)
        self.solids = solids

    def settle(self, actor: Actor) -> None:
        super().settle(actor)
        if self.motion == ROAM:
            self.leave_walls(actor)

    def move(self, world: World, actor: Actor, /) -> None:
        super().move(world, actor)
        if isinstance(actor, Player) and actor.pose != "die" and world.status == "playing":
            actor.pose = "walk" if actor.stride else ""

    def go_unsteered(self, world: World, actor: Actor, stride: int) -> None:
        if not isinstance(actor, Player):
            super().go_unsteered(world, actor, stride)
            return
        keys = 0 if actor.locked else actor.seat.keys
        step = key_steps(keys)
        if step not in COURSE_FOR:
            return
        # On a diagonal it keeps the way it faces, so that it can sidestep.
        ways = [way for way in DIRECTIONS if keys & KEY_FOR[way]]
        if self.movement.side_view:
            ways = [way for way in ways if way in ("left", "right")]
        if ways and actor.heading not in ways:
            actor.heading = ways[0]
        self.fly_along(world, actor, COURSE_FOR[step], stride, turns_body=False)

    def _step(self, actor: Actor, dx: int, dy: int) -> Cell | None:
        if actor.machine.traits[PASSES_WALLS]:
            return super()._step(actor, dx, dy)
        side = self.move_across(actor, dx) if dx else None
        end = self.move_down(actor, dy) if dy else None
        if (block := side or end) is None:
            return None
        self.struck_side = side is not None
        eased = not (dx and dy) and self._ease_round(actor, block, dx, dy)
        return None if eased else block

    def move_across(self, actor: Actor, dx: int) -> Cell | None:
        gap, solid = self.solids.first_ahead(actor, dx, 0)
        return super().move_across(actor, gap if dx > 0 else -gap) or self._press(actor, solid)

    def move_down(self, actor: Actor, dy: int) -> Cell | None:
        gap, solid = self.solids.first_ahead(actor, 0, dy)
        return super().move_down(actor, gap if dy > 0 else -gap) or self._press(actor, solid)

    def _press(self, actor: Actor, solid: Actor | None) -> Cell | None:
        if solid is None:
            return None
        self.solids.presses.append((actor, solid))
        return solid.cell

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        x, y, left = actor.x, actor.y, dx + dy
        move = self.move_across if dx else self.move_down
        while left and not move(actor, step := min(max(left, -HALF), HALF)):
            left -= step
        actor.add_move(actor.x - x, actor.y - y)
        if (cell := cell_at(actor.x, actor.y)) != actor.cell:
            actor.enter(cell)
        return True

    def _ease_round(self, actor: Actor, block: Cell, dx: int, dy: int) -> bool:
        """Steps toward an opening that part of its body faces. Returns whether it moved."""
        if not self._is_wall(actor, block):
            return False
        if dx:
            rows = span(actor.y - actor.above, actor.y + actor.below)
            offsets = [y * TILE - actor.y for y in rows if self._is_way(actor, (block[0], y))]
        else:
            columns = span(actor.x - actor.half_width, actor.x + actor.half_width)
            offsets = [x * TILE - actor.x for x in columns if self._is_way(actor, (x, block[1]))]
        most, before = abs(dx + dy), (actor.x, actor.y)
        if step := min(max(min(offsets, key=abs, default=0), -most), most):
            (self.move_down if dx else self.move_across)(actor, step)
        return (actor.x, actor.y) != before

    def _is_way(self, actor: Actor, cell: Cell) -> bool:
        """A shut door counts, so that it lines up to push it."""
        return cell in self.movement.shut or not self._is_wall(actor, cell)


class HeroFlight(Roamer):
    """A hero in flight is steered, and slides, as a roaming one does."""

    __slots__ = ()

    motion: ClassVar[str] = FLY
