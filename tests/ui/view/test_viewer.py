import pytest

from wiles.content import TILED_MAPS
from wiles.sim.core.display import Happening
from wiles.sim.core.world import World
from wiles.sim.load.build import load_stage
from wiles.space import TILE
from wiles.ui.drawing.painter import CANVAS, ImagePainter
from wiles.ui.storage.settings import Settings
from wiles.ui.view.figures import stock_figures
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer


@pytest.mark.parametrize("kind", ["roll", "crush"])
def test_a_roller_splashes_the_colour_of_the_paint(kind):
    world = World(load_stage(TILED_MAPS / "paint" / "2-round-the-back.tmx"))
    viewer = Viewer(world, FIELD, Settings())
    world.happenings.append(Happening(kind, world.player.x, world.player.y))
    viewer.tick(world, stepped=True)
    drops = stock_figures()["gloss_splash", "right"].sprites
    quads = viewer.effects.quads(stock_figures(), CANVAS, 0)
    tints = {"#{:02x}{:02x}{:02x}".format(*quad[5]) for quad in quads if quad[0] in drops}
    assert tints == {world.stage.level.properties["paint_colour"]}


@pytest.mark.parametrize(
    ("level", "across", "down"), [("1-first-post", 39, 0), ("6-top-flat", 0, -19)]
)
def test_scenery_fills_the_field_when_two_players_are_far_apart(level, across, down):
    world = World(load_stage(TILED_MAPS / "stomp" / f"{level}.tmx"), players=2)
    world.player.x += across * TILE
    world.player.y += down * TILE
    viewer, painter = Viewer(world, FIELD, Settings()), ImagePainter()
    viewer.draw(painter, world, 1.0)
    assert viewer.view.area != FIELD
    field = painter.image.crop((FIELD.left, FIELD.top, FIELD.right, FIELD.bottom))
    assert field.getchannel("A").getextrema() == (255, 255)
    colours = {colour: count for count, colour in field.getcolors(1 << 16)}
    assert colours.get(world.stage.level.background, 0) < 0.03 * field.width * field.height
