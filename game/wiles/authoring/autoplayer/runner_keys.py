"""How to run, stop and steer a leap among platforms. Each method gives keys, tick by tick."""

from collections.abc import Iterator
from math import copysign
from typing import cast

from wiles.authoring.autoplayer.leap_graph import SPACING, LeapGraph
from wiles.authoring.autoplayer.leaps import Arc
from wiles.authoring.autoplayer.pilot import PAUSE_TICKS, pause
from wiles.sim.core.actor import Player
from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN
from wiles.sim.core.mover import Footing
from wiles.sim.core.world import World
from wiles.sim.motion.platform.gait import RUNNING
from wiles.sim.motion.platform.runner import Runner
from wiles.space import HALF, PIXEL, TILE, Cell

AIM = 3 * PIXEL
LONG_WAIT = 30


class RunnerKeys:
    def __init__(self, seat: int, graph: LeapGraph) -> None:
        self._seat, self._graph = seat, graph

    def _body(self, world: World) -> tuple[Player, Runner]:
        player = world.roster.players[self._seat]
        return player, cast(Runner, player.mover)

    def can_reach(self, world: World, cell: Cell, arc: Arc) -> bool:
        """Whether it has the speed, or can gather it, to get there by the end of the arc."""
        (player, runner), top_speed = self._body(world), self._graph.top_speed
        ticks = arc.ticks_to(cell[1] * TILE - player.y)
        if ticks is None:
            return False
        across = cell[0] * TILE - player.x
        lacking = top_speed - runner.vx * copysign(1, across)
        acceleration = RUNNING.acceleration * self._graph.scale
        gathering = min(ticks, lacking / acceleration)
        lost = lacking * gathering - acceleration * gathering**2 / 2
        return abs(across) - HALF - player.half_width <= top_speed * ticks - lost

    def run(self, sign: int, world: World) -> Iterator[int]:
        """Ends on the next tile."""
        player, runner = self._body(world)
        start = self._graph.tile_of(player)
        while runner.footing is Footing.GROUND and self._graph.tile_of(player) == start:
            yield _key_for(sign) | RUN
            if not runner.vx:
                return

    def stop(self, world: World) -> Iterator[int]:
        _, runner = self._body(world)
        while abs(runner.vx) > PIXEL // 4 * self._graph.scale and runner.footing is Footing.GROUND:
            yield _key_for(-runner.vx) | RUN
        yield from pause(world)

    def wait(self, world: World) -> Iterator[int]:
        yield from self.stop(world)
        yield from bytes(LONG_WAIT - PAUSE_TICKS)

    def headbutt(self, column: int, world: World) -> Iterator[int]:
        player, runner = self._body(world)
        yield from self.stop(world)
        while abs(off := column * TILE - player.x) > HALF // 2:
            yield _key_for(off)
            if not player.dx:
                break
        yield ACTION
        while runner.footing is not Footing.GROUND:
            yield ACTION

    def pounce(self, id: int, hold: int, world: World) -> Iterator[int]:
        """Steers so as to come down on an actor that may be moving."""
        (player, runner), actor = self._body(world), world.roster.by_id()[id]
        if runner.footing is Footing.GROUND:
            if player.seat.keys & ACTION:
                yield 0
            yield ACTION | RUN | _key_for((actor.x - player.x) // HALF)
        while runner.footing is not Footing.GROUND:
            hold, vy = hold - 1, runner.vy
            arc = self._graph.arc(vy, runner.running_jump, max(0, hold))
            ticks = arc.ticks_to(actor.y - actor.height - player.y) or arc.apex
            miss = actor.x - player.x + (actor.dx - runner.vx) * ticks
            yield RUN | (ACTION if hold > 0 else 0) | _key_for(miss if abs(miss) > AIM else 0)
            if runner.vy < min(vy, 0):
                return

    def leap(self, cell: Cell, hold: int, world: World) -> Iterator[int]:
        """With no `hold`, it runs off the edge or drops through a plank."""
        player, runner = self._body(world)
        way = cell[0] - self._graph.tile_of(player)[0]
        if player.seat.keys & ACTION:  # A jump takes a fresh press.
            yield player.seat.keys & ~ACTION
        if hold:
            yield ACTION | RUN | _key_for(way)
        elif not way:
            yield ACTION | DOWN
        while not hold and runner.footing is Footing.GROUND and way:
            yield RUN | _key_for(way)
        yield from self.fly(cell, hold - 1, world)

    def fly(self, cell: Cell, hold: int, world: World) -> Iterator[int]:
        """Steers so as to come down on a tile. Ends on a floor, a bounce or a prize."""
        (player, runner), graph = self._body(world), self._graph
        left, right = self._landing_strip(cell, 1 if cell[0] * TILE > player.x else -1)
        while runner.footing is not Footing.GROUND:
            vy = runner.vy
            arc = graph.arc(vy, runner.running_jump, max(0, hold))
            landing = player.x + runner.vx * (arc.ticks_to(cell[1] * TILE - player.y) or arc.apex)
            yield RUN | (ACTION if hold > 0 else 0) | _key_for((landing < left) - (landing > right))
            hold -= 1
            columns, rows = runner.covered
            touched = cell[0] in columns and cell[1] in rows and cell not in graph.footholds
            if touched or runner.vy < min(vy, 0):
                return

    def _landing_strip(self, cell: Cell, sign: int) -> tuple[int, int]:
        """Where the floor goes on past the tile, there is no need to brake or to risk its lip."""
        (x, y), room = cell, 0
        while room <= SPACING and (x + sign * (room + 1), y) in self._graph.footholds:
            room += 1
        if not room or cell in self._graph.springs:
            return x * TILE - AIM, x * TILE + AIM
        near = x * TILE + sign * (HALF - AIM)
        far = near + sign * (2 * AIM + max(0, room - 2) * TILE)
        return min(near, far), max(near, far)


def _key_for(way: int) -> int:
    return RIGHT if way > 0 else LEFT if way < 0 else 0
