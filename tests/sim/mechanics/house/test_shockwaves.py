import pytest

from ascii_houses import House, both_ways
from ascii_maps import state
from wiles.sim.core import damage
from wiles.sim.core.mover import Footing
from wiles.sim.core.view import props

pytestmark = both_ways

MANOR = """
    #################
    #c              #
    ########## ######
    #P }  c c      c#
    ##########T######
"""


def hall(row, mirror, **more):
    return House([f"#{row}#", "#" * (len(row) + 2)], mirror, **more)


def test_a_cat_turns_back_at_a_shut_power_door(mirror):
    house = hall("P }   c", mirror)
    house.run(70)
    assert house.is_shut(3, 0)
    assert house.heading(house.cat) == "right"


def test_the_wave_sweeps_its_own_storey_and_crosses_shafts(mirror):
    house = House(MANOR, mirror)
    assert house.press_action() == ["door_open", "wave"]
    assert [prop.look for prop in props(house.world)] == ["wave"]
    house.until(lambda: not props(house.world))
    assert [state(cat) for cat in house.cats] == ["prowling", *["floored.away"] * 3]
    assert [cat.look for cat in house.cats] == ["cat", "", "", ""]


def test_the_wave_goes_only_the_way_that_the_door_swings(mirror):
    house = hall("c  P }  ", mirror, properties={"cat.haste": 0})
    assert "sweep" not in house.press_action() + house.run(60)


def test_it_sends_one_wave_and_then_is_a_plain_door(mirror):
    house = hall("c     P } ", mirror)
    assert house.prop(9, 0).look == "power_door"
    happened = [kind for _ in range(4) for kind in house.press_action()]
    assert happened.count("wave") == 1
    assert house.prop(9, 0).look == "door"
    house.world.invulnerable = True
    house.until(lambda: not house.is_shut(9, 0))


@pytest.mark.parametrize(
    ("cats", "points"),
    [("c", 200), ("cc", 400), ("ccc", 800), ("c" * 6, 2000), ("c" * 8, 4000), ("cBc", 1600)],
)
def test_a_wave_pays_by_the_cats_caught_and_double_with_the_boss(mirror, cats, points):
    house = hall(f"P }}   {cats} ", mirror)
    house.press_action()
    house.run(120)
    assert house.world.score == points


def test_no_cat_is_too_fast_to_be_caught(mirror):
    house = hall("P }" + " " * 30 + "c", mirror, properties={"cat.haste": 30})
    house.world.invulnerable = True
    assert "sweep" in house.press_action() + house.run(200)


def test_swept_cats_drop_in_from_the_top_each_16_ticks_after_the_last(mirror):
    house = House(MANOR, mirror)
    house.world.invulnerable = True
    house.press_action()
    house.until(lambda: not props(house.world))
    waits = []
    for cat in house.cats[1:]:
        waits.append(house.until_state("bouncing", cat))
        assert (house.where(cat), cat.mover.footing, cat.look) == (
            (10, 1),
            Footing.FALLING,
            "cat_bounce",
        )
    assert waits == [240, 16, 16]


def test_in_a_house_with_no_shaft_a_cat_comes_back_at_its_start(mirror):
    house = hall("P }   c  ", mirror)
    house.press_action()
    house.until_state("away")
    house.until_state("prowling")
    assert house.x(house.cat) == pytest.approx(7, abs=0.1)


def test_an_enemy_with_no_answer_to_a_wave_leaves_the_level(mirror):
    house = hall("P }  s ", mirror, script="enemy statue:\n    harmful = true", s="statue")
    house.press_action()
    house.run(60)
    assert house.cats == []


def test_a_lost_life_brings_the_cats_back_but_not_the_wave(mirror):
    house = House(MANOR, mirror)
    house.press_action()
    house.run(30)
    damage.kill(house.world, house.world.player, "fall")
    house.until(lambda: not house.world.dying)
    assert [house.where(cat) for cat in house.cats] == [(1, 1), (6, 3), (8, 3), (15, 3)]
    assert {state(cat) for cat in house.cats} == {"prowling"}
    assert (props(house.world), house.prop(3, 3).look) == ([], "door_open")
