"""`wiles render`."""

import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import Image

from tiled_files import BLUE, RED, WALL_TILE, element, layer, objects, properties, thing, tileset
from wiles.cli import main
from wiles.ui.drawing import palette

SIZE = {"width": 40, "height": 5}
WALLS = [
    thing(id=10, type="wall", width=640, height=32),
    thing(id=11, type="wall", y=48, width=640, height=32),
]


def actor(kind, column, row=2, id=1):
    return thing("<point/>", id=id, type=kind, x=16 * column + 8, y=16 * row + 8)


def render(path, *options):
    output = path.with_name("drawn.png")
    result = CliRunner().invoke(main, ["render", str(path), "-o", str(output), *options])
    with Image.open(output) as picture:
        return result, picture.copy()


def colours_on(picture, column, row, margin=0):
    box = 16 * column - margin, 16 * row - margin, 16 * column + 16 + margin, 16 * row + 16 + margin
    return {colour for _, colour in picture.crop(box).getcolors()}


def test_art_alone_needs_no_playable_level(desk):
    result, picture = render(desk.map(tileset(WALL_TILE), layer()), "--art-only")
    assert (result.exit_code, picture.size) == (0, (48, 32))
    assert (picture.getpixel((8, 8)), picture.getpixel((24, 8))) == (RED, (0, 0, 0, 0))


def test_a_map_with_no_art_shows_its_walls_and_actors(desk):
    path = desk.map(objects(*WALLS, actor("player", 3), actor("turner", 9, id=2)), **SIZE)
    result, picture = render(path)
    assert (result.exit_code, result.stderr, picture.size) == (0, "", (640, 80))
    floor, wall, player, enemy = (
        colours_on(picture, *at) for at in ((6, 2), (6, 0), (3, 2), (9, 2))
    )
    assert len(floor) == 1
    assert min(map(len, (wall, player, enemy))) > 2


def test_an_authors_own_tile_can_be_an_enemys_look(desk):
    desk.write("behaviours/blob.foe", 'enemy blob:\n    state idle:\n        look = "jelly"\n')
    art = tileset(element("tile", properties(look="jelly"), id=2))
    path = desk.map(art, objects(*WALLS, actor("player", 3), actor("blob", 9, id=2)), **SIZE)
    assert BLUE in colours_on(render(path)[1], 9, 2)


@pytest.mark.parametrize(
    ("kind", "row", "colour", "status"),
    [("turner", 1, palette.RED, 1), ("dot", 1, palette.RED, 1), ("turnip", 2, palette.GOLD, 0)],
)
def test_a_problem_is_marked_on_its_tile_and_listed_below(desk, kind, row, colour, status):
    path = desk.map(objects(*WALLS, actor("player", 3), actor(kind, 20, row, id=2)), **SIZE)
    result, picture = render(path)
    assert result.exit_code == status
    assert f"object 2, tile (20, {row})" in result.stderr
    assert colour in colours_on(picture, 20, row, margin=2)
    assert colour not in colours_on(picture, 30, row, margin=2)
    assert colour in colours_on(picture, 0, 5)


def test_a_long_list_of_problems_is_cut_short(desk):
    def height(count):
        strays = (actor("stray", 99, id=number + 20) for number in range(count))
        return render(desk.map(objects(*WALLS, *strays), **SIZE))[1].height

    assert height(5) < height(30) == height(60)


@pytest.mark.parametrize(("name", "status"), [("sheet.png", 2), ("level.tmx", 2), ("no/a.png", 1)])
def test_a_bad_output_is_refused_and_harms_nothing(desk, name, status):
    path = desk.map(tileset(), layer())
    before = {file: file.read_bytes() for file in desk.folder.iterdir()}
    arguments = ["render", str(path), "--art-only", "-o", str(desk.folder / name)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status
    assert {file: file.read_bytes() for file in desk.folder.iterdir()} == before


def test_drawing_needs_no_window():
    program = "import sys, wiles.ui.reports.annotated_map; sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
