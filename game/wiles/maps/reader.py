"""Parses the normalised map with pytmx, and copies the result into pieces and layers."""

from dataclasses import replace
from functools import partial
from typing import Any

import pytmx

from wiles.maps import limits
from wiles.maps.geometry import Grid, Pivot, Rectangle, cell_holding, is_sprite, picture_within
from wiles.maps.level import Art, Flips, Frame, Layer, Picture, Piece, TileObject
from wiles.maps.look_files import replace_looks
from wiles.maps.node import TiledNode, quoted
from wiles.maps.normalise import NormalisedMap, SourceLayer
from wiles.maps.shapes import with_cover
from wiles.maps.templates import ObjectSpec
from wiles.maps.tilesets import Tileset
from wiles.space import Cell


class Reader:
    """Gids here are pytmx's own: one for each tile and way of flipping it."""

    def __init__(self, normalised: NormalisedMap, tile_size: tuple[int, int]) -> None:
        self._registry, self._warnings = normalised.registry, normalised.registry.warnings
        self._tile_size = tile_size
        self._tmx = pytmx.TiledMap(invert_y=False)
        self._tmx.parse_xml(normalised.tree)
        self._offsets = {
            parsed.firstgid: (int(parsed.offset[0]), int(parsed.offset[1]))
            for parsed in self._tmx.tilesets
        }
        self._arts: dict[int, Art] = {}
        self._covered = limits.Quota(limits.COVERED_TILES, "tiles under all objects together")

    def looks(self) -> dict[str, Art]:
        """A later tileset replaces an earlier one's look, with the pictures for its headings."""
        looks: dict[str, Art] = {}
        for tileset in self._registry.tilesets:
            looks = replace_looks(looks, self._looks_of(tileset))
        return looks

    def _looks_of(self, tileset: Tileset) -> dict[str, Art]:
        looks: dict[str, Art] = {}
        for number, properties in tileset.properties.items():
            name = properties.get("look")
            if not isinstance(name, str) or not (name := name.strip().lower()):
                continue
            if tileset.picture(number) is None:
                cause = f"it has no picture, so its look {quoted(name)} is ignored."
                self._warnings.append(tileset.tiles[number].warning("ignored-feature", cause))
            elif name in looks:
                cause = f"an earlier tile is also the look {quoted(name)}, and is the one used."
                self._warnings.append(tileset.tiles[number].warning("duplicate-look", cause))
            else:
                looks[name] = self._art(self._tmx.register_gid(tileset.first_gid + number))
        return looks

    def tiles(self, layer: SourceLayer, steps: tuple[int, int]) -> dict[Cell, Art]:
        """A layer's painted cells, in the map's render order."""
        if layer.node.tag != "layer" or layer.key not in self._tmx.layernames:
            return {}
        parsed = self._tmx.get_layer_by_name(layer.key)
        gids = sorted(set().union(*parsed.data) - {0})
        arts = {gid: self._with_layer_class(self._art(gid), layer) for gid in gids}
        left, top = layer.origin
        across, down = steps
        columns = list(range(left, left + parsed.width))[::across]
        return {
            (x, y): arts[gid]
            for y, row in list(enumerate(parsed.data, top))[::down]
            for x, gid in zip(columns, row[::across], strict=True)
            if gid
        }

    def _with_layer_class(self, art: Art, layer: SourceLayer) -> Art:
        if art.kind or not layer.base.kind:
            return art
        limits.check_sprite(layer.node, *art.frames[0].picture.size, self._tile_size)
        return replace(art, kind=layer.base.kind)

    def objects(self, layer: SourceLayer, grid: Grid) -> tuple[list[Piece], tuple[TileObject, ...]]:
        if not layer.objects:
            return [], ()
        group = self._tmx.get_layer_by_name(layer.key)
        pieces, tile_objects = [], []
        for parsed, (node, spec) in zip(group, layer.objects, strict=True):
            piece, box = self._piece(parsed, node, spec, layer.base, grid)
            pieces.append(piece)
            if piece.art and parsed.visible:
                opacity = getattr(parsed, "opacity", 1.0)
                tile_objects.append(
                    TileObject(piece.art, piece, parsed.x, parsed.y, *box, parsed.rotation, opacity)
                )
        if group.draworder == "topdown":
            tile_objects.sort(key=lambda tile_object: tile_object.y)
        return pieces, tuple(tile_objects)

    def _piece(
        self, parsed: Any, node: TiledNode, spec: ObjectSpec, layer: Layer, grid: Grid
    ) -> tuple[Piece, Rectangle]:
        """An object, and its rectangle relative to its pivot before rotation."""
        art = self._art(parsed.gid) if parsed.gid else None
        pivot = Pivot(parsed.x + layer.offset[0], parsed.y + layer.offset[1], parsed.rotation)
        points = parsed.points if spec.corners else ()
        corners = [(x - parsed.x, y - parsed.y) for x, y in points]
        if art:
            box = self._tile_box(parsed, art)
        elif corners:
            box = Rectangle.around(corners)
        elif spec.shape == "point":
            box = Rectangle(0, 0, 0, 0)
        else:
            box = Rectangle(0, 0, parsed.width, parsed.height)
        if spec.shape == "polygon":
            corners.append(corners[0])
        cell = cell_holding(pivot.on_map(box.centre), self._tile_size)
        own_kind = parsed.type or (art.kind if art else "")
        piece = Piece(
            kind=own_kind or layer.kind,
            cell=cell,
            layer=layer.name,
            id=parsed.id,
            name=(parsed.name or "").strip(),
            properties={**art.properties, **spec.properties} if art else spec.properties,
            art=art,
            covers=(cell,),
            route=tuple(cell_holding(pivot.on_map(at), self._tile_size) for at in corners),
            points=tuple(grid.in_tiles(pivot.on_map(at)) for at in corners),
            class_from_layer=bool(layer.kind and not own_kind),
        )
        if art and len(art.frames) > 1:
            limits.check_sprite(node, box.width, box.height, self._tile_size)
        if art and piece.kind:
            limits.check_sprite(node, *art.frames[0].picture.size, self._tile_size)
        is_area = not is_sprite(art, box) if art else spec.shape not in ("point", "text")
        if is_area:
            shape = "" if art else spec.shape
            piece = with_cover(piece, shape, pivot, box, grid, partial(self._covered.spend, node))
        return piece, box

    def _tile_box(self, parsed: Any, art: Art) -> Rectangle:
        picture = art.frames[0].picture
        width, height = abs(parsed.width) or picture.width, abs(parsed.height) or picture.height
        across, down = self._tile(parsed.gid)[0].anchor
        return picture_within(art, Rectangle(-across * width, -down * height, width, height))

    def _tile(self, gid: int) -> tuple[Tileset, int]:
        return self._registry.find(self._tmx.tiledgidmap[gid])

    def _art(self, gid: int) -> Art:
        if gid not in self._arts:
            tileset, number = self._tile(gid)
            flips = dict(self._tmx.gidmap[tileset.first_gid + number])
            horizontal, vertical, diagonal = map(bool, flips[gid])
            # Of a tile's gids, only the first is sure to have been given its class and frames.
            parsed = self._tmx.get_tile_properties_by_gid(min(flips)) or {}
            frames = parsed.get("frames") or [(gid, 0)]
            art = self._arts[gid] = Art(
                frames=tuple(Frame(self._picture(shown, gid), time) for shown, time in frames),
                kind=parsed.get("type", ""),
                properties=tileset.properties.get(number, {}),
                flips=Flips(diagonal, horizontal, vertical),
                offset=self._offsets[tileset.first_gid],
                grid=self._tile_size,
                fits_grid=tileset.fits_grid,
                keeps_aspect=tileset.keeps_aspect,
            )
            if len(frames) > 1 or art.kind or "look" in art.properties:
                size = art.frames[0].picture.size
                limits.check_sprite(tileset.tiles[number], *size, self._tile_size)
        return self._arts[gid]

    def _picture(self, gid: int, animated_gid: int) -> Picture:
        tileset, number = self._tile(gid)
        if picture := tileset.picture(number):
            return picture
        cause = f"its animation shows tile {number}, which the tileset does not have."
        raise tileset.tiles[self._tile(animated_gid)[1]].refusal("unknown-tile", cause)
