"""Game controllers, plugged in at any time. Buttons, d-pads and sticks all become presses."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TYPE_CHECKING, Final

import pyglet

from wiles.sim.keys import ACTION, KEY_FOR, RUN
from wiles.space import STEP

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager
    from pyglet.math import Vec2

# A stick presses at one lean and lets go at a lesser one, so that it cannot chatter in between.
PRESS_LEAN: Final = 0.5
RELEASE_LEAN: Final = 0.35

_BUTTONS: Final[dict[str, tuple[int, str | None]]] = {
    "a": (ACTION, "accept"),
    "b": (RUN, "back"),
    "x": (RUN, None),
    "start": (0, "pause"),
    "back": (0, "back"),
}


class Gamepads:
    """Its `on_` methods are pyglet's events, for the manager and for every controller."""

    def __init__(
        self,
        press: Callable[[Hashable, int, str | None], None],
        release: Callable[[Hashable], None],
        on_unplugged: Callable[[], object],
    ) -> None:
        self._press = press
        self._release = release
        self._on_unplugged = on_unplugged
        self._manager: ControllerManager | None = None
        self._down: dict[Controller, set[str]] = {}

    @property
    def connected(self) -> bool:
        return bool(self._down)

    def watch(self) -> None:
        """Listen to the controllers that are plugged in, now and later."""
        if pyglet.options.headless:
            return
        # A container or WSL has no /dev/input, and so no controllers.
        with suppress(OSError):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Controller) -> None:
        # One that cannot be opened, being gone again or another program's, is left out.
        with suppress(OSError, pyglet.input.DeviceException):
            controller.open()
            controller.push_handlers(self)
            self._down[controller] = set()

    def on_disconnect(self, controller: Controller) -> None:
        if controller not in self._down:
            return
        controller.remove_handlers(self)
        for part in self._down.pop(controller):
            self._release((controller, part))
        self._on_unplugged()

    def on_button_press(self, controller: Controller, button: str) -> None:
        if button in _BUTTONS:
            self._push(controller, button, *_BUTTONS[button])

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._let_go(controller, button)

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._lean(controller, "dpad", vector)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._lean(controller, stick, vector)

    def _lean(self, controller: Controller, stick: str, vector: Vec2) -> None:
        for way, (dx, dy) in STEP.items():
            lean = vector.x * dx - vector.y * dy  # A controller's y runs upward.
            if lean >= PRESS_LEAN:
                self._push(controller, f"{stick} {way}", KEY_FOR[way], way)
            elif lean < RELEASE_LEAN:
                self._let_go(controller, f"{stick} {way}")

    def _push(self, controller: Controller, part: str, bit: int, command: str | None) -> None:
        if part not in self._down[controller]:
            self._down[controller].add(part)
            self._press((controller, part), bit, command)

    def _let_go(self, controller: Controller, part: str) -> None:
        self._down[controller].discard(part)
        self._release((controller, part))
