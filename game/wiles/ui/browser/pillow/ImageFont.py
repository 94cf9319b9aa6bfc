"""An author's font, of which the page has the glyphs that the game's files use."""

from typing import BinaryIO

from .formats import NO_SUCH_CHARACTER, Glyph, decode_font


class FreeTypeFont:
    def __init__(self, glyphs: dict[str, Glyph]) -> None:
        self._glyphs = glyphs

    def glyph(self, character: str) -> Glyph:
        return self._glyphs.get(character) or self._glyphs[NO_SUCH_CHARACTER]

    def getbbox(self, character: str, anchor: str) -> tuple[int, int, int, int]:
        return self.glyph(character).box


def truetype(file: BinaryIO, size: int) -> FreeTypeFont:
    return FreeTypeFont(decode_font(file.read(), size))
