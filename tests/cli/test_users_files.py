"""Whatever the command, no file is lost or leaked, and odd files and streams give no traceback."""

import gzip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from file_systems import deny_listing, link, linux_only
from wiles import content
from wiles.authoring.recording.file_format import check_destination
from wiles.authoring.recording.packing import outside_file_warnings
from wiles.authoring.recording.recorder import Recorder
from wiles.cli import main
from wiles.maps.load import maps_in, unique_stem
from wiles.problems import Refusal
from wiles.sim.load.build import load_stage
from wiles.ui.games import games_on_offer
from workshop import HUNTER

EASY = "#####\n#P .#\n#####"


def wiles(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


def process(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "wiles", *words]
    env = os.environ | environment
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=env)


def codes(*paths):
    return [each["code"] for each in json.loads(wiles("check", *paths, "--json").stdout)]


def project_in(folder, types_file="objecttypes.xml"):
    project = folder / "my.tiled-project"
    project.write_text(json.dumps({"objectTypesFile": types_file}))
    return project


# Writing.


def test_a_recording_does_not_replace_another_gzip_file(tmp_path):
    (tmp_path / "backup").write_bytes(gzip.compress(b"somebody's backup"))
    with pytest.raises(Refusal, match="not a recording"):
        check_destination(tmp_path / "backup")


def test_a_picture_replaces_only_a_picture(workshop, tmp_path):
    output = tmp_path / "out.png"
    for _ in range(2):
        assert wiles("render", workshop.map, "--art-only", "-o", output).exit_code == 0
    output.write_text("my diary")
    assert "not a PNG" in wiles("render", workshop.map, "--art-only", "-o", output).stderr
    assert output.read_text() == "my diary"


@pytest.mark.parametrize("way", ["dots", "absolute", "link"])
def test_types_writes_only_inside_the_workspace(workshop, tmp_path, way):
    planted = tmp_path / "planted.xml"
    if way == "link":
        link(workshop.folder / "types.xml", planted)
    name = {"dots": "../planted.xml", "absolute": str(planted), "link": "types.xml"}[way]
    result = wiles("types", project_in(workshop.folder, name))
    assert (result.exit_code, "outside" in result.stderr, planted.exists()) == (1, True, False)


def test_new_writes_only_inside_the_workspace(tmp_path):
    for name in "gift", "private":
        (tmp_path / name).mkdir()
    link(tmp_path / "gift" / "tilesets", tmp_path / "private")
    assert "outside" in wiles("new", tmp_path / "gift").stderr
    assert not list((tmp_path / "private").iterdir())


