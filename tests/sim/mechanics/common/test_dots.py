import pytest

from ascii_maps import place, run, run_until, sketch, spawn, stage_of, state, where
from random_mazes import random_maze
from wiles.sim.core.world import World
from wiles.sim.mechanics.common.fright import Fright
from wiles.sim.mechanics.maze.waves import Waves
from wiles.space import TILE

CHASE = {"waves": "0"}
FIELD = """
    ###################
    #c#################
    ######### #########
    ########g  ########
    ######### #########
    ###################
    ###################
    ###################
    ###P#####m#########
    ###################
"""
POST = "enemy post:\n  state standing: pass"
LOOP = """
    ###################
    #P*  *            #
    ################# #
    #g                #
    ###################
"""
HOUSE = """
    ###############
    #             #
    # #####-##### #
    # ###a f d### #
    # ########### #
    #.....P.......#
    ###############
"""


def target_of(ghost, facing="right", waves="0", drawing=FIELD, **settings):
    world = sketch(
        drawing,
        script=POST,
        properties={"waves": waves},
        g=(ghost, {"heading": "right", "corner": "c", **settings}),
        P=("player", {"heading": facing}),
        c="place",
        m="post",
    )
    run_until(world, lambda: world.enemies[0].target)
    return world.enemies[0].target


@pytest.mark.parametrize(
    ("ghost", "facing", "target"),
    [
        ("stalker", "right", (3, 8)),
        ("ambusher", "right", (7, 8)),
        ("ambusher", "up", (-1, 4)),
        ("drifter", "right", (1, 1)),
    ],
)
def test_each_ghost_has_its_own_target(ghost, facing, target):
    assert target_of(ghost, facing) == target


@pytest.mark.parametrize(("facing", "target"), [("right", (1, 8)), ("up", (-7, 4))])
def test_the_flanker_aims_opposite_its_partner(facing, target):
    assert target_of("flanker", facing, partner="m") == target


def test_the_drifter_chases_from_eight_tiles_away():
    assert target_of("drifter", drawing=FIELD.replace("###P", "##P#")) == (2, 8)


@pytest.mark.parametrize("ghost", ["stalker", "ambusher", "flanker", "drifter"])
def test_all_head_for_their_corner_in_scatter(ghost):
    assert target_of(ghost, waves="100") == (1, 1)


@pytest.mark.parametrize(("floor", "way"), [(" ", "up"), ("u", "down")])
def test_a_tie_goes_up_unless_the_tile_forbids_it(floor, way):
    drawing = f"######\n### ##\nP#g{floor} #\n### ##\n######"
    world = sketch(drawing, g=("stalker", {"heading": "right"}), u="no_up", properties=CHASE)
    run_until(world, lambda: world.enemies[0].target)
    assert world.enemies[0].heading == way


def test_the_next_tile_across_a_wrap_is_on_the_far_side():
    drawing = "#########\n #####P##\n #####   \ng########\n#########"
    world = sketch(drawing, properties=CHASE, g=("stalker", {"heading": "up"}))
    run_until(world, lambda: world.enemies[0].cell not in ((0, 3), (0, 2)))
    assert world.enemies[0].cell == (8, 2)


def test_dots_pay_halt_the_player_and_win_the_level():
    world = sketch("#######\n#P.*. #\n#######", properties={"goal": "dots"})
    assert run_until(world, lambda: world.status == "won", "right") == 20 + 1 + 3
    assert world.score == 70


def test_ghosts_turn_back_when_the_wave_changes():
    world = sketch(LOOP, g="stalker", properties={"waves": "1, 1"})
    headings = []
    for _ in range(130):
        run(world, 1)
        headings.append(world.enemies[0].heading)
    assert [headings[tick - 1] for tick in (60, 61, 122)] == ["right", "left", "right"]
    assert world.mechanics[Waves].mode == "scatter"


def frightened(**properties):
    world = sketch(LOOP.replace("*  *", "*   "), g="stalker", properties=properties)
    run(world, 5, "right")
    run(world, 5, "left")
    return world, world.enemies[0]


def test_fright_turns_a_ghost_back_slows_it_flashes_and_ends_with_no_turn():
    world = sketch(LOOP.replace("*  *", "*   "), g=("stalker", {"corner": "17, 3"}))
    ghost = world.enemies[0]
    run_until(world, lambda: world.score, "right")
    fast = ghost.dx
    run(world, 1, "left")
    assert (state(ghost), ghost.traits["harmful"]) == ("loose.frightened.pale", False)
    assert -fast < ghost.dx < 0
    assert run_until(world, lambda: ghost.look == "ghost_flash") == 360 - 5 * 28
    looks = [ghost.look]
    for _ in range(5 * 28 - 1):
        run(world, 1)
        looks.append(ghost.look)
    assert looks == (["ghost_flash"] * 14 + ["ghost_scared"] * 14) * 5
    heading = ghost.heading
    run(world, 1)
    assert (state(ghost), ghost.heading) == ("loose.roaming", heading)


def test_the_wave_clock_stops_during_fright():
    world, _ = frightened(waves="1", fright_time="2s")
    run_until(world, lambda: world.mechanics[Waves].mode == "chase")
    assert world.tick == pytest.approx(180, abs=1)


def test_a_second_power_dot_restarts_fright_and_the_ladder_but_leaves_eyes_alone():
    drawing = f"{'#' * 40}\n#P*  a{' ' * 12}*{' ' * 19}h#\n{'#' * 40}\n#b    {'#' * 34}\n{'#' * 40}"
    world = sketch(drawing, a="stalker", b="ambusher", h="house")
    eaten, other = world.enemies
    run_until(world, lambda: state(eaten) == "eyes", "right")
    run_until(world, lambda: world.score == 50 + 200 + 50)
    world.invulnerable = True
    run(world, 1)
    assert (state(eaten), world.mechanics[Fright].eaten) == ("eyes", 0)
    assert run_until(world, lambda: state(other) == "loose.roaming") == 360


