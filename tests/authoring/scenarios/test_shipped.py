"""Every built-in script has scenarios, and they all pass."""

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


def test_every_script_runs_in_a_scenario():
    stages = [stage_for(each, LIBRARY) for each in SCENARIOS]
    placed = {each.behaviour for stage in stages for each in stage.blueprints}
    run = {name for s in stages for each in s.every_blueprint for name in each.behaviour.lineage}
    untested = [
        each.name
        for each in LIBRARY.all_behaviours
        if (each not in placed if each.kind == "enemy" else each.name not in run)
    ]
    assert not untested, "write scenarios for these in behaviours/tests/"
