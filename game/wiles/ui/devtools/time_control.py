"""The control of time, as on a tape deck: hold, step, slow down and wind back."""

from collections.abc import Sequence

from wiles.maps.level import Colour
from wiles.space import TICKS_PER_SECOND
from wiles.ui.drawing.code_font import code_font_for
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK, INK, MIST, PAPER, SLATE
from wiles.ui.input.keys import ENTER, Key

PACES = (1.0, 0.5, 0.25, 0.1)

_STEPS = {"COMMA": -1, "PERIOD": 1}
_REPEAT_AFTER = 20
_FASTEST_WIND = 6


class TimeControl:
    def __init__(self) -> None:
        self.held = False
        self.slowed = 1.0
        self._key: Key | None = None
        """The winding or stepping key that is down."""
        self._age = 0
        self._owed = 0
        """Steps that were tapped, which count even if the key is up again before the next tick."""

    @property
    def rewinding(self) -> bool:
        return self._key == "BACKSPACE"

    @property
    def pace(self) -> float:
        return 1.0 if self.held else self.slowed

    def on_key(self, key: Key) -> bool:
        if key == "BACKSPACE" or key in _STEPS:
            self.held, self._key, self._age = True, key, 0
            self._owed += _STEPS.get(key, -1)
        elif key in ENTER:
            self.held = not self.held
        elif key == "F3":
            self.slowed = PACES[(PACES.index(self.slowed) + 1) % len(PACES)]
        else:
            return False
        return True

    def on_key_release(self, key: Key | None = None) -> None:
        """With no key, whichever key is down."""
        if key in (self._key, None):
            self._key = None

    def take_motion(self) -> int:
        """How many ticks the world is to move now: one forward, none, or some back."""
        self._age += 1
        if self._owed:
            step = 1 if self._owed > 0 else -1
            self._owed -= step
            return step
        if self._key == "BACKSPACE":
            return -min(_FASTEST_WIND, 1 + 2 * self._age // TICKS_PER_SECOND)
        if self._key and self._age > _REPEAT_AFTER and self._age % 3 == 0:
            return _STEPS[self._key]
        return 0 if self.held else 1


def strip_in(window: Rect) -> Rect:
    """Its place along the foot of the window."""
    height = 2 * code_font_for(window).height + 12
    return Rect(0, window.bottom - height, window.width, height)


def draw_strip(
    painter: Painter,
    strip: Rect,
    status: str,
    colour: Colour,
    tick: int,
    reach: range,
    keys: Sequence[tuple[str, str]],
) -> None:
    """What time is doing, how far it can go, and what to press."""
    font = code_font_for(painter.bounds)
    painter.fill(strip, INK)
    painter.fill(strip._replace(height=1), DUSK)
    left, top, clock = font.width, strip.top + 5, f"tick {tick}"
    font.write(painter, [(status, colour)], left, top)
    font.write(painter, [(clock, MIST)], strip.right - (len(clock) + 1) * font.width, top)

    start = max(left + (len(status) + 2) * font.width, strip.width * 0.3)
    bar = Rect(start, top + font.height // 2 - 2, max(0, strip.right - start - 14 * font.width), 4)
    done = bar.width * (tick - reach.start) / max(1, len(reach) - 1)
    painter.fill(bar, SLATE)
    painter.fill(bar._replace(width=done), colour)
    painter.fill(Rect(bar.left + done - 1, bar.top - 4, 3, 12), PAPER)

    words = [word for cap, does in keys for word in ((cap, PAPER), (f" {does}   ", MIST))]
    font.write(painter, words, left, top + font.height + 2, strip.width + font.width)
