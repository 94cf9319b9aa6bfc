"""`wiles new`."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from file_systems import link, unix_only
from wiles import content
from wiles.authoring.tiled.workspace import PROJECT
from wiles.cli import main
from wiles.maps.load import maps_in
from wiles.sim.core.stage import NO_GOAL
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.sim.load.catalogue import GOALS
from wiles.sim.load.lint import lint


def new(folder):
    return CliRunner().invoke(main, ["new", str(folder)])


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home") / "mes niveaux d'été"
    assert new(folder).exit_code == 0
    return folder


def test_there_is_a_sound_starter_map_for_each_goal(workspace):
    stages = [load_stage(path) for path in maps_in(workspace)]
    assert {stage.goal for stage in stages} == set(GOALS) - {NO_GOAL}
    for stage in stages:
        assert [*stage.warnings, *lint(stage)] == []
        assert all(file.is_relative_to(workspace) for file in stage.level.files)


def test_the_example_enemy_comes_from_the_workspaces_own_script_and_art(workspace):
    stage = load_stage(workspace / "maps" / "dots.tmx")
    world = World(stage)
    (snail,) = (enemy for enemy in world.enemies if enemy.machine.behaviour.name == "snail")
    start = snail.x, snail.y
    for _ in range(30):
        world.step()
    assert (snail.x, snail.y) != start
    assert snail.machine.behaviour.file.is_relative_to(workspace)
    assert len(stage.level.looks[snail.look].frames) > 1


def test_tileds_commands_run_the_game_without_a_search_path(workspace):
    play, check = json.loads((workspace / PROJECT).read_bytes())["commands"]
    assert play == check | {
        "name": "Play in Wiles",
        "shortcut": "F5",
        "arguments": "-m wiles play %mapfile",
    }
    path = str(workspace / "maps" / "paint.tmx")
    words = [word.replace("%mapfile", path) for word in shlex.split(check["arguments"])]
    assert subprocess.run([check["command"], *words], env={"PATH": ""}).returncode == 0


def test_tiled_opens_on_a_starter_map(workspace):
    session = json.loads((workspace / PROJECT).with_suffix(".tiled-session").read_bytes())
    assert (workspace / session["project"]).is_file()
    assert workspace / session["activeFile"] in maps_in(workspace)


def test_nothing_is_overwritten_but_what_is_missing_is_restored(tmp_path):
    new(tmp_path)
    files = sorted(path for path in tmp_path.rglob("*") if path.is_file())
    lost = tmp_path / "maps" / "paint.tmx"
    for path in files:
        path.write_text("mine")
    lost.unlink()
    result = new(tmp_path)
    assert result.exit_code == 0
    assert "Kept" in result.stderr
    assert [path for path in files if path.read_bytes() != b"mine"] == [lost]
    assert lost.read_bytes() == (content.TILED_MAPS / "starter" / "paint.tmx").read_bytes()


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "file").touch()
    result = new(tmp_path / "file" / "levels")
    assert result.exit_code == 1
    assert "[cannot-write]" in result.stderr


@unix_only
def test_the_checkout_s_commands_run_its_own_environment_without_a_search_path(tmp_path):
    (tmp_path / "tiled_maps").mkdir()
    link(tmp_path / ".venv", Path(sys.prefix))
    commands = json.loads((content.TILED_MAPS / "wiles.tiled-project").read_bytes())["commands"]
    (check,) = (each for each in commands if each["shortcut"] == "F6")
    path = str(content.TILED_MAPS / "starter" / "paint.tmx")
    words = [word.replace("%mapfile", path) for word in shlex.split(check["arguments"])]
    folder = check["workingDirectory"].replace("%projectpath", str(tmp_path / "tiled_maps"))
    assert subprocess.run([check["command"], *words], cwd=folder, env={"PATH": ""}).returncode == 0
