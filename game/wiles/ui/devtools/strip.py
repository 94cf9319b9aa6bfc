"""The strip along the window's edge that shows the clock, the rewind range and the keys."""

from collections.abc import Sequence

from wiles.font import columns_of
from wiles.maps.level import Colour
from wiles.ui.devtools.lines import flow
from wiles.ui.drawing.code_font import code_font_for
from wiles.ui.drawing.painter import Painter, Rect
from wiles.ui.drawing.palette import DUSK, INK, MIST, PAPER, SLATE

_KEY_COLUMNS = 140
"""Room for the longest list of keys. The height is fixed so that the panes above do not move."""
_CLOCK_COLUMNS = 14
_PADDING = 3


def strip_area(window: Rect) -> Rect:
    """Its place along the bottom of the window."""
    font = code_font_for(window)
    key_rows = -(-_KEY_COLUMNS // font.columns(window.width - 2 * font.width))
    height = (1 + key_rows) * font.height + 3 * _PADDING * font.zoom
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
    """`reach` is the ticks that can be wound to, and `keys` pairs each key with its effect."""
    font = code_font_for(painter.bounds)
    painter.fill(strip, INK)
    painter.fill(strip._replace(height=1), DUSK)
    left, top, clock = font.width, strip.top + _PADDING * font.zoom, f"tick {tick}"
    font.write(painter, [(status, colour)], left, top)
    font.write(painter, [(clock, MIST)], strip.right - (len(clock) + 1) * font.width, top)

    start = max(left + (columns_of(status) + 2) * font.width, strip.width * 0.3)
    length = max(0, strip.right - start - _CLOCK_COLUMNS * font.width)
    bar = Rect(start, top + font.height // 2 - 1, length, 4)
    done = bar.width * (tick - reach.start) / max(1, len(reach) - 1)
    painter.fill(bar, SLATE)
    painter.fill(bar._replace(width=done), colour)
    painter.fill(Rect(bar.left + done - 1, bar.top - 4, 3, 12), PAPER)

    hints = ([(key, PAPER), (f" {effect} ", MIST)] for key, effect in keys)
    for row, line in enumerate(flow(hints, font.columns(strip.width - font.width)), 1):
        font.write(painter, line, left, top + row * font.height + 2 * font.zoom)
