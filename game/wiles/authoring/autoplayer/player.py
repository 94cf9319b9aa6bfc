"""One run at one level: look, plan, press, and look again."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from wiles.authoring.autoplayer.chart import Chart
from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.floors_pilot import FloorsPilot
from wiles.authoring.autoplayer.maze_pilot import MazePilot
from wiles.authoring.autoplayer.pilot import Pilot, Spot
from wiles.authoring.autoplayer.platform_pilot import PlatformPilot
from wiles.authoring.autoplayer.search import Plan, Search, is_in_play, press
from wiles.authoring.autoplayer.skills import Skill
from wiles.sim.core.declare import FLOORS, MAZE, PLATFORM
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.space import TICKS_PER_SECOND, Cell

PILOTS: dict[str, type[Pilot]] = {MAZE: MazePilot, FLOORS: FloorsPilot, PLATFORM: PlatformPilot}
TIME_LIMIT = 300 * TICKS_PER_SECOND


class Death(NamedTuple):
    killer: str
    cell: Cell
    tick: int


@dataclass(frozen=True)
class Attempt:
    seed: int
    outcome: Literal["won", "lost", "out_of_time", "gave_up"]
    keys: bytes
    """One byte a tick."""
    score: int
    deaths: tuple[Death, ...]
    faults: tuple[str, ...]
    """Why any script was suspended, which makes the level easier than was meant."""


def play(stage: Stage, seed: int, skill: Skill, time_limit: int = TIME_LIMIT) -> Attempt:
    """The level must have a goal. The same arguments always give the same attempt."""
    world, hands = World(stage, seed), Random(f"hands {seed}")
    planner = Planner(world, skill)
    pressed = bytearray()
    deaths: list[Death] = []
    faults: set[str] = set()
    while world.status == "playing" and world.tick < time_limit and not planner.effort.spent:
        if world.dying:
            world.step(0)
            pressed.append(0)
            continue
        keys = skill.fumble(planner.next_keys(world), world.keys, hands)
        pressed += keys[: press(world, keys[: time_limit - world.tick])]
        faults |= {enemy.machine.fault for enemy in world.enemies if enemy.machine.fault}
        if world.dying:
            deaths.append(Death(world.killer, world.player.cell, world.tick))
            planner.forget()
    unfinished: Literal["gave_up", "out_of_time"]
    unfinished = "gave_up" if planner.effort.spent else "out_of_time"
    outcome = unfinished if world.status == "playing" else world.status
    return Attempt(seed, outcome, bytes(pressed), world.score, tuple(deaths), tuple(sorted(faults)))


class Planner:
    def __init__(self, world: World, skill: Skill) -> None:
        self.effort = Effort(skill.effort)
        self._skill = skill
        self._pilot = PILOTS[world.stage.movement](world)
        self._chart = Chart(self._pilot, self.effort)
        self._random = Random(f"whims {world.seed}")
        self._luck = world.seed if skill.knows_luck else self._random.getrandbits(63)
        self._plan = Plan()
        self._trodden = Counter[Spot]()
        """Where it has been since it last took a prize."""
        self._prizes_left = 0

    def forget(self) -> None:
        self._plan = Plan()
        self._trodden.clear()

    def next_keys(self, world: World) -> bytes:
        """What it sees now is too late to change these keys. It shapes the ones after them."""
        self._take_stock(world)
        due = self._plan.keys[: self._skill.reaction]
        rest = self._plan._replace(keys=self._plan.keys[len(due) :])
        imagined = self._copy(world)
        imagined.seed = self._luck
        self._imagine(imagined, due)
        if is_in_play(imagined):
            self._plan = self._keep_to(rest, imagined) or self._search(imagined)
        else:
            self._plan = Plan(bytes([due[-1]]) * self._skill.reaction)
        return due

    def _take_stock(self, world: World) -> None:
        assert world.goal
        spot, left = self._pilot.spot(world), len(world.goal.remaining(world))
        if left < self._prizes_left:
            self._trodden.clear()
        self._prizes_left = left
        self._trodden[spot] += 1
        self._chart.explore(spot)

    def _keep_to(self, plan: Plan, start: World) -> Plan | None:
        """The plan, made longer if need be, unless it has stopped working or leads nowhere."""
        if plan.end is None:
            return None
        world = self._copy(start)
        self._imagine(world, plan.keys)
        if world.status == "won":
            return plan
        if world.dying or self._pilot.spot(world) != plan.end:
            return None
        lacking = start.clock + self._skill.foresight - world.clock
        if lacking <= 0:
            return plan
        search = Search(self._chart, self._random, self._trodden)
        more = search.run(world, lacking, self._skill.tries // 4)
        return more._replace(keys=plan.keys + more.keys) if more.gains_ground else None

    def _search(self, world: World) -> Plan:
        search = Search(self._chart, self._random, self._trodden)
        plan = search.run(world, self._skill.foresight, self._skill.tries)
        return plan if plan.keys else Plan(bytes(self._skill.reaction))

    def _copy(self, world: World) -> World:
        taken = snapshot(world)
        self.effort.count_snapshot(taken)
        return taken.restore()

    def _imagine(self, world: World, keys: bytes) -> None:
        self.effort.count_ticks(world, press(world, keys))
