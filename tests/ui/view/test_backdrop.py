import pytest

from tiled_files import (
    BLUE,
    GREEN,
    RED,
    WALL_TILE,
    element,
    layer,
    objects,
    thing,
    tileset,
)
from wiles.maps.terrain_art import bare_cells
from wiles.ui.drawing.painter import ImagePainter, Rect, View
from wiles.ui.drawing.palette import NIGHT
from wiles.ui.drawing.scenery import paint_art
from wiles.ui.view.backdrop import Backdrop

WALLS = "1,0,0,0,0,1"


def picture(level, left=0, clock=0, live=frozenset(), size=(48, 32)):
    painter = ImagePainter(*size)
    view = View(Rect(0, 0, *size), left)
    with painter.through(view):
        Backdrop(level, live).draw(painter, view.seen, clock)
    return painter.image


def test_patches_join_up_into_what_tiled_shows(desk):
    data = ",".join(str(1 + n * n % 4) for n in range(20 * 11))
    level = desk.load(tileset(), layer(data, width=20, height=11), width=20, height=11)
    assert picture(level, size=(320, 176)).tobytes() == paint_art(level).tobytes()


def test_tiles_of_any_size_are_drawn_sixteen_pixels_wide(desk):
    desk.image("big.png", (64, 64), GREEN)
    big = tileset(image=element("image", source="big.png"), tilewidth=64, tileheight=64)
    shown = picture(desk.load(big, layer(WALLS), tilewidth=64, tileheight=64))
    assert [shown.getpixel((x, 8)) for x in (15, 16)] == [GREEN, NIGHT]


def test_what_the_simulation_shows_is_left_out(desk):
    level = desk.load(tileset('<tile id="0" type="dot"/>'), layer("1,2,0,0,0,0"))
    shown = picture(level, live=frozenset({"dot"}))
    assert [shown.getpixel((x, 8)) for x in (8, 24)] == [NIGHT, GREEN]


def test_an_animated_tile_plays_beneath_the_next_layer(desk):
    frames = (element("frame", tileid=id, duration=500) for id in (0, 1))
    animated = tileset(element("tile", element("animation", *frames), id=0))
    level = desk.load(animated, layer("1,1,0,0,0,0"), layer("0,3,0,0,0,0"))
    colours = [[picture(level, clock=t).getpixel((x, 8)) for x in (8, 24)] for t in (0, 30)]
    assert colours == [[RED, BLUE], [GREEN, BLUE]]


def test_a_far_layer_slides_by_at_its_share_of_the_speed(desk):
    level = desk.load(tileset(), layer("0,2,0,0,0,0", parallaxx=0.5), parallaxoriginx=24)
    edges = [
        next(x for x in range(48) if picture(level, left).getpixel((x, 8)) == GREEN)
        for left in (0, 20)
    ]
    assert edges == [16, 6]


@pytest.mark.parametrize(
    ("art", "bare"),
    [
        pytest.param("0,0,0,0,0,0", {(0, 0), (2, 1)}, id="no art"),
        pytest.param("2,2,2,2,2,2", {(0, 0), (2, 1)}, id="floor everywhere"),
        pytest.param("3,2,2,2,2,2", {(2, 1)}, id="one drawn"),
        pytest.param("3,0,0,0,0,4", set(), id="both drawn"),
    ],
)
def test_a_hidden_wall_is_bare_unless_the_art_shows_it(desk, art, bare):
    hidden = layer(WALLS, name="Collision", visible=0)
    assert bare_cells(desk.load(tileset(WALL_TILE), layer(art), hidden), "wall") == bare


def test_a_painted_level_needs_no_stock_walls(desk):
    painting = element("imagelayer", element("image", source="sheet.png"), name="Painting")
    wall = objects(thing(type="wall", width=16, height=16))
    assert bare_cells(desk.load(painting, wall), "wall") == set()


def test_a_wall_drawn_as_a_rectangle_can_be_seen(desk):
    shown = picture(desk.load(objects(thing(type="wall", width=32, height=16))))
    assert [shown.getpixel((x, 8)) != NIGHT for x in (8, 24, 40)] == [True, True, False]


@pytest.mark.parametrize(
    "backdrop",
    [
        element("imagelayer", element("image", source="sheet.png"), repeatx=1),
        element("imagelayer", element("image", source="sheet.png"), parallaxx=0.5),
        layer("2,2,2,2,2,2"),
        layer("2,2,2,2,2,2", class_="sky"),
        objects(thing(id=2, gid=2, x=16, y=16)),
    ],
    ids=["repeating", "parallax", "tiles", "classed layer", "tile object"],
)
def test_a_wall_rectangle_is_not_drawn_over_the_authors_backdrop(desk, backdrop):
    wall = objects(thing(type="wall", width=16, height=32))
    with_wall = picture(desk.load(tileset(), backdrop, wall))
    assert with_wall.tobytes() == picture(desk.load(tileset(), backdrop)).tobytes()


