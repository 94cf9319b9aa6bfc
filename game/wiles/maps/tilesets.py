"""Tilesets: where each tile's picture is, and which tile a gid means.

A gid means something only in the file that holds it: a map and each of its templates number the
same tileset differently, and a tileset that has grown since the map was saved overlaps the next.
So a TilesetRegistry gives every tileset a range of its own, and each file's GidTranslator converts
into those ranges. After that, a gid has one meaning.
"""

from bisect import bisect_right
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from wiles.maps import limits
from wiles.maps.documents import read_document, why_unreadable
from wiles.maps.images import whole_picture
from wiles.maps.level import Picture
from wiles.maps.node import LARGEST_NUMBER, TiledNode, quoted
from wiles.maps.properties import read_properties
from wiles.problems import Problem

_FLIP_BITS = 0b111 << 29
_HEXAGONAL_BIT = 1 << 28

# The point of a tile object that its x and y give, as fractions of its width and height.
_ANCHORS = {
    "unspecified": (0.0, 1.0),
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


class UnknownTile(Exception):
    """A gid that no tileset has. The caller adds where it was used to the message."""


class Tileset:
    def __init__(self, node: TiledNode, first_gid: int, warnings: list[Problem]) -> None:
        self.node, self.first_gid, self._warnings = node, first_gid, warnings
        self.tiles = {
            tile.integer("id", most=limits.TILESET_TILES - 1): tile for tile in node.all("tile")
        }
        self.properties = {
            number: read_properties(tile, warnings) for number, tile in self.tiles.items()
        }
        self.anchor = _ANCHORS[node.choice("objectalignment", _ANCHORS, "unspecified")]
        self.fits_grid = node.choice("tilerendersize", ("tile", "grid"), "tile") == "grid"
        fill = node.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch")
        self.keeps_aspect = fill != "stretch"
        self._sheet_image = node.first("image")
        self._pictures: dict[int, Picture | None] = {}
        shapes = (group for tile in self.tiles.values() for group in tile.all("objectgroup"))
        if any(group.first("object") for group in shapes):
            cause = "collision shapes are ignored. A tile's class counts for its whole cell."
            warnings.append(node.warning("ignored-feature", cause))

    def images(self) -> list[TiledNode]:
        owners = (self.node, *self.tiles.values())
        return [image for owner in owners for image in owner.all("image") if image.get("source")]

    def picture(self, number: int) -> Picture | None:
        """None if there is no such tile. An image is opened only once a tile needs it."""
        if number not in self._pictures:
            self._pictures[number] = self._cut(number) if self._sheet_image else self._own(number)
        return self._pictures[number]

    def _cut(self, number: int) -> Picture | None:
        sheet, columns, rows = self._sheet
        if number >= min(columns * rows, limits.TILESET_TILES):
            return None
        row, column = divmod(number, columns)
        width, height, margin, spacing = self._cutting
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        return replace(sheet, left=left, top=top, width=width, height=height)

    @cached_property
    def _cutting(self) -> tuple[int, int, int, int]:
        read = self.node.integer
        width, height = read("tilewidth", least=1), read("tileheight", least=1)
        return width, height, read("margin", 0), read("spacing", 0)

    @cached_property
    def _sheet(self) -> tuple[Picture, int, int]:
        """The image with its columns and rows. As in Tiled, the far edges need no margin."""
        assert self._sheet_image
        sheet = whole_picture(self._sheet_image)
        width, height, margin, spacing = self._cutting
        columns = max(0, (sheet.width - margin + spacing) // (width + spacing))
        rows = max(0, (sheet.height - margin + spacing) // (height + spacing))
        if (saved := self.node.integer("columns", 0)) not in (0, columns):
            cause = (
                f"its image now has {columns} columns of tiles, not {saved}, so tiles may have"
                " moved. Open the map in Tiled, let it adjust them, and save."
            )
            self._warnings.append(self.node.warning("resized-image", cause))
        return sheet, columns, rows

    def _own(self, number: int) -> Picture | None:
        """In a collection, each tile names an image and may use just a part of it."""
        tile = self.tiles.get(number)
        if tile is None or (image := tile.first("image")) is None:
            return None
        whole = whole_picture(image)
        left = tile.integer("x", 0, most=whole.width - 1)
        top = tile.integer("y", 0, most=whole.height - 1)
        across, down = whole.width - left, whole.height - top
        width = tile.integer("width", 0, most=across) or across
        height = tile.integer("height", 0, most=down) or down
        return replace(whole, left=left, top=top, width=width, height=height)


class TilesetRegistry:
    """Every tileset that a map and its templates use, each read once."""

    def __init__(self, warnings: list[Problem]) -> None:
        self.tilesets: list[Tileset] = []
        self.warnings = warnings
        self._by_path: dict[Path, Tileset] = {}
        self._quota = limits.Quota(limits.TILESETS, "tilesets in a map")

    def add(self, node: TiledNode) -> Tileset:
        self._quota.spend(node)
        first_gid = 1 + len(self.tilesets) * limits.TILESET_TILES
        self.tilesets.append(Tileset(node, first_gid, self.warnings))
        return self.tilesets[-1]

    def named_by(self, entry: TiledNode) -> Tileset | None:
        """The tileset that an entry embeds or points at; None for one built into Tiled."""
        if "source" not in entry.attributes:
            return self.add(entry)
        if entry.get("source").startswith((":/", "qrc:")):
            return None
        path = entry.path("source")
        if path not in self._by_path:
            self._by_path[path] = self.add(read_document(path, "tileset", entry))
        return self._by_path[path]

    def find(self, gid: int) -> tuple[Tileset, int]:
        """The tileset and tile number of a translated gid without flips."""
        index, number = divmod(gid - 1, limits.TILESET_TILES)
        return self.tilesets[index], number

    def warn_of_missing_images(self) -> None:
        """Call this last: by then, a missing image that the map needs has already been an error."""
        for image in (image for tileset in self.tilesets for image in tileset.images()):
            if cause := why_unreadable(path := image.path("source")):
                message = f"its image {path} {cause}, though this map does not need it."
                self.warnings.append(image.warning("missing-file", message))


class GidTranslator:
    """Converts the gids of one map or template to the registry's."""

    def __init__(self, owner: TiledNode, registry: TilesetRegistry) -> None:
        self._warnings = registry.warnings
        self._tilesets: dict[int, Tileset | None] = {}
        for entry in owner.all("tileset"):
            first = entry.integer("firstgid", least=1, most=LARGEST_NUMBER)
            if first in self._tilesets:
                raise entry.refusal("bad-attribute", f"two tilesets both start at tile {first}.")
            self._tilesets[first] = registry.named_by(entry)
        self._firsts = sorted(self._tilesets)

    def translate(self, gid: int, user: TiledNode) -> int:
        """The same tile and flips in the registry's numbers; 0 for no tile. Raises UnknownTile."""
        if gid & _HEXAGONAL_BIT:
            cause = "turning a tile by 120 degrees is for hexagonal maps, and is ignored."
            self._warnings.append(user.warning("ignored-feature", cause))
        bare = gid & ~(_FLIP_BITS | _HEXAGONAL_BIT)
        if not bare:
            return 0
        index = bisect_right(self._firsts, bare)
        if not index:
            raise UnknownTile(f"tile number {bare} is in none of the tilesets.")
        first = self._firsts[index - 1]
        tileset = self._tilesets[first]
        if tileset is None:
            cause = "tiles from Tiled's built-in automapping tileset are ignored."
            self._warnings.append(user.warning("ignored-feature", cause))
            return 0
        if tileset.picture(bare - first) is None:
            name = quoted(tileset.node.get("name"))
            raise UnknownTile(
                f"tile number {bare} is unknown: tileset {name} has no tile {bare - first}."
            )
        return (tileset.first_gid + bare - first) | (gid & _FLIP_BITS)
