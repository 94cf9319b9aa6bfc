"""The window's size, vsync and the mouse wheel, on each system's terms."""

import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from real_window import environment
from wiles.ui.desktop.display import first_window_size, wheel_notches

SCREENS = [(1280, 720), (1366, 768), (1920, 1080), (1920, 1200), (2560, 1440), (3840, 2160)]


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_scaled_window_fits_beside_the_taskbar_and_is_not_tiny(screen, scale):
    width, height = (int(side * scale) for side in first_window_size(screen, scale, "win32"))
    assert screen[0] / 2 <= width <= screen[0]
    assert height + 70 * scale <= screen[1]


def test_a_retina_screen_is_already_measured_in_points():
    assert first_window_size((1440, 900), 2, "darwin") == (1280, 720)


def test_the_wheel_is_turned_back_only_on_macos():
    assert [wheel_notches(2, name) for name in ("linux", "win32", "darwin")] == [2, 2, -2]


def test_vsync_reaches_the_driver_even_if_pyglet_withholds_it(monkeypatch):
    arcade = pytest.importorskip("arcade", exc_type=ImportError)
    from wiles.ui.desktop.window import Window

    # This is what pyglet's Windows class does when the window is not full screen.
    monkeypatch.setattr(arcade.Window, "set_vsync", lambda self, _: self.context.set_vsync(False))
    window = Mock(spec=Window)
    Window.set_vsync(window, True)
    window.context.set_vsync.assert_called_with(True)


@pytest.mark.parametrize(
    ("expected", "status"), [("1.5", 0), pytest.param("1", 1, marks=pytest.mark.slow)]
)
def test_a_real_window_fits_a_screen_scaled_to_150_percent(
    display, plain_map, tmp_path, expected, status
):
    scaled = (
        "import pyglet.display.xlib, window_check\n"
        "pyglet.display.xlib.XlibScreen.get_dpi = lambda screen: 144\n"
        "window_check.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", scaled, "--scale", expected, "play", plain_map("#P#.#")],
        cwd=Path(__file__).parents[3] / "tools",
        env=environment(display, XDG_DATA_HOME=str(tmp_path)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout.count("FAILED")) == (status, status), done
