"""Merging an object's own attributes and properties with its template's."""

from dataclasses import dataclass
from pathlib import Path

from wiles.maps.documents import read_document
from wiles.maps.level import Properties
from wiles.maps.node import TiledNode
from wiles.maps.properties import read_properties
from wiles.maps.tile_data import LARGEST_GID
from wiles.maps.tilesets import GidTranslator, TilesetRegistry, UnknownTile

_SHAPES = ("point", "ellipse", "capsule", "text", "polygon", "polyline")


@dataclass(frozen=True)
class ObjectSpec:
    """The values that an object or template sets, validated and written as pytmx expects."""

    attributes: dict[str, str]
    properties: Properties
    shape: str
    """Empty for a rectangle or a tile."""
    corners: tuple[str, ...]

    def over(self, base: "ObjectSpec") -> "ObjectSpec":
        outline = self if self.shape else base
        properties = {**base.properties, **self.properties} if self.properties else base.properties
        attributes = base.attributes | self.attributes
        return ObjectSpec(attributes, properties, outline.shape, outline.corners)


class Templates:
    def __init__(self, registry: TilesetRegistry) -> None:
        self._registry = registry
        self.by_path: dict[Path, ObjectSpec] = {}

    def spec_of(self, node: TiledNode, translator: GidTranslator) -> ObjectSpec:
        own = self._stated(node, translator)
        if not node.get("template"):
            return own
        path = node.path("template")
        if path not in self.by_path:
            self.by_path[path] = self._read(path, node)
        return own.over(self.by_path[path])

    def _read(self, path: Path, user: TiledNode) -> ObjectSpec:
        root = read_document(path, "template", user)
        node = root.first("object")
        if node is None:
            raise root.refusal("bad-template", "it holds no object.")
        if node.get("template"):
            raise node.refusal("bad-template", "a template cannot itself be made from a template.")
        return self._stated(node, GidTranslator(root, self._registry))

    def _stated(self, node: TiledNode, translator: GidTranslator) -> ObjectSpec:
        stated = node.attributes
        numbers = ("x", "y", "width", "height", "rotation")
        attributes = {name: repr(node.number(name)) for name in numbers if name in stated}
        if "opacity" in stated:
            attributes["opacity"] = repr(node.fraction("opacity"))
        if "visible" in stated:
            attributes["visible"] = str(node.truth("visible", True))
        if "name" in stated:
            attributes["name"] = node.get("name")
        if node.kind:
            attributes["type"] = node.kind
        if gid := node.integer("gid", 0, most=LARGEST_GID):
            try:
                attributes["gid"] = str(translator.translate(gid, node))
            except UnknownTile as error:
                raise node.refusal("unknown-tile", str(error)) from None
        properties = read_properties(node, self._registry.warnings)
        shape = next((child for child in node.children if child.tag in _SHAPES), None)
        if shape is None:
            return ObjectSpec(attributes, properties, "", ())
        return ObjectSpec(attributes, properties, shape.tag, _corners(shape))


def _corners(shape: TiledNode) -> tuple[str, ...]:
    if shape.tag not in ("polygon", "polyline"):
        return ()
    pairs = (corner.partition(",") for corner in shape.get("points").split())
    corners = tuple(
        f"{shape.as_number('points', x)},{shape.as_number('points', y)}" for x, _, y in pairs
    )
    if not corners:
        raise shape.refusal("bad-attribute", f"its {shape.tag} has no points.")
    return corners
