"""Where an object is, what class it has, and what it inherits."""

import pytest

from tiled_files import FLIP_ACROSS, element, layer, objects, properties, thing, tileset
from wiles.maps.level import ObjectReference

BIG = {"width": 8, "height": 8}


def placed(desk, *inner, tiles="", **attributes):
    return desk.load(tiles or tileset(), objects(thing(*inner, **attributes)), **BIG).objects[0]


@pytest.mark.parametrize("attribute", ["type", "class"])
def test_a_class_is_read_from_either_attribute_without_case_or_spaces(desk, attribute):
    classed = {attribute: " Wall "}
    tiles = tileset(element("tile", id=0, **classed))
    level = desk.load(tiles, layer("1,0,0,0,0,0"), objects(thing(x=16, **classed)))
    assert level.cells("wall") == {(0, 0), (1, 0)}


@pytest.mark.parametrize(
    ("shape", "attributes", "cell"),
    [
        ("", {"x": 27, "y": 11, "width": 16, "height": 16}, (2, 1)),
        ("<point/>", {"x": 31.9, "y": 16}, (1, 1)),
        ("<ellipse/>", {"x": 0, "y": 0, "width": 48, "height": 80}, (1, 2)),
        ("", {"x": 32, "y": 32, "width": 16, "height": 16, "rotation": 180}, (1, 1)),
        ("", {"x": 32, "y": 32, "gid": 1}, (2, 1)),
        ("", {"x": 32, "y": 32, "gid": 1 | FLIP_ACROSS, "width": 48, "height": 48}, (3, 0)),
        ("", {"x": 32, "y": 32, "gid": 1, "rotation": 90}, (2, 2)),
        ("", {"x": 32, "y": 32, "gid": 1, "rotation": -90}, (1, 1)),
    ],
)
def test_an_object_belongs_to_the_tile_that_holds_its_centre(desk, shape, attributes, cell):
    assert placed(desk, shape, **attributes).cell == cell


@pytest.mark.parametrize(
    ("alignment", "cell"),
    [("topleft", (2, 2)), ("bottomright", (1, 1)), ("topright", (1, 2)), ("center", (2, 2))],
)
def test_a_tile_object_hangs_from_its_tilesets_alignment(desk, alignment, cell):
    tiles = tileset(objectalignment=alignment)
    assert placed(desk, tiles=tiles, x=32, y=32, gid=1).cell == cell


@pytest.mark.parametrize("size", [(8, 8), (32, 32), (20, 12)])
def test_the_tile_size_is_the_authors_choice(desk, size):
    width, height = size
    point = thing("<point/>", x=2.5 * width, y=1.5 * height)
    assert desk.load(objects(point), tilewidth=width, tileheight=height).objects[0].cell == (2, 1)


@pytest.mark.parametrize(
    ("attributes", "covers"),
    [
        ({"x": 17, "y": 14, "width": 33, "height": 19}, {(1, 1), (2, 1)}),
        ({"x": 0, "y": 17, "width": 32, "height": 2}, {(0, 1), (1, 1)}),
        ({"x": 16, "y": 0, "width": 32, "height": 16, "rotation": 90}, {(0, 0), (0, 1)}),
        ({"x": -16, "y": 0, "width": 48, "height": 16}, {(0, 0), (1, 0)}),
        ({"x": 0, "y": 16, "width": 32, "height": 16, "gid": 1}, {(0, 0), (1, 0)}),
    ],
)
def test_a_rectangle_covers_its_tiles(desk, attributes, covers):
    assert set(placed(desk, type="wall", **attributes).covers) == covers


def test_a_figure_that_overhangs_its_tile_covers_only_that_tile(desk):
    tiles = tileset(tilewidth=24, tileheight=24)
    assert placed(desk, tiles=tiles, x=16, y=32, gid=1).covers == ((1, 1),)


def test_a_polyline_is_a_route_and_a_polygon_returns_to_its_start(desk):
    line, ring = (element(tag, points="0,0 32,0 32,16") for tag in ("polyline", "polygon"))
    assert placed(desk, line, x=8, y=8).route == ((0, 0), (2, 0), (2, 1))
    assert placed(desk, ring, x=8, y=8).route == ((0, 0), (2, 0), (2, 1), (0, 0))


def test_objects_come_in_id_order_and_move_with_their_group(desk):
    cast = element("group", objects(thing(id=9), thing(id=4, x=16)), offsety=16)
    assert [(each.id, each.cell) for each in desk.load(cast).objects] == [(4, (1, 1)), (9, (0, 1))]


def test_an_instance_overrides_its_template_which_overrides_its_tile(desk):
    tile = element("tile", properties(a="tile", b="tile", c="tile"), id=1, type="cat")
    desk.write("parts.tsx", tileset(tile, firstgid=None))
    template = element(
        "template",
        element("tileset", firstgid=1, source="../parts.tsx"),
        element("object", properties(b="template", c="template"), gid=2, name="Tom"),
    )
    desk.write("templates/cat.tx", template)
    # The map numbers the tileset differently from the template.
    tiles = tileset() + element("tileset", firstgid=5, source="parts.tsx")
    cat = placed(desk, properties(C="own"), tiles=tiles, template="templates/cat.tx", y=16)
    assert (cat.kind, cat.name, cat.cell) == ("cat", "Tom", (0, 0))
    assert cat.properties == {"a": "tile", "b": "template", "c": "own"}
    assert cat.art.frames[0].picture.left == 16


def test_a_template_brings_a_tileset_that_the_map_does_not_list(desk):
    desk.write("parts.tsx", tileset('<tile id="3" type="cat"/>', firstgid=None))
    source = element("tileset", firstgid=1, source="parts.tsx")
    desk.write("cat.tx", element("template", source, element("object", gid=4)))
    level = desk.load(objects(thing(template="cat.tx")))
    assert level.objects[0].kind == "cat"
    assert [path.name for path in level.files] == ["level.tmx", "parts.tsx", "cat.tx", "sheet.png"]


def test_a_template_gives_its_shape_and_class(desk):
    shape = element("object", '<polyline points="0,0 16,0"/>', type="place")
    desk.write("beat.tx", element("template", shape))
    beat = placed(desk, template="beat.tx", x=16)
    assert (beat.kind, beat.route) == ("place", ((1, 0), (2, 0)))


@pytest.mark.parametrize("name", ["name", "type", "id", "width", "closed", "path", "gid", "parent"])
def test_any_property_name_is_allowed_anywhere(desk, name):
    own = properties(**{name: "mine"})
    level = desk.load(own, tileset(element("tile", own, id=0)), layer(), objects(thing(own)))
    for owner in (level, level.layers[0].tiles[0, 0], level.objects[0]):
        assert owner.properties == {name: "mine"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('type="int" value="-3">', -3),
        ('type="float" value="1e-1">', 0.1),
        ('type="bool" value="true">', True),
        ('type="object" value="7">', ObjectReference(7)),
        ('type="color" value="#ff00ff00">', "#ff00ff00"),
        ('type="int" value="">', 0),
        ('value="">', ""),
        ('propertytype="direction" value="left">', "left"),
        (">two\nlines", "two\nlines"),
        (f'type="class">{properties(Inner="x")}', {"inner": "x"}),
        ('type="class">', {}),
        ('type="list"><item type="int" value="1"/><item value="b"/>', (1, "b")),
    ],
)
def test_properties_keep_their_types(desk, text, value):
    level = desk.load(f'<properties><property name=" P " {text}</property></properties>')
    assert level.properties == {"p": value}
