import zlib
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image

from art import gallery, zoo
from art.__main__ import DOCS, HILLS_BORROWS, HILLS_LOOKS, ZOO_LOOKS, build
from art.contact import read_looks, read_strips
from art.palette import BY_KEY
from art.scenery import things
from art.sheet import read_grids
from wiles.content import ASSETS, TILESETS
from wiles.maps.load import stock_looks
from wiles.maps.look_files import read_look_files

VARIANTS = {
    "docks": "harbour",
    "frost_fair": "harbour",
    "glasshouse": "garden",
    "grotto": "garden",
    "museum": "manor",
    "clock_tower": "manor",
    "treetops": "hills",
    "fortress": "hills",
}
SETTINGS = ("harbour", "garden", "manor", "hills", *VARIANTS)
RELEASED_LAYOUTS = {
    "cast": 273219047,
    "effects": 3661792831,
    "garden": 3216265980,
    "harbour": 737259471,
    "hills": 1181232926,
    "manor": 2224133958,
    "tall": 3867553576,
    "things": 1367049130,
}


def layout_checksum(tileset):
    """Covers where each tile and frame is in the picture, but not how it is drawn."""
    root = ElementTree.parse(tileset).getroot()
    layout = [root.get(name) for name in ("tilewidth", "tileheight", "columns", "tilecount")]
    for tile in root.findall("tile"):
        looks = [each.get("value") for each in tile.findall("properties/property[@name='look']")]
        layout += tile.get("id"), looks, [frame.get("tileid") for frame in tile.iter("frame")]
    return zlib.crc32(repr(layout).encode())


def contents(path):
    """Pixels and lines, since compression and line endings differ between machines."""
    if path.suffix != ".png":
        return path.read_text("utf-8")
    with Image.open(path) as image:
        return image.size, image.convert("RGBA").tobytes()


@pytest.fixture(scope="module")
def looks():
    return {
        name: frames
        for tileset in ("cast", "things", "tall", "gadgets", "bosses", "wide_bosses")
        for name, frames in read_strips(TILESETS / f"{tileset}.tsx").items()
    }


def test_the_shipped_things_are_what_the_generator_draws(tmp_path):
    things.build(tmp_path)
    names = [path.name for path in tmp_path.iterdir()]
    assert "things.png" in names
    assert [name for name in names if contents(tmp_path / name) != contents(TILESETS / name)] == []


@pytest.mark.slow
def test_the_shipped_pictures_are_what_the_generator_draws(tmp_path):
    tilesets, assets = tmp_path / "tilesets", tmp_path / "assets"
    tilesets.mkdir()
    assets.mkdir()
    build(tilesets, assets)
    for drawn, shipped in ((tilesets, TILESETS), (assets, ASSETS)):
        names = {path.relative_to(drawn) for path in drawn.rglob("*.*")}
        assert {path.relative_to(shipped) for path in shipped.rglob("*.png")} <= names
        assert [name for name in names if contents(drawn / name) != contents(shipped / name)] == []


def folder_contents(folder):
    return {path.name: contents(path) for path in folder.iterdir()}


def test_the_zoos_pictures_are_what_the_generator_draws(tmp_path):
    zoo.build(tmp_path)
    assert folder_contents(tmp_path) == folder_contents(ZOO_LOOKS)


def test_so_are_those_that_tumble_hills_borrows(tmp_path):
    zoo.build(tmp_path, HILLS_BORROWS)
    assert folder_contents(tmp_path) == folder_contents(HILLS_LOOKS)


def test_the_game_reads_each_zoo_picture_as_it_was_drawn():
    problems = []
    read = read_look_files(ZOO_LOOKS.parent / "any.tmx", (16, 16), (), problems)
    assert problems == []
    assert read.keys().isdisjoint(stock_looks())
    for tile in zoo.tiles():
        drawn = [(f.size, ms) for f, ms in zip(tile.frames, tile.durations, strict=True)]
        assert [(picture.size, ms) for picture, ms in read[tile.name].frames] == drawn


