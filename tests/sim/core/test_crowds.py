"""Scripts that multiply: a crowd may be slow, but the work of one tick has a bound."""

import random
from functools import lru_cache
from itertools import product
from math import dist

import pytest

from ascii_maps import run, sketch
from wiles.sim.core import contacts, damage
from wiles.sim.core.lifecycle import MOST_ALIVE
from wiles.sim.core.neighbours import MOST_PAIRS
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.motion.solids import index, pushing
from wiles.sim.words.tiles import nearest

CELL = """
    #####
    #P#r#
    #####
"""
RABBIT = """
enemy rabbit:
    var met = 0
    state breeding:
        when population("rabbit") < {most}: spawn("rabbit")
        on met: met += 1
"""


def test_a_heap_of_enemies_costs_no_more_than_the_limit_and_each_meets_someone(monkeypatch):
    world = sketch(CELL, script=RABBIT.format(most=MOST_ALIVE), r="rabbit")
    run(world, 11)
    assert len(world.enemies) == MOST_ALIVE

    compared, compare = set(), contacts.first_contact
    monkeypatch.setattr(
        contacts, "first_contact", lambda *pair: compared.add(pair) or compare(*pair)
    )
    run(world, 1)
    assert 0 < len(compared) <= MOST_PAIRS
    assert all(enemy.machine.variables()["met"] for enemy in world.enemies)


def test_a_heap_of_solids_costs_no_more_than_the_limits(monkeypatch):
    script = RABBIT.format(most=32) + "    solid = true\n    speed = 5 tiles/s\n"
    world = sketch("#########\n#P#    r#\n#########", script=script, r="rabbit")
    monkeypatch.setattr(pushing, "MOST_PAIRS", 100)
    run(world, 5)

    pushes, push = [], pushing._push
    searches, around = [], index.SolidIndex.around
    monkeypatch.setattr(pushing, "_push", lambda *given: pushes.append(given) or push(*given))
    monkeypatch.setattr(
        index.SolidIndex, "around", lambda *given: searches.append(given) or around(*given)
    )
    run(world, 1)
    assert 0 < len(pushes) <= 100
    assert 0 < len(searches) < 20 * len(world.enemies)


def test_in_a_heap_of_64_everyone_meets_everyone():
    world = sketch(CELL, script=RABBIT.format(most=64), r="rabbit")
    run(world, 10)
    assert [enemy.machine.variables()["met"] for enemy in world.enemies] == [63] * 64


def test_enemies_with_no_states_meet_too():
    script = "enemy rabbit:\n    on met: reward(1)\n"
    world = sketch("#######\n#P#r r#\n#######", script=f"{script}    speed = pace\n", r="rabbit")
    run(world, 20)
    assert world.score == 2


@pytest.mark.parametrize(("crowd", "each"), [(128, 64), (MOST_ALIVE, 8)])
def test_listeners_share_the_signals_that_can_be_heard_in_a_tick(crowd, each):
    script = """
    enemy rabbit:
        var heard = 0
        after 1 tick: signal("hey")
        on signal: heard += 1
    """
    world = sketch(["P" + "r" * crowd], script=script, r="rabbit")
    run(world, 2)
    assert world.enemies[-1].machine.variables()["heard"] == each


def test_enemies_bound_for_many_places_in_a_large_maze_each_search_once():
    script = """
    enemy rabbit:
        speed = 30 tiles/s
        do: travel_to(at(here.x, 50))
    """
    world = sketch(["P" + "r" * 49, *[" " * 50] * 50, "#" * 50], script=script, r="rabbit")
    cache = world.stage.layout
    cache.field = lru_cache(4)(cache.field.__wrapped__)
    run(world, 100)
    assert {enemy.cell[1] for enemy in world.enemies} == {50}
    assert cache.large and cache.field.cache_info().misses <= 49


def test_a_long_chain_of_enemies_that_point_at_each_other_can_be_rewound():
    script = """
    enemy link:
        var leader = me
        after 2 ticks: spawn("link")
        state joining:
            after 1 tick: signal("join")
            on signal:
                leader = sender
                goto following
        state following:
            do: travel_to(leader)
    """
    world = sketch(CELL, script=script, r="link")
    run(world, 1100)
    assert len(world.enemies) > 500
    copy = snapshot(world).restore()
    assert report(copy) == report(world)
    assert copy.enemies[7].machine.variables()["leader"] is copy.enemies[8]


def test_enemies_that_have_left_do_not_keep_their_forebears_alive():
    script = """
    enemy mayfly:
        var parent = nearest_enemy("mayfly")
        var pale = false
        state living:
            pass
        every 1 tick: pale = parent.in_state("living")
        after 2 ticks: spawn("mayfly")
        after 3 ticks: vanish()
    """
    world = sketch(CELL, script=script, r="mayfly")
    run(world, 20)
    early = len(snapshot(world).data)
    run(world, 400)
    assert len(snapshot(world).data) < early * 1.2
    assert all(enemy.machine.fault is None for enemy in world.enemies)


def test_a_population_follows_arrivals_departures_and_lost_lives():
    script = """
    enemy rabbit:
        var seen = 0
        state counting:
            every 1 tick: seen = population("Kit")
            after 1 tick: spawn("kit")
            after 20 ticks: spawn("kit")
    enemy kit:
        state young:
            after 5 ticks: vanish()
    """
    world, seen = sketch(CELL, script=script, r="rabbit"), []
    for ticks in 3, 10, 9:
        run(world, ticks)
        seen.append(world.enemies[0].machine.variables()["seen"])
    damage.kill(world, world.player, "a test")
    run(world, world.freeze + 1)
    assert [*seen, world.enemies[0].machine.variables()["seen"]] == [1, 0, 1, 0]


def test_the_nearest_of_many_tiles_is_the_one_that_comparing_them_all_would_find():
    chance = random.Random(0)
    rows = ["".join(chance.choices(". ", (x < 20, 8))[0] for x in range(40)) for _ in range(60)]
    world = sketch(["Pr", *rows], script=RABBIT.format(most=0), r="rabbit")
    (enemy,), dots = world.enemies, world.stage.tiles.cells("dot")
    for enemy.cell in product(range(0, 40, 3), range(0, 60, 7)):
        expected = min(dots, key=lambda dot: (dist(enemy.cell, dot), dot))
        assert nearest(enemy, world, "dot") == expected
