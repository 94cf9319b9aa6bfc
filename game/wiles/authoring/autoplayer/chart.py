"""How far each spot is from the nearest one that is wanted, enemies aside."""

from collections import defaultdict
from heapq import heappop, heappush

from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.pilot import Pilot, Spot

NO_ROUTE = 100_000.0
FIELDS_KEPT = 32


class Chart:
    """A pilot's links turned round, so that distances can spread back from the goal."""

    def __init__(self, pilot: Pilot, effort: Effort) -> None:
        self.pilot, self.effort = pilot, effort
        self.feeders: defaultdict[Spot, list[tuple[Spot, float]]] = defaultdict(list)
        self._explored: set[Spot] = set()
        self._fields: dict[frozenset[Spot], Field] = {}

    def explore(self, start: Spot) -> None:
        """Adds all that can be reached from a spot, if the player has found a new one."""
        if start in self._explored:
            return
        self._fields.clear()
        self._explored.add(start)
        edge = [start]
        while edge:
            spot = edge.pop()
            for there, cost in self.pilot.links(spot):
                self.feeders[there].append((spot, cost))
                if there not in self._explored:
                    self._explored.add(there)
                    edge.append(there)

    def field(self, wanted: frozenset[Spot]) -> "Field":
        if wanted not in self._fields:
            if len(self._fields) == FIELDS_KEPT:
                del self._fields[next(iter(self._fields))]
            self._fields[wanted] = Field(self, wanted)
        return self._fields[wanted]


class Field:
    """Dijkstra's search from every wanted spot at once, run only as far as anyone has asked."""

    def __init__(self, chart: Chart, wanted: frozenset[Spot]) -> None:
        self._chart, self._wanted = chart, wanted
        self._known: dict[Spot, float] = {}
        self._edge = [(0.0, spot) for spot in sorted(wanted)]

    def distance(self, spot: Spot) -> float:
        if spot in self._wanted or not self._wanted:
            return 0
        known, edge, feeders = self._known, self._edge, self._chart.feeders
        before = len(known)
        while edge and spot not in known:
            far, there = heappop(edge)
            if there not in known:
                known[there] = far
                for feeder, cost in feeders[there]:
                    if feeder not in known and feeder not in self._wanted:
                        heappush(edge, (far + cost, feeder))
        self._chart.effort.count_spots(len(known) - before)
        if spot not in known:
            known[spot] = NO_ROUTE + self._as_the_crow_flies(spot)
        return known[spot]

    def _as_the_crow_flies(self, spot: Spot) -> float:
        """There may be a way that the pilot cannot see, so it is still worth getting closer."""
        (x, y), _ = spot
        self._chart.effort.count_spots(len(self._wanted))
        tiles = min(abs(x - column) + abs(y - row) for (column, row), _ in self._wanted)
        return tiles * self._chart.pilot.tile_ticks
