"""Getting about platforms: a move is a tile's run, or a leap that is steered at a foothold."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial
from math import copysign
from typing import cast

from wiles.authoring.autoplayer.climbing import climbs_from
from wiles.authoring.autoplayer.leaps import FULL_HOLD, Arc, arc_of, tiles_in_reach
from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, Move, Pilot, Spot, pause
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.mechanics.platform.springs import LAUNCH
from wiles.sim.motion.platform.gait import PACE, RUNNING, RUNNING_JUMP_FROM, WALKING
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


class PlatformPilot(Pilot):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        stage = world.stage
        self._terrain = terrain = platform_of(world).terrain
        self._scale = max(stage.pace / PACE, 0.01)
        self._top_speed = RUNNING.top_speed * self._scale
        self.tile_ticks = TILE / self._top_speed
        self._springs = stage.tiles.cells("trampoline")
        floors = terrain.walls | terrain.blocks | terrain.planks
        tops = {(x, y - 1) for x, y in floors if not terrain.is_solid((x, y - 1))}
        self._footholds = (tops - stage.tiles.cells("spikes")) | self._springs
        prizes = {cell for cell, _ in self.wanted(world)}
        self._marks = prizes | self._springs | set(filter(self._is_a_mark, self._footholds))
        self._marks_by_column: defaultdict[int, list[Cell]] = defaultdict(list)
        for cell in sorted(self._marks):
            self._marks_by_column[cell[0]].append(cell)
        self._platform = platform_of(world)
        self._leaps: dict[Cell, list[tuple[Cell, float]]] = {}

    def _is_a_mark(self, cell: Cell) -> bool:
        x, y = cell
        return not x % SPACING or not {(x - 1, y), (x + 1, y)} <= self._footholds

    def spot(self, world: World) -> Spot:
        player = world.player
        if player.mover.footing is Footing.GROUND and player.cell not in self._footholds:
            for column in columns_of(player.x, player.half_width):
                if (toehold := (column, player.cell[1])) in self._footholds:
                    return toehold, False
        return player.cell, False

    def bearing(self, world: World) -> Hashable:
        player = world.player
        return round(3 * _runner(world).vx / self._top_speed), player.mover.footing

    # The lie of the land.

    def links(self, spot: Spot) -> Iterator[tuple[Spot, float]]:
        (x, y), _ = spot
        if (x, y) not in self._footholds:
            return
        for there in (x - 1, y), (x + 1, y):
            if there in self._footholds:
                yield (there, False), self.tile_ticks
        yield from (((there, False), cost) for there, cost in self._leaps_from((x, y)))
        yield from (move[:2] for move in climbs_from(self._platform, (x, y), self.tile_ticks))

    def _leaps_from(self, cell: Cell) -> list[tuple[Cell, float]]:
        if cell not in self._leaps:
            sprung = cell in self._springs
            arc = arc_of(-LAUNCH if sprung else -RUNNING.launch, not sprung, FULL_HOLD)
            reach = tiles_in_reach(self._terrain, cell, arc, self._top_speed)
            ends = [there for there in reach if there in self._marks and there != cell]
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
        if world.player.locked:
            yield Move(self.spot(world), 0, pause)
        elif world.player.mover.footing is Footing.GROUND:
            yield from self._from_the_ground(world)
        else:
            yield from self._in_the_air(world)

    def _from_the_ground(self, world: World) -> Iterator[Move]:
        here = self.spot(world)
        x, y = here[0]
        for sign in (-1, 1):
            if not platform_of(world).is_solid(there := (x + sign, y)):
                yield Move((there, False), self.tile_ticks, partial(self._run, sign))
        yield from climbs_from(platform_of(world), (x, y), self.tile_ticks)
        yield Move(here, PAUSE_TICKS + BOTHER, self._stop)
        running = abs(_runner(world).vx) > RUNNING_JUMP_FROM * self._scale
        launch = (RUNNING if running else WALKING).launch
        for there, cost in self._leaps_from((x, y)):
            edge = x + (there[0] > x) - (there[0] < x), y
            can_drop = there[1] > y and (edge not in self._footholds or there[0] == x)
            holds = [
                hold
                for hold in HOLDS[0 if can_drop else 1 :]
                if self._can_reach(world, there, arc_of(-launch if hold else 0, running, hold))
            ]
            for rank, hold in enumerate(holds):
                steering = partial(self._leap, there, hold)
                yield Move((there, False), cost + rank * self.tile_ticks, steering)

    def _in_the_air(self, world: World) -> Iterator[Move]:
        player, level = world.player, world.stage.level
        arc = arc_of(_runner(world).vy, _runner(world).running_jump, FULL_HOLD)
        longest = arc.ticks_to((level.top + level.height) * TILE - player.y) or 0
        x, span = player.cell[0], min(int(longest / self.tile_ticks) + 1, level.width)
        for column in range(x - span, x + span + 1):
            for there in self._marks_by_column.get(column, ()):
                if self._can_reach(world, there, arc):
                    cost = self._cost(player.cell, there, arc) - BOTHER
                    yield Move((there, False), cost, partial(self._fly, there, FULL_HOLD))
        yield Move(self.spot(world), BOTHER, pause)

    def _can_reach(self, world: World, cell: Cell, arc: Arc) -> bool:
        player = world.player
        ticks = arc.ticks_to(cell[1] * TILE - player.y)
        if ticks is None:
            return False
        across = cell[0] * TILE - player.x
        lacking = self._top_speed - _runner(world).vx * copysign(1, across)
        acceleration = RUNNING.acceleration * self._scale
        gathering = min(ticks, lacking / acceleration)
        lost = lacking * gathering - acceleration * gathering**2 / 2
        return abs(across) - HALF - player.half_width <= self._top_speed * ticks - lost

    # How to do it.

    def _run(self, sign: int, world: World) -> Iterator[int]:
        player, start = world.player, self.spot(world)
        while self.spot(world) == start and player.mover.footing is Footing.GROUND:
            yield _key_for(sign) | RUN

    def _stop(self, world: World) -> Iterator[int]:
        player = world.player
        while (
            abs(_runner(world).vx) > PIXEL // 4 * self._scale
            and player.mover.footing is Footing.GROUND
        ):
            yield _key_for(-_runner(world).vx) | RUN
        yield from pause(world)

    def _leap(self, cell: Cell, hold: int, world: World) -> Iterator[int]:
        player, way = world.player, cell[0] - self.spot(world)[0][0]
        if world.keys & ACTION:  # A jump takes a fresh press.
            yield world.keys & ~ACTION
        if hold:
            yield ACTION | RUN | _key_for(way)
        elif not way:
            yield ACTION | DOWN
        while not hold and player.mover.footing is Footing.GROUND and way:
            yield RUN | _key_for(way)
        yield from self._fly(cell, hold - 1, world)

    def _fly(self, cell: Cell, hold: int, world: World) -> Iterator[int]:
        """Steers so as to come down on a tile. Ends on a floor, a bounce or a prize."""
        player = world.player
        left, right = self._landing_strip(cell, 1 if cell[0] * TILE > player.x else -1)
        while player.mover.footing is not Footing.GROUND:
            arc = arc_of(_runner(world).vy, _runner(world).running_jump, max(0, hold))
            landing = player.x + _runner(world).vx * (
                arc.ticks_to(cell[1] * TILE - player.y) or arc.apex
            )
            vy = _runner(world).vy
            yield RUN | (ACTION if hold > 0 else 0) | _key_for((landing < left) - (landing > right))
            hold -= 1
            columns, rows = _runner(world).covered
            touched = cell[0] in columns and cell[1] in rows and cell not in self._footholds
            if touched or _runner(world).vy < min(vy, 0):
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


def _runner(world: World) -> Runner:
    return cast(Runner, world.player.mover)
