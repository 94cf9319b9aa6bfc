"""Passes the events of pyglet's controllers on to `Pads`."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Final

import pyglet

from wiles.ui.input.pads import Pads

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager
    from pyglet.math import Vec2

_BUTTONS: Final = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
}


class Gamepads:
    """Its `on_` methods are pyglet's events, for the manager and for every controller."""

    def __init__(self, pads: Pads) -> None:
        self._pads = pads
        self._manager: ControllerManager | None = None

    def watch(self) -> None:
        """Listens to the controllers that are plugged in, now and later."""
        if pyglet.options.headless:
            return
        # A container or WSL has no /dev/input, and so no controllers.
        with suppress(OSError):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Controller) -> None:
        # Opening fails if the controller has gone again, or belongs to another program.
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            controller.push_handlers(self)
            self._pads.connect(controller)

    def on_disconnect(self, controller: Controller) -> None:
        controller.remove_handlers(self)
        self._pads.disconnect(controller)

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        self._pads.button(controller, _BUTTONS.get(trigger, trigger.upper()), value)

    def on_button_press(self, controller: Controller, button: str) -> None:
        self.on_trigger_motion(controller, button, 1)

    def on_button_release(self, controller: Controller, button: str) -> None:
        self.on_trigger_motion(controller, button, 0)

    # pyglet's y runs upward.
    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._pads.stick(controller, "dpad", vector.x, -vector.y)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._pads.stick(controller, "stick", vector.x, -vector.y)
