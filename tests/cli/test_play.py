"""`wiles play`, in a real window."""

import signal

from file_systems import link, unix_only
from wiles.authoring.recording.playback import playbacks
from workshop import HUNTER


@unix_only
def test_an_early_save_is_played_and_closing_the_terminal_keeps_the_recording(
    launch, workshop, tmp_path
):
    script = workshop.script.rename(tmp_path / "elsewhere.foe")
    link(workshop.script, script)
    game = launch("play", workshop.map, "--record", tmp_path / "run.replay")
    # This is printed once the level is loaded, and before the window opens.
    game.wait_until(lambda: "[outside-workspace]" in game.printed, "the warning")
    script.write_text(HUNTER)

    game.wait_for("yard", pressing=("Up",))
    game.wait_for("Get ready")  # Only the edited mole can take a life.
    game.send_signal(signal.SIGHUP)
    game.exit_status()
    (playback,) = playbacks(tmp_path / "run.replay")
    assert (playback.verify(), len(playback.run.changes)) == (None, 1)
