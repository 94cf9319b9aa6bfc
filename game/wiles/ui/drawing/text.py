"""Text in the game's own bitmap font. A line is set once and then drawn as a single sprite."""

from wiles import font
from wiles.maps.level import Colour
from wiles.ui.drawing.glyphs import line_sprite
from wiles.ui.drawing.painter import Painter, Rect, Sprite
from wiles.ui.drawing.palette import PAPER

LETTER_WIDTH = font.SMALL.width
LINE_HEIGHT = font.SMALL.height
LONGEST_LINE = 400

# Where a line's x falls along it.
START, MIDDLE, END = 0.0, 0.5, 1.0

_ACCENT_ROWS = 2
"""How far the accents on capitals rise above a line's top."""


def set_line(text: str, edged: bool = False) -> Sprite:
    """White letters with a margin of one pixel, which is black around them if they are `edged`."""
    return line_sprite(text[:LONGEST_LINE], font.SMALL, edged)


def text_width(text: str, size: int = 1) -> int:
    """In pixels. Use it in place of `len`, because some characters are wide and some combine."""
    return font.columns_of(text) * LETTER_WIDTH * size


def write(
    painter: Painter,
    text: str,
    x: float,
    y: float,
    colour: Colour = PAPER,
    *,
    size: int = 1,
    align: float = START,
    edged: bool = False,
) -> None:
    """Writes one line with its top at `y`. Edged text can be read over any picture."""
    left = x - round(text_width(text[:LONGEST_LINE], size) * align)
    painter.put(set_line(text, edged), left - size, y - (1 + _ACCENT_ROWS) * size, size, colour)


def fitted(text: str, width: float, size: int = 1) -> str:
    """The text on one line, cut short if it is wider than `width` pixels."""
    return font.shortened(" ".join(text.split()), int(width // (LETTER_WIDTH * size)))


def wrapped(text: str, width: float, size: int = 1) -> list[str]:
    room = max(1, int(width // (LETTER_WIDTH * size)))
    return [line for part in text.splitlines() for line in font.wrap(part, room)]


def write_in(
    painter: Painter, text: str, rect: Rect, colour: Colour = PAPER, *, align: float = START
) -> None:
    """Writes a paragraph, or as much of it as fits."""
    lines, room = wrapped(text, rect.width), int(rect.height // LINE_HEIGHT)
    if len(lines) > room > 0:
        lines[room - 1] = fitted(" ".join(lines[room - 1 :]), rect.width)
    x = rect.left + round(rect.width * align)
    for index, line in enumerate(lines[:room]):
        write(painter, line, x, rect.top + index * LINE_HEIGHT, colour, align=align)
