"""Held keys, the mouse and rebinding, across screens."""

import pytest

from fake_platform import begin, reach, tap, wait
from plain_maps import LONG_CORRIDOR, TRAP
from wiles.sim.core.keys import ACTION, RIGHT
from wiles.ui.drawing.painter import ImagePainter
from wiles.ui.screens.options import Options
from wiles.ui.screens.rebinding import Keys, PadButtons
from wiles.ui.screens.title import TitleScreen
from wiles.ui.storage.saves import Saves


@pytest.mark.parametrize("held_at", [0, 1])
@pytest.mark.parametrize("keys", ["ESCAPE ESCAPE", "ESCAPE SPACE", "R R", "BACKSPACE"])
def test_a_held_key_outlasts_a_menu(app, plain_map, keys, held_at):
    campaign = begin(app, plain_map(LONG_CORRIDOR))
    tap(app, "UP", *keys.split()[:held_at])
    app.key_down("D")
    tap(app, *keys.split()[held_at:])
    wait(app, 5)
    assert campaign.session.world.keys == RIGHT


def test_a_key_held_since_the_initials_page_plays_after_continue(app, plain_map):
    campaign = begin(app, plain_map(TRAP))
    reach(app, "Game over")
    tap(app, "ENTER")
    app.key_down("D")
    tap(app, "ESCAPE", "ENTER")
    assert (campaign.session.world.tick, campaign.session.world.keys) == (1, RIGHT)


def test_the_jump_that_resumes_is_not_a_jump_but_one_already_held_is(app, plain_map):
    world = begin(app, plain_map(LONG_CORRIDOR)).session.world
    tap(app, "UP", "ESCAPE")
    app.key_down("SPACE")
    wait(app, 2)
    assert world.keys == 0
    app.key_down("Z")
    tap(app, "ESCAPE", "ESCAPE")
    assert world.keys == ACTION


def click(app, x, y):
    """At a point of the canvas, in a window twice its size with bars above and below."""
    app.draw(ImagePainter())
    app.click(2 * x, 2 * y + 40, (1280, 800))
    wait(app, 1)


def test_the_mouse_alone_goes_from_the_title_into_a_level(app):
    app.push(TitleScreen(app))
    seen = []
    for spot in app.screens[-1].menu.row(0, 212, 118).middle, (80, 140), (150, 80), (290, 349):
        click(app, *spot)
        seen.append(app.screens[-1].caption)
    assert (seen[0], seen[-1]) == ("Choose a game", "Get ready")


def test_the_mouse_selects_adjusts_and_goes_back(app):
    app.push(options := Options(app))
    app.draw(ImagePainter())
    app.mouse_move(320, 103, (640, 360))
    assert options.menu.index == 1
    click(app, 405, 85)
    click(app, 478, 103)
    assert (app.settings.music_volume, app.settings.effects_volume) == (5, 9)
    click(app, 400, 349)
    assert app.screens == []


def test_the_mouse_enters_initials(app, plain_map):
    begin(app, plain_map(TRAP))
    reach(app, "Game over")
    tap(app, "ENTER")
    for spot in (294, 210), (398, 242):
        click(app, *spot)
    assert app.saves.high_scores("own")[0].initials == "ABA"


@pytest.mark.parametrize("key", ["I", "ESCAPE"])
def test_a_rebinding_error_goes_with_the_next_good_key(app, key):
    app.push(page := Keys(app))
    tap(app, "ENTER", "M")
    assert page.error and not app.settings.muted
    tap(app, key)
    assert (page.error, app.screens) == ("", [page])


def test_a_pad_rebinds_its_own_buttons(app):
    pads = app.controls.pads
    pads.connect("pad")
    app.push(page := PadButtons(app))
    for button in "A", "dpad up", "B":
        pads.button("pad", button, 1)
        pads.button("pad", button, 0)
    assert app.screens == [page]
    saved = Saves.open(app.platform.storage).settings.pad_bindings
    assert saved == {"action": ["B"], "run": ["A", "X"]}
    app.pop()
    pads.button("pad", "B", 1)
    assert app.controls.take_keys() == ACTION
