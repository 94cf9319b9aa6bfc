"""Finding keys that make progress and stay alive for a while.

It is a greedy best-first search. A move is queued by what it promises and played only when it is
the most promising, so with nothing in the way the search goes straight down one line. When that
line dies, the next best is a late change of mind, and then an earlier one.

A move's promise is its distance from the aims plus the `debt` of the line that leads to it. Debt
falls with each gain, and rises with time, twitches, close shaves and spots that have been tried
before. That last is what fills up a dead end until the search spills out of it.

Each death puts the keys that led to it under suspicion, so that the search backs further up. After
several it flees: it drops its aims, and takes the first line that lasts. If every way on is only
unpleasant, it would spend its tries on short lines, so after many it hurries: it favours long ones.

Copying a world costs as much as a move, so a line keeps no copy until the search comes back to it.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, islice
from random import Random
from typing import NamedTuple

from wiles.authoring.autoplayer.actions import Actions, Forecast
from wiles.authoring.autoplayer.aims import Aims, Interests
from wiles.authoring.autoplayer.chart import Chart
from wiles.authoring.autoplayer.controls import SeatControls
from wiles.authoring.autoplayer.pilot import Move, Spot, has_actions
from wiles.authoring.autoplayer.survey import is_springy
from wiles.sim.core.actor import Player
from wiles.sim.core.declare import PLATFORM
from wiles.sim.core.terms import HARMFUL, TANGIBLE
from wiles.sim.core.world import World
from wiles.space import TILE, Cell

# Debts, in ticks of distance.
A_TICK = 0.1
TEDIUM = 6
CLOSE_SHAVE = 200
TWITCH = 40
UNSAFE = 40
WASTED_ACTION = 40
SUSPICION = 0.1
"""For each tick that a line shares with one that has died."""
WHIM = 3
"""The most that chance adds to a move, so that each seed takes its own route."""
A_TICK_IN_A_HURRY = -3
A_TICK_OF_FUSE = -1
"""A fuse must be waited out somehow, and there is no need to try every way of doing so."""

# The same, while it flees.
A_VISIT = 30
A_TICK_ALIVE = -0.3
SHARE_OF_RISK = 0.3

ELBOW_ROOM = TILE * 5 // 4
SHORTEST_HOLD = 3
"""A move that changes the keys for fewer ticks is a twitch, which hands seldom get right."""
LONGEST_MOVE = 300
MOMENT = 8
"""Lines that come to the same place within so many ticks of each other count as one."""
TICKS_BETWEEN_COPIES = 20
TRIES_A_FORECAST = 10
TRIES_TO_BETTER_A_SAFE_PLAN = 80


class Plan(NamedTuple):
    keys: bytes = b""
    end: Spot | None = None
    """Where it should leave the player. None if it was only the slowest way to lose a life."""
    gains_ground: bool = False
    world: World | None = None
    """As it should be at the end."""


@dataclass(slots=True)
class Line:
    """Some keys that have been played, and what came of them."""

    parent: "Line | None"
    keys: bytes
    debt: float
    aims: Aims
    forecast: Forecast
    bricks: list[Cell]
    """Those beside the player that are in the way."""
    world: World | None = None
    risk: float = 0
    """The part of its debt that counts while it flees."""
    deaths: int = 0
    """How many of the lines that go on from it have died."""
    waited: int = 0
    """How many of its ticks were spent waiting for a forecast to come true."""

    def blame(self) -> None:
        line: Line | None = self
        while line:
            line.deaths += 1
            line = line.parent

    def suspicion(self) -> float:
        line, shared = self, 0.0
        while line.parent:
            shared += line.deaths * (len(line.keys) - len(line.parent.keys))
            line = line.parent
        return SUSPICION * shared


@dataclass
class Mind:
    """What one seat's searches have in common."""

    controls: SeatControls
    interests: Interests
    actions: Actions
    random: Random
    trodden: Counter[Spot]
    """Where it has been since its last gain."""
    caution: float = 1
    """How much it minds a close shave. It falls while it is getting nowhere."""
    threatened: bool = False
    """Whether a move that it has imagined since its last look lost a life."""


