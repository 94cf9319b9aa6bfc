"""Copying a built-in script into a workspace, by command and from the inspector."""

import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner
from PIL import Image

from app_driver import Game
from fake_platform import fake_app
from wiles import content
from wiles.authoring.checking import check_paths
from wiles.authoring.copying import copy_script
from wiles.authoring.recording.file_format import write_recording
from wiles.cli import main
from wiles.problems import Refusal
from workshop import Workshop

ZOO = {
    "behaviours/hen.foe": """\
enemy hen extends bird:
    look = "hen"
    on enter: cluck()
    after 1s: spawn("chick")
""",
    "behaviours/bird.foe": "enemy bird: harmful = true\n",
    "behaviours/chick.foe": 'enemy chick: look = "chick"\n',
    "behaviours/fox.foe": "enemy fox: pass\n",
    "behaviours/owl.foe": "enemy owl: pass\n",
    "behaviours/noises.foe": 'routine cluck(): sound("cluck")\n',
    "behaviours/tests/hen.scenario": "legend: f = fox\n\nscenario: No owl comes\n",
    "sounds/cluck.wav": "cluck",
    "sounds/hoot.wav": "hoot",
}


def wiles(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}


@pytest.fixture
def zoo(tmp_path, monkeypatch):
    """A built-in game with scripts of its own."""
    monkeypatch.setattr(content, "TILED_MAPS", tmp_path.resolve() / "built-in")
    zoo = Workshop(content.TILED_MAPS / "zoo")
    for name in "sounds", "looks", "behaviours/tests":
        (zoo.folder / name).mkdir()
    for name, text in ZOO.items():
        (zoo.folder / name).write_text(text)
    for name in "hen.80ms", "hen_up", "henna", "chick", "owl":
        Image.new("RGBA", (16, 16)).save(zoo.folder / "looks" / f"{name}.png")
    return zoo


def test_a_script_comes_with_its_ancestors_and_passes_its_scenarios(tmp_path):
    assert wiles("copy", "Stalker", tmp_path).exit_code == 0
    assert {"behaviours/ghost.foe", "behaviours/tests/stalker.scenario"} < set(files_in(tmp_path))
    assert check_paths([tmp_path])[1] == []
    assert wiles("test", tmp_path / "behaviours" / "stalker.foe").exit_code == 0


def test_a_name_that_a_game_shares_with_the_zoo_means_the_zoos(tmp_path):
    assert wiles("copy", "flitter", tmp_path).exit_code == 0
    assert "behaviours/tests/flitter.scenario" in files_in(tmp_path)


def test_a_games_script_comes_with_what_it_needs_and_no_more(zoo, tmp_path):
    (mine := tmp_path / "mine").mkdir()
    copy_script("hen", mine)
    scripts = {f"behaviours/{name}.foe" for name in ("hen", "bird", "chick", "fox", "noises")}
    looks = {f"looks/{name}.png" for name in ("hen.80ms", "hen_up", "chick")}
    assert set(files_in(mine)) == scripts | looks | {
        *("behaviours/tests/hen.scenario", "sounds/cluck.wav")
    }


def test_a_games_version_of_a_built_in_picture_or_sound_stays_behind(tmp_path):
    copy_script("quarry/toad", tmp_path)
    copied = set(files_in(tmp_path))
    assert {"looks/toad.140ms.png", "sounds/gulp.wav"} < copied
    assert copied.isdisjoint({"looks/brick.png", "sounds/loot.wav"})


def test_nothing_is_overwritten_or_defined_twice(workshop):
    folder = workshop.script.parent
    (folder / "stalker.foe").write_text("enemy other: pass\n")
    shutil.copy(content.BEHAVIOURS / "ghost.foe", folder / "my ghost.foe")
    before = files_in(folder)
    copied = copy_script("stalker", workshop.map.parent)
    assert (copied.script.name, [path.name for path in copied.kept]) == (
        "stalker_2.foe", ["my ghost.foe"]
    )  # fmt: skip
    assert before.items() < files_in(folder).items()
    assert copy_script("stalker", workshop.folder).written == []


def test_a_wrong_name_or_place_is_refused(tmp_path):
    assert "Did you mean 'turtle'?" in wiles("copy", "turtel", tmp_path).stderr
    assert "turtle" in wiles("copy", "--list").stdout.split()
    with pytest.raises(Refusal, match="no-workspace"):
        copy_script("turtle", content.TILED_MAPS / "starter")


def copy_and_edit(game, copy, old):
    game.tap("TAB", "F6")
    assert game.world.enemies[0].machine.behaviour.file == copy.resolve()
    copy.write_text(copy.read_text().replace(old, f"{old}\n    var edited = 1", 1))
    game.until(lambda: "edited" in game.world.enemies[0].machine.behaviour.flat.definitions)


def test_the_inspector_copies_into_the_maps_workspace_and_runs_the_copy(workshop):
    app = fake_app()
    workshop.map.write_text(workshop.map.read_text().replace('"mole"', '"stalker"'))
    copy = workshop.script.with_name("stalker.foe")
    copy_and_edit(Game(app, workshop.map), copy, "enemy stalker extends ghost:")


def test_from_a_built_in_level_it_copies_into_the_players_folder(zoo, tmp_path):
    app = fake_app()
    app.platform = replace(app.platform, levels_folder=tmp_path / "levels")
    before, game = files_in(zoo.folder), Game(app, zoo.map)
    copy_and_edit(game, tmp_path / "levels" / "behaviours" / "mole.foe", "enemy mole:")
    assert files_in(zoo.folder) == before
    game.run(20, "RIGHT")
    write_recording(tmp_path / "run", game.recorder.runs)
    assert wiles("replay", "--verify", tmp_path / "run").exit_code == 0
