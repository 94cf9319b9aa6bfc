from types import SimpleNamespace

import pytest

from fake_speaker import FakeSpeaker
from wiles.ui.audio.mixer import Mixer
from wiles.ui.storage.settings import MAX_VOLUME, Settings


@pytest.fixture
def rig():
    """A mixer at full volume on a fake speaker. `run` passes time a frame at a time."""
    rig = SimpleNamespace(speaker=FakeSpeaker(), settings=Settings(), problems=[], map=None)
    rig.settings.music_volume = rig.settings.effects_volume = MAX_VOLUME
    rig.mixer = Mixer(rig.speaker, rig.settings, rig.problems.append)

    def run(seconds=1 / 60):
        for _ in range(round(seconds * 60)):
            rig.mixer.update(1 / 60, rig.map)

    rig.run = run
    return rig
