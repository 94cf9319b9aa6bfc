"""Flight, roaming, crawling, trails and line of sight."""

from random import Random

import pytest

from ascii_maps import run, sketch
from wiles.sim.core.display import Cone
from wiles.sim.core.keys import parse_keys
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.motion.flight import span
from wiles.sim.motion.sight import cone_outline, is_clear
from wiles.space import HALF, TILE, cell_at

ROAMER = {
    "script": 'hero rover:\n    motion = "roam"\n    speed = 6 tiles/s\n',
    "P": ("player", {"script": "rover"}),
}


def cave(random, marks):
    """A walled room with scattered blocks, and each mark on an open tile."""
    inside = [(x, y) for x in range(1, 13) for y in range(1, 9)]
    random.shuffle(inside)
    drawn = dict.fromkeys(inside[28:], " ") | dict(zip(inside[28:], marks, strict=False))
    return ["".join(drawn.get((x, y), "#") for x in range(14)) for y in range(10)]


def overlaps_wall(world, actor):
    columns = span(actor.x - actor.half_width, actor.x + actor.half_width)
    rows = span(actor.y - actor.above, actor.y + actor.below)
    return any(world.movement.is_solid((x, y)) for x in columns for y in rows)


def test_a_roaming_hero_goes_diagonally_at_its_speed_and_stops_with_the_keys():
    world = sketch(["#######", "#P    #", *["#     #"] * 4, "#######"], **ROAMER)
    run(world, 20, "right+down")
    run(world, 20)
    assert world.player.x == world.player.y == pytest.approx((1 + 2**0.5) * TILE, abs=20)


@pytest.mark.parametrize("ticks_down", range(3, 18))
def test_a_roaming_hero_is_eased_into_a_gap(ticks_down):
    world = sketch(["######", "#P#  #", "#    #", "# #  #", "######"], **ROAMER)
    run(world, ticks_down, "down")
    run(world, 40, "right")
    assert world.player.cell == (4, 2)


def test_a_roaming_hero_pushes_doors_drops_down_holes_and_eats_dots():
    world = sketch(
        ["##########", "#P.Do#x .#", "##########"],
        properties={"goal": "dots"},
        D="door",
        o=("hole", {"to": "x"}),
        x="place",
        **ROAMER,
    )
    assert {"door_open", "fall", "emerge"} <= set(run(world, 120, "right"))
    assert world.status == "won"


def test_a_roaming_hero_paints():
    world = sketch(["#####", "#P  #", "#####"], properties={"goal": "paint"}, **ROAMER)
    run(world, 30, "right")
    assert world.status == "won"


def test_a_roaming_hero_wraps_and_is_stopped_by_a_gate():
    world = sketch(["######", " P -  ", "######"], **ROAMER)
    run(world, 90, "left")
    assert world.player.cell == (4, 1)


def test_a_flying_hero_is_steered_by_keys_and_does_not_fall():
    world = sketch(
        ["#####", "#   #", "#   #", "#P  #", "#####"],
        script='hero kite:\n    motion = "fly"\n',
        properties={"movement": "platform"},
        P=("player", {"script": "kite"}),
    )
    run(world, 60, "up+right")
    run(world, 60)
    assert world.player.cell == (3, 1)


def test_a_wide_shot_that_starts_against_a_wall_does_not_pass_it():
    script = """
        thing slab:
            motion = "fly"
            width = 1.5
            course = 0 deg
            speed = 9 tiles/s
    """
    world = sketch(["#######", "#P#s# #", "#######"], script=script, s="slab")
    run(world, 30)
    assert world.roster.things[0].cell == (3, 1)


def test_a_crawler_falls_when_its_surface_goes():
    script = """
        enemy bug:
            motion = "crawl"
            after 5 ticks: set_tile(at(4, 1), "")
    """
    drawing = ["#       #", "#   #   #", "#   b   #", "#       #", "#P      #", "#########"]
    world = sketch(drawing, script=script, b="bug", properties={"movement": "platform"})
    run(world, 4)
    assert world.enemies[0].cell == (4, 2)
    run(world, 30)
    assert world.enemies[0].y == 4 * TILE


