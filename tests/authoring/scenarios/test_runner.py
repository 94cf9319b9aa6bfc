"""What each step and reading means, and what a failure shows."""

from pathlib import Path
from textwrap import dedent

import pytest

from ascii_maps import library
from wiles.authoring.scenarios.reader import parse_scenarios
from wiles.authoring.scenarios.runner import Failure, run_scenario

SCRIPT = """
    enemy lamp:
        setting fuse = 1000s
        var flickers = 0
        var watched = player
        var luck = random(1, 2)
        state dark:
            after 10 ticks: goto lit
        state lit:
            harmful = true
            on enter: sound("alarm")
            every 5 ticks: flickers += 1
            after fuse: flickers = 1 / (flickers - flickers)
            after 1s: vanish()
            state steady: pass
"""
SETUP = """\
map:
    ########
    #P..  a#
    ########
    #b#A####
legend:
    a = lamp
    b = lamp with state = lit
scenario: Lamps
"""


def play(steps):
    [scenario] = parse_scenarios(Path("lamp.scenario"), SETUP + steps.replace("; ", "\n"))
    try:
        run_scenario(scenario, library(SCRIPT))
    except Failure as failure:
        return str(failure)
    return None


@pytest.mark.parametrize(
    "steps",
    [
        "now: a.state is dark and b.state is lit and lamp.count is 2",
        "at tick 9: a.state is dark; at tick 10: a.state is lit.steady and a.state is steady",
        "by 1s: a.state is lit; now: sound is alarm; after 1 tick: sound is not alarm",
        "wait 4 ticks; within 6 ticks: a.harmful is true; after 10 ticks: a.flickers == 2",
        "for 9 ticks: a.state != lit; after 1 tick: a.state is lit",
        "never: a.state is lit; always: a.state is dark; wait 9 ticks",
        "at 1s: b is gone and a is not gone and lamp.count < 2 and lamp.tile is a",
        'now: a.watched is player and a.tile is 6, 1 and a.tile is not A and a.state is "dark"',
        "hold right; release; at 1s: player.x is 1",
        "press right; after 0.5s: score is 20 and player.heading is right and player.y <= 1",
        "hold right for 1s; now: lives is 2 and status is playing",
        "invulnerable: true; hold right for 1s; now: lives is 3",
        "seed: 1 to 5; now: a.luck >= 1",
    ],
)
def test_these_pass(steps):
    assert play(steps) is None


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("now: a.state is lit", "at tick 0, a.state is dark"),
        ("at tick 10: a.state is dark", "at tick 10, a.state is lit.steady"),
        ("by tick 9: a.state is lit", "at tick 9, a.state is dark"),
        ("wait 4 ticks; within 5 ticks: a.state is lit", "at tick 9, a.state is dark"),
        ("for 1s: a.harmful is false", "at tick 10, a.harmful is true"),
        ("never: a.flickers > 1; wait 1s", "at tick 20, a.flickers is 2"),
        ("always: score is 0 and b.x is 1; wait 2s", "at tick 60, b is gone"),
        ("now: a is gone", "at tick 0, a is not gone"),
        ("wait 1s; at tick 5: score is 0", "at tick 60, the steps above have already run past"),
        ("seed: 1 to 20; now: a.luck is 1", " with seed "),
        ("legend: a = lamp with fuse = 1 tick; at 1s: score is 0", "11, the lamp was suspended"),
        ("properties: goal = dots; hold right; at 2s: a is gone", "the level was won"),
    ],
)
def test_these_fail(steps, cause):
    assert cause in play(steps)


def test_a_failure_shows_the_map_and_the_enemys_history():
    assert play("hold right; at tick 12: a.state is dark") == dedent("""\
        lamp.scenario:11:1: failed: Lamps
            Expected  at tick 12: a.state is dark
            But       at tick 12, a.state is lit.steady

                01234567
              0 ########
              1 # P.  a#
              2 ########
              3 #b#A####

            P  player at 2.38, 1, heading right; score 10, lives 3, playing
            a  lamp in lit.steady at 6, 1, heading left; flickers = 0; watched = player; luck = 1
                 tick 0: began at 6, 1
                 tick 10: dark -> lit.steady (after, under_test.foe:8)""")


def test_history_outlasts_a_lost_life():
    report = play("hold right; within 1s: lives is 2; release; after 2s: a.state is dark")
    assert report.count("dark -> lit.steady") == 2
    assert "began again, after the player lost a life" in report


def test_for_does_not_pass_once_the_level_has_ended():
    won = "properties: goal = dots; hold right; "
    assert play(won + "for 2 ticks: lives is 3") is None
    assert "the level was won" in play(won + "for 5s: lives is 3")
    assert "the level was won" in play(won + "by 5s: status is won; for 1 tick: lives is 3")
