"""The keyboard and game controllers, turned into the simulation's keys and into menu commands.

Every press is offered both ways: as a bit in the next `take_keys`, and as a call of `on_command`.
A screen heeds the one it wants, and calls `release_all` when play starts or resumes so that the
press that closed a menu is not also a jump.
"""

from collections.abc import Callable, Hashable
from typing import Final

from arcade import key

from wiles.sim.keys import ACTION, DOWN, KEY_FOR, KEY_NAMED, LEFT, RIGHT, RUN, UP
from wiles.ui.desktop.gamepads import Gamepads
from wiles.ui.input.bindings import Bindings
from wiles.ui.storage.settings import Settings

REPEAT_DELAY: Final = 0.35
REPEAT_INTERVAL: Final = 0.09

# However the keys are bound, these work the menus.
_MENU_KEYS: Final = {
    key.UP: "up",
    key.DOWN: "down",
    key.LEFT: "left",
    key.RIGHT: "right",
    key.ENTER: "accept",
    key.NUM_ENTER: "accept",
    key.ESCAPE: "pause",
}
_COMMAND_FOR: Final[dict[str | None, str]] = {
    "action": "accept",
    "pause": "pause",
    **{way: way for way in KEY_FOR},
}
_OPPOSITE: Final = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}


class Controls:
    def __init__(self, settings: Settings, on_command: Callable[[str], object]) -> None:
        self._on_command = on_command
        self._bindings = Bindings(settings)
        self._held: dict[Hashable, int] = {}
        """The bit of each key, button or stick that is down, oldest first."""
        self._tapped: list[int] = []
        self._last_keys = 0
        self._repeating: tuple[Hashable, str] | None = None
        self._repeat_in = 0.0
        self.gamepads = Gamepads(self._press, self._release, lambda: on_command("pause"))
        self.gamepads.watch()

    def key_down(self, symbol: int) -> None:
        action = self._bindings.action_of(symbol)
        command = _MENU_KEYS.get(symbol) or _COMMAND_FOR.get(action)
        self._press(symbol, KEY_NAMED.get(action or "", 0), command)

    def key_up(self, symbol: int) -> None:
        self._release(symbol)

    def take_keys(self) -> int:
        """The keys for one tick: all that are down, or have been since the last."""
        keys = 0
        for bit in (*self._held.values(), *self._tapped):
            # Of two opposite ways the later wins, so rolling from one key to the other is crisp.
            keys = keys & ~_OPPOSITE.get(bit, 0) | bit
        # A button let go and pressed again within a tick is up for this one, or the simulation
        # would see one long press.
        self._tapped = [bit for bit in self._tapped if bit & self._last_keys & (ACTION | RUN)]
        self._last_keys = keys & ~sum(set(self._tapped))
        return self._last_keys

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()
        self._last_keys = 0
        self._repeating = None

    def update(self, dt: float) -> None:
        """Repeat the menu command of a direction that is being held."""
        if self._repeating is None:
            return
        self._repeat_in -= dt
        if self._repeat_in <= 0:
            self._repeat_in = REPEAT_INTERVAL
            self._on_command(self._repeating[1])

    def rebind(self, action: str, symbol: int) -> bool:
        """Make this the action's first key. False, and no change, if the key is reserved."""
        self.release_all()
        return self._bindings.rebind(action, symbol)

    def reset_bindings(self) -> None:
        self.release_all()
        self._bindings.reset()

    def key_names(self, action: str) -> list[str]:
        """The action's keys as a help card shows them, like ["Space", "Z"]."""
        return self._bindings.labels(action)

    def _press(self, source: Hashable, bit: int, command: str | None) -> None:
        if bit:
            if bit not in self._held.values():
                self._tapped.append(bit)
            self._held[source] = bit
        if command is not None:
            self._repeating = (source, command) if command in KEY_FOR else None
            self._repeat_in = REPEAT_DELAY
            # Last, because the command may well call release_all.
            self._on_command(command)

    def _release(self, source: Hashable) -> None:
        self._held.pop(source, None)
        if self._repeating is not None and self._repeating[0] == source:
            self._repeating = None
