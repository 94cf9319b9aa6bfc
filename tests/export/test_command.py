"""What `wiles export` packs and refuses. These tests need no browser and no npm."""

import io
import re
import shutil
import tarfile

import pytest
from click.testing import CliRunner

from wiles import content
from wiles.authoring.recording.file_format import read_recording, write_recording
from wiles.authoring.recording.recorder import record
from wiles.cli import main
from wiles.export import downloads, pins
from wiles.export.conversion import packed_recording
from wiles.export.game_files import pack_game
from wiles.ui.browser.pillow.formats import PackedPicture


def export(*words):
    return CliRunner().invoke(main, ["export", *map(str, words)])


def names_in(game):
    return {path.rpartition("/")[2] for path in game.files}


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("wiles.export.runtime.cache_folder", lambda: tmp_path / "cache")


def test_only_what_the_game_uses_is_packed(game):
    packed = pack_game(game.folder)
    names = names_in(packed)
    assert names >= {"yard.tmx", "mole.foe", "walls.tsx", "walls.png", "blob.gif", "vorbis.ogg"}
    assert names >= {"title.ogg", "ending.ogg", "dots.ogg", "power.ogg"}
    assert names.isdisjoint({"diary.txt", "heist.ogg", "zoo.ogg", "1-first-coat.tmx"})
    assert not any(game.folder.parent.name in path for path in packed.files)
    assert packed.warnings == []


def test_a_built_in_game_is_packed_without_the_others():
    names = names_in(pack_game(content.TILED_MAPS / "dots"))
    assert "1-supper-time.tmx" in names
    assert names.isdisjoint({"1-first-coat.tmx", "paint.ogg"})


def test_a_tune_is_packed_however_a_script_comes_to_name_it(workshop):
    workshop.script.write_text(
        'enemy mole:\n    setting theme = "zoo"\n    # Its tune was once "paint".\n'
        '    let song = theme if level_time > 9s else "boss"\n    tune = song\n'
    )
    workshop.draw("#P.m#", **{"mole.theme": "heist"})
    names = names_in(pack_game(workshop.folder))
    assert names >= {"boss.ogg", "heist.ogg"}
    assert names.isdisjoint({"paint.ogg", "zoo.ogg"})


def test_the_pictures_in_a_recording_are_decoded_for_the_page(workshop, tmp_path):
    write_recording(path := tmp_path / "a.replay", [record(workshop.stage(), [0], 0)])
    path.write_bytes(packed_recording(path))
    [run] = read_recording(path)
    held = {each.target.name: each.target.data for each in run.level.map.references if each.target}
    assert PackedPicture.decode(held["walls.png"]).frames() == [bytes((0, 0, 255, 255)) * 256]
    assert held["walls.tsx"] == workshop.tileset.read_bytes()


def test_files_from_outside_the_workspace_are_named(workshop, game, tmp_path):
    elsewhere = workshop.tileset.parent.rename(tmp_path / "private")
    workshop.draw("#P.m#", source="../../private/walls.tsx")
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds/ding.wav").write_bytes((game.folder / "sounds/plain.wav").read_bytes())

    result = export(workshop.folder, "-o", tmp_path / "a.html", "--online")

    assert result.exit_code == 0
    named = re.findall(r"^(.*): warning: .*\[outside-workspace\]", result.stderr, re.MULTILINE)
    outside = elsewhere / "walls.png", elsewhere / "walls.tsx", tmp_path / "sounds/ding.wav"
    assert named == [str(path.resolve()) for path in outside]


def test_a_game_with_an_error_is_not_exported(workshop, tmp_path):
    workshop.edit("goto resting", "goto restin")
    result = export(workshop.map.parent, "-o", tmp_path / "a.html", "--online")
    assert result.exit_code == 1
    assert "mole.foe:8" in result.stderr
    assert not (tmp_path / "a.html").exists()


@pytest.mark.parametrize("name", ["empty", "missing"])
def test_a_folder_with_no_game_is_refused(tmp_path, name):
    (tmp_path / "empty").mkdir()
    result = export(tmp_path / name, "-o", tmp_path / "a.html", "--online")
    assert result.exit_code == 1
    assert f"{tmp_path / name}: error" in result.stderr


def test_a_file_of_another_kind_is_not_replaced(workshop):
    before = workshop.script.read_text()
    result = export(workshop.folder, "-o", workshop.script, "--online")
    assert (result.exit_code, workshop.script.read_text()) == (1, before)
    assert "not a web page" in result.stderr


def test_two_games_of_one_name_keep_their_scores_apart(workshop, tmp_path):
    workshop.draw("#P.m#")
    first = pack_game(workshop.folder).id
    workshop.draw("#P..m#")
    assert pack_game(workshop.folder).id == first
    twin = shutil.copytree(workshop.folder, tmp_path / "other" / workshop.folder.name)
    assert pack_game(twin).id != first


def test_a_game_file_gives_the_title_and_the_levels(workshop):
    workshop.draw("#P.m#")
    shutil.copy(workshop.map, workshop.map.with_stem("draft"))
    (workshop.folder / "game.toml").write_text('title = "Moles"\nid = "m"\nlevels = ["yard"]')
    packed = pack_game(workshop.folder)
    assert (packed.title, packed.id) == ("Moles", "m")
    assert names_in(packed) & {"yard.tmx", "draft.tmx"} == {"yard.tmx"}


def test_without_npm_it_says_what_is_needed(workshop, tmp_path, monkeypatch, empty_cache):
    workshop.draw("#P.m#")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = export(workshop.folder, "-o", tmp_path / "a.html")
    assert result.exit_code == 1
    assert all(word in result.stderr for word in ("`npm`", "Node.js", "--online"))


def test_a_download_with_the_wrong_hash_is_refused(monkeypatch, tmp_path, empty_cache):
    def pack_something_else(*_, folder, purpose):
        with tarfile.open(folder / "a.tgz", "w:gz") as tar:
            member = tarfile.TarInfo("package/pyodide.mjs")
            member.size = 2
            tar.addfile(member, io.BytesIO(b"//"))

    monkeypatch.setattr(downloads, "run_tool", pack_something_else)
    with pytest.raises(downloads.ToolError, match=r"pyodide\.mjs differs"):
        downloads.fetch(pins.RUNTIME)
    assert not (tmp_path / "cache").exists()
