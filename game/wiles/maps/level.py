"""A loaded Tiled map. It is immutable, and the same whichever format it was saved in.

Classes and property names are lower case and trimmed. Cells are Tiled's own coordinates.
Pixels are the map's own, measured from the top-left corner of cell (0, 0).
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from wiles.shared import Shared
from wiles.space import Cell

Colour: TypeAlias = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)


@dataclass(frozen=True)
class ObjectReference:
    """A property that points at another object. Tiled writes 0 for none."""

    id: int


Value: TypeAlias = (
    str | int | float | bool | ObjectReference | Mapping[str, "Value"] | tuple["Value", ...]
)
Properties: TypeAlias = Mapping[str, Value]


@dataclass(frozen=True)
class Picture:
    """A rectangle of an image file."""

    path: Path
    left: int
    top: int
    width: int
    height: int
    transparent: Colour | None = None
    """A colour that is drawn as transparent."""
    index: int = 0
    """Which frame of the file, if it is an animation such as a GIF."""

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int


class Flips(NamedTuple):
    """Applied in this order."""

    diagonal: bool = False
    horizontal: bool = False
    vertical: bool = False


@dataclass(frozen=True, eq=False)
class Art(Shared):
    """One tile of a tileset, flipped as it was placed. A still tile has one frame."""

    frames: tuple[Frame, ...]
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    flips: Flips = field(default_factory=Flips)
    offset: tuple[int, int] = (0, 0)
    grid: tuple[int, int] = (16, 16)
    """The size in pixels of one map tile, to scale it when another map uses it as a look."""
    fits_grid: bool = False
    """In a tile layer it is drawn at the size of a map tile, not at its own."""
    keeps_aspect: bool = False
    """In a rectangle of another shape, it is centred and not stretched."""


@dataclass(frozen=True, eq=False)
class Piece(Shared):
    """An object, or one classed tile of a tile layer."""

    kind: str
    cell: Cell
    """The tile that holds its centre."""
    layer: str = ""
    id: int = 0
    """Tiled's id for an object; 0 for a tile in a tile layer."""
    name: str = ""
    properties: Properties = field(default_factory=dict)
    """The object's own properties override its template's, which override its tile's."""
    art: Art | None = None
    covers: tuple[Cell, ...] = ()
    """The tiles that it counts for as terrain."""
    route: tuple[Cell, ...] = ()
    """The tiles that hold the `points`."""
    points: tuple[tuple[float, float], ...] = ()
    """The corners of a polyline or polygon, in tiles: the centre of cell (0, 0) is (0.5, 0.5).

    A polygon's first corner is repeated at the end.
    """
    sloped: bool = False
    """Whether `covers` turns a slanted or curved edge into steps."""
    class_from_layer: bool = False
    """Whether it has no class of its own, and took its layer's."""

    @property
    def whereabouts(self) -> str:
        thing = f"object {self.id}, " if self.id else ""
        return f"layer '{self.layer}', {thing}tile ({self.cell[0]}, {self.cell[1]})"


@dataclass(frozen=True)
class TileObject:
    """A tile object, drawn at `width` x `height` and turned clockwise about (`x`, `y`)."""

    art: Art
    piece: Piece
    x: float
    y: float
    left: float
    top: float
    """`left` and `top` place the picture's corner relative to (`x`, `y`), before it turns.

    They allow for the tile's alignment and offset, but `x` and `y` not for the layer's offset.
    """
    width: float
    height: float
    rotation: float = 0.0
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Layer:
    """One layer, with the class, offset, opacity and so on of its groups already applied."""

    name: str
    kind: str = ""
    """The class of its tiles and objects that have none of their own."""
    visible: bool = True
    opacity: float = 1.0
    tint: Colour = WHITE
    offset: tuple[float, float] = (0.0, 0.0)
    parallax: tuple[float, float] = (1.0, 1.0)
    tiles: Mapping[Cell, Art] = field(default_factory=dict)
    """In drawing order. A tile's picture stands on the bottom-left corner of its cell."""
    tile_objects: tuple[TileObject, ...] = ()
    """The visible tile objects, in drawing order."""
    image: Picture | None = None
    repeat: tuple[bool, bool] = (False, False)


@dataclass(frozen=True, eq=False)
class Level(Shared):
    path: Path
    left: int
    top: int
    width: int
    height: int
    tile_size: tuple[int, int] = (16, 16)
    properties: Properties = field(default_factory=dict)
    objects: tuple[Piece, ...] = ()
    """In id order, with or without a class."""
    terrain: Mapping[str, Mapping[Cell, tuple[str, Art]]] = field(default_factory=dict)
    """For each class, the cells of tile layers that have it, with the layer's name and the tile."""
    layers: tuple[Layer, ...] = ()
    """From back to front."""
    looks: Mapping[str, Art] = field(default_factory=dict)
    """Its tiles that have a `look` property, and the pictures in its `looks/` folder, by name."""
    background: Colour | None = None
    parallax_origin: tuple[float, float] = (0.0, 0.0)
    files: tuple[Path, ...] = ()
    """Every file that it was made from: the map, then tilesets, templates and images."""
    checksums: Mapping[Path, int | None] = field(default_factory=dict)
    """Of those files as they were loaded, which shows whether one has been saved since."""
    render_steps: tuple[int, int] = (1, 1)
    """Tiles are drawn row by row: rightward and downward for 1, the other way for -1."""

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.width and 0 <= cell[1] - self.top < self.height

    def pictures(self) -> list[Picture]:
        """One picture from each image file that the level uses."""
        arts = dict.fromkeys(self.looks.values())
        for layer in self.layers:
            arts |= dict.fromkeys(
                [*layer.tiles.values(), *(tile_object.art for tile_object in layer.tile_objects)]
            )
        pictures = [frame.picture for art in arts for frame in art.frames]
        pictures += (layer.image for layer in self.layers if layer.image)
        return list({picture.path: picture for picture in pictures}.values())

    def cells(self, kind: str) -> frozenset[Cell]:
        """Every cell that has this class, whether painted or covered by an object."""
        covered = (cell for piece in self.objects if piece.kind == kind for cell in piece.covers)
        return frozenset(self.terrain.get(kind, ())).union(covered)

    def pieces(self, kind: str) -> list[Piece]:
        """The objects of this class in id order, then its painted tiles in reading order."""
        painted = sorted(self.terrain.get(kind, {}).items(), key=lambda item: item[0][::-1])
        return [piece for piece in self.objects if piece.kind == kind] + [
            Piece(kind, cell, layer, properties=art.properties, art=art, covers=(cell,))
            for cell, (layer, art) in painted
        ]
