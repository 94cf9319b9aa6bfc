"""The platform movement as scripts and map authors meet it."""

import random

import pytest

from ascii_maps import state
from platform_maps import Course, both_ways
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.view import props
from wiles.sim.load.lint import lint
from wiles.space import TILE

COUNTER = """
enemy counter:
    setting rate = 2 tiles/s
    var tiles = 0
    var walls = 0
    var ledges = 0
    var landings = 0
    var bar = at(0, 0)
    speed = rate
    on tile: tiles += 1
    on ledge: ledges += 1
    on landed: landings += 1
    on wall:
        walls += 1
        bar = block
    state going: pass
"""


def scripted(body, drawing, mirror=False):
    script = "enemy subject:\n    state only:\n" + "".join(f"        {line}\n" for line in body)
    course = Course(drawing, mirror, script=script, e=("subject", {"heading": "right"}))
    return course, course.enemies[0]


@both_ways
def test_a_walker_hears_of_each_tile_ledge_landing_and_wall_once(mirror):
    counter = ("counter", {"heading": "right"})
    course = Course(["P#c     #", "#####   #", "#########"], mirror, script=COUNTER, c=counter)
    [enemy] = course.enemies
    course.until(lambda: course.heading(enemy) == "left")
    heard = {"tiles": 6, "walls": 1, "ledges": 1, "landings": 1, "bar": (0 if mirror else 8, 1)}
    assert enemy.machine.variables() == heard


def test_distance_left_over_at_a_wall_is_carried_back():
    counter = ("counter", {"heading": "right", "rate": "600 tiles/s"})
    course = Course(["P#c  #", "######"], script=COUNTER, c=counter)
    course.run(1)
    [enemy] = course.enemies
    assert enemy.machine.variables()["walls"] == 4
    assert course.x(enemy) == pytest.approx(1.9 + (10 - 2.1 - 3 * 2.2))


@both_ways
def test_a_script_that_turns_at_everything_does_not_hang(mirror):
    body = ["speed = 960 tiles/s", "on tile, ledge, wall: turn_around()"]
    course, enemy = scripted(body, ["P# e ", "## # "], mirror)
    course.run(20)
    assert abs(course.x(enemy) - 3) <= 0.5


@pytest.mark.parametrize("gravity", [0.4, 1, 3])
def test_a_jump_goes_as_high_as_it_is_asked_to(gravity):
    body = [f"gravity = {gravity}", "on enter: jump(3)"]
    course, enemy = scripted(body, [" "] * 4 + ["P e", "###"])
    course.until(lambda: enemy.mover.vy >= 0)
    assert enemy.y / TILE == pytest.approx(1, abs=0.02)


def test_without_gravity_it_flies_and_climbs_until_a_ceiling_stops_it():
    course, enemy = scripted(["gravity = 0", "climb = 2 tiles/s"], ["  #", " ", " ", "P e", "###"])
    course.run(30)
    assert enemy.y == 2 * TILE
    course.run(90)
    assert enemy.cell == (2, 1)


def test_passing_walls_it_drops_through_the_floor_and_out_of_the_level():
    course, _ = scripted(["passes_walls = true"], ["P e", "###"])
    course.run(40)
    assert course.world.enemies == []


def test_an_enemy_of_any_height_fits_a_low_passage():
    course, enemy = scripted(["height = 99", "speed = 6 tiles/s"], ["P#  ##  ", "##e", "########"])
    course.run(45)
    assert (course.x(enemy), enemy.height) == (6.5, 8 * TILE)


@both_ways
def test_an_enemy_sleeps_until_the_player_is_within_forty_tiles(mirror):
    course = Course(["P" + " " * 44 + "p", "#" * 50], mirror)
    [enemy] = course.enemies
    course.run(100)
    assert (course.x(enemy), enemy.machine.age) == (45, 0)
    course.until(lambda: enemy.awake, "right")
    assert 4.5 <= course.x(course.player) < 6
    course.run(200, "left")
    assert not enemy.awake


@both_ways
def test_a_sliding_shell_stays_live_far_away_and_wakes_its_victims(mirror):
    course = Course(["P  >" + " " * 90 + "p ", "#" * 96], mirror)
    course.until("knock")
    course.run(1)
    assert state(course.enemies[1]) == "out"


def test_the_map_can_set_the_waking_distance():
    course = Course(["P" + " " * 60 + "p", "#" * 62], properties={"wake_distance": 100})
    course.run(32)
    assert course.x(course.enemies[0]) == 60


def test_a_restored_snapshot_plays_on_identically():
    course = Course(["  B!B?   ooo  ", " ", " ", " P  s B t p q ", "##############"])
    course.become("fire")
    dice = random.Random(1)
    presses = [keys for _ in range(100) for keys in [dice.randrange(64)] * 9]
    world = course.world
    for keys in presses:
        twin = snapshot(world).restore()
        world.step(keys)
        twin.step(keys)
        assert (report(twin), props(twin)) == (report(world), props(world))
    assert world.score


def codes(drawing, mirror, **properties):
    course = Course(drawing, mirror, {"goal": "flag", **properties})
    return [problem.code for problem in lint(course.world.stage)]


def cliff(height, foot=" "):
    return ["      F "] + ["      ##"] * (height - 1) + [f"P   {foot} ##", "########"]


def chasm(width):
    return [" "] * 6 + ["P" + " " * (width + 12) + "F", "#" * 10 + " " * width + "####"]


@both_ways
def test_a_flag_beyond_any_jump_is_reported(mirror):
    assert codes(cliff(6), mirror) == codes(chasm(13), mirror) == ["unreachable"]
    assert codes(["P#F", "###"], mirror) == ["unreachable"]


@both_ways
def test_a_flag_within_reach_by_any_means_is_not(mirror):
    for drawing in (cliff(5), cliff(6, "d"), cliff(9, "T"), chasm(10), ["###", "PBF", "###"]):
        assert codes(drawing, mirror) == []
    assert codes(chasm(13), mirror, player_speed="9 tiles/s") == []


def test_the_estimate_of_reach_covers_the_longest_real_jump():
    course = Course([" "] * 6 + ["P", "#" * 10, " " * 19 + "#" * 21])
    course.until(lambda: course.player.mover.vy > 0, "right+run")
    course.run(5, "right+run")
    course.land("right+run+action")
    assert course.player.cell[0] > 18
    assert course.player.cell in course.world.movement.reachable(course.world.stage, (9, 6))
