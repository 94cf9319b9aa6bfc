"""How far each spot is from the nearest one that is wanted, enemies aside."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.pilot import Pilot, Spot
from wiles.space import Cell

NO_ROUTE = 100_000.0
FEW = 6
"""Up to so many wanted spots are each searched back from. With more, one is likely to be near."""
SEARCHES_KEPT = 1024

Links = Callable[[Spot], list[tuple[Spot, float]]]


class Spread:
    """Dijkstra's search from one spot, run only as far as anyone has asked."""

    def __init__(self, start: Spot, links: Links, effort: Effort) -> None:
        self._links, self._effort = links, effort
        self.known: dict[Spot, float] = {}
        """The nearest first."""
        self._edge = [(0.0, start)]

    def further(self) -> Iterator[Spot]:
        known, edge = self.known, self._edge
        while edge:
            far, spot = heappop(edge)
            if spot not in known:
                known[spot] = far
                self._effort.count_spots(1)
                for there, cost in self._links(spot):
                    if there not in known:
                        heappush(edge, (far + cost, there))
                yield spot

    def first(self, suits: Callable[[Spot], bool]) -> Spot | None:
        return next(filter(suits, self.known), None) or next(filter(suits, self.further()), None)

    def distance(self, spot: Spot) -> float:
        if spot not in self.known:
            next(filter(spot.__eq__, self.further()), None)
        return self.known.get(spot, NO_ROUTE)


class Chart:
    def __init__(self, pilot: Pilot, effort: Effort) -> None:
        self.pilot, self._effort = pilot, effort
        self._links: dict[Spot, list[tuple[Spot, float]]] = {}
        self._feeders: defaultdict[Spot, list[tuple[Spot, float]]] = defaultdict(list)
        self._outward: dict[Spot, Spread] = {}
        self._inward: dict[Spot, Spread] = {}

    def distance(self, spot: Spot, wanted: frozenset[Spot]) -> float:
        if spot in wanted or not wanted:
            return 0
        far = NO_ROUTE
        if len(wanted) <= FEW:
            self._explore(spot)
            far = min(self._towards(each).distance(spot) for each in wanted)
        elif found := self._from(spot).first(wanted.__contains__):
            far = self._from(spot).known[found]
        return far if far < NO_ROUTE else NO_ROUTE + self._as_the_crow_flies(spot, wanted)

    def nearest(self, spot: Spot, wanted: frozenset[Spot]) -> Spot | None:
        return self._from(spot).first(wanted.__contains__) if wanted else None

    def distance_to_safety(self, spot: Spot, danger: frozenset[Cell]) -> float:
        spread = self._from(spot)
        found = spread.first(lambda there: there[0] not in danger)
        return spread.known[found] if found else 0

    def bricks_in_the_way(self, spot: Spot, wanted: frozenset[Spot]) -> list[Cell]:
        """Those next to the spot that are on a shortest route."""
        return [
            there[0]
            for there, cost in self._links_of(spot)
            if there[0] in self.pilot.bricks
            and wanted
            and cost + self.distance(there, wanted) <= self.distance(spot, wanted) + 1
        ]

    def _links_of(self, spot: Spot) -> list[tuple[Spot, float]]:
        self._explore(spot)
        return self._links[spot]

    def _explore(self, start: Spot) -> None:
        """Adds all that can be reached from a spot, if it is a new one."""
        edge, pilot = [start], self.pilot
        while edge:
            if (spot := edge.pop()) in self._links:
                continue
            links = [(there, cost + pilot.toll(there[0])) for there, cost in pilot.links(spot)]
            self._links[spot] = links
            self._effort.count_spots(1 + len(links))
            for there, cost in links:
                self._inward.clear()
                self._feeders[there].append((spot, cost))
                edge.append(there)

    def _from(self, spot: Spot) -> Spread:
        return self._spread(self._outward, spot, self._links_of)

    def _towards(self, spot: Spot) -> Spread:
        return self._spread(self._inward, spot, self._feeders.__getitem__)

    def _spread(self, kept: dict[Spot, Spread], start: Spot, links: Links) -> Spread:
        if start not in kept:
            if len(kept) == SEARCHES_KEPT:
                del kept[next(iter(kept))]
            kept[start] = Spread(start, links, self._effort)
        return kept[start]

    def _as_the_crow_flies(self, spot: Spot, wanted: frozenset[Spot]) -> float:
        """There may be a way that the pilot cannot see, so it is still worth getting closer."""
        (x, y), _ = spot
        self._effort.count_spots(len(wanted))
        tiles = min(abs(x - column) + abs(y - row) for (column, row), _ in wanted)
        return tiles * self.pilot.tile_ticks
