"""A recording is saved however the game is ended."""

import signal
import subprocess
import sys

import pytest

from file_systems import unix_only
from wiles.authoring.recording.file_format import read_recording

# Each signal comes twice, as SIGHUP does from a terminal and then from its shell.
GAME = """
import os, signal, sys
from pathlib import Path
from wiles.authoring.live.session import Session
from wiles.authoring.recording.recorder import recording_to
from wiles.sim.load.build import load_stage
from wiles.ui.desktop.shutdown import catching_signals

stage, number = load_stage(Path(sys.argv[1])), int(sys.argv[3])
signal.signal(number, signal.SIG_DFL)
with catching_signals(print), recording_to(Path(sys.argv[2]), stage, print) as recorder:
    Session(stage, recorder=recorder).step(0)
    os.fsync = lambda _: signal.raise_signal(number)
    signal.raise_signal(number)
"""


@unix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_ends_the_game_with_its_recording_saved(workshop, tmp_path, name):
    number, path = signal.Signals[name].value, tmp_path / "run.replay"
    done = subprocess.run([sys.executable, "-c", GAME, workshop.map, path, str(number)])
    assert (done.returncode, len(read_recording(path)[0].keys)) == (128 + number, 1)
