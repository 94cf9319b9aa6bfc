"""The author's tools and the replay viewer, worked through the app with no window."""

import random

import pytest

from app_driver import Game
from sweeps import LEVELS, sweep
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.playback import playbacks
from wiles.authoring.recording.recorder import record
from wiles.lang.vocabulary import DURATION, SPEED, TILE
from wiles.problems import Problem
from wiles.sim.core.keys import RIGHT
from wiles.sim.core.report import report
from wiles.ui.devtools.banner import faults_in, underlined
from wiles.ui.devtools.edits import changed_lines
from wiles.ui.devtools.listing import Listing, source_lines
from wiles.ui.devtools.marks import position_of
from wiles.ui.devtools.state_pane import format_value
from wiles.ui.screens.replay import ReplayScreen
from workshop import HUNTER, MOLE, YARD


@pytest.fixture
def game(app, workshop):
    return Game(app, workshop.map)


def test_plain_play_shows_nothing_of_it_and_is_not_assisted(game):
    game.run(40, "RIGHT")
    game.tap("ENTER", "PERIOD", "F3", "F4")
    assert (game.world.tick, game.screen.session.assisted) == (44, False)
    assert game.draw()[1].getbbox() is None


def test_the_inspector_holds_steps_and_slows_the_game(game):
    game.tap("TAB", "ENTER")
    game.run(20, "RIGHT")
    assert game.world.tick == 1
    game.tap("PERIOD", "PERIOD", "PERIOD", "COMMA")
    assert game.world.tick == 3
    game.tap("PERIOD", "F3", "ENTER")
    game.run(39)
    assert game.world.tick == 24
    assert game.campaign.best is None


def test_invulnerability_outlasts_a_restart_but_not_the_inspector(app, workshop):
    workshop.script.write_text(HUNTER)
    game = Game(app, workshop.map)
    game.tap("TAB", "F4", "R")
    game.run(200)
    assert (game.world.tick, game.world.lives) == (201, 3)
    game.tap("TAB")
    game.run(200)
    assert game.world.lives < 3


def test_turning_to_the_editor_pauses_unless_the_inspector_is_open(game, workshop):
    game.tap("RIGHT")
    game.app.blur()
    assert game.app.screens[-1] is not game.screen
    workshop.script.write_text(HUNTER)
    game.until(lambda: game.world.enemies[0].machine.state.name == "hunting")
    game.tap("ESCAPE", "TAB")
    game.app.blur()
    assert game.app.screens[-1] is game.screen


def test_after_a_rewind_each_save_replays_the_same_keys(game, workshop):
    game.run(100, "RIGHT")
    end = report(game.world)["player"]
    game.run(40, "BACKSPACE")
    mark = game.world.tick
    game.run(10)
    assert game.world.tick == mark < 70
    for speed in 1, 2:
        workshop.script.write_text(MOLE.replace("3 tiles", f"{speed} tiles").replace("1s", "9s"))
        game.until(lambda: not game.screen.devtools.time_control.held)
        assert game.world.tick == mark
        game.run(200)
        assert (game.world.tick, report(game.world)["player"]) == (100, end)
        assert game.world.enemies[0].traits["speed"] == speed
    game.run(5, "LEFT")
    assert (game.world.tick, game.screen.devtools.in_use) == (105, False)
    assert [tick for tick, _ in game.recorder.runs[0].changes] == [mark]


def test_a_lost_level_waits_to_be_rewound_while_the_inspector_is_open(app, workshop):
    workshop.script.write_text(HUNTER)
    game = Game(app, workshop.map)
    game.tap("TAB")
    game.run(900)
    assert (game.world.status, len(app.screens)) == ("lost", 1)
    game.tap("TAB")
    game.run(60)
    assert app.screens[-1].caption == "Game over"


def test_a_broken_save_stays_on_show_until_it_is_mended(game, workshop, capsys):
    banner = game.screen.devtools.banner
    workshop.edit("turn(", "trun(")
    game.until(lambda: banner.errors)
    assert "mole.foe:7:13" in capsys.readouterr().err
    game.tap("R", "R")
    game.run(30, "RIGHT")
    assert (game.world.tick, game.screen.session.assisted) == (30, False)
    assert game.draw()[1].getbbox()
    workshop.edit("trun(", "turn(")
    game.until(lambda: not banner.errors)


def test_a_saved_picture_shows(game, workshop):
    game.run(30, "RIGHT")
    red, stage = (255, 0, 0, 255), game.world.stage
    assert red not in {colour for _, colour in game.draw()[0].getcolors(1 << 16)}
    workshop.paint("red")
    game.until(lambda: game.world.stage is not stage)
    assert red in {colour for _, colour in game.draw()[0].getcolors(1 << 16)}


