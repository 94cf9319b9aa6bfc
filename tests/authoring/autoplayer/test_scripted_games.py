"""The autoplayer on small levels that scripts make a game of. Each needs one ability."""

from dataclasses import replace

import pytest

import ascii_houses
import platform_maps
from ascii_maps import stage_of
from wiles.authoring.autoplayer.actions import Actions
from wiles.authoring.autoplayer.aims import Interests
from wiles.authoring.autoplayer.controls import SeatControls
from wiles.authoring.autoplayer.effort import Effort
from wiles.authoring.autoplayer.planner import Planner
from wiles.authoring.autoplayer.player import play
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.authoring.autoplayer.survey import Survey, take_survey
from wiles.sim.core.keys import ACTION
from wiles.sim.core.world import World

EXPERT = replace(SKILLS["expert"], patience=400_000)
LEGENDS = {"maze": {}, "floors": ascii_houses.LEGEND, "platform": platform_maps.LEGEND}
SCRIPTS = """
thing exit:
    motion = "fly"
    wanted = true
    on touched: win()
thing plain_exit:
    motion = "fly"
    on touched: win()
thing trap:
    motion = "fly"
    harmful = true

hero bomber:
    coasts = false
    on pressed if key == "action" and count(spawned("petard")) == 0: spawn("petard", at=here)
thing petard:
    motion = "fly"
    after 2s:
        spawn("spark", at=here)
        for way in [up, down, left, right]:
            if here.beside(way).has("brick"): bump(here.beside(way))
            elif not here.beside(way).blocked: spawn("spark", at=here.beside(way))
        vanish()
thing spark:
    motion = "fly"
    harmful = true
    after 0.3s: vanish()

hero archer:
    motion = "roam"
    on pressed if key == "run" and count(spawned("dart")) == 0: spawn("dart")
thing dart:
    motion = "fly"
    speed = 16 tiles/s
    on wall: vanish()
    on met:
        strike(other)
        vanish()
hero giant:
    breaks_bricks = true

enemy ogre:
    setting needed = 3
    var hits = 0
    harmful = true
    wanted = true
    progress = hits / needed
    on struck: hits += 1
    on power: hits += 1
    when hits >= needed: win()
enemy maze_ogre extends ogre:
    on crushed: hits += 1
enemy hill_ogre extends ogre:
    state guarded:
        stompable = false
        after 2s: goto open
    state open:
        on stomped:
            hits += 1
            goto guarded
enemy cushion:
    on stomped: pass
thing raft:
    width = 3
    solid = true
    one_way = true
    motion = "fly"
    speed = 6 tiles/s
    state moored:
        when player.stands_on(me): goto sailing
    state sailing:
        do: fly_to(start + at(24, 0))
rules supper:
    when dots_left == 0: win()
"""
LETTERS = {
    "E": "exit",
    "e": "plain_exit",
    "k": "key",
    "L": "locked_door",
    "s": ("switch", {"channel": "a"}),
    "S": ("locked_door", {"channel": "a"}),
    "B": "brick",
    "H": "ladder",
    "l": ("lift", {"travel": "12, 0", "pace": "4 tiles/s"}),
    "O": "ogre",
    "o": ("maze_ogre", {"needed": 1}),
    "G": "hill_ogre",
    "c": "cushion",
    "x": "trap",
    "R": "roller",
    "f": "raft",
}
PUZZLES = {
    "finds a thing that nothing marks": ("maze", None, """
        #######
        #P #e #
        #     #
        #######
    """),
    "goes round a harmful thing": ("maze", None, """
        #######
        #P x E#
        # ### #
        #     #
        #######
    """),
    "fetches a key, then a switch": ("maze", None, """
        ##############
        #k    PL  S E#
        ######## #####
        ########s#####
        ##############
    """),
    "bombs through bricks, and shelters": ("maze", "bomber", """
        #########
        #P  B BE#
        # #######
        #########
    """),
    "roams, and shoots a boss": ("maze", "archer", """
        #########
        #P  #   #
        #     O #
        #   #   #
        #########
    """),
    "beats a boss with power dots": ("maze", None, """
        #########
        #* P  #o#
        #########
    """),
    "crushes a boss with a roller": ("maze", None, """
        #########
        #### ####
        #P R=o  #
        #### ####
        #########
    """),
    "climbs a ladder in a house": ("floors", None, """
        ########
        #E  H  #
        ####H###
        #P  H  #
        ########
    """),
    "climbs a ladder for a key": ("platform", None, """
        ############
        #k H  #    #
        ###H###    #
        #  H  #    #
        #  H  #    #
        #  H  #    #
        #  H  #    #
        #  H  #    #
        #  H PL  E #
        ############
    """),
    "rides a lift over a pit": ("platform", None, """
        #                        #
        #                        #
        #                        #
        #P                     E #
        #### l                ####
    """),
    "boards a raft that waits for it": ("platform", None, """
        #                                    #
        #                                    #
        #                                    #
        #P                                 E #
        #### f                            ####
    """),
    "bounces off an enemy to a high ledge": ("platform", None, """
        #            #
        #            #
        #          E #
        #        #####
        #        #####
        #        #####
        #      c #####
        #      #######
        #      #######
        #P     #######
        ##############
    """),
    "breaks a ceiling with its head": ("platform", "giant", """
        #       #
        #     E #
        ###B#####
        #       #
        #P      #
        #########
    """),
    "waits for an opening, and stomps a boss": ("platform", None, """
        #           #
        #           #
        #           #
        #           #
        #P      G   #
        #############
    """),
}  # fmt: skip


