"""Editing a script under a real window, and watching the recording of it."""

from wiles.authoring.recording.playback import playbacks
from workshop import HUNTER

RED_EDGE = (220, 64, 76)


def test_an_edit_changes_the_enemy_and_a_broken_one_leaves_the_game_running(launch, workshop):
    recording = workshop.folder / "run.replay"
    game = launch("play", workshop.map, "--record", recording)
    game.wait_for("yard", pressing=("Up",))
    game.resize(640, 360)

    def shows_an_error():
        return game.screenshot().getpixel((7, 50)) == RED_EDGE

    # The mole is harmless until now, so a new life shows that the edit has taken.
    workshop.script.write_text(HUNTER)
    game.wait_for("Get ready")
    assert not shows_an_error()
    workshop.edit("chase", "chaze")
    game.wait_until(shows_an_error, "the error over the game")
    game.wait_for("Game over")
    assert "mole.foe:5:22: error" in game.printed

    game.press("Down", "Return")
    assert game.exit_status() == 0
    (playback,) = playbacks(recording)
    assert (playback.verify(), playback.world.status) == (None, "lost")
    assert len(playback.run.changes) == 1

    viewer = launch("replay", recording)
    viewer.wait_for("Replay")
    viewer.press("Tab")
    viewer.xdotool("keydown", "Right")
    viewer.wait_for("End of the replay")
    viewer.xdotool("keyup", "Right")
    viewer.press("Escape")
    assert (viewer.exit_status(), viewer.printed) == (0, "")
