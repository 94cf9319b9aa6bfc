"""The bitmap font's sheets: the glyphs as drawn, and a larger cut of them for the inspector."""

import json
from pathlib import Path

from PIL import Image, ImageDraw

from art.glyph_set import Glyph, all_glyphs
from wiles.font import LARGE, SMALL, Cut, is_wide

GLYPHS_A_ROW = 32

# Where each column and row of a glyph lands in the large cut. They are whole pixels, so that
# upright and level strokes stay sharp.
_NARROW_COLUMNS = 0, 1, 3, 5, 6
_WIDE_COLUMNS = 0, 1, 3, 4, 6, 8, 9, 11, 12, 13, 14
_ROWS = 0, 1, 2, 4, 5, 7, 9, 10, 12, 13, 15, 16
_KANA_ROWS = 0, 1, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16
_OVERSAMPLING = 4


def build(assets: Path) -> None:
    glyphs = all_glyphs()
    for cut, draw in (SMALL, _small), (LARGE, _large):
        rows = -(-len(glyphs) // GLYPHS_A_ROW)
        # Every glyph gets room for a wide one, so that its place follows from its index.
        sheet = Image.new("L", (GLYPHS_A_ROW * 2 * cut.width, rows * cut.height))
        for index, (character, glyph) in enumerate(glyphs.items()):
            row, column = divmod(index, GLYPHS_A_ROW)
            sheet.paste(draw(character, glyph), (column * 2 * cut.width, row * cut.height))
        sheet.save(assets / cut.sheet, optimize=True)
    layout = {"columns": GLYPHS_A_ROW, "characters": "".join(glyphs)}
    text = json.dumps(layout, indent=2, ensure_ascii=False)
    (assets / "font.json").write_text(text + "\n", "utf-8")


def _blank(cut: Cut, scale: int = 1) -> Image.Image:
    return Image.new("L", (2 * cut.width * scale, cut.height * scale))


def _small(character: str, glyph: Glyph) -> Image.Image:
    image = _blank(SMALL)
    ImageDraw.Draw(image).point(list(glyph), 255)
    return image


def _large(character: str, glyph: Glyph) -> Image.Image:
    """Spreads the pixels apart and joins those that were neighbours with strokes."""
    wide = is_wide(character)
    columns, rows = (_WIDE_COLUMNS, _KANA_ROWS) if wide else (_NARROW_COLUMNS, _ROWS)
    image = _blank(LARGE, _OVERSAMPLING)
    pen = ImageDraw.Draw(image)
    for x, y in glyph:
        for dx, dy in (0, 0), (1, 0), (0, 1), (1, 1), (-1, 1):
            # A diagonal is left out where two straight strokes already make the corner.
            corner = dx and dy and ((x + dx, y) in glyph) != ((x, y + dy) in glyph)
            if (x + dx, y + dy) in glyph and not corner:
                _stroke(pen, (columns[x], rows[y]), (columns[x + dx], rows[y + dy]))
    return image.reduce(_OVERSAMPLING)


def _stroke(pen: ImageDraw.ImageDraw, start: tuple[int, int], end: tuple[int, int]) -> None:
    """Drags a square the size of one pixel from `start` to `end`."""
    steps = 2 * _OVERSAMPLING
    for step in range(steps + 1):
        x, y = (
            round((a + (b - a) * step / steps) * _OVERSAMPLING)
            for a, b in zip(start, end, strict=True)
        )
        pen.rectangle((x, y, x + _OVERSAMPLING - 1, y + _OVERSAMPLING - 1), 255)
