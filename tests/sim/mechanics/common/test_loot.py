import pytest

from ascii_houses import LEGEND, House, both_ways
from ascii_maps import run, sketch
from wiles.sim.core import damage
from wiles.sim.core.view import gauges


def hall(row, mirror=False):
    return House([f"#{row}#", "#" * (len(row) + 2)], mirror, {"goal": "loot"})


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("1212", 600),
        ("1122", 100 + 200 + 200 + 600),
        ("1221", 100 + 200 + 400 + 100),
        ("11" * 6, 6 * 100 + 200 + 300 + 400 + 500 + 600 + 600),
    ],
)
def test_a_twin_taken_next_pays_more_for_each_pair(row, points):
    house = hall("P" + row)
    house.until(lambda: house.world.status == "won", "right")
    assert house.world.score == points


def test_taking_one_makes_its_twin_flash():
    house = hall("P3 23")
    house.run(15, "right")
    props = house.prop(4, 0), house.prop(5, 0)
    assert [(prop.look, prop.flashing) for prop in props] == [("loot_2", False), ("loot_3", True)]


def test_a_lost_life_keeps_what_was_taken():
    house = hall("P1 1")
    house.run(15, "right")
    damage.kill(house.world, house.world.player, "fall")
    house.until(lambda: not house.world.dying)
    assert gauges(house.world)[0].text == "1/2"


@pytest.mark.parametrize("movement", ["maze", "floors", "platform"])
def test_loot_can_be_the_goal_in_any_movement(movement):
    properties = {"movement": movement, "goal": "loot"}
    world = sketch(["######", "#P1 1#", "######"], properties=properties, legend=LEGEND)
    run(world, 120, "right")
    assert (world.status, world.score) == ("won", 300)


@both_ways
def test_a_house_is_played_to_a_win(mirror):
    drawing = """
        ############
        #  2   }  1#
        # ##########
        #  1 P >  c#
        #T##########
    """
    house = House(drawing, mirror, {"goal": "loot"})
    player = house.player
    house.until(lambda: player.cell[1] == 4, "left")
    house.until(lambda: player.cell[1] == 2)
    house.until(lambda: house.x(player) == 6.5, "right")
    house.press_action()
    house.until(lambda: house.world.status == "won", "right")
    assert (house.world.lives, player.look) == (3, "thief_win")
