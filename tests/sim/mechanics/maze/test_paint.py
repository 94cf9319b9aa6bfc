from dataclasses import replace

import pytest

from ascii_maps import level_of, library, place, run, run_until, sketch, spawn, state, where
from wiles.authoring.shown_text import check_shown
from wiles.sim.core.view import fixtures, props
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage
from wiles.sim.mechanics.maze.paint import Paint
from wiles.sim.mechanics.maze.rollers import Rollers
from wiles.space import TILE

PAINT = {"goal": "paint"}
FIGURE_OF_EIGHT = """
    #######
    #P  ###
    # # ###
    #  =  #
    ### # #
    ###   #
    #######
"""
LANE = """
    ###############
    ####### #######
    #P R   = c    #
    ####### ##### #
    #######n      #
    ###############
"""
SKITTLE = """
enemy skittle:
    harmful = true
    state standing:
        on crushed: vanish()
"""


def steer(world, *legs):
    for key, cell in legs:
        run_until(world, lambda cell=cell: world.player.cell == cell, key)


def test_a_level_is_won_by_painting_both_over_and_under_its_bridge():
    world = sketch(FIGURE_OF_EIGHT, properties=PAINT)
    steer(world, ("right", (3, 1)), ("down", (3, 5)), ("right", (5, 5)), ("up", (5, 3)))
    steer(world, ("left", (4, 3)))
    assert (3, 3) in world.goal.remaining(world)
    steer(world, ("left", (1, 3)))
    assert world.status == "playing"
    steer(world, ("up", (1, 2)))
    assert (world.status, world.score) == ("won", 150)


@pytest.mark.parametrize("bridge", "=|")
@pytest.mark.parametrize("heading", ["", "up", "left"])
def test_a_start_on_a_bridge_with_one_level_walled_up_is_on_the_other(bridge, heading):
    level = level_of(f"#####\n# {bridge}P#\n#####", PAINT, P=("player", {"heading": heading}))
    moved = [replace(it, cell=(2, 1)) if it.kind == "player" else it for it in level.objects]
    world = World(build_stage(replace(level, objects=tuple(moved)), library()))
    steer(world, ("left", (1, 1)), ("right", (3, 1)))
    assert world.status == "won"


def test_paint_outlasts_a_lost_life():
    world = sketch("#########\n#P    s #\n#########", script=SKITTLE, s="skittle", properties=PAINT)
    run_until(world, lambda: world.dying, "right")
    left = world.mechanics[Paint].left
    run_until(world, lambda: not world.dying)
    assert world.mechanics[Paint].left == left < 6


def test_a_pincer_waits_in_its_nest_for_its_delay():
    world = sketch(LANE, R="roller", c="pincer", n="nest")
    assert run_until(world, lambda: state(world.enemies[0]) != "nesting") == 64


@pytest.mark.parametrize(("flank", "last_step"), [("upper_left", "right"), ("lower_right", "left")])
def test_pincers_come_from_their_own_sides(flank, last_step):
    drawing = "#########\n#  c    #\n# ##### #\n#   P   #\n#########"
    world = sketch(drawing, c=("pincer", {"flank": flank}))
    run_until(world, lambda: world.dying)
    assert world.enemies[0].heading == last_step


def test_a_pincer_with_no_route_from_its_side_takes_the_shortest():
    world = sketch("#######\n#P   c#\n#######", c=("pincer", {"flank": "upper_left"}))
    run_until(world, lambda: world.dying, most=120)
    assert world.enemies[0].heading == "left"


@pytest.mark.parametrize(
    ("mirror", "key", "back"), [(False, "right", "left"), (True, "left", "right")]
)
def test_a_roller_goes_to_the_far_end_at_twice_the_speed_and_cannot_be_stopped(mirror, key, back):
    world = sketch(LANE, mirror=mirror, R="roller", c="place", n="nest")
    run(world, 17, key)
    assert run_until(world, lambda: not world.player.locked, back) == 8 * 4
    assert [prop.x / TILE for prop in props(world)] == [3 if mirror else 11]


def test_dots_do_not_hold_up_a_roller():
    world = sketch(LANE.replace("R   = c  ", "R..*=...."), R="roller", n="nest")
    run_until(world, lambda: world.player.locked, "right")
    assert run_until(world, lambda: not world.player.locked) == 8 * 4


def test_a_ghost_crushed_on_its_way_out_of_the_house_turns_to_eyes():
    slow = ("stalker", {"tunnel_haste": 0})
    world = sketch("##########\n#PR  =gh #\n##########", R="roller", h="house", g=slow)
    (ghost,) = world.enemies
    place(world, ghost, (7, 1), "left")
    ghost.machine.start(ghost, world, "leaving")
    run_until(world, lambda: world.score, "right")
    assert (world.enemies, state(ghost)) == ([ghost], "eyes")


