import pytest

from ascii_houses import House, both_ways
from ascii_maps import state
from wiles.sim.core.mover import Footing
from wiles.space import TILE

pytestmark = both_ways

STAIRWELL = """
    #########
    #       #
    #### ####
    #P      #
    #### ####
    #       #
    ####T####
    #########
"""
WALKER = """
    enemy walker:
        setting rate = 4 tiles/s
        var ledges = 0
        speed = rate
        harmful = true
    enemy careful extends walker:
        on ledge:
            ledges += 1
            turn_around()
"""


def falling(mirror):
    house = House(STAIRWELL, mirror)
    house.until(lambda: house.player.mover.footing is Footing.FALLING, "right")
    return house


def rising(mirror):
    house = falling(mirror)
    house.until(lambda: house.player.mover.footing is Footing.RISING)
    return house


def landing(house, keys=""):
    house.until(lambda: house.player.mover.footing is Footing.GROUND, keys)
    return round(house.x(house.player)), house.player.cell[1]


def test_the_player_walks_only_while_a_key_is_held(mirror):
    house = House(STAIRWELL, mirror)
    house.run(15, "right")
    assert (house.where(house.player), house.player.look) == ((2, 3), "thief_walk")
    house.run(15)
    assert (house.where(house.player), house.player.look) == ((2, 3), "thief")
    house.run(60, "left")
    assert house.where(house.player) == (1, 3)


def test_a_fresh_press_wins_over_a_held_key(mirror):
    house = House(STAIRWELL, mirror)
    house.run(20, "right")
    house.run(5, "left+right")
    assert house.where(house.player) == (2, 3)


def test_a_gap_leads_down_to_the_trampoline_up_to_the_ceiling_and_down_again(mirror):
    house = falling(mirror)
    for footing, row in ((Footing.RISING, 6), (Footing.FALLING, 1), (Footing.RISING, 6)):
        house.until(lambda footing=footing: house.player.mover.footing is footing)
        assert house.where(house.player) == (4, pytest.approx(row, abs=0.12))
    assert house.player.look == "thief_bounce"


def test_vertical_speed_is_seven_quarters_of_walking_speed_even_round_a_bounce(mirror):
    house = falling(mirror)
    start = house.player.y / TILE
    house.run(60)
    assert (6 - start) + (6 - house.player.y / TILE) == pytest.approx(7, abs=0.001)


def test_stepping_off_is_possible_only_while_rising(mirror):
    house = falling(mirror)
    house.until(lambda: house.player.mover.footing is not Footing.FALLING, "left")
    assert house.player.cell[1] == 6
    assert landing(house, "left") == (3, 5)


def test_a_tap_while_rising_is_kept_for_the_next_ledge(mirror):
    house = rising(mirror)
    house.until(lambda: house.player.cell[1] == 4)
    house.run(1, "right")
    assert landing(house) == (5, 3)


def test_a_press_that_is_slightly_late_still_steps_off(mirror):
    house = rising(mirror)
    house.until(lambda: house.player.y < 2.85 * TILE)
    assert landing(house, "right") == (5, 3)


def test_a_gap_with_no_trampoline_is_a_drop_to_the_floor_below(mirror):
    house = House(["#####", "#P  #", "## ##", "#   #", "#####"], mirror)
    house.run(1, "right")
    assert landing(house) == (2, 3)


def test_a_pit_costs_a_life_rather_than_trapping_the_player(mirror):
    house = House(["#####", "#P  #", "## ##", "#####"], mirror)
    assert "die" in house.run(40, "right")
    assert house.player.look == "thief_die"


def test_nobody_is_hurt_in_a_shaft(mirror):
    drawing = ["#####", "#P w#", "## ##", "##T##", "#####"]
    house = House(drawing, mirror, script=WALKER, w=("walker", {"heading": "left"}))
    house.run(1, "right")
    house.run(60)
    assert house.where(house.player) == house.where(house.cat)
    assert house.world.lives == 3


@pytest.mark.parametrize("rate", [3, 100, 900])
def test_a_walker_cannot_pass_through_the_player_on_its_way_to_a_shaft(mirror, rate):
    walker = ("walker", {"heading": "right", "rate": f"{rate} tiles/s"})
    house = House(["#######", "#w P  #", "#####T#"], mirror, script=WALKER, w=walker)
    assert "die" in house.run(1 + 120 // rate)


def test_a_script_can_turn_back_from_every_ledge(mirror):
    drawing = ["#######", "#P# w #", "###T#T#"]
    house = House(drawing, mirror, script=WALKER, w="careful")
    house.run(10)
    assert house.where(house.cat) == (4, 1)
    assert house.cat.machine.variables()["ledges"] == 10


def test_a_walker_that_ignores_walls_and_doors_turns_back_at_them(mirror):
    drawing = ["#######", "#w >P #", "#######"]
    house = House(drawing, mirror, script=WALKER, w=("walker", {"heading": "right"}))
    house.run(60)
    assert (house.where(house.cat), house.heading(house.cat)) == ((2, 1), "right")


def test_whoever_starts_in_mid_air_falls(mirror):
    house = House(["#####", "#P c#", "#   #", "#T#T#"], mirror)
    house.run(2)
    assert house.player.mover.footing is house.cat.mover.footing is Footing.FALLING
    assert state(house.cat) == "bouncing"


def test_halt_holds_the_player_still(mirror):
    house = House(STAIRWELL, mirror)
    house.player.halt = 5
    house.run(20, "right")
    assert house.where(house.player) == (2, 3)
