"""Smooth fixed-width text at the window's own resolution, for scripts and error messages.

The game's bitmap font is too coarse to read code in. This one comes with arcade, so it does not
depend on the system's fonts.
"""

import textwrap
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from arcade.resources import resolve
from PIL import Image, ImageDraw, ImageFont

from wiles.maps.level import Colour
from wiles.ui.drawing.painter import Painter, Quad, Rect, Sprite

_FONT = ":system:fonts/ttf/Liberation/Liberation_Mono_Regular.ttf"
_ADVANCE = 0.6
"""A letter's width, as a share of the font's size."""
_NARROWEST = 6

Words: TypeAlias = Iterable[tuple[str, Colour]]


@lru_cache(maxsize=4)
def _font(width: int) -> "CodeFont":
    return CodeFont(width)


def code_font_for(window: Rect) -> "CodeFont":
    return _font(max(_NARROWEST, round(min(window.width / 160, window.height / 90))))


class CodeFont:
    def __init__(self, width: int) -> None:
        self.width, self.height = width, 2 * width + 1
        """Of one letter, and of one line."""
        self._font = ImageFont.truetype(resolve(_FONT), width / _ADVANCE)
        self._glyph = lru_cache(1024)(self._draw_glyph)
        self._sprite = lru_cache(4096)(self._set)

    def write(self, painter: Painter, words: Words, x: float, y: float, room: float = 4000) -> None:
        """One line, cut short if it is wider than `room` pixels."""
        quads: list[Quad] = []
        left = self.columns(room)
        for text, colour in words:
            shown = text if len(text.rstrip()) <= left else text[: max(0, left - 1)] + "…"[:left]
            if shown.strip():
                sprite = self._sprite(shown)
                quads.append((sprite, x, y, sprite.width, sprite.height, colour))
            x += len(shown) * self.width
            left = max(0, left - len(shown))
        painter.draw(quads)

    def columns(self, room: float) -> int:
        return max(1, int(room // self.width))

    def wrapped(self, text: str, room: float, most: int) -> list[str]:
        columns = max(8, self.columns(room))
        return textwrap.wrap(text[: columns * (most + 1)], columns, max_lines=most, placeholder="…")

    def _draw_glyph(self, letter: str) -> Image.Image:
        glyph = Image.new("L", (self.width, self.height))
        baseline = round(self.height * 0.74)
        ImageDraw.Draw(glyph).text((0, baseline), letter, 255, self._font, anchor="ls")
        return glyph

    def _set(self, text: str) -> Sprite:
        cover = Image.new("L", (len(text) * self.width, self.height))
        for index, letter in enumerate(text):
            cover.paste(
                self._glyph(letter if letter.isprintable() else " "), (index * self.width, 0)
            )
        image = Image.new("RGBA", cover.size, "white")
        image.putalpha(cover)
        return Sprite(image)