def test_a_fleeing_pincer_does_not_run_back_out_of_a_dead_end():
    drawing = "###########\n#PR  = c  #\n###########"
    world = sketch(drawing, R="roller", c=("pincer", {"state": "hunting", "haste": 0}))
    world.mechanics[Rollers].crushes = 6
    run_until(world, lambda: world.player.locked, "right")
    run_until(world, lambda: not world.player.locked)
    assert (world.score, where(world.enemies[0])) == (0, (9, 1))


def test_a_roller_is_pushed_back_only_from_behind():
    world = sketch(LANE, R="roller", c="place", n="nest")
    steer(world, ("right", (11, 2)))
    assert "roll" not in run(world, 30, "left")
    steer(world, ("right", (13, 2)))
    assert "roll" in run(world, 30, "left")


def test_a_crushed_pincer_pays_and_goes_back_to_the_nest():
    world = sketch(LANE, R="roller", c=("pincer", {"delay": "1 tick"}), n="nest")
    run_until(world, lambda: world.score, "right")
    pincer = world.enemies[0]
    assert (world.score, world.lives, state(pincer)) == (50, 3, "flat")
    world.invulnerable = True
    assert run_until(world, lambda: state(pincer) == "loose.hunting") == 180
    assert pincer.cell == (7, 4)


def test_a_roller_misses_whoever_is_under_the_bridge():
    world = sketch(
        "#########\n#### ####\n#PR =   #\n#### ####\n#########", script=SKITTLE, R="roller"
    )
    spawn(world, "skittle", (4, 2), "down")
    assert "roll" in run(world, 60, "right")
    assert (len(world.enemies), world.score, world.lives) == (1, 0, 3)
    assert where(world.player) == (7, 2)


def test_crushes_climb_the_ladder():
    drawing = f"{'#' * 16}\n#PR{'s' * 11}e#\n{'#' * 16}"
    world = sketch(drawing, script=SKITTLE, R=("roller", {"to": "e"}), s="skittle", e="place")
    paid = []
    for _ in range(80):
        run(world, 1, "right")
        paid += [each.points for each in world.happenings if each.kind == "crush"]
    assert paid == [50, 100, 200, 400, 800, 1600, 3200, 6400, 9000, 9000, 9000]


@pytest.mark.parametrize(("crushes", "escapes"), [(5, False), (6, True)])
def test_a_pincer_runs_from_the_roller_once_it_is_worth_3200(crushes, escapes):
    world = sketch(LANE, R="roller", c=("pincer", {"delay": "1 tick"}), n="nest")
    world.mechanics[Rollers].crushes = crushes
    run_until(world, lambda: world.player.locked, "right")
    pincer, cells = world.enemies[0], set()
    while world.player.locked:
        run(world, 1)
        cells.add(pincer.cell)
    assert (world.score == 0) == escapes
    assert not cells & world.stage.tiles.cells("wall")


def test_an_intruder_comes_at_half_way_leaves_tracks_and_pays_when_caught():
    drawing = "##############\n#iP          #\n############ #\n##############"
    world = sketch(drawing, i="intruder", properties=PAINT)
    intruder, paint = world.enemies[0], world.mechanics[Paint]
    run_until(world, lambda: state(intruder) == "prowling", "right")
    assert 0.5 <= paint.share < 0.75
    run(world, 80)
    assert "tracks" in [prop.look for prop in fixtures(world, [(2, 1), (3, 1)])]
    assert (2, 1) in paint.remaining(world)
    before = world.score
    run_until(world, lambda: not world.enemies, "left")
    assert (world.score - before, world.lives) == (1000, 3)


@pytest.mark.parametrize(
    ("colour", "look", "splash"), [("", "paint", "teal"), ("pink", "gloss", "pink")]
)
def test_paint_and_its_splashes_have_the_maps_colour(colour, look, splash):
    world = sketch(["#####", "#P  #", "#####"], properties=PAINT | {"paint_colour": colour})
    assert [(prop.look, prop.tint) for prop in fixtures(world, [(1, 1)])] == [(look, colour)]
    while not world.happenings:
        run(world, 1, "right")
    assert [(each.kind, each.tint) for each in world.happenings] == [("paint", splash)]


@pytest.mark.parametrize(
    ("colour", "codes"), [("#ff9be060", []), ("Pink", []), ("pnik", ["unknown-colour"])]
)
def test_the_paint_colour_is_checked(colour, codes):
    world = sketch(["#####", "#P  #", "#####"], properties=PAINT | {"paint_colour": colour})
    assert [problem.code for problem in check_shown(world.stage)] == codes


def test_a_long_bridge_has_a_ramp_at_each_end_and_a_shadow_all_along():
    world = sketch(["#######", "#P == #", "#######"])
    drawn = fixtures(world, [(3, 1), (4, 1)])
    assert {(p.look, p.x // TILE, p.y // TILE) for p in drawn if p.look != "bridge"} == {
        ("bridge_ramp_west", 2, 1),
        ("bridge_ramp_east", 5, 1),
        ("bridge_shadow", 3, 2),
        ("bridge_shadow", 4, 2),
    }
