"""The choices that the shipped cats' scripts make."""

import pytest

from ascii_houses import House, both_ways
from ascii_maps import state
from wiles.sim.core.mover import Footing
from wiles.space import TILE

pytestmark = both_ways

SEEDS = range(20)
# The player never tires of bouncing here, since it does not move at all.
HOVER = {"player_speed": "0 tiles/s"}
EAGER = """
    enemy tom extends cat:
        extend state prowling:
            speed = 20 tiles/s
        extend state bouncing:
            speed = 20 tiles/s
"""


def step_off(house):
    """The floor and the side by which the cat next leaves a shaft."""
    house.world.invulnerable = True
    house.until_state("bouncing")
    house.until_state("prowling")
    return house.cat.cell[1], house.heading(house.cat)


def exits_taken(drawing, mirror):
    houses = (House(drawing, mirror, HOVER, script=EAGER, c="tom", seed=seed) for seed in SEEDS)
    return {step_off(house) for house in houses}


def test_a_cat_starts_toward_the_player_and_keeps_its_direction(mirror):
    house = House(["# c P     #", "###########"], mirror)
    house.world.invulnerable = True
    house.run(100)
    assert house.x(house.cat) == pytest.approx(2 + 6, abs=0.01)


def test_a_cat_on_the_players_floor_costs_a_life(mirror):
    house = House(["# c P #", "#######"], mirror)
    assert house.run(30) == ["die"]


@pytest.mark.parametrize("floor", [1, 3, 5])
def test_it_steps_off_at_the_players_floor_toward_the_player(mirror, floor):
    rows = ["#######", "#     #", "### ###", "#     #", "### ###", "#     #", "###T###"]
    rows[floor] = "#    P#"
    rows[2] = "###c###"
    assert exits_taken(rows, mirror) == {(floor, "right")}


def test_with_the_player_bouncing_it_picks_a_floor_and_takes_the_only_side_or_theirs(mirror):
    drawing = """
        ########
        #  c#  #
        ### ## #
        #     P#
        ### ## #
        ###    #
        ###T##T#
    """
    assert exits_taken(drawing, mirror) == {(1, "left"), (3, "right"), (5, "right")}


def test_with_the_player_in_its_own_shaft_it_takes_either_side(mirror):
    drawing = ["#######", "#  c  #", "###P###", "###T###"]
    assert exits_taken(drawing, mirror) == {(1, "left"), (1, "right")}


def test_it_never_picks_a_floor_that_it_cannot_step_onto(mirror):
    drawing = """
        ########
        # >c#  #
        ### ## #
        #   # P#
        ### ## #
        ### #  #
        ###T##T#
    """
    for seed in SEEDS:
        house = House(drawing, mirror, HOVER, script=EAGER, c="tom", seed=seed)
        assert step_off(house) == (3, "left")
        assert house.cat.machine.variables()["bounces"] == 1


def test_after_a_few_fruitless_bounces_it_takes_the_floor_nearest_the_player(mirror):
    drawing = ["#######", "#P    #", "#######", "#  c  #", "### ###", "#     #", "###T###"]
    house = House(drawing, mirror)
    assert step_off(house) == (3, "left")
    assert house.cat.machine.variables()["bounces"] == 3


def test_the_boss_takes_the_floors_in_turn_wherever_the_player_is(mirror):
    drawing = ["#######", "#P#   #", "##### #", "###   #", "##### #", "### B #", "#####T#"]
    house = House(drawing, mirror)
    assert [step_off(house)[0] for _ in range(4)] == [5, 3, 1, 5]


def test_the_boss_hides_behind_loot_for_120_ticks(mirror):
    house = House(["#P     1 B#", "###########"], mirror)
    house.until_state("hiding")
    assert (house.where(house.cat), house.cat.look) == ((7, 0), "boss_hiding")
    assert house.until_state("prowling") == 120
    house.run(30)
    assert house.x(house.cat) < 6


def test_taking_the_loot_that_the_boss_hides_behind_pays_1000(mirror):
    house = House(["#P2 1B  #", "#########"], mirror)
    house.run(120, "right")
    assert (house.world.score, house.world.lives) == (200 + 100 + 1000, 3)


def test_the_hurry_adds_a_cat_and_speed(mirror):
    drawing = ["############", "#P#c     l #", "##########T#"]
    house = House(drawing, mirror, {"hurry": "1s"}, l="latecomer")
    cat, latecomer = house.cats
    house.run(60)
    assert (abs(cat.dx) * 60 / TILE, latecomer.look) == (pytest.approx(3.6, abs=0.01), "")
    house.run(5)
    assert abs(cat.dx) * 60 / TILE == pytest.approx(4)
    house.until_state("bouncing", latecomer)
    assert (house.where(latecomer), latecomer.mover.footing) == ((10, 1), Footing.FALLING)
    house.until_state("prowling", latecomer)
    assert abs(latecomer.traits["speed"]) == pytest.approx(4)


def test_the_chaser_comes_70_seconds_after_the_hurry_and_nothing_stops_it(mirror):
    drawing = ["#P } >  {  x  #", "#############T#"]
    house = House(drawing, mirror, {"hurry": "1s"}, x="chaser")
    assert house.until_state("bouncing", most=5000) == 71 * 60 + 1
    house.until(lambda: house.x(house.cat) < 4)
    happened = house.press_action() + house.run(60)
    assert happened == ["door_open", "wave", "die"]
    assert state(house.cat) == "prowling"
