"""Holding, stepping, slowing and rewinding the game from the keyboard."""

from wiles.space import TICKS_PER_SECOND
from wiles.ui.input.keys import ENTER, Key

PACES = (1.0, 0.5, 0.25, 0.1)

_STEPS = {"COMMA": -1, "PERIOD": 1}
_REPEAT_AFTER = 20
_FASTEST_REWIND = 6


class TimeControl:
    def __init__(self) -> None:
        self.held = False
        self.slowed = 1.0
        self._key: Key | None = None
        """The rewind or step key that is down."""
        self._key_ticks = 0
        self._pending_steps = 0
        """Steps that were tapped, which count even if the key is up again before the next tick."""

    @property
    def rewinding(self) -> bool:
        return self._key == "BACKSPACE"

    @property
    def pace(self) -> float:
        return 1.0 if self.held else self.slowed

    def on_key(self, key: Key) -> bool:
        if key == "BACKSPACE" or key in _STEPS:
            self.held, self._key, self._key_ticks = True, key, 0
            self._pending_steps += _STEPS.get(key, -1)
        elif key in ENTER:
            self.held = not self.held
        elif key == "F3":
            self.slowed = PACES[(PACES.index(self.slowed) + 1) % len(PACES)]
        else:
            return False
        return True

    def on_key_release(self, key: Key | None = None) -> None:
        """With no key given, releases whichever is down."""
        if key in (self._key, None):
            self._key = None

    def take_motion(self) -> int:
        """Returns how many ticks to move the world now: 1, 0, or fewer to rewind."""
        self._key_ticks += 1
        if self._pending_steps:
            step = 1 if self._pending_steps > 0 else -1
            self._pending_steps -= step
            return step
        if self._key == "BACKSPACE":
            return -min(_FASTEST_REWIND, 1 + 2 * self._key_ticks // TICKS_PER_SECOND)
        if self._key and self._key_ticks > _REPEAT_AFTER and self._key_ticks % 3 == 0:
            return _STEPS[self._key]
        return 0 if self.held else 1
