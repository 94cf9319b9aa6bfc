"""Recordings made by release 1.0.0 still play, tick for tick.

The winning recordings beside the levels are remade when a level changes, so they cannot show that
the rules have changed. These samples are never remade: if one fails, mend the simulation.
"""

import hashlib
from pathlib import Path

import pytest

from wiles.authoring.recording.playback import playbacks

SAMPLES = sorted((Path(__file__).parent / "recordings").glob("*.replay"))


def test_the_samples_are_the_bytes_that_the_release_wrote():
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in SAMPLES)).hexdigest()
    assert digest == "0d6e424429d61df6d3f02b0e00298b382b6862c3e3aa3282f476eafebcb53e95"


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_released_recording_plays_to_the_same_win(path):
    [playback] = playbacks(path)
    assert playback.verify() is None
    assert playback.world.status == "won"
