"""The terrain of a platform level together with its solid bodies.

It has the moves of `Terrain`, each cut short by the first solid in the way. As with tiles, only a
solid that a body enters can stop it, so one that finds itself inside walks or falls out.
"""

from wiles.sim.core.actor import Actor
from wiles.sim.motion.platform.terrain import STEP_UP, Terrain
from wiles.sim.motion.solids.box import Box
from wiles.sim.motion.solids.index import Solid, SolidIndex
from wiles.space import HALF, STEP, TILE, Cell, cell_at


class SolidGround:
    __slots__ = ("solids", "terrain")

    def __init__(self, terrain: Terrain, solids: SolidIndex) -> None:
        self.terrain, self.solids = terrain, solids

    @property
    def blocks(self) -> frozenset[Cell]:
        return self.terrain.blocks

    def is_solid(self, cell: Cell) -> bool:
        """Whether any part of the tile is."""
        return not self.has_room(cell[0] * TILE, cell[1] * TILE, HALF, TILE)

    def has_room(self, x: int, y: int, half_width: int, height: int) -> bool:
        box = Box(x - half_width, y + HALF - height, x + half_width, y + HALF)
        taken = any(not each.one_way and each.box.overlaps(box) for each in self.solids.near(box))
        return not taken and self.terrain.has_room(x, y, half_width, height)

    # Moving.

    def move_across(self, body: Actor, distance: int, height: int, rising: bool) -> Cell | None:
        sign, goal = 1 if distance > 0 else -1, body.x + distance
        for gap, solid in self._ahead(body, distance, height):
            reach = gap * sign + goal - distance
            if block := self.terrain.move_across(body, reach - body.x, height, rising):
                return block
            box, feet = solid.box, Box.of(body, height)
            if not box.shares_rows(feet):
                continue
            rise = feet.bottom - box.top
            low = not rising and rise <= STEP_UP
            if low and self.terrain.has_room(body.x, body.y - rise, body.half_width, height):
                body.y -= rise
            elif not solid.one_way:
                self.solids.presses.append((body, solid.actor))
                edge = box.left if sign > 0 else box.right - 1
                return cell_at(edge, min(feet.bottom, box.bottom) - 1)
        return self.terrain.move_across(body, goal - body.x, height, rising)

    def move_up(self, body: Actor, distance: int, height: int) -> Cell | None:
        box = Box.of(body, height)
        overhead = [
            each
            for each in self.solids.along(body, 0, -distance, height)
            if 0 <= box.top - each.box.bottom < distance
            and each.box.shares_columns(box)
            and not each.one_way
        ]
        if not overhead:
            return self.terrain.move_up(body, distance, height)
        ceiling = max(each.box.bottom for each in overhead)
        if block := self.terrain.move_up(body, box.top - ceiling, height):
            return block
        self.solids.presses += [(body, s.actor) for s in overhead if s.box.bottom == ceiling]
        return cell_at(body.x, ceiling - 1)

    def move_down(self, body: Actor, distance: int) -> bool:
        beneath = self._beneath(body, distance)
        if not beneath:
            return self.terrain.move_down(body, distance)
        floor = min(each.box.top for each in beneath)
        self.terrain.move_down(body, floor - HALF - body.y)
        self.solids.presses += [(body, s.actor) for s in beneath if s.box.top == body.y + HALF]
        return True

    def _ahead(self, body: Actor, distance: int, height: int) -> list[tuple[int, Solid]]:
        """The solids that its front would enter, nearest first, with the distance to each."""
        if not (near := self.solids.along(body, distance, -STEP_UP, height)):
            return []
        box, found = Box.of(body, height), []
        for solid in near:
            gap = solid.box.left - box.right if distance > 0 else box.left - solid.box.right
            if 0 <= gap < abs(distance):
                found.append((gap, solid))
        return sorted(found, key=lambda pair: pair[0])

    def _beneath(self, body: Actor, distance: int) -> list[Solid]:
        if not (near := self.solids.along(body, 0, distance)):
            return []
        box = Box.of(body)
        return [
            each
            for each in near
            if 0 <= each.box.top - box.bottom <= distance and each.box.shares_columns(box)
        ]

    # What is underfoot.

    def support(self, body: Actor) -> Actor | None:
        """The solid that it rides: the one most nearly under its middle, unless a tile is."""
        beneath = self._beneath(body, 0)
        if not beneath or self._is_tile_under(body.x, body.y):
            return None
        return min(beneath, key=lambda s: max(s.box.left - body.x, body.x - s.box.right)).actor

    def is_ledge(self, body: Actor) -> bool:
        """Whether the floor ends at its middle, in the direction that it faces."""
        sign = STEP[body.heading][0]
        tops = [each.box for each in self._beneath(body, 0)]
        at_an_end = any(body.x == (top.right if sign > 0 else top.left) for top in tops)
        if not (at_an_end or body.x % TILE == HALF):
            return False
        ahead = body.x - (sign < 0)
        goes_on = any(top.left <= ahead < top.right for top in tops)
        return not (goes_on or self._is_tile_under(ahead, body.y))

    def to_next_stop(self, body: Actor, sign: int, height: int, most: int) -> int:
        """How far a walker can go before it enters a solid, or reaches the end of one's top."""
        for solid in self.solids.along(body, sign * most, 0, height):
            box, other = Box.of(body, height), solid.box
            if other.top == box.bottom:
                far = other.right - body.x if sign > 0 else body.x - other.left
            elif other.shares_rows(box):
                far = 1 + (other.left - box.right if sign > 0 else box.left - other.right)
            else:
                continue
            if 0 < far < most:
                most = far
        return most

    def _is_tile_under(self, x: int, y: int) -> bool:
        return not y % TILE and self.terrain.is_floor(cell_at(x, y + TILE))
