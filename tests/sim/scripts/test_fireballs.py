import pytest

from ascii_maps import state
from platform_maps import Course, both_ways


def armed(row, mirror=False, **more):
    course = Course([" ", row, "#" * len(row)], mirror, **more)
    course.become("fire")
    return course


@both_ways
@pytest.mark.parametrize("far", range(1, 9))
def test_a_fireball_knocks_out_the_first_enemy_at_any_distance(mirror, far):
    course = armed("P" + " " * far + "kd ", mirror, k=("spiker", {"stroll": "0 tiles/s"}))
    course.until("knock", "run", most=60)
    course.run(20)
    spiker, plodder = course.enemies
    assert (state(spiker), course.heading(spiker), state(plodder)) == ("out", "right", "walking")
    assert (course.world.score, course.looks()) == (200, [])


@both_ways
def test_two_fly_at_a_time_and_a_wall_puts_them_out(mirror):
    course = armed("P      # d", mirror)
    thrown = [course.run(2, "run") + course.run(2) for _ in range(3)]
    assert thrown == [["throw"], ["throw"], []]
    assert course.run(60) == ["bump", "bump"]
    assert course.run(1, "run") == ["throw"]


def test_one_that_hits_nothing_burns_out():
    course = armed("P" + " " * 60)
    course.run(90, "run")
    assert course.looks() == []


def test_only_the_fire_form_throws():
    course = armed("P  ")
    course.become("big")
    assert course.run(5, "run") == []


def test_a_script_can_shrug_off_fire():
    script = """
    enemy beetle extends plodder:
        on struck if cause == "fire": pass
    """
    course = armed("P     b", script=script, b="beetle")
    course.run(40, "run")
    assert state(course.enemies[0]) == "walking"
