"""Running, jumping and falling, seen from the side.

Everyone moves across and then up or down. An enemy on a floor walks from stop to stop (a tile's
centre, then its edge), so its script hears of each wall, ledge and tile on the spot, and distance
left over at a rebound is carried into the new direction.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from wiles.lang import vocabulary as foe
from wiles.problems import Problem
from wiles.sim.bodies import Body, Enemy, Footing, Player
from wiles.sim.movement import base
from wiles.sim.movement import platform_runner as runner
from wiles.sim.movement.base import ENTERED, LANDED, LEDGE, STRIDE_AT, WALL, bend
from wiles.sim.movement.platform_reach import Reach
from wiles.sim.movement.platform_runner import FASTEST_FALL, Runner, pixels
from wiles.sim.movement.platform_terrain import Terrain, columns_of, rows_of
from wiles.sim.movement.platform_waking import WAKE_DISTANCE, Waking
from wiles.sim.options import MapClass
from wiles.sim.sweep import position_at
from wiles.sim.words import PLATFORM, Topic
from wiles.sim.world import World
from wiles.space import BACK, HALF, TILE, Cell, Direction, cell_at

if TYPE_CHECKING:
    from wiles.sim.stage import Stage

platforms = Topic("Platforms", PLATFORM)
GRAVITY = platforms.trait(
    "gravity", foe.NUMBER, 1, "How hard it falls, as a multiple of the usual. At 0 it flies."
)
CLIMB = platforms.trait(
    "climb", foe.SPEED, 0, "How fast it rises while `gravity` is 0. Below zero, it sinks."
)
HEIGHT = platforms.trait(
    "height",
    foe.NUMBER,
    0.875,
    "How many tiles tall it is to touch, from 0.25 to 8. Any enemy fits through a one-tile gap.",
)
PASSES_WALLS = platforms.trait(
    "passes_walls", foe.TRUTH, False, "It goes through walls and floors."
)

ENEMY_GRAVITY = pixels(0.3)
ENEMY_HALF_WIDTH = TILE * 2 // 5
STOOP = pixels(15)
"""The most that an enemy's height counts for against tiles."""

# Measured from a tile's centre along a walker's heading, the places at which anything can change:
# its front enters the next tile, its middle reaches the edge and passes it, its back leaves the
# tile, and its middle reaches the next centre.
_STOPS = (HALF - ENEMY_HALF_WIDTH + 1, HALF, HALF + 1, HALF + ENEMY_HALF_WIDTH, TILE)
# An enum's member is slow to look up, and this one is wanted for every enemy on every tick.
_GROUND = Footing.GROUND


@lru_cache(maxsize=64)
def _stature(tiles: float) -> int:
    return round(min(max(tiles, 0.25), 8) * TILE)


@lru_cache(maxsize=64)
def pull_of(gravity: float) -> int:
    """How much faster an enemy falls on each tick."""
    return round(ENEMY_GRAVITY * min(max(gravity, 0), 100))


