import pytest

from ascii_maps import place
from platform_maps import Course, both_ways


@both_ways
def test_growth_rolls_off_its_box_and_back_from_a_wall_to_make_the_player_big(mirror):
    course = Course([" ", "  !   ", " ", " ", "  P  #", "######"], mirror)
    course.until("sprout", "action")
    course.until("grow")
    assert (course.player.look, course.world.score) == ("runner_big", 1000)
    assert course.looks() == ["box_empty"]


@both_ways
def test_the_fire_item_waits_on_its_box(mirror):
    course = Course([" ", "  !   ", " ", "  P", "######"], mirror)
    course.become("big")
    course.until("sprout", "action")
    assert "grow" not in course.run(200)
    place(course.world, course.player, (3 if mirror else 2, 0), None)
    course.until("grow", most=2)
    assert course.player.traits["form"] == "fire"


def test_a_walled_in_box_drops_its_item_out_of_the_bottom():
    course = Course(["###", "#+#", " ", " P", "###"], **{"+": ("box", {"item": "life"})})
    course.until("extra_life", "action")
    assert course.world.lives == 4


def test_an_item_that_falls_down_a_pit_is_gone():
    course = Course([" ", " !     ", " ", " P", "##"])
    course.run(300, "action")
    assert course.looks() == ["box_empty"]


@pytest.mark.parametrize("form", ["big", "fire"])
def test_a_hit_makes_the_player_small_and_safe_for_168_ticks(form):
    course = Course(["P d", "###"])
    course.become(form)
    course.put(course.player, 2)
    assert course.run(1) == ["shrink"]
    assert (course.player.traits["form"], course.player.flashing) == ("small", True)
    assert course.until("die") == 168 + 1


def test_a_script_can_ask_the_players_form():
    script = 'enemy shy:\n    state still:\n        when player.form == "big": vanish()'
    course = Course(["P e", "###"], script=script, e="shy")
    course.run(5)
    assert course.world.enemies
    course.become("big")
    course.run(1)
    assert not course.world.enemies
