"""Finding keys that make progress and stay alive for a while.

It is a greedy best-first search. A move is queued by what it promises and played only when it is
the most promising, so with nothing in the way the search goes straight down one line. When that
line dies, the next best is a late change of mind, and then an earlier one.

A move's promise is its distance from the goal plus the `debt` of the line that leads to it. Debt
falls with each prize, and rises with time, twitches, close shaves and spots that have been tried
before. That last is what fills up a dead end until the search spills out of it.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice
from random import Random
from typing import NamedTuple

from wiles.authoring.autoplayer.chart import Chart
from wiles.authoring.autoplayer.pilot import Move, Spot
from wiles.sim.core.snapshot import Snapshot, snapshot
from wiles.sim.core.terms import HARMFUL, TANGIBLE
from wiles.sim.core.world import World
from wiles.space import TILE

# Debts, in ticks of distance.
PRIZE = 10
A_TICK = 0.1
TEDIUM = 6
CLOSE_SHAVE = 200
TWITCH = 40
WHIM = 3
"""The most that chance adds to a move, so that each seed takes its own route."""

ELBOW_ROOM = TILE * 5 // 4
SHORTEST_HOLD = 3
"""A move that changes the keys for fewer ticks is a twitch, which hands seldom get right."""
LONGEST_MOVE = 300
MOMENT = 8
"""Lines that come to the same place within so many ticks of each other count as one."""


class Plan(NamedTuple):
    keys: bytes = b""
    end: Spot | None = None
    """Where it should leave the player. None if it was only the slowest way to lose a life."""
    gains_ground: bool = False


@dataclass(slots=True)
class Line:
    """Some keys that have been played, and what came of them."""

    keys: bytes
    debt: float
    wanted: frozenset[Spot]
    taken: Snapshot


class Search:
    def __init__(self, chart: Chart, random: Random, trodden: Counter[Spot]) -> None:
        self._chart, self._pilot, self._effort = chart, chart.pilot, chart.effort
        self._random = random
        self._tries = trodden.copy()
        self._queue: list[tuple[float, int, Line, Move]] = []
        self._order = count()
        self._seen: set[Hashable] = set()

    def run(self, world: World, ticks: int, tries: int) -> Plan:
        """Plays at most `tries` moves, for a plan that lasts `ticks`. The world is used up."""
        pilot, horizon = self._pilot, world.clock + ticks
        wanted = pilot.wanted(world)
        latest: Line | None
        latest, to_beat = self._branch(world, b"", 0, wanted, gained=False)
        longest, safest, least = b"", None, 0.0
        for tried in range(tries):
            # Having a safe plan, it looks only so much longer for one that also gets somewhere.
            if not self._queue or self._effort.spent or (safest and tried > tries // 2):
                break
            *_, line, move = heappop(self._queue)
            if line is not latest:
                world = line.taken.restore()
            latest = None
            self._tries[move.spot] += 1
            held = world.keys
            played, closeness = self._play(world, move)
            keys = line.keys + played
            if world.status == "won":
                return Plan(keys, pilot.spot(world), gains_ground=True)
            longest = max(longest, keys, key=len)
            if world.dying or not self._is_new(world):
                continue
            wanted = line.wanted & pilot.wanted(world)
            debt = line.debt + A_TICK * len(played) + CLOSE_SHAVE * closeness**2
            debt += TWITCH * (len(played) < SHORTEST_HOLD and world.keys != held)
            debt -= PRIZE * (len(line.wanted) - len(wanted))
            gained = len(wanted) < len(line.wanted)
            latest, promise = self._branch(world, keys, debt, wanted or pilot.wanted(world), gained)
            if world.clock >= horizon and pilot.is_settled(world):
                plan = Plan(keys, pilot.spot(world), gains_ground=promise < to_beat)
                if plan.gains_ground:
                    return plan
                if safest is None or promise < least:
                    safest, least = plan, promise
        return safest or Plan(longest)

    def _branch(
        self, world: World, keys: bytes, debt: float, wanted: frozenset[Spot], gained: bool
    ) -> tuple[Line, float]:
        """Queues the moves from here. Gives the line, and the promise of the best of them."""
        field = self._chart.field(wanted)
        moves = [(move.cost + field.distance(move.spot), move) for move in self._pilot.moves(world)]
        nearest = min((distance for distance, _ in moves), default=0)
        if gained:  # That the next prize is further off must not count against taking this one.
            debt -= nearest
        line = Line(keys, debt, wanted, snapshot(world))
        self._effort.count_snapshot(line.taken)
        self._effort.count_spots(len(wanted))
        for distance, move in moves:
            doubt = TEDIUM * self._tries[move.spot] + WHIM * self._random.random()
            heappush(self._queue, (debt + distance + doubt, next(self._order), line, move))
        return line, debt + nearest

    def _play(self, world: World, move: Move) -> tuple[bytes, float]:
        """Gives the keys that it took, and how close a shave it was."""
        played, closeness = bytearray(), 0.0
        for keys in islice(move.steering(world), LONGEST_MOVE):
            world.step(keys)
            played.append(keys)
            if world.tick % 2:
                closeness = max(closeness, _closeness(world))
            while world.freeze and is_in_play(world):
                world.step(keys)
                played.append(keys)
            if not is_in_play(world):
                break
        self._effort.count_ticks(world, len(played))
        return bytes(played), closeness

    def _is_new(self, world: World) -> bool:
        pilot, before = self._pilot, len(self._seen)
        self._seen.add((pilot.spot(world), pilot.bearing(world), world.clock // MOMENT))
        return len(self._seen) > before


def is_in_play(world: World) -> bool:
    return world.status == "playing" and not world.dying


def press(world: World, keys: Iterable[int]) -> int:
    """Plays keys until they run out or the life is over, and says how many that took."""
    began = world.tick
    for each in keys:
        if not is_in_play(world):
            break
        world.step(each)
    return world.tick - began


def _closeness(world: World) -> float:
    """Of the nearest harmful enemy: 1 when touching, down to 0 when there is elbow room."""
    player, least = world.player, ELBOW_ROOM
    for enemy in world.enemies:
        across = abs(enemy.x - player.x) - enemy.half_width - player.half_width
        if across < least and enemy.traits[HARMFUL] and enemy.traits[TANGIBLE]:
            below = enemy.y - player.y
            down = max(below - enemy.height, -below - player.height)
            least = min(least, max(across, down, 0))
    return 1 - least / ELBOW_ROOM
