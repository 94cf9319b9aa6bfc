from dataclasses import replace

import pytest

from ascii_maps import level_of, library, run, run_until, sketch, stage_of, state, where
from random_mazes import random_maze, wandering_keys
from wiles.maps.level import Piece
from wiles.sim.core.report import report
from wiles.sim.core.snapshot import snapshot
from wiles.sim.core.world import World
from wiles.sim.load.build import build_stage
from wiles.space import TILE

POST = """
enemy post:
    harmful = true
    state standing: pass
"""
RUNNER = """
enemy runner:
    setting rate = 7.5 tiles/s
    speed = rate
    harmful = true
    state running: pass
"""
HUNTER = """
enemy hunter:
    setting handy = false
    speed = 7.5 tiles/s
    opens_doors = handy
    on door: open(door)
    state hunting:
        on enter, junction: chase(player)
"""
BRANCH = """
    #######
    #P    #
    ### ###
    ### ###
    #######
"""
CROSSING = """
    #######
    ### ###
    #P = r#
    ### ###
    #######
"""


def test_the_player_stands_still_until_the_first_key():
    world = sketch(BRANCH)
    run(world, 30)
    assert where(world.player) == (1, 1)


def test_a_turn_pressed_early_is_kept():
    world = sketch(BRANCH)
    run(world, 1, "right")
    run(world, 1, "down")
    run(world, 60)
    assert where(world.player) == (3, 3)


@pytest.mark.parametrize(("ticks", "end"), [(17, (3, 3)), (20, (5, 1))])
def test_a_turn_takes_only_if_it_is_slightly_late(ticks, end):
    world = sketch(BRANCH)
    run(world, ticks, "right")
    run(world, 60, "down")
    assert where(world.player) == end


def test_the_player_may_reverse_between_tiles():
    world = sketch(BRANCH)
    run(world, 3, "right")
    run(world, 1, "left")
    assert where(world.player) == (1.25, 1)


def test_distance_left_at_a_corner_is_carried_round_it():
    world = sketch("####\n#P #\n## #\n## #\n####", properties={"player_speed": "42 tiles/s"})
    run(world, 1, "right")
    run(world, 1, "down")
    assert where(world.player) == pytest.approx((2, 1.4))


@pytest.mark.parametrize(("key", "end"), [("left", (4, 1)), ("up", (1, 2))])
def test_corridors_wrap_on_both_axes(key, end):
    world = sketch("# ###\n P   \n# ###")
    run(world, 16, key)
    assert world.player.cell == end


def test_nobody_turns_on_a_bridge():
    world = sketch(CROSSING, r="place")
    run(world, 1, "right")
    run(world, 60, "up")
    assert where(world.player) == (5, 2)


def test_the_two_levels_of_a_bridge_never_touch():
    drawing = "#######\n###r###\n### ###\n#P =  #\n### ###\n### ###\n#######"
    world = sketch(drawing, script=RUNNER, r=("runner", {"heading": "down"}))
    run(world, 16, "right")
    assert where(world.player) == where(world.enemies[0]) == (3, 3)
    assert (world.player.under, world.enemies[0].under) == (False, True)
    run(world, 16, "right")
    assert world.lives == 3


@pytest.mark.parametrize("rate", [1, 7.5, 61, 300, 900])
def test_no_speed_passes_through_the_player(rate):
    runner = ("runner", {"heading": "left", "rate": f"{rate} tiles/s"})
    world = sketch("#########\n# P    r#\n#########", script=RUNNER, r=runner)
    run_until(world, lambda: world.lives == 2, most=int(5 * 60 / rate) + 3)
    assert world.dying


def test_contact_is_made_across_a_wrap():
    world = sketch("#####\nP # r\n#####", script=POST, r="post")
    assert run_until(world, lambda: world.lives == 2, "left") == 4


def test_a_lost_life_puts_everyone_back_and_the_last_ends_the_game():
    world = sketch(CROSSING, script=RUNNER, r="runner")
    run_until(world, lambda: world.dying)
    run_until(world, lambda: not world.dying)
    assert (where(world.enemies[0]), world.lives) == ((5, 2), 2)
    run_until(world, lambda: world.status == "lost")
    assert world.lives == 0


def test_a_score_earns_one_extra_life():
    world = sketch("#######\n#P....#\n#######", properties={"extra_life": 20})
    run(world, 60, "right")
    assert (world.score, world.lives) == (40, 4)


RING = """
    #########
    #h  D  P#
    # ##### #
    #       #
    #########
"""


