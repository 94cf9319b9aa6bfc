"""`wiles test`."""

import pytest
from click.testing import CliRunner

from wiles.authoring.tiled.workspace import make_workspace
from wiles.cli import main


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    make_workspace(tmp_path)
    monkeypatch.chdir(tmp_path / "maps")
    return tmp_path


def run(*words):
    return CliRunner().invoke(main, ["test", *map(str, words)])


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_with_no_path_it_runs_the_nearest_folders(workspace):
    result = run()
    assert (result.exit_code, result.output) == (0, "2 passed\n")


def test_with_no_folder_near_it_runs_the_built_in_ones(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "turtle.scenario: passed: " in run("-v").stdout


def test_a_script_stands_for_its_scenarios(workspace):
    assert run(workspace / "behaviours/snail.foe").stdout == "2 passed\n"


def test_a_changed_enemy_fails(workspace):
    edit(workspace / "behaviours/snail.foe", "after 4s", "after 3s")
    result = run()
    assert result.exit_code == 1
    assert "at tick 180, snail.state is napping" in result.stdout
    assert result.stdout.endswith("1 passed, 1 failed\n")


def test_a_broken_script_is_reported_once(workspace):
    edit(workspace / "behaviours/snail.foe", "goto napping", "goto naping")
    result = run()
    assert (result.exit_code, result.stderr.count("Did you mean 'napping'?")) == (1, 1)
    assert result.stdout.count("could not run") == 2


def test_a_broken_script_that_is_not_needed_stops_nothing(workspace):
    (workspace / "behaviours/slug.foe").write_text("enemy slug\n")
    result = run()
    assert (result.exit_code, "slug.foe:1" in result.stderr) == (0, True)


def test_a_file_that_cannot_be_read_does_not_stop_the_others(workspace):
    (workspace / "behaviours/tests/a.scenario").write_text("scenario: Wide", "utf-16")
    result = run()
    assert "UTF-16" in result.stderr
    assert result.stdout.endswith("2 passed, 1 failed\n")


@pytest.mark.parametrize("path", [".", "nowhere", "dots.tmx"])
def test_finding_nothing_to_run_is_not_a_pass(workspace, path):
    result = run(path)
    assert (result.exit_code, "[no-scenarios]" in result.stderr) == (1, True)
