"""Making recordings, playing them again, and refusing bad ones."""

import gzip
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from fuzzing import EXAMPLES, SEED
from sweeps import LEVELS, slow
from tiled_files import element, tileset
from wiles.authoring.live.session import Session
from wiles.authoring.recording import file_format
from wiles.authoring.recording.file_format import read_recording, write_recording
from wiles.authoring.recording.model import PackedFile
from wiles.authoring.recording.playback import playbacks
from wiles.authoring.recording.recorder import Recorder, record
from wiles.cli import main
from wiles.problems import Refusal
from wiles.sim.core.keys import DOWN, RIGHT
from wiles.sim.core.report import report
from wiles.sim.load.build import load_stage
from workshop import HUNTER, MOLE, YARD, wandering_keys

SAMPLE = Path(__file__).parent / "samples" / "format-1.replay"
FIRST_LEVELS = [path for path in LEVELS if path.name.startswith("1-")]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.replay"


def verdicts(path):
    return [playback.verify() for playback in playbacks(path)]


def refusal_of(path):
    with pytest.raises(Refusal) as raised:
        verdicts(path)
    return raised.value.problems[0]


def wiles(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def taken_apart(path):
    heading, index, contents = gzip.decompress(path.read_bytes()).split(b"\n", 2)
    return heading, json.loads(index), contents


def put_together(path, heading, index, contents):
    path.write_bytes(gzip.compress(b"\n".join([heading, json.dumps(index).encode(), contents]), 1))


def test_format_1_still_plays():
    """A change that fails this breaks people's recordings. Never make the sample again."""
    first, second = playbacks(SAMPLE)
    assert [change for _, change in first.run.changes if isinstance(change, bool)] == [True, False]
    assert (first.verify(), first.world.tick) == (None, 300)
    assert first.world.enemies[0].machine.state.name == "hunting"
    assert (second.verify(), second.world.status) == (None, "lost")


def test_it_plays_after_the_originals_are_gone(workshop, path):
    workshop.draw(YARD, source=workshop.tileset.resolve())
    run = record(workshop.stage(), wandering_keys(200), seed=-7)
    write_recording(path, [run])
    picture = workshop.picture.read_bytes()
    shutil.rmtree(workshop.folder)
    assert read_recording(path) == [run]
    (playback,) = playbacks(path)
    assert (playback.verify(), playback.world.tick) == (None, 200)
    assert playback.world.stage.level.files[-1].read_bytes() == picture


def test_an_author_s_enemy_still_replaces_the_built_in_one(workshop, path):
    workshop.script.write_text(
        MOLE.replace("mole", "ghost") + "enemy mole extends stalker:\n  pass"
    )
    workshop.script.with_name("stalker.foe").write_text("enemy stalker extends ghost:\n  pass")
    write_recording(path, [record(workshop.stage(), [0] * 100)])
    (playback,) = playbacks(path)
    assert (playback.verify(), playback.world.enemies[0].machine.state.name) == (None, "digging")


def test_tilesets_that_are_alike_keep_their_own_pictures(workshop, path):
    shutil.copytree(workshop.tileset.parent, workshop.folder / "other")
    workshop.paint("red")
    second = element("tileset", firstgid=9, source="../other/walls.tsx")
    workshop.map.write_text(workshop.map.read_text().replace("<layer", f"{second}<layer", 1))
    stage = workshop.stage()
    write_recording(path, [record(stage, [])])
    (playback,) = playbacks(path)
    kept = [file.read_bytes() for file in playback.world.stage.level.files]
    assert kept == [file.read_bytes() for file in stage.level.files]


def test_a_file_that_only_poses_as_a_picture_is_not_passed_on(workshop, path):
    (workshop.folder / "diary.txt").write_text("nobody's business")
    tile = element("tile", element("image", source="../diary.txt", width=16, height=16), id=0)
    unused = tileset(tile, image="", firstgid=9)
    workshop.map.write_text(workshop.map.read_text().replace("<layer", f"{unused}<layer", 1))
    write_recording(path, [record(workshop.stage(), [0])])
    assert b"business" not in gzip.decompress(path.read_bytes())
    assert verdicts(path) == [None]


@pytest.mark.parametrize("seed", range(4))
def test_reloads_rewinds_and_invulnerability_replay_truly(workshop, path, seed):
    chance, recorder = random.Random(seed), Recorder()
    session = Session(workshop.stage(), seed, 40, 99, recorder)
    for keys in wandering_keys(600, seed):
        match chance.randrange(150):
            case 0:
                workshop.script.write_text(chance.choice((MOLE, HUNTER)))
                workshop.draw(chance.choice((YARD, YARD.replace("# ##", "#  #"))))
                session.reload(workshop.stage())
            case 1 | 2:
                session.rewind(chance.randrange(70))
            case 3 | 4:
                session.set_invulnerable(not session.invulnerable)
        session.replay_step() if session.future and seed % 2 else session.step(keys)
    write_recording(path, recorder.runs)
    (playback,) = playbacks(path)
    assert playback.run.changes
    for _ in range(2):
        assert playback.verify() is None
        assert report(playback.world) == report(session.world)
        playback.rewind(10**4)


@pytest.mark.parametrize("seed", ["1", *slow("2")])
def test_built_in_levels_make_small_recordings_that_verify_under_any_hash_seed(path, seed):
    write_recording(path, [record(load_stage(each), wandering_keys(600)) for each in FIRST_LEVELS])
    assert path.stat().st_size < 20_000 * len(FIRST_LEVELS)
    command = [sys.executable, "-m", "wiles", "replay", path, "--verify"]
    done = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True)
    assert (done.returncode, done.stdout.count(b"ticks match")) == (0, len(FIRST_LEVELS))


