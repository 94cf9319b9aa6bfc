"""Moving through corridors.

A body is on a node, at an offset from its centre along its heading. It travels from stop to
stop (a tile's centre, then its edge) until its stride is used up, so distance left over at a
corner is carried into the new direction and any speed works.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from wiles.problems import Problem
from wiles.sim.bodies import Body, Enemy, Footing, Player
from wiles.sim.keys import KEY_FOR
from wiles.sim.movement import base, maze_enemies, maze_player
from wiles.sim.movement.base import ENDLESS, ENTERED, HOLE, STRIDE_AT, bend
from wiles.sim.movement.corridors import SIDEWAYS, Corridors
from wiles.sim.movement.maze_terms import AVOIDS_HOLES, AXIS, OPENS_DOORS, PASSES_GATES, TO
from wiles.sim.movement.navigator import Navigator
from wiles.sim.movement.paths import Atlas
from wiles.sim.options import MOST_TILES_NAMED
from wiles.sim.sweep import Point
from wiles.sim.words import MAZE
from wiles.sim.world import World
from wiles.space import BACK, DIRECTIONS, HALF, STEP, TILE, Cell, Direction, beside, cell_at

if TYPE_CHECKING:
    from wiles.sim.stage import Stage

DROP_TICKS = 24


class Maze(base.Movement):
    name = MAZE
    side_view = False
    pace = 7.5
    hero = "muncher"

    @staticmethod
    def lay_out(stage: "Stage") -> Atlas:
        level = stage.level
        bridges = {
            c: AXIS.read(level, p) == "horizontal" for c, p in stage.placed("bridge").items()
        }
        holes = {c: end for c, p in stage.placed("hole").items() if (end := TO.read(level, p))}
        walls, gates, doors = (stage.cells(name) for name in ("wall", "gate", "door"))
        return Atlas(Corridors(level, walls, bridges, holes, gates, doors, stage.zones()))

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        atlas = cast(Atlas, stage.ground)
        self.corridors = atlas.corridors
        self.navigator = Navigator(atlas)
        self.wraps = self.corridors.wraps
        self.period = (
            self.level.width * TILE if self.wraps[0] else ENDLESS,
            self.level.height * TILE if self.wraps[1] else ENDLESS,
        )
        self.trodden: list[int] = []  # The nodes of `player.visited`.
        self.shut_doors(frozenset())

    # The lie of the land.

    def is_solid(self, cell: Cell) -> bool:
        return cell not in self.corridors.nodes

    def shut_doors(self, cells: frozenset[Cell]) -> None:
        self.shut = cells
        self.shut_nodes = self.corridors.nodes_of(cells)
        self.navigator.scents.clear()
        self._barred: dict[tuple[bool, bool, bool], frozenset[int]] = {}

    def barred(self, body: Body) -> frozenset[int]:
        """The nodes that this body does not count as ways to go."""
        if not isinstance(body, Enemy):
            return self.corridors.gates
        traits = body.machine.traits
        doors = traits[OPENS_DOORS] or traits[base.PASSES_DOORS]
        habits = (traits[PASSES_GATES], doors, traits[AVOIDS_HOLES])
        if habits not in self._barred:
            self._barred[habits] = frozenset().union(
                () if habits[0] else self.corridors.gates,
                () if doors else self.shut_nodes,
                self.corridors.drops if habits[2] else (),
            )
        return self._barred[habits]

    def next_centre(self, body: Body) -> int:
        """The node at whose centre the body can next turn."""
        return self.corridors.exits[body.node][body.heading] if body.offset > 0 else body.node

    def ways_on(self, body: Body) -> list[Direction]:
        """The open ways, other than back, from its next centre."""
        corridors, centre, back = self.corridors, self.next_centre(body), BACK[body.heading]
        barred = self.barred(body) if centre in corridors.approaches else ()
        exits = corridors.exits[centre]
        return [way for way, node in exits.items() if way != back and node not in barred]

    def can_go(self, body: Body, way: Direction) -> bool:
        node = self.corridors.exits[body.node].get(way)
        if node in self.corridors.obstacles:
            return node not in self.barred(body)
        return node is not None

    def onward(self, cell: Cell) -> Iterable[Cell]:
        corridors = self.corridors
        for node in corridors.nodes_of(frozenset([cell])):
            yield from (corridors.cells[there] for there in self._steps_from(node))

    def reachable_nodes(self, *starts: int) -> set[int]:
        seen = set(starts)
        edge = list(seen)
        while edge:
            fresh = {node for node in self._steps_from(edge.pop()) if node not in seen}
            seen |= fresh
            edge += fresh
        return seen

    def reachable(self, *starts: Cell) -> set[Cell]:
        nodes = self.reachable_nodes(*self.corridors.nodes_of(frozenset(starts)))
        return {self.corridors.cells[node] for node in nodes}

    def _steps_from(self, node: int) -> list[int]:
        corridors = self.corridors
        near = [there for there in corridors.neighbours[node] if there not in corridors.gates]
        return [corridors.drops.get(there, there) for there in near]

    # Turning.

    def place(self, body: Body, cell: Cell, heading: Direction | None) -> None:
        corridors = self.corridors
        node = corridors.foothold(cell, heading)
        body.offset = 0
        self._put_on(body, node)
        open_ways = [way for way in (*SIDEWAYS, "up", "down") if way in corridors.exits[node]]
        super().place(body, cell, heading or (open_ways[0] if open_ways else "right"))

    def face(self, body: Body, way: Direction) -> None:
        if body.offset == 0:
            body.heading = way
        elif way == BACK[body.heading]:
            body.heading, body.offset = way, -body.offset

    def turn(self, body: Body, way: Direction) -> None:
        body.wish = None
        if body.offset and way not in (body.heading, BACK[body.heading]):
            body.wish = way
        elif body.offset or self.can_go(body, way):
            self.face(body, way)

    def leave_by(self, body: Body, way: Direction) -> None:
        """Leaves its present tile this way, going back to the centre first if need be."""
        if body.offset > 0 and way != body.heading:
            self.face(body, BACK[body.heading])
        self.turn(body, way)

    def way_toward(self, body: Body, x: int, y: int) -> Direction:
        if abs(y - body.y) > abs(x - body.x):
            return "up" if y < body.y else "down"
        return super().way_toward(body, x, y)

    # Travelling.

    def begin_life(self) -> None:
        self.navigator.scents.clear()

    def delay(self, body: Body, ticks: int) -> None:
        if not (isinstance(body, Player) and body.locked):
            body.halt = max(body.halt, ticks)

    def move_player(self, world: World, keys: int, pressed: int) -> None:
        player = world.player
        if self.navigator.scents:
            self.navigator.search()
        if keys and (pressed or player.wish or keys != KEY_FOR[player.heading]):
            maze_player.read_keys(self, player, keys, pressed)
        stride = STRIDE_AT[player.speed * player.boost] if player.moving else 0
        self._move(world, player, stride)
        if player.pose != "push":
            player.pose = "walk" if player.dx or player.dy or player.halt else ""

    def _move(self, world: World, body: Body, stride: int, /) -> None:
        """On most ticks a body has nothing to decide, and a straight step is all there is."""
        before = body.offset
        offset = before + stride
        at_centre = before <= 0 <= offset and stride
        if (at_centre and not self._sails_on(world, body)) or offset >= TILE or body.halt:
            self._travel(world, body, stride)
            return
        dx, dy = STEP[body.heading]
        body.offset, body.stride, body.bends = offset, stride, ()
        body.dx = dx = dx * stride
        body.dy = dy = dy * stride
        body.x += dx
        body.y += dy
        if offset >= HALF and stride:
            self._cross_edge(body)

    move_enemy = _move

    def _sails_on(self, world: World, body: Body) -> bool:
        """Whether the centre of this tile can be passed without a thought."""
        if body.wish or body.heading not in self.corridors.clear_runs[body.node]:
            return False
        if isinstance(body, Enemy):
            return not body.errand and ENTERED not in body.machine.state.events
        return not world.centring

    def _travel(self, world: World, body: Body, stride: int) -> None:
        body.stand_still()
        if body.halt:
            self._wait(world, body)
            return
        body.stride = left = stride
        while left:
            if body.offset == 0 and not self._set_off(world, body):
                break
            left -= self._run_to_stop(body, left)
            if body.offset == HALF:
                self._cross_edge(body)
            elif body.offset == 0:
                bend(body, left)
                if not self._arrive(world, body):
                    break

    def _run_to_stop(self, body: Body, most: int) -> int:
        to_stop = -body.offset if body.offset < 0 else HALF - body.offset
        distance = most if most < to_stop else to_stop
        dx, dy = STEP[body.heading]
        body.offset += distance
        body.x += dx * distance
        body.y += dy * distance
        body.dx += dx * distance
        body.dy += dy * distance
        return distance

    def _cross_edge(self, body: Body) -> None:
        corridors = self.corridors
        body.offset -= TILE
        self._put_on(body, corridors.exits[body.node][body.heading])
        if body.node in corridors.rim:  # It may have come in from the far side.
            self._line_up(body)

    def _put_on(self, body: Body, node: int) -> None:
        corridors = self.corridors
        body.node, body.cell, body.under = node, corridors.cells[node], node in corridors.sheltered
        if isinstance(body, Player):
            if not body.visited:
                self.trodden = []
            body.visited.append(body.cell)
            self.trodden.append(node)

    def _line_up(self, body: Body) -> None:
        (x, y), (dx, dy) = body.cell, STEP[body.heading]
        body.x, body.y = x * TILE + dx * body.offset, y * TILE + dy * body.offset

    def _arrive(self, world: World, body: Body) -> bool:
        """Whatever happens at a tile's centre. Says whether the body goes on."""
        if body.node in self.corridors.drops:
            body.footing, body.halt = Footing.CARRIED, DROP_TICKS
            world.show("fall", body)
            if isinstance(body, Enemy):
                body.machine.handle(body, world, HOLE)
            return False
        if isinstance(body, Enemy):
            return maze_enemies.arrive(self, world, body)
        for mechanic in world.centring:
            mechanic.player_centred(world)
        return True

    def _wait(self, world: World, body: Body) -> None:
        body.halt -= 1
        if not body.halt and body.footing is Footing.CARRIED:
            self._put_on(body, self.corridors.drops[body.node])
            self._line_up(body)
            body.footing = Footing.GROUND
            world.show("emerge", body)
            if isinstance(body, Enemy):
                maze_enemies.choose_way(self, world, body)

    def _set_off(self, world: World, body: Body) -> bool:
        if isinstance(body, Enemy):
            return maze_enemies.is_clear(self, body) or maze_enemies.choose_way(self, world, body)
        return maze_player.set_off(self, world, world.player)

    def route_of(self, enemy: Enemy) -> list[Cell]:
        return self.navigator.route(enemy, self.barred(enemy))

    # Contacts.

    def kept_apart(
        self, a: Body, a_leg: tuple[Point, Point], b: Body, b_leg: tuple[Point, Point]
    ) -> bool:
        if any(body.footing is Footing.CARRIED and not body.stride for body in (a, b)):
            return True
        a_sideways = self._runs_sideways(a, a_leg)
        if a_sideways == self._runs_sideways(b, b_leg):
            return False
        row, column = (a_leg, b_leg) if a_sideways else (b_leg, a_leg)
        crossing = cell_at(round(column[0][0]), round(row[0][1]))
        return self.corridors.wrapped(crossing) in self.corridors.bridges

    def _runs_sideways(self, body: Body, leg: tuple[Point, Point]) -> bool:
        (x0, y0), (x1, y1) = leg
        if (x0, y0) != (x1, y1):
            return abs(x1 - x0) > abs(y1 - y0)
        if body.cell in self.corridors.bridges:
            return self.corridors.node(body.cell, "left") == body.node
        return body.heading in SIDEWAYS

    def survey(self, world: World) -> Iterator[Problem]:
        ends = [
            (cell, far)
            for cell in sorted(self.reachable(world.start))
            for way in DIRECTIONS
            if not self.level.holds(beside(cell, way))
            and self.is_solid(far := self.corridors.beyond(cell, way))
        ]
        for cell, far in ends[:MOST_TILES_NAMED]:
            cause = f"this wall spoils a wrap: the corridor at tile {cell} runs off the edge to it."
            wall = replace(world.stage.placed("wall")[far], cell=far)
            yield world.stage.problem_at(wall, "half-wrap", cause, "warning")


def maze_of(world: World) -> Maze:
    return world.movement  # type: ignore[return-value]
