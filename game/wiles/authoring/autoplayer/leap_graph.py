"""Where one can stand among platforms, and which leaps join those places."""

from collections import defaultdict
from dataclasses import replace
from typing import cast

from wiles.authoring.autoplayer.leaps import FULL_HOLD, Arc, arc_of, tiles_in_reach
from wiles.authoring.autoplayer.pilot import Pilot
from wiles.authoring.autoplayer.survey import Survey
from wiles.sim.core.actor import Player
from wiles.sim.core.mover import Footing
from wiles.sim.core.progress import WANTED_TILES
from wiles.sim.core.terms import TOUCHED
from wiles.sim.core.world import World
from wiles.sim.mechanics.platform.springs import LAUNCH
from wiles.sim.motion.platform.gait import RUNNING, WALKING
from wiles.sim.motion.platform.movement import platform_of
from wiles.sim.motion.platform.runner import Runner
from wiles.sim.motion.platform.terrain import columns_of
from wiles.space import TILE, Cell

# In ticks, what a leap costs over running as far: any leap, the longest, and the highest.
LEAP_COST, LENGTH_COST, HEIGHT_COST = 15, 50, 25
SPACING = 3
"""Along a floor only every so many tiles is aimed at, and a leap may overshoot by as many."""
LONGEST_LEAP, HIGHEST_LEAP = 14, 5


class LeapGraph:
    def __init__(
        self, world: World, pilot: Pilot, survey: Survey, earlier: "LeapGraph | None"
    ) -> None:
        terrain, player = platform_of(world).terrain, pilot.player(world)
        # A barrier that reaches a floor can be walked up to, and may then open.
        self._terrain = replace(terrain, walls=terrain.walls | pilot.barriers)
        self._is_solid = terrain.is_solid
        self.scale = max(TILE / pilot.tile_ticks / WALKING.top_speed, 0.01)
        """The hero's speed, as a multiple of the usual."""
        self.top_speed = RUNNING.top_speed * self.scale
        self.tile_ticks = TILE / self.top_speed
        runner = cast(Runner, player.mover)
        self.gaits = runner.gait(player, running=False), runner.gait(player, running=True)

        self.springs = world.tiles.cells("trampoline")
        floors = terrain.walls | terrain.blocks | terrain.planks
        tops = survey.ledges.union((x, y - 1) for x, y in floors)
        tops = frozenset(cell for cell in tops if not terrain.is_solid(cell))
        self.footholds = (tops - world.tiles.cells("spikes")) | self.springs
        self.rides = {c for c in survey.rides - self.footholds if not terrain.is_solid(c)}

        prizes = {cell for cell, _ in pilot.goal_spots(world)}
        prizes.update(each.cell for each in world.roster.things if each.hears(TOUCHED))
        prizes.update(c for each in world.roster.everyone() for c in each.traits[WANTED_TILES])
        self.marks = prizes | self.springs | set(filter(self._is_a_mark, self.footholds))
        """The tiles that are worth aiming a leap at."""
        self.marks |= {(x + side, y) for x, y in pilot.barriers for side in (-1, 1)} & tops
        self.marks_by_column: defaultdict[int, list[Cell]] = defaultdict(list)
        for cell in sorted(self.marks):
            self.marks_by_column[cell[0]].append(cell)

        self._reach: dict[Cell, list[Cell]] = {}
        self._leaps: dict[Cell, list[tuple[Cell, float]]] = {}
        if earlier and earlier.gaits == self.gaits:
            self._keep_reach_of(earlier)

    def _keep_reach_of(self, earlier: "LeapGraph") -> None:
        """Only leaps from near a changed tile are worked out again."""
        old, new = earlier._terrain, self._terrain
        changed = (old.walls ^ new.walls) | (old.blocks ^ new.blocks) | (old.planks ^ new.planks)
        near = {x + across for x, _ in changed for across in range(-LONGEST_LEAP, LONGEST_LEAP + 1)}
        self._reach = {cell: ends for cell, ends in earlier._reach.items() if cell[0] not in near}

    def approach_to(self, cell: Cell) -> Cell:
        """The tile to head for, to get at something on this one."""
        is_known = cell in self.marks or cell in self.footholds
        if is_known and not self._is_solid(cell):
            return cell
        x, y = cell
        for far in range(LONGEST_LEAP // 2):
            near = [
                (x + side * far, y + down) for down in range(HIGHEST_LEAP + 1) for side in (-1, 1)
            ]
            if found := next(filter(self.footholds.__contains__, near), None):
                return found
        return cell

    def arc(self, vy: int, running: bool, hold: int) -> Arc:
        return arc_of(vy, self.gaits[running], hold)

    def _is_a_mark(self, cell: Cell) -> bool:
        x, y = cell
        return not x % SPACING or not {(x - 1, y), (x + 1, y)} <= self.footholds

    def is_narrow(self, cell: Cell) -> bool:
        """Whether it is on a foothold of under four tiles."""
        x, y = cell
        row = [(x + across, y) in self.footholds for across in range(-3, 4)]
        return not any(all(row[first : first + 4]) for first in range(4))

    def tile_of(self, player: Player) -> Cell:
        """The tile that it is on, or that holds it up by a toe."""
        if player.cell not in self.footholds and player.mover.footing is Footing.GROUND:
            for column in columns_of(player.x, player.half_width):
                if (toehold := (column, player.cell[1])) in self.footholds:
                    return toehold
        return player.cell

    def leaps_from(self, cell: Cell) -> list[tuple[Cell, float]]:
        if cell not in self._leaps:
            sprung = cell in self.springs
            arc = self.arc(-LAUNCH if sprung else -self.gaits[True].launch, not sprung, FULL_HOLD)
            if cell not in self._reach:
                self._reach[cell] = list(tiles_in_reach(self._terrain, cell, arc, self.top_speed))
            reach = (there for there in self._reach[cell] if there != cell)
            ends = [there for there in reach if there in self.marks or there in self.rides]
            if (cell[0], cell[1] + 1) in self._terrain.planks:
                ends += [mark for mark in self.marks_by_column[cell[0]] if mark[1] > cell[1]][:1]
            self._leaps[cell] = [(there, self.cost(cell, there, arc)) for there in ends]
        return self._leaps[cell]

    def cost(self, start: Cell, end: Cell, arc: Arc) -> float:
        across, drop = abs(end[0] - start[0]) * self.tile_ticks, (end[1] - start[1]) * TILE
        stretch = across / (arc.ticks_to(drop) or arc.apex or 1)
        height = drop / arc.descent[0] if arc.descent[0] < 0 and drop < 0 else 0
        return across + LEAP_COST + LENGTH_COST * stretch**3 + HEIGHT_COST * height**4
