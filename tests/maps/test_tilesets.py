"""Which rectangle of which image each tile is."""

import pytest

from tiled_files import FLIP_DOWN, element, layer, properties, tileset
from wiles.maps.load import stock_looks


def rectangles(level):
    pictures = (art.frames[0].picture for art in level.layers[0].tiles.values())
    return [(each.path.name, each.left, each.top, each.width, each.height) for each in pictures]


@pytest.mark.parametrize("size", [(36, 36), (37, 37), (50, 50)])
def test_spare_pixels_at_the_far_edges_do_not_shift_the_tiles(desk, size):
    desk.image("spaced.png", size)
    tiles = tileset(image=element("image", source="spaced.png"), margin=2, spacing=2)
    found = rectangles(desk.load(tiles, layer("2,3,0,0,0,0")))
    assert found == [("spaced.png", 20, 2, 16, 16), ("spaced.png", 2, 20, 16, 16)]


def test_a_sheet_that_has_grown_does_not_swallow_the_next_tileset(desk):
    desk.image("grown.png", (32, 64))
    grown = tileset(image=element("image", source="grown.png", width=32, height=16), tilecount=2)
    found = rectangles(desk.load(grown, tileset(firstgid=3), layer("2,3,0,0,0,0")))
    assert found == [("grown.png", 16, 0, 16, 16), ("sheet.png", 0, 0, 16, 16)]


def test_a_collection_has_gaps_sub_rectangles_and_flips(desk):
    image = element("image", source="sheet.png")
    part = element("tile", image, id=7, x=4, y=8, width=10, height=12)
    tiles = tileset(element("tile", image, id=2), part, image="")
    level = desk.load(tiles, layer(f"3,{8 | FLIP_DOWN},0,0,0,0"))
    assert rectangles(level) == [("sheet.png", 0, 0, 32, 32), ("sheet.png", 4, 8, 10, 12)]
    assert level.layers[0].tiles[1, 0].flips.vertical


def test_an_animated_tile_keeps_its_frames_when_flipped(desk):
    film = (
        '<animation><frame tileid="3" duration="50"/><frame tileid="1" duration="70"/></animation>'
    )
    level = desk.load(tileset(element("tile", film, id=0)), layer(f"{1 | FLIP_DOWN},1,0,0,0,0"))
    for art in level.layers[0].tiles.values():
        frames = [(picture.left, picture.top, time) for picture, time in art.frames]
        assert frames == [(16, 16, 50), (16, 0, 70)]


def test_paths_may_have_backslashes_and_are_relative_to_the_file_that_holds_them(desk):
    image = element("image", source="..\\sheet.png")
    desk.write("sets/parts.tsx", tileset(image=image, firstgid=None))
    level = desk.load(element("tileset", firstgid=1, source="sets\\parts.tsx"), layer())
    assert level.layers[0].tiles[0, 0].frames[0].picture.path == desk.folder / "sheet.png"


def test_tileds_own_automapping_tileset_may_be_listed(desk):
    built_in = element("tileset", firstgid=5, source=":/automap-tiles.tsx")
    assert len(desk.load(tileset(), built_in, layer()).layers[0].tiles) == 2


def test_a_tile_with_a_look_is_found_without_being_painted(desk):
    level = desk.load(tileset(element("tile", properties(Look=" Slug "), id=2)))
    assert level.looks["slug"].frames[0].picture.top == 16


def test_a_tileset_added_later_replaces_a_look_and_its_headings(desk):
    names = "slug", "slug_up", "slug_flat"
    stock = tileset(*(element("tile", properties(look=name), id=n) for n, name in enumerate(names)))
    own = tileset(element("tile", properties(look="slug"), id=3), firstgid=5)
    looks = desk.load(stock, own).looks
    assert looks.keys() == {"slug", "slug_flat"}
    assert looks["slug"].frames[0].picture.top == 16


def test_the_stock_looks_include_a_picture_for_a_bare_map():
    assert {"wall", "placeholder"} <= stock_looks().keys()
