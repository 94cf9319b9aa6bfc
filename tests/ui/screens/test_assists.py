import pytest

from fake_platform import begin, reach, tap, wait
from plain_maps import CORRIDOR, LONG_CORRIDOR, TRAP
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.playback import playbacks
from wiles.authoring.recording.recorder import Recorder

OPEN_ASSIST = "ESCAPE", "UP", "UP", "UP", "ENTER"


def test_invulnerability_outlasts_the_inspector(app, plain_map):
    campaign = begin(app, plain_map(TRAP))
    tap(app, *OPEN_ASSIST, "ENTER", "ESCAPE", "ESCAPE", "TAB", "TAB", "RIGHT")
    wait(app, 400)
    assert (campaign.session.world.lives, campaign.best) == (3, None)


def test_an_assist_that_is_turned_off_before_play_resumes_costs_nothing(app, plain_map):
    campaign = begin(app, plain_map(TRAP))
    tap(app, *OPEN_ASSIST, "ENTER", "ENTER", "ESCAPE", "ESCAPE")
    assert campaign.best == 0


def test_extra_lives_survive_a_rewind_once_and_are_replayed(app, plain_map, tmp_path):
    campaign = begin(app, plain_map(LONG_CORRIDOR), recorder=(recorder := Recorder()))
    tap(app, *["RIGHT"] * 40, *OPEN_ASSIST, "DOWN", "RIGHT", "ESCAPE", "ESCAPE")
    for ticks in 5, 30:
        wait(app, 10)
        campaign.session.rewind(ticks)
        tap(app, "RIGHT")
        assert campaign.session.world.lives == 6
    write_recording(tmp_path / "run", recorder.runs)
    (playback,) = playbacks(tmp_path / "run")
    assert (playback.verify(), playback.world.lives) == (None, 6)


def test_extra_lives_are_given_once_in_a_run(app, plain_map):
    app.settings.extra_lives = 3
    campaign = begin(app, plain_map(CORRIDOR, "1.tmx"), plain_map(CORRIDOR, "2.tmx"))
    reach(app, "Level clear")
    tap(app, "ENTER", "RIGHT", "R", "R", "RIGHT")
    assert (campaign.session.world.lives, campaign.best) == (6, None)


@pytest.mark.parametrize(("speed", "best"), [(70, 0), (50, None)])
def test_only_the_slowest_speed_voids_the_score(app, plain_map, speed, best):
    app.settings.play_speed = speed
    assert begin(app, plain_map(CORRIDOR)).best == best
