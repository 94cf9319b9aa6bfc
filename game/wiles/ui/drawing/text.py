"""Text in the game's own bitmap font. A line is set once and then drawn as a single sprite."""

import json
import textwrap
from functools import cache, lru_cache

from PIL import Image, ImageFilter

from wiles.content import ASSETS
from wiles.maps.level import Colour
from wiles.ui.drawing.painter import Painter, Rect, Sprite
from wiles.ui.drawing.palette import PAPER

_FONT = json.loads((ASSETS / "font.json").read_bytes())
LETTER_WIDTH: int = _FONT["width"]
LETTER_HEIGHT: int = _FONT["height"]
LINE_HEIGHT = LETTER_HEIGHT + 2
LONGEST_LINE = 400

# Where a line's x falls along it.
START, MIDDLE, END = 0.0, 0.5, 1.0


@cache
def _glyphs() -> dict[str, Image.Image]:
    with Image.open(ASSETS / "font.png") as image:
        sheet = image.convert("RGBA").getchannel("A")
    glyphs = {}
    for index, character in enumerate(_FONT["characters"]):
        row, column = divmod(index, _FONT["columns"])
        left, top = column * LETTER_WIDTH, row * LETTER_HEIGHT
        glyphs[character] = sheet.crop((left, top, left + LETTER_WIDTH, top + LETTER_HEIGHT))
    return glyphs


@lru_cache(maxsize=2048)
def set_line(text: str, edged: bool = False) -> Sprite:
    """White letters with a margin of one pixel, which is black around them if they are `edged`."""
    glyphs = _glyphs()
    unknown = glyphs[_FONT["characters"][-1]]
    letters = Image.new("L", (len(text) * LETTER_WIDTH + 2, LETTER_HEIGHT + 2))
    for index, character in enumerate(text):
        letters.paste(glyphs.get(character, unknown), (1 + index * LETTER_WIDTH, 1))
    cover = letters.filter(ImageFilter.MaxFilter(3)) if edged else letters
    return Sprite(Image.merge("RGBA", (letters, letters, letters, cover)))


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
    text = text[:LONGEST_LINE]
    left = x - round(len(text) * LETTER_WIDTH * size * align)
    painter.put(set_line(text, edged), left - size, y - size, size, colour)


def fitted(text: str, width: float, size: int = 1) -> str:
    """The text on one line, cut short if it is wider than `width` pixels."""
    text = " ".join(text.split())
    room = int(width // (LETTER_WIDTH * size))
    return text if len(text) <= room else text[: max(0, room - 1)] + "…"


def wrapped(text: str, width: float, size: int = 1) -> list[str]:
    room = max(1, int(width // (LETTER_WIDTH * size)))
    return [line for part in text.splitlines() for line in textwrap.wrap(part, room) or [""]]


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
