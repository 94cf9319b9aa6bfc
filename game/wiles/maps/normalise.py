"""Rewrites any map that Tiled can save as one that pytmx reads correctly.

pytmx reads a plain map well: finite, ungrouped, with embedded tilesets and no templates. Given
anything else it may raise or, worse, silently give a wrong answer. So it is handed a new tree,
built from validated values only: groups flattened, chunks joined, templates merged, and every gid
in one numbering. What pytmx would lose or refuse (layer order, offsets, shapes, properties,
images) is kept outside the tree, and reader.py combines it with pytmx's result.
"""

import base64
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element, SubElement

from wiles.maps import limits
from wiles.maps.images import whole_picture
from wiles.maps.level import WHITE, Layer
from wiles.maps.node import TiledNode, quoted
from wiles.maps.templates import ObjectSpec, Templates
from wiles.maps.tile_data import Block, read_block
from wiles.maps.tilesets import GidTranslator, Tileset, TilesetRegistry, UnknownTile
from wiles.problems import Problem
from wiles.space import Cell

_NOT_LAYERS = ("properties", "tileset", "editorsettings")


@dataclass
class SourceLayer:
    node: TiledNode
    base: Layer
    """The layer without its tiles and objects."""
    key: str
    """Its name in the normalised tree, which leaves out layers with no tiles or objects."""
    origin: Cell = (0, 0)
    """The cell of the top-left tile in its data."""
    objects: list[tuple[TiledNode, ObjectSpec]] = field(default_factory=list)


@dataclass(frozen=True)
class NormalisedMap:
    tree: Element
    registry: TilesetRegistry
    templates: Templates
    layers: list[SourceLayer]


def normalise_map(root: TiledNode, warnings: list[Problem]) -> NormalisedMap:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        cause = (
            f"its orientation is {quoted(orientation)}, and only orthogonal maps can be played."
            " Change it under Map > Map Properties."
        )
        raise root.refusal("not-orthogonal", cause)
    if not root.truth("infinite"):
        declared_size(root)
    if root.number("skewx") or root.number("skewy"):
        warnings.append(root.warning("ignored-feature", "its skew is ignored."))
    return _Normaliser(root, TilesetRegistry(warnings)).normalise()


def normalise_tileset(root: TiledNode, warnings: list[Problem]) -> NormalisedMap:
    """A tileset on its own, as a map with no layers."""
    registry = TilesetRegistry(warnings)
    registry.add(root)
    return _Normaliser(TiledNode("map", {}, root.file), registry).normalise()


def declared_size(root: TiledNode) -> tuple[int, int]:
    width, height = root.integer("width", least=1), root.integer("height", least=1)
    limits.check_area(root, width, height)
    return width, height


