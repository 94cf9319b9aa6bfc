"""Shortest routes through a maze, shared between every enemy that wants the same one.

A `Field` holds each node's distance to a goal. It is a breadth-first search run backwards, and
only as far as anyone has asked. Fields depend on nothing but their `Quest`, so the cache of them
is no part of a world's state: a hit and a miss give the same answer.

On a large maze a whole field costs more than a frame, and a moving player would need a new one
at every tile. There, an enemy close to its prey uses the start of the fresh field, and the rest
follow a `Scent`: the last complete field, while the next one is searched a slice at a time. When
that one takes over is fixed by counting ticks, never by what happens to be cached, so a restored
snapshot continues identically.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wiles.shared import Shared
from wiles.sim.movement.corridors import Corridors
from wiles.space import BACK, Direction

FAR = 1 << 29
NODES_A_TICK = 2000
NEARBY_NODES = 500
CACHED_NODES = 1_500_000
SIGNPOSTS_AHEAD = 100
CACHED_SIGNPOSTS = 250_000


class Quest(NamedTuple):
    goals: tuple[int, ...]
    via: tuple[Direction, ...]
    """If any are listed, the last step must be one of them."""
    barred: frozenset[int]


class Field:
    __slots__ = ("depth", "edge", "feeders", "nearby", "reached", "steps")

    def __init__(self, feeders: list[tuple[int, ...]], seeds: list[int], quest: Quest) -> None:
        self.feeders = feeders
        self.steps = [FAR] * len(feeders)
        self.depth = 1 if quest.via else 0
        for node in seeds:
            self.steps[node] = self.depth
        # Marking the goal as seen also keeps routes from passing through it.
        for node in quest.goals:
            self.steps[node] = 0
        self.edge = seeds
        self.reached = len(seeds)
        self.nearby = self.depth  # The depth that the first NEARBY_NODES nodes go to.

    def grow(self) -> None:
        steps, feeders, depth = self.steps, self.feeders, self.depth + 1
        edge = []
        for node in self.edge:
            for feeder in feeders[node]:
                if steps[feeder] == FAR:
                    steps[feeder] = depth
                    edge.append(feeder)
        if self.reached < NEARBY_NODES:
            self.nearby = depth
        self.edge, self.depth = edge, depth
        self.reached += len(edge)

    def grow_to(self, nodes: int) -> None:
        while self.edge and self.reached < nodes:
            self.grow()

    def best(self, choices: Mapping[Direction, int]) -> tuple[Direction | None, int]:
        """The first of the choices that is nearest the goal, and how near."""
        steps = self.steps
        while True:
            best, least = None, FAR
            for way, node in choices.items():
                if steps[node] < least:
                    best, least = way, steps[node]
            if best or not self.edge:
                return best, least
            self.grow()


class Atlas(Shared):
    """A maze's corridors, with a bounded cache of fields over them."""

    def __init__(self, corridors: Corridors) -> None:
        self.corridors = corridors
        size = len(corridors.cells)
        self.large = size > NODES_A_TICK
        self.ticks_a_field = -(-size // NODES_A_TICK)
        self.field = lru_cache(min(1024, max(12, CACHED_NODES // size)))(self._start_field)
        self._feeders = lru_cache(8)(self._find_feeders)
        self._signposts: dict[tuple[int, Quest], Direction | None] = {}

    def signpost(self, node: int, quest: Quest) -> Direction | None:
        """The way that the quest's field leads from a node.

        Few fields of a large maze fit in the cache. So the next stretch of the route is noted
        too, and many enemies can each be bound somewhere else without a search at every step.
        """
        if (node, quest) not in self._signposts:
            if len(self._signposts) > CACHED_SIGNPOSTS:
                self._signposts.clear()
            field, there = self.field(quest), node
            for _ in range(SIGNPOSTS_AHEAD):
                choices = self.choices(there, quest)
                way = self._signposts[there, quest] = field.best(choices)[0]
                if way is None or (there := choices[way]) in quest.goals:
                    break
        return self._signposts[node, quest]

    def choices(self, node: int, quest: Quest) -> dict[Direction, int]:
        """Where each way out of a node leads, leaving out steps that the quest forbids."""
        drops = self.corridors.drops
        return {
            way: there if there in quest.goals else drops.get(there, there)
            for way, there in self.corridors.exits[node].items()
            if there not in quest.barred
            and (not quest.via or way in quest.via or drops.get(there, there) not in quest.goals)
        }

    def _start_field(self, quest: Quest) -> Field:
        corridors, feeders = self.corridors, self._feeders(quest.barred)
        if quest.via:
            sides = [corridors.exits[g].get(BACK[way]) for g in quest.goals for way in quest.via]
            return Field(feeders, [node for node in sides if node is not None], quest)
        if holes := [node for node in quest.goals if node in corridors.drops]:
            # A hole that is itself the goal is reached by walking up to it.
            feeders = feeders.copy()
            for node in holes:
                feeders[node] += corridors.neighbours[node]
        return Field(feeders, list(quest.goals), quest)

    def _find_feeders(self, barred: frozenset[int]) -> list[tuple[int, ...]]:
        """For each node, the nodes from which one step arrives there."""
        corridors = self.corridors
        feeders = corridors.neighbours.copy()
        for node in (*barred, *corridors.drops):
            feeders[node] = ()
        for hole, end in corridors.drops.items():
            if hole not in barred:
                feeders[end] += corridors.neighbours[hole]
        return feeders


@dataclass(slots=True)
class Scent:
    """Where some prey was when the last field was finished, and the search for the next."""

    ready: Quest
    pending: Quest | None = None
    ticks: int = 0

    def search(self, atlas: Atlas) -> None:
        if self.pending is None:
            return
        self.ticks += 1
        atlas.field(self.pending).grow_to(self.ticks * NODES_A_TICK)
        if self.ticks >= atlas.ticks_a_field:
            self.ready, self.pending, self.ticks = self.pending, None, 0

    def follow(self, atlas: Atlas, node: int, fresh: Quest) -> Direction | None:
        field = atlas.field(fresh)
        field.grow_to(NEARBY_NODES)
        choices = atlas.choices(node, fresh)
        if field.reached < NEARBY_NODES or any(
            field.steps[there] <= field.nearby for there in choices.values()
        ):
            return field.best(choices)[0]
        if self.pending is None and self.ready != fresh:
            self.pending = fresh
        return atlas.field(self.ready).best(atlas.choices(node, self.ready))[0]