class Search:
    def __init__(self, mind: Mind, chart: Chart) -> None:
        self._mind, self._chart, self._pilot = mind, chart, chart.pilot
        self._controls, self._effort = mind.controls, mind.controls.effort
        self._tries = mind.trodden.copy()
        self._queue: list[tuple[float, int, float, Line, Move]] = []
        self._order = count()
        self._seen: set[Hashable] = set()
        self._fleeing = self._hurrying = False

    def run(self, world: World, ticks: int, tries: int) -> Plan:
        """Plays at most `tries` moves, for a plan that lasts `ticks`. The world is left alone."""
        pilot, mind, horizon = self._pilot, self._mind, world.clock + ticks
        motion = type(pilot.player(world).mover)
        forecast = mind.actions.forecast(world, pilot, ())
        root = Line(None, b"", 0, mind.interests.aims(world, pilot), forecast, [], world)
        to_beat = self._branch(world, root, gain=0)
        latest: Line | None = None
        longest, safest, least, tried = b"", None, 0.0, 0.0
        # Having a safe plan, it looks only so much longer for one that also gets somewhere.
        enough = min(tries / 2, TRIES_TO_BETTER_A_SAFE_PLAN)
        while self._queue and tried < (enough if safest else tries) and not self._effort.spent:
            if not (safest or self._fleeing):
                if root.deaths >= tries * pilot.fatal_share:
                    self._flee()
                elif tried >= enough and not self._hurrying:
                    self._hurry()
            line, move = self._most_promising()
            if line is not latest:
                world = self._world_at(line)
            latest = None
            waiting = world.clock < line.forecast.until
            self._tries[move.spot] += not (waiting or move.action or move.patient)
            tried += 0.25 if waiting else 1
            played, debt = self._play(world, move)
            keys = line.keys + played
            if world.status == "won":
                return Plan(keys, move.spot, True, world)
            longest = max(longest, keys, key=len)
            if not self._controls.is_in_play(world):
                line.blame()
                mind.threatened = True
                continue
            if not played:
                continue
            if type(pilot.player(world).mover) is not motion:  # Another pilot must go on from here.
                return Plan(keys, move.spot, True, world)
            if not self._is_new(world, line, move):
                continue
            latest, gain = self._extend(line, world, move, keys, debt)
            if move.action and latest.forecast.until:
                tried += TRIES_A_FORECAST
            promise = self._branch(world, latest, gain)
            if world.clock >= max(horizon, latest.forecast.until) and pilot.is_settled(world):
                plan = Plan(keys, pilot.spot(world), promise < to_beat, world)
                if plan.gains_ground or self._fleeing:
                    return plan
                if safest is None or promise < least:
                    safest, least = plan._replace(world=None), promise
        return safest or Plan(longest)

    def _flee(self) -> None:
        """From now on it forgets its aims, and makes for where it has not yet looked."""
        self._fleeing = True
        self._tries -= self._mind.trodden
        self._queue_again()

    def _hurry(self) -> None:
        self._hurrying = True
        self._queue_again()

    def _queue_again(self) -> None:
        queued, self._queue = self._queue, []
        for *_, promise, line, move in queued:
            self._add(line, move, promise)

    def _add(self, line: Line, move: Move, promise: float) -> None:
        if self._fleeing:
            promise = move.cost + A_VISIT * self._tries[move.spot]
            promise += A_TICK_ALIVE * len(line.keys) + line.risk
        elif self._hurrying:
            promise += A_TICK_IN_A_HURRY * len(line.keys)
        heappush(self._queue, (promise, next(self._order), promise, line, move))

    def _most_promising(self) -> tuple[Line, Move]:
        """A move whose line has come under more suspicion since it was queued waits longer."""
        while True:
            queued_at, order, promise, line, move = heappop(self._queue)
            if (now := promise + line.suspicion()) <= queued_at:
                return line, move
            heappush(self._queue, (now, order, promise, line, move))

    def _world_at(self, line: Line) -> World:
        """A copy of the world at the end of a line, played again from the last one kept."""
        missing = []
        while line.world is None:
            assert line.parent
            missing.append(line)
            line = line.parent
        world, kept_at = self._effort.copy(line.world), len(line.keys)
        for each in reversed(missing):
            self._controls.press(world, each.keys[len(line.keys) :])
            line = each
            if len(line.keys) - kept_at >= TICKS_BETWEEN_COPIES:
                line.world, kept_at = self._effort.copy(world), len(line.keys)
        return world

    def _extend(
        self, line: Line, world: World, move: Move, keys: bytes, debt: float
    ) -> tuple[Line, float]:
        """Returns the longer line, and what its last move gained."""
        pilot, actions = self._pilot, self._mind.actions
        aims = self._mind.interests.aims(world, pilot)
        self._effort.count_spots(len(aims.spots) // 8)
        gain = aims.gain_since(line.aims)
        forecast = line.forecast if world.clock < line.forecast.until else Forecast()
        risk = line.risk + SHARE_OF_RISK * debt
        debt += line.debt - gain + UNSAFE * (pilot.player(world).cell in aims.unsafe)
        if move.action:
            forecast = actions.forecast(world, pilot, line.bricks)
            broken = any(not world.movement.is_solid(cell) for cell in line.bricks)
            worked = gain > 0 or forecast.gain > 0 or broken
            actions.learn(move.action, worked)
            debt += (
                -forecast.gain - UNSAFE
                if worked
                else WASTED_ACTION + max(0, forecast.until - world.clock)
            )
        waited = line.waited + (len(keys) - len(line.keys) if line.forecast.until else 0)
        return Line(line, keys, debt, aims, forecast, [], risk=risk, waited=waited), gain

    def _branch(self, world: World, line: Line, gain: float) -> float:
        """Queues the moves from the end of a line. Returns the promise of the best of them."""
        pilot, aims, parent = self._pilot, line.aims, line.parent
        moves = [*pilot.moves(world), *self._attacks(world, line)]
        if line.forecast.until and (here := pilot.spot(world))[0] not in line.forecast.danger:
            moves = [move._replace(cost=0) if move.spot == here else move for move in moves]
        distances = [move.cost + self._distance(move.spot, line) for move in moves]
        nearest = min(distances, default=0)
        if parent and (parent.aims.spots != aims.spots or parent.forecast != line.forecast):
            # That the next aim is further off must not count against reaching this one.
            line.debt -= nearest
            before = (move.cost + self._distance(move.spot, parent) for move in moves)
            line.debt += min(before, default=0) if gain <= 0 or aims.actors or aims.tiles else 0
        for distance, move in zip(distances, moves, strict=True):
            doubt = WHIM * self._mind.random.random() + UNSAFE * (move.spot[0] in aims.unsafe)
            if not ((move.action and move.cost < 0) or move.patient or line.forecast.until):
                doubt += TEDIUM * self._tries[move.spot]
            self._add(line, move, line.debt + distance + doubt + A_TICK_OF_FUSE * line.waited)
        return line.debt + nearest

    def _distance(self, spot: Spot, line: Line) -> float:
        if line.forecast.until:
            danger = line.forecast.danger
            return UNSAFE + self._chart.distance_to_safety(spot, danger) if spot[0] in danger else 0
        return self._chart.distance(spot, line.aims.spots)

    def _attacks(self, world: World, line: Line) -> list[Move]:
        pilot, aims = self._pilot, line.aims
        armed = has_actions(pilot.player(world)) and not line.forecast.until
        if not (armed or aims.actors or aims.tiles):
            return []
        actors = [each for each in world.roster.awake if each.id in aims.actors]
        tiles = sorted(filter(world.movement.is_solid, aims.tiles))
        open_to_attack = [a for a in actors if is_springy(a) or not a.traits[HARMFUL]]
        moves = pilot.attacks(world, open_to_attack, tiles)
        if armed:
            in_the_way = self._chart.bricks_in_the_way(pilot.spot(world), aims.spots)
            line.bricks = list(filter(world.movement.is_solid, in_the_way))
            foes = [a.cell for a in actors if a.traits[HARMFUL] or not a.hears("touched")]
            moves += self._mind.actions.moves(world, pilot, [*line.bricks, *tiles, *foes])
        return moves

    def _play(self, world: World, move: Move) -> tuple[bytes, float]:
        """Returns the keys that it took, and the debt that they ran up."""
        controls, played, closeness = self._controls, bytearray(), 0.0
        player = controls.player(world)
        held, mover = player.seat.keys, player.mover
        for keys in islice(move.steering(world), LONGEST_MOVE):
            controls.step(world, keys)
            played.append(keys)
            if not world.tick % 3:
                closeness = max(closeness, _closeness(world, player))
            while world.freeze and controls.is_in_play(world):
                controls.step(world, keys)
                played.append(keys)
            if player.mover is not mover or not controls.is_in_play(world):
                break
        self._effort.count_ticks(world, len(played))
        shave = CLOSE_SHAVE * self._mind.caution * closeness**2
        twitch = len(played) < SHORTEST_HOLD and player.seat.keys != held
        return bytes(played), A_TICK * len(played) + shave + TWITCH * twitch

    def _is_new(self, world: World, line: Line, move: Move) -> bool:
        pilot, before = self._pilot, len(self._seen)
        doing = move.action, line.forecast.until, len(world.roster.actors)
        self._seen.add((pilot.spot(world), pilot.bearing(world), world.clock // MOMENT, doing))
        return len(self._seen) > before


def _closeness(world: World, player: Player) -> float:
    """Of the nearest harmful enemy or thing: 1 when touching, down to 0 with elbow room."""
    least = ELBOW_ROOM
    for actor in world.roster.awake:
        across = abs(actor.x - player.x) - actor.half_width - player.half_width
        if across < least and actor.traits[HARMFUL] and actor.traits[TANGIBLE]:
            below = actor.y - player.y
            if below > TILE // 4 and is_springy(actor) and world.stage.movement == PLATFORM:
                continue  # To come down on it is a stomp.
            down = max(below - actor.height, -below - player.height)
            least = min(least, max(across, down, 0))
    return 1 - least / ELBOW_ROOM
