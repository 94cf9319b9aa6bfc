from dataclasses import replace

import pytest

from ascii_houses import LEGEND, House, both_ways
from ascii_maps import level_of, library, state
from wiles.maps.level import Art, Flips
from wiles.sim.core.mover import Footing
from wiles.sim.core.view import fixtures
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage

pytestmark = both_ways

STILL = {"cat.haste": 0}
AJAR = ("door", {"swing": "right", "open": True})


def hall(row, mirror, **more):
    return House([f"#{row}#", "#" * (len(row) + 2)], mirror, **more)


def test_a_door_stops_the_player_until_it_is_opened(mirror):
    house = hall("P >  ", mirror)
    house.run(60, "right")
    assert house.where(house.player) == (2.5, 0)
    assert house.heading(house.prop(3, 0)) == "right"
    assert house.press_action() == ["door_open"]
    assert house.prop(3, 0).look == "door_open"
    house.run(60, "right")
    assert house.where(house.player) == (5, 0)
    assert house.press_action() == ["door_shut"]
    house.run(60, "left")
    assert house.where(house.player) == (3.5, 0)


@pytest.mark.parametrize(
    ("row", "opened"), [(" >P> ", [4]), (" >P  >", [2]), (">  P  >", [7]), (" P   >", [])]
)
def test_the_player_works_the_nearest_door_in_reach_favouring_one_in_front(mirror, row, opened):
    house = hall(row, mirror, P=("player", {"heading": "right"}))
    house.press_action()
    doors = [x for x, mark in enumerate(row, 1) if mark == ">"]
    assert [x for x in doors if not house.is_shut(x, 0)] == opened


def test_a_door_cannot_be_worked_across_a_shaft(mirror):
    house = House(["#P  > #", "##T####"], mirror)
    assert house.press_action() == []


def test_shutting_a_door_on_oneself_is_a_nudge_out_of_the_doorway(mirror):
    house = hall("P d  ", mirror, d=AJAR)
    house.run(33, "right")
    house.press_action()
    house.run(30, "left")
    assert house.is_shut(3, 0)
    assert house.where(house.player) == (3.5, 0)


def test_a_cat_pushes_a_door_open_and_walks_on_with_another_at_its_heels(mirror):
    house = hall("cc >     P", mirror, properties={"cat.haste": 1})
    house.cats[0].x = house.cats[1].x
    house.cats[0].cell = house.cats[1].cell
    assert house.run(60) == ["door_open"]
    assert [house.where(cat) for cat in house.cats] == [(6, 0)] * 2


def test_a_cat_that_pulls_a_door_onto_itself_is_stunned_for_180_ticks(mirror):
    house = hall("P   >  c", mirror)
    house.until(lambda: not house.is_shut(5, 0))
    assert house.where(house.cat) == (5.5, 0)
    house.until_state("stunned")
    house.run(6)
    assert house.cat.hop_height > 0
    assert house.until_state("prowling") == 180 - 6
    assert house.x(house.cat) == pytest.approx(6.5, abs=0.07)
    assert house.heading(house.cat) == "left"


def test_an_opening_door_throws_every_cat_within_a_tile_one_tile_along_its_swing(mirror):
    house = hall("P c>c c ", mirror, properties=STILL)
    house.press_action()
    house.run(30)
    assert [house.x(cat) for cat in house.cats] == [4, 6, 7]
    assert [state(cat) for cat in house.cats] == ["floored.stunned", "floored.stunned", "prowling"]
    assert house.world.score == 100


def test_a_shutting_door_throws_the_other_way_and_leaves_nobody_in_it(mirror):
    house = hall("P cdc ", mirror, properties=STILL, d=AJAR)
    house.press_action()
    house.run(30)
    assert [house.where(cat) for cat in house.cats] == [(2, 0), (3.5, 0)]
    assert house.world.movement.shut.isdisjoint(cat.cell for cat in house.cats)


@pytest.mark.parametrize(("row", "end"), [("P >c", 4), ("P >c< ", 4.5)])
def test_a_wall_or_another_door_stops_a_throw_short(mirror, row, end):
    house = hall(row, mirror, properties=STILL)
    house.press_action()
    house.run(30)
    assert house.where(house.cat) == (end, 0)


def test_the_players_door_stuns_for_180_ticks_too(mirror):
    house = hall("P >c ", mirror)
    house.run(1, "action")
    assert house.until_state("prowling") == 180


def test_a_stunned_cat_is_harmless_and_pays_only_once(mirror):
    house = hall("P >c", mirror, properties=STILL)
    for _ in range(5):
        house.press_action()
        house.run(20)
    house.run(60, "right")
    assert (house.where(house.player), house.world.lives, house.world.score) == ((4, 0), 3, 50)


def test_a_cat_thrown_over_a_hole_falls_in_and_wakes(mirror):
    house = House(["#P >c  #", "##### ##", "#####T##"], mirror)
    house.press_action()
    assert state(house.cat) == "floored.stunned"
    assert house.until_state("bouncing") < 20
    assert (house.x(house.cat), house.cat.mover.footing) == (5, Footing.FALLING)


def test_a_door_can_shut_itself(mirror):
    house = hall("P d ", mirror, d=("door", {"shuts_after": "1s"}))
    assert house.press_action() + house.run(60) == ["door_open", "door_shut"]


def test_a_door_whose_tile_is_flipped_in_tiled_swings_as_its_arrow_shows(mirror):
    level = level_of(["P >", "###"], {"movement": "floors"}, LEGEND)
    player, door, *walls = level.objects
    art = Art((), "door", {"look": "door", "swing": "right"}, Flips(horizontal=mirror))
    level = replace(level, objects=(player, replace(door, art=art), *walls))
    (prop,) = fixtures(World(build_stage(level, library())), [door.cell])
    assert prop.heading == ("left" if mirror else "right")
