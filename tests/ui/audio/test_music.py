import shutil

import pytest

from ascii_maps import stage_of
from audio_samples import write_tone
from fake_platform import fake_app, reach, tap, wait
from wiles.authoring.live.session import Session
from wiles.authoring.recording.packing import Unpacker
from wiles.authoring.recording.playback import Playback
from wiles.authoring.recording.recorder import record
from wiles.sim.core.keys import RIGHT
from wiles.ui.audio.music import LevelMusic
from wiles.ui.screens.campaign import Campaign
from workshop import YARD

POWER_DOT_AHEAD = "########\n#P * #.#\n########"


def follow(rig, session):
    """Returns a function that plays for some seconds, and then names the tunes that are heard."""
    music = LevelMusic(rig.mixer, session.world)

    def play(seconds, keys=0):
        for _ in range(round(seconds * 60)):
            session.step(keys)
            music.follow(session.world, session.world.happenings)
            rig.run()
        return rig.speaker.tunes

    return play


def test_the_music_changes_while_a_power_dot_lasts(rig):
    stage = stage_of(POWER_DOT_AHEAD, properties={"tune": "zoo", "fright_time": "2s"})
    play = follow(rig, Session(stage))
    assert [play(1), play(1.5, RIGHT), play(2)] == [["zoo"], ["power"], ["zoo"]]


@pytest.mark.parametrize("setting", [{"hurry": "2s"}, {"time_limit": "32s"}])
def test_the_music_changes_when_time_is_short_and_a_rewind_undoes_it(rig, setting):
    session = Session(stage_of(POWER_DOT_AHEAD, properties={"tune": "zoo"} | setting))
    play = follow(rig, session)
    assert [play(1), play(2)] == [["zoo"], ["danger"]]
    session.rewind(150)
    assert play(1) == ["zoo"]


def test_an_authors_tune_gives_way_only_to_their_own_danger(rig, workshop):
    write_tone(workshop.folder / "tunes/deep.ogg")
    workshop.draw(YARD, tune="deep", hurry="0.5s")
    workshop.edit("3 tiles/s", "0 tiles/s")
    rig.map = workshop.map
    play = follow(rig, Session(workshop.stage()))
    assert play(2) == ["deep"]
    write_tone(workshop.folder / "tunes/danger.ogg")
    assert play(2) == ["danger"]


def test_a_recording_verifies_and_has_music_without_the_authors_files(rig, workshop):
    write_tone(workshop.folder / "tunes/deep.ogg")
    write_tone(workshop.folder / "sounds/ding.wav")
    workshop.draw(YARD, tune="deep")
    workshop.edit("goto resting", 'sound("ding")')
    run = record(workshop.stage(), [0] * 120)
    shutil.rmtree(workshop.folder)
    playback, kinds = Playback(workshop.folder / "run", run, Unpacker()), set()
    music = LevelMusic(rig.mixer, playback.world)
    while not playback.finished:
        playback.step()
        kinds |= {each.kind for each in playback.world.happenings}
        music.follow(playback.world, playback.world.happenings)
        rig.run()
    assert playback.first_difference is None and "ding" in kinds
    assert rig.speaker.tunes == ["dots"] and rig.problems == []


def test_the_music_comes_back_if_a_script_only_plays_the_sound_of_a_death(rig, workshop):
    workshop.script.write_text('enemy mole:\n    state idle:\n        after 1s: sound("die")\n')
    play = follow(rig, Session(workshop.stage()))
    assert [play(0.5), play(1.5), play(3)] == [["dots"], [], ["dots"]]


def test_play_uses_an_authors_files_and_pauses_their_tune(workshop):
    write_tone(workshop.folder / "tunes/deep.ogg")
    write_tone(workshop.folder / "sounds/ding.wav")
    workshop.draw(YARD, tune="deep", title="Yard")
    workshop.edit("goto resting", 'sound("ding")')
    app = fake_app()
    speaker = app.platform.speaker
    Campaign(app, [workshop.map], seed=0).load()
    wait(app, 5)
    assert speaker.tunes == []
    reach(app, "Yard")
    wait(app, 70)
    assert speaker.tunes == ["deep"] and "ding" in speaker.heard
    tap(app, "ESCAPE")
    assert speaker.tunes == []
    tap(app, "ESCAPE")
    wait(app, 2)
    assert speaker.tunes == ["deep"]
