"""The fifth game is a folder that needs nothing outside itself."""

import shutil

import pytest
from click.testing import CliRunner

from sweeps import slow
from wiles import content
from wiles.authoring.autoplayer.wins import still_wins
from wiles.cli import main
from wiles.games.finding import game_in
from wiles.sim.load.build import load_stage


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return shutil.copytree(content.TILED_MAPS / "quarry", tmp_path_factory.mktemp("a") / "my mine")


def test_a_copy_elsewhere_passes_its_check_and_its_scenarios(copy):
    checked = CliRunner().invoke(main, ["check", str(copy)])
    assert "0 errors, 0 warnings" in checked.output
    tested = CliRunner().invoke(main, ["test", str(copy / "behaviours")])
    assert tested.exit_code == 0, tested.output


@pytest.mark.parametrize("level", [0, *slow(1, 2, 3, 4)])
def test_the_recorded_keys_win_each_level_of_a_copy(copy, level):
    maps = game_in(copy).maps
    assert len(maps) == 5
    assert still_wins(load_stage(maps[level]))
