"""Contact sheets: every frame of a finished tileset, enlarged and labelled, to be judged by eye."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageDraw

from art.palette import BY_NAME
from art.sheet import Picture

_WIDTH = 1600
_ZOOM = 4
_CAPTION = 14
_GAP = 12
# A figure has to read on a dark floor, on wallpaper and against the evening sky.
_BACKDROPS = ("night", "lagoon", "slate", "berry")


def read_strips(tileset: Path) -> dict[str, list[Picture]]:
    """The frames of each look by its name, or the whole image if the tileset has no looks."""
    return read_looks(tileset) or {tileset.stem: [Image.open(tileset.with_suffix(".png"))]}


def read_looks(tileset: Path) -> dict[str, list[Picture]]:
    """The distinct frames of each look, by its name."""
    root = ElementTree.parse(tileset).getroot()
    width, height, columns = (int(root.attrib[n]) for n in ("tilewidth", "tileheight", "columns"))
    image = Image.open(tileset.with_suffix(".png")).convert("RGBA")

    def cell(number: str) -> Picture:
        row, column = divmod(int(number), columns)
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    strips = {}
    for tile in root.findall("tile"):
        for look in tile.findall("properties/property[@name='look']"):
            numbers = [frame.attrib["tileid"] for frame in tile.iter("frame")] or [
                tile.attrib["id"]
            ]
            strips[look.attrib["value"]] = [cell(number) for number in dict.fromkeys(numbers)]
    return strips


def contact_sheet(strips: Mapping[str, Sequence[Picture]]) -> Picture:
    """Each look's frames in a row under its name, wrapped to the width of the page."""
    line = max(frames[0].height for frames in strips.values()) * _ZOOM + _CAPTION
    page = Image.new("RGBA", (_WIDTH, line * len(strips)), BY_NAME["ink"])
    pen = ImageDraw.Draw(page)
    x = y = 0
    for name, frames in strips.items():
        width, height = frames[0].width * _ZOOM, frames[0].height * _ZOOM
        if x and x + width * len(frames) > _WIDTH:
            x, y = 0, y + line
        start = x
        pen.text((x + 2, y + 1), name, BY_NAME["white"])
        for frame, backdrop in zip(frames, cycle(_BACKDROPS)):
            page.paste(BY_NAME[backdrop], (x, y + _CAPTION, x + width, y + _CAPTION + height))
            enlarged = frame.resize((width, height), Image.Resampling.NEAREST)
            page.alpha_composite(enlarged, (x, y + _CAPTION))
            x += width
        x = max(x, start + round(pen.textlength(name))) + _GAP
    return page.crop((0, 0, _WIDTH, y + line))