def level(movement, hero, drawing):
    player = {"P": ("player", {"script": hero})} if hero else {}
    legend = LEGENDS[movement] | LETTERS | player
    return stage_of(drawing, SCRIPTS, properties={"movement": movement}, legend=legend)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_expert(name):
    attempt = play(level(*PUZZLES[name]), 0, EXPERT, time_limit=2400)
    assert (attempt.outcome, attempt.deaths, attempt.faults) == ("won", (), ()), attempt.stuck


def test_it_foresees_the_flames_of_its_own_bomb():
    world = World(level("maze", "bomber", "#######\n# P  E#\n#######"))
    planner = Planner(world, 0, EXPERT, Effort(100_000, 100_000))
    planner.controls.press(world, [ACTION, 0])
    actions = Actions(planner.controls, Interests(world))
    assert actions.forecast(world, planner.pilot_for(world), ()).danger == {(1, 1), (2, 1), (3, 1)}


def test_it_surveys_a_lift_in_full_while_it_is_falling():
    world = World(level(*PUZZLES["rides a lift over a pit"]))
    controls = SeatControls(0, Effort(100_000, 100_000))
    standing = take_survey(world, controls, False, Survey())
    world.player.mover.place(world.player, (20, 1))
    assert take_survey(world, controls, False, Survey()).rides == standing.rides != set()


def test_with_no_goal_it_takes_what_the_rules_count():
    drawing = "###########\n#.   P   .#\n###########"
    stage = stage_of(drawing, SCRIPTS, properties={"rules": "supper"})
    attempt = play(stage, 0, EXPERT, time_limit=150)
    assert attempt.outcome == "won"


def test_it_gives_up_on_a_hopeless_level_and_says_where():
    """It has time to try the lock as well, but the exit is what the author should hear of."""
    stage = level("maze", None, "########\n#P  L E#\n########")
    attempt = play(stage, 0, replace(SKILLS["casual"], patience=100_000))
    assert attempt.outcome == "gave_up"
    assert "saw no way to tile (6, 1)" in attempt.stuck.describe()


@pytest.mark.parametrize("skill", SKILLS)
def test_two_players_both_play_and_their_keys_give_the_same_run(skill):
    stage = stage_of("###########\n#....P....#\n###########", properties={"goal": "dots"})
    attempt = play(stage, 0, SKILLS[skill], players=2)
    world = World(stage, 0, players=2)
    for keys in attempt.keys:
        world.step(keys)
    assert world.status == attempt.outcome == "won"
    assert any(keys >> 8 for keys in attempt.keys) and any(keys & 0xFF for keys in attempt.keys)
