"""Game pads. A binding reports buttons and sticks here, and they all become presses."""

from collections.abc import Callable, Hashable
from typing import Final

from wiles.space import STEP

BINDABLE: Final = frozenset({"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS"})
"""By their places on an Xbox pad. `START` and `BACK` are buttons too, and always work the menus."""

# A stick or trigger presses at one tilt and releases at a smaller one, so that it cannot chatter.
PRESS_TILT: Final = 0.5
RELEASE_TILT: Final = 0.35


class Pads:
    """A pad is any hashable value that the binding chooses.

    The callbacks get the pad and a part: a button's name, or a stick and a direction, `dpad up`.
    """

    def __init__(
        self,
        on_press: Callable[[Hashable, str], object],
        on_release: Callable[[Hashable, str], object],
        on_lost: Callable[[], object],
    ) -> None:
        self._on_press = on_press
        self._on_release = on_release
        self._on_lost = on_lost
        self._down: dict[Hashable, set[str]] = {}

    @property
    def connected(self) -> list[Hashable]:
        """In the order in which they were connected."""
        return list(self._down)

    def connect(self, pad: Hashable) -> None:
        self._down.setdefault(pad, set())

    def disconnect(self, pad: Hashable) -> None:
        """The pad was unplugged, or went to sleep."""
        if pad in self._down:
            for part in self._down.pop(pad):
                self._on_release(pad, part)
            self._on_lost()

    def button(self, pad: Hashable, name: str, pressure: float) -> None:
        """`pressure` is from 0 to 1. Reporting the same state again does nothing."""
        down = self._down.get(pad)
        if down is None:
            return
        if pressure >= PRESS_TILT and name not in down:
            down.add(name)
            self._on_press(pad, name)
        elif pressure < RELEASE_TILT and name in down:
            down.remove(name)
            self._on_release(pad, name)

    def stick(self, pad: Hashable, name: str, x: float, y: float) -> None:
        """Reports the d-pad or the left stick, each axis from -1 to 1, with y downward."""
        for direction, (dx, dy) in STEP.items():
            self.button(pad, f"{name} {direction}", x * dx + y * dy)
