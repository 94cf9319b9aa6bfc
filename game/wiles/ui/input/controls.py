"""The keyboard and pads, turned into the simulation's keys and into menu commands.

Every press is offered both ways: as a bit in a seat's next `take_keys`, and as a call of
`on_command`. A screen uses the one that it needs.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Final, NamedTuple

from wiles.sim.core.keys import KEY_FOR, KEY_NAMED
from wiles.ui.input.bindings import RESERVED, SHORTCUTS, Bindings
from wiles.ui.input.keys import KEYS, Key, Layout, label, printed
from wiles.ui.input.pads import BINDABLE, Pads
from wiles.ui.input.seat import SeatInput
from wiles.ui.storage.settings import (
    DEFAULT_BINDINGS,
    DEFAULT_PAD_BINDINGS,
    DEFAULT_PAIR_BINDINGS,
    Settings,
)

REPEAT_DELAY: Final = 0.35
REPEAT_INTERVAL: Final = 0.09

# These work the menus however the keys and buttons are bound.
_MENU_KEYS: Final = {
    **{direction.upper(): direction for direction in KEY_FOR},
    "ENTER": "accept",
    "NUM_ENTER": "accept",
    "ESCAPE": "pause",
}
_MENU_BUTTONS: Final = {"A": "accept", "B": "back", "BACK": "back", "START": "pause"}
_COMMAND_FOR: Final[dict[str | None, str]] = {
    "action": "accept",
    "pause": "pause",
    **{direction: direction for direction in KEY_FOR},
}


class Press(NamedTuple):
    name: str
    """A key, or a part of a pad."""
    pad: Hashable = None
    """None for the keyboard."""


class Controls:
    def __init__(
        self,
        settings: Settings,
        layout: Layout,
        on_command: Callable[[str], object],
        on_pad_lost: Callable[[], object],
    ) -> None:
        self._layout = layout
        self._on_command = on_command
        free = {key for key in KEYS - RESERVED if printed(key, layout) not in SHORTCUTS}
        keys = Bindings(settings.bindings, DEFAULT_BINDINGS, free)
        buttons = Bindings(settings.pad_bindings, DEFAULT_PAD_BINDINGS, BINDABLE)
        shared = partial(Bindings, settings.pair_bindings, DEFAULT_PAIR_BINDINGS, free)
        self.pair_keys = shared()
        self.solo = SeatInput(keys, buttons)
        self.pair = [SeatInput(shared(f"{number} "), buttons) for number in (1, 2)]
        self.seats = [self.solo]
        """Those in use. A key goes to the seat that binds it."""
        self.pads = Pads(self._pad_down, self._pad_up, on_pad_lost)
        self.capture: Callable[[Press], object] | None = None
        """While set, it gets every press instead of the game. It is for rebinding."""
        self.is_jump = False
        """Whether the latest command came from a key or button that is also jump."""
        self._down: set[Press] = set()
        self._confirming: Press | None = None
        """The press whose `accept` or `back` is being handled at this moment."""
        self._repeating: tuple[Press, str] | None = None
        self._repeat_in = 0.0

    def key_down(self, key: Key, *, silent: bool = False) -> None:
        """A `silent` key has been used by a screen. It counts as held, but gives no command."""
        seat = next((seat for seat in self.seats if seat.keys.action_of(key)), self.seats[0])
        action = seat.keys.action_of(key)
        command = None if silent else _MENU_KEYS.get(key) or _COMMAND_FOR.get(action)
        self._press(Press(key), seat, action, command)

    def key_up(self, key: Key) -> None:
        self._release(Press(key))

    def take_keys(self, seat: int = 0) -> int:
        return self.seats[seat].take_keys()

    def use_seats(self, count: int) -> None:
        """Changes between one player's keys and two players'."""
        if count != len(self.seats):
            for press in list(self._down):
                self._release(press)
            self.seats = self.pair if count > 1 else [self.solo]

    def seat_of(self, pad: Hashable) -> SeatInput:
        """Pads are dealt in turn. A lone pad is the second player's, who then needs no keys."""
        pads = self.pads.connected
        return self.seats[pads.index(pad) % len(self.seats) if len(pads) > 1 else -1]

    def has_pad(self, seat: int = 0) -> bool:
        return any(self.seat_of(pad) is self.seats[seat] for pad in self.pads.connected)

    def start_afresh(self) -> None:
        """Call it when a menu opens or closes. Keys that are held stay held.

        The exception is the press that worked the menu, which would otherwise also be a jump.
        """
        if self._confirming:
            self._release(self._confirming)
        self._repeating = None
        for seat in self.seats:
            seat.forget_taps()

    def release_keyboard(self) -> None:
        """Call it when the keyboard is lost, after which no key is reported as released."""
        for press in [press for press in self._down if press.pad is None]:
            self._release(press)

    def update(self, seconds: float) -> None:
        """Repeats the menu command of a direction that is being held."""
        if self._repeating is None:
            return
        self._repeat_in -= seconds
        if self._repeat_in <= 0:
            self._repeat_in = REPEAT_INTERVAL
            self._on_command(self._repeating[1])

    def shortcut_name(self, key: Key) -> Key:
        """Returns the name under which screens get a key: what is printed on it.

        Colemak has R where S is, so a key that plays the game is never given a shortcut's name.
        """
        name = printed(key, self._layout)
        is_bound = any(seat.keys.action_of(key) for seat in self.seats)
        return key if is_bound and name in SHORTCUTS else name

    def key_labels(self, action: str, seat: int = 0) -> list[str]:
        """Returns the action's keys as a prompt shows them, like ["Space", "Z"]."""
        return self.labels(self.seats[seat].keys.bound_to(action))

    def labels(self, keys: list[Key]) -> list[str]:
        return [label(printed(key, self._layout)) for key in keys]

    def _pad_down(self, pad: Hashable, part: str) -> None:
        seat = self.seat_of(pad)
        if direction := part.partition(" ")[2]:
            self._press(Press(part, pad), seat, direction, direction)
        else:
            action = seat.buttons.action_of(part)
            self._press(Press(part, pad), seat, action, _MENU_BUTTONS.get(part))

    def _pad_up(self, pad: Hashable, part: str) -> None:
        self._release(Press(part, pad))

    def _press(
        self, press: Press, seat: SeatInput, action: str | None, command: str | None
    ) -> None:
        if self.capture:
            self.capture(press)
            return
        self._down.add(press)
        if action in KEY_NAMED:
            seat.press(press, KEY_NAMED[action])
        if command is not None:
            self._repeating = (press, command) if command in KEY_FOR else None
            self._repeat_in = REPEAT_DELAY
            self.is_jump = action == "action"
            self._confirming = press if command in ("accept", "back") else None
            self._on_command(command)
            self._confirming, self.is_jump = None, False

    def _release(self, press: Press) -> None:
        self._down.discard(press)
        for seat in self.seats:
            seat.release(press)
        if self._repeating is not None and self._repeating[0] == press:
            self._repeating = None
