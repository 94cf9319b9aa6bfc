"""The plodder, the turtle and their variants."""

import pytest

from ascii_maps import state
from platform_maps import Course, both_ways
from wiles.space import PIXEL, TILE

pytestmark = both_ways


def drop_on(mark, mirror, **more):
    """The player is about to land on this enemy, and a little to the left of its middle."""
    course = Course(["     P      ", " ", " ", f"     {mark}", "############"], mirror, **more)
    course.put(course.player, 4.8)
    return course, course.enemies[0]


@pytest.mark.parametrize("mark", "pt")
def test_a_walker_falls_off_a_ledge_and_turns_at_a_wall(mirror, mark):
    course = Course([f"P#   {mark}#", "##  ###", "#######"], mirror)
    [walker] = course.enemies
    course.run(10)
    assert course.speed(walker) == -0.5
    course.until(lambda: course.heading(walker) == "right")
    assert (course.x(walker), walker.y) == (pytest.approx(1.9, abs=0.04), TILE)


@pytest.mark.parametrize("mark", "pt")
def test_walkers_turn_at_each_other(mirror, mark):
    course = Course([f"P#  q   {mark}  ", "###########"], mirror)
    course.run(70)
    assert [course.heading(each) for each in course.enemies] == ["left", "right"]
    assert course.x(course.enemies[0]) < course.x(course.enemies[1]) - 1


@pytest.mark.parametrize("mark", "pt<")
def test_walkers_and_sliding_shells_hurt_from_the_side(mirror, mark):
    course = Course([f" P   {mark}", "######"], mirror)
    course.until("die")
    assert (course.world.lives, course.world.score) == (2, 0)


def test_a_stomp_flattens_a_plodder(mirror):
    course, plodder = drop_on("d", mirror)
    course.until("stomp")
    assert (state(plodder), course.world.score) == ("flat", 100)
    assert course.run(40) == ["land"]
    assert course.world.enemies == []


def test_a_stomp_puts_a_turtle_in_its_lower_shell_and_the_player_bounces(mirror):
    course, turtle = drop_on("u", mirror)
    course.until("stomp")
    assert (state(turtle), turtle.height) == ("shell.still", 20 * PIXEL)
    course.run(1)
    assert (turtle.height, turtle.y) == (18 * PIXEL, 3 * TILE)
    assert course.player.dy == -4 * PIXEL


def test_the_shell_wiggles_and_wakes_counting_from_the_stomp(mirror):
    course, turtle = drop_on("u", mirror)
    course.until("stomp")
    course.put(course.player, 1)
    assert course.until(lambda: state(turtle) == "shell.waking") == 180
    assert course.until(lambda: state(turtle) == "walking") == 120


@pytest.mark.parametrize("wait", [0, 180], ids=["resting", "wiggling"])
def test_a_touch_kicks_the_shell_away(mirror, wait):
    course = Course([" P s        ", "############"], mirror)
    course.run(wait)
    course.until("kick", "right")
    assert course.run(10, "right") == []
    assert course.speed(course.enemies[0]) == 3.5


@pytest.mark.parametrize(("x", "way"), [(4.8, "right"), (5.2, "left")])
def test_landing_on_the_shell_kicks_it_away_from_the_players_centre(mirror, x, way):
    course, turtle = drop_on("s", mirror)
    course.put(course.player, x)
    course.until("kick")
    assert (state(turtle), course.heading(turtle)) == ("sliding", way)


def test_a_stomp_does_not_also_kick_while_a_low_roof_keeps_the_two_together(mirror):
    course = Course(["###", " P ", " u ", "###"], mirror)
    course.player.mover.vy = PIXEL
    happened = course.run(100)
    assert (happened.count("stomp"), happened.count("kick")) == (1, 0)
    assert state(course.enemies[0]) == "shell.still"


def test_a_shell_that_rebounds_after_they_have_parted_does_hurt(mirror):
    course = Course([" P s   #", "########"], mirror)
    course.until("kick", "right")
    assert 20 < course.until("die") < 45


def test_a_stomp_stops_a_sliding_shell(mirror):
    course = Course(["    P    ", " ", " >", "#########"], mirror)
    course.player.y = PIXEL
    course.until("stomp")
    course.run(1)
    [turtle] = course.enemies
    assert (state(turtle), turtle.dx, course.world.lives) == ("shell.still", 0, 3)


def test_a_shell_breaks_a_brick_rebounds_and_then_goes_through(mirror):
    course = Course(["P# >  B   #", "###########"], mirror)
    [turtle] = course.enemies
    course.until("break")
    assert (course.heading(turtle), course.looks()) == ("left", [])
    course.until(lambda: course.x(turtle) > 8)


def test_a_shell_opens_boxes_on_both_sides(mirror):
    course = Course([" ", "P#!  >  ?#", "##########"], mirror)
    happened = course.run(60)
    assert (happened.count("coin"), happened.count("sprout")) == (1, 1)
    assert course.looks().count("box_empty") == 2


def test_a_shell_bowls_over_a_row_up_the_ladder_from_500_to_a_life(mirror):
    course = Course(["P# > " + "d u " * 4 + "   ", "#" * 24], mirror, {"extra_life": 0})
    paid = []
    for _ in range(8):
        course.until("knock")
        paid += [each.points for each in course.happened("knock")]
    assert paid == [500, 800, 1000, 2000, 4000, 5000, 8000, 0]
    assert course.world.lives == 4
    assert course.heading(course.enemies[0]) == "right"
    course.run(120)
    assert course.world.enemies == course.enemies[:1]


def test_two_sliding_shells_knock_out_each_other(mirror):
    course = Course(["P# >    < ", "##########"], mirror)
    course.until("knock")
    course.run(1)
    assert [state(each) for each in course.enemies] == ["out", "out"]


def test_a_shell_skims_a_one_tile_gap_and_falls_into_a_wider_one(mirror):
    course = Course(["P# >" + " " * 12, "###### ####  ###", "###### ####  ###"], mirror)
    [turtle] = course.enemies
    course.until(lambda: turtle.gone)
    assert 10.5 < course.x(turtle) < 12.5


def test_a_ledger_keeps_to_its_ledge(mirror):
    course = Course(["P#   l    ", "##  ###   "], mirror, l="ledger")
    [ledger] = course.enemies
    xs = [course.x(ledger) for _ in range(400) if not course.run(1)]
    assert (min(xs), max(xs), ledger.y) == (3.5, 6.5, 0)


def test_a_hopper_hops_until_a_stomp_takes_its_wings(mirror):
    hopper = ("hopper", {"stroll": "0 tiles/s"})
    course = Course([" P "] + [" "] * 6 + [" h", "###"], mirror, h=hopper)
    [enemy] = course.enemies
    course.until("stomp")
    assert enemy.y < 5 * TILE
    assert (state(enemy), enemy.look) == ("walking", "turtle")
    course.put(course.player, 0)
    course.run(60)
    assert enemy.y == 7 * TILE
    assert course.run(60) == []
    assert enemy.y == 7 * TILE


def test_a_spiker_hurts_whoever_lands_on_it_but_falls_to_a_shell(mirror):
    course, _ = drop_on("k", mirror, k=("spiker", {"stroll": "0 tiles/s"}))
    assert course.run(40) == ["die"]
    course = Course(["P# >  k ", "########"], mirror, k="spiker")
    course.until("knock")
    course.run(1)
    assert course.enemies[1].look == "spiker_out"
