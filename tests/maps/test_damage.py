"""However a map is damaged, it loads or is refused: there is never a traceback."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzing import fuzzing
from tiled_files import Desk, chunked, element, layer, map_text, objects, properties, thing, tileset
from wiles.maps.load import load_level
from wiles.problems import Refusal
from wiles.ui.drawing.scenery import art_bounds, paint_layer

IMAGE = element("image", source="sheet.png", trans="ff00ff")
FILM = '<animation><frame tileid="1" duration="90"/><frame tileid="0" duration="9"/></animation>'
TYPED = '<properties><property name="n" type="int" value="3"/></properties>'
PARTS = tileset(
    '<tileoffset x="1" y="2"/>',
    element("tile", FILM, properties(look="slug"), id=0, type="wall"),
    **{"margin": 0, "spacing": 0, "columns": 2, "objectalignment": "top", "tilerendersize": "grid"},
)
COLLECTION = tileset(element("tile", IMAGE, id=1, x=1, width=9), image="", firstgid=5)
CAST = objects(
    thing(TYPED, id=1, gid=6, width=20, height=9, rotation=30, opacity=0.5, visible=1),
    thing('<polygon points="0,0 9,9"/>', id=2, type="place"),
    thing(id=3, template="cat.tx", width=32, height=16, rotation=90),
    draworder="index",
)
SKY = element("imagelayer", IMAGE, repeatx=1, offsetx=2)
GROUP = element("group", CAST, SKY, offsety=3, parallaxx=2, tintcolor="#80ff00", opacity=0.5)
JSON_MAP = {
    **{"type": "map", "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16},
    "properties": [{"name": "a", "type": "list", "value": [{"type": "class", "value": {"b": 1}}]}],
    "tilesets": [{"firstgid": 1, "source": "parts.tsj"}],
    "layers": [
        {"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2], "offsetx": 1},
        {"type": "imagelayer", "image": "sheet.png", "repeaty": True},
        {"type": "objectgroup", "objects": [{"gid": 1, "x": 1}, {"polyline": [{"x": 0, "y": 1}]}]},
    ],
}
JSON_PARTS = {
    **{"image": "sheet.png", "tilewidth": 16, "tileheight": 16, "tileoffset": {"x": 1, "y": 1}},
    "tiles": [{"id": 0, "type": "wall", "animation": [{"tileid": 1, "duration": 5}]}],
}
FILES = {
    "finite.tmx": map_text(TYPED, PARTS, COLLECTION, layer("1,2,6,0,3221225473,4"), GROUP),
    "infinite.tmx": map_text(PARTS, chunked((-2, 0, "1,0,0,2"), (2, 2, "0,1,0,0")), infinite=1),
    "cat.tx": element("template", PARTS, element("object", TYPED, gid=1, type="cat")),
    "level.tmj": json.dumps(JSON_MAP),
    "parts.tsj": json.dumps(JSON_PARTS),
}
USED_BY = {"cat.tx": "finite.tmx", "parts.tsj": "level.tmj"}

# Splitting on these lets most edits change a value or a name and leave the syntax whole.
TOKENS = re.compile(r"(<[^<>]*/>|\{[^{}]*\}|\[[^\[\]]*\]|[\w.#-]+)")
WORDS = re.compile(r"([\w.#-]+)")
AWKWARD = [
    *("", "0", "-1", "1e-320", "1e9", "-1e9", "0.5", "999999999", "4294967295", "1048575", "NaN"),
    *("1e999", "9" * 5000, "true", "null", "[]", "{}", "[[]]", '"x"', "..", "/", "\\u0000", "٣"),
]
KNOWN = sorted({word for text in FILES.values() for word in WORDS.findall(text)})
replacements = st.sampled_from(AWKWARD) | st.sampled_from(KNOWN) | st.text(max_size=3)


@st.composite
def damaged_files(draw):
    name = draw(st.sampled_from(sorted(FILES)))
    parts = draw(st.sampled_from([WORDS, TOKENS])).split(FILES[name])
    figures = [index for index, part in enumerate(parts) if part.lstrip("-").isdigit()]
    places = st.sampled_from(range(1, len(parts), 2)) | st.sampled_from(figures)
    for index in draw(st.lists(places, min_size=1, max_size=3)):
        parts[index] = draw(replacements | st.just(parts[index] * 2))
    return name, "".join(parts)


@pytest.fixture(scope="module")
def shared_desk(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("damage"))
    for name, text in FILES.items():
        desk.write(name, text)
    return desk


def load_and_draw(path):
    level, _ = load_level(path)
    art_bounds(level)
    return [paint_layer(level, each, (-16, -16, 64, 48)) for each in level.layers]


@pytest.mark.parametrize("name", sorted(FILES.keys() - USED_BY))
def test_the_samples_are_sound_before_they_are_damaged(shared_desk, name):
    assert all(image.getbbox() for image in load_and_draw(shared_desk.folder / name))


@fuzzing(120)
@given(damaged_files())
def test_a_damaged_map_is_drawn_or_refused(shared_desk, damaged):
    name, text = damaged
    shared_desk.write(name, text)
    try:
        load_and_draw(shared_desk.folder / USED_BY.get(name, name))
    except Refusal as refusal:
        assert str(refusal).encode().startswith(bytes(shared_desk.folder))
    finally:
        shared_desk.write(name, FILES[name])
