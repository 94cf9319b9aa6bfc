import pytest

from ascii_maps import run, run_until, sketch, state, where

CROSSROADS = """
    #########
    #P## ####
    ###w  ###
    #### ####
    #########
"""
CORNER = "#######\n#P#w ##\n#### ##\n#######"


def after_two_tiles(kind, drawing=CROSSROADS, seed=0, **settings):
    world = sketch(drawing, seed=seed, w=(kind, {"heading": "right", **settings}))
    run(world, 16)
    return where(world.enemies[0])


def test_the_turner_takes_down_before_up():
    assert after_two_tiles("turner") == (4, 3)
    assert after_two_tiles("turner", CROSSROADS.replace("#### ####", "#########")) == (4, 1)


def test_the_seeker_turns_only_toward_the_player():
    assert after_two_tiles("seeker") == (4, 1)
    in_line = CROSSROADS.replace("#P##", "####").replace("###w", "#P#w")
    assert after_two_tiles("seeker", in_line) == (5, 2)


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0, 0), (0.5, 20, 40), (1, 60, 60)])
def test_the_dawdler_turns_by_its_chance(chance, least, most):
    ends = [after_two_tiles("dawdler", seed=seed, chance=chance) for seed in range(60)]
    assert least <= sum(end != (5, 2) for end in ends) <= most


def test_the_dawdler_favours_neither_side_of_a_fork():
    fork = CROSSROADS.replace("###w  ###", "###w ####")
    ends = [after_two_tiles("dawdler", fork, seed, chance=0) for seed in range(60)]
    assert 20 <= ends.count((4, 1)) <= 40


@pytest.mark.parametrize("kind", ["turner", "dawdler", "seeker"])
def test_a_walker_takes_the_only_way_on_and_turns_back_only_in_a_dead_end(kind):
    world = sketch(CORNER, w=(kind, {"heading": "right"}))
    tiles = []
    for _ in range(4):
        run(world, 8)
        tiles.append(where(world.enemies[0]))
    assert tiles == [(4, 1), (4, 2), (4, 1), (3, 1)]


def test_a_sentry_walks_its_beat_and_wakes_a_hound_when_it_sees_the_player():
    drawing = """
        ###########
        #a s  b  P#
        # ####### #
        #   h     #
        ###########
    """
    settings = {"beat": "a, b", "eyesight": 3, "heading": "left"}
    world = sketch(drawing, s=("sentry", settings), h="hound", a="place", b="place")
    sentry, hound = world.enemies
    run_until(world, lambda: sentry.cell == (1, 1))
    run_until(world, lambda: state(sentry) == "calling")
    assert (sentry.cell, state(hound)) == ((6, 1), "asleep")
    run(world, 1)
    assert state(hound) == "hunting"


def test_a_creeper_moves_only_while_the_player_faces_away():
    world = sketch("############\n#P        c#\n############", c="creeper")
    run(world, 20)
    assert where(world.enemies[0]) == (10, 1)
    run(world, 2, "right")
    run(world, 20, "left")
    assert where(world.enemies[0])[0] < 9


def test_a_splitter_splits_in_two():
    world = sketch("################\n#P      s      #\n################", s="splitter")
    run_until(world, lambda: len(world.enemies) == 2)
    assert {enemy.heading for enemy in world.enemies} == {"left", "right"}
    assert {enemy.machine.behaviour.name for enemy in world.enemies} == {"splinter"}
