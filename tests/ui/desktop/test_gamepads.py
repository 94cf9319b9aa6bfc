import pytest

pytest.importorskip("arcade", exc_type=ImportError)

import pyglet
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from wiles.sim.core.keys import ACTION, LEFT, RIGHT, RUN, UP
from wiles.ui.desktop.gamepads import Gamepads
from wiles.ui.input.controls import Controls
from wiles.ui.storage.settings import Settings


@pytest.fixture
def commands():
    return []


@pytest.fixture
def controls(commands):
    return Controls(Settings(), {}, commands.append, lambda: commands.append("lost"))


@pytest.fixture
def gamepads(controls):
    return Gamepads(controls.pads)


def ticks(controls, count):
    return [controls.take_keys() for _ in range(count)]


class Pad(EventDispatcher):
    """Stands in for a controller, and sends the events that pyglet's does."""

    event_types = pyglet.input.Controller.event_types

    def open(self):
        pass

    def send(self, event, *arguments):
        self.dispatch_event(f"on_{event}", self, *arguments)


@pytest.fixture
def pad(gamepads):
    pad = Pad()
    gamepads.on_connect(pad)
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


def test_unplugging_releases_only_its_own_keys(controls, gamepads, commands, pad):
    controls.key_down("LEFT")
    pad.send("button_press", "x")
    assert controls.take_keys() == LEFT | RUN
    gamepads.on_disconnect(pad)
    assert (controls.take_keys(), commands[-1]) == (LEFT, "lost")
    assert not controls.pads.connected
    gamepads.on_connect(pad)
    pad.send("button_press", "a")
    assert commands == ["left", "lost", "accept"]


def test_controllers_are_found_at_the_start_and_later(monkeypatch, controls, gamepads, commands):
    early, late = Pad(), Pad()
    manager = pyglet.input.base.ControllerManager()
    manager.get_controllers = lambda: [early]
    monkeypatch.setattr(pyglet.options, "headless", False)
    monkeypatch.setattr(pyglet.input, "ControllerManager", lambda: manager)
    gamepads.watch()
    manager.dispatch_event("on_connect", late)
    early.send("button_press", "a")
    late.send("button_press", "x")
    manager.dispatch_event("on_disconnect", early)
    assert ticks(controls, 2) == [ACTION | RUN, RUN]
    assert commands == ["accept", "lost"]


def test_a_machine_without_input_devices_has_a_keyboard(monkeypatch, controls, gamepads, commands):
    def missing():
        raise FileNotFoundError("/dev/input")

    monkeypatch.setattr(pyglet.options, "headless", False)
    monkeypatch.setattr(pyglet.input, "ControllerManager", missing)
    gamepads.watch()
    controls.key_down("ENTER")
    assert commands == ["accept"]


def test_a_trigger_can_be_bound(controls, pad):
    assert controls.seats[0].buttons.rebind("run", "RT")
    pad.send("trigger_motion", "righttrigger", 0.8)
    assert controls.take_keys() == RUN
