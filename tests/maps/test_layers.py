"""Tile data in every encoding, infinite maps, groups and image layers."""

import base64
import gzip
import struct
import zlib

import pytest
import zstandard

from tiled_files import (
    FLIP_ACROSS,
    FLIP_DIAGONAL,
    FLIP_DOWN,
    WALL_TILE,
    chunked,
    element,
    layer,
    map_text,
    objects,
    thing,
    tileset,
)
from wiles.maps.level import Flips
from wiles.maps.load import load_level, maps_in

GIDS = 1, 0, 2, 0, 0, 1 | FLIP_ACROSS
RAW = struct.pack("<6I", *GIDS)
WALLS = {(0, 0), (2, 1)}


def packed(raw: bytes, compression: str | None = None) -> str:
    text = f"\n   {base64.b64encode(raw).decode()}\n  "
    return element("data", text, encoding="base64", compression=compression)


ENCODINGS = {
    "csv": "\n1,0,2,\n0,0,2147483649\n",
    "xml": element("data", *(element("tile", gid=gid or None) for gid in GIDS)),
    "base64": packed(RAW),
    "zlib": packed(zlib.compress(RAW), "zlib"),
    "gzip": packed(gzip.compress(RAW, mtime=0), "gzip"),
    "zstd": packed(zstandard.compress(RAW), "zstd"),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_tiles(desk, encoding):
    level = desk.load(tileset(WALL_TILE), layer(ENCODINGS[encoding]))
    assert level.cells("wall") == WALLS
    assert list(level.layers[0].tiles) == [(0, 0), (2, 0), (2, 1)]
    assert level.layers[0].tiles[2, 1].flips == Flips(horizontal=True)


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [("utf-8-sig", "UTF-8"), ("utf-16", "UTF-16"), ("latin-1", "ISO-8859-1")],
)
def test_xml_is_decoded_as_it_declares(desk, encoding, declared):
    text = f'<?xml version="1.0" encoding="{declared}"?>\n' + map_text(objects(thing(name="café")))
    path = desk.write("été 迷路/level.TMX", text.replace("\n", "\r\n").encode(encoding))
    assert load_level(path)[0].objects[0].name == "café"


@pytest.mark.parametrize(
    ("bits", "flips"),
    [
        (FLIP_ACROSS, Flips(horizontal=True)),
        (FLIP_DOWN, Flips(vertical=True)),
        (FLIP_DIAGONAL, Flips(diagonal=True)),
        (FLIP_ACROSS | FLIP_DOWN | FLIP_DIAGONAL, Flips(True, True, True)),
    ],
)
def test_a_flipped_tile_keeps_its_class(desk, bits, flips):
    level = desk.load(tileset(WALL_TILE), layer(f"{1 | bits},0,0,0,0,1"))
    assert level.cells("wall") == WALLS
    assert [art.flips for art in level.layers[0].tiles.values()] == [flips, Flips()]


def test_an_infinite_map_reaches_as_far_as_its_painted_tiles(desk):
    ground = chunked((-4, -2, "0,0,0,1"), (2, 0, "1,0,0,0"), (90, 90, "0,0,0,0"))
    level = desk.load(tileset(WALL_TILE), ground, objects(thing(x=-24, y=-8)), infinite=1)
    assert (level.left, level.top, level.width, level.height) == (-3, -1, 6, 2)
    assert level.cells("wall") == {(-3, -1), (2, 0)}
    assert level.objects[0].cell == (-2, -1)


def test_an_infinite_map_may_have_an_empty_layer(desk):
    level = desk.load(tileset(), chunked(), chunked((0, 0, "1,1,1,1")), infinite=1)
    assert [len(each.tiles) for each in level.layers] == [0, 4]


def test_layers_keep_their_order_whatever_their_kind_or_name(desk):
    picture = element("imagelayer", element("image", source="sheet.png"), name="same")
    level = desk.load(tileset(), objects(thing(gid=1), name="same"), picture, layer(name="same"))
    found = [(len(each.tile_objects), bool(each.image), len(each.tiles)) for each in level.layers]
    assert found == [(1, False, 0), (0, True, 0), (0, False, 2)]


def test_groups_pass_down_everything_about_how_they_look(desk):
    inner = element("group", layer(offsetx=0.5, opacity=0.5), offsety=-2, tintcolor="#ff8000")
    outer = element("group", inner, offsetx=3, opacity=0.5, visible=0, parallaxx=0.5)
    (ground,) = desk.load(tileset(), outer).layers
    assert (ground.offset, ground.opacity, ground.visible) == ((3.5, -2), 0.25, False)
    assert (ground.tint, ground.parallax) == ((255, 128, 0, 255), (0.5, 1))


def test_a_hidden_layer_still_counts(desk):
    level = desk.load(
        tileset(WALL_TILE), layer(visible=0), objects(thing(type="player"), visible=0)
    )
    assert level.cells("wall") == WALLS
    assert len(level.pieces("player")) == 1


@pytest.mark.parametrize(("offset", "column"), [(7.5, 0), (8, 1), (16, 1), (-8, 0)])
def test_a_shifted_tile_counts_where_its_centre_lands(desk, offset, column):
    level = desk.load(tileset(WALL_TILE), layer("1,0,0,0,0,0", offsetx=offset))
    assert level.cells("wall") == {(column, 0)}


def test_image_layers_may_be_hidden_repeated_or_empty(desk):
    image = element("image", source="sheet.png", trans="ff0000", width=999)
    sky = element("imagelayer", image, visible=0, repeatx=1, offsetx=4)
    shown, empty = desk.load(sky, element("imagelayer")).layers
    assert (shown.visible, shown.repeat, shown.offset) == (False, (True, False), (4, 0))
    assert (shown.image.width, shown.image.transparent) == (32, (255, 0, 0, 255))
    assert empty.image is None


def test_tiles_are_listed_in_render_order(desk):
    level = desk.load(tileset(), layer("1,0,1,1,0,0"), renderorder="left-up")
    assert list(level.layers[0].tiles) == [(0, 1), (2, 0), (0, 0)]


def test_a_folder_gives_its_maps_in_name_order_without_hidden_ones(desk):
    for name in ("b.tmj", "a.TMX", "deep/c.tmx", ".trash/d.tmx", "._a.tmx", "data.json"):
        desk.write(name, "")
    assert [path.name for path in maps_in(desk.folder)] == ["a.TMX", "b.tmj", "c.tmx"]
