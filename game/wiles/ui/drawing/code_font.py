"""Coloured text at the window's own resolution, for scripts and error messages."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from wiles.font import LARGE, SMALL, Cut, columns_of, shortened
from wiles.maps.level import Colour
from wiles.ui.drawing.glyphs import line_sprite
from wiles.ui.drawing.painter import Painter, Quad, Rect

Words: TypeAlias = Iterable[tuple[str, Colour]]

_COLUMNS, _ROWS = 150, 40
"""The least text that a window should hold, unless even the smallest letters are too big."""


class CodeFont(NamedTuple):
    cut: Cut
    zoom: int

    @property
    def width(self) -> int:
        """Of one column."""
        return self.cut.width * self.zoom

    @property
    def height(self) -> int:
        """Of one line."""
        return self.cut.height * self.zoom

    def columns(self, room: float) -> int:
        return max(1, int(room // self.width))

    def write(self, painter: Painter, words: Words, x: float, y: float, room: float = 4000) -> None:
        """Writes one line, cut short if it is wider than `room` pixels."""
        quads: list[Quad] = []
        left, zoom = self.columns(room), self.zoom
        for text, colour in words:
            if shown := shortened(text.rstrip(), left):
                sprite = line_sprite(shown, self.cut)
                size = sprite.width * zoom, sprite.height * zoom
                quads.append((sprite, x - zoom, y - zoom, *size, colour))
            columns = columns_of(text)
            x, left = x + columns * self.width, left - columns
        painter.draw(quads)


def code_font_for(window: Rect) -> CodeFont:
    """The largest font that leaves room for enough text. Only whole zooms keep letters sharp."""
    fonts = (
        CodeFont(
            cut, int(min(window.width / _COLUMNS / cut.width, window.height / _ROWS / cut.height))
        )
        for cut in (LARGE, SMALL)
    )
    best = max(fonts, key=lambda font: font.width)
    return best if best.zoom else CodeFont(SMALL, 1)
