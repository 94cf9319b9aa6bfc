"""A score is not lost by accident, however the run ends."""

import pytest

from fake_platform import begin, reach, tap, wait
from plain_maps import CORRIDOR, ONE_DOT, TRAP
from wiles.ui.app import JUMP_GUARD_TICKS
from wiles.ui.input.keys import Modifiers


def table(app):
    return [row[:2] for row in app.saves.high_scores("own")]


def caption(app):
    return app.screens[-1].caption


@pytest.fixture
def scored(app, plain_map):
    """A level in play, with 10 points."""
    campaign = begin(app, plain_map(ONE_DOT))
    tap(app, *["RIGHT"] * 30)
    assert campaign.session.world.score == 10
    return campaign


def test_quitting_from_the_pause_menu_asks_for_initials(app, scored):
    tap(app, "ESCAPE", "UP", "ENTER", "J", "O", "E", "ENTER", "ENTER")
    app.close()
    assert (table(app), app.screens) == ([("JOE", 10)], [])


@pytest.mark.parametrize(
    ("keys", "initials"),
    [("", "AAA"), ("ESCAPE", "AAA"), ("R R", "AAA"), ("ESCAPE UP ENTER J", "JAA"),
     ("ESCAPE UP ENTER ESCAPE", "AAA")],
)  # fmt: skip
def test_closing_enters_the_score_once(app, scored, keys, initials):
    tap(app, *keys.split())
    app.close()
    app.close()
    assert table(app) == [(initials, 10)]


def test_closing_just_after_a_win_keeps_the_clear(app, plain_map):
    campaign = begin(app, path := plain_map(CORRIDOR))
    while campaign.session.world.status == "playing":
        tap(app, "RIGHT")
    app.close()
    assert app.saves.best_score(str(path.resolve())) == 20


def test_leaving_a_broken_second_level_keeps_the_score(app, plain_map):
    begin(app, plain_map(CORRIDOR, "1.tmx"), plain_map("#", "2.tmx"))
    reach(app, "Level clear")
    tap(app, "ENTER", "ESCAPE")
    assert caption(app) == "A new high score"


def test_restart_asks_first_and_the_best_stays(app, scored):
    tap(app, "R", "SPACE")
    assert caption(app) == "Restart?"
    tap(app, "ENTER")
    assert scored.session.world.score == 10
    tap(app, "R", "DOWN", "ENTER")
    assert (scored.session.world.score, scored.best) == (0, 10)


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_jump_confirms_game_over_only_after_a_rest(app, plain_map, device):
    def jump():
        if device == "keyboard":
            tap(app, "SPACE")
        for pressure in (1, 0) if device == "pad" else ():
            app.controls.pads.button("pad", "A", pressure)

    app.controls.pads.connect("pad")
    begin(app, plain_map(TRAP))
    reach(app, "Game over")
    for _ in range(20):
        jump()
        wait(app, 30)
    assert caption(app) == "Game over"
    wait(app, JUMP_GUARD_TICKS)
    jump()
    assert caption(app) == "A new high score"


@pytest.mark.parametrize("key", ["TAB", "BACKSPACE"])
@pytest.mark.parametrize("before", [(), ("ESCAPE",)], ids=["playing", "paused"])
def test_a_tool_warns_before_it_voids_the_score(app, scored, key, before):
    tap(app, *before, key)
    assert caption(app).endswith("?")
    tap(app, "ESCAPE")
    assert scored.best == 0
    tap(app, key, key)
    assert (scored.best, app.screens[-1].devtools.in_use) == (None, True)
    app.close()
    assert table(app) == []


def test_switching_windows_is_not_the_inspector(app, scored):
    app.key_down("TAB", Modifiers.ALT)
    assert (len(app.screens), scored.best) == (1, 0)


def test_game_over_says_that_the_run_was_assisted(app, plain_map):
    begin(app, plain_map(TRAP))
    tap(app, "TAB", "TAB")
    reach(app, "Game over")
    assert "no high score" in " ".join(app.screens[-1].note)


@pytest.mark.parametrize("keys", ["ESCAPE", "ESCAPE UP ENTER"])
def test_a_pad_that_sleeps_does_nothing_in_a_menu(app, scored, keys):
    app.controls.pads.connect("pad")
    tap(app, *keys.split())
    screen = app.screens[-1]
    app.controls.pads.disconnect("pad")
    assert (app.screens[-1], table(app)) == (screen, [])
