"""A body that overlaps a wall because of its width must not walk on through it."""

import pytest

from platform_maps import Course, both_ways

YARD = """
    #     #   #
    #    e# P #
    ###########
"""
PUSHER = """
    enemy e:
        speed = 3 tiles/s
        when true: face({way})
        state slim:
            width = {first}
            after 1s: goto stout
        state stout: width = {then}
"""


@both_ways
@pytest.mark.parametrize(("first", "then"), [(2, 2), (0.5, 1), (1, 3)])
def test_an_enemy_that_starts_or_grows_beside_a_wall_stays_on_its_side(mirror, first, then):
    script = PUSHER.format(way="left" if mirror else "right", first=first, then=then)
    course = Course(YARD, mirror, script=script, e="e")
    [enemy] = course.enemies
    course.run(180)
    assert course.x(enemy) == pytest.approx(5.5 - then / 2, abs=0.06)


@both_ways
def test_a_hero_that_grows_against_a_wall_stays_on_its_side(mirror):
    script = "hero h:\n    state slim:\n        after 1s: goto stout\n    state stout: width = 1\n"
    hero = ("player", {"script": "h"})
    course = Course(YARD.replace("e", " ").replace("P", "H"), mirror, script=script, H=hero)
    course.run(180, "left")
    assert course.x(course.player) == 7
