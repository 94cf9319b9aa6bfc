"""Follows docs/tutorials/first-game.md, taking each file, edit and command from its text."""

import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

from click.testing import CliRunner

from wiles.cli import main
from wiles.games.finding import game_in
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage

PAGE = Path(__file__).parents[1] / "docs" / "tutorials" / "first-game.md"
FLAG_TILE = "1008"


class Reader:
    """Does what the page says. It edits a map's XML as Tiled would."""

    def __init__(self, monkeypatch):
        self.monkeypatch = monkeypatch
        self.printed = {}
        self.map = None

    def run(self, line):
        command, *words = shlex.split(line)
        # `play` needs a window, so here its arguments are only parsed.
        result = CliRunner().invoke(main, [command, *words, *["--help"] * (command == "play")])
        assert result.exit_code == 0, result.output
        self.printed[command] = result.output

    def change_folder(self, folder):
        self.monkeypatch.chdir(folder)

    def delete_file(self, name):
        Path(name).unlink()

    def write_file(self, name, text):
        Path(name).write_text(text, "utf-8")

    def copy_file(self, target, source):
        shutil.copy(source, target)

    def open_map(self, name):
        self.map = ElementTree.parse(name), name

    def add_point(self, kind, column, row):
        number = str(1 + max(int(each.get("id")) for each in self._objects()))
        x, y = (str(16 * int(tile) + 8) for tile in (column, row))
        point = ElementTree.SubElement(self._objects(), "object", id=number, type=kind, x=x, y=y)
        ElementTree.SubElement(point, "point")

    def delete_flag(self):
        self._objects().remove(self._objects().find(f"object[@gid='{FLAG_TILE}']"))

    def set_property(self, name, value):
        tree, path = self.map
        tree.find(f"properties/property[@name='{name}']").set("value", value)
        tree.write(path)

    def _objects(self):
        return self.map[0].find("objectgroup[@name='objects']")


STEPS = {
    r"(?m)^uv run wiles (.*)$": Reader.run,
    r"(?m)^cd (.*)$": Reader.change_folder,
    r"Delete `(.*?)`": Reader.delete_file,
    r"(?s)`([\w/.]+)`(?: with this)?:\n\n```(?:toml|foe)\n(.*?)```": Reader.write_file,
    r"as `(\S+)`\. If you have none, copy\s`(\S+)`": Reader.copy_file,
    r"(?:open|in it) `(\S+\.tmx)`": Reader.open_map,
    r"(?m)^\| `(\w+)` \| (\d+), (\d+) \|$": Reader.add_point,
    r"delete the flag": Reader.delete_flag,
    r"(?m)^\| `(\w+)` \| `(.*)` \|$": Reader.set_property,
}


def test_the_tutorial_makes_a_game_that_can_be_won(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader, text = Reader(monkeypatch), PAGE.read_text("utf-8")
    found = [(match, action) for key, action in STEPS.items() for match in re.finditer(key, text)]
    assert {action for _, action in found} == set(STEPS.values())
    for match, action in sorted(found, key=lambda step: step[0].start()):
        action(reader, *match.groups())

    assert "0 errors, 0 warnings" in reader.printed["check"]
    assert reader.printed["playtest"].count(" 1/1 ") == 3
    game = game_in(Path.cwd())
    stages = [load_stage(path) for path in game.maps]
    assert game.title == "Key Quest"
    assert [stage.title for stage in stages] == ["My garden", "The Locked Gate", "Tyrant's Hill"]
    gate, hill = (World(stage, 0).roster for stage in stages[1:])
    assert gate.family("key") and gate.family("locked_door") and hill.family("tyrant")
