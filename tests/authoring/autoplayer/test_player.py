"""The autoplayer on small levels that each need one thing of it."""

from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

import ascii_houses
import platform_maps
from ascii_maps import stage_of
from wiles.authoring.autoplayer.planner import PILOTS
from wiles.authoring.autoplayer.player import play
from wiles.authoring.autoplayer.skills import SKILLS
from wiles.sim.core.world import World
from wiles.sim.load.catalogue import MOVEMENTS

CASUAL, EXPERT = SKILLS["casual"], SKILLS["expert"]
LEGENDS = {"maze": {}, "floors": ascii_houses.LEGEND, "platform": platform_maps.LEGEND}
LOOT = {"1": "loot", "2": "loot"}
SCRIPTS = """
enemy post:
    state standing:
        harmful = true
enemy gambler:
    state about:
        harmful = true
        speed = 6 tiles/s
        on tile if lucky(0.3): turn(left if heading == right else right)
enemy mine:
    var armed = false
    state buried:
        harmful = armed
        every 20 ticks: armed = lucky(0.5)
"""


def level(drawing, movement="maze", goal="dots", properties=None, **more):
    properties = {"movement": movement, "goal": goal} | (properties or {})
    return stage_of(
        drawing, SCRIPTS, properties=properties, legend=LOOT | LEGENDS[movement], **more
    )


RING = """
    #########
    #P......#
    #.#####.#
    #.......#
    #.#####.#
    #...g...#
    #########
"""
PUZZLES = {
    "paints over and under a bridge": ("maze", "paint", """
        #######
        ###   #
        ### # #
        #  =  #
        # # ###
        #P  ###
        #######
    """),
    "goes the long way round a guard": ("maze", "dots", """
        #########
        #P  x  .#
        # ##### #
        #       #
        #########
    """),
    "uses a wrap, and pushes a door": ("maze", "dots", """
        #########
         P ## D .
        #########
    """),
    "opens doors, and rides a shaft to the top floor": ("floors", "loot", """
        ############
        #   >  1   #
        # ######## #
        #    2     #
        # ######## #
        #  P  <  3 #
        #T########T#
    """),
    "takes dots from the air of a shaft": ("floors", "dots", """
        ########
        #.     #
        #.######
        #  P   #
        #T######
    """),
    "leaps a pit and spikes": ("platform", "flag", """
        #                          #
        #                          #
        #                          #
        #P       p        ^^     F #
        ###########    #############
    """),
    "backs off for a run-up": ("platform", "flag", """
        #                        #
        #                        #
        #                        #
        #                        #
        #                        #
        #          P          F  #
        ############       #######
    """),
    "climbs away from the goal to reach it": ("platform", "loot", """
        #                    #
        #                    #
        #  1                 #
        ##############       #
        #                    #
        #              ===   #
        #                    #
        #                 == #
        #  P                 #
        ######################
    """),
    "bounces up a cliff": ("platform", "flag", """
        #             #
        #             #
        #           F #
        #        ######
        #        ######
        #        ######
        #        ######
        #        ######
        #        ######
        #P    T  ######
        ###############
    """),
    "jumps for a prize, and drops through a plank": ("platform", "loot", """
        #     1   #
        #         #
        #         #
        # P       #
        ####===####
        #         #
        #       2 #
        ###########
    """),
}  # fmt: skip


def test_every_movement_has_a_pilot():
    assert PILOTS.keys() == MOVEMENTS.keys()


@pytest.mark.parametrize("mirror", [False, True], ids=["as drawn", "mirrored"])
@pytest.mark.parametrize("name", PUZZLES)
def test_the_expert(name, mirror):
    movement, goal, drawing = PUZZLES[name]
    stage = level(drawing, movement, goal, mirror=mirror, x="post", D="door")
    attempt = play(stage, 0, EXPERT, time_limit=1800)
    assert (attempt.outcome, attempt.deaths) == ("won", ())


@pytest.mark.parametrize("skill", SKILLS)
def test_its_keys_alone_give_the_same_run(skill):
    stage = level(RING, g="gambler")
    attempt = play(stage, 3, SKILLS[skill])
    world = World(stage, 3)
    for keys in attempt.keys:
        world.step(keys)
    assert (world.status, world.score) == (attempt.outcome, attempt.score)
    assert world.lives == 3 - len(attempt.deaths)


