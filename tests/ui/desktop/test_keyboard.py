"""Real keys and the real mouse, under X11."""

import json
import signal
import subprocess
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from unittest.mock import Mock

import pytest

from plain_maps import ONE_DOT, TRAP
from real_window import environment
from sweeps import slow
from wiles.authoring.recording.playback import playbacks
from wiles.ui.drawing.palette import GOLD

A_KEY_CODE = "38"


@pytest.fixture
def set_layout(display):
    if not which("setxkbmap"):
        pytest.skip("setxkbmap is not installed")

    def set_layout(name):
        # The server resets the layout when xdotool's keyboard is first used.
        for command in ["xdotool", "key", "Shift_L"], ["setxkbmap", name]:
            subprocess.run(command, env=environment(display), check=True)

    yield set_layout
    set_layout("us")


@pytest.mark.parametrize("layout", ["fr", *slow("ru")])
def test_wasd_goes_by_position(launch, plain_map, set_layout, layout):
    set_layout(layout)
    game = launch("play", plain_map("#####\n#..P#\n#####"))
    game.wait_for("Level clear", pressing=(A_KEY_CODE,))


def test_a_key_held_through_the_pause_menu_still_moves(launch, plain_map):
    # Up ends at the corner, so only the held key can reach the dots.
    game = launch("play", plain_map("#####\n# ..#\n#P###\n#####"))
    game.wait_for("level", pressing=("Up",))
    game.press("Escape")
    game.wait_for("Paused")
    game.xdotool("keydown", "Right", "key", "Escape")
    try:
        game.wait_for("Level clear")
    finally:
        game.xdotool("keyup", "Right")


@pytest.mark.slow
def test_tapping_jump_stays_on_game_over_and_the_mouse_goes_on(launch, plain_map):
    game = launch("play", plain_map(TRAP))
    game.wait_for("Game over", pressing=("Right", "space"))
    game.press(*["space"] * 10)
    game.resize(640, 360)
    assert game.caption == "Game over"

    def click_continue():
        game.xdotool("mousemove", 320, 198, "click", 1)
        return game.caption == "A new high score"

    game.wait_until(click_continue, "the initials page")


@pytest.mark.parametrize("name", ["SIGINT", *slow("SIGTERM", "SIGHUP")])
def test_a_signal_keeps_the_score_and_the_recording(launch, plain_map, tmp_path, name):
    game = launch("play", plain_map(ONE_DOT), "--record", tmp_path / "run")
    game.wait_for("level", pressing=("Right",))
    # Tab asks only when there are points to lose, so it must not be pressed before the dot is
    # eaten. The score turns gold then.
    game.resize(640, 360)
    game.wait_until(lambda: shows_gold(game), "a new best")
    game.press("Tab")
    game.wait_for("Open the inspector?")
    game.send_signal(signal.Signals[name])
    assert (game.exit_status(), game.printed) == (128 + signal.Signals[name], "")
    (entry,) = json.loads((game.data_folder / "saves.json").read_bytes())["scores"]["own"]
    (playback,) = playbacks(tmp_path / "run")
    assert (entry["score"], playback.verify(), playback.world.score) == (10, None, 10)


def shows_gold(game):
    best = game.screenshot().crop((66, 11, 120, 23))
    return GOLD[:3] in {colour for _, colour in best.getcolors(1 << 12)}


def test_a_key_with_no_symbol_is_ignored():
    pytest.importorskip("arcade", exc_type=ImportError)
    from wiles.ui.desktop.window import Window

    window = Mock()
    Window.on_key_press(window, None, 0)
    Window.on_key_release(window, None, 0)
    assert window.app.mock_calls == []


@pytest.mark.parametrize(
    ("system", "method"),
    [("win32", "def _event_key(self, msg"), ("xlib", "def _event_text_symbol(self, ev")],
)
def test_pyglet_still_has_the_methods_that_are_overridden(system, method):
    source = Path(find_spec("pyglet").origin).parent / "window" / system / "__init__.py"
    assert method in source.read_text(encoding="utf-8")
