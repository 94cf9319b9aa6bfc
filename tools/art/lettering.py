"""The bitmap font."""

import json
from pathlib import Path

from PIL import Image

CELL_WIDTH, CELL_HEIGHT = 6, 10
COLUMNS = 16


def read_glyphs() -> dict[str, list[str]]:
    """glyphs.txt is bands of glyphs side by side, each under the character that it draws."""
    glyphs: dict[str, list[str]] = {" ": []}
    for band in Path(__file__).with_name("glyphs.txt").read_text("utf-8").split("\n\n"):
        heading, *rows = band.splitlines()
        for left in range(0, len(heading), CELL_WIDTH):
            glyphs[heading[left]] = [row[left : left + CELL_WIDTH] for row in rows]
    return glyphs


def build(assets: Path) -> None:
    """The last glyph is the box that stands for any character the font lacks."""
    glyphs = read_glyphs()
    lines = -(-len(glyphs) // COLUMNS)
    image = Image.new("RGBA", (COLUMNS * CELL_WIDTH, lines * CELL_HEIGHT))
    for index, rows in enumerate(glyphs.values()):
        line, column = divmod(index, COLUMNS)
        # The top row of a cell is the gap between lines of text.
        for y, row in enumerate(rows, start=line * CELL_HEIGHT + 1):
            for x, mark in enumerate(row, start=column * CELL_WIDTH):
                if mark == "#":
                    image.putpixel((x, y), (255, 255, 255, 255))
    image.save(assets / "font.png", optimize=True)
    layout = {
        "width": CELL_WIDTH,
        "height": CELL_HEIGHT,
        "columns": COLUMNS,
        "characters": "".join(glyphs),
    }
    (assets / "font.json").write_text(json.dumps(layout, indent=2) + "\n", "utf-8")
