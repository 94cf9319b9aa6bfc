"""Distances to a goal over any graph of numbered nodes.

A `DistanceField` is a breadth-first search run backwards, and only as far as anyone has asked. It
depends on nothing but its graph and its `RouteQuery`, so a cache of them is no part of a world's
state: a hit and a miss give the same answer.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from wiles.space import Direction

FAR = 1 << 29
NO_ROUTE = 1_000_000
"""What a script is told in place of FAR."""
NEARBY_NODES = 500
CACHED_NODES = 1_500_000
LONGEST_ROUTE_SHOWN = 200

Choice = TypeVar("Choice")


def fields_kept(nodes: int) -> int:
    """How many fields of a graph of this size to cache."""
    return min(1024, max(12, CACHED_NODES // nodes))


class RouteQuery(NamedTuple):
    goals: tuple[int, ...]
    via: tuple[Direction, ...]
    """If any are listed, the last step must be one of them."""
    barred: frozenset[int]


class DistanceField:
    __slots__ = ("depth", "frontier", "nearby", "predecessors", "reached", "steps")

    def __init__(
        self, predecessors: list[tuple[int, ...]], seeds: list[int], query: RouteQuery
    ) -> None:
        self.predecessors = predecessors
        self.steps = [FAR] * len(predecessors)
        self.depth = 1 if query.via else 0
        for node in seeds:
            self.steps[node] = self.depth
        # Marking the goal as seen also keeps routes from passing through it.
        for node in query.goals:
            self.steps[node] = 0
        self.frontier = seeds
        self.reached = len(seeds)
        self.nearby = self.depth  # The depth that the first NEARBY_NODES nodes go to.

    def grow(self) -> None:
        steps, predecessors, depth = self.steps, self.predecessors, self.depth + 1
        frontier = []
        for node in self.frontier:
            for predecessor in predecessors[node]:
                if steps[predecessor] == FAR:
                    steps[predecessor] = depth
                    frontier.append(predecessor)
        if self.reached < NEARBY_NODES:
            self.nearby = depth
        self.frontier, self.depth = frontier, depth
        self.reached += len(frontier)

    def grow_to(self, nodes: int) -> None:
        while self.frontier and self.reached < nodes:
            self.grow()

    def best(self, choices: Mapping[Choice, int]) -> tuple[Choice | None, int]:
        """The first of the choices that is nearest the goal, and how near."""
        steps = self.steps
        while True:
            best, least = None, FAR
            for way, node in choices.items():
                if steps[node] < least:
                    best, least = way, steps[node]
            if best or not self.frontier:
                return best, least
            self.grow()