class _Normaliser:
    def __init__(self, root: TiledNode, registry: TilesetRegistry) -> None:
        self._root, self._registry, self._warnings = root, registry, registry.warnings
        self._tree = Element("map")
        self._translator = GidTranslator(root, registry)
        self._templates = Templates(registry)
        self._layers = limits.Quota(limits.LAYERS, "layers in a map")
        self._tiles = limits.Quota(limits.STORED_TILES, "tiles in all layers together")
        self._objects = limits.Quota(limits.OBJECTS, "objects in a map")
        self._corners = limits.Quota(limits.CORNERS, "corners of polygons and polylines")
        self._ids: set[int] = set()
        self._needing_ids: list[Element] = []

    def normalise(self) -> NormalisedMap:
        flattened = list(self._flatten(self._root, Layer("")))
        layers = [SourceLayer(node, base, str(key)) for key, (node, base) in enumerate(flattened)]
        for layer in layers:
            if layer.node.tag == "layer":
                self._add_tiles(layer)
            elif layer.node.tag == "objectgroup":
                self._add_objects(layer)
            else:
                layer.base = _with_image(layer.base, layer.node)
        for number, element in enumerate(self._needing_ids, max(self._ids, default=0) + 1):
            element.set("id", str(number))
        # Last, because templates bring tilesets of their own.
        self._tree.extend([_tileset_element(tileset) for tileset in self._registry.tilesets])
        return NormalisedMap(self._tree, self._registry, self._templates, layers)

    def _flatten(self, group: TiledNode, outer: Layer) -> Iterator[tuple[TiledNode, Layer]]:
        for node in group.children:
            if node.tag in _NOT_LAYERS:
                continue
            if not node.is_layer:
                self._ignore(node, f"{quoted(node.tag)} is no known kind of layer, and is ignored.")
                continue
            self._layers.spend(node)
            if node.kind and node.tag == "imagelayer":
                cause = f"an image layer's class, {quoted(node.kind)}, is ignored."
                self._ignore(node, f"{cause} Give it to tiles or objects instead.")
            if (mode := node.get("mode", "normal")) != "normal":
                self._ignore(node, f"the blend mode {quoted(mode)} is ignored.")
            if node.tag == "group":
                yield from self._flatten(node, _within(outer, node))
            else:
                yield node, _within(outer, node)

    def _add_tiles(self, layer: SourceLayer) -> None:
        block = read_block(layer.node, self._root.truth("infinite"), self._tiles)
        if block is None:
            return
        layer.origin = block.left, block.top
        size = {"width": str(block.width), "height": str(block.height)}
        element = SubElement(self._tree, "layer", size, name=layer.key)
        packed = struct.pack(f"<{len(block.gids)}I", *self._translated(block, layer.node))
        SubElement(element, "data", encoding="base64").text = base64.b64encode(packed).decode()

    def _translated(self, block: Block, layer: TiledNode) -> Iterator[int]:
        table = dict.fromkeys(block.gids, 0)
        for gid in table:
            try:
                table[gid] = self._translator.translate(gid, layer)
            except UnknownTile as error:
                raise layer.refusal("unknown-tile", str(error), block.cell_of(gid)) from None
        return map(table.__getitem__, block.gids)

    def _add_objects(self, layer: SourceLayer) -> None:
        order = layer.node.choice("draworder", ("topdown", "index"), "topdown")
        group = SubElement(self._tree, "objectgroup", name=layer.key, draworder=order)
        for node in layer.node.all("object"):
            self._objects.spend(node)
            spec = self._templates.spec_of(node, self._translator)
            layer.objects.append((node, spec))
            element = SubElement(group, "object", spec.attributes)
            self._identify(node, element)
            if spec.corners:
                self._corners.spend(node, len(spec.corners))
                SubElement(element, spec.shape, points=" ".join(spec.corners))
            if spec.shape == "text":
                self._ignore(node, "the words of a text object are not drawn.")

    def _identify(self, node: TiledNode, element: Element) -> None:
        """Gives the object a unique id. Very old maps have none, and a merge can repeat one."""
        number = node.integer("id", 0)
        if number in self._ids:
            cause = "an earlier object has the same id, so this one is given a new id."
            self._warnings.append(node.warning("duplicate-id", cause))
        if number in self._ids or not number:
            self._needing_ids.append(element)
        else:
            self._ids.add(number)
            element.set("id", str(number))

    def _ignore(self, node: TiledNode, cause: str) -> None:
        self._warnings.append(node.warning("ignored-feature", cause))


def _within(group: Layer, node: TiledNode) -> Layer:
    """A layer's own class and appearance, combined with those of the groups around it."""
    tint = node.colour("tintcolor") or WHITE
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(group.tint, tint, strict=True))
    return Layer(
        name=node.get("name"),
        kind=node.kind or group.kind,
        visible=node.truth("visible", True) and group.visible,
        opacity=group.opacity * node.fraction("opacity"),
        tint=(red, green, blue, alpha),
        offset=(group.offset[0] + node.number("offsetx"), group.offset[1] + node.number("offsety")),
        parallax=(
            node.as_number("parallaxx", str(group.parallax[0] * node.number("parallaxx", 1))),
            node.as_number("parallaxy", str(group.parallax[1] * node.number("parallaxy", 1))),
        ),
    )


def _with_image(layer: Layer, node: TiledNode) -> Layer:
    image = node.first("image")
    if image is None or not (image.get("source") or image.children):
        return layer
    x, y = layer.offset
    if "offsetx" not in node.attributes:  # Before Tiled 0.15, x and y were the offset.
        x, y = x + node.number("x"), y + node.number("y")
    repeat = node.truth("repeatx"), node.truth("repeaty")
    return replace(layer, image=whole_picture(image), offset=(x, y), repeat=repeat)


def _tileset_element(tileset: Tileset) -> Element:
    element = Element("tileset", firstgid=str(tileset.first_gid))
    if offset := tileset.node.first("tileoffset"):
        x, y = offset.position()
        SubElement(element, "tileoffset", x=str(x), y=str(y))
    for number, tile in tileset.tiles.items():
        entry = SubElement(element, "tile", id=str(number), type=tile.kind)
        animation = SubElement(entry, "animation")
        for frame in (frame for each in tile.all("animation") for frame in each.all("frame")):
            shown = frame.integer("tileid", most=limits.TILESET_TILES - 1)
            duration = frame.integer("duration")
            SubElement(animation, "frame", tileid=str(shown), duration=str(duration))
    return element