def test_a_wall_rectangle_is_drawn_over_a_built_in_backdrop(desk):
    desk.image("garden.png", (32, 32))
    built_in = tileset(image=element("image", source="garden.png"))
    level = desk.load(built_in, layer("2,2,2,2,2,2"), objects(thing(type="wall")))
    assert bare_cells(level, "wall") == {(0, 0)}


def test_unpainted_spikes_are_drawn_over_the_authors_backdrop(desk):
    level = desk.load(tileset(), layer("2,2,2,2,2,2"), objects(thing(type="spikes")))
    assert bare_cells(level, "spikes") == {(0, 0)}


def corner_colours(level, *changes):
    """The colour of cell (0, 0) as one backdrop is shown each set of changes in turn."""
    backdrop, painter = Backdrop(level, frozenset({"brick"})), ImagePainter(48, 32)
    colours = []
    for changed in changes:
        backdrop.draw(painter, painter.bounds, 0, changed)
        colours.append(painter.image.getpixel((8, 8)))
    return colours


SKY = "3,3,3,3,3,3"
BRICK = objects(thing(id=5, type="brick", width=16, height=16))
BLINKING = element("animation", *(element("frame", tileid=id, duration=500) for id in (0, 1)))


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param([tileset(), layer("1,0,0,0,0,0"), BRICK], id="brick object"),
        pytest.param(
            [
                tileset(),
                layer("1,0,0,0,0,0"),
                layer("2,0,0,0,0,0", name="x", class_="brick", visible=0),
            ],
            id="hidden layer",
        ),
        pytest.param([tileset(), layer("0,1,0,0,0,0", offsetx=-16), BRICK], id="offset layer"),
        pytest.param(
            [tileset(element("tile", BLINKING, id=0)), layer("1,0,0,0,0,0"), BRICK], id="animated"
        ),
        pytest.param([tileset(), objects(thing(gid=1, y=16)), BRICK], id="tile object"),
        pytest.param([tileset(WALL_TILE), layer(WALLS)], id="wall tile"),
        pytest.param([tileset(WALL_TILE), objects(thing(gid=1, y=16))], id="wall tile object"),
        pytest.param([tileset(), layer(WALLS, class_="dirt")], id="the author's class"),
    ],
)
def test_a_cleared_cell_loses_its_picture_and_rewinding_restores_it(desk, parts):
    level = desk.load(parts[0], layer(SKY, name="Sky"), *parts[1:])
    assert corner_colours(level, {}, {(0, 0): ""}, {}) == [RED, BLUE, RED]


@pytest.mark.parametrize("kind", [None, "sky"])
def test_the_sky_behind_an_unpainted_brick_stays(desk, kind):
    level = desk.load(tileset(), layer(SKY, class_=kind), BRICK)
    assert corner_colours(level, {(0, 0): ""}) == [BLUE]


@pytest.mark.parametrize("kind", ["arena", "coin"])
@pytest.mark.parametrize("floor", ["1,1,1,1,1,1", "1,1,2,1,1,2"], ids=["shared", "its own"])
def test_the_floor_inside_a_marked_area_stays(desk, kind, floor):
    area = objects(thing(type=kind, width=32, height=32))
    assert corner_colours(desk.load(tileset(), layer(floor), area), {(0, 0): ""}) == [RED]


@pytest.mark.parametrize(("art", "left"), [("1,0,0,0,0,0", BLUE), ("1,0,0,0,0,1", RED)])
def test_a_marked_area_takes_a_tile_over_the_floor_that_only_it_uses(desk, art, left):
    web = objects(thing(type="web", width=16, height=16))
    level = desk.load(tileset(), layer(SKY, name="Floor"), layer(art), web)
    assert corner_colours(level, {(0, 0): ""}) == [left]


def test_a_cleared_wall_loses_its_built_in_picture(desk):
    level = desk.load(objects(thing(type="wall")))
    before, after = corner_colours(level, {}, {(0, 0): ""})
    assert before != after == NIGHT


def test_a_cell_that_gains_a_class_gets_the_authors_tile_for_it(desk):
    level = desk.load(tileset(WALL_TILE), layer("3,3,3,3,3,1"))
    assert corner_colours(level, {}, {(0, 0): "wall"}, {(0, 0): ""}) == [BLUE, RED, BLUE]
