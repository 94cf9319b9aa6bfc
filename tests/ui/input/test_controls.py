import pytest

pytest.importorskip("arcade", exc_type=ImportError)

import pyglet
from arcade import key
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from wiles.sim.keys import ACTION, LEFT, RIGHT, RUN, UP
from wiles.ui.desktop.gamepads import Gamepads
from wiles.ui.input.bindings import Bindings
from wiles.ui.input.controls import REPEAT_DELAY, REPEAT_INTERVAL, Controls
from wiles.ui.storage.settings import ACTIONS, Settings


@pytest.fixture
def commands():
    return []


@pytest.fixture
def controls(commands, monkeypatch):
    # Whatever is plugged into the machine that runs the tests stays out of them.
    monkeypatch.setattr(Gamepads, "watch", lambda _: None)
    return Controls(Settings(), commands.append)


def tap(controls, symbol):
    controls.key_down(symbol)
    controls.key_up(symbol)


def ticks(controls, count):
    return [controls.take_keys() for _ in range(count)]


def test_a_tap_between_ticks_lasts_one_tick(controls):
    tap(controls, key.SPACE)
    assert ticks(controls, 2) == [ACTION, 0]


def test_a_second_press_between_ticks_is_seen_as_a_second_press(controls):
    controls.key_down(key.SPACE)
    assert ticks(controls, 2) == [ACTION, ACTION]
    controls.key_up(key.SPACE)
    tap(controls, key.SPACE)
    assert ticks(controls, 3) == [0, ACTION, 0]


def test_an_action_is_held_until_all_its_keys_are_up(controls):
    controls.key_down(key.LEFT)
    tap(controls, key.A)
    assert ticks(controls, 2) == [LEFT, LEFT]


def test_the_later_of_two_opposite_ways_wins(controls):
    for symbol in (key.LSHIFT, key.LEFT, key.RIGHT):
        controls.key_down(symbol)
    assert ticks(controls, 2) == [RIGHT | RUN] * 2
    controls.key_up(key.RIGHT)
    assert controls.take_keys() == LEFT | RUN


def test_keys_give_menu_commands(controls, commands):
    for symbol in (key.W, key.DOWN, key.ENTER, key.Z, key.X, key.Q, key.ESCAPE, key.P):
        tap(controls, symbol)
    assert commands == ["up", "down", "accept", "accept", "pause", "pause"]


def test_the_press_that_closes_a_menu_is_not_a_jump():
    controls = Controls(Settings(), lambda _: controls.release_all())
    controls.key_down(key.SPACE)
    assert controls.take_keys() == 0


def test_only_a_held_direction_repeats(controls, commands):
    controls.key_down(key.DOWN)
    for dt in (REPEAT_DELAY / 2, REPEAT_DELAY / 2, REPEAT_INTERVAL / 2, 60):
        controls.update(dt)
    controls.key_up(key.DOWN)
    controls.update(60)
    controls.key_down(key.ENTER)
    controls.update(60)
    assert commands == ["down"] * 3 + ["accept"]


def test_rebinding_a_taken_key_swaps_and_arrows_still_work_menus(controls, commands):
    assert controls.rebind("up", key.P)
    assert (controls.key_names("up"), controls.key_names("pause")) == (["P", "W"], ["Up"])
    tap(controls, key.P)
    tap(controls, key.UP)
    assert (controls.take_keys(), commands) == (UP, ["up", "up"])
    controls.reset_bindings()
    assert controls.key_names("up") == ["Up", "W"]


@pytest.mark.parametrize(
    "name", ["TAB", "BACKSPACE", "F1", "F12", "M", "R", "COMMA", "PERIOD", "ENTER", "ESCAPE"]
)
def test_reserved_keys_cannot_be_bound(controls, name):
    assert not controls.rebind("action", getattr(key, name))
    assert controls.key_names("action") == ["Space", "Z"]


