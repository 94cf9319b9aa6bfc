"""Moving through corridors.

An actor is on a node, at an offset from its centre along its heading. It travels from stop to
stop (a tile's centre, then its edge) until its stride is used up, so distance left over at a
corner is carried into the new direction and any speed works.
"""

from abc import abstractmethod
from collections.abc import Collection
from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor
from wiles.sim.core.declare import HERO
from wiles.sim.core.mover import FALLING, GROUND, Mover
from wiles.sim.core.world import World
from wiles.sim.motion.maze.corridors import SIDEWAYS
from wiles.sim.motion.strides import STRIDE_AT
from wiles.sim.motion.terms import ENTERED, HOLE, SPEED
from wiles.space import BACK, HALF, STEP, TILE, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.motion.maze.movement import Maze

DROP_TICKS = 24


class MazeMover(Mover):
    __slots__ = ("maze", "next_turn", "node")

    def __init__(self, maze: "Maze") -> None:
        super().__init__()
        self.maze = maze
        self.node = 0
        self.next_turn: Direction | None = None
        """A turn to take at the first chance."""

    @abstractmethod
    def barred(self, actor: Actor) -> frozenset[int]:
        """The nodes that it does not count as ways to go."""

    @abstractmethod
    def set_off(self, world: World, actor: Actor) -> bool:
        """Returns whether it leaves the centre of its tile."""

    @abstractmethod
    def arrive(self, world: World, actor: Actor) -> bool:
        """It has reached a tile's centre. Returns whether it goes on."""

    @abstractmethod
    def minds_centres(self, world: World, actor: Actor) -> bool:
        """Whether it has something to do at every tile's centre just now."""

    def emerge(self, world: World, actor: Actor) -> None:
        """It has come out at the far end of a hole."""

    def depth_below(self, height: int) -> int:
        return height // 2

    # Placing.

    def place(self, actor: Actor, cell: Cell) -> None:
        if self.maze.is_solid(cell):  # A brick may lie where the map starts an actor.
            cell = self.maze.nearest_open(cell)
        actor.centre_on(cell)
        self.next_turn = None
        self.footing, actor.hidden = GROUND, False
        self.put_on(actor, self.maze.corridors.foothold(cell, actor.heading))

    def settle(self, actor: Actor) -> None:
        x, y = actor.x, actor.y
        self.place(actor, self.maze.nearest_open(actor.cell))
        across, down = x - actor.x, y - actor.y
        if bool(across) == bool(down) or abs(across + down) >= HALF:
            return
        # It is part of the way along a corridor, and stays there if it is heading along it.
        outward = self.maze.way_toward(actor, x, y)
        if actor.heading in (outward, BACK[outward]) and self.can_go(actor, outward):
            actor.x, actor.y = x, y

    def tiles_changed(self, actor: Actor, cells: Collection[Cell]) -> None:
        corridors = self.maze.corridors
        if actor.cell not in corridors.nodes:
            self.place(actor, actor.cell)
        elif offset := actor.past_centre(actor.heading):
            outward = actor.heading if offset > 0 else BACK[actor.heading]
            if outward not in corridors.exits[self.node]:
                line_up(actor, 0)

    def put_on(self, actor: Actor, node: int) -> None:
        corridors = self.maze.corridors
        self.node = node
        actor.under = node in corridors.sheltered
        actor.enter(corridors.cells[node])

    # Turning.

    def can_go(self, actor: Actor, way: Direction) -> bool:
        node = self.maze.corridors.exits[self.node].get(way)
        if node in self.maze.obstacles:
            return node not in self.barred(actor)
        return node is not None

    def runs_sideways(self, actor: Actor) -> bool:
        corridors = self.maze.corridors
        if actor.cell in corridors.bridges:
            return corridors.node(actor.cell, "left") == self.node
        return actor.heading in SIDEWAYS

    def face(self, actor: Actor, way: Direction) -> None:
        if way == BACK[actor.heading] or not actor.past_centre(actor.heading):
            actor.heading = way

    def turn(self, actor: Actor, way: Direction) -> None:
        self.next_turn, between_centres = None, actor.past_centre(actor.heading)
        if between_centres and way not in (actor.heading, BACK[actor.heading]):
            self.next_turn = way
        elif between_centres or self.can_go(actor, way):
            actor.heading = way

    def cancel_turn(self) -> None:
        self.next_turn = None

    def delay(self, actor: Actor, ticks: int) -> None:
        actor.halt = max(actor.halt, ticks)

    # Solid bodies.

    def bump(self, actor: Actor, way: Direction) -> bool:
        """Returns whether a solid blocks the next tile this way, which counts as touching it."""
        corridors = self.maze.corridors
        node = corridors.exits[self.node].get(way)
        return node is not None and self.maze.solids.bump(actor, corridors.cells[node])

    def _backs_off(self, actor: Actor) -> bool:
        """If a solid has come into its way, it returns to the centre, from where it can turn."""
        offset = actor.past_centre(actor.heading)
        if offset <= 0 or not self.bump(actor, actor.heading):
            return False
        (dx, dy), distance = STEP[actor.heading], min(actor.stride, offset)
        actor.dx, actor.dy = -dx * distance, -dy * distance
        line_up(actor, offset - distance)
        return True

    def shove(self, actor: Actor, dx: int, dy: int) -> bool:
        if actor.hidden or self.footing is not GROUND:
            return False
        way = self.maze.way_toward(actor, actor.x + dx, actor.y + dy)
        heading, (across, down), left = actor.heading, STEP[way], abs(dx + dy)
        actor.heading, offset = way, actor.past_centre(way)
        while left and (offset < 0 or self.can_go(actor, way)):
            distance = min(left, -offset if offset < 0 else HALF - offset)
            offset += distance
            left -= distance
            actor.add_move(across * distance, down * distance)
            if offset == HALF:
                self._cross_edge(actor)
                offset = -HALF
        line_up(actor, offset)
        self.face(actor, heading)
        return True

    # Travelling.

    def move(self, world: World, actor: Actor, /, stride: int | None = None) -> None:
        """Travels at its `speed`, unless a subclass gives the stride."""
        if stride is None:
            stride = STRIDE_AT[actor.machine.traits[SPEED]]
        actor.dx = actor.dy = 0
        actor.bends = ()
        if actor.halt:
            actor.stride = 0
            self._wait(world, actor)
            return
        actor.stride = left = stride
        if self.maze.has_solids and self._backs_off(actor):
            return
        decided = False
        while left:
            # This is `past_centre` without the call.
            dx, dy = STEP[actor.heading]
            x, y = actor.cell
            offset = (actor.x - x * TILE) * dx if dx else (actor.y - y * TILE) * dy
            if not (offset or decided):
                if not (decided := self.set_off(world, actor)):
                    return
                continue
            to_stop = -offset if offset < 0 else HALF - offset
            distance = left if left < to_stop else to_stop
            if dx:
                actor.x += dx * distance
                actor.dx += dx * distance
            else:
                actor.y += dy * distance
                actor.dy += dy * distance
            if left < to_stop:
                if not (actor.bends or self.maze.has_solids or actor.kind == HERO):
                    if offset < 0 and self._has_nothing_to_decide(world, actor):
                        to_stop += HALF  # The centre is no stop, so the next is the far edge.
                    actor.repeats = (to_stop - left - 1) // stride
                return
            left -= distance
            if offset >= 0:
                self._cross_edge(actor)
                continue
            if decided := self._has_nothing_to_decide(world, actor):
                continue
            actor.bend(left)
            if self.node in self.maze.corridors.drops:
                self._drop(world, actor)
                return
            if not self.arrive(world, actor):
                return

    def _has_nothing_to_decide(self, world: World, actor: Actor) -> bool:
        corridors = self.maze.corridors
        plain = corridors.straight[self.node] and self.node not in corridors.eventful
        if not plain or self.next_turn or self.maze.has_solids:
            return False
        return not (ENTERED in actor.machine.state.events or self.minds_centres(world, actor))

    def _cross_edge(self, actor: Actor) -> None:
        corridors = self.maze.corridors
        self.put_on(actor, corridors.exits[self.node][actor.heading])
        if actor.cell in corridors.rim:  # It may have come in from the far side.
            line_up(actor, -HALF)

    def _drop(self, world: World, actor: Actor) -> None:
        self.footing, actor.hidden, actor.halt = FALLING, True, DROP_TICKS
        world.show("fall", actor)
        actor.machine.handle(actor, world, HOLE)

    def _wait(self, world: World, actor: Actor) -> None:
        actor.halt -= 1
        if not actor.halt and actor.hidden:
            self.put_on(actor, self.maze.corridors.drops.get(self.node, self.node))
            line_up(actor, 0)
            self.footing, actor.hidden = GROUND, False
            world.show("emerge", actor)
            self.emerge(world, actor)


def line_up(actor: Actor, offset: int) -> None:
    """Puts the actor this far past its tile's centre, along its heading."""
    (x, y), (dx, dy) = actor.cell, STEP[actor.heading]
    actor.x, actor.y = x * TILE + dx * offset, y * TILE + dy * offset
