"""Saves, made as editors make them, and heard of through the real file system."""

import shutil
import time

import pytest

from file_systems import link
from wiles import content
from wiles.authoring.live.reloader import (
    DEBOUNCE_SECONDS,
    POLL_SECONDS,
    SLOW_SAVE_SECONDS,
    Reloader,
)
from wiles.maps.load import stock_looks
from wiles.problems import Refusal
from wiles.sim.load.build import load_stage
from wiles.ui.desktop.watching import FolderWatch
from workshop import HUNTER, MOLE, YARD


class Game:
    """Its clock is its own, so that no test depends on how busy the machine is."""

    def __init__(self, stage, settled=True):
        self.stage, self._reloader, self._now = stage, Reloader(stage, FolderWatch()), 0.0
        if settled:
            self.idle()

    def frame(self):
        self._now += POLL_SECONDS
        return self._reloader.poll(self._now)

    def idle(self, seconds=4 * DEBOUNCE_SECONDS):
        for _ in range(round(seconds / POLL_SECONDS)):
            assert self.frame() is None

    def next_reload(self):
        deadline = time.monotonic() + 20
        while not (reload := self.frame()):
            assert time.monotonic() < deadline, "the save was not noticed"
        self.stage = reload.stage or self.stage
        return reload

    def next_error(self):
        with pytest.raises(Refusal) as raised:
            self.next_reload()
        return raised.value.problems[0]

    def states(self, name="mole"):
        return list(self.next_reload().stage.library.behaviours[name].states)


@pytest.fixture
def game(workshop):
    return Game(workshop.stage())


def test_a_saved_script_is_reloaded_without_reading_the_map_again(game, workshop):
    level = game.stage.level
    workshop.script.write_text(HUNTER)
    stage, files = game.next_reload()
    assert (stage.level, files) == (level, [workshop.script])
    assert list(stage.library.behaviours["mole"].states) == ["hunting"]


def test_a_save_that_changes_nothing_reloads_nothing(game, workshop):
    for path in workshop.script, workshop.map, workshop.picture:
        path.write_bytes(path.read_bytes())
    (workshop.script.parent / ".mole.foe.swp").write_bytes(b"\0")
    game.idle(2 * SLOW_SAVE_SECONDS)


def test_saves_by_renaming_go_on_being_noticed(game, workshop):
    for text, first in (HUNTER, "hunting"), (MOLE, "digging"), (HUNTER, "hunting"):
        draft = workshop.script.with_suffix(".tmp")
        draft.write_text(text)
        draft.replace(workshop.script)
        assert game.states()[0] == first


@pytest.mark.parametrize("first_step", ["emptied", "moved away"])
def test_the_gap_in_a_slow_save_is_waited_out(game, workshop, first_step):
    if first_step == "emptied":
        workshop.script.write_text("")
    else:
        workshop.script.rename(workshop.script.with_suffix(".foe~"))
    game.idle(SLOW_SAVE_SECONDS / 2)
    workshop.script.write_text(HUNTER)
    assert game.states() == ["hunting"]


def test_a_save_in_two_writes_is_one_reload(game, workshop):
    with workshop.script.open("w") as file:
        file.write(HUNTER[:20])
        file.flush()
        assert game.frame() is None
        file.write(HUNTER[20:])
    assert game.states() == ["hunting"]


def test_a_broken_save_is_reported_once_and_then_mended(game, workshop):
    workshop.edit("goto resting", "goto rsting")
    problem = game.next_error()
    assert (problem.file, problem.line, problem.code) == (workshop.script, 8, "unknown-state")
    game.idle(2 * SLOW_SAVE_SECONDS)
    workshop.script.write_text(MOLE)
    assert game.next_reload().stage is None


def test_an_enemy_in_the_level_cannot_lose_its_script(game, workshop):
    workshop.edit("enemy mole", "enemy vole")
    assert game.next_error().code == "enemy-gone"
    workshop.draw(YARD.replace("m", "v"))
    assert [blueprint.behaviour.name for blueprint in game.next_reload().stage.blueprints] == [
        "vole"
    ]


def test_a_parent_s_change_reaches_its_children(workshop):
    workshop.script.with_name("vole.foe").write_text("enemy vole extends mole:\n    pass\n")
    workshop.draw(YARD.replace("m", "v"))
    game = Game(workshop.stage())
    workshop.script.write_text(HUNTER)
    assert game.states("vole") == ["hunting"]


def test_folders_made_during_play_are_found_and_then_watched(game, workshop):
    script = workshop.map.parent / "behaviours" / "burrowers" / "mole.foe"
    script.parent.mkdir(parents=True)
    script.write_text(HUNTER)
    assert game.states() == ["hunting"]
    script.write_text(HUNTER.replace("hunting", "prowling"))
    assert game.states() == ["prowling"]


