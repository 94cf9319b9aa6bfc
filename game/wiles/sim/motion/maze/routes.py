"""Shortest routes through a maze, shared between every walker that wants the same one.

On a large maze a whole field costs more than a frame, and a moving player would need a new one
at every tile. There, a walker close to its target uses the start of the fresh field, and the rest
follow a `StaleField`: the last complete one, while the next is searched a slice at a time. When
that one takes over is fixed by counting ticks, never by what happens to be cached, so a restored
snapshot continues identically.
"""

from dataclasses import dataclass
from functools import lru_cache

from wiles.shared import Shared
from wiles.sim.motion.fields import NEARBY_NODES, DistanceField, RouteQuery, fields_kept
from wiles.sim.motion.maze.corridors import Corridors
from wiles.space import BACK, Direction

NODES_A_TICK = 2000
STEPS_NOTED_AHEAD = 100
CACHED_STEPS = 250_000


class RouteCache(Shared):
    """A maze's corridors, with a bounded cache of fields over them."""

    def __init__(self, corridors: Corridors) -> None:
        self.corridors = corridors
        size = len(corridors.nodes) + len(corridors.underpasses)
        self.large = size > NODES_A_TICK
        self.ticks_a_field = -(-size // NODES_A_TICK)
        self.field = lru_cache(fields_kept(len(corridors.cells)))(self._start_field)
        self._predecessors = lru_cache(8)(self._find_predecessors)
        self._next_steps: dict[tuple[int, RouteQuery], Direction | None] = {}

    def next_step(self, node: int, query: RouteQuery) -> Direction | None:
        """The way that the query's field leads from a node.

        Few fields of a large maze fit in the cache. So the next stretch of the route is noted
        too, and many enemies can each be bound somewhere else without a search at every step.
        """
        if (node, query) not in self._next_steps:
            if len(self._next_steps) > CACHED_STEPS:
                self._next_steps.clear()
            field, there = self.field(query), node
            for _ in range(STEPS_NOTED_AHEAD):
                choices = self.choices(there, query)
                way = self._next_steps[there, query] = field.best(choices)[0]
                if way is None or (there := choices[way]) in query.goals:
                    break
        return self._next_steps[node, query]

    def choices(self, node: int, query: RouteQuery) -> dict[Direction, int]:
        """Where each way out of a node leads, leaving out steps that the query forbids."""
        drops = self.corridors.drops
        return {
            way: there if there in query.goals else drops.get(there, there)
            for way, there in self.corridors.exits[node].items()
            if there not in query.barred
            and (not query.via or way in query.via or drops.get(there, there) not in query.goals)
        }

    def _start_field(self, query: RouteQuery) -> DistanceField:
        corridors, predecessors = self.corridors, self._predecessors(query.barred)
        if query.via:
            sides = [corridors.exits[g].get(BACK[way]) for g in query.goals for way in query.via]
            return DistanceField(predecessors, [node for node in sides if node is not None], query)
        if holes := [node for node in query.goals if node in corridors.drops]:
            # A hole that is itself the goal is reached by walking up to it.
            predecessors = predecessors.copy()
            for node in holes:
                predecessors[node] += corridors.neighbours[node]
        return DistanceField(predecessors, list(query.goals), query)

    def _find_predecessors(self, barred: frozenset[int]) -> list[tuple[int, ...]]:
        """For each node, the nodes from which one step arrives there."""
        corridors = self.corridors
        predecessors = corridors.neighbours.copy()
        for node in (*barred, *corridors.drops):
            predecessors[node] = ()
        for hole, end in corridors.drops.items():
            if hole not in barred:
                predecessors[end] += corridors.neighbours[hole]
        return predecessors


@dataclass(slots=True)
class StaleField:
    """Where a moving target was when the last field was finished, and the search for the next."""

    ready: RouteQuery
    pending: RouteQuery | None = None
    ticks: int = 0

    def search(self, cache: RouteCache) -> None:
        if self.pending is None:
            return
        self.ticks += 1
        cache.field(self.pending).grow_to(self.ticks * NODES_A_TICK)
        if self.ticks >= cache.ticks_a_field:
            self.ready, self.pending, self.ticks = self.pending, None, 0

    def follow(self, cache: RouteCache, node: int, fresh: RouteQuery) -> Direction | None:
        field = cache.field(fresh)
        field.grow_to(NEARBY_NODES)
        choices = cache.choices(node, fresh)
        if field.reached < NEARBY_NODES or any(
            field.steps[there] <= field.nearby for there in choices.values()
        ):
            return field.best(choices)[0]
        if self.pending is None and self.ready != fresh:
            self.pending = fresh
        return cache.field(self.ready).best(cache.choices(node, self.ready))[0]
