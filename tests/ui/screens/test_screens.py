"""The screens, worked through the app with no window."""

from random import Random

import pytest

from fake_platform import MemoryStorage, begin, fake_app, pick, reach, tap
from plain_maps import CORRIDOR, LONG_CORRIDOR, TRAP
from tiled_files import layer, objects, thing, tileset
from wiles.authoring.recording.file_format import write_recording
from wiles.authoring.recording.recorder import record
from wiles.games.finding import built_in_games
from wiles.games.model import loose_levels
from wiles.sim.core.keys import RIGHT
from wiles.sim.load.build import load_stage
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.screens.demo import DEMO_TICKS, Demo
from wiles.ui.screens.how_to_play import HowToPlay
from wiles.ui.screens.title import IDLE_TICKS, TitleScreen
from wiles.ui.storage.saves import Saves


@pytest.fixture
def speaker(app):
    return app.platform.speaker


@pytest.mark.parametrize("rate", [30, 60, 75, 144])
@pytest.mark.parametrize("speed", [100, 70])
def test_play_keeps_its_pace_at_any_refresh_rate(app, plain_map, rate, speed):
    app.settings.play_speed = speed
    world = begin(app, plain_map(LONG_CORRIDOR)).session.world
    app.key_down("RIGHT")
    for _ in range(2 * rate):
        app.advance(1 / rate)
    assert world.tick == pytest.approx(120 * speed / 100, abs=1)


def test_a_stall_does_not_make_play_leap_ahead(app, plain_map):
    world = begin(app, plain_map(LONG_CORRIDOR)).session.world
    app.key_down("RIGHT")
    app.advance(10)
    assert 0 < world.tick < 10


def test_nothing_moves_while_paused(app, plain_map):
    world = begin(app, plain_map(LONG_CORRIDOR)).session.world
    tap(app, "RIGHT", "ESCAPE", "DOWN", "UP")
    assert (app.screens[-1].caption, world.tick) == ("Paused", 1)
    tap(app, "ENTER")
    assert world.tick == 2


def test_a_key_named_on_the_pause_screen_works_there(app, plain_map):
    campaign = begin(app, plain_map(LONG_CORRIDOR))
    tap(app, "RIGHT", "ESCAPE")
    reach(app, "Paused")
    tap(app, "R", "R")
    assert (app.screens[-1].caption, campaign.session.world.tick) == ("Get ready", 0)


def test_a_controller_alone_starts_a_level_and_unplugging_it_pauses(app):
    pads, pad = app.controls.pads, "a pad"
    app.push(TitleScreen(app))
    pads.connect(pad)
    for _ in ("play", "the game", "the level", "how to play"):
        pads.button(pad, "A", 1)
        pads.button(pad, "A", 0)
    assert app.screens[-1].caption == "Get ready"
    pads.disconnect(pad)
    reach(app, "Paused")


def test_the_score_is_carried_through_to_the_ending_and_the_table(app, speaker, plain_map):
    campaign = begin(app, plain_map(CORRIDOR, "1.tmx"), plain_map(CORRIDOR, "2.tmx"))
    for _ in range(2):
        reach(app, "Level clear")
        tap(app, "ENTER")
    assert campaign.session.world.score == 40
    reach(app, "Your Levels complete")
    reach(app, "A new high score", tapping="ENTER")
    tap(app, "UP", "RIGHT", "Z", "KEY_7", "ENTER")
    reach(app, "High scores")
    assert [row[:3] for row in app.saves.high_scores("own")] == [("BZ7", 40, "2")]
    assert {"ready", "dot", "win", "high_score"} <= set(speaker.heard)


def test_an_assisted_run_sets_no_record(app, plain_map):
    path = plain_map(CORRIDOR)
    begin(app, path).session.assisted = True
    reach(app, "Level clear")
    tap(app, "ENTER")
    assert app.screens == []
    assert not app.saves.high_scores("own")
    assert not app.saves.is_cleared(str(path.resolve()))


