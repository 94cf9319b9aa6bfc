from random import Random

import numpy as np
import pytest

from audio_samples import samples_of, write_tone
from wiles.problems import Refusal
from wiles.sounds.decoder import MAX_FILE_MIB, decode
from wiles.sounds.files import SUFFIXES


def problem_with(path):
    with pytest.raises(Refusal) as refusal:
        decode(path, "sound")
    [problem] = refusal.value.problems
    assert problem.file == path
    return problem


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((f"ding{suffix}", {}) for suffix in SUFFIXES),
        *(("ding.wav", {"subtype": each}) for each in ("PCM_U8", "PCM_24", "FLOAT", "DOUBLE")),
        *(("ding.wav", {"subtype": each}) for each in ("ULAW", "IMA_ADPCM", "MS_ADPCM")),
        *(("misnamed.wav", {"format": each}) for each in ("MP3", "OGG", "RF64", "WAVEX")),
        ("ding.wav", {"rate": 96_000, "channels": 6}),
        ("ding.wav", {"rate": 4_000}),
        ("ding.flac", {"subtype": "PCM_24", "rate": 44_100, "channels": 2}),
        ("鐘 é.ogg", {"rate": 48_000, "channels": 2}),
    ],
)
def test_a_file_as_editors_save_it_keeps_its_pitch_and_length(tmp_path, name, options):
    path = write_tone(tmp_path / name, seconds=1, **options)
    pcm = decode(path, "sound")
    assert 8_000 <= pcm.rate <= 48_000
    assert pcm.seconds == pytest.approx(1, abs=0.1)
    spectrum = np.abs(np.fft.rfft(samples_of(path)[:, 0]))
    assert spectrum.argmax() / pcm.seconds == pytest.approx(440, abs=2)


def test_the_peak_is_measured(tmp_path):
    assert decode(write_tone(tmp_path / "a.wav"), "sound").peak() == pytest.approx(0.5, abs=0.01)


def test_a_wav_written_to_a_pipe_has_no_sizes_and_still_plays(tmp_path):
    path = write_tone(tmp_path / "ding.wav")
    data = bytearray(path.read_bytes())
    data[4:8] = data[40:44] = b"\xff" * 4
    path.write_bytes(data)
    assert decode(path, "sound").seconds == pytest.approx(0.5)


@pytest.mark.parametrize("suffix", [".wav", ".ogg", ".flac"])
def test_a_file_cut_short_is_refused(tmp_path, suffix):
    path = write_tone(tmp_path / f"ding{suffix}", seconds=5)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    assert "cut short" in problem_with(path).message


@pytest.mark.parametrize(
    ("data", "cause"), [(b"", "is an empty file"), (b"<html>Not found</html>", "is not WAV")]
)
def test_what_is_not_audio_is_refused(tmp_path, data, cause):
    (tmp_path / "ding.mp3").write_bytes(data)
    assert cause in problem_with(tmp_path / "ding.mp3").message


def test_opus_is_named(tmp_path):
    path = write_tone(tmp_path / "ding.ogg", rate=48_000, subtype="OPUS")
    assert "Opus" in problem_with(path).message


def test_a_file_with_no_samples_is_refused(tmp_path):
    assert problem_with(write_tone(tmp_path / "ding.wav", seconds=0)).code == "bad-audio"


def test_a_sound_may_be_shorter_than_a_tune(tmp_path):
    path = write_tone(tmp_path / "long.wav", seconds=31, rate=8_000)
    assert "lasts 31.0 seconds, over the limit of 30" in problem_with(path).message
    assert decode(path, "tune").seconds == 31


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "ding.wav").open("wb") as file:
        file.truncate((MAX_FILE_MIB << 20) + 1)
    assert problem_with(tmp_path / "ding.wav").code == "audio-too-large"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_changed_bytes_give_samples_or_a_refusal(tmp_path, suffix):
    path = write_tone(tmp_path / f"ding{suffix}", seconds=0.2)
    whole, random, refused = path.read_bytes(), Random(0), 0
    for _ in range(100):
        data = bytearray(whole)
        for _ in range(3):
            data[random.randrange(random.choice((64, len(data))))] = random.randrange(256)
        path.write_bytes(data[: random.choice((len(data), len(data), 100))])
        try:
            assert decode(path, "sound").frames
        except Refusal:
            refused += 1
    assert 0 < refused < 100
