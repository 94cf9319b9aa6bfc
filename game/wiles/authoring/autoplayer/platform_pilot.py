"""Getting about platforms: a move is a tile's run, or a leap that is steered at a foothold."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import partial
from typing import cast

from wiles.authoring.autoplayer.climbing import climbs_from, moves_on_a_ladder
from wiles.authoring.autoplayer.leap_graph import HIGHEST_LEAP, LEAP_COST, LONGEST_LEAP, LeapGraph
from wiles.authoring.autoplayer.leaps import FULL_HOLD
from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, Spot, pause
from wiles.authoring.autoplayer.runner_keys import RunnerKeys
from wiles.authoring.autoplayer.survey import Survey, is_springy, tiles_on
from wiles.sim.core.actor import Actor
from wiles.sim.core.keys import RUN
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.motion.base import solids_of
from wiles.sim.motion.platform.gait import RUNNING_JUMP_FROM
from wiles.sim.motion.platform.movement import platform_of
from wiles.sim.motion.platform.runner import Runner
from wiles.space import TILE, Cell

HOLDS = (0, 10, FULL_HOLD)
"""How long the jump key is down in a step off a ledge, a hop and a full jump."""
A_TILE_OF_RIDE = 20
EAGERNESS = -20
STOMPS_WITHIN = 5


class PlatformPilot(Pilot):
    action_keys = (RUN,)
    fatal_share = 0.15  # A leap that falls short is no reason to run away.
    has_momentum = True

    def __init__(self, world: World, seat: int, survey: Survey, earlier: Pilot | None) -> None:
        super().__init__(world, seat, survey, earlier)
        self._platform, self._survey = platform_of(world), survey
        known = earlier._graph if isinstance(earlier, PlatformPilot) else None
        self._graph: LeapGraph = LeapGraph(world, self, survey, known)
        self._keys = RunnerKeys(seat, self._graph)
        self.tile_ticks = self._graph.tile_ticks

    def spots_for(self, cell: Cell) -> list[Spot]:
        return [(self._graph.approach_to(cell), False)]

    def _runner(self, world: World) -> Runner:
        return cast(Runner, self.player(world).mover)

    def spot(self, world: World) -> Spot:
        return self._graph.tile_of(self.player(world)), False

    def bearing(self, world: World) -> Hashable:
        player = self.player(world)
        return round(3 * self._runner(world).vx / self._graph.top_speed), player.mover.footing

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        (x, y), _ = spot
        if (x, y) in self._graph.rides:
            around = ((x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
            yield from (((c, False), A_TILE_OF_RIDE) for c in around if c in self._graph.rides)
        elif (x, y) not in self._graph.footholds:
            return
        for there in (x - 1, y), (x + 1, y):
            if there in self._graph.footholds:
                yield (there, False), self.tile_ticks
        yield from (((there, False), cost) for there, cost in self._graph.leaps_from((x, y)))
        yield from (move[:2] for move in climbs_from(self, self._platform, (x, y)))

    def moves(self, world: World) -> Iterator[Move]:
        if self.player(world).locked:
            yield Move(self.spot(world), 0, pause)
        elif self.player(world).mover.footing is Footing.GROUND:
            yield from self._from_the_ground(world)
        elif self.player(world).mover.footing is Footing.CLIMBING:
            yield from moves_on_a_ladder(self, platform_of(world), world)
            return
        else:
            yield from self._in_the_air(world)
        if not self.player(world).locked:
            yield from self._stomps(world)
            if self._graph.rides:
                yield from self._onto_rides(world)

    def _stomps(self, world: World) -> Iterator[Move]:
        """Onto each enemy nearby, which may be the only way past it."""
        player = self.player(world)
        for actor in world.roster.awake_enemies:
            if abs(actor.x - player.x) < STOMPS_WITHIN * TILE and is_springy(actor):
                spot = self._graph.approach_to(actor.cell), False
                yield from self._pounces(world, actor, spot, 2 * LEAP_COST)

    def _onto_rides(self, world: World) -> Iterator[Move]:
        player, here = self.player(world), self.spot(world)
        lifts = [each for each in solids_of(world).by_actor if each.id in self._survey.movers]
        for actor in (*lifts, *filter(is_springy, world.roster.awake_enemies)):
            tops = tiles_on(actor)
            if (top := tops[len(tops) // 2]) in self._graph.rides and here[0] not in tops:
                yield from self._pounces(world, actor, (top, False), LEAP_COST)
        leaps = self._graph.leaps_from(here[0]) if player.mover.footing is Footing.GROUND else ()
        if not self._graph.rides.isdisjoint([here[0], *(there for there, _ in leaps)]):
            yield Move(here, 0, self._keys.wait, patient=True)

    def attacks(self, world: World, actors: Sequence[Actor], tiles: Collection[Cell]) -> list[Move]:
        here = self.spot(world)
        moves = [m for each in actors for m in self._pounces(world, each, here, EAGERNESS)]
        if self.player(world).mover.footing is Footing.GROUND:
            x, y = here[0]
            overhead = [cell for cell in tiles if cell[0] == x and 0 < y - cell[1] <= HIGHEST_LEAP]
            moves += [Move(here, EAGERNESS, partial(self._keys.headbutt, x))] if overhead else []
        return moves

    def _pounces(self, world: World, actor: Actor, spot: Spot, cost: float) -> Iterator[Move]:
        player, runner, top = self.player(world), self._runner(world), tiles_on(actor)[0]
        if abs(actor.x - player.x) > LONGEST_LEAP * TILE // 2:
            return
        grounded = runner.footing is Footing.GROUND
        vy = -self._graph.gaits[False].launch if grounded else runner.vy
        row = top[1] if is_springy(actor) or actor in world.roster.solids else actor.cell[1] + 1
        if self._keys.can_reach(world, (actor.cell[0], row), self._graph.arc(vy, False, FULL_HOLD)):
            if cost > 0:  # An eager one is tried first however far it is.
                cost += abs(actor.x - player.x) / self._graph.top_speed
            for rank, hold in enumerate(HOLDS[:0:-1] if grounded else (FULL_HOLD,)):
                yield Move(
                    spot,
                    cost + rank * self.tile_ticks,
                    partial(self._keys.pounce, actor.id, hold),
                )

    def _from_the_ground(self, world: World) -> Iterator[Move]:
        here = self.spot(world)
        x, y = here[0]
        for sign in (-1, 1):
            if not platform_of(world).is_solid(there := (x + sign, y)):
                cost = self.tile_ticks + self.toll(there)
                yield Move((there, False), cost, partial(self._keys.run, sign))
        yield from climbs_from(self, platform_of(world), (x, y))
        yield Move(here, PAUSE_TICKS + LEAP_COST, self._keys.stop)
        running = abs(self._runner(world).vx) > RUNNING_JUMP_FROM * self._graph.scale
        launch = self._graph.gaits[running].launch
        for there, cost in self._graph.leaps_from((x, y)):
            if there not in self._graph.marks:
                continue
            edge = x + (there[0] > x) - (there[0] < x), y
            can_drop = there[1] > y and (edge not in self._graph.footholds or there[0] == x)
            holds = [
                hold
                for hold in HOLDS[0 if can_drop else 1 :]
                if self._keys.can_reach(
                    world, there, self._graph.arc(-launch if hold else 0, running, hold)
                )
            ]
            if self._graph.is_narrow(there):
                holds.reverse()  # How far a hop goes depends too much on when the key is let go.
            for rank, hold in enumerate(holds):
                steering = partial(self._keys.leap, there, hold)
                yield Move((there, False), cost + rank * self.tile_ticks, steering)

    def _in_the_air(self, world: World) -> Iterator[Move]:
        player, level = self.player(world), world.stage.level
        arc = self._graph.arc(self._runner(world).vy, self._runner(world).running_jump, FULL_HOLD)
        longest = arc.ticks_to((level.top + level.height) * TILE - player.y) or 0
        x, span = player.cell[0], min(int(longest / self.tile_ticks) + 1, level.width)
        for column in range(x - span, x + span + 1):
            for there in self._graph.marks_by_column.get(column, ()):
                if self._keys.can_reach(world, there, arc):
                    cost = self._graph.cost(player.cell, there, arc) - LEAP_COST
                    yield Move((there, False), cost, partial(self._keys.fly, there, FULL_HOLD))
        yield Move(self.spot(world), LEAP_COST, pause)
