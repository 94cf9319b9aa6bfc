"""How a script steers an actor through a maze, and what it does where the script says nothing."""

from typing import TYPE_CHECKING

from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import cell_of
from wiles.sim.core.inline_caches import with_own_methods
from wiles.sim.core.world import World
from wiles.sim.motion.fields import NO_ROUTE, RouteQuery
from wiles.sim.motion.follower import RouteFollower
from wiles.sim.motion.maze.mover import MazeMover
from wiles.sim.motion.maze.terms import AVOIDS_HOLES, BORDER, OPENS_DOORS, PASSES_GATES
from wiles.sim.motion.strides import has_stopped, tell
from wiles.sim.motion.terms import DOOR, ENTERED, JUNCTION, PASSES_DOORS, WALL
from wiles.space import BACK, DIRECTIONS, Cell, Direction

if TYPE_CHECKING:
    from wiles.sim.motion.maze.movement import Maze


@with_own_methods
class MazeWalker(MazeMover, RouteFollower):
    __slots__ = ("via",)

    def __init__(self, maze: "Maze") -> None:
        super().__init__(maze)
        self.via: tuple[Direction, ...] | None = None
        """The last steps allowed on its way to its target; None if it is not following a route."""

    def barred(self, actor: Actor) -> frozenset[int]:
        traits = actor.machine.traits
        doors = traits[OPENS_DOORS] or traits[PASSES_DOORS]
        return self.maze.barred(actor, traits[PASSES_GATES], doors, traits[AVOIDS_HOLES])

    def passes_gates(self, actor: Actor) -> bool:
        return bool(actor.traits[PASSES_GATES])

    def next_centre(self, actor: Actor) -> int:
        """The node at whose centre it can next turn."""
        is_leaving = actor.past_centre(actor.heading) > 0
        return self.maze.corridors.exits[self.node][actor.heading] if is_leaving else self.node

    def ways_on(self, actor: Actor) -> list[Direction]:
        """The open ways, other than back, from its next centre."""
        exits, back = self.maze.corridors.exits[self.next_centre(actor)], BACK[actor.heading]
        barred = self.barred(actor)
        return [way for way, node in exits.items() if way != back and node not in barred]

    def is_clear(self, actor: Actor) -> bool:
        maze = self.maze
        node = maze.corridors.exits[self.node].get(actor.heading)
        if node not in maze.obstacles:
            return node is not None
        if node in maze.shut_nodes and not actor.traits[PASSES_DOORS]:
            return False
        return node not in self.barred(actor)

    def is_at(self, actor: Actor, target: Cell | Actor) -> bool:
        return self.node in self.maze.nodes_at(target) and not actor.past_centre(actor.heading)

    # Deciding at a tile's centre.

    def minds_centres(self, world: World, actor: Actor) -> bool:
        return self.wanted_on == world.clock

    def set_off(self, world: World, actor: Actor) -> bool:
        return self.is_clear(actor) or self._choose_way(world, actor)

    def arrive(self, world: World, actor: Actor) -> bool:
        corridors = self.maze.corridors
        if not tell(world, actor, ENTERED):
            return False
        if self.node in corridors.borders and not tell(world, actor, BORDER):
            return False
        nothing_to_decide = self.wanted_on != world.clock and not self.next_turn
        if nothing_to_decide and corridors.straight[self.node] and self.is_clear(actor):
            return True
        return self._choose_way(world, actor)

    def emerge(self, world: World, actor: Actor) -> None:
        self._choose_way(world, actor)

    def _choose_way(self, world: World, actor: Actor) -> bool:
        """Asks the script which way to go, then finds a way if it has chosen none that is open."""
        came_by, corridors = actor.heading, self.maze.corridors
        if self.maze.has_solids:
            self.bump(actor, came_by)
        if self.destination is not None and self.wanted_on == world.clock:
            if self.is_at(actor, self.destination):
                return False
            self.head_for(actor, self.destination)
        elif actor.driver and actor.driver.in_control:
            self._take_drivers_turn(world, actor)
        elif self.next_turn and self.can_go(actor, self.next_turn):
            self.turn(actor, self.next_turn)
        elif not (corridors.straight[self.node] and self.is_clear(actor)):
            self.next_turn = None
            actor.machine.handle(actor, world, JUNCTION)
        for event in (DOOR, WALL):
            if has_stopped(actor, self.motion):
                return False
            if self.is_clear(actor):
                return True
            ahead = corridors.beyond(actor.cell, actor.heading)
            if event == WALL or ahead in self.maze.shut:
                actor.machine.handle(actor, world, event, ahead)
        return not has_stopped(actor, self.motion) and self._take_any_way(actor, came_by)

    def _take_drivers_turn(self, world: World, actor: Actor) -> None:
        """The script still hears of the junction, and a turn that is not open yet is kept."""
        if not self.maze.corridors.straight[self.node]:
            actor.machine.handle(actor, world, JUNCTION)
        if self.next_turn and self.can_go(actor, self.next_turn):
            self.turn(actor, self.next_turn)

    def drive(self, actor: Actor, way: Direction) -> None:
        self.turn(actor, way)
        if actor.heading != way:
            self.next_turn = way

    def _take_any_way(self, actor: Actor, came_by: Direction) -> bool:
        back = BACK[came_by]
        for way in (actor.heading, came_by, *(each for each in DIRECTIONS if each != back), back):
            actor.heading = way
            if self.is_clear(actor):
                return True
        actor.heading = came_by
        return False

    # Steering, for verbs.

    def leave_by(self, actor: Actor, way: Direction) -> None:
        """Leaves its present tile this way, going back to the centre first if need be."""
        if way != actor.heading and actor.past_centre(actor.heading) > 0:
            self.face(actor, BACK[actor.heading])
        self.turn(actor, way)

    def head_for(self, actor: Actor, target: Cell | Actor, via: tuple[Direction, ...] = ()) -> None:
        """Takes the shortest route: by the given last steps if it can, else by any."""
        navigator, goals = self.maze.navigator, self.maze.nodes_at(target)
        actor.target = self.maze.corridors.cells[goals[0]]
        for last_steps in () if self.node in goals else (via, ()) if via else ((),):
            query = RouteQuery(goals, last_steps, self.barred(actor))
            if isinstance(target, Player):
                way = navigator.step_to_player(self.node, query, target.id)
            elif isinstance(target, Actor):
                way = navigator.step_to_actor(self.node, query)
            else:
                way = navigator.step_to_tile(self.node, query)
            if way:
                self.via = last_steps
                self.leave_by(actor, way)
                return
        self.steer(actor, cell_of(target))

    def keep_heading_for(self, actor: Actor, target: Cell | Actor, under_way: bool) -> None:
        if self.node in self.maze.nodes_at(target):
            if actor.past_centre(actor.heading) > 0:
                self.face(actor, BACK[actor.heading])
        elif not (under_way and actor.past_centre(actor.heading)):
            self.head_for(actor, target)

    def flee_from(self, actor: Actor, target: Cell | Actor) -> None:
        maze = self.maze
        query = RouteQuery(maze.nodes_at(target), (), self.barred(actor))
        actor.target, self.via = cell_of(target), None
        far = {
            way: NO_ROUTE if (steps := maze.navigator.steps(node, query)) is None else steps
            for way, node in maze.corridors.exits[self.node].items()
            if node not in query.barred
        }
        if far:
            self.leave_by(actor, max(far, key=lambda way: (far[way], way == actor.heading)))

    def hold_still(self, actor: Actor) -> None:
        self.delay(actor, 1)

    def steer(self, actor: Actor, target: Cell, avoid: tuple[Direction, ...] = ()) -> None:
        """Takes the way on whose next tile is nearest the target in a straight line."""
        actor.target, self.via = target, None
        ways = self.ways_on(actor)
        if len(ways) > 1:
            corridors = self.maze.corridors
            cells, exits = corridors.cells, corridors.exits[self.next_centre(actor)]

            def rank(way: Direction) -> tuple[bool, int]:
                x, y = cells[exits[way]]
                x, y = x - target[0], y - target[1]
                return way in avoid, x * x + y * y

            ways.sort(key=rank)
        if ways:
            self.turn(actor, ways[0])

    def route(self, actor: Actor) -> list[Cell]:
        if actor.target is None or self.via is None:
            return []
        query = RouteQuery(self.maze.nodes_at(actor.target), self.via, self.barred(actor))
        return self.maze.navigator.route(self.node, query)
