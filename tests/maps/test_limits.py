"""A small file cannot ask for endless work, and a map at the limit still loads."""

import base64
import struct
import tracemalloc
import zlib

import pytest
import zstandard

from tiled_files import WALL_TILE, chunked, element, layer, objects, properties, thing, tileset
from wiles.maps import limits

BOMB_BYTES = 64 << 20


def packed(content: bytes, compression: str) -> str:
    text = base64.b64encode(content).decode()
    return element("data", text, encoding="base64", compression=compression)


def png_claiming(width: int, height: int) -> bytes:
    """A header with no pixels behind it, so that decoding it could only fail."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT") + chunk(b"IEND")


@pytest.mark.parametrize(("width", "height"), [(512, 512), (16384, 16)])
def test_a_map_of_the_largest_area_loads(desk, width, height):
    raw = bytes(4 * (width * height - 1)) + struct.pack("<I", 1)
    ground = layer(packed(zlib.compress(raw), "zlib"), width=width, height=height)
    level = desk.load(tileset(WALL_TILE), ground, width=width, height=height)
    assert level.cells("wall") == {(width - 1, height - 1)}


def test_a_larger_map_or_layer_is_refused_before_its_data_is_read(desk):
    for problem in (
        desk.refused(layer("junk"), width=513, height=512),
        desk.refused(layer("junk", width=513, height=512)),
    ):
        assert problem.code == "too-large"
        assert "513 x 512" in problem.message


def test_far_apart_chunks_are_refused_and_not_stitched(desk):
    near, far = (0, 0, "1,0,0,0"), (10**8, 10**8, "1,0,0,0")
    assert desk.refused(tileset(), chunked(near, far), infinite=1).code == "too-large"
    assert desk.refused(tileset(), chunked(near), chunked(far), infinite=1).code == "too-large"


@pytest.mark.parametrize(("name", "library"), [("zlib", zlib), ("zstd", zstandard)])
def test_tile_data_is_not_unpacked_past_its_declared_size(desk, name, library):
    bomb = layer(packed(library.compress(bytes(BOMB_BYTES), 1), name))
    tracemalloc.start()
    try:
        problem = desk.refused(bomb)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert problem.code == "bad-tile-data"
    assert peak < BOMB_BYTES / 8


@pytest.mark.parametrize("side", [limits.IMAGE_SIDE + 1, 100_000])
def test_a_huge_tileset_image_is_refused_from_its_header(desk, side):
    desk.write("sheet.png", png_claiming(side, side))
    problem = desk.refused(tileset(), layer())
    assert problem.code == "too-large"
    assert "sheet.png" in problem.message


def test_the_largest_image_loads_without_being_decoded(desk):
    desk.write("sheet.png", png_claiming(limits.IMAGE_SIDE, limits.IMAGE_SIDE))
    assert len(desk.load(tileset(), layer()).layers[0].tiles) == 2


def test_the_images_that_a_map_uses_are_limited_together(desk):
    sheets = []
    for number in range(3):
        desk.write(f"{number}.png", png_claiming(limits.IMAGE_SIDE, limits.IMAGE_SIDE))
        image = f'<image source="{number}.png"/>'
        sheets.append(tileset(image=image, firstgid=1 + number * 300_000))
    desk.load(*sheets, layer("1,300001,0,0,0,0"))
    assert "all the images" in desk.refused(*sheets, layer("1,300001,600001,0,0,0")).message


def test_an_endless_rectangle_covers_only_the_map(desk):
    wall = thing(type="wall", x=-(10**8), y=-(10**8), width=2 * 10**8, height=2 * 10**8)
    assert len(desk.load(objects(wall)).cells("wall")) == 6


def test_an_animated_object_cannot_be_stretched_without_end(desk):
    film = '<animation><frame tileid="0" duration="9"/><frame tileid="1" duration="9"/></animation>'
    tiles = tileset(element("tile", film, id=0))
    desk.load(tiles, objects(thing(gid=1, width=16, height=16 * limits.SPRITE_SIDE)))
    desk.load(tiles, objects(thing(gid=2, width=16, height=10**9)))
    assert desk.refused(tiles, objects(thing(gid=1, width=16, height=10**9))).code == "too-large"


def test_a_look_cannot_be_enlarged_without_end_by_tiny_map_tiles(desk):
    desk.write("sheet.png", png_claiming(4096, 4096))
    tiles = tileset(element("tile", properties(look="a"), id=0), tilewidth=4096, tileheight=4096)
    assert "a" in desk.load(tiles).looks
    assert desk.refused(tiles, tilewidth=1, tileheight=1).code == "too-large"


def test_groups_cannot_nest_without_end(desk):
    assert "nests" in desk.refused("<group>" * 5000, "</group>" * 5000).message


def repeated(part):
    return lambda count: "".join(part(number) for number in range(1, count + 1))


@pytest.mark.parametrize(
    ("limit", "each", "build"),
    [
        ("LAYERS", 1, repeated(lambda n: objects())),
        ("OBJECTS", 1, repeated(lambda n: objects(thing(id=n)))),
        ("TILESETS", 1, repeated(lambda n: tileset(firstgid=n))),
        ("STORED_TILES", 6, repeated(lambda n: layer("0,0,0,0,0,0"))),
        ("COVERED_TILES", 6, repeated(lambda n: objects(thing(id=n, width=48, height=32)))),
        ("CORNERS", 2, repeated(lambda n: objects(thing('<polygon points="0,0 1,1"/>', id=n)))),
        ("PROPERTIES", 1, repeated(lambda n: properties(**{f"p{n}": n}))),
    ],
)
def test_each_running_total_is_allowed_up_to_its_limit(desk, monkeypatch, limit, each, build):
    monkeypatch.setattr(limits, limit, 3 * each)
    desk.load(build(3))
    assert f"the limit of {3 * each} " in desk.refused(build(4)).message
