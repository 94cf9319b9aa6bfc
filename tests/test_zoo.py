"""The zoo's scripts do what their signs say, and its maps are fit to visit."""

import pytest

from wiles import content
from wiles.authoring.checking import check_paths
from wiles.authoring.scenarios.suite import run_files
from wiles.games.finding import built_in_games
from wiles.lang.library import read_library
from wiles.sim.core.report import report
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.load.vocabulary import VOCABULARY

(GAME,) = (game for game in built_in_games() if game.file.parent.name == "zoo")
SCRIPTS = GAME.file.parent / "behaviours"
each_map = pytest.mark.parametrize("path", GAME.maps, ids=lambda path: path.stem)


def creature_of(path):
    return path.stem.partition("-")[2]


@pytest.mark.slow
def test_nothing_in_the_zoo_has_an_error_or_a_warning():
    _, problems = check_paths([GAME.file.parent])
    assert list(map(str, problems)) == []


@each_map
def test_every_creature_has_scenarios(path):
    assert (SCRIPTS / "tests" / f"{creature_of(path)}.scenario").exists()


@pytest.mark.parametrize("file", sorted(SCRIPTS.glob("tests/*.scenario")), ids=lambda it: it.stem)
def test_the_scenarios_pass(file):
    outcomes = list(run_files([file]))
    assert outcomes
    assert [(it.title, it.failure, it.problems) for it in outcomes if not it.passed] == []


@each_map
def test_a_map_has_its_creature_a_sign_and_a_way_to_win(path):
    stage = load_stage(path)
    assert stage.level.properties["title"] and stage.level.properties["hint"]
    assert not stage.is_sandbox
    world = World(stage, 0)
    for _ in range(120):
        world.step(0)
    state = report(world)
    actors = state["enemies"] + state["things"]
    assert {creature_of(path), "sign"} <= {actor["behaviour"] for actor in actors}
    assert [actor["fault"] for actor in actors if actor["fault"]] == []
    assert state["lives"] == 3, "a visitor needs time to get their bearings"


def test_every_setting_has_help():
    library = read_library([content.BEHAVIOURS, SCRIPTS], VOCABULARY)
    scripts = [each for each in library.behaviours.values() if each.file.parent == SCRIPTS]
    assert len(scripts) >= len(GAME.maps)
    assert [(it.name, s.name) for it in scripts for s in it.settings.values() if not s.help] == []
