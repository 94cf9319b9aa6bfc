from concurrent.futures import Future
from random import Random

import pytest

from audio_samples import write_tone
from wiles.sounds.files import audio_files
from wiles.ui.audio.mixer import CEILING, CROSSFADE, MAX_EFFECTS, MUSIC_GAIN


def test_an_unknown_name_is_silence(rig):
    rig.mixer.play("points")
    rig.mixer.tune("../sounds/dot")
    rig.run()
    assert rig.speaker.voices == rig.problems == []


def test_copies_of_an_effect_that_come_together_play_once(rig):
    for name in "dot", "Dot", "eat":
        rig.mixer.play(name)
        rig.run()
    rig.run(0.1)
    rig.mixer.play("dot")
    rig.run()
    assert rig.speaker.heard == ["dot", "eat", "dot"]


def test_voices_are_bounded_and_the_longest_outlasts_the_crowd(rig):
    rig.mixer.library.clip("sound", "win").seconds = 2
    for name in "win", *audio_files("sound"):
        rig.mixer.play(name)
    rig.run()
    assert len(rig.speaker.playing("sound")) == MAX_EFFECTS and rig.speaker.voices[0].playing
    rig.run(3)
    assert all(voice.stopped for voice in rig.speaker.voices)


def test_the_voices_never_add_up_to_full_scale_and_the_music_recovers(rig):
    random, sounds, loudest = Random(0), sorted(audio_files("sound")), 0
    for _ in range(600):
        for name in random.sample(sounds, random.choice((0, 0, 0, 1, 12))):
            rig.mixer.play(name)
        rig.mixer.tune(random.choice(("boss", "zoo", "power")))
        rig.run()
        playing = [voice for voice in rig.speaker.voices if voice.playing]
        loudest = max(loudest, sum(voice.gain * voice.clip.peak for voice in playing))
    assert loudest == pytest.approx(CEILING)
    rig.run(2)
    assert [voice.gain for voice in rig.speaker.playing("tune")] == [MUSIC_GAIN]


def test_tunes_cross_and_an_interrupted_one_resumes(rig):
    rig.mixer.tune("dots")
    rig.run()
    rig.mixer.tune("power")
    rig.run(CROSSFADE / 2)
    dots, power = rig.speaker.voices
    assert 0 < dots.gain == pytest.approx(power.gain)
    rig.run(CROSSFADE)
    assert rig.speaker.tunes == ["power"]
    rig.mixer.tune("dots")
    rig.run(1)
    assert rig.speaker.playing("tune") == [dots] and len(rig.speaker.voices) == 2
    rig.mixer.tune(None)
    rig.run(1)
    assert dots.stopped and power.stopped


def test_a_paused_tune_carries_on_when_it_is_next_asked_for(rig):
    rig.mixer.tune("dots")
    rig.run()
    rig.mixer.pause_tune()
    rig.run(1)
    assert rig.speaker.tunes == []
    rig.mixer.tune("dots")
    rig.run()
    assert rig.speaker.tunes == ["dots"] and len(rig.speaker.voices) == 1


def test_volume_and_mute_reach_what_is_playing(rig):
    rig.mixer.tune("title")
    rig.mixer.play("win")
    rig.run()
    rig.settings.muted = True
    rig.run()
    assert [voice.gain for voice in rig.speaker.voices] == [0, 0]
    rig.settings.muted, rig.settings.effects_volume = False, 5
    rig.run()
    assert [voice.gain for voice in rig.speaker.voices] == [0.25, MUSIC_GAIN]


def test_the_old_tune_plays_on_and_an_effect_waits_while_files_load(rig, workshop, monkeypatch):
    rig.mixer.tune("dots")
    rig.run()
    load, pending = rig.speaker.load, []

    def load_later(path, kind):
        pending.append((Future(), load(path, kind).result()))
        return pending[-1][0]

    monkeypatch.setattr(rig.speaker, "load", load_later)
    write_tone(workshop.folder / "sounds/ding.wav")
    rig.map = workshop.map
    rig.mixer.tune("boss", "zoo")
    rig.mixer.play("ding")
    rig.run(0.2)
    assert (rig.speaker.tunes, rig.speaker.heard) == (["dots"], [])
    for future, clip in pending:
        future.set_result(clip)
    rig.run(1)
    assert (rig.speaker.tunes, rig.speaker.heard) == (["boss"], ["ding"])


def seconds_of(rig, name):
    """Gives a save time to be noticed, then plays an effect and returns its length."""
    rig.run(1)
    rig.mixer.play(name)
    rig.run()
    return [voice.clip.seconds for voice in rig.speaker.playing("sound")]


def test_an_authors_sound_follows_its_file_and_outlives_a_bad_save(rig, workshop):
    rig.map, path = workshop.map, workshop.folder / "sounds/jump.wav"
    built_in = seconds_of(rig, "jump")
    write_tone(path, seconds=0.1)
    assert seconds_of(rig, "jump") == [0.1]
    write_tone(path, seconds=0.2)
    assert seconds_of(rig, "jump") == [0.2]
    path.write_text("not audio")
    assert seconds_of(rig, "jump") == seconds_of(rig, "jump") == [0.2]
    assert [(each.file, each.code) for each in rig.problems] == [(path, "bad-audio")]
    path.unlink()
    assert seconds_of(rig, "jump") == built_in


def test_an_authors_sound_ends_with_their_map(rig, workshop):
    write_tone(workshop.folder / "sounds/ding.wav", seconds=0.1)
    rig.map = workshop.map
    assert seconds_of(rig, "ding") == [0.1]
    rig.map = None
    assert seconds_of(rig, "ding") == []


def test_a_damaged_tune_gives_way_to_the_next_until_it_is_mended(rig, workshop):
    path = write_tone(workshop.folder / "tunes/deep.ogg")
    path.write_bytes(path.read_bytes()[:-100])
    rig.map = workshop.map
    rig.mixer.tune("deep", "dots")
    rig.run(1)
    assert rig.speaker.tunes == ["dots"] and len(rig.problems) == 1
    write_tone(path)
    rig.run(1.5)
    assert rig.speaker.tunes == ["deep"]
