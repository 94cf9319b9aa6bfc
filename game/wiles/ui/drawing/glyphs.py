"""Turns a line of text into a sprite, from the built-in font and perhaps an author's font file."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Protocol

from PIL import Image, ImageFilter

from wiles.content import ASSETS
from wiles.font import MISSING, Cut, columns_of, glyph_places, normalized
from wiles.ui.drawing.painter import Sprite


class Font(Protocol):
    """An author's font, such as a `FontFile`."""

    def __contains__(self, character: object) -> bool: ...

    def glyph(self, character: str, cut: Cut) -> Image.Image: ...


_font_files: Sequence[Font] = ()


def use_font_files(font_files: Sequence[Font]) -> None:
    """From now on, a character that the built-in font lacks comes from the first that has it."""
    global _font_files
    _font_files = font_files
    _glyph.cache_clear()
    line_sprite.cache_clear()


@lru_cache(maxsize=4096)
def line_sprite(text: str, cut: Cut, edged: bool = False) -> Sprite:
    """White letters with a margin of one pixel, which is black around them if they are `edged`."""
    letters = Image.new("L", (columns_of(text) * cut.width + 2, cut.height + 2))
    left = 1
    for character in normalized(text):
        glyph = _glyph(character, cut)
        letters.paste(glyph, (left, 1))
        left += glyph.width
    if edged:
        shade, opacity = letters, letters.filter(ImageFilter.MaxFilter(3))
    else:
        shade, opacity = Image.new("L", letters.size, 255), letters
    return Sprite(Image.merge("RGBA", (shade, shade, shade, opacity)))


@lru_cache(maxsize=4096)
def _glyph(character: str, cut: Cut) -> Image.Image:
    places = glyph_places()
    for font_file in () if character in places else _font_files:
        if character in font_file:
            return font_file.glyph(character, cut)
    column, row = places.get(character, places[MISSING])
    left, top = column * 2 * cut.width, row * cut.height
    return _sheet(cut).crop((left, top, left + columns_of(character) * cut.width, top + cut.height))


@cache
def _sheet(cut: Cut) -> Image.Image:
    with Image.open(ASSETS / cut.sheet) as image:
        sheet: Image.Image = image.convert("L")
    return sheet
