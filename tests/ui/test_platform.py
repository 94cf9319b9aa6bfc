"""What a browser binding relies on."""

import subprocess
import sys
from pathlib import Path

from plain_maps import CORRIDOR

PROGRAM = """
import sys, threading
from pathlib import Path
from unittest.mock import Mock

sys.path.insert(0, sys.argv[1])
sys.modules.update(dict.fromkeys(["arcade", "pyglet", "filelock", "watchfiles"]))
sys.modules["wiles.ui.desktop.watching"] = Mock(FolderWatch=lambda: Mock(touched=set))
threading.Thread.start = None

from fake_platform import ImagePainter, begin, fake_app, reach, tap
from wiles.ui.screens.title import TitleScreen

app = fake_app()
app.push(TitleScreen(app))
begin(app, Path(sys.argv[2]))
tap(app, "TAB")
app.backmost.draw_over(ImagePainter(1280, 720), app.backmost.frame(1280, 720))
tap(app, "TAB")
reach(app, "Level clear")
"""


def test_the_screens_and_the_inspector_need_no_desktop_library_or_thread(plain_map):
    tests = Path(__file__).parent.parent
    subprocess.run([sys.executable, "-c", PROGRAM, tests, plain_map(CORRIDOR)], check=True)


def test_the_title_can_be_shown_before_the_simulation_is_imported():
    program = "import sys, wiles.ui.screens.title; sys.exit('wiles.sim.core.world' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
