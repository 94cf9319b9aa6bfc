"""Writing small Tiled files for tests, in as few words as each test needs."""

import json
from pathlib import Path

import pytest
from PIL import Image

from wiles.maps.level import Level
from wiles.maps.load import load_level
from wiles.problems import Problem, Refusal

RED, GREEN, BLUE, YELLOW = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 0, 255)
BLACK = (0, 0, 0, 255)
COLOURS = RED, GREEN, BLUE, YELLOW
FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
SHEET = '<image source="sheet.png" width="32" height="32"/>'
WALL_TILE = '<tile id="0" type="wall"/>'


def element(tag: str, *inner: str, **attributes: object) -> str:
    """An attribute of None is left out, and `class_` stands for `class`."""
    stated = (f' {k.rstrip("_")}="{v}"' for k, v in attributes.items() if v is not None)
    return f"<{tag}{''.join(stated)}>{''.join(inner)}</{tag}>\n"


def tileset(*inner: str, image: str = SHEET, **attributes: object) -> str:
    usual = {"firstgid": 1, "name": "parts", "tilewidth": 16, "tileheight": 16}
    return element("tileset", image, *inner, **usual | attributes)


def layer(data: str = "1,0,0,0,0,1", **attributes: object) -> str:
    """`data` is CSV, or a whole <data> element."""
    data = data if data.startswith("<") else element("data", data, encoding="csv")
    return element("layer", data, **{"name": "Ground", "width": 3, "height": 2} | attributes)


def chunked(*chunks: tuple[int, int, str]) -> str:
    """A layer of an infinite map, from the corner and CSV of chunks of 2 x 2 tiles."""
    parts = (element("chunk", data, x=x, y=y, width=2, height=2) for x, y, data in chunks)
    return layer(element("data", *parts, encoding="csv"))


def thing(*inner: str, **attributes: object) -> str:
    return element("object", *inner, **{"id": 1, "x": 0, "y": 0} | attributes)


def objects(*inner: str, **attributes: object) -> str:
    return element("objectgroup", *inner, **{"name": "Cast"} | attributes)


def properties(**values: object) -> str:
    return element("properties", *(element("property", name=k, value=v) for k, v in values.items()))


def map_text(*inner: str, **attributes: object) -> str:
    usual = {
        "orientation": "orthogonal",
        "width": 3,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
    }
    return element("map", *inner, **usual | attributes)


class Desk:
    """A folder with sheet.png in it: four tiles of `COLOURS`, each black in its top-left pixel."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        sheet = Image.new("RGBA", (32, 32))
        for number, colour in enumerate(COLOURS):
            left, top = number % 2 * 16, number // 2 * 16
            sheet.paste(colour, (left, top, left + 16, top + 16))
            sheet.putpixel((left, top), BLACK)
        sheet.save(folder / "sheet.png")

    def write(self, name: str, content: str | bytes | dict | list) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict | list):
            content = json.dumps(content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def image(self, name: str, size: tuple[int, int], colour: tuple[int, ...] = RED) -> None:
        Image.new("RGBA", size, colour).save(self.folder / name)

    def map(self, *inner: str, **attributes: object) -> Path:
        return self.write("level.tmx", map_text(*inner, **attributes))

    def load(self, *inner: str, **attributes: object) -> Level:
        """A map that must load without a warning."""
        level, warnings = load_level(self.map(*inner, **attributes))
        assert warnings == []
        return level

    def refused(self, *inner: str, **attributes: object) -> Problem:
        return refusal_of(self.map(*inner, **attributes))


def refusal_of(path: Path) -> Problem:
    with pytest.raises(Refusal) as raised:
        load_level(path)
    (problem,) = raised.value.problems
    return problem