def test_a_folder_that_is_replaced_is_still_watched(game, workshop):
    shutil.rmtree(workshop.script.parent)
    workshop.script.parent.mkdir()
    workshop.script.write_text(HUNTER)
    assert game.states() == ["hunting"]
    workshop.script.write_text(MOLE)
    assert game.states()[0] == "digging"


def test_a_script_is_followed_through_a_link(workshop):
    real = workshop.script.rename(workshop.picture.with_name("kept-elsewhere.txt"))
    link(workshop.script, real)
    game = Game(workshop.stage())
    real.write_text(HUNTER)
    assert game.states() == ["hunting"]


def test_maps_tilesets_and_pictures_are_reloaded(workshop, monkeypatch):
    monkeypatch.chdir(workshop.folder)
    game = Game(load_stage(workshop.map.relative_to(workshop.folder)))
    workshop.draw(YARD, title="Dug Over")
    assert game.next_reload().stage.title == "Dug Over"
    workshop.paint("red")
    assert [file.name for file in game.next_reload().files] == ["walls.png"]
    workshop.tileset.write_text(workshop.tileset.read_text().replace('"wall"', '"lawn"'))
    assert not game.next_reload().stage.tiles.cells("wall")


def test_a_picture_with_a_sound_header_and_damaged_pixels_is_refused(game, workshop):
    workshop.picture.write_bytes(workshop.picture.read_bytes()[:50])
    assert game.next_error().code == "bad-image"


def test_a_file_that_a_broken_map_asks_for_is_watched(game, workshop):
    workshop.draw(YARD, source="../later/walls.tsx")
    assert game.next_error().code == "missing-file"
    game.idle()
    shutil.copytree(workshop.tileset.parent, workshop.folder / "later")
    assert workshop.folder / "later" / "walls.png" in game.next_reload().stage.level.files


def test_the_built_in_looks_are_reloaded_too(workshop, monkeypatch, request):
    tilesets = shutil.copytree(content.TILESETS, workshop.folder / "stock")
    monkeypatch.setattr(content, "TILESETS", tilesets)
    request.addfinalizer(stock_looks.cache_clear)
    stock_looks.cache_clear()
    game, things = Game(workshop.stage()), tilesets / "things.tsx"
    sound = things.read_text()
    things.write_text(sound[:200])
    assert game.next_error().file == things
    assert "wall" in stock_looks()
    things.write_text(sound.replace('value="wall"', 'value="hedge_row"'))
    game.next_reload()
    assert "hedge_row" in stock_looks()


@pytest.mark.parametrize("saved", ["script", "new script", "map", "picture"])
def test_a_save_made_before_the_watching_began_is_not_missed(workshop, saved):
    stage = workshop.stage()
    file = {"script": workshop.script, "map": workshop.map, "picture": workshop.picture}.get(saved)
    match saved:
        case "script":
            workshop.script.write_text(HUNTER)
        case "new script":
            file = workshop.script.with_name("vole.foe")
            file.write_text("enemy vole: pass")
        case "map":
            workshop.draw(YARD, title="Dug Over")
        case "picture":
            workshop.paint("red")
    assert Game(stage, settled=False).next_reload().files == [file]


def test_a_script_that_could_never_be_read_is_not_taken_for_a_save(workshop):
    workshop.script.with_name("wide.foe").write_text("enemy wide: pass", "utf-16")
    workshop.script.write_text(MOLE, "utf-8-sig", newline="\r\n")
    Game(workshop.stage()).idle(2 * SLOW_SAVE_SECONDS)


def test_a_linked_folder_under_another_spelling_is_watched(workshop, tmp_path):
    pack = workshop.script.parent.rename(tmp_path / "pack")
    (workshop.folder / "Behaviors").mkdir()
    link(workshop.folder / "Behaviors" / "pack", pack)
    game = Game(workshop.stage())
    (pack / "more").mkdir()
    (pack / "more" / "vole.foe").write_text(HUNTER.replace("mole", "vole"))
    assert game.states("vole") == ["hunting"]


def test_pictures_in_a_looks_folder_are_reloaded_as_they_come_and_go(game, workshop):
    bat = workshop.folder / "looks" / "bat.png"
    bat.parent.mkdir()
    shutil.copy(workshop.picture, bat)
    assert "bat" in game.next_reload().stage.level.looks
    bat.write_bytes(bat.read_bytes()[:45])
    assert game.next_error().code == "bad-image"
    bat.unlink()
    assert "bat" not in game.next_reload().stage.level.looks
