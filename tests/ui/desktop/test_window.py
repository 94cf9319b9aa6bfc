"""The whole program, in a real window."""

import json
import os
import subprocess
import sys

import pytest
from PIL import ImageChops

from wiles.ui.desktop.storage import FileStorage
from wiles.ui.storage.saves import Saves

BEND = """
    #####
    #P..#
    ###.#
    ###.#
    #####
"""
# The last dot is walled off, so the stalker always has the last word.
TRAP = """
    ########
    #P. s#.#
    ########
"""


def test_real_keys_clear_a_level(launch, plain_map):
    game = launch("play", path := plain_map(BEND))
    game.wait_for("Level clear", pressing=("Right", "s"))
    assert Saves.open(FileStorage(game.data_folder)).best_score(str(path.resolve())) == 40


def test_real_keys_go_from_the_title_to_a_saved_high_score(launch, plain_map):
    plain_map(TRAP, "tiled_maps/trap.tmx")
    game = launch()
    game.wait_for("")
    game.press("Return")
    game.wait_for("Choose a game")
    game.press("Left", "Return")
    game.wait_for("Your Levels")
    game.press("Return")
    game.wait_for("Game over", pressing=("Right",))
    game.press("Down", "Return")
    game.wait_for("A new high score")
    game.press("a", "d", "m", "Return")
    game.wait_for("High scores")

    (entry,) = json.loads((game.data_folder / "saves.json").read_bytes())["scores"]["own"]
    assert (entry["initials"], entry["score"], entry["level"]) == ("ADM", 10, "trap")

    game.press("Return", "Escape", "Escape", "Escape", "Return")
    assert game.exit_status() == 0
    assert "Traceback" not in game.printed


def test_losing_the_keyboard_pauses(launch, plain_map):
    game = launch("play", plain_map(BEND))
    game.wait_for("level", pressing=("Up",))
    game.take_focus_away()
    game.wait_for("Paused")


def test_an_odd_window_shows_the_whole_picture_between_black_bars(launch, plain_map):
    game = launch("play", plain_map(BEND))
    game.wait_for("level", pressing=("Up",))
    game.resize(800, 600)

    def lit_part():
        picture = game.screenshot()
        return ImageChops.lighter(*picture.split()[1:]).getbbox()

    game.wait_until(lambda: lit_part() == (0, 75, 800, 525), "a picture of 16 by 9")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_what_is_needed(plain_map, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "wiles", "play", plain_map(BEND)],
        env=environment | {"XDG_DATA_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "OpenGL 3.3" in done.stderr
    assert "wiles sim" in done.stderr
    assert "Traceback" not in done.stderr


def test_with_an_old_graphics_driver_it_says_what_is_needed(launch, monkeypatch):
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "2.1")
    game = launch()
    assert game.exit_status() == 1
    assert "the graphics driver has no OpenGL 3.3" in game.printed
    assert "Traceback" not in game.printed
