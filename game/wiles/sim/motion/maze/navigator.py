"""Answers questions about routes, from the fields in a route cache."""

from wiles.sim.motion.fields import FAR, LONGEST_ROUTE_SHOWN, RouteQuery
from wiles.sim.motion.maze.routes import RouteCache, StaleField
from wiles.space import Cell, Direction


class Navigator:
    __slots__ = ("cache", "stale_fields")

    def __init__(self, cache: RouteCache) -> None:
        self.cache = cache
        self.stale_fields: dict[tuple[int, tuple[Direction, ...], frozenset[int]], StaleField] = {}
        """For each player's id, and each way of reaching that player."""

    def search(self) -> None:
        """Does this tick's slice of each search that is under way."""
        for stale in self.stale_fields.values():
            stale.search(self.cache)

    def step_to_player(self, node: int, query: RouteQuery, id: int) -> Direction | None:
        if not self.cache.large:
            return self.step_to_actor(node, query)
        stale = self.stale_fields.setdefault((id, query.via, query.barred), StaleField(query))
        return stale.follow(self.cache, node, query)

    def step_to_tile(self, node: int, query: RouteQuery) -> Direction | None:
        cache = self.cache
        return cache.next_step(node, query) if cache.large else self.step_to_actor(node, query)

    def step_to_actor(self, node: int, query: RouteQuery) -> Direction | None:
        return self.cache.field(query).best(self.cache.choices(node, query))[0]

    def steps(self, node: int, query: RouteQuery) -> int | None:
        """The length of the shortest route, if there is one."""
        if node in query.goals:
            return 0
        _, steps = self.cache.field(query).best(self.cache.choices(node, query))
        return None if steps == FAR else steps + 1

    def route(self, node: int, query: RouteQuery) -> list[Cell]:
        """The tiles along the shortest route, for the inspector."""
        cache, nodes = self.cache, [node]
        while nodes[-1] not in query.goals and len(nodes) < LONGEST_ROUTE_SHOWN:
            choices = cache.choices(nodes[-1], query)
            way, _ = cache.field(query).best(choices)
            if way is None:
                break
            nodes.append(choices[way])
        return [cache.corridors.cells[node] for node in nodes]
