"""Taking over an enemy, and keeping two heroes together."""

import random

import pytest

from ascii_maps import stage_of, state
from sweeps import sweep
from wiles.authoring.live.session import Session
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.playback import playbacks
from wiles.authoring.recording.recorder import Recorder
from wiles.content import TILED_MAPS
from wiles.sim.core.keys import parse_keys
from wiles.sim.core.report import report
from wiles.sim.core.seat import TOGETHER, VERSUS
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.mechanics.common.rival import Rival
from wiles.sim.mechanics.common.tether import SPREAD

CROSS = """
    ###########
    #P#### ####
    # #### ####
    #        a#
    ###### ####
    ###########
"""
HUNTER = """
    enemy hunter:
        var junctions = 0
        speed = 6 tiles/s
        harmful = true
        on junction:
            junctions += 1
            chase(player)
"""


def versus(drawing, **more):
    return World(stage_of(drawing, **more), rival=True)


def hold(world, ticks, second="", first=""):
    """Returns the tiles that the first enemy was on."""
    cells = []
    for _ in range(ticks):
        world.step(parse_keys(first) | parse_keys(second) << 8)
        cells += [enemy.cell for enemy in world.enemies[:1]]
    return cells


def held(world):
    return world.mechanics[Rival].enemy(world)


def test_the_script_steers_until_a_key_is_pressed():
    stage = stage_of(CROSS, script=HUNTER, a="hunter")
    assert hold(World(stage, rival=True), 90) == hold(World(stage), 90)


def test_a_tap_is_kept_for_the_next_junction_which_the_script_still_hears_of():
    world = versus(CROSS, script=HUNTER, a="hunter")
    hold(world, 1, "up")
    before = world.enemies[0].machine.variables()["junctions"]
    assert hold(world, 45)[-1] in ((6, 2), (6, 1))
    assert world.enemies[0].machine.variables()["junctions"] > before


def test_it_can_turn_back_and_keeps_its_scripts_speed():
    world = versus(CROSS, script=HUNTER, a="hunter")
    hold(world, 20)
    assert hold(world, 10, "right")[-1] == (8, 3)


@pytest.mark.parametrize(
    ("traits", "obeys"), [("tangible = false", False), ("", False), ("harmful = true", True)]
)
def test_a_journey_stays_the_scripts_unless_it_is_a_harmful_patrol(traits, obeys):
    script = f"""
        enemy walker:
            speed = 6 tiles/s
            {traits}
            state going:
                do: travel_to(at(2, 3))
    """
    world = versus(CROSS, script=script, a="walker")
    assert ((6, 1) in hold(world, 70, "up")) == obeys
    assert (2, 3) in hold(world, 300)


def test_action_goes_round_the_enemies_and_run_takes_the_nearest():
    world = versus(["#########", "#P#a#a#a#", "#########"], script=HUNTER, a="hunter")
    columns = []
    for key in "", "action", "action", "action", "action", "run":
        hold(world, 1, key)
        hold(world, 1)
        columns.append(held(world).cell[0])
    assert columns == [3, 5, 7, 3, 5, 3]
    assert [bool(enemy.driver) for enemy in world.enemies] == [True, False, False]
    world.roster.dismiss(held(world))
    hold(world, 2)
    assert held(world).cell[0] == 5


def test_a_walker_on_platforms_can_be_led_off_a_ledge_that_it_would_turn_at():
    drawing = ["#P#      #", "###   a  #", "#    ### #", "#        #", "##########"]
    more = {"a": "ledger", "properties": {"movement": "platform"}}
    assert {row for _, row in hold(versus(drawing, **more), 200)} == {1}
    assert hold(versus(drawing, **more), 200, "left")[-1][1] == 3


def test_a_flier_goes_eight_ways_hovers_and_stays_on_the_map():
    script = """
        enemy wisp:
            motion = "fly"
            passes_walls = true
            speed = 6 tiles/s
            course = 180 deg
    """
    world = versus(CROSS, script=script, a="wisp")
    assert hold(world, 28, "up+left")[-1] == (7, 1)
    assert set(hold(world, 30)) == {(7, 1)}
    assert hold(world, 600, "down+right")[-1] == (10, 5)


@pytest.mark.parametrize(("row", "side"), [(1, "left"), (3, "right"), (3, "left")])
def test_in_a_house_the_person_picks_the_floor_to_step_off_at(row, side):
    drawing = ["#########", "#    a#P#", "### #####", "#       #", "### #####", "###T#####"]
    world = versus([*drawing, "#" * 9], a="cat", T="trampoline", properties={"movement": "floors"})
    cat = world.enemies[0]
    while state(cat) != "bouncing":
        hold(world, 1, "left")
        assert world.tick < 600
    assert {x for x, _ in hold(world, 400)} == {3}
    while not (cat.dy < 0 and cat.cell[1] == row + 1):
        hold(world, 1)
        assert world.tick < 2000
    assert (2 if side == "left" else 4, row) in hold(world, 40, side)


def long_level(second_at):
    row = ["#", "P", *" " * 116, "F", "#"]
    row[second_at] = "P"
    stage = stage_of(
        ["".join(row), "#" * 120], F="flag", properties={"movement": "platform", "goal": "flag"}
    )
    return World(stage, players=2)


@pytest.mark.parametrize("runner", ["first", "second"])
def test_a_player_left_behind_is_brought_along(runner):
    world = long_level(2)
    while world.status == "playing":
        hold(world, 1, **{runner: "right+run"})
        first, second = world.roster.players
        assert abs(first.cell[0] - second.cell[0]) <= SPREAD[0] + 1
    assert world.status == "won"


def test_running_backward_does_not_drag_the_leader_from_the_goal():
    world = long_level(2)
    hold(world, 400, "right+run", "right+run")
    column = world.player.cell[0]
    hold(world, 600, "left+run")
    assert world.player.cell[0] >= column > SPREAD[0]


def test_players_whom_the_map_starts_far_apart_are_left_there():
    world = long_level(100)
    hold(world, 30)
    assert [player.cell[0] for player in world.roster.players] == [1, 100]


@pytest.mark.parametrize("seating", [TOGETHER._replace(second_score=70), VERSUS])
@sweep(sorted(TILED_MAPS.glob("*/1-*.tmx")), "paint/*", "heist/*", "stomp/*")
def test_rewind_reload_and_recordings_keep_both_seats(path, seating, tmp_path):
    chance, recorder = random.Random(1), Recorder()
    session = Session(load_stage(path), 5, 30, 9, recorder, seating)
    for turn in range(30):
        keys = chance.randrange(64) | chance.randrange(64) << 8
        for _ in range(15):
            session.step(keys)
        if turn == 10:
            session.reload(load_stage(path))
    end = report(session.world)
    session.rewind(100)
    while session.future and session.world.status == "playing":
        session.replay_step()
    assert report(session.world) == end
    write_recording(tmp_path / "two.replay", recorder.runs)
    (playback,) = playbacks(tmp_path / "two.replay")
    assert (playback.verify(), report(playback.world)) == (None, end)
    assert not [enemy for enemy in end["enemies"] if enemy["fault"]]
