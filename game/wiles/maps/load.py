"""The package's entry point: loads a Level from a path, or raises a Refusal."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from wiles import content
from wiles.files import checksum_of, find_files, is_folder
from wiles.maps import limits
from wiles.maps.documents import read_document, why_unreadable
from wiles.maps.geometry import Grid, layer_shift
from wiles.maps.images import check_pixels
from wiles.maps.level import Art, Layer, Level, Piece
from wiles.maps.look_files import read_look_files, replace_looks
from wiles.maps.node import TiledNode
from wiles.maps.normalise import NormalisedMap, declared_size, normalise_map, normalise_tileset
from wiles.maps.properties import read_properties
from wiles.maps.reader import Reader
from wiles.problems import Problem, Refusal
from wiles.space import Cell

MAP_SUFFIXES = (".tmx", ".tmj")
# Tiled saves maps under these too, but in a folder most such files are something else.
_GENERAL_SUFFIXES = (".xml", ".json")
_RENDER_ORDERS = {
    "right-down": (1, 1),
    "right-up": (1, -1),
    "left-down": (-1, 1),
    "left-up": (-1, -1),
}
_STOCK_TILE_SIZE = (16, 16)


def maps_in(path: Path) -> list[Path]:
    """A map itself, or the maps in and below a folder in natural order."""
    return find_files(path, MAP_SUFFIXES) if is_folder(path) else [path]


def unique_stem(map_path: Path) -> str:
    """Names the files made from a map: its stem, or its whole name if another map shares that."""
    stem = map_path.stem.casefold()
    maps = (file for file in map_path.parent.iterdir() if file.suffix.lower() in MAP_SUFFIXES)
    shared = any(
        file.stem.casefold() == stem and not file.samefile(map_path)
        for file in maps
        if file.exists()
    )
    return map_path.name if shared else map_path.stem


def load_level(path: Path) -> tuple[Level, list[Problem]]:
    """The level, with a warning for whatever in it is ignored."""
    if path.suffix.lower() not in MAP_SUFFIXES + _GENERAL_SUFFIXES and not why_unreadable(path):
        cause = "this is not a Tiled map, whose name would end in .tmx or .tmj."
        raise Refusal(Problem(path, "wrong-file", cause))
    warnings: list[Problem] = []
    map_checksum = checksum_of(path)  # Before reading, so that a save during the load is noticed.
    root = read_document(path, "map")
    normalised = normalise_map(root, warnings)
    tile_size = (
        root.integer("tilewidth", least=1, most=limits.TILE_SIDE),
        root.integer("tileheight", least=1, most=limits.TILE_SIDE),
    )
    reader = Reader(normalised, tile_size)
    steps = _RENDER_ORDERS[root.choice("renderorder", _RENDER_ORDERS, "right-down")]
    layers = [replace(layer.base, tiles=reader.tiles(layer, steps)) for layer in normalised.layers]
    grid = _grid(root, layers, tile_size, warnings)

    objects: list[Piece] = []
    terrain: dict[str, dict[Cell, tuple[str, Art]]] = {}
    for index, source in enumerate(normalised.layers):
        pieces, tile_objects = reader.objects(source, grid)
        objects += pieces
        layers[index] = replace(layers[index], tile_objects=tile_objects)
        if not _add_terrain(terrain, layers[index], grid):
            cause = "some of its tiles with a class lie outside the map, where they do not count."
            warnings.append(source.node.warning("outside-map", cause))

    files = _files(path, normalised)
    folder_looks = read_look_files(path, tile_size, files, warnings)
    files += tuple(art.frames[0].picture.path for art in folder_looks.values())
    level = Level(
        path=path,
        left=grid.columns.start,
        top=grid.rows.start,
        width=len(grid.columns),
        height=len(grid.rows),
        tile_size=tile_size,
        properties=read_properties(root, warnings),
        objects=tuple(sorted(objects, key=lambda piece: piece.id)),
        terrain=terrain,
        layers=tuple(layers),
        looks=replace_looks(reader.looks(), folder_looks),
        background=root.colour("backgroundcolor"),
        parallax_origin=(root.number("parallaxoriginx"), root.number("parallaxoriginy")),
        files=files,
        checksums={file: checksum_of(file) for file in files} | {path: map_checksum},
        render_steps=steps,
    )
    check_pixels(root, level.pictures())
    normalised.registry.warn_of_missing_images()
    return level, list(dict.fromkeys(warnings))


def load_looks(tileset_path: Path) -> dict[str, Art]:
    """The tiles of one tileset that have a `look` property, by that name."""
    normalised = normalise_tileset(read_document(tileset_path, "tileset"), [])
    return Reader(normalised, _STOCK_TILE_SIZE).looks()


@cache
def stock_looks() -> Mapping[str, Art]:
    """The looks of the built-in tilesets, which any map may use."""
    # Most of the tilesets are only scenery, and searching one is far quicker than loading it.
    paths = [
        path for path in sorted(content.TILESETS.glob("*.tsx")) if b"look" in path.read_bytes()
    ]
    return {name: art for path in paths for name, art in load_looks(path).items()}


def _grid(
    root: TiledNode, layers: list[Layer], tile_size: tuple[int, int], warnings: list[Problem]
) -> Grid:
    if root.truth("infinite"):
        xs: list[int] = []
        ys: list[int] = []
        for layer in (layer for layer in layers if layer.tiles):
            dx, dy = layer_shift(layer, tile_size)
            columns, rows = zip(*layer.tiles, strict=True)
            xs += min(columns) + dx, max(columns) + dx
            ys += min(rows) + dy, max(rows) + dy
        if xs:
            grid = Grid(tile_size, range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))
            limits.check_area(root, len(grid.columns), len(grid.rows), "its painted tiles span")
            return grid
        cause = "it is infinite but no tile is painted, so its saved width and height are used."
        warnings.append(root.warning("nothing-painted", cause))
    width, height = declared_size(root)
    return Grid(tile_size, range(width), range(height))


def _add_terrain(terrain: dict[str, dict[Cell, tuple[str, Art]]], layer: Layer, grid: Grid) -> bool:
    """Indexes a layer's tiles by class. Returns False if some are outside the map."""
    dx, dy = layer_shift(layer, grid.tile_size)
    entries = {art: (layer.name, art) for art in set(layer.tiles.values()) if art.kind}
    all_inside = True
    for cell, art in layer.tiles.items() if entries else ():
        if art.kind:
            moved = (cell[0] + dx, cell[1] + dy) if dx or dy else cell
            if grid.holds(moved):
                terrain.setdefault(art.kind, {})[moved] = entries[art]
            else:
                all_inside = False
    return all_inside


def _files(path: Path, normalised: NormalisedMap) -> tuple[Path, ...]:
    tilesets = normalised.registry.tilesets
    files = [
        path,
        *(tileset.node.file for tileset in tilesets),
        *normalised.templates.by_path,
        *(image.path("source") for tileset in tilesets for image in tileset.images()),
        *(layer.base.image.path for layer in normalised.layers if layer.base.image),
    ]
    return tuple(dict.fromkeys(files))
