import wave
from array import array
from itertools import pairwise

import pytest

from sound.band import FLUTE
from sound.effects import EFFECTS
from sound.score import SCORES, pitch_of, read_score
from sound.studio import as_wav, record_effect, record_tune
from sound.synth import RATE, tone
from wiles.content import SOUNDS, TUNES

TUNE_NAMES = sorted(path.stem for path in SCORES.glob("*.toml"))


def samples_of(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def test_the_shipped_effects_are_what_the_recipes_make():
    assert {path.stem for path in SOUNDS.iterdir()} == EFFECTS.keys()
    for name, effect in EFFECTS.items():
        assert as_wav(record_effect(effect)) == (SOUNDS / f"{name}.wav").read_bytes(), name


def test_a_shipped_tune_is_what_its_score_makes():
    # One stands for all seven, since each takes seconds to record.
    tune = record_tune(read_score(SCORES / "heist.toml"))
    assert as_wav(tune) == (TUNES / "heist.wav").read_bytes()


def test_no_effect_clicks_or_clips():
    for name in EFFECTS:
        samples = samples_of(SOUNDS / f"{name}.wav")
        assert samples[0] == 0 and abs(samples[-1]) < 30, name
        assert 1000 < max(map(abs, samples)) < 30_000, name


@pytest.mark.parametrize("name", TUNE_NAMES)
def test_a_tune_loops_on_the_bar_line_without_a_step(name):
    samples = samples_of(TUNES / f"{name}.wav")
    assert len(samples) == round(read_score(SCORES / f"{name}.toml").seconds * RATE)
    nearby = [*pairwise(samples[-100:]), *pairwise(samples[:100])]
    assert abs(samples[0] - samples[-1]) <= max(abs(a - b) for a, b in nearby)
    assert abs(sum(samples) / len(samples)) < 3


@pytest.mark.parametrize("name", TUNE_NAMES)
def test_every_note_is_in_the_key_or_its_chord_and_long_ones_in_the_chord(name):
    score = read_score(SCORES / f"{name}.toml")
    for note in score.notes:
        passing = score.key if note.seconds < 1.4 * score.beat else set()
        assert {pitch % 12 for pitch in note.pitches} <= note.chord.pitch_classes | passing, note


def test_the_synthesiser_is_in_tune():
    second = tone(FLUTE, (pitch_of("A4"),), 1.5)[:RATE]
    assert sum(a <= 0 < b for a, b in pairwise(second)) == pytest.approx(440, abs=1)


def test_a_miscounted_bar_is_refused(tmp_path):
    path = tmp_path / "slip.toml"
    path.write_text('tempo = 90\nbeats = 4\n[section.A]\nchords = "C"\nbass = "1 . 5 . 1"')
    with pytest.raises(ValueError, match="bass: bar 1 has 5 steps"):
        read_score(path)
