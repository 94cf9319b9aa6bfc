import pytest

from ascii_maps import state
from platform_maps import Course, both_ways
from wiles.sim.core import damage
from wiles.sim.core.view import appearance, fixtures, gauges, props


def under(top, blocks, mirror=False, form="", **more):
    course = Course([" ", top, blocks, " ", " ", "  P  ", "#####"], mirror, **more)
    course.become(form)
    return course


def headbutt(course):
    return course.run(40, "action") + course.run(1)


@pytest.mark.parametrize(("form", "looks"), [("", ["brick"]), ("big", []), ("fire", [])])
def test_only_a_big_player_breaks_a_brick(form, looks):
    course = under(" ", "  B", form=form)
    assert ("break" if form else "bump") in headbutt(course)
    assert course.looks() == looks
    assert course.world.movement.is_solid((2, 2)) == (not form)


def test_a_bumped_block_bobs_and_is_drawn_exactly_once_throughout():
    course = under(" ", "  B")
    course.until("bump", "action")
    heights = set()
    for _ in range(15):
        before, fixed = appearance(course.world), fixtures(course.world, [(2, 2)])
        course.run(1)
        assert course.looks() == ["brick"]
        assert appearance(course.world) != before or fixtures(course.world, [(2, 2)]) == fixed
        heights |= {prop.y for prop in props(course.world)}
    assert len(heights) > 3


@both_ways
def test_of_two_blocks_overhead_the_nearer_is_hit(mirror):
    course = under(" ", "  B?", mirror)
    course.put(course.player, 2.55)
    assert "coin" in headbutt(course)


@both_ways
@pytest.mark.parametrize(("form", "item"), [("", "growth"), ("big", "fire_item")])
def test_a_box_gives_what_the_player_needs_and_is_then_empty(mirror, form, item):
    course = under(" ", " #!#", mirror, form)
    headbutt(course)
    assert course.looks() == ["box_empty", item]
    assert "sprout" not in headbutt(course)


def test_a_box_can_hold_several_coins():
    course = under(" ", "  3", **{"3": ("box", {"item": "coin", "count": 3})})
    assert [headbutt(course).count("coin") for _ in range(4)] == [1, 1, 1, 0]
    assert [gauge.text for gauge in gauges(course.world)] == ["3/3"]


@both_ways
@pytest.mark.parametrize("form", ["", "big"])
def test_a_bumped_block_knocks_out_what_stands_on_it_and_nothing_else(mirror, form):
    course = under("d d", "BBB", mirror, form)
    headbutt(course)
    assert [state(each) for each in course.enemies] == ["walking", "out"]


def test_a_bumped_block_takes_the_coin_on_it():
    assert "coin" in headbutt(under("  o", "  B"))


def test_an_enemy_that_no_blow_harms_still_falls_when_its_brick_goes():
    script = "enemy rock:\n    state still:\n        unstoppable = true"
    course = under("  r", "  B", form="big", script=script, r="rock")
    headbutt(course)
    course.run(30)
    assert course.enemies[0].cell == (2, 5)


def test_a_lost_life_keeps_what_was_broken_and_emptied():
    course = under(" ", "  B?", form="big")
    headbutt(course)
    course.put(course.player, 3)
    headbutt(course)
    damage.kill(course.world, course.world.player, "fall")
    course.until("respawn")
    assert course.looks() == ["box_empty"]
