"""One player's input, gathered between two ticks."""

from collections.abc import Hashable
from typing import Final

from wiles.sim.core.keys import ACTION, DOWN, LEFT, RIGHT, RUN, UP
from wiles.ui.input.bindings import Bindings

_OPPOSITE: Final = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}


class SeatInput:
    """A source is whatever can be held down: a key, or a part of a pad."""

    def __init__(self, keys: Bindings, buttons: Bindings) -> None:
        self.keys = keys
        self.buttons = buttons
        self._held: dict[Hashable, int] = {}
        """The simulation's bit for each source that is down, oldest first."""
        self._tapped: list[int] = []
        self._last_keys = 0

    def press(self, source: Hashable, bit: int) -> None:
        if bit not in self._held.values():
            self._tapped.append(bit)
        self._held[source] = bit

    def release(self, source: Hashable) -> None:
        self._held.pop(source, None)

    def forget_taps(self) -> None:
        """Drops presses that are already over. What is still held stays held."""
        self._tapped.clear()
        self._last_keys = 0

    def take_keys(self) -> int:
        """Returns the keys for one tick: all that are down, or have been since the last."""
        keys = 0
        for bit in (*self._held.values(), *self._tapped):
            # Of two opposite directions the later wins, so rolling between keys is immediate.
            keys = keys & ~_OPPOSITE.get(bit, 0) | bit
        # A button released and pressed again within a tick is up for this one. Otherwise the
        # simulation would see one long press.
        self._tapped = [bit for bit in self._tapped if bit & self._last_keys & (ACTION | RUN)]
        self._last_keys = keys & ~sum(set(self._tapped))
        return self._last_keys
