from collections.abc import Sequence

import wiles_pixels as pixels

from .Image import Image, Ink, frombytes
from .ImageFont import FreeTypeFont


class Draw:
    def __init__(self, image: Image) -> None:
        self._image = image

    def polygon(self, corners: Sequence[tuple[int, int]], fill: tuple[int, int, int, int]) -> None:
        """Of a convex shape, with its edge."""
        pixels.polygon(self._image.im, *fill, *(each for corner in corners for each in corner))

    def text(
        self, at: tuple[int, int], character: str, fill: Ink, font: FreeTypeFont, anchor: str
    ) -> None:
        """Draws one character, from the left end of its baseline."""
        (left, top, right, bottom), coverage = font.glyph(character)
        mask = frombytes("L", (right - left, bottom - top), coverage)
        self._image.paste(fill, (at[0] + left, at[1] + top), mask)
