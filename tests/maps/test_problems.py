"""What is ignored gets a warning, and what cannot be read is refused with its place and cause."""

import pytest

from tiled_files import (
    WALL_TILE,
    chunked,
    element,
    layer,
    map_text,
    objects,
    properties,
    refusal_of,
    thing,
    tileset,
)
from wiles.maps.load import load_level

SLUG = properties(look="slug")
COLLIDER = element("tile", objects(thing(width=4, height=4)), id=0)
AUTOMAP = element("tileset", firstgid=1, source=":/automap-tiles.tsx")
LOST_IMAGE = element("image", source="lost.png")

IGNORED = {
    "an image layer's class, 'wall'": map_text(element("imagelayer", class_="wall")),
    "blend mode 'multiply'": map_text(objects(mode="multiply")),
    "'hologram' is no known kind of layer": map_text("<hologram/>"),
    "text object": map_text(objects(thing("<text>Hello</text>"))),
    "skew": map_text(skewx=4),
    "collision shapes": map_text(tileset(COLLIDER)),
    "120 degrees": map_text(tileset(), layer(f"{1 | 1 << 28},0,0,0,0,0")),
    "automapping": map_text(AUTOMAP, layer()),
    "'vector' is unknown": map_text('<properties><property name="a" type="vector"/></properties>'),
    "no picture": map_text(tileset(element("tile", SLUG, id=99))),
}
WARNED = {
    "duplicate-id": map_text(objects(thing(id=3), thing(id=3))),
    "duplicate-look": map_text(tileset(element("tile", SLUG, id=0), element("tile", SLUG, id=1))),
    "duplicate-property": map_text(properties(Goal="dots", goal="paint")),
    "missing-file": map_text(tileset(image=LOST_IMAGE)),
    "nothing-painted": map_text(chunked(), infinite=1),
    "outside-map": map_text(tileset(WALL_TILE), layer(offsetx=16)),
    "resized-image": map_text(tileset(columns=5), layer()),
}


def packed(text, compression=None):
    return map_text(layer(element("data", text, encoding="base64", compression=compression)))


REFUSED = [
    ("damaged-file", "empty", " \n"),
    ("damaged-file", "level.tmx:2:1", "<map>\n<layer"),
    ("damaged-file", "entities", '<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>'),
    ("damaged-file", "UTF-8", '<?xml version="1.0" encoding="Shift_JIS"?><map/>'),
    ("wrong-file", "'tileset'", tileset()),
    ("not-orthogonal", "isometric", map_text(orientation="isometric")),
    ("not-orthogonal", "hexagonal", map_text(orientation="hexagonal")),
    ("bad-attribute", "'width' is missing", map_text(width=None)),
    ("bad-attribute", "'tilewidth' is '0'", map_text(tilewidth=0)),
    ("bad-attribute", "layer 'Cast', object 1: 'x' is 'nan'", map_text(objects(thing(x="nan")))),
    ("bad-attribute", "a colour like", map_text(backgroundcolor="red")),
    ("bad-attribute", "no points", map_text(objects(thing("<polyline/>")))),
    ("bad-attribute", "both start at tile 1", map_text(tileset(), tileset())),
    ("bad-tile-data", "only 5", map_text(layer("0,0,0,0,0"))),
    ("bad-tile-data", "has more", map_text(layer("0,0,0,0,0,0,0"))),
    ("bad-tile-data", "entry 2 of the tile data, 'x'", map_text(layer("0,x,0,0,0,0"))),
    ("bad-tile-data", "base64 tile data is damaged", packed("!!!")),
    ("bad-tile-data", "zstd tile data is damaged", packed("AAAAAAAA", "zstd")),
    ("bad-tile-data", "cut short", packed("eJxjYA==", "zlib")),
    ("unknown-tile", "tile (1, 1): tile number 99", map_text(tileset(), layer("0,0,0,0,99,0"))),
    ("unknown-tile", "object 1: tile number 9", map_text(objects(thing(gid=9)))),
    ("missing-file", "lost.tsx", map_text(element("tileset", firstgid=1, source="lost.tsx"))),
    ("missing-file", "lost.tx", map_text(objects(thing(template="lost.tx")))),
    ("missing-file", "lost.png", map_text(tileset(image=LOST_IMAGE), layer())),
    ("bad-image", "PNG", map_text(element("imagelayer", element("image", source="level.tmx")))),
]


@pytest.mark.parametrize("words", IGNORED)
def test_whatever_is_ignored_gets_one_warning(desk, words):
    level, (warning,) = load_level(desk.write("level.tmx", IGNORED[words]))
    assert (warning.severity, warning.code) == ("warning", "ignored-feature")
    assert words in warning.message
    assert len(level.objects) <= 1


@pytest.mark.parametrize("code", WARNED)
def test_a_doubtful_map_loads_with_a_warning(desk, code):
    _, (warning,) = load_level(desk.write("level.tmx", WARNED[code]))
    assert (warning.severity, warning.code) == ("warning", code)


def test_collision_shapes_do_not_become_objects_of_the_map(desk):
    assert load_level(desk.map(tileset(COLLIDER)))[0].objects == ()


def test_objects_without_an_id_of_their_own_get_a_new_one(desk):
    level, _ = load_level(desk.map(objects(thing(id=None), thing(id=3), thing(id=3))))
    assert [piece.id for piece in level.objects] == [3, 4, 5]


@pytest.mark.parametrize(("code", "words", "text"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_bad_map_is_refused_with_its_cause(desk, code, words, text):
    problem = refusal_of(desk.write("level.tmx", text))
    assert (problem.file.name, problem.code) == ("level.tmx", code)
    assert words in str(problem)


def test_a_mistake_in_a_template_names_the_template(desk):
    desk.write("loop.tx", element("template", element("object", template="loop.tx")))
    problem = desk.refused(objects(thing(template="loop.tx")))
    assert (problem.file.name, problem.code) == ("loop.tx", "bad-template")


def test_a_path_that_is_no_map_is_refused(desk):
    assert "does not exist" in refusal_of(desk.folder / "lost.tmx").message
    assert "is a folder" in refusal_of(desk.folder).message
    assert refusal_of(desk.folder / "sheet.png").code == "wrong-file"
