"""Getting about platforms: a move is a tile's run, or a leap that is steered at a foothold."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import copysign
from typing import cast

from wiles.authoring.autoplayer.climbing import climbs_from
from wiles.authoring.autoplayer.leaps import FULL_HOLD, Arc, arc_of, tiles_in_reach
from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, Spot, pause
from wiles.authoring.autoplayer.survey import Survey, is_springy, tiles_on
from wiles.sim.core.actor import Actor
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN
from wiles.sim.core.mover import Footing
from wiles.sim.core.progress import WANTED_TILES
from wiles.sim.core.terms import TOUCHED
from wiles.sim.core.world import World
from wiles.sim.mechanics.platform.springs import LAUNCH
from wiles.sim.motion.base import solids_of
from wiles.sim.motion.platform.gait import RUNNING, RUNNING_JUMP_FROM, WALKING
from wiles.sim.motion.platform.movement import platform_of
from wiles.sim.motion.platform.runner import Runner
from wiles.sim.motion.platform.terrain import columns_of
from wiles.space import HALF, PIXEL, TILE, Cell

HOLDS = (0, 10, FULL_HOLD)
"""How long the jump key is down in a step off a ledge, a hop and a full jump."""
# What makes a leap dearer than running as far: the bother, a stretch to its limit, and height.
BOTHER, STRETCH, CLIMB = 15, 50, 25
AIM = 3 * PIXEL
SPACING = 3
"""Along a floor only every so many tiles is aimed at, and a leap may overshoot by as many."""


LONGEST_LEAP, HIGHEST_LEAP = 14, 5
A_TILE_OF_RIDE = 20
LONG_WAIT = 30
EAGERNESS = -20


class PlatformPilot(Pilot):
    action_keys = (RUN,)

    def __init__(self, world: World, seat: int, survey: Survey, earlier: Pilot | None) -> None:
        super().__init__(world, seat, survey, earlier)
        self._platform = platform_of(world)
        terrain, self._survey = self._platform.terrain, survey
        # A barrier that reaches a floor can be walked up to, and may then open.
        self._terrain = replace(terrain, walls=terrain.walls | self.barriers)
        self._scale = max(TILE / self.tile_ticks / WALKING.top_speed, 0.01)
        self._top_speed = RUNNING.top_speed * self._scale
        self.tile_ticks = TILE / self._top_speed
        runner, player = self._runner(world), self.player(world)
        self._gaits = runner.gait(player, running=False), runner.gait(player, running=True)
        self._springs = world.tiles.cells("trampoline")
        floors = terrain.walls | terrain.blocks | terrain.planks
        tops = survey.ledges.union((x, y - 1) for x, y in floors)
        tops = frozenset(cell for cell in tops if not terrain.is_solid(cell))
        self._footholds = (tops - world.tiles.cells("spikes")) | self._springs
        self._rides = {c for c in survey.rides - self._footholds if not terrain.is_solid(c)}
        prizes = {cell for cell, _ in self.goal_spots(world)}
        prizes.update(each.cell for each in world.roster.things if each.hears(TOUCHED))
        prizes.update(c for each in world.roster.everyone() for c in each.traits[WANTED_TILES])
        self._marks = prizes | self._springs | set(filter(self._is_a_mark, self._footholds))
        self._marks |= {(x + side, y) for x, y in self.barriers for side in (-1, 1)} & tops
        self._marks_by_column: defaultdict[int, list[Cell]] = defaultdict(list)
        for cell in sorted(self._marks):
            self._marks_by_column[cell[0]].append(cell)
        self._reach: dict[Cell, list[Cell]] = {}
        self._leaps: dict[Cell, list[tuple[Cell, float]]] = {}
        if isinstance(earlier, PlatformPilot) and earlier._gaits == self._gaits:
            self._keep_reach_of(earlier)

    def _keep_reach_of(self, earlier: "PlatformPilot") -> None:
        """Only leaps from near a changed tile are worked out again."""
        old, new = earlier._terrain, self._terrain
        changed = (old.walls ^ new.walls) | (old.blocks ^ new.blocks) | (old.planks ^ new.planks)
        near = {x + across for x, _ in changed for across in range(-LONGEST_LEAP, LONGEST_LEAP + 1)}
        self._reach = {cell: ends for cell, ends in earlier._reach.items() if cell[0] not in near}

    def spots_for(self, cell: Cell) -> list[Spot]:
        is_known = cell in self._marks or cell in self._footholds
        if is_known and not self._platform.is_solid(cell):
            return [(cell, False)]
        x, y = cell
        for far in range(LONGEST_LEAP // 2):
            near = [
                (x + side * far, y + down) for down in range(HIGHEST_LEAP + 1) for side in (-1, 1)
            ]
            if found := next(filter(self._footholds.__contains__, near), None):
                return [(found, False)]
        return [(cell, False)]

    def _arc(self, vy: int, running: bool, hold: int) -> Arc:
        return arc_of(vy, self._gaits[running], hold)

    def _runner(self, world: World) -> Runner:
        return cast(Runner, self.player(world).mover)

    def _is_a_mark(self, cell: Cell) -> bool:
        x, y = cell
        return not x % SPACING or not {(x - 1, y), (x + 1, y)} <= self._footholds

    def spot(self, world: World) -> Spot:
        player = self.player(world)
        if player.mover.footing is Footing.GROUND and player.cell not in self._footholds:
            for column in columns_of(player.x, player.half_width):
                if (toehold := (column, player.cell[1])) in self._footholds:
                    return toehold, False
        return player.cell, False

    def bearing(self, world: World) -> Hashable:
        player = self.player(world)
        return round(3 * self._runner(world).vx / self._top_speed), player.mover.footing

    # The lie of the land.

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        (x, y), _ = spot
        if (x, y) in self._rides:
            around = ((x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
            yield from (((c, False), A_TILE_OF_RIDE) for c in around if c in self._rides)
        elif (x, y) not in self._footholds:
            return
        for there in (x - 1, y), (x + 1, y):
            if there in self._footholds:
                yield (there, False), self.tile_ticks
        yield from (((there, False), cost) for there, cost in self._leaps_from((x, y)))
        yield from (move[:2] for move in climbs_from(self, self._platform, (x, y)))

    def _leaps_from(self, cell: Cell) -> list[tuple[Cell, float]]:
        if cell not in self._leaps:
            sprung = cell in self._springs
            arc = self._arc(-LAUNCH if sprung else -self._gaits[True].launch, not sprung, FULL_HOLD)
            if cell not in self._reach:
                self._reach[cell] = list(tiles_in_reach(self._terrain, cell, arc, self._top_speed))
            reach = (there for there in self._reach[cell] if there != cell)
            ends = [there for there in reach if there in self._marks or there in self._rides]
            if (cell[0], cell[1] + 1) in self._terrain.planks:
                ends += [mark for mark in self._marks_by_column[cell[0]] if mark[1] > cell[1]][:1]
            self._leaps[cell] = [(there, self._cost(cell, there, arc)) for there in ends]
        return self._leaps[cell]

    def _cost(self, start: Cell, end: Cell, arc: Arc) -> float:
        across, drop = abs(end[0] - start[0]) * self.tile_ticks, (end[1] - start[1]) * TILE
        stretch = across / (arc.ticks_to(drop) or arc.apex or 1)
        height = drop / arc.descent[0] if arc.descent[0] < 0 and drop < 0 else 0
        return across + BOTHER + STRETCH * stretch**3 + CLIMB * height**4

    # What to try.

    def moves(self, world: World) -> Iterator[Move]:
        if self.player(world).locked:
            yield Move(self.spot(world), 0, pause)
        elif self.player(world).mover.footing is Footing.GROUND:
            yield from self._from_the_ground(world)
        else:
            yield from self._in_the_air(world)
        if self._rides and not self.player(world).locked:
            yield from self._onto_rides(world)

    def _onto_rides(self, world: World) -> Iterator[Move]:
        player, here = self.player(world), self.spot(world)
        lifts = [each for each in solids_of(world).by_actor if each.id in self._survey.movers]
        for actor in (*lifts, *filter(is_springy, world.roster.awake_enemies)):
            tops = tiles_on(actor)
            if (top := tops[len(tops) // 2]) in self._rides and here[0] not in tops:
                yield from self._pounces(world, actor, (top, False), BOTHER)
        waits_for = self._leaps_from(here[0]) if player.mover.footing is Footing.GROUND else ()
        if here[0] in self._rides or any(there in self._rides for there, _ in waits_for):
            yield Move(here, 0, self._wait, patient=True)

    def attacks(self, world: World, actors: Sequence[Actor], tiles: Collection[Cell]) -> list[Move]:
        here = self.spot(world)
        moves = [m for each in actors for m in self._pounces(world, each, here, EAGERNESS)]
        if self.player(world).mover.footing is Footing.GROUND:
            x, y = here[0]
            overhead = [cell for cell in tiles if cell[0] == x and 0 < y - cell[1] <= HIGHEST_LEAP]
            moves += [Move(here, EAGERNESS, partial(self._headbutt, x))] if overhead else []
        return moves

    def _pounces(self, world: World, actor: Actor, spot: Spot, cost: float) -> Iterator[Move]:
        player, runner, top = self.player(world), self._runner(world), tiles_on(actor)[0]
        if abs(actor.x - player.x) > LONGEST_LEAP * TILE // 2:
            return
        grounded = runner.footing is Footing.GROUND
        vy = -self._gaits[False].launch if grounded else runner.vy
        row = top[1] if is_springy(actor) or actor in world.roster.solids else actor.cell[1] + 1
        if self._can_reach(world, (actor.cell[0], row), self._arc(vy, False, FULL_HOLD)):
            if cost > 0:  # An eager one is tried first however far it is.
                cost += abs(actor.x - player.x) / self._top_speed
            for rank, hold in enumerate(HOLDS[:0:-1] if grounded else (FULL_HOLD,)):
                yield Move(
                    spot, cost + rank * self.tile_ticks, partial(self._pounce, actor.id, hold)
                )

    def _from_the_ground(self, world: World) -> Iterator[Move]:
        here = self.spot(world)
        x, y = here[0]
        for sign in (-1, 1):
            if not platform_of(world).is_solid(there := (x + sign, y)):
                cost = self.tile_ticks + self.toll(there)
                yield Move((there, False), cost, partial(self._run, sign))
        yield from climbs_from(self, platform_of(world), (x, y))
        yield Move(here, PAUSE_TICKS + BOTHER, self._stop)
        running = abs(self._runner(world).vx) > RUNNING_JUMP_FROM * self._scale
        launch = self._gaits[running].launch
        for there, cost in self._leaps_from((x, y)):
            if there not in self._marks:
                continue
            edge = x + (there[0] > x) - (there[0] < x), y
            can_drop = there[1] > y and (edge not in self._footholds or there[0] == x)
            holds = [
                hold
                for hold in HOLDS[0 if can_drop else 1 :]
                if self._can_reach(world, there, self._arc(-launch if hold else 0, running, hold))
            ]
            for rank, hold in enumerate(holds):
                steering = partial(self._leap, there, hold)
                yield Move((there, False), cost + rank * self.tile_ticks, steering)

    def _in_the_air(self, world: World) -> Iterator[Move]:
        player, level = self.player(world), world.stage.level
        arc = self._arc(self._runner(world).vy, self._runner(world).running_jump, FULL_HOLD)
        longest = arc.ticks_to((level.top + level.height) * TILE - player.y) or 0
        x, span = player.cell[0], min(int(longest / self.tile_ticks) + 1, level.width)
        for column in range(x - span, x + span + 1):
            for there in self._marks_by_column.get(column, ()):
                if self._can_reach(world, there, arc):
                    cost = self._cost(player.cell, there, arc) - BOTHER
                    yield Move((there, False), cost, partial(self._fly, there, FULL_HOLD))
        yield Move(self.spot(world), BOTHER, pause)

    def _can_reach(self, world: World, cell: Cell, arc: Arc) -> bool:
        player = self.player(world)
        ticks = arc.ticks_to(cell[1] * TILE - player.y)
        if ticks is None:
            return False
        across = cell[0] * TILE - player.x
        lacking = self._top_speed - self._runner(world).vx * copysign(1, across)
        acceleration = RUNNING.acceleration * self._scale
        gathering = min(ticks, lacking / acceleration)
        lost = lacking * gathering - acceleration * gathering**2 / 2
        return abs(across) - HALF - player.half_width <= self._top_speed * ticks - lost

    # How to do it.

    def _run(self, sign: int, world: World) -> Iterator[int]:
        player, start = self.player(world), self.spot(world)
        while self.spot(world) == start and player.mover.footing is Footing.GROUND:
            yield _key_for(sign) | RUN
            if not self._runner(world).vx:
                return

    def _wait(self, world: World) -> Iterator[int]:
        yield from self._stop(world)
        yield from bytes(LONG_WAIT - PAUSE_TICKS)

    def _headbutt(self, column: int, world: World) -> Iterator[int]:
        player = self.player(world)
        yield from self._stop(world)
        while abs(off := column * TILE - player.x) > HALF // 2:
            yield _key_for(off)
            if not player.dx:
                break
        yield ACTION
        while player.mover.footing is not Footing.GROUND:
            yield ACTION

    def _pounce(self, id: int, hold: int, world: World) -> Iterator[int]:
        """Steers so as to come down on an actor that may be moving."""
        player, runner, actor = self.player(world), self._runner(world), world.roster.by_id()[id]
        if runner.footing is Footing.GROUND:
            if player.seat.keys & ACTION:
                yield 0
            yield ACTION | RUN | _key_for((actor.x - player.x) // HALF)
        while runner.footing is not Footing.GROUND:
            hold, vy = hold - 1, runner.vy
            arc = self._arc(vy, runner.running_jump, max(0, hold))
            ticks = arc.ticks_to(actor.y - actor.height - player.y) or arc.apex
            miss = actor.x - player.x + (actor.dx - runner.vx) * ticks
            yield RUN | (ACTION if hold > 0 else 0) | _key_for(miss if abs(miss) > AIM else 0)
            if runner.vy < min(vy, 0):
                return

    def _stop(self, world: World) -> Iterator[int]:
        player = self.player(world)
        while (
            abs(self._runner(world).vx) > PIXEL // 4 * self._scale
            and player.mover.footing is Footing.GROUND
        ):
            yield _key_for(-self._runner(world).vx) | RUN
        yield from pause(world)

    def _leap(self, cell: Cell, hold: int, world: World) -> Iterator[int]:
        player, way = self.player(world), cell[0] - self.spot(world)[0][0]
        if player.seat.keys & ACTION:  # A jump takes a fresh press.
            yield player.seat.keys & ~ACTION
        if hold:
            yield ACTION | RUN | _key_for(way)
        elif not way:
            yield ACTION | DOWN
        while not hold and player.mover.footing is Footing.GROUND and way:
            yield RUN | _key_for(way)
        yield from self._fly(cell, hold - 1, world)

    def _fly(self, cell: Cell, hold: int, world: World) -> Iterator[int]:
        """Steers so as to come down on a tile. Ends on a floor, a bounce or a prize."""
        player = self.player(world)
        left, right = self._landing_strip(cell, 1 if cell[0] * TILE > player.x else -1)
        while player.mover.footing is not Footing.GROUND:
            arc = self._arc(self._runner(world).vy, self._runner(world).running_jump, max(0, hold))
            landing = player.x + self._runner(world).vx * (
                arc.ticks_to(cell[1] * TILE - player.y) or arc.apex
            )
            vy = self._runner(world).vy
            yield RUN | (ACTION if hold > 0 else 0) | _key_for((landing < left) - (landing > right))
            hold -= 1
            columns, rows = self._runner(world).covered
            touched = cell[0] in columns and cell[1] in rows and cell not in self._footholds
            if touched or self._runner(world).vy < min(vy, 0):
                return

    def _landing_strip(self, cell: Cell, sign: int) -> tuple[int, int]:
        """Where the floor goes on past the tile, there is no need to brake or to risk its lip."""
        (x, y), room = cell, 0
        while room <= SPACING and (x + sign * (room + 1), y) in self._footholds:
            room += 1
        if not room or cell in self._springs:
            return x * TILE - AIM, x * TILE + AIM
        near = x * TILE + sign * (HALF - AIM)
        far = near + sign * (2 * AIM + max(0, room - 2) * TILE)
        return min(near, far), max(near, far)


def _key_for(way: int) -> int:
    return RIGHT if way > 0 else LEFT if way < 0 else 0
