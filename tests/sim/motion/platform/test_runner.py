import pytest

from platform_maps import Course, both_ways
from wiles.sim.core.mover import Footing
from wiles.space import PIXEL, TILE

FIELD = [" "] * 8 + [" " * 10 + "P", "#" * 80]


def peak(course, keys):
    """Goes on to the top of a jump, and says how many pixels that is above the field."""
    course.until(lambda: course.player.mover.vy >= 0, keys)
    return (8 * TILE - course.player.y) / PIXEL


@both_ways
@pytest.mark.parametrize(
    ("keys", "top", "push"), [("right", 1.5, 0.037), ("right+run", 2.5, 0.056)]
)
def test_speed_builds_to_the_gaits_top(mirror, keys, top, push):
    course = Course(FIELD, mirror)
    course.run(10, keys)
    assert course.speed(course.player) == pytest.approx(10 * push, rel=0.01)
    course.run(60, keys)
    assert course.speed(course.player) == top


@both_ways
@pytest.mark.parametrize(
    ("gait", "held", "height"),
    [("", False, 23), ("", True, 66), ("+run", False, 28), ("+run", True, 82)],
)
def test_jump_heights(mirror, gait, held, height):
    course, keys = Course(FIELD, mirror), "right" + gait
    course.run(60, keys)
    assert course.run(1, keys + "+action") == ["jump"]
    assert peak(course, keys + "+action" * held) == pytest.approx(height, abs=1)


@both_ways
def test_a_skid_brakes_twice_as_hard_and_letting_go_coasts(mirror):
    course = Course(FIELD, mirror)
    course.run(60, "right")
    assert course.run(5, "left") == ["skid"]
    assert course.player.look == "runner_skid"
    assert course.speed(course.player) == pytest.approx(1.5 - 5 * 2 * 0.037, rel=0.01)
    assert 10 < course.until(lambda: not course.player.mover.vx) < 30
    assert course.player.look == "runner"


def test_a_held_key_jumps_once():
    assert Course(FIELD).run(200, "action").count("jump") == 1


def test_falling_is_capped_and_a_pit_takes_a_life_whatever_the_size():
    course = Course(["P"] + [" "] * 9)
    course.become("fire")
    course.run(20)
    assert course.player.dy == 4.5 * PIXEL
    course.until("die")
    assert course.world.lives == 2


@both_ways
@pytest.mark.parametrize(("late", "jumps"), [(1, True), (6, True), (7, False)])
def test_a_late_jump(mirror, late, jumps):
    course = Course([" P      ", "###", " ", " ", " "], mirror)
    course.until(lambda: course.player.mover.footing is Footing.FALLING, "right")
    course.run(late - 1, "right")
    assert ("jump" in course.run(10, "right+action")) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(0, True), (5, True), (6, False)])
def test_an_early_jump(early, jumps):
    drop = ["P", " ", " ", " ", "#"]
    landing = Course(drop).until("land")
    course = Course(drop)
    course.run(landing - early - 1)
    assert ("jump" in course.run(20, "action")) == jumps


@both_ways
@pytest.mark.parametrize(("clip", "passes"), [(1, True), (4, True), (5, False)])
def test_a_head_that_clips_a_corner_slides_past(mirror, clip, passes):
    course = Course(["     ", " ", " #", " ", "  P", "#####"], mirror)
    course.put(course.player, 1.5 + (5 - clip) / 16)
    assert ("bump" not in course.run(30, "action")) == passes
    assert (course.player.y < 2 * TILE) == passes


@both_ways
@pytest.mark.parametrize(("keys", "crosses"), [("right", False), ("right+run", True)])
def test_a_run_crosses_a_gap_that_a_walk_falls_into(mirror, keys, crosses):
    course = Course([" P", "######### ###"], mirror)
    assert ("die" not in course.run(180, keys)) == crosses


@both_ways
def test_the_sides_of_the_map_and_its_top_row_of_walls_cannot_be_passed(mirror):
    course = Course(["    #  ", "  P #", "#######"], mirror)
    course.run(100, "left")
    assert course.x(course.player) == -3 / 16
    for _ in range(5):
        course.land("right+action")
        course.run(1, "right")
    assert course.x(course.player) == 3 + 3 / 16


def test_a_platform_holds_from_above_only_and_down_with_jump_drops_through():
    course = Course([" ", " ", "=", " ", "P", "#"])
    course.land("action")
    assert course.player.y == 1 * TILE
    course.run(1)
    course.land("down+action")
    assert course.player.y == 4 * TILE
    course.run(1)
    assert course.run(1, "down+action") == ["jump"]


@both_ways
def test_a_big_player_stoops_through_a_low_passage_and_cannot_jump_out_of_it(mirror):
    course = Course(["          ", " ", "   ####", " P", "##########"], mirror)
    course.become("big")
    course.until(lambda: course.x(course.player) > 3.5, "right")
    assert "bump" in course.run(10, "action")
    course.run(100, "right")
    assert (course.player.y, course.player.height) == (3 * TILE, 22 * PIXEL)


def test_the_maps_player_speed_scales_running_but_not_jumping():
    course = Course(FIELD, properties={"player_speed": "11.25 tiles/s"})
    course.run(60, "right")
    assert course.speed(course.player) == 3
    course.run(1, "right+action")
    assert peak(course, "right+action") == 66
