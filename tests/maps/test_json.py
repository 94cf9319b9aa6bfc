"""Maps, tilesets and templates saved as JSON."""

import base64
import json
import struct
import zlib

import pytest

from tiled_files import element, layer, refusal_of
from wiles.maps.level import ObjectReference
from wiles.maps.load import load_level

PARTS = {
    "type": "tileset",
    "name": "parts",
    "image": "sheet.png",
    "tilewidth": 16,
    "tileheight": 16,
    "tiles": [{"id": 0, "type": "wall"}, {"id": 1, "class": "cat"}],
}
GIDS = [1, 0, 0, 0, 0, 1]
PACKED = base64.b64encode(zlib.compress(struct.pack("<6I", *GIDS))).decode()


def document(*layers, **more):
    size = {"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16}
    return {"type": "map", **size, "tilesets": [PARTS | {"firstgid": 1}], "layers": layers} | more


def load(desk, *layers, **more):
    level, warnings = load_level(desk.write("level.tmj", document(*layers, **more)))
    assert warnings == []
    return level


def tiles(**data):
    return {"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, **data}


def cast(*things):
    return {"type": "objectgroup", "name": "Cast", "objects": things}


@pytest.mark.parametrize(
    "data", [{"data": GIDS}, {"data": PACKED, "encoding": "base64", "compression": "zlib"}]
)
def test_tile_data_is_a_list_or_packed(desk, data):
    assert load(desk, tiles(**data)).cells("wall") == {(0, 0), (2, 1)}


def test_chunks_in_a_group(desk):
    chunk = {"x": -3, "y": -2, "width": 3, "height": 2, "data": GIDS}
    group = {"type": "group", "visible": False, "layers": [tiles(chunks=[chunk])]}
    level = load(desk, group, infinite=True)
    assert level.cells("wall") == {(-3, -2), (-1, -1)}
    assert not level.layers[0].visible


def test_shapes_and_typed_properties(desk):
    values = [
        {"name": "to", "type": "object", "value": 2},
        {"name": "n", "type": "float", "value": 2},
        {"name": "c", "type": "class", "value": {"on": True}},
    ]
    point = {"id": 1, "x": 20, "y": 4, "point": True, "properties": values}
    line = {"id": 2, "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 32.5, "y": 0}]}
    first, second = load(desk, cast(point, line)).objects
    assert (first.cell, first.properties) == (
        (1, 0),
        {"to": ObjectReference(2), "n": 2.0, "c": {"on": True}},
    )
    assert second.route == ((0, 0), (2, 0))


def test_xml_and_json_files_may_refer_to_each_other(desk):
    desk.write("parts.tsj", PARTS)
    source = {"firstgid": 1, "source": "parts.tsj"}
    desk.write("cat.tj", {"type": "template", "tileset": source, "object": {"gid": 2}})
    assert load(desk, cast({"id": 1, "template": "cat.tj"})).objects[0].kind == "cat"
    assert desk.load(element("tileset", **source), layer()).cells("wall") == {(0, 0), (2, 1)}


def test_the_format_from_before_tiled_1_2(desk):
    old = PARTS | {"tiles": {"0": {"type": "wall"}}, "tileproperties": {"0": {"hard": True}}}
    level = load(desk, tiles(data=GIDS), tilesets=[old | {"firstgid": 1}], properties={"n": 3})
    assert level.properties == {"n": 3}
    assert level.pieces("wall")[0].properties == {"hard": True}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_no_obstacle(desk, encoding):
    path = desk.write("level.json", json.dumps(document(tiles(data=GIDS))).encode(encoding))
    assert len(load_level(path)[0].cells("wall")) == 2


@pytest.mark.parametrize(
    ("content", "code", "words"),
    [
        ('{"width": 3,\n', "damaged-file", "level.tmj:2:1"),
        (b'{"name": "caf\xe9"}', "damaged-file", "utf-8"),
        ([1, 2], "wrong-file", "not a Tiled map"),
        (PARTS, "wrong-file", "'tileset'"),
        (document(layers={"a": 1}), "damaged-file", "'layers' must be a list"),
        (document(width=[]), "bad-attribute", "'width'"),
        (document(tiles(data=[1, None, 0, 0, 0, 0])), "bad-tile-data", "entry 2"),
        ("[" * 100_000, "too-large", "nests"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_json_is_refused_with_its_cause(desk, content, code, words):
    problem = refusal_of(desk.write("level.tmj", content))
    assert problem.code == code
    assert words in str(problem)
