"""Every built-in enemy has scenarios, and they all pass."""

import pytest

from wiles import content
from wiles.authoring.scenarios.ascii_map import stage_for
from wiles.authoring.scenarios.reader import read_scenarios
from wiles.authoring.scenarios.runner import run_scenario
from wiles.authoring.scenarios.suite import scenario_files
from wiles.lang.library import read_library
from wiles.sim.load.vocabulary import VOCABULARY

LIBRARY = read_library([content.BEHAVIOURS], VOCABULARY)
SCENARIOS = [each for file in scenario_files(content.BEHAVIOURS) for each in read_scenarios(file)]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda s: f"{s.title.file.stem}:{s.title.line}")
def test_it_passes(scenario):
    run_scenario(scenario, LIBRARY)


def test_every_enemy_is_placed_in_a_scenario():
    placed = {
        blueprint.behaviour for each in SCENARIOS for blueprint in stage_for(each, LIBRARY).roles
    }
    untested = [name for name, behaviour in LIBRARY.behaviours.items() if behaviour not in placed]
    assert not untested, "write scenarios for these in behaviours/tests/"