def test_restarting_gives_back_no_lives_but_continuing_does(app, plain_map):
    campaign = begin(app, plain_map(TRAP))
    while campaign.session.world.lives == 3:
        tap(app, "RIGHT")
    tap(app, "R", "R")
    assert (campaign.session.world.lives, campaign.session.world.score) == (2, 0)
    reach(app, "Game over")
    tap(app, "ENTER", "ESCAPE", "ENTER")
    assert (campaign.session.world.lives, campaign.session.world.score) == (3, 0)
    assert len(app.saves.high_scores("own")) == 1


def test_a_broken_level_says_so_and_can_be_tried_again(app, plain_map):
    begin(app, plain_map("###\n#.#\n###"))
    reach(app, "This level cannot be played")
    plain_map(CORRIDOR)
    tap(app, "ENTER")
    assert app.screens[-1].caption == "Get ready"


def test_a_damaged_image_is_refused_before_the_level_is_drawn(app, desk):
    path = desk.map(tileset(), layer(), objects(thing(type="player")))
    sheet = desk.folder / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:60])
    begin(app, path)
    reach(app, "This level cannot be played")


def test_a_level_with_no_tune_plays_that_of_its_goal(app, speaker, plain_map):
    begin(app, plain_map(CORRIDOR))
    tap(app, "RIGHT")
    assert speaker.tunes == ["dots"]


def test_a_demo_plays_the_recording_beside_its_map(app, plain_map):
    path = plain_map(LONG_CORRIDOR)
    write_recording(path.with_suffix(".replay"), [record(load_stage(path), [RIGHT] * 400)])
    demo, ticks = Demo(loose_levels([path]), path, app.settings), 0
    while demo.ticks_left:
        demo.tick()
        ticks += 1
    assert ticks < 400 < DEMO_TICKS  # it was cut short by winning


def test_the_title_steps_aside_for_its_demo_and_enter_still_plays(app):
    app.push(TitleScreen(app))
    tap(app, "UP")
    for _ in range(IDLE_TICKS + 60):
        app.advance(1 / 60)
    app.draw(ImagePainter())
    tap(app, "ENTER")
    assert app.screens[-1].caption == "Choose a game"


def test_options_and_keys_are_saved_as_they_change(app):
    app.push(TitleScreen(app))
    pick(app, "Options")
    tap(app, "LEFT", "UP", "ENTER")
    reach(app, "Keys")
    tap(app, "ENTER", "TAB", "I")
    saved = Saves.open(app.platform.storage).settings
    assert (saved.music_volume, saved.bindings["up"][0]) == (5, "I")


def test_a_damaged_save_is_reported_on_the_screen(app):
    def picture(app):
        app.push(TitleScreen(app))
        app.advance(1 / 60)
        app.draw(painter := ImagePainter())
        return painter.image.tobytes()

    assert picture(fake_app(MemoryStorage(b"{"))) != picture(app)


@pytest.mark.parametrize("seed", range(2))
def test_every_screen_stands_up_to_random_keys(app, plain_map, seed):
    plain_map(TRAP, "tiled_maps/trap.tmx")
    plain_map("#", "tiled_maps/broken.tmx")
    keys = ["ENTER"] * 3 + ["UP", "DOWN", "LEFT", "RIGHT", "ESCAPE", "SPACE", "R"]
    random, seen = Random(seed), set()
    for _ in range(400):
        if not app.screens:
            app.push(TitleScreen(app))
        if (caption := app.screens[-1].caption) not in seen:
            seen.add(caption)
            app.draw(ImagePainter())
        tap(app, random.choice(keys))
    assert len(seen) > 5


def test_help_with_more_than_six_lessons_has_pages(app):
    game = next(each for each in built_in_games() if len(each.lessons) > 12)
    app.push(HowToPlay(app, game))
    pages = []
    for _ in range(4):
        app.screens[-1].age = 0
        app.screens[-1].draw(painter := ImagePainter(), 1.0)
        pages.append(painter.image.crop((30, 54, 610, 280)).tobytes())
        tap(app, "RIGHT")
    assert len(set(pages)) == 3 and pages[0] == pages[3]
