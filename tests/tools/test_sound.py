import re
from pathlib import Path

import numpy as np
import pytest

from audio_samples import samples_of
from manual_pages import section
from sound.effects import EFFECTS
from sound.instruments import FLUTE
from sound.quarry_effects import QUARRY_EFFECTS, QUARRY_SOUNDS
from sound.render import TUNE_LOUDNESS, render_effect, render_tune
from sound.score import SCORES, pitch_of, read_score
from sound.synth import RATE, peak, rms, tone
from wiles.sounds.files import audio_files

ROOT = Path(__file__).parents[2]
TUNE_NAMES = sorted(path.stem for path in SCORES.glob("*.toml"))
GUIDE = "guides/pictures-and-sound.md"


def score_named(name):
    return read_score(SCORES / f"{name}.toml")


def test_the_shipped_effects_are_what_the_recipes_make_and_none_clicks_or_clips():
    files = audio_files("sound")
    assert files.keys() == EFFECTS.keys()
    for name, effect in EFFECTS.items():
        samples = samples_of(files[name])[:, 0]
        assert peak(samples - render_effect(effect)) < 1e-4, name
        assert samples[0] == 0 and abs(samples[-1]) < 0.001, name
        assert 0.03 < peak(samples) < 0.9, name


def test_the_quarrys_effects_are_what_their_recipes_make():
    files = {path.stem: path for path in (ROOT / QUARRY_SOUNDS).iterdir()}
    assert files.keys() == QUARRY_EFFECTS.keys()
    for name, effect in QUARRY_EFFECTS.items():
        assert peak(samples_of(files[name])[:, 0] - render_effect(effect)) < 1e-4, name


def test_a_shipped_tune_is_what_its_score_makes():
    # The shortest stands for all. The others are held to their scores by a digest.
    made, shipped = render_tune(score_named("power")), samples_of(audio_files("tune")["power"])
    assert np.corrcoef(made.ravel(), shipped.ravel())[0, 1] > 0.98


@pytest.mark.parametrize("name", TUNE_NAMES)
def test_a_tune_is_current_and_loops_on_the_bar_line_without_a_step(name):
    score = score_named(name)
    assert score.digest.encode() in (ROOT / score.file).read_bytes()
    samples = samples_of(ROOT / score.file)
    assert len(samples) == round(score.seconds * RATE)
    steps = np.abs(np.diff(np.concatenate([samples[-100:], samples[:100]]), axis=0))
    assert steps[99].max() <= np.delete(steps, 99, axis=0).max() / 2
    assert 20 * np.log10(rms(samples)) == pytest.approx(TUNE_LOUDNESS, abs=0.5)
    assert peak(samples) < 0.95


@pytest.mark.parametrize("name", TUNE_NAMES)
def test_every_note_is_in_the_key_or_its_chord_and_long_ones_in_the_chord(name):
    score = score_named(name)
    for note in score.notes:
        passing = score.key if note.seconds < 1.4 * score.beat else set()
        assert {pitch % 12 for pitch in note.pitches} <= note.chord.pitch_classes | passing, note


def test_all_the_tunes_fit_in_a_web_page():
    assert sum((ROOT / score_named(name).file).stat().st_size for name in TUNE_NAMES) < 7_000_000


def test_the_docs_list_every_effect_and_tune():
    assert sorted(re.findall(r"`(\w+)`", section(GUIDE, "Built-in effects"))) == sorted(EFFECTS)
    listed = re.findall(r"(?m)^\| `(\w+)` \| (\d+) \|", section(GUIDE, "Built-in tunes"))
    assert dict(listed) == {
        name: f"{score_named(name).seconds:.0f}" for name in audio_files("tune")
    }


def test_the_documented_score_repeats_swaps_and_harmonises(tmp_path):
    path = tmp_path / "example.toml"
    path.write_text(
        re.search(r"(?s)```toml\n(.*?)```", section("maintainers/sound.md", "Tunes"))[1]
    )
    score = read_score(path)
    assert score.seconds == pytest.approx(12)
    opening = {note.part: note.pitches for note in score.notes if note.start == 4}
    assert opening == {"flute": (pitch_of("G4"),), "horn": (pitch_of("E4"),), "bass": (48,)}


def test_the_synthesiser_is_in_tune():
    second = tone(FLUTE, (pitch_of("A4"),), 1.5)[:RATE]
    assert np.sum((second[:-1] <= 0) & (second[1:] > 0)) == pytest.approx(440, abs=1)


def test_a_miscounted_bar_is_refused(tmp_path):
    path = tmp_path / "slip.toml"
    path.write_text('tempo = 90\nbeats = 4\n[section.A]\nchords = "C"\nbass = "1 . 5 . 1"')
    with pytest.raises(ValueError, match="bass: bar 1 has 5 steps"):
        read_score(path)
