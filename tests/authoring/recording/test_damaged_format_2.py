"""A damaged recording with two seats, tweaks and changes is refused, or can be watched."""

import gzip
import json
import random

from fake_platform import fake_app
from fuzzing import EXAMPLES, SEED, damage_bytes, damage_value
from soak.checks import CheckingPainter
from wiles.authoring.live.session import Session
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.playback import playbacks
from wiles.authoring.recording.recorder import Recorder
from wiles.lang.library import read_library
from wiles.maps.load import load_level
from wiles.problems import Refusal
from wiles.sim.core.seat import TOGETHER, VERSUS
from wiles.sim.core.tweak import Tweak
from wiles.sim.load.build import build_stage
from wiles.sim.load.vocabulary import VOCABULARY
from wiles.ui.screens.replay import ReplayScreen
from workshop import wandering_keys

TEXTS = ("together", "enemy", "mole", "nap", "0s", "-5s", "99999999999s", "\ud800", "a.png")


def record_sample(workshop, path):
    workshop.edit("var turns = 0", "var turns = 0\n    setting nap = 1s")
    workshop.edit("after 1s", "after nap")
    # With no built-in scripts, each try is quick.
    library = read_library([workshop.script.parent], VOCABULARY)
    level, recorder = load_level(workshop.map)[0], Recorder()
    for seating in TOGETHER, VERSUS:
        session = Session(build_stage(level, library), 1, 50, 3, recorder, seating)
        for tick, keys in enumerate(wandering_keys(20)):
            session.step(keys << 8 | 8)
            if tick == 5:
                session.reload(build_stage(level, library, tweaks=(Tweak("mole", "nap", "0.1s"),)))
                session.set_assists(True, 3)
    write_recording(path, recorder.runs)


def watch(path):
    """Returns whether every run is as it was recorded."""
    app, same = fake_app(), True
    for playback in playbacks(path):
        screen = ReplayScreen(app, playback, iter(()))
        while not playback.finished:
            screen.time_control.held = False  # It stops at the first difference.
            screen.tick()
        screen.draw(CheckingPainter(), 0)
        same &= playback.first_difference is None
    return same


def test_a_damaged_recording_of_two_players_is_refused_or_plays(workshop, tmp_path):
    record_sample(workshop, path := tmp_path / "run.replay")
    assert watch(path)
    heading, index, contents = gzip.decompress(path.read_bytes()).split(b"\n", 2)
    assert all(key in index for key in (b"tweaks", b"second_score", b"extra_lives", b"enemy"))
    rng, tries, refused = random.Random(SEED), EXAMPLES or 40, 0
    for _ in range(tries):
        document, rest = json.loads(index), contents
        if rng.random() < 0.85:
            damage_value(rng.choice([document, document["runs"], document["editions"]]), rng, TEXTS)
        else:
            rest = damage_bytes(contents, rng)
        path.write_bytes(gzip.compress(b"\n".join([heading, json.dumps(document).encode(), rest])))
        try:
            watch(path)
        except Refusal as refusal:
            refused += 1
            assert str(path) in str(refusal.problems[0])
    assert 0 < refused < tries
