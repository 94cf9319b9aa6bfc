"""A brick that is a plain object over the author's art, from the map file to the picture."""

from tiled_files import BLUE, RED, layer, objects, properties, thing, tileset
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.ui.drawing.painter import ImagePainter, View
from wiles.ui.view.scene import Scene

BREAKER = 'enemy breaker:\n    state waiting:\n        after 0.1s: bump(place("target"))\n'


def test_a_brick_is_shown_as_its_painted_tile_and_takes_it_when_it_breaks(desk):
    desk.write("behaviours/breaker.foe", BREAKER)
    size = {"width": 8, "height": 3}
    path = desk.map(
        properties(movement="platform"),
        tileset(),
        layer(",".join("3" * 24), name="Sky", **size),
        layer(",".join("1" + "0" * 23), **size),
        objects(
            thing(id=1, type="brick"),
            thing(id=2, type="place", name="target"),
            thing(id=3, type="wall", y=32, width=128, height=16),
            thing(id=4, type="breaker", x=64, y=16),
            thing(id=5, type="player", x=112, y=16),
        ),
        **size,
    )
    world = World(load_stage(path))
    scene, painter = Scene(world.stage, side_view=True), ImagePainter(128, 48)
    colours = []
    for _ in range(2):
        scene.draw(painter, world, View(painter.bounds))
        colours.append(painter.image.getpixel((8, 8)))
        for _ in range(30):
            world.step()
    assert colours == [RED, BLUE]