def test_faults_and_notices_show_over_the_game(app, workshop):
    workshop.edit("goto resting", "turns = 1 / turns")
    game = Game(app, workshop.map)
    game.world.notice("too many")
    game.run(60, "RIGHT")
    assert faults_in(game.world) == ["mole is suspended: mole.foe:8: division by zero"]
    assert [note.text for note in game.screen.devtools.banner.notes] == ["too many"]
    assert game.draw()[1].getbbox()


def test_an_enemy_is_picked_by_key_or_by_mouse(app, workshop):
    workshop.draw(YARD.replace("#P  ", "#P m"))
    game = Game(app, workshop.map)
    game.tap("TAB")
    game.draw()
    inspector, (near, far) = game.screen.devtools.inspector, game.world.enemies
    assert inspector.selected(game.world) is near
    game.tap("F2")
    assert inspector.selected(game.world) is far
    game.screen.on_click(
        *position_of(near, game.screen.viewer.view.within(inspector.frame(1280, 720)))
    )
    assert inspector.selected(game.world) is near


def test_the_listing_knows_which_lines_of_a_family_are_active(workshop):
    child = workshop.script.with_name("vole.foe")
    child.write_text("enemy vole extends mole:\n  extend state digging:\n    speed = 1 tile/s\n")
    library = workshop.stage().library
    vole = library.behaviours["vole"]
    listing = Listing(vole, library, 16)
    own = {(child, line) for line in (1, 2, 3)}
    inherited = {(workshop.script, line) for line in (1, 2, 3, 5, 6, 7, 8)}
    assert listing.active_lines(vole.states["digging"]) == own | inherited

    rows = ["".join(text for text, _ in row.words) for row in listing.rows if row.place[1]]
    assert max(map(len, rows)) <= 16
    assert "".join("".join(rows).split()) == "".join((child.read_text() + MOLE).split())

    workshop.edit("0.5s", "2s")
    edited = workshop.stage().library
    texts = source_lines(vole, library), source_lines(edited.behaviours["vole"], edited)
    assert changed_lines(*texts) == [(workshop.script, 10)]


def test_values_are_shown_as_a_script_would_write_them():
    shown = (
        format_value(90, DURATION),
        format_value(7.5, SPEED),
        format_value((3, 4), TILE),
        format_value(("up",)),
        format_value(True),
    )
    assert shown == ("1.5s", "7.5 tiles/s", "(3, 4)", "[up]", "true")


@pytest.mark.parametrize("before", ["", "\t\t", "a + " * 60])
def test_the_caret_stays_under_the_mistake(tmp_path, before):
    problem = Problem(tmp_path, "", "", "error", 1, len(before) + 1, 4, f"{before}oops + 1")
    line, carets = underlined(problem, 40)
    assert line[carets.index("^") : len(carets)] == "oops"


@sweep(LEVELS[::5], "dots/*")
def test_any_keys_in_any_order_leave_a_true_recording(app, tmp_path, path):
    game, chance = Game(app, path), random.Random(path.name)
    tools = "BACKSPACE", "COMMA", "PERIOD", "ENTER", "F2", "F3", "F4", "R"
    game.tap("TAB")
    for _ in range(60):
        game.run(chance.randint(1, 25), chance.choice((*tools, "LEFT", "RIGHT", "SPACE")))
    game.draw(chance.choice([(320, 180), (500, 900), (1900, 300)]))
    write_recording(tmp_path / "run", game.recorder.runs)
    assert {playback.verify() for playback in playbacks(tmp_path / "run")} == {None}


def test_the_viewer_winds_both_ways_and_stops_where_a_run_differs(app, workshop, tmp_path):
    sound, changed = (record(workshop.stage(), [0] * 200) for _ in range(2))
    changed.keys[9] = RIGHT
    write_recording(tmp_path / "run", [sound, changed])
    runs, game = playbacks(tmp_path / "run"), Game(app)
    app.push(ReplayScreen(app, next(runs), runs))
    game.run(30, "RIGHT")
    assert game.screen.caption == "End of the replay"
    game.run(10, "LEFT")
    assert game.screen.playback.world.tick == 190
    game.tap("N", "TAB")
    game.run(50)
    assert game.screen.playback.world.tick == game.screen.playback.first_difference == 10
    assert game.draw()[1].getbbox() == (0, 0, 1280, 720)
    game.tap("ESCAPE")
    assert not app.screens
