"""The tiles that each of Tiled's shapes covers, drawn as `#`, and the points that it keeps."""

import pytest

from tiled_files import element, objects, thing
from wiles.maps.lint import stepped_slopes


def shape(tag, *points):
    """Points are in tiles."""
    return element(tag, points=" ".join(f"{x * 16},{y * 16}" for x, y in points))


def wall(desk, inner, **attributes):
    return desk.load(objects(thing(inner, type="wall", **attributes)), width=5, height=4)


def drawing(level):
    walls = level.cells("wall")
    return " ".join("".join(".#"[(x, y) in walls] for x in range(5)) for y in range(4))


ELL = (0, 0), (1, 0), (1, 3), (4, 3), (4, 4), (0, 4)
SQUARE_EDGED = {
    "#.... #.... #.... ####.": (shape("polygon", *ELL), {}),
    "##### #.... #.... #....": (
        shape("polygon", (-9, -9), (9, -9), (9, 1), (1, 1), (1, 9), (-9, 9)),
        {},
    ),
    "..... ####. ..... .....": (shape("polygon", (0, 1), (4, 1), (4, 1.2), (0, 1.2)), {}),
    "..... ..... .###. .....": (shape("polyline", (1, 2), (4, 2)), {}),
    "..... ..... ##### .....": (shape("polyline", (0, 1.95), (5, 2.05)), {}),
    "####. ...#. ...#. .....": (shape("polyline", (0.5, 0.5), (3.5, 0.5), (3.5, 2.5)), {}),
    "..... ..... ..... #####": (shape("polyline", (0, 4), (5, 4)), {}),
    ".#... .#... .#... .....": (shape("polyline", (0, 0), (3, 0)), {"x": 16, "rotation": 90}),
    "..... ##### ..... .....": ("<capsule/>", {"y": 16, "width": 80, "height": 16}),
    "#.... #.... #.... .....": ("<capsule/>", {"x": 16, "width": 48, "height": 16, "rotation": 90}),
    "..... .#... ..... .....": ("<ellipse/>", {"x": 10, "y": 10, "width": 16, "height": 16}),
}
SLOPED = {
    ".##.. ####. ####. .##..": ("<ellipse/>", {"width": 64, "height": 64}),
    ".###. ##### ##### .###.": ("<capsule/>", {"width": 80, "height": 64}),
    "..... ..... ....# ..###": (shape("polygon", (1, 4), (5, 4), (5, 2)), {}),
    "...#. ..#.. .#... #....": (shape("polyline", (0, 4), (4, 0)), {}),
    "#.... .#... ..#.. .....": ("", {"width": 64, "height": 2, "rotation": 45}),
    "..#.. .###. ..#.. .....": ("", {"x": 40, "width": 34, "height": 34, "rotation": 45}),
}


@pytest.mark.parametrize("covered", SQUARE_EDGED | SLOPED)
def test_a_shape_covers_its_tiles_and_a_slope_gets_a_warning(desk, covered):
    inner, attributes = (SQUARE_EDGED | SLOPED)[covered]
    level = wall(desk, inner, **attributes)
    assert drawing(level) == covered
    codes = [problem.code for problem in stepped_slopes(level, ["wall"])]
    assert codes == ["stepped-slope"] * (covered in SLOPED)


def test_points_are_kept_in_tiles_after_turning_and_offsets(desk):
    line = thing('<polyline points="0,0 40,0 40,-4"/>', x=8, y=4, rotation=90)
    ring = thing('<polygon points="0,0 16,0 16,8"/>', id=2)
    level = desk.load(objects(line, ring, offsetx=16), tileheight=8)
    assert [each.points for each in level.objects] == [
        ((1.5, 0.5), (1.5, 5.5), (1.75, 5.5)),
        ((1, 0), (2, 0), (2, 1), (1, 0)),
    ]


def test_too_many_tiles_under_shapes_are_refused(desk):
    comb = shape("polygon", *((n, n % 2 * 512) for n in range(5000)))
    assert (
        desk.refused(objects(thing(comb, type="wall")), width=512, height=512).code == "too-large"
    )
