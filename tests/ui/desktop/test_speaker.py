import gc
import weakref
from contextlib import closing
from ctypes.util import find_library
from types import SimpleNamespace

import numpy as np
import pytest

# Importing arcade also stops pyglet opening a hidden window, which needs a display.
pytest.importorskip("arcade", exc_type=ImportError)

from pyglet.media.codecs import AudioFormat
from pyglet.media.drivers import silent

from audio_samples import samples_of
from real_window import RealWindow
from sound.synth import RATE
from wiles.sounds.files import audio_files
from wiles.ui.desktop.speaker import MemorySource, PygletSpeaker
from wiles.ui.desktop.storage import FileStorage
from wiles.ui.storage.saves import Saves
from wiles.ui.storage.settings import MAX_VOLUME
from workshop import YARD

BURST = "explode boss_down thunder medal boss_hit hurt win die"


@pytest.fixture
def driver(monkeypatch):
    """pyglet's silent driver, with the attribute in which its Windows driver keeps its engine."""
    driver = silent.create_audio_driver()
    driver._xa2_driver = SimpleNamespace(_xaudio2=object())
    for module in "pyglet.media.player", "wiles.ui.desktop.speaker":
        monkeypatch.setattr(f"{module}.get_audio_driver", lambda: driver)
    yield driver
    driver.delete()


def test_a_loop_runs_from_its_last_sample_straight_to_its_first_and_a_sound_ends():
    samples, mono = bytes(range(10)), AudioFormat(1, 16, RATE)
    loop, once = MemorySource(samples, mono, loops=True), MemorySource(samples, mono, loops=False)
    assert b"".join(loop.get_audio_data(24).data for _ in range(2)) == (samples * 5)[:48]
    assert once.get_audio_data(24).data == samples and once.get_audio_data(24) is None


def test_a_mono_file_is_played_as_stereo_so_that_pyglet_does_not_place_it_in_3d():
    with closing(PygletSpeaker()) as speaker:
        assert (
            speaker.load(audio_files("sound")["coin"], "sound").result().audio_format.channels == 2
        )


def test_players_are_left_alone_while_the_only_output_is_unplugged(driver, monkeypatch):
    with closing(PygletSpeaker()) as speaker:
        clip = speaker.load(audio_files("tune")["power"], "tune").result()
    old, new = clip.voice(), clip.voice()
    old.set(1, True)
    [playing] = driver.worker.players
    owner = weakref.ref(old._player)

    with monkeypatch.context() as unplugged:
        # On Windows each of these now raises.
        unplugged.setattr(driver._xa2_driver, "_xaudio2", None)
        unplugged.setattr(driver, "create_audio_player", None)
        for method in "play", "stop", "delete", "set_volume":
            unplugged.setattr(playing, method, None)
        new.set(1, True)
        old.set(0.5, False)
        old.stop()
        del old
        gc.collect()
        assert owner() is not None

    new.set(1, True)
    speaker.update()
    assert len(driver.worker.players) == 1 and playing not in driver.worker.players
    new.stop()
    assert not driver.worker.players


def best_match(heard, wanted):
    """The highest correlation of `wanted` with any stretch of `heard`, from 0 to 1."""
    size = 1 << (len(heard) + len(wanted)).bit_length()
    products = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(wanted, size).conj())
    energy = np.cumsum(heard**2)
    stretches = energy[len(wanted) :] - energy[: -len(wanted)]
    scale = np.sqrt((stretches + 1e-3) * np.sum(wanted**2))
    return np.max(products[1 : len(stretches) + 1] / scale)


@pytest.mark.skipif(not find_library("openal"), reason="OpenAL is not installed")
def test_the_real_output_has_the_tune_and_an_effect_and_does_not_clip(display, workshop, tmp_path):
    burst = "".join(f'\n            sound("{name}")' for name in BURST.split())
    workshop.script.write_text(
        "enemy mole:\n    state noisy:\n"
        f'        after 2s:{burst}\n        every 4s: sound("secret")\n'
    )
    workshop.draw(YARD, tune="zoo", title="Yard")
    saves = Saves.open(FileStorage(tmp_path / "data" / "wiles"), {})
    saves.settings.music_volume = saves.settings.effects_volume = MAX_VOLUME
    saves.save()
    # Floating-point samples with no limiter show whatever would have gone past full scale.
    output, config = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    config.write_text(
        f"drivers=wave\nfrequency={RATE}\nchannels=stereo\nsample-type=float32\n"
        f"output-limiter=false\n[wave]\nfile={output}\n"
    )

    def heard():
        data = output.read_bytes().partition(b"data")[2][4:]
        return np.frombuffer(data, np.float32, len(data) // 8 * 2).reshape(-1, 2).astype(float)

    def match(kind, name, seconds=1):
        """Tries each of the first seconds, since an effect or a stall may spoil some of them."""
        output, wanted = heard().mean(1), samples_of(audio_files(kind)[name]).mean(1)
        return max(best_match(output, wanted[n * RATE :][:RATE]) for n in range(seconds))

    variables = {"PYGLET_AUDIO": "openal", "ALSOFT_CONF": str(config)}
    with closing(RealWindow(display, tmp_path, "play", workshop.map, **variables)) as game:
        game.wait_for("Yard", pressing=("Left",))
        game.wait_until(lambda: len(heard()) > 2 * RATE, "some output")
        game.wait_until(lambda: match("tune", "zoo", seconds=8) > 0.7, "the tune")
        game.wait_until(lambda: match("sound", "secret") > 0.45, "the effect after the burst")
    assert match("tune", "boss") < 0.45 and match("sound", "high_score") < 0.45  # Never played.
    assert 0.3 < np.abs(heard()).max() < 1
