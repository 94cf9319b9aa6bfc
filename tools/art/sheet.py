"""From text grids to pictures, and from pictures to a PNG with its Tiled tileset.

A grid is rows of palette keys, with `.` for a clear pixel. A tileset's named tiles come first,
in the order given, and the other frames of animations follow them. Maps and recordings point into
a released tileset's picture, so it takes no more tiles or frames: put those in a new tileset.
"""

import re
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image, ImageChops

from art.palette import BY_KEY, Rgba

Picture = Image.Image
Property = str | int | float | bool

ONCE = {"once": True}
"""The properties of an animation that stops on its last frame."""

_TILED_TYPES = {bool: "bool", int: "int", float: "float"}


def blank(width: int, height: int) -> Picture:
    return Image.new("RGBA", (width, height))


def draw(grid: str) -> Picture:
    """The picture that a grid describes. Indentation is ignored and short rows are padded."""
    rows = grid.split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            picture.putpixel((x, y), BY_KEY[key])
    return picture


def read_grids(path: Path) -> dict[str, Picture]:
    """The pictures of a text file, by name.

    A line `= a b c` names the grids that stand side by side under it, separated by spaces.
    Lines that start with `#` are comments.
    """
    text = re.sub(r"(?m)^#.*$", "", path.read_text("utf-8"))
    pictures = {}
    for block in re.split(r"(?m)^=", text)[1:]:
        names, *rows = (line.split() for line in block.splitlines() if line.strip())
        if any(len(row) != len(names) for row in rows):
            raise ValueError(f"{path}: each row under '= {' '.join(names)}' needs one run a name")
        for name, *grid in zip(names, *rows, strict=True):
            pictures[name] = draw("\n".join(grid))
    return pictures


def mirror(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def flip(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def upright(picture: Picture) -> Picture:
    """Swap across for down, which keeps the light coming from the top left."""
    return picture.transpose(Image.Transpose.TRANSPOSE)


def compose(size: tuple[int, int], *layers: tuple[Picture, int, int]) -> Picture:
    """Layers of (picture, x, y), the first at the back, cut to `size`."""
    canvas = blank(*size)
    for picture, x, y in layers:
        canvas.alpha_composite(picture, (x, y))
    return canvas


def shift(picture: Picture, dx: int, dy: int) -> Picture:
    return compose(picture.size, (picture, dx, dy))


def repainted(picture: Picture, change: Callable[[Rgba], Rgba]) -> Picture:
    pixels = struct.iter_unpack("4B", picture.tobytes())
    return Image.frombytes("RGBA", picture.size, b"".join(bytes(change(p)) for p in pixels))


def recolour(picture: Picture, old: str, new: str) -> Picture:
    """Replace each key of `old` by the key at the same place in `new`."""
    swaps = {BY_KEY[a]: BY_KEY[b] for a, b in zip(old, new, strict=True)}
    return repainted(picture, lambda pixel: swaps.get(pixel, pixel))


def whitened(figure: Picture) -> Picture:
    """All white except for its ink, as when it is hit."""
    ink, white = BY_KEY["k"], BY_KEY["w"]
    return repainted(figure, lambda pixel: white if pixel[3] and pixel != ink else pixel)


def outline(picture: Picture, key: str = "k") -> Picture:
    """Add a line one pixel wide round the shape. The size stays, so leave a clear margin."""
    reach = picture.getchannel("A")
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        reach = ImageChops.lighter(reach, shift(picture, dx, dy).getchannel("A"))
    result = blank(*picture.size)
    result.paste(BY_KEY[key], mask=reach)
    result.alpha_composite(picture)
    return result


@dataclass(frozen=True)
class Tile:
    """A tile with one frame, or an animation that starts on it."""

    name: str
    frames: Sequence[Picture]
    milliseconds: int | Sequence[int] = 120  # for every frame, or for each
    kind: str = ""  # the Tiled class
    properties: Mapping[str, Property] = field(default_factory=dict)
    is_look: bool = True  # plain scenery carries no `look` property

    @property
    def durations(self) -> Sequence[int]:
        if isinstance(self.milliseconds, int):
            return [self.milliseconds] * len(self.frames)
        return self.milliseconds


def write_tileset(
    path: Path,
    tiles: Sequence[Tile],
    size: tuple[int, int],
    *,
    columns: int = 16,
    offset: tuple[int, int] | None = None,
    extra: Sequence[Element] = (),
) -> None:
    """Write the .tsx at `path` and the .png beside it. A tile's id is its index in `tiles`.

    `extra` elements, such as `<wangsets>`, go at the end of the tileset.
    """
    for tile in tiles:
        if any(frame.size != size for frame in tile.frames):
            raise ValueError(f"{path.name}: a frame of '{tile.name}' is not {size[0]}x{size[1]}")
    cells = [tile.frames[0] for tile in tiles]
    described = [_describe(number, tile, cells) for number, tile in enumerate(tiles)]

    width, height = size
    rows = -(-len(cells) // columns)
    image = compose(
        (columns * width, rows * height),
        *((cell, n % columns * width, n // columns * height) for n, cell in enumerate(cells)),
    )
    image_path = path.with_suffix(".png")
    image.save(image_path, optimize=True)

    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=path.stem)
    root.attrib |= _texts(
        tilewidth=width, tileheight=height, tilecount=columns * rows, columns=columns
    )
    if offset:
        SubElement(root, "tileoffset", _texts(x=offset[0], y=offset[1]))
    SubElement(
        root, "image", _texts(source=image_path.name, width=image.width, height=image.height)
    )
    root.extend([element for element in described if len(element) or "type" in element.attrib])
    root.extend(extra)
    ElementTree.indent(root, " ")
    xml = ElementTree.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n', "utf-8")


def _describe(number: int, tile: Tile, cells: list[Picture]) -> Element:
    """A tile's XML. Frames that are not yet among `cells` are added to them."""
    element = Element("tile", id=str(number))
    if tile.kind:
        element.set("type", tile.kind)
    properties = {**tile.properties, **({"look": tile.name} if tile.is_look else {})}
    if properties:
        SubElement(element, "properties").extend(
            [_property(name, value) for name, value in sorted(properties.items())]
        )
    if len(tile.frames) > 1:
        animation = SubElement(element, "animation")
        for frame, duration in zip(tile.frames, tile.durations, strict=True):
            if frame not in cells:
                cells.append(frame)
            cell = number if frame == cells[number] else cells.index(frame)
            SubElement(animation, "frame", _texts(tileid=cell, duration=duration))
    return element


def _property(name: str, value: Property) -> Element:
    element = Element("property", name=name)
    if not isinstance(value, str):
        element.set("type", _TILED_TYPES[type(value)])
    element.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    return element


def _texts(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}