def test_verify_names_the_first_tick_that_differs(workshop, path):
    run = record(workshop.stage(), [0] * 41 + [RIGHT] * 20)
    run.keys[41] = DOWN
    write_recording(path, [run])
    result = wiles("replay", path, "--verify")
    assert result.exit_code == 1
    assert "run 1 (yard.tmx) first differs from the recording at tick 42" in result.stderr


@pytest.mark.parametrize("name", ["no-such-folder/run.replay", "workshop/maps/yard.tmx"])
def test_a_bad_place_to_record_is_refused_before_play(workshop, tmp_path, name):
    result = wiles("play", workshop.map, "--record", tmp_path / name)
    assert (result.exit_code, "[cannot-write]" in result.stderr) == (1, True)
    assert workshop.stage().title == "yard"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "wrong-file"),
        (b"<map/>", "wrong-file"),
        (gzip.compress(b"something else"), "wrong-file"),
        (gzip.compress(b"wiles recording 3\n{}"), "unknown-format"),
        (gzip.compress(b"wiles recording 1\n" + b"[" * 100_000), "damaged-recording"),
        (gzip.compress(b"wiles recording 1\n" + b" " * (5 << 20)), "too-large"),
        (SAMPLE.read_bytes()[:-3], "damaged-recording"),
        (SAMPLE.read_bytes() + b"more", "damaged-recording"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_recording_is_refused(path, data, code):
    path.write_bytes(data)
    assert refusal_of(path).code == code


def test_a_missing_file_is_refused(path):
    assert refusal_of(path).code == "missing-file"


@pytest.mark.parametrize(
    "name", ["../out.tmx", "/out.tmx", "..\\out.tmx", "C:out", "..", "", "a\0"]
)
def test_a_name_that_is_a_path_is_refused(path, name):
    heading, index, contents = taken_apart(SAMPLE)
    index["files"][0]["name"] = name
    put_together(path, heading, index, contents)
    assert "not a plain file name" in refusal_of(path).message


def test_a_map_cannot_reach_a_file_outside_the_recording(workshop, path):
    run = record(workshop.stage(), [0])
    workshop.draw(YARD, source=workshop.tileset.resolve())
    packed = run.level.map._replace(file=PackedFile("yard.tmx", workshop.map.read_bytes()))
    run.level = run.level._replace(map=packed)
    write_recording(path, [run])
    problem = refusal_of(path)
    assert "outside the recording" in problem.message
    assert str(problem.file).startswith(str(path))


def test_a_built_in_picture_cannot_be_one_from_elsewhere(workshop, path):
    run = record(workshop.stage(), [0])
    packed, disguised = run.level.map, PackedFile("walls.png", stock=str(workshop.picture))
    references = (packed.references[0], packed.references[1]._replace(target=disguised))
    run.level = run.level._replace(map=packed._replace(references=references))
    write_recording(path, [run])
    assert refusal_of(path).code == "missing-file"


def test_a_bomb_is_refused_before_it_is_unpacked(path):
    heading, index, contents = taken_apart(SAMPLE)
    index["files"][0]["size"] = file_format.LARGEST_CONTENTS + 1
    put_together(path, heading, index, contents)
    assert refusal_of(path).code == "too-large"


ODD_VALUES = (None, True, -1, 0, 1, 2, 1.5, 10**20, "", "..", "a.json", "\ud800", [], [[]], {}, [0])


def damage(index, chance):
    """Replaces or removes one value, at any depth."""
    keys = list(index) if isinstance(index, dict) else range(len(index))
    if not keys:
        return
    key = chance.choice(keys)
    if isinstance(index[key], dict | list) and chance.random() < 0.9:
        damage(index[key], chance)
    elif chance.random() < 0.15:
        del index[key]
    else:
        index[key] = json.loads(json.dumps(chance.choice(ODD_VALUES)))


def test_random_damage_is_refused_or_plays(path):
    chance, refused, tries = random.Random(SEED + 1), 0, EXAMPLES or 150
    for _ in range(tries):
        heading, index, contents = taken_apart(SAMPLE)
        contents = bytearray(contents)
        if chance.random() < 0.7:
            damage(index, chance)
        else:
            contents[chance.randrange(len(contents))] = chance.randrange(256)
        put_together(path, heading, index, contents)
        refused += wiles("replay", path, "--verify").exit_code
    assert tries / 2 < refused < tries
