from pathlib import Path

import pytest

from ascii_maps import library
from wiles.authoring.scenarios.reader import parse_scenarios
from wiles.authoring.scenarios.runner import Failure, run_scenario
from wiles.problems import Refusal

APART = """\
scenario: Each has its own keys and score
    map:
        ############
        #P     . .P#
        ############
    players: 2
    player2 hold left
    within 2s: player2.score > 0 and player2.x < 10
    now: player.x is 1 and player.score is 0
"""


def play(text):
    [scenario] = parse_scenarios(Path("two.scenario"), text)
    run_scenario(scenario, library())


def test_the_second_player_moves_only_by_its_own_keys():
    play(APART)
    with pytest.raises(Failure, match=r"player2\.score is 0"):
        play(APART.replace("player2 hold left", "hold left"))


def test_a_second_player_must_be_asked_for():
    with pytest.raises(Refusal, match="players: 2"):
        play(APART.replace("players: 2", ""))
