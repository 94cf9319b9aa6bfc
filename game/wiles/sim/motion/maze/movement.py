"""A maze in play: its corridors, which doors are shut, and the routes through it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from wiles.problems import Problem
from wiles.sim.core.actor import Actor, Player
from wiles.sim.core.declare import MAZE
from wiles.sim.core.flood import flood
from wiles.sim.core.mover import Mover
from wiles.sim.core.options import MOST_TILES_NAMED, problem_at
from wiles.sim.core.stage import Stage
from wiles.sim.core.sweep import ENDLESS, Leg
from wiles.sim.core.terms import ROAM
from wiles.sim.core.tiles import Tiles
from wiles.sim.core.world import World
from wiles.sim.motion.base import GridMovement
from wiles.sim.motion.fields import RouteQuery
from wiles.sim.motion.maze.corridors import SIDEWAYS, Corridors
from wiles.sim.motion.maze.mover import MazeMover
from wiles.sim.motion.maze.navigator import Navigator
from wiles.sim.motion.maze.player import MazePlayer
from wiles.sim.motion.maze.roamer import MazeRoamer
from wiles.sim.motion.maze.routes import RouteCache
from wiles.sim.motion.maze.walker import MazeWalker
from wiles.space import DIRECTIONS, TILE, Cell, Direction, beside, cell_at


class Maze(GridMovement):
    name = MAZE
    side_view = False
    pace = 7.5
    hero = "muncher"

    @staticmethod
    def lay_out(tiles: Tiles) -> RouteCache:
        return RouteCache(Corridors(tiles))

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._use(cast(RouteCache, stage.layout))

    def change_tiles(self, tiles: Tiles, cells: Iterable[Cell]) -> None:
        self._use(RouteCache(self.corridors.changed(tiles, cells)))

    def _use(self, cache: RouteCache) -> None:
        self.corridors = cache.corridors
        self.navigator, self.searches = Navigator(cache), cache.large
        self.wraps = self.corridors.wraps
        self.period = (
            self.level.width * TILE if self.wraps[0] else ENDLESS,
            self.level.height * TILE if self.wraps[1] else ENDLESS,
        )
        left, right = self.level.left * TILE, (self.level.left + self.level.width - 1) * TILE
        self.away_from_seam = (left, right) if self.wraps[0] else (-ENDLESS, ENDLESS)
        self.shut_doors(self.shut)

    def make_walker(self, actor: Actor) -> Mover:
        return MazePlayer(self) if isinstance(actor, Player) else MazeWalker(self)

    def make_mover(self, actor: Actor, motion: str) -> Mover:
        return MazeRoamer(self, actor) if motion == ROAM else super().make_mover(actor, motion)

    def begin_life(self) -> None:
        self.navigator.stale_fields.clear()

    def advance_searches(self) -> None:
        self.navigator.search()

    # The terrain.

    def is_solid(self, cell: Cell) -> bool:
        return cell not in self.corridors.nodes

    def shut_doors(self, cells: frozenset[Cell]) -> None:
        self.shut = cells
        self.shut_nodes = self.corridors.nodes_of(cells)
        self._find_obstacles()

    def follow_solids(self, world: World) -> None:
        super().follow_solids(world)
        if self.solids.covering.keys() != self._covered:
            self._find_obstacles()

    def _find_obstacles(self) -> None:
        self._covered = frozenset(self.solids.covering)
        self._solid_nodes = self.corridors.nodes_of(self._covered)
        self.obstacles = self.corridors.obstacles | self._solid_nodes
        """The nodes that are open to some walkers and not to others."""
        self.navigator.stale_fields.clear()
        self._barred: dict[tuple[bool, bool, bool], frozenset[int]] = {}
        self._barred_with_solids = self._barred.copy()

    def barred(
        self, actor: Actor, passes_gates: bool, passes_doors: bool, avoids_holes: bool
    ) -> frozenset[int]:
        """The nodes that a walker with these traits does not count as ways to go."""
        key = passes_gates, passes_doors, avoids_holes
        if key not in self._barred:
            self._barred[key] = frozenset().union(
                () if passes_gates else self.corridors.gates,
                () if passes_doors else self.shut_nodes,
                self.corridors.drops if avoids_holes else (),
            )
            self._barred_with_solids[key] = self._barred[key] | self._solid_nodes
        if self.has_solids and (inside := self.solids.around(actor)):
            free = self.solids.covered_only_by(inside)
            return self._barred[key] | (self._solid_nodes - self.corridors.nodes_of(free))
        return self._barred_with_solids[key]

    def nodes_at(self, target: Cell | Actor) -> tuple[int, ...]:
        """A walker's own node, or those of the open tile nearest any other target."""
        if isinstance(target, Actor) and isinstance(target.mover, MazeMover):
            return (target.mover.node,)
        corridors, cell = self.corridors, target if isinstance(target, tuple) else target.cell
        if cell not in corridors.nodes:
            cell = self.nearest_open(cell)
        under = corridors.underpasses.get(cell)
        return (corridors.nodes[cell],) if under is None else (corridors.nodes[cell], under)

    def steps_between(self, actor: Actor, target: Cell | Actor) -> int | None:
        barred = actor.mover.barred(actor) if isinstance(actor.mover, MazeWalker) else frozenset()
        query = RouteQuery(self.nodes_at(target), (), barred)
        return self.navigator.steps(self.nodes_at(actor)[0], query)

    def steps_from(self, node: int) -> list[int]:
        """Where the player could get to next from a node, doors aside."""
        corridors = self.corridors
        near = [there for there in corridors.neighbours[node] if there not in corridors.gates]
        return [corridors.drops.get(there, there) for there in near]

    def reachable(self, stage: Stage, start: Cell) -> set[Cell]:
        nodes = flood(self.corridors.nodes_of([start]), self.steps_from)
        return {self.corridors.cells[node] for node in nodes}

    def first_heading(self, actor: Actor, cell: Cell, given: Direction | None) -> Direction:
        if given or self.is_solid(cell):
            return given or "right"
        exits = self.corridors.exits[self.corridors.foothold(cell, None)]
        return next((way for way in (*SIDEWAYS, "up", "down") if way in exits), "right")

    def way_toward(self, actor: Actor, x: int, y: int) -> Direction:
        if abs(y - actor.y) > abs(x - actor.x):
            return "up" if y < actor.y else "down"
        return super().way_toward(actor, x, y)

    def kept_apart(self, a: Actor, a_leg: Leg, b: Actor, b_leg: Leg) -> bool:
        if any(actor.hidden and not actor.stride for actor in (a, b)):
            return True
        if not (isinstance(a.mover, MazeMover) and isinstance(b.mover, MazeMover)):
            return False
        a_sideways = _runs_sideways(a, a.mover, a_leg)
        if a_sideways == _runs_sideways(b, b.mover, b_leg):
            return False
        row, column = (a_leg, b_leg) if a_sideways else (b_leg, a_leg)
        crossing = cell_at(round(column[0][0]), round(row[0][1]))
        return self.corridors.wrapped(crossing) in self.corridors.bridges

    def lint(self, world: World) -> Iterator[Problem]:
        walls = world.tiles.placed("wall")
        ends = [
            (cell, far)
            for cell in sorted(self.reachable(world.stage, world.stage.start))
            for way in DIRECTIONS
            if not self.level.holds(beside(cell, way))
            and (far := self.corridors.beyond(cell, way)) in walls
        ]
        for cell, far in ends[:MOST_TILES_NAMED]:
            cause = f"this wall spoils a wrap: the corridor at tile {cell} runs off the edge to it."
            yield problem_at(
                self.level, replace(walls[far], cell=far), "half-wrap", cause, "warning"
            )


def _runs_sideways(actor: Actor, mover: MazeMover, leg: Leg) -> bool:
    (x0, y0), (x1, y1) = leg
    return abs(x1 - x0) > abs(y1 - y0) if (x0, y0) != (x1, y1) else mover.runs_sideways(actor)


def maze_of(world: World) -> Maze:
    return cast(Maze, world.movement)