KEYS = [key.UP, key.W, key.P, key.SPACE, key.Z, key.Q, key.KEY_1, key.NUM_4, key.TAB, 1 << 40]


@hypothesis_settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(KEYS))))
def test_no_rebinding_strands_an_action(changes):
    settings = Settings()
    bindings = Bindings(settings)
    for action, symbol in changes:
        if bindings.rebind(action, symbol):
            assert bindings.action_of(symbol) == action
    for action in ACTIONS:
        assert {bindings.action_of(getattr(key, n)) for n in settings.bindings[action]} == {action}


@pytest.mark.parametrize(
    ("names", "labels"),
    [(["i", "NO_SUCH_KEY", "TAB"], ["I"]), ([], ["Up", "W"]), (["P"], ["Up", "W"])],
)
def test_hand_edited_bindings_are_made_usable(names, labels):
    settings = Settings()
    settings.bindings["up"] = names
    assert Bindings(settings).labels("up") == labels


class Pad(EventDispatcher):
    """Stands in for a controller, and sends the events that pyglet's does."""

    event_types = pyglet.input.Controller.event_types

    def open(self):
        pass

    def send(self, event, *arguments):
        self.dispatch_event(f"on_{event}", self, *arguments)


@pytest.fixture
def pad(controls):
    pad = Pad()
    controls.gamepads.on_connect(pad)
    return pad


def test_buttons_and_dpad(controls, commands, pad):
    for button in ("a", "x", "b", "start", "back", "guide"):
        pad.send("button_press", button)
        pad.send("button_release", button)
    pad.send("dpad_motion", Vec2(-1, 1))
    assert ticks(controls, 2) == [ACTION | RUN | UP | LEFT, UP | LEFT]
    assert commands == ["accept", "back", "pause", "back", "up", "left"]


def test_the_stick_has_a_dead_zone_and_does_not_chatter(controls, commands, pad):
    seen = []
    pad.send("stick_motion", "rightstick", Vec2(1, 0))
    for x in (0.2, 0.45, 0.55, 0.45, 0.55, 0.2):
        pad.send("stick_motion", "leftstick", Vec2(x, 0.1))
        seen.append(controls.take_keys())
    assert seen == [0, 0, RIGHT, RIGHT, RIGHT, 0]
    assert commands == ["right"]


def test_unplugging_releases_only_its_own_keys_and_pauses(controls, commands, pad):
    controls.key_down(key.LEFT)
    pad.send("button_press", "x")
    assert controls.take_keys() == LEFT | RUN
    controls.gamepads.on_disconnect(pad)
    assert (controls.take_keys(), commands[-1]) == (LEFT, "pause")
    assert not controls.gamepads.connected
    controls.gamepads.on_connect(pad)
    pad.send("button_press", "a")
    assert commands == ["left", "pause", "accept"]


def test_controllers_are_found_at_the_start_and_later(monkeypatch, commands):
    early, late = Pad(), Pad()
    manager = pyglet.input.base.ControllerManager()
    manager.get_controllers = lambda: [early]
    monkeypatch.setattr(pyglet.options, "headless", False)
    monkeypatch.setattr(pyglet.input, "ControllerManager", lambda: manager)
    controls = Controls(Settings(), commands.append)
    manager.dispatch_event("on_connect", late)
    early.send("button_press", "a")
    late.send("button_press", "x")
    manager.dispatch_event("on_disconnect", early)
    assert ticks(controls, 2) == [ACTION | RUN, RUN]
    assert commands == ["accept", "pause"]


def test_a_machine_without_input_devices_has_a_keyboard(monkeypatch, commands):
    def missing():
        raise FileNotFoundError("/dev/input")

    monkeypatch.setattr(pyglet.options, "headless", False)
    monkeypatch.setattr(pyglet.input, "ControllerManager", missing)
    tap(Controls(Settings(), commands.append), key.ENTER)
    assert commands == ["accept"]