def test_the_page_of_looks_is_fresh_and_lists_them_all(tmp_path):
    gallery.build(TILESETS, tmp_path)
    page = contents(DOCS / gallery.PAGE)
    assert contents(tmp_path / gallery.PAGE) == page
    assert folder_contents(tmp_path / gallery.IMAGES) == folder_contents(DOCS / gallery.IMAGES)
    assert [name for name in stock_looks() if f"`{name}`" not in page] == []


@pytest.mark.parametrize(("name", "checksum"), RELEASED_LAYOUTS.items())
def test_no_tile_of_a_released_tileset_has_moved(name, checksum):
    assert layout_checksum(TILESETS / f"{name}.tsx") == checksum, "use a new tileset"


@pytest.mark.parametrize(
    "path",
    [TILESETS / "cast.png", TILESETS / "effects.png", ASSETS / "logo.png", ASSETS / "icon.png"],
    ids=lambda path: path.name,
)
def test_figures_use_only_the_palette(path):
    with Image.open(path) as image:
        assert {colour for _, colour in image.getcolors()} <= set(BY_KEY.values())


@pytest.mark.parametrize(
    "states",
    [
        "trampoline trampoline_1 trampoline_2 trampoline_3 trampoline_broken",
        "door door_left door_open door_left_open power_door power_door_left",
        "stalker ambusher flanker drifter ghost_scared ghost_flash eyes",
        "pincer pincer_b pincer_flee pincer_b_flee pincer_nest pincer_b_nest",
        "cat cat_stunned cat_bounce boss boss_stunned chaser latecomer",
        "runner runner_big runner_fire",
        "turtle ledger hopper turtle_shell turtle_wiggle turtle_spin",
        "checkpoint checkpoint_on",
        *(
            f"{boss} {boss}_windup {boss}_stunned {boss}_3"
            for boss in ("blotter", "weaver", "mastiff", "bastion")
        ),
        "switch switch_on crumbling crumbling_cracked",
    ],
)
def test_states_differ_in_outline_and_not_only_in_colour(looks, states):
    shapes = {name: looks[name][0].getchannel("A").tobytes() for name in states.split()}
    assert [(a, b) for a, b in combinations(shapes, 2) if shapes[a] == shapes[b]] == []


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_terrain_brush_has_a_solid_tile_for_every_way_that_walls_meet(setting):
    tileset = ElementTree.parse(TILESETS / f"{setting}.tsx")
    walls = {tile.get("id") for tile in tileset.findall("tile[@type='wall']")}
    terrains = tileset.findall("wangsets/wangset")
    assert terrains
    for terrain in terrains:
        tiles = {tile.get("wangid"): tile.get("tileid") for tile in terrain.findall("wangtile")}
        assert len(tiles) == 47
        assert set(tiles.values()) <= walls


@pytest.mark.parametrize(("variant", "setting"), VARIANTS.items())
def test_a_map_can_swap_a_setting_for_its_variant(variant, setting):
    def meaning(name):
        root = ElementTree.parse(TILESETS / f"{name}.tsx").getroot()
        classes = {tile.get("id"): tile.get("type") for tile in root.findall("tile[@type]")}
        return root.get("columns"), classes, [tile.attrib for tile in root.iter("wangtile")]

    assert meaning(variant) == meaning(setting)


def test_no_two_tilesets_give_a_look_the_same_name():
    names = [name for tileset in TILESETS.glob("*.tsx") for name in read_looks(tileset)]
    assert sorted(names) == sorted(set(names))


def test_a_row_that_leaves_out_a_grid_is_refused(tmp_path):
    path = tmp_path / "parts.txt"
    path.write_text("= head tail\nww oo\nww\n")
    with pytest.raises(ValueError, match="under '= head tail'"):
        read_grids(path)
