"""Tiled's JSON formats, turned into the tree that its XML formats would give.

Only the structure is checked here. Values become text and are validated later, as XML's are.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

from wiles.maps import limits
from wiles.maps.node import TiledNode, quoted
from wiles.problems import Problem, Refusal

Json: TypeAlias = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
# Keys whose lists and dictionaries are read below or mean nothing to the game. Under any other
# key they are kept as text, so that `"width": []` is refused like any other bad width.
_NESTED = {
    *("layers", "tilesets", "tileset", "tiles", "objects", "object", "objectgroup", "animation"),
    *("properties", "data", "chunks", "polygon", "polyline", "text", "wangsets", "terrains"),
}
_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def parse_json(content: bytes, path: Path, what: str) -> TiledNode:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        cause = f"the JSON is damaged or incomplete: {error.msg}."
        problem = Problem(path, "damaged-file", cause, line=error.lineno, column=error.colno)
        raise Refusal(problem) from None
    except ValueError as error:
        raise Refusal(Problem(path, "damaged-file", f"the JSON cannot be read: {error}.")) from None
    except RecursionError:
        raise _too_deep(path) from None
    if not isinstance(data, dict):
        raise Refusal(Problem(path, "wrong-file", f"this JSON is not a Tiled {what}."))
    _check_size(data, path)
    root = TiledNode(str(data.get("type", what)), _attributes(data), path)
    if root.tag == "tileset":
        _fill_tileset(root, data)
    else:
        _fill(root, data)
    return root


def _too_deep(path: Path) -> Refusal:
    return Refusal(Problem(path, "too-large", f"the JSON nests past the limit of {limits.DEPTH}."))


def _check_size(data: Json, path: Path) -> None:
    file = TiledNode("file", {}, path)
    parts = limits.Quota(limits.ELEMENTS, "JSON values in a file, not counting tile data")
    tier: list[Any] = [data]
    for _ in range(limits.DEPTH):
        inner = [part.values() if isinstance(part, dict) else part for part in tier]
        tier = [value for values in inner for value in values if type(value) in (dict, list)]
        parts.spend(file, len(tier))
    if tier:
        raise _too_deep(path)


def _text(value: object) -> str:
    if isinstance(value, str):
        # JSON can hold half of a surrogate pair, which cannot be printed.
        return value.encode(errors="replace").decode()
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return json.dumps(value)


def _attributes(data: Json) -> dict[str, str]:
    return {k: _text(v) for k, v in data.items() if k not in _NESTED and v is not None}


def _one(node: TiledNode, data: Json, key: str) -> Iterator[Json]:
    """The JSON object under `key`, if there is one."""
    if key in data:
        if not isinstance(data[key], dict):
            raise node.refusal("damaged-file", f"{quoted(key)} must be a JSON object.")
        yield data[key]


def _each(node: TiledNode, data: Json, key: str) -> list[Json]:
    parts = data.get(key, [])
    if not isinstance(parts, list) or not all(isinstance(part, dict) for part in parts):
        raise node.refusal("damaged-file", f"{quoted(key)} must be a list of JSON objects.")
    return parts


def _add(parent: TiledNode, tag: str, data: Json) -> TiledNode:
    node = parent.add(tag, _attributes(data))
    _fill(node, data)
    return node


def _fill(node: TiledNode, data: Json) -> None:
    """Adds the children that maps, layers, templates and objects may have."""
    _add_properties(node, data)
    _add_image(node, data)
    for tileset in [*_each(node, data, "tilesets"), *_one(node, data, "tileset")]:
        _fill_tileset(node.add("tileset", _attributes(tileset)), tileset)
    for layer in _each(node, data, "layers"):
        _add_layer(node, layer)
    for thing in [*_each(node, data, "objects"), *_one(node, data, "object")]:
        _add_shape(_add(node, "object", thing), thing)


def _add_image(node: TiledNode, data: Json) -> None:
    if "image" in data:
        node.add("image", {"source": node.get("image"), "trans": node.get("transparentcolor")})


def _add_layer(parent: TiledNode, data: Json) -> None:
    kind = _text(data.get("type"))
    layer = _add(parent, _LAYER_TAGS.get(kind, kind), data)
    layer.attributes.pop("type", None)
    if "data" not in data and "chunks" not in data:
        return
    holder = layer.add("data", {key: layer.get(key) for key in ("encoding", "compression")})
    holder.text = _tile_data(data)
    for chunk in _each(layer, data, "chunks"):
        holder.add("chunk", _attributes(chunk)).text = _tile_data(chunk)


def _tile_data(data: Json) -> str:
    gids = data.get("data", "")
    return json.dumps(gids)[1:-1] if isinstance(gids, list) else _text(gids)


def _add_shape(node: TiledNode, data: Json) -> None:
    for shape in ("point", "ellipse", "capsule", "text"):
        if data.get(shape):
            node.add(shape, {})
    for shape in ("polygon", "polyline"):
        if shape in data:
            corners = _each(node, data, shape)
            points = " ".join(f"{_text(at.get('x'))},{_text(at.get('y'))}" for at in corners)
            node.add(shape, {"points": points})


def _fill_tileset(node: TiledNode, data: Json) -> None:
    _add_image(node, data)
    for offset in _one(node, data, "tileoffset"):
        node.add("tileoffset", _attributes(offset))
    for entry in _tiles(node, data):
        tile = node.add("tile", _attributes(entry))
        _add_properties(tile, entry)
        _add_image(tile, entry)
        for shapes in _one(tile, entry, "objectgroup"):
            _add(tile, "objectgroup", shapes)
        animation = tile.add("animation", {})
        for frame in _each(tile, entry, "animation"):
            animation.add("frame", _attributes(frame))


def _tiles(node: TiledNode, data: Json) -> list[Json]:
    if not isinstance(data.get("tiles"), dict) and "tileproperties" not in data:
        return _each(node, data, "tiles")
    # Before Tiled 1.2, tiles and their properties were two dictionaries keyed by id.
    tiles: dict[str, Json] = {}
    for by_id in _one(node, data, "tiles"):
        tiles = {key: dict(tile) for key in by_id for tile in _one(node, by_id, key)}
    for by_id in _one(node, data, "tileproperties"):
        for key, properties in by_id.items():
            tiles.setdefault(key, {})["properties"] = properties
    return [tile | {"id": key} for key, tile in tiles.items()]


def _add_properties(node: TiledNode, data: Json) -> None:
    if isinstance(data.get("properties"), dict):  # Before Tiled 1.2, and inside a class.
        entries = [{"name": name, "value": value} for name, value in data["properties"].items()]
    else:
        entries = _each(node, data, "properties")
    if entries:
        holder = node.add("properties", {})
        for entry in entries:
            _add_value(holder, "property", entry)


def _add_value(parent: TiledNode, tag: str, entry: Json) -> None:
    value = entry.get("value")
    node = parent.add(tag, {"type": _TYPES.get(type(value), "string")} | _attributes(entry))
    if isinstance(value, dict):
        _add_properties(node, {"properties": value})
    elif isinstance(value, list):
        for item in value:
            typed = isinstance(item, dict) and "value" in item
            _add_value(node, "item", item if typed else {"value": item})