class Platform(base.Movement):
    name = PLATFORM
    side_view = True
    pace = runner.PACE
    hero = "runner"
    classes = (
        MapClass(
            "platform",
            "A floor that can be jumped through from below.",
            movements=(PLATFORM,),
            live=False,
            spreads=True,
        ),
    )
    options = (WAKE_DISTANCE,)

    @staticmethod
    def lay_out(stage: "Stage") -> Reach:
        blocks = stage.cells("brick") | stage.cells("box")
        walls = stage.cells("wall")
        paths = frozenset((x, y - 1) for x, y in walls if y > stage.level.top) - walls - blocks
        terrain = Terrain(stage.level, walls, blocks, stage.cells("platform"), paths)
        return Reach(stage, terrain)

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.reach = cast(Reach, stage.ground)
        self.terrain = self.reach.terrain
        self.waking = Waking(WAKE_DISTANCE.read(self.level))
        self.runner = Runner()
        self.covered = (range(0), range(0))  # The columns and rows of the player's last move.
        self.abyss = (self.level.top + self.level.height + 1) * TILE
        """Whoever falls this far is out of sight, and lost."""

    # The lie of the land.

    def is_solid(self, cell: Cell) -> bool:
        return self.terrain.is_solid(cell)

    def onward(self, cell: Cell) -> Iterable[Cell]:
        return self.reach.one_leap(cell)

    def reachable(self, *starts: Cell) -> set[Cell]:
        return self.reach.explore(starts)

    def remove_block(self, world: World, block: Cell) -> None:
        self.terrain = self.terrain.without(block)
        for enemy in world.enemies:
            if stands_on(enemy, block) and not self.terrain.move_down(enemy, 0):
                enemy.footing = Footing.FALLING

    def place(self, body: Body, cell: Cell, heading: Direction | None) -> None:
        super().place(body, cell, heading)
        if isinstance(body, Enemy):
            body.half_width, body.height = ENEMY_HALF_WIDTH, _stature(body.traits[HEIGHT])
        else:
            body.half_width, body.height = runner.HALF_WIDTH, runner.SMALL
            self.runner, self.covered = Runner(), (range(0), range(0))
        if not self.terrain.move_down(body, 0):
            body.footing = Footing.FALLING

    def awake(self, world: World) -> list[Enemy]:
        return self.waking.awake(world)

    def survey(self, world: World) -> Iterator[Problem]:
        stage = world.stage
        for piece in (*self.level.pieces("player"), *(role.piece for role in stage.roles)):
            if piece and piece.cell in self.terrain.blocks:
                cause = f"the {piece.kind} is inside a brick or a box."
                yield stage.problem_at(piece, "in-wall", cause, "warning")

    # The player.

    def move_player(self, world: World, keys: int, pressed: int) -> None:
        player = world.player
        if player.halt:
            player.halt -= 1
            player.stand_still()
            return
        if player.locked:
            keys = pressed = 0
        x, y = player.x, player.y
        self.runner.move(world, self.terrain, keys, pressed)
        player.dx = dx = player.x - x
        player.dy = dy = player.y - y
        player.stride = abs(dx) + abs(dy)
        if dx or dy or not self.covered[0]:
            player.cell = cell_at(player.x, player.y)
            self._note_visits(player)
        if player.y > self.abyss:
            world.kill_player("fall")

    def _note_visits(self, player: Player) -> None:
        """The player visits every tile that any part of them has come to."""
        columns = columns_of(player.x - player.dx // 2, player.half_width + abs(player.dx) // 2)
        covered = columns, rows_of(player.y, player.height)
        if covered != self.covered:
            (columns, rows), (old_columns, old_rows) = covered, self.covered
            self.covered = covered
            player.visited += [
                (x, y) for x in columns for y in rows if x not in old_columns or y not in old_rows
            ]

    def is_stomp(self, world: World, enemy: Enemy, time: float) -> bool:
        player = world.player
        clearance = position_at(enemy, time)[1] - position_at(player, time)[1]
        # An enemy that leaps up into the player's feet is trodden on just the same.
        return player.dy > min(enemy.dy, 0) and 2 * clearance > enemy.height

    # Enemies.

    def move_enemy(self, world: World, enemy: Enemy, stride: int) -> None:
        traits = enemy.machine.traits
        enemy.height = _stature(traits[HEIGHT])
        if enemy.halt:
            enemy.halt -= 1
            enemy.stand_still()
            return
        enemy.stride, enemy.dy, enemy.bends = stride, 0, ()
        sign = 1 if enemy.heading == "right" else -1
        along = enemy.x * sign % TILE
        walks = enemy.footing is _GROUND and traits[GRAVITY] > 0 and not traits[PASSES_WALLS]
        between_stops = along + stride < _STOPS[bisect(_STOPS, along)]
        if between_stops or (walks and self._has_a_clear_run(enemy, sign)):
            enemy.dx = stride * sign
            enemy.x += enemy.dx
            if not between_stops:
                enemy.cell = cell_at(enemy.x - (sign > 0), enemy.y)
            # On most ticks a walker comes to nothing new, and that was all that there was to do.
            if walks:
                return
        else:
            enemy.dx = 0
            self._walk(world, enemy)
            if enemy.halt:
                return
        self._rise_or_fall(world, enemy)
        if enemy.y > self.abyss:
            world.dismiss(enemy)

    def _has_a_clear_run(self, enemy: Enemy, sign: int) -> bool:
        (column, row), paths = enemy.cell, self.terrain.paths
        clear = enemy.cell in paths and (column + sign, row) in paths
        return clear and enemy.stride < HALF and ENTERED not in enemy.machine.state.events

    def _walk(self, world: World, enemy: Enemy) -> None:
        terrain, machine, left = self.terrain, enemy.machine, enemy.stride
        while left:
            x, y, heading = enemy.x, enemy.y, enemy.heading
            sign = 1 if heading == "right" else -1
            step = min(left, HALF - x * sign % HALF) * sign
            if machine.traits[PASSES_WALLS]:
                enemy.x, block = x + step, None
            else:
                block = terrain.move_across(enemy, step, min(enemy.height, STOOP))
            enemy.dx += enemy.x - x
            enemy.dy += enemy.y - y
            left -= abs(enemy.x - x)
            # On the edge between two tiles, it is still on the one that it is leaving.
            enemy.cell = column, row = cell_at(enemy.x - (sign > 0), enemy.y)

            given: tuple[Cell, ...] = ()
            if block:
                event, given = WALL, (block,)
            elif enemy.x % HALF:
                break
            elif enemy.x % TILE == 0:
                event = ENTERED
            elif enemy.footing is _GROUND and not terrain.is_floor((column + sign, row + 1)):
                event = LEDGE
            else:
                continue
            if block or event in machine.state.events:
                bend(enemy, left)
                machine.handle(enemy, world, event, *given)
                if base.has_stopped(enemy):
                    break
                if block and enemy.heading == heading and self._bars(block, enemy):
                    enemy.heading = BACK[heading]

    def _bars(self, block: Cell, enemy: Enemy) -> bool:
        return self.terrain.is_solid(block) and not enemy.traits[PASSES_WALLS]

    def _rise_or_fall(self, world: World, enemy: Enemy) -> None:
        traits = enemy.machine.traits
        pull = pull_of(traits[GRAVITY])
        y, was_standing, stands = enemy.y, enemy.footing is _GROUND, False
        if not pull:
            enemy.vy = STRIDE_AT[-traits[CLIMB]] - STRIDE_AT[traits[CLIMB]]
        if traits[PASSES_WALLS]:
            enemy.y += enemy.vy
        elif enemy.vy >= 0:
            stands = self.terrain.move_down(enemy, enemy.vy)
        elif self.terrain.move_up(enemy, -enemy.vy, min(enemy.height, STOOP)):
            enemy.vy = 0

        if drop := enemy.y - y:
            enemy.dy += drop
            enemy.stride += abs(drop)
            enemy.cell = enemy.cell[0], (enemy.y + HALF) // TILE
            if enemy.bends:
                enemy.bends = tuple(b._replace(dy=b.dy + round(drop * b.time)) for b in enemy.bends)
        if not stands:
            enemy.vy = min(enemy.vy + pull, FASTEST_FALL)
            enemy.footing = Footing.RISING if enemy.vy < 0 else Footing.FALLING
            return
        enemy.vy, enemy.footing = 0, _GROUND
        if not was_standing:
            enemy.machine.handle(enemy, world, LANDED)


def stands_on(body: Body, cell: Cell) -> bool:
    return body.y == (cell[1] - 1) * TILE and abs(body.x - cell[0] * TILE) < HALF + body.half_width


def platform_of(world: World) -> Platform:
    return world.movement  # type: ignore[return-value]
