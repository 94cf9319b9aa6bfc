"""Corners of the rules, where a careless engine gives endless lives or loses an event."""

import pytest

from ascii_maps import run, run_until, sketch, stage_of, state
from platform_maps import Course, both_ways
from wiles.sim.core import damage
from wiles.sim.load.reload import reload_stage
from wiles.space import TILE

CELLS = "#####\n#P#e#\n#####"
LISTENER = "enemy {}:\n    var told = 0\n    on hurry: told += 1\n"


def told(world):
    return [enemy.machine.variables().get("told") for enemy in world.enemies]


def test_the_extra_life_is_earned_once_however_often_the_score_crosses_it():
    script = "enemy e:\n    every 1 tick:\n        reward(10000)\n        reward(-10000)"
    world = sketch(CELLS, script=script, e="e")
    run(world, 20)
    assert world.lives == 4


@pytest.mark.parametrize("born", [10, 90])
def test_an_enemy_spawned_before_or_after_the_call_to_hurry_hears_it_once(born):
    script = f'enemy e:\n    after {born} ticks: spawn("child")\n' + LISTENER.format("child")
    world = sketch(CELLS, script=script, e="e", properties={"hurry": "1s"})
    run(world, 200)
    assert told(world) == [None, 1]


def test_an_enemy_that_is_given_a_hurry_rule_after_the_call_hears_it():
    world = sketch(CELLS, script="enemy e: pass", e="e", properties={"hurry": "1s"})
    run(world, 90)
    edited = stage_of(CELLS, script=LISTENER.format("e"), e="e", properties={"hurry": "1s"})
    world, _ = reload_stage(world, edited)
    run(world, 30)
    assert told(world) == [1]


def test_a_sleeping_enemy_hears_the_call_when_it_wakes():
    properties = {"hurry": "1s", "wake_distance": 3}
    course = Course(["P      e", "########"], False, properties, script=LISTENER.format("e"), e="e")
    course.run(90)
    assert told(course.world) == [0]
    course.run(90, "right")
    assert told(course.world) == [1]


@pytest.mark.parametrize(
    ("moves", "rows"), [("pass", [1, 2, 3]), ("jump(2.5)", [-1, -2, -1, 0, 1, 2, 3])]
)
def test_on_tile_follows_a_walker_up_and_down(moves, rows):
    script = f"enemy e:\n    var rows = [0]\n    on enter: {moves}\n    on tile: rows += [here.y]"
    course = Course(["  e", " ", " ", "P", "###"], script=script, e="e")
    course.run(120)
    assert list(course.enemies[0].machine.variables()["rows"]) == [0, *rows]


def test_vanish_finishes_its_block_and_no_other_rule_runs():
    script = """
    enemy e:
        after 1 tick:
            vanish()
            reward(1)
        when true: reward(100)
    """
    world = sketch(CELLS, script=script, e="e")
    run(world, 5)
    assert world.score == 1


@pytest.mark.parametrize(("tangible", "shuts"), [("true", False), ("false", True)])
def test_only_a_tangible_enemy_jams_a_door(tangible, shuts):
    script = f"""
    enemy e:
        tangible = {tangible}
        on enter: warp(nearest("door"))
        after 2 ticks: shut(here)
    """
    world = sketch("#######\n#P D e#\n#######", script=script, e="e", D=("door", {"open": True}))
    run(world, 5)
    assert bool(world.movement.shut) == shuts


@both_ways
@pytest.mark.parametrize("flight", ["speed = 20 tiles/s", "climb = 20 tiles/s"])
def test_a_shot_that_leaves_the_map_is_removed(mirror, flight):
    script = f"enemy e:\n    gravity = 0\n    passes_walls = true\n    {flight}"
    course = Course(["P e", "###"], mirror, {"wake_distance": 5}, script=script, e="e")
    course.run(120)
    assert course.world.enemies == []


def test_a_ghost_that_leaves_the_house_during_a_power_dot_can_be_eaten():
    drawing = "#######\n#P*  .#\n###-###\n### ###\n###g###\n#######"
    world = sketch(drawing, g="ambusher")
    run(world, 17, "right")
    run_until(world, lambda: world.freeze, most=180)
    assert (world.lives, state(world.enemies[0])) == (3, "eyes")


def test_an_enemy_beside_a_checkpoint_does_not_take_the_next_life_too():
    course = Course(["#P     C p   #", "#" * 14])
    course.world.checkpoint = (7, 0)
    damage.kill(course.world, course.player, "test")
    course.until("respawn")
    assert "die" not in course.run(179)


@both_ways
def test_two_walkers_on_one_spot_part(mirror):
    course = Course(["  #      p     ", "  #", "P #      p     ", "#" * 15], mirror)
    course.run(120)
    first, second = course.enemies
    assert abs(first.x - second.x) > TILE


@pytest.mark.parametrize(
    ("drawing", "properties", "keys", "score"),
    [
        ("#P.#.", {"dot_points": 3}, "right", 3),
        ("#P*#.", {"power_dot_points": 4}, "right", 4),
        ("#Po#", {"coin_points": 5}, "right", 5),
        ("#PF#", {"flag_points": 6}, "right", 6),
        ("#P*g#.", {"eat_points": "7", "power_dot_points": 0}, "right", 7),
        ("#PRd= #", {"crush_points": "8, 9"}, "right", 8),
    ],
)
def test_a_map_property_sets_what_each_prize_pays(drawing, properties, keys, score):
    wall = "#" * len(drawing)
    marks = {"o": "coin", "F": "flag", "R": "roller", "d": "e", "g": ("stalker", {"haste": 0})}
    world = sketch([wall, drawing, wall], script="enemy e: pass", properties=properties, **marks)
    run(world, 40, keys)
    assert world.score == score


@pytest.mark.parametrize(
    ("properties", "tiles", "slower"),
    [({}, 4.125, False), ({"player_jump": 2}, 2, False), ({"player_gravity": 0.25}, 4.125, True)],
)
def test_a_map_property_sets_the_jump_and_gravity(properties, tiles, slower):
    course = Course([" "] * 6 + ["P", "#"], properties=properties)
    course.run(1, "action")
    ticks = course.until(lambda: course.player.mover.vy >= 0, "action")
    assert 6 - course.player.y / TILE == pytest.approx(tiles, abs=0.1)
    assert (ticks > 50) == slower


def test_a_child_of_the_ghost_can_replace_its_roaming_states():
    script = "enemy e extends ghost:\n    replace state loose: pass"
    assert state(sketch(CELLS, script=script, e="e").enemies[0]) == "loose"