def test_an_interrupted_new_is_finished_by_the_next(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", interrupt)
        assert wiles("new", tmp_path).exit_code == 1
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
    assert wiles("new", tmp_path).stderr == ""


def test_maps_with_one_stem_get_a_recording_and_heat_map_each(workshop, tmp_path):
    workshop.draw(EASY)
    assert unique_stem(workshop.map) == "yard"
    level = {"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "type": "map"}
    things = [{"id": n + 1, "type": kind, "x": 16 * n + 8, "y": 8, "point": True}
              for n, kind in enumerate(["player", "dot"])]  # fmt: skip
    level["layers"] = [{"type": "objectgroup", "objects": things}]
    level["properties"] = [{"name": "goal", "value": "dots"}]
    workshop.map.with_name("Yard.tmj").write_text(json.dumps(level | {"orientation": "orthogonal"}))
    out = tmp_path / "out"
    wiles("playtest", workshop.folder, "--runs", 1, "--jobs", 1, "--wins", out, "--heat-maps", out)
    assert {path.name for path in (out / "maps").iterdir()} == {
        *("yard.tmx.replay", "yard.tmx-deaths.png", "Yard.tmj.replay", "Yard.tmj-deaths.png")
    }


# Packing.


def test_nothing_is_named_when_all_is_in_the_workspace_or_built_in(workshop):
    assert outside_file_warnings(workshop.stage()) == []
    assert outside_file_warnings(load_stage(content.TILED_MAPS / "starter" / "dots.tmx")) == []


def test_each_file_packed_from_outside_is_named_once(workshop, tmp_path):
    photo = workshop.picture.rename(tmp_path / "photo.png")
    workshop.tileset.write_text(
        workshop.tileset.read_text().replace("walls.png", "../../photo.png")
    )
    diary = tmp_path / "diary.txt"
    diary.write_text("# Dear diary")
    link(workshop.script.with_name("notes.foe"), diary)
    warnings = []
    recorder = Recorder(warnings.append)
    for _ in range(2):
        recorder.keep(workshop.stage())
    assert [(each.file, each.code) for each in warnings] == [
        (photo, "outside-workspace"),
        (diary, "outside-workspace"),
    ]


# Finding.


@pytest.mark.parametrize("name", ["behaviors", "Behaviours", "BEHAVIORS"])
def test_the_scripts_folder_may_be_spelt_either_way_in_any_case(workshop, name):
    workshop.script.parent.rename(workshop.folder / name)
    assert "mole" in workshop.stage().library.behaviours


def test_another_tool_s_behaviors_folder_does_not_hide_the_scripts(workshop):
    (workshop.map.parent / "Behaviors").mkdir()
    assert "mole" in workshop.stage().library.behaviours


def test_scripts_and_maps_are_found_through_linked_folders(workshop, tmp_path):
    workshop.draw(EASY)
    (tmp_path / "pack").mkdir()
    workshop.script.rename(tmp_path / "pack" / "mole.foe")
    link(workshop.script.parent / "pack", tmp_path / "pack")
    link(workshop.map.parent, workshop.map.parent.rename(tmp_path / "drawn"))
    assert maps_in(workshop.folder) == [workshop.map]
    assert "mole" in workshop.stage().library.behaviours


def test_a_script_that_no_checked_map_can_find_is_warned_of(workshop):
    workshop.draw(EASY)
    assert codes(workshop.folder) == []
    stray = workshop.map.with_name("stray.foe")
    stray.write_text(HUNTER.replace("mole", "stray"))
    assert (codes(workshop.folder), codes(stray)) == (["unused-script"], [])


def test_the_menu_lists_own_levels_as_people_count(workshop, tmp_path):
    project_in(workshop.folder)
    for name in "Level 10", "level 2":
        shutil.copy(workshop.map, workshop.map.with_stem(name))
    assert [path.stem for path in games_on_offer(workshop.folder, tmp_path)[-1].maps] == [
        *("level 2", "Level 10", "yard")
    ]


# No tracebacks.


@pytest.mark.parametrize("command", ["check", "test", "play", "playtest"])
def test_an_unreadable_folder_is_named(workshop, monkeypatch, command):
    deny_listing(monkeypatch, workshop.folder / "locked")
    result = wiles(command, workshop.folder)
    assert result.exit_code == 1
    assert "locked: error: this folder cannot be read (Permission denied)" in result.output


@pytest.mark.parametrize("command", ["check", "test", "graph", "new", "replay", "play", "playtest"])
def test_an_over_long_name_is_an_error(tmp_path, command):
    result = wiles(command, tmp_path / ("a" * 300 + ".foe"))
    assert (result.exit_code, "error" in result.output) == (1, True)


@linux_only
def test_a_name_that_is_not_utf_8_is_shown_escaped(tmp_path):
    (tmp_path / os.fsdecode(b"caf\xe9.foe")).write_text("enemy")
    assert r"caf\udce9.foe:1" in wiles("check", tmp_path).stdout


def test_output_is_escaped_to_fit_its_code_page(workshop):
    workshop.script.write_text("enemy mole:\n    on enter: nonsense()  # é 次\n", "utf-8")
    done = process("check", workshop.script, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"# \xe9 \\u6b21" in done.stdout


@linux_only
def test_a_full_disk_under_the_output_is_one_line():
    with Path("/dev/full").open("w") as full:
        done = process("--help", stdout=full, LC_ALL="C")
    assert (done.returncode, done.stderr) == (1, b"wiles: error: No space left on device.\n")


def test_control_characters_reach_neither_the_terminal_nor_the_xml(workshop):
    workshop.script.write_text('enemy mole:\n    setting cry = "\x1b[2J\x07"\n')
    printed = wiles("check", workshop.script).stdout
    assert r'"\x1b[2J\x07"' in printed
    wiles("types", project_in(workshop.folder))
    cry = ElementTree.parse(workshop.folder / "objecttypes.xml").find(".//*[@name='cry']")
    assert cry.get("default") == r"\x1b[2J\x07"