@pytest.mark.parametrize(("handy", "steps"), [(False, 10), (True, 6)])
def test_a_script_chooses_to_open_a_door_or_go_round(handy, steps):
    world = sketch(RING, script=HUNTER, h=("hunter", {"handy": handy}), D="door")
    assert run_until(world, lambda: where(world.enemies[0]) == (7, 1)) == steps * 8
    assert bool(world.movement.shut) != handy


def test_routes_follow_a_door_as_it_opens_and_shuts():
    script = "enemy meter:\n  var n = 0\n  state on_duty:\n    when true: n = steps_to(at(7, 1))"
    world = sketch(RING, script=script, h="meter", D=("door", {"shuts_after": "1s"}))
    steps = world.enemies[0].machine.variables
    run(world, 1)
    assert steps() == {"n": 10}
    assert "door_open" in run(world, 20, "left")
    assert steps() == {"n": 6}
    assert "door_shut" in run(world, 80, "right")
    assert steps() == {"n": 10}


def test_the_player_slams_a_door_once_clear_of_it():
    world = sketch(RING, h="place", D="door")
    run_until(world, lambda: world.player.cell == (4, 1), "left")
    assert "door_shut" not in run(world, 1, "action")
    run_until(world, lambda: world.player.cell == (2, 1))
    assert "door_shut" in run(world, 1, "action")


def test_a_hole_drops_whoever_enters_it_and_routes_use_it():
    drawing = "###########\n#h O#e   P#\n###########"
    world = sketch(drawing, script=HUNTER, h="hunter", O=("hole", {"to": "e"}), e="place")
    happened = run(world, 2 * 8 + 24 + 4 * 8)
    assert happened == ["fall", "emerge"]
    assert where(world.enemies[0]) == (9, 1)


def crowded_maze(seed):
    return stage_of(
        random_maze(seed, "Pabcdef*", doors=3),
        properties={"goal": "paint", "player_speed": f"{5 + seed * 3.7} tiles/s"},
        D="door",
        a=("pincer", {"delay": "1 tick"}),
        b="dawdler",
        c="stalker",
        d="splitter",
        e="creeper",
        f=("intruder", {"comes_at": 0.05}),
    )


def play(world, inputs):
    for keys in inputs:
        world.step(keys)
        yield report(world)


@pytest.mark.parametrize("seed", range(6))
def test_the_same_seed_and_inputs_give_the_same_run(seed):
    inputs = wandering_keys(seed, 500)
    first, second = (list(play(World(crowded_maze(seed), seed), inputs)) for _ in range(2))
    assert first == second


def test_another_seed_gives_another_run():
    stage, inputs = crowded_maze(1), wandering_keys(1, 300)
    assert list(play(World(stage, 1), inputs)) != list(play(World(stage, 2), inputs))


@pytest.mark.parametrize("seed", range(6))
def test_a_restored_snapshot_continues_identically(seed):
    world, inputs = World(crowded_maze(seed), seed, lives=9), wandering_keys(seed, 700)
    list(play(world, inputs[: 40 * seed]))
    taken = snapshot(world)
    assert list(play(world, inputs)) == list(play(taken.restore(), inputs))


def test_a_snapshot_of_a_large_maze_does_not_depend_on_what_is_cached():
    def stage():
        return stage_of(random_maze(3, "Paaaa", width=91, height=91), a="pincer")

    inputs = wandering_keys(3, 300)
    world = World(stage())
    list(play(world, inputs))
    taken, expected = snapshot(world), list(play(world, inputs))
    assert world.stage.layout.large
    assert list(play(taken.restore(), inputs)) == expected
    world.stage.layout.field.cache_clear()
    assert list(play(taken.restore(), inputs)) == expected


@pytest.mark.parametrize("seed", range(10))
def test_nobody_enters_a_wall_or_changes_level_on_a_bridge(seed):
    world = World(crowded_maze(seed), seed)
    world.invulnerable = True
    walls, bridges = world.stage.tiles.cells("wall"), world.stage.tiles.cells("bridge")
    before = {}
    for keys in wandering_keys(seed, 1200):
        world.step(keys)
        for body in (world.player, *world.enemies):
            assert body.cell not in walls
            assert body.x % TILE == 0 or body.y % TILE == 0
            if body.cell in bridges and before.get(body.id, [None])[0] == body.cell:
                assert before[body.id][1] == body.mover.node
            before[body.id] = body.cell, body.mover.node
        assert all(state(enemy) for enemy in world.enemies)


def test_an_enemy_that_starts_under_a_brick_is_put_on_the_nearest_open_tile():
    level = level_of("######\n#P  e#\n######", e="post")
    brick = Piece("brick", (4, 1), id=99, covers=((4, 1),))
    world = World(build_stage(replace(level, objects=(*level.objects, brick)), library(POST)), 0)
    assert world.enemies[0].cell == (3, 1)
