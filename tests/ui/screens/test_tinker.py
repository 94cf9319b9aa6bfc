"""Tinker, worked by keys and the mouse, on an author's own scripts."""

from dataclasses import replace

import pytest

from fake_platform import begin, fake_app, pick, reach, tap, wait
from wiles.authoring.recording.file_format import read_recording, write_recording
from wiles.authoring.recording.packing import Unpacker
from wiles.authoring.recording.recorder import Recorder
from wiles.content import TILED_MAPS
from wiles.sim.load.build import load_stage
from wiles.ui.drawing.painter import ImagePainter

SCRIPT = """\
enemy blob:
  # How fast.
  setting zip = 2 tiles/s  # at first
  setting mood = "calm" | "cross"
  setting home = here
  var effort = zip
  speed = effort
  look = "cat" if mood == "calm" and home == here else "boss"
enemy heir extends blob: pass
""".replace("\n", "\r\n")
MAP = """\
<map version="1.10" orientation="orthogonal" width="30" height="9" tilewidth="16" tileheight="16">
<properties>{}</properties>
<objectgroup id="1" name="things">
<object id="1" type="player" x="24" y="24"><point/></object>
<object id="2" type="blob" x="200" y="100"><point/></object>
<object id="3" type="heir" x="300" y="100"><point/></object>
</objectgroup></map>"""


class Bench:
    def __init__(self, folder, **properties):
        self.script, self.map = folder / "behaviours" / "blob.foe", folder / "level.tmx"
        self.script.parent.mkdir()
        self.script.write_bytes(SCRIPT.encode())
        lines = (f'<property name="{name}" value="{text}"/>' for name, text in properties.items())
        self.map.write_text(MAP.format("".join(lines)))
        self.app, self.opened, self.recorder = fake_app(), [], Recorder()
        self.app.platform = replace(self.app.platform, open_editor=self.opened.append)
        self.campaign = begin(self.app, self.map, recorder=self.recorder)

    @property
    def tweaks(self):
        return self.campaign.session.stage.tweaks


def speed_of_blob(world):
    return world.enemies[0].traits["speed"]


def test_a_change_outranks_the_map_shows_at_once_and_is_recorded(tmp_path):
    bench = Bench(tmp_path, **{"blob.zip": "3 tiles/s"})
    app, session = bench.app, bench.campaign.session
    tap(app, "ESCAPE")
    pick(app, "Tinker")
    tap(app, "DOWN", "RIGHT", "RIGHT")
    wait(app, 2)
    assert speed_of_blob(app.screens[-1].preview.world) == 4
    assert (speed_of_blob(session.world), bench.campaign.best) == (3, 0)

    tap(app, "ESCAPE", "ENTER")
    wait(app, 10)
    assert (speed_of_blob(session.world), bench.campaign.best) == (4, None)
    assert session.world.enemies[1].traits["speed"] == 3
    session.rewind(100)
    session.step(0)
    assert speed_of_blob(session.world) == 4

    bench.campaign.restart()
    assert bench.campaign.best is None
    write_recording(tmp_path / "run.replay", bench.recorder.runs)
    first, second = read_recording(tmp_path / "run.replay")
    assert first.changes[0][1].tweaks == bench.tweaks
    assert speed_of_blob(second.new_world(Unpacker().stage(second.level))) == 4


def test_one_change_or_all_can_be_undone(tmp_path):
    bench = Bench(tmp_path)
    tap(bench.app, "T", "DOWN", "RIGHT", "RIGHT", "DOWN", "RIGHT", "BACKSPACE", "T")
    assert bench.tweaks == (("blob", "zip", "3 tiles/s"),)
    tap(bench.app, "T", "UP", "RIGHT", "RIGHT", "ENTER", "T")
    assert bench.tweaks == ()


def test_the_mouse_drags_a_slider(tmp_path):
    bench = Bench(tmp_path)
    tap(bench.app, "T")
    bench.app.draw(ImagePainter())
    bench.app.drag(284, 242, (640, 360))
    tap(bench.app, "T")
    assert bench.tweaks == (("blob", "zip", "15 tiles/s"),)


def test_keeping_changes_only_the_settings_lines(tmp_path):
    bench = Bench(tmp_path)
    keep = "DOWN", "LEFT", "ENTER"
    tap(bench.app, "T", "DOWN", "RIGHT", "DOWN", "RIGHT", *keep)
    tap(bench.app, "DOWN", "RIGHT", "DOWN", "LEFT", "DOWN", *keep)
    expected = (
        SCRIPT.replace("2 tiles/s", "2.5 tiles/s")
        .replace('"calm" | "cross"', '"cross" | "calm"')
        .replace(" pass", "\r\n    setting zip = 2 tiles/s\r\n    pass")
    )
    assert bench.script.read_bytes().decode() == expected
    assert (bench.opened, bench.tweaks) == ([bench.script] * 2, ())
    assert speed_of_blob(bench.campaign.session.world) == 2.5


def test_a_built_in_script_is_kept_as_a_copy(tmp_path):
    app = fake_app()
    app.platform = replace(app.platform, open_editor=lambda path: True, levels_folder=tmp_path)
    campaign = begin(app, TILED_MAPS / "puzzles" / "1-catnap.tmx")
    tap(app, "T", "RIGHT", "DOWN", "LEFT", "ENTER")
    assert "setting nap = 0.4s" in (tmp_path / "behaviours" / "napper.foe").read_text()
    assert campaign.session.world.enemies[0].machine.settings()["nap"] == 24


def test_a_puzzle_allows_one_listed_change_and_starts_again(tmp_path):
    bench = Bench(tmp_path, tinker="Heir")
    wait(bench.app, 30)
    tap(bench.app, "T", "RIGHT", "DOWN", "RIGHT", "ENTER")
    assert bench.tweaks == (("heir", "mood", "cross"),)
    assert bench.campaign.session.world.tick == 1


@pytest.mark.parametrize(
    ("tinker", "solution", "cause"),
    [
        ("blub", "", "Did you mean 'blob'"),
        ("blob.zap", "", "no setting 'zap'"),
        ("blob.zip", "blob.mood = cross", "not among those"),
        ("blob", "blob.zip = 3s", "is not a speed"),
        ("blob", "blob", "the form should be"),
    ],
)
def test_a_mistake_in_a_puzzle_is_named(tmp_path, tinker, solution, cause):
    bench = Bench(tmp_path, tinker=tinker, tinker_solution=solution)
    [warning] = load_stage(bench.map).warnings
    assert warning.code == "bad-puzzle"
    assert cause in warning.message


def test_a_solved_puzzle_is_ticked_off_with_no_score():
    app, path = fake_app(), TILED_MAPS / "puzzles" / "1-catnap.tmx"
    campaign = begin(app, path)
    tap(app, "T", *["RIGHT"] * 27, "ENTER")
    wait(app, 80)
    app.key_down("RIGHT")
    reach(app, "Solved", tapping="UP")
    progress = app.games.open(campaign.game).progress
    assert (progress.best(path), progress.medals_won) == (0, 0)
