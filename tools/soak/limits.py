"""Runs the real command just below and just above each limit, with CPU and memory capped."""

import random
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from soak.capped import run_capped
from soak.file_limits import file_trials
from soak.script_limits import script_trials
from soak.trial import Trial, write_level
from wiles.maps.limits import IMAGE_SIDE, SIDE
from wiles.sim.core.lifecycle import MOST_ALIVE

GOALS = {"maze": "dots", "floors": "loot", "platform": "flag"}
BREEDER = f"""\
enemy e:
    var n = 0
    speed = 5 tiles/s
    when population("e") <= {MOST_ALIVE}: spawn("e")
"""


class Outcome(NamedTuple):
    status: int
    printed: str
    seconds: float
    megabytes: int

    @property
    def verdict(self) -> str:
        if self.status not in (0, 1) or "Traceback" in self.printed:
            return f"crash with status {self.status}"
        return "refused" if self.status else "fault" if '"fault": "' in self.printed else "runs"

    def fits(self, trial: Trial) -> bool:
        return self.verdict == trial.verdict and trial.says in self.printed


def attempt(trial: Trial, folder: Path) -> Outcome:
    trial.prepare(folder)
    return Outcome(*run_capped([sys.executable, "-m", "wiles", *trial.command.split()], folder))


def trials() -> Iterator[Trial]:
    yield from script_trials()
    yield from file_trials()
    yield from _crowds()
    yield from _maps()


def _crowds() -> Iterator[Trial]:
    for kind, says in ("enemy", "[too-many-enemies]"), ("thing", "2,001 things"):
        for count, outcome in (MOST_ALIVE, ()), (MOST_ALIVE + 1, ("refused", says)):
            level = partial(write_level, rows=["P" + "e" * count], script=f"{kind} e: pass\n")
            title = f"Crowd: {count:,} of one {kind}"
            yield Trial(title, level, "sim level.tmx --ticks 60", *outcome)
    thing = BREEDER.replace("enemy", "thing")
    for movement in GOALS:
        level = partial(write_level, script=f"{thing}    solid = true\n", movement=movement)
        title = f"Crowd: solids doubling in a heap, {movement}"
        yield Trial(title, level, "sim level.tmx --ticks 13", "runs", "spawn does nothing")
    things = {
        "with `on met_thing`": "on met_thing: n += 1",
        "each setting a tile": 'when true: set_tile(at(random(3, 6), 1), pick(["", "wall"]))',
        "each looping": 'when true:\n        for a in spawned("e"): n += 1',
    }
    yield from _heaps("things doubling", thing, things)
    habits = {
        "doing nothing more": "",
        "with `on met`": "on met: face(away_from(other))",
        "all signalling": 'when true: signal("hey")\n    on signal: n += 1',
        "all seeking a route": "when true: chase(at(random(0, 8), 1))",
        "all seeking each other": 'when true: face(toward(nearest_enemy("e")))',
        "with `on met`, at 960 tiles/s": "on met: n += 1\n    state fast: speed = 960 tiles/s",
    }
    yield from _heaps("doubling", BREEDER, habits)


def _heaps(what: str, script: str, habits: dict[str, str]) -> Iterator[Trial]:
    """One trial for each habit, whose rules are added to the script."""
    for habit, rules in habits.items():
        level = partial(write_level, script=f"{script}    {rules}\n")
        title = f"Crowd: {what} in a heap, {habit}"
        yield Trial(title, level, "sim level.tmx --ticks 30", "runs", "spawn does nothing")


def _maps() -> Iterator[Trial]:
    commands = "sim level.tmx --ticks 600", "check level.tmx", "render level.tmx -o out.png"
    for movement in GOALS:
        level = partial(_write_largest, movement=movement)
        for command in commands:
            yield Trial(f"Map: {SIDE} x {SIDE}, {movement}", level, command)
    script = "enemy e:\n    speed = pace\n    do: travel_to(at(random(0, 511), random(0, 511)))\n"
    level = partial(_write_largest, movement="maze", script=f"{script}enemy f extends e: pass\n")
    yield Trial(f"Map: {SIDE} x {SIDE}, maze, 50 destinations", level, commands[0])
    level = partial(write_level, rows=["Pe".ljust(SIDE + 1)] + [" " * (SIDE + 1)] * (SIDE - 1))
    yield Trial(f"Map: {SIDE + 1} x {SIDE}", level, commands[0], "refused", "[too-large]")
    for side, outcome in (IMAGE_SIDE, ()), (IMAGE_SIDE + 1, ("refused", "[too-large]")):
        level = partial(write_level, image_side=side)
        yield Trial(f"Image: {side:,} pixels square", level, commands[2], *outcome)


def _write_largest(folder: Path, movement: str, script: str = "") -> None:
    """Writes the worst case for `wiles check`: every open tile is reachable and holds an item."""
    rng, last = random.Random(0), SIDE - 1

    def mark(x: int, y: int) -> str:
        if x in (0, last) or y in (0, last):
            return "#"
        if movement == "maze":
            return "#" if x % 2 == y % 2 == 0 or (y % 2 == 0 and rng.random() < 0.6) else "."
        if movement == "floors" and x % 12 == 6:
            return "T" if y == last - 1 else " "
        if movement == "floors":
            return "#" if y % 3 == 0 else " "
        return ("#" if x % 8 else "B") if y % 3 == 0 and (x + y) % 24 > 3 else "c "[y % 3 > 1]

    grid = [[mark(x, y) for x in range(SIDE)] for y in range(SIDE)]
    row = 1 if movement == "maze" else 2
    for n in range(50):
        grid[row + 6 * rng.randrange(5, 80)][1 + 12 * rng.randrange(42)] = "eeeef"[n % 5]
    grid[row][1], grid[row + 504][499] = "P", "G"
    kin = {"maze": "pincer flanker", "floors": "cat boss", "platform": "turtle hopper"}[movement]
    script = script or "enemy e extends {}: pass\nenemy f extends {}: pass\n".format(*kin.split())
    write_level(folder, ["".join(row) for row in grid], script, movement, GOALS[movement])