CROWD = """
hero rover:
    motion = "roam"
    speed = 25 tiles/s
thing ball:
    var aim = random(0 deg, 359 deg)
    var haste = random(1 tiles/s, 300 tiles/s)
    motion = "fly"
    course = aim
    speed = haste
    on wall: aim = rebound
thing slider extends ball:
    motion = "roam"
    every 7 ticks: aim = pick([0 deg, 90 deg, 180 deg, 270 deg, random(0 deg, 359 deg)])
thing bug:
    var haste = random(1 tiles/s, 90 tiles/s)
    motion = "crawl"
    speed = haste
    every 5 ticks:
        if lucky(0.2): turn_around()
thing tail:
    motion = "fly"
    do: follow(nearest_enemy("bug"), gap=2)
"""


@pytest.mark.parametrize("movement", ["maze", "floors", "platform"])
@pytest.mark.parametrize("seed", range(4))
def test_nobody_gets_into_a_wall_and_a_snapshot_plays_on_alike(movement, seed):
    random = Random(seed)
    world = sketch(
        cave(random, "Pbbbssscccct"),
        seed,
        script=CROWD,
        properties={"movement": movement},
        legend={"P": ROAMER["P"], "b": "ball", "s": "slider", "c": "bug", "t": "tail"},
    )
    names = ["up", "down", "left", "right", "up+left", "down+right", "up+right", "down+left"]
    keys = [key for _ in range(30) for key in [parse_keys(random.choice(names))] * 5]
    for tick, key in enumerate(keys):
        if tick == 100:
            copy = snapshot(world).restore()
        world.step(key)
        for actor in (world.player, *world.roster.things):
            assert not actor.machine.fault
            assert actor.name == "tail" or not overlaps_wall(world, actor), (tick, actor.name)
    for key in keys[100:]:
        copy.step(key)
    assert report(copy) == report(world)


@pytest.mark.parametrize("seed", range(5))
def test_sight_is_symmetric_and_never_passes_through_a_wall(seed):
    random = Random(seed)
    movement = sketch(cave(random, "P")).movement
    grain = TILE // 4
    points = [(random.randrange(4, 49) * grain, random.randrange(4, 33) * grain) for _ in range(40)]
    points = [point for point in points if not movement.is_solid(cell_at(*point))]
    seen = [(a, b) for a in points for b in points if a != b and is_clear(movement, a, b)]
    assert seen and {(b, a) for a, b in seen} == set(seen)
    for a, b in seen:
        for step in range(64):
            x, y = (a[axis] + (b[axis] - a[axis]) * step // 64 for axis in (0, 1))
            on_an_edge = HALF in (x % TILE, y % TILE)
            assert on_an_edge or not movement.is_solid(cell_at(x, y))


def test_there_is_no_seeing_between_two_blocks_that_meet_at_a_corner():
    shut = sketch(["####", "#P##", "## #", "####"]).movement
    ajar = sketch(["####", "#P #", "## #", "####"]).movement
    ends = (TILE, TILE), (2 * TILE, 2 * TILE)
    assert not is_clear(shut, *ends) and is_clear(ajar, *ends)


def test_a_cone_is_recorded_and_its_outline_stops_at_walls():
    script = """
        enemy guard:
            var spotted = false
            when sees(player, within=9, cone=20 deg): spotted = true
    """
    drawing = ["#######", "#     #", "#Pg   #", "#     #", "#######"]
    world = sketch(drawing, script=script, g=("guard", {"heading": "right"}))
    run(world, 2)
    guard = world.enemies[0]
    assert guard.cone == Cone(20, 9, 2) and not guard.machine.variables()["spotted"]
    _, *ends = cone_outline(world.movement, guard, guard.cone)
    assert {x for x, _ in ends} == {5 * TILE + HALF}
