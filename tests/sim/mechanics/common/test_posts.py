"""Coins, checkpoints, flags and the clock, which work in every movement."""

import pytest

from platform_maps import Course, both_ways
from wiles.sim.core import damage
from wiles.sim.core.view import gauges

everywhere = pytest.mark.parametrize("movement", ["maze", "floors", "platform"])


def corridor(row, movement, mirror=False, **properties):
    walls = "#" * (len(row) + 2)
    return Course([walls, f"#{row}#", walls], mirror, {"movement": movement, **properties})


@everywhere
@both_ways
def test_coins_are_taken_once(movement, mirror):
    course = corridor("P oo ", movement, mirror)
    assert (course.run(120, "right") + course.run(120, "left")).count("coin") == 2
    assert (course.world.score, course.looks()) == (100, [])


@everywhere
@both_ways
def test_the_next_life_begins_at_the_furthest_checkpoint(movement, mirror):
    course = corridor("P C C ", movement, mirror)
    assert (course.run(120, "right") + course.run(120, "left")).count("checkpoint") == 2
    assert course.looks() == ["checkpoint", "checkpoint_on"]
    damage.kill(course.world, course.world.player, "fall")
    course.until("respawn")
    assert course.x(course.player) == 5


@everywhere
@both_ways
def test_the_flag_wins_and_the_time_left_is_paid(movement, mirror):
    course = corridor("P F", movement, mirror, goal="flag", time_limit="100s")
    course.until("win", "right", most=59)
    assert (course.world.status, course.world.score) == ("won", 1000 + 10 * 100)


@everywhere
def test_a_flag_that_is_not_the_goal_only_pays(movement):
    course = corridor("P F  ", movement)
    course.run(120, "right")
    assert (course.world.status, course.world.score, course.player.cell) == (
        "playing",
        1000,
        (5, 1),
    )


@everywhere
def test_the_clock_warns_takes_a_life_and_starts_again(movement):
    course = corridor("P", movement, time_limit="31s")
    assert course.until("low_time") == 60
    assert course.until("die") == 1800
    course.until("respawn")
    assert [gauge.text for gauge in gauges(course.world)] == ["31"]


@both_ways
def test_a_jump_over_the_flag_counts_and_the_player_comes_down_unharmed(mirror):
    course = Course(
        [" "] * 5 + ["P       ", "##", "##", "   ^F", "########"], mirror, {"goal": "flag"}
    )
    course.run(25, "right")
    course.until("flag", "right+action")
    assert course.player.cell[1] < 4
    assert "die" not in course.run(90, "left")
    assert course.world.status == "won"


def test_a_floor_over_a_flag_keeps_it_out_of_reach():
    course = Course(["P    ", "#####", "  F", "#####"], properties={"goal": "flag"})
    assert course.run(100, "right") == []
