"""Runs the real command just below and just above each limit, with CPU and memory capped."""

import random
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from soak.capped import run_capped
from wiles.lang import limits as foe
from wiles.maps.limits import IMAGE_SIDE, SIDE
from wiles.sim.core.lifecycle import MOST_ALIVE

TILES = {"#": "wall", ".": "dot", "T": "trampoline", "c": "coin", "B": "brick"}
GOALS = {"maze": "dots", "floors": "loot", "platform": "flag"}
LANE = ("#########", "#P#    e#", "#########")
IDLE = "enemy e:\n    pass\n"
BREEDER = f"""\
enemy e:
    var n = 0
    speed = 5 tiles/s
    when population("e") <= {MOST_ALIVE}: spawn("e")
"""


class Trial(NamedTuple):
    title: str
    prepare: Callable[[Path], None]
    command: str
    """The arguments to `wiles`, which is run in a folder that holds level.tmx."""
    status: int = 0
    says: str = ""


class Outcome(NamedTuple):
    status: int
    printed: str
    seconds: float
    megabytes: int

    def fits(self, trial: Trial) -> bool:
        as_foretold = self.status == trial.status and trial.says in self.printed
        return as_foretold and "Traceback" not in self.printed


def attempt(trial: Trial, folder: Path) -> Outcome:
    trial.prepare(folder)
    return Outcome(*run_capped([sys.executable, "-m", "wiles", *trial.command.split()], folder))


def trials() -> Iterator[Trial]:
    yield from _scripts()
    yield from _crowds()
    yield from _maps()


def _scripts() -> Iterator[Trial]:
    def both(
        what: str, limit: int, script: Callable[[int], str], status: int, says: str
    ) -> Iterator[Trial]:
        for size, outcome in (limit, (0, '"fault": null')), (limit + 1, (status, says)):
            level = partial(_write, script=script(size))
            yield Trial(f"Script: {size:,} {what}", level, "sim level.tmx --ticks 60", *outcome)

    yield from both("bytes", foe.LARGEST_SCRIPT, _script_of_size, 1, "e.foe:")
    yield from both("states deep", foe.DEEPEST_NESTING, _nested_states, 1, "[too-deep]")
    yield from both("changes a tick", foe.MOST_CHANGES_A_TICK, _changes, 0, "a -> a")
    for lets, status, says in (11, 0, '"n": 2048'), (60, 1, "[too-complex]"):
        level = partial(_write, script=_doubling_lets(lets))
        yield Trial(f"Script: {lets} doubling lets", level, "sim level.tmx --ticks 1", status, says)


def _script_of_size(size: int) -> str:
    state = "    state s{0:04}:\n        after 1 tick: goto s{1:04}\n"
    count = size // len(state.format(0, 0)) - 1
    states = "".join(state.format(n, (n + 1) % count) for n in range(count))
    return f"enemy e:\n{states}".ljust(size, "#")


def _nested_states(depth: int) -> str:
    states = "".join(f"{' ' * n}state s{n}:\n" for n in range(1, depth + 1))
    return f"enemy e:\n{states}{' ' * (depth + 1)}pass\n"


def _changes(count: int) -> str:
    again = f"on enter if n < {count}:\n            n += 1\n            restart a"
    return f"enemy e:\n    var n = 0\n    state a:\n        {again}\n"


def _doubling_lets(count: int) -> str:
    lets = "".join(f"    let a{n + 1} = a{n} + a{n}\n" for n in range(count))
    return f"enemy e:\n    var n = 1\n    let a0 = n\n{lets}    on enter: n = a{count}\n"


def _crowds() -> Iterator[Trial]:
    for count, status, says in (MOST_ALIVE, 0, ""), (MOST_ALIVE + 1, 1, "[too-many-enemies]"):
        level = partial(_write, rows=["P" + "e" * count])
        yield Trial(f"Crowd: {count:,} placed", level, "sim level.tmx --ticks 60", status, says)
    habits = {
        "doing nothing more": "",
        "with `on met`": "on met: face(away_from(other))",
        "all signalling": 'when true: signal("hey")\n    on signal: n += 1',
        "all seeking a route": "when true: chase(at(random(0, 8), 1))",
        "all seeking each other": 'when true: face(toward(nearest_enemy("e")))',
        "with `on met`, at 960 tiles/s": "on met: n += 1\n    state fast: speed = 960 tiles/s",
    }
    for habit, rules in habits.items():
        level = partial(_write, script=f"{BREEDER}    {rules}\n")
        title = f"Crowd: doubling in a heap, {habit}"
        yield Trial(title, level, "sim level.tmx --ticks 30", 0, "spawn does nothing")


def _maps() -> Iterator[Trial]:
    commands = "sim level.tmx --ticks 600", "check level.tmx", "render level.tmx -o out.png"
    for movement in GOALS:
        level = partial(_write_largest, movement=movement)
        for command in commands:
            yield Trial(f"Map: {SIDE} x {SIDE}, {movement}", level, command)
    script = "enemy e:\n    speed = pace\n    do: travel_to(at(random(0, 511), random(0, 511)))\n"
    level = partial(_write_largest, movement="maze", script=f"{script}enemy f extends e: pass\n")
    yield Trial(f"Map: {SIDE} x {SIDE}, maze, 50 destinations", level, commands[0])
    level = partial(_write, rows=["Pe".ljust(SIDE + 1)] + [" " * (SIDE + 1)] * (SIDE - 1))
    yield Trial(f"Map: {SIDE + 1} x {SIDE}", level, commands[0], 1, "[too-large]")
    for side, status, says in (IMAGE_SIDE, 0, ""), (IMAGE_SIDE + 1, 1, "[too-large]"):
        level = partial(_write, image_side=side)
        yield Trial(f"Image: {side:,} pixels square", level, commands[2], status, says)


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
    _write(folder, ["".join(row) for row in grid], script, movement, GOALS[movement])


def _write(
    folder: Path,
    rows: Sequence[str] = LANE,
    script: str = IDLE,
    movement: str = "maze",
    goal: str = "none",
    image_side: int = 64,
) -> None:
    (folder / "behaviours").mkdir()
    (folder / "behaviours" / "e.foe").write_text(script)
    Image.new("1", (image_side, image_side), 1).save(folder / "tiles.png")
    classes = {"P": "player", "e": "e", "f": "f", "G": "dot" if goal == "dots" else goal}
    marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    objects = "".join(
        f'<object id="{id}" type="{classes[mark]}" x="{16 * x + 8}" y="{16 * y + 8}"/>'
        for id, (x, y, mark) in enumerate((each for each in marks if each[2] in classes), 1)
    )
    gids = {mark: str(gid) for gid, mark in enumerate(TILES, 1)}
    tiles = "".join(f'<tile id="{id}" type="{kind}"/>' for id, kind in enumerate(TILES.values()))
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    (folder / "level.tmx").write_text(f"""\
<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <properties>
  <property name="movement" value="{movement}"/><property name="goal" value="{goal}"/>
 </properties>
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
  <image source="tiles.png"/>{tiles}
 </tileset>
 <layer name="ground" {size}>
  <data encoding="csv">{",".join(gids.get(mark, "0") for _, _, mark in marks)}</data>
 </layer>
 <objectgroup name="cast">{objects}</objectgroup>
</map>
""")
