"""Endless, from its page to its table, and the autoplayer's marks."""

from dataclasses import replace
from datetime import date

import pytest

from fake_platform import pick, reach, tap, wait
from wiles.authoring.live.session import Session
from wiles.authoring.recording.model import checksum
from wiles.games.finding import built_in_games
from wiles.games.loading import load_game
from wiles.games.model import Mark, loose_levels
from wiles.sim.core.keys import LEFT, RIGHT
from wiles.sim.load.build import load_stage
from wiles.ui.games import games_on_offer
from wiles.ui.screens.title import TitleScreen
from wiles.ui.storage.marks import AUTOPLAYER, with_marks
from wiles.ui.storage.save_format import HighScore

LANE = "######\n#P.. #\n######"
SHIPPED = [game for game in built_in_games() if game.endless]


@pytest.fixture
def game(plain_map):
    plain_map(LANE, "quest/first.tmx")
    path = plain_map(LANE, "quest/Again.tmx", rules="endless, chain", time_limit="2s")
    (path.parent / "game.toml").write_text('endless = "again"')
    return load_game(path.parent)


def open_endless(app, game):
    app.platform = replace(app.platform, today=lambda: date(2031, 2, 3))
    app.push(TitleScreen(app, game))
    pick(app, "Endless")
    reach(app, "Endless")


def test_the_endless_map_is_neither_a_level_nor_a_loose_map(game):
    assert ([path.name for path in game.maps], game.problems) == (["first.tmx"], ())
    assert games_on_offer(game.file.parent, game.file.parent)[-1].maps == ()


def test_a_missing_endless_map_is_reported(game):
    game.file.write_text('endless = "agian.tmx"')
    (problem,) = load_game(game.file.parent).problems
    assert (problem.code, "Again.tmx" in problem.message) == ("missing-level", True)


@pytest.mark.parametrize(
    ("keys", "right", "records"),
    [((), "RIGHT", "endless:"), (("DOWN", "RIGHT"), "D", "endless:together:")],
)
def test_a_run_has_the_days_seed_speeds_up_and_goes_in_its_own_table(
    app, game, keys, right, records
):
    open_endless(app, game)
    tap(app, *keys, "ENTER", "ENTER", *[right] * 60)
    play = app.screens[-1]
    assert (play.session.world.seed, play.pace) == (20310203, 1.06)
    reach(app, "Game over", tapping="F9")
    pick(app, "Try again")
    tap(app, *["ENTER"] * 5)
    wait(app, 2)
    progress = app.games.open(game).progress
    assert [row.level for row in progress.under(records).high_scores] == ["Round 2"]
    assert (progress.high_scores, app.screens[-1].session.world.lives) == ([], 3)


def test_rewind_and_reload_cross_a_refill(game):
    session, keys = Session(load_stage(game.endless)), [RIGHT] * 40 + [LEFT] * 40
    for each in keys:
        session.step(each)
    end = checksum(session.world), session.world.scoreboard.refills
    session.rewind(len(keys))
    assert session.world.scoreboard.refills == 0
    for tick, each in enumerate(keys):
        session.step(each)
        if tick == 45:
            session.reload(load_stage(game.endless))
    assert (checksum(session.world), 2) == end


def test_three_games_have_an_endless_map_that_loads():
    assert {game.key for game in SHIPPED} >= {"paint", "dots", "heist"}
    for game in SHIPPED:
        stage = load_stage(game.endless)
        assert ("refill" in stage.words, stage.warnings) == (True, ())


def test_marks_fill_only_the_free_rows():
    game = replace(loose_levels([]), marks=(Mark(5), Mark(500), Mark(50)))
    own = [HighScore("ADA", score, "", "") for score in range(108, 100, -1)]
    rows = [row[:2] for row in with_marks(own, game, "")]
    assert (len(rows), rows[0], rows[-1]) == (10, (AUTOPLAYER, 500), (AUTOPLAYER, 50))
    assert with_marks(own, game, "together:") == own