def test_ghosts_eaten_on_one_tick_climb_the_ladder_and_freeze_play_once():
    drawing = "############\n#P*        #\n############"
    world = sketch(drawing)
    for _ in range(5):
        spawn(world, "stalker", (10, 1), "right")
    run_until(world, lambda: world.freeze, "right")
    assert [each.points for each in world.happenings] == [200, 400, 800, 1600, 1600]
    clock = world.clock
    run(world, 60)
    assert (world.clock, world.freeze, world.lives) == (clock, 0, 3)


def test_fright_does_not_run_down_during_the_freeze():
    drawing = "#########\n#P*  a  #\n#########\n#b      #\n#########"
    world = sketch(drawing, a="stalker", b="ambusher")
    world.invulnerable = True
    run_until(world, lambda: world.score, "right")
    assert run_until(world, lambda: state(world.enemies[1]) != "loose.roaming") == 1
    assert run_until(world, lambda: state(world.enemies[1]) == "loose.roaming") == 360 + 60


def test_a_player_and_a_ghost_cannot_swap_tiles_unharmed():
    fast = {"player_speed": "60 tiles/s", "ghost.haste": 1}
    world = sketch(
        "########\n#  Pg  #\n########", g=("stalker", {"heading": "left"}), properties=fast
    )
    run(world, 1, "right")
    assert (where(world.player), where(world.enemies[0]), world.lives) == ((4, 1), (3, 1), 2)


def housed():
    world = sketch(HOUSE, a="ambusher", f="flanker", d="drifter")
    world.invulnerable = True
    return world


def test_ghosts_leave_the_house_as_dots_are_eaten():
    world = housed()
    run(world, 20)
    assert [state(ghost) for ghost in world.enemies] == ["leaving", "housed", "housed"]
    run_until(world, lambda: world.score == 20, "left")
    run(world, 100, "right")
    assert [state(ghost) == "housed" for ghost in world.enemies] == [False, False, True]


def test_a_lull_frees_the_next_ghost():
    world = housed()
    assert run_until(world, lambda: state(world.enemies[1]) == "leaving") == 241
    assert run_until(world, lambda: state(world.enemies[2]) == "leaving") == 240


def test_neither_the_player_nor_a_roaming_ghost_passes_the_gate():
    world = sketch("#########\n#P  g-  #\n#########", g="stalker")
    world.invulnerable = True
    for _ in range(200):
        run(world, 1, "right")
        assert max(world.player.x, world.enemies[0].x) <= 4 * TILE


def test_eyes_pass_the_gate_revive_inside_and_come_out():
    world = sketch(HOUSE.replace("#    ", "#g   ", 1), g=("stalker", {"state": "eyes"}),
                   a="place", f="place", d="place")  # fmt: skip
    ghost = world.enemies[0]
    run_until(world, lambda: state(ghost) == "leaving")
    assert ghost.cell == (5, 3)
    run_until(world, lambda: state(ghost) == "loose.roaming")
    assert ghost.cell == (7, 1)


@pytest.mark.parametrize("seed", range(5))
def test_eyes_reach_home_from_every_tile(seed):
    stage = stage_of(
        random_maze(seed, "Phg", doors=4),
        properties={"player_speed": f"{7.3 + seed * 11.9} tiles/s"},
        D="door",
        h="house",
        g=("stalker", {"state": "eyes"}),
    )
    for number, cell in enumerate(stage.layout.corridors.nodes):
        world = World(stage)
        ghost = world.enemies[0]
        place(world, ghost, cell, ["up", "left", "down", "right"][number % 4])
        run_until(world, lambda ghost=ghost: state(ghost) != "eyes", most=300)
        assert {ghost.cell} == stage.tiles.cells("house")


def test_tunnels_slow_a_ghost():
    world = sketch("###########\n#P#g tttt #\n###########", g="stalker", t="tunnel")
    ghost = world.enemies[0]
    run(world, 2)
    outside = ghost.dx
    run_until(world, lambda: ghost.cell == (6, 1))
    assert ghost.dx / outside == pytest.approx(0.5 / 0.94, abs=0.01)


def test_the_stalker_speeds_up_and_stops_scattering_as_the_dots_run_out():
    drawing = f"{'#' * 33}\n#P{'.' * 29} #\n{'#' * 33}\n#.g{' ' * 29}#\n{'#' * 33}"
    world = sketch(drawing, g="stalker", properties={"waves": "100"})
    ghost = world.enemies[0]
    run(world, 1)
    calm = ghost.traits["speed"]
    run(world, 700, "right")
    assert ghost.traits["speed"] == pytest.approx(calm * 1.06 / 0.94)
    assert ghost.target == world.player.cell


def test_fruit_comes_with_the_dots_pays_and_goes():
    drawing = "##############\n#FP..........#\n##############"
    world = sketch(drawing, F=("fruit", {"value": 300}))
    [fruit] = world.roster.things
    run_until(world, lambda: fruit.look, "right")
    assert world.score == 30
    run_until(world, lambda: world.player.cell == (1, 1), "left")
    assert (world.score, fruit.look) == (330, "")
    run_until(world, lambda: fruit.look, "right")
    # It shows on the tick after the dot is eaten, and goes 570 ticks after that dot.
    assert run_until(world, lambda: fruit.flashing) == 450
    assert run_until(world, lambda: not fruit.look) == 119
