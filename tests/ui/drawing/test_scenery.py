"""A map's own art, drawn as Tiled draws it."""

import pytest

from tiled_files import (
    BLACK,
    BLUE,
    FLIP_ACROSS,
    FLIP_DIAGONAL,
    FLIP_DOWN,
    GREEN,
    RED,
    WALL_TILE,
    element,
    layer,
    objects,
    properties,
    thing,
    tileset,
)
from wiles.problems import Refusal
from wiles.ui.drawing.scenery import animated_in, art_bounds, paint_art, paint_layer
from wiles.ui.drawing.tile_images import forget_images, frame_at, image_of

CLEAR = (0, 0, 0, 0)
WHOLE = (0, 0, 48, 32)
FILM = '<animation><frame tileid="1" duration="50"/><frame tileid="2" duration="70"/></animation>'


@pytest.mark.parametrize(
    ("bits", "corner"),
    [
        (0, (0, 0)),
        (FLIP_ACROSS, (15, 0)),
        (FLIP_DOWN, (0, 15)),
        (FLIP_DIAGONAL | FLIP_ACROSS, (15, 0)),
        (FLIP_DIAGONAL | FLIP_DOWN, (0, 15)),
    ],
)
def test_a_tile_is_transposed_before_it_is_mirrored(desk, bits, corner):
    picture = paint_art(desk.load(tileset(), layer(f"{1 | bits},0,0,0,0,0")))
    assert picture.getpixel(corner) == BLACK


def test_later_layers_cover_earlier_ones_and_hidden_ones_are_not_drawn(desk):
    layers = layer("1,1,0,0,0,0"), layer("0,2,0,0,0,0"), layer("3,3,3,3,3,3", visible=0)
    picture = paint_art(desk.load(tileset(), *layers))
    assert [picture.getpixel((x, 8)) for x in (8, 24, 40)] == [RED, GREEN, CLEAR]


def test_tint_and_opacity_multiply(desk):
    picture = paint_art(
        desk.load(tileset(), layer("4,0,0,0,0,0", tintcolor="#00ff00", opacity=0.5))
    )
    assert picture.getpixel((8, 8)) == (0, 255, 0, 128)


def test_a_transparent_colour_is_cleared(desk):
    keyed = tileset(image=element("image", source="sheet.png", trans="ff0000"))
    picture = paint_art(desk.load(keyed, layer()))
    assert (picture.getpixel((0, 0)), picture.getpixel((8, 8))) == (BLACK, CLEAR)


def test_a_tile_object_is_stretched_and_then_turned_about_its_corner(desk):
    stamp = thing(gid=3, x=0, y=0, width=32, height=16, rotation=90)
    picture = paint_art(desk.load(tileset(), objects(stamp)))
    assert picture.getbbox() == (0, 0, 16, 32)
    assert [picture.getpixel((15, y)) for y in range(3)] == [BLACK, BLACK, BLUE]


def test_the_picture_grows_to_hold_art_that_hangs_over_the_edge(desk):
    tall = tileset('<tileoffset x="-4" y="0"/>', tilewidth=32, tileheight=32)
    assert art_bounds(desk.load(tall, layer())) == (-4, -16, 60, 32)


def test_a_repeating_image_fills_the_map_on_its_axis(desk):
    desk.image("stripe.png", (5, 3))
    sky = element("imagelayer", element("image", source="stripe.png"), repeatx=1, offsety=4)
    assert paint_art(desk.load(sky)).getbbox() == (0, 4, 48, 7)


def test_a_part_of_a_layer_matches_that_part_of_the_whole(desk):
    big = tileset(tilewidth=24, tileheight=24)
    level = desk.load(
        big, layer(",".join("1" * 144), width=12, height=12, offsetx=5), width=12, height=12
    )
    box = 40, 40, 70, 60
    whole = paint_layer(level, level.layers[0], (0, 0, 192, 192))
    assert paint_layer(level, level.layers[0], box) == whole.crop(box)


def test_live_and_animated_tiles_can_be_left_to_the_window(desk):
    level = desk.load(tileset(WALL_TILE, element("tile", FILM, id=1)), layer("1,2,3,0,0,0"))
    (ground,) = level.layers
    still = paint_layer(level, ground, WHOLE, frozenset({"wall"}), still_only=True)
    assert still.getbbox() == (32, 0, 48, 16)
    assert [placed.box for placed in animated_in(level, ground)] == [(16, 0, 32, 16)]


@pytest.mark.parametrize(("once", "frames"), [("false", [0, 1, 0]), ("true", [0, 1, 1])])
def test_an_animation_loops_unless_it_plays_once(desk, once, frames):
    flag = f'<properties><property name="once" type="bool" value="{once}"/></properties>'
    art = desk.load(tileset(element("tile", FILM, flag, properties(look="a"), id=0))).looks["a"]
    assert [frame_at(art, time) for time in (49, 50, 120)] == frames


def test_an_edited_image_is_read_again_once_forgotten(desk):
    art = desk.load(tileset(), layer()).layers[0].tiles[0, 0]
    assert image_of(art).getpixel((8, 8)) == RED
    desk.image("sheet.png", (32, 32), BLUE)
    forget_images()
    assert image_of(art).getpixel((8, 8)) == BLUE


def test_an_image_that_is_cut_short_is_refused_by_name(desk):
    sheet = desk.folder / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:60])
    with pytest.raises(Refusal, match=r"sheet\.png.*damaged"):
        paint_art(desk.load(tileset(), layer()))


def test_a_picture_too_large_for_memory_is_refused(desk):
    with pytest.raises(Refusal, match="too-large"):
        paint_art(desk.load(tileset(), objects(thing(gid=1, x=10**6, y=10**6))))
