"""Worlds drawn as text, for scenario tests.

    world = sketch('''
        #######
        #P . a#
        #######
    ''', a=("pincer", {"delay": "1 tick"}), properties={"goal": "dots"})

A keyword gives a letter its class, or its class and properties. Ids follow reading order.
"""

from functools import cache
from pathlib import Path
from textwrap import dedent

from wiles import content
from wiles.lang.library import read_library
from wiles.maps.level import Level, Piece
from wiles.sim.core import lifecycle
from wiles.sim.core.keys import parse_keys
from wiles.sim.core.report import report
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.space import TILE

LEGEND = {
    "#": "wall",
    "P": "player",
    "=": "bridge",
    "|": ("bridge", {"axis": "vertical"}),
    ".": "dot",
    "*": "power_dot",
    "-": "gate",
}
MIRRORED = {"left": "right", "right": "left"}
SCRIPT_FILE = content.BEHAVIOURS.with_name("own_scripts") / "under_test.foe"


@cache
def library(script=""):
    texts = {SCRIPT_FILE: dedent(script)} if script else {}
    return read_library([content.BEHAVIOURS], VOCABULARY, texts=texts)


def level_of(drawing, properties=None, legend=None, mirror=False, **letters):
    """`mirror` swaps left and right, in the drawing and in its things' properties."""
    rows = dedent(drawing).strip("\n").split("\n") if isinstance(drawing, str) else drawing
    width = max(map(len, rows))
    marks = LEGEND | (legend or {}) | letters
    pieces = []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark == " ":
                continue
            kind, own = (marks[mark], {}) if isinstance(marks[mark], str) else marks[mark]
            if mirror:
                own = {name: MIRRORED.get(value, value) for name, value in own.items()}
            cell = (width - 1 - x if mirror else x, y)
            pieces.append(Piece(kind, cell, "things", len(pieces) + 1, mark, own, covers=(cell,)))
    path = Path("sketch.tmx")
    return Level(path, 0, 0, width, len(rows), properties=properties or {}, objects=tuple(pieces))


def stage_of(drawing, script="", **more):
    found = library(script)
    assert not [problem for problem in found.problems if problem.severity == "error"]
    return build_stage(level_of(drawing, **more), found)


def sketch(drawing, seed=0, **more):
    return World(stage_of(drawing, **more), seed)


def run(world, ticks, keys=""):
    """Holds the keys, such as "left+action", and returns the kinds of thing that happened."""
    happened = []
    for _ in range(ticks):
        world.step(parse_keys(keys))
        happened += [happening.kind for happening in world.happenings]
    return happened


def run_until(world, condition, keys="", most=2000):
    """Returns how many ticks it took."""
    for ticks in range(most):
        if condition():
            return ticks
        world.step(parse_keys(keys))
    raise AssertionError(f"still waiting after {most} ticks: {report(world)}")


def place(world, actor, cell, heading=None):
    actor.heading = world.movement.first_heading(actor, cell, heading)
    actor.mover.place(actor, cell)


def spawn(world, name, cell, heading):
    lifecycle.spawn(world, world.stage.blueprint_for(name, None), cell, heading)


def where(body):
    return body.x / TILE, body.y / TILE


def state(enemy):
    assert enemy.machine.fault is None
    return enemy.machine.state.path