def test_a_seed_settles_the_run():
    stage = level(RING, g="gambler")
    first, again, other = (play(stage, seed, CASUAL, time_limit=300) for seed in (1, 1, 2))
    assert first == again
    assert first.keys != other.keys


def test_only_the_casual_player_is_caught_out_by_luck():
    stage = level("##############\n#P     m   m.#\n##############", m="mine")
    casual, expert = (
        sum(len(play(stage, seed, skill, 400).deaths) for seed in range(3))
        for skill in (replace(CASUAL, unsteadiness=0), replace(EXPERT, tries=100))
    )
    assert casual > expert == 0


@pytest.mark.parametrize(
    ("killer", "movement", "drawing", "properties"),
    [
        ("turner", "maze", "########\n#P   t.#\n########", {}),
        ("clock", "maze", "########\n#P    .#\n########", {"time_limit": "0.2s"}),
        ("fall", "platform", "#P             . #\n#             ####", {}),
        ("spikes", "platform", "#P#. #\n#^#  #\n######", {}),
        ("fall", "floors", "#####\n#P#.#\n#T###", {}),
    ],
)
def test_it_says_what_killed_it(killer, movement, drawing, properties):
    attempt = play(level(drawing, movement, properties=properties, t="turner"), 0, CASUAL)
    assert attempt.outcome == "lost"
    assert [death.killer for death in attempt.deaths] == [killer] * 3


def test_an_enemy_is_a_threat_only_if_it_is_in_the_way():
    ahead = "#########\n#P  x  .#\n# ##### #\n#       #\n#########"
    behind = "#########\n#x  P  .#\n# ##### #\n#       #\n#########"
    met, missed = (play(level(drawing, x="post"), 0, CASUAL) for drawing in (ahead, behind))
    assert (met.outcome, met.deaths) == (missed.outcome, missed.deaths) == ("won", ())
    assert met.threats > missed.threats == 0


def test_when_cornered_it_loses_its_lives_and_does_not_give_up():
    stage = level("############\n#P       t.#\n############", t="turner")
    assert play(stage, 0, replace(EXPERT, patience=2_000)).outcome == "lost"


def test_a_level_that_cannot_be_won_ends_by_time_or_by_effort():
    stage = level("########\n#P   x.#\n########", x="post")
    timed = play(stage, 0, replace(CASUAL, unsteadiness=0), time_limit=200)
    assert (timed.outcome, len(timed.keys)) == ("out_of_time", 200)
    assert play(stage, 0, replace(EXPERT, effort=20_000)).outcome == "gave_up"


@pytest.mark.parametrize("movement", MOVEMENTS)
def test_a_player_who_cannot_move_runs_out_of_time(movement):
    stage = level("#P   .#\n#######", movement, properties={"player_speed": "0 tiles/s"})
    assert play(stage, 0, CASUAL, time_limit=100).outcome == "out_of_time"


def test_fumbling_moves_presses_but_never_loses_one():
    keys = bytes([8] * 5 + [24] + [8] * 3 + [0, 4] + [2] * 4)
    fumbled = {CASUAL.fumble(keys, 8, Random(seed)) for seed in range(50)}
    assert len(fumbled) > 10
    for each in fumbled:
        assert len(each) == len(keys)
        assert [key for key, _ in groupby(bytes([8]) + each)] == [8, 24, 8, 0, 4, 2]
    assert EXPERT.fumble(keys, 0, Random(0)) == keys


def test_its_eyes_and_hands_keep_to_real_time_when_the_ticks_run_faster():
    def keys(tempo, skill):
        script = f"rules rush: tempo = {tempo}"
        drawing = ["#########", "#P      #", "# ##### #", "#      .#", "#.##### #", "#########"]
        stage = stage_of(drawing, script, properties={"goal": "dots", "rules": "rush"})
        return play(stage, 0, skill).keys

    slower = replace(CASUAL, reaction=2 * CASUAL.reaction, unsteadiness=2 * CASUAL.unsteadiness)
    assert keys(2, CASUAL) == keys(1, slower) != keys(1, CASUAL)
