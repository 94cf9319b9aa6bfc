import wave
from types import SimpleNamespace

import pytest

# Importing arcade also stops pyglet opening a hidden window, which needs a display.
pytest.importorskip("arcade", exc_type=ImportError)

from pyglet.media import Player
from pyglet.media.drivers import silent

from wiles.content import SOUNDS, TUNES
from wiles.ui.desktop.audio import MAX_VOICES, Audio, Loop
from wiles.ui.storage.settings import Settings


@pytest.fixture
def rig(monkeypatch):
    """Real players on the driver that pyglet uses when there is no device, and a clock to turn."""
    rig = SimpleNamespace(now=0.0, players=[], settings=Settings())
    rig.playing = lambda: [player for player in rig.players if player.playing]
    rig.driver = silent.create_audio_driver()

    def watched_player():
        rig.players.append(Player())
        return rig.players[-1]

    monkeypatch.setattr("pyglet.media.player.get_audio_driver", lambda: rig.driver)
    monkeypatch.setattr("wiles.ui.desktop.audio.Player", watched_player)
    rig.audio = Audio(rig.settings, clock=lambda: rig.now)
    yield rig
    rig.audio.close()
    rig.driver.delete()


def test_an_unknown_name_is_silence(rig):
    rig.audio.tune("title")
    rig.audio.play("points")
    rig.audio.tune("../sounds/dot")
    rig.audio.pause_tune(False)
    assert rig.playing() == []


def test_an_effect_starts_once_a_frame(rig):
    for name in ("dot", "dot", "eat"):
        rig.audio.play(name)
    assert len(rig.players) == 2
    rig.now += 0.1
    rig.audio.play("dot")
    assert len(rig.players) == 3


def test_voices_are_bounded_and_a_jingle_outlasts_the_crowd(rig):
    rig.audio.play("win")
    for path in sorted(SOUNDS.glob("*.wav")):
        rig.audio.play(path.stem)
    assert len(rig.driver.worker.players) == len(rig.playing()) == MAX_VOICES
    assert rig.players[0].playing


def test_finished_voices_are_let_go(rig):
    for _ in range(200):
        rig.now += 1
        rig.audio.play("dot")
    assert len(rig.driver.worker.players) == 1
    rig.audio.close()
    assert not rig.driver.worker.players


def test_a_tune_carries_on_pauses_and_changes(rig):
    rig.audio.tune("dots")
    rig.audio.pause_tune(True)
    assert rig.playing() == []
    rig.audio.tune("dots")
    assert rig.playing() == rig.players and len(rig.players) == 1
    rig.audio.tune("heist")
    assert rig.playing() == rig.players[1:]
    rig.audio.tune(None)
    assert rig.playing() == []


def test_volume_and_mute_reach_what_is_playing(rig):
    rig.audio.tune("title")
    rig.audio.play("win")
    rig.settings.muted = True
    rig.audio.apply()
    rig.audio.play("die")
    assert [player.volume for player in rig.players] == [0, 0]
    rig.settings.muted, rig.settings.music_volume, rig.settings.effects_volume = False, 10, 5
    rig.audio.apply()
    assert [player.volume for player in rig.players] == [1, 0.25]


def test_a_loop_runs_from_its_last_sample_straight_to_its_first():
    with wave.open(str(TUNES / "title.wav")) as file:
        samples = file.readframes(file.getnframes())
    loop = Loop(TUNES / "title.wav")
    heard = b"".join(loop.get_audio_data(500_000).data for _ in range(5))
    assert heard == (samples * 3)[:2_500_000]
