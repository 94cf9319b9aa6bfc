"""How a script's walker climbs ladders and follows routes, in either side view.

A verb only leaves an order. The walker carries it out at a tile's centre, which is also where its
script hears of a junction.
"""

from abc import abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import cell_of
from wiles.sim.core.mover import CLIMBING, GROUND, Footing
from wiles.sim.core.world import World
from wiles.sim.motion.follower import RouteFollower
from wiles.sim.motion.side.ladders import climb_toward_row, nearest_line
from wiles.sim.motion.side.movement import SideMovement
from wiles.sim.motion.side.routes import Exits, SideRoutes, Spot, Step
from wiles.sim.motion.strides import STRIDE_AT, speed_of, tell
from wiles.sim.motion.terms import ENTERED, JUNCTION, LANDED
from wiles.space import BACK, STEP, TILE, Cell, Direction


class Order(NamedTuple):
    target: Cell
    flees: bool = False


class SideWalker(RouteFollower):
    movement: SideMovement
    order: Order | Step | None = None
    """What to do at the next tile's centre."""
    climb_way: Direction = "up"
    asked_at: Spot | None = None
    """The last centre that it came to, so that a junction is raised once for each visit."""
    shows_route = False

    @abstractmethod
    def let_go(self, actor: Actor) -> None:
        """Leaves its ladder, and falls."""

    # For verbs.

    def turn(self, actor: Actor, way: Direction) -> None:
        self.order, self.shows_route = None, False
        if way in ("left", "right"):
            self.face(actor, way)
        elif self.footing is CLIMBING:
            self.climb_way = way
        elif self.movement.ladders.cells:
            self.order = Step(way)

    def cancel_turn(self) -> None:
        super().cancel_turn()
        self.order = None

    def head_for(self, actor: Actor, target: Cell | Actor, via: tuple[Direction, ...] = ()) -> None:
        self._give(actor, Order(cell_of(target)))

    def flee_from(self, actor: Actor, target: Cell | Actor) -> None:
        self._give(actor, Order(cell_of(target), flees=True))

    def is_at(self, actor: Actor, target: Cell | Actor) -> bool:
        x, y = self.movement.routes_for(actor).foothold(cell_of(target))
        return (actor.x, actor.y) == (x * TILE, y * TILE) and self.footing in (GROUND, CLIMBING)

    def keep_heading_for(self, actor: Actor, target: Cell | Actor, under_way: bool) -> None:
        if not under_way:
            self.head_for(actor, target)

    def route(self, actor: Actor) -> list[Cell]:
        if actor.target is None or not self.shows_route:
            return []
        routes, spot = self.movement.routes_for(actor), Spot(actor.cell, self.footing)
        start = spot if spot in routes.exits else Spot(routes.foothold(actor.cell))
        return routes.route(start, actor.target)

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        if self.footing is CLIMBING and not self.movement.ladders.holds(actor.cell[0], actor.y):
            self.let_go(actor)
        super().tiles_changed(actor, cells)

    def _give(self, actor: Actor, order: Order) -> None:
        """Between two centres, it also turns to whichever suits the order."""
        self.order, self.shows_route, actor.target = order, not order.flees, order.target
        x, y = actor.x // TILE, actor.y // TILE
        if self.footing is CLIMBING and actor.y % TILE:
            ends = {Step("up"): Spot((x, y)), Step("down"): Spot((x, y + 1))}
        elif self.footing is GROUND and actor.x % TILE:
            ends = {Step("left"): Spot((x, y)), Step("right"): Spot((x + 1, y))}
        else:
            return
        routes = self.movement.routes_for(actor)
        ends = {step: spot for step, spot in ends.items() if spot in routes.exits}
        if step := self._choose(actor, routes, ends, order):
            if self.footing is CLIMBING:
                self.climb_way = step.way
            else:
                self.face(actor, step.way)

    # At a tile's centre.

    def has_choice(self, world: World, actor: Actor) -> bool:
        """Whether its script takes any interest in the centres that it comes to."""
        return bool(self.order) or self.wanted_on == world.clock or actor.hears(JUNCTION)

    def is_standing(self, world: World) -> bool:
        return self.wanted_on == world.clock and self.destination is None

    def decide(self, world: World, actor: Actor, footing: Footing = GROUND) -> bool:
        """Asks the script if need be, and carries out its order. Returns whether it may move."""
        spot, before = Spot(actor.cell, footing), self.footing
        is_new, self.asked_at = spot != self.asked_at, spot
        if self.destination is not None and self.wanted_on == world.clock:
            if self.is_at(actor, self.destination):
                self.order = None
                return False
            self.head_for(actor, self.destination)
        elif is_new and actor.hears(JUNCTION):
            branches = self.movement.routes_for(actor).is_junction(spot)
            if branches and not (tell(world, actor, JUNCTION) and self.footing is before):
                return False
        order, self.order = self.order, None
        if isinstance(order, Order):
            routes = self.movement.routes_for(actor)
            arrived = not order.flees and spot == Spot(routes.foothold(order.target))
            exits = routes.exits.get(spot, {})
            order = self._choose(actor, routes, _level(exits) if arrived else exits, order)
        if order:
            self.take(actor, order)
        return True

    def take(self, actor: Actor, step: Step) -> None:
        if step.way in ("left", "right"):
            self.face(actor, step.way)
        elif self.footing is CLIMBING or (
            self.footing is GROUND and self.movement.ladders.leads(actor.cell, step.way)
        ):
            self.footing, self.climb_way = CLIMBING, step.way

    def _choose(self, actor: Actor, routes: SideRoutes, exits: Exits, order: Order) -> Step | None:
        onward = self.climb_way if self.footing is CLIMBING else actor.heading
        if order.flees:
            # A drop into a pit is no escape. Other things equal, another floor is the best one.
            safe = [step for step, there in exits.items() if routes.exits[there]]
            return max(
                safe,
                key=lambda s: (
                    routes.steps(exits[s], order.target),
                    s.way in ("up", "down"),
                    s.way == onward,
                ),
                default=None,
            )
        if step := routes.toward(exits, order.target):
            return step
        # With no route, it gets as near as it can without leaving its floor.
        across = order.target[0] - actor.cell[0]
        return max(
            _level(exits), key=lambda s: (STEP[s.way][0] * across, s.way == onward), default=None
        )

    # On a ladder.

    def climb(self, world: World, actor: Actor) -> None:
        """Makes one tick's move. It gets off at the first floor that it comes to."""
        actor.stand_still()
        if actor.halt or self.is_standing(world):
            actor.halt = max(0, actor.halt - 1)
            return
        actor.stride = left = STRIDE_AT[speed_of(actor)]
        while left and (actor.y % TILE or self._leave_row(world, actor)):
            left -= climb_toward_row(actor, self.climb_way, left)
            actor.cell = actor.cell[0], nearest_line(actor.y)
            if actor.y % TILE:
                return
            actor.bend(left)
            if self.movement.can_stand(actor.cell):
                self.footing = GROUND
            if not tell(world, actor, ENTERED):
                left = 0
            if self.footing is GROUND:
                actor.machine.handle(actor, world, LANDED)
            if self.footing is not CLIMBING:
                return

    def _leave_row(self, world: World, actor: Actor) -> bool:
        ladders = self.movement.ladders
        if self.has_choice(world, actor) and not self.decide(world, actor):
            return False
        if self.footing is not CLIMBING:
            return False
        blocked = self.movement.blocks_climb(actor, actor.cell[0], self.climb_way)
        if ladders.leads(actor.cell, self.climb_way) and not blocked:
            return True
        if self.movement.can_stand(actor.cell):
            self.footing = GROUND
        elif blocked or self.climb_way == "up":
            self.climb_way = BACK[self.climb_way]
        else:
            self.let_go(actor)
        return False


def _level(exits: Exits) -> Exits:
    """Those that neither drop nor jump."""
    return {step: there for step, there in exits.items() if there.footing is GROUND}
