"""The time to draw a crowded frame, leaving out the call that submits it to the GPU."""

from collections.abc import Iterator
from functools import partial

import arcade

from benchmark.arenas import maze
from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.sim.core.world import World
from wiles.ui.desktop.gl_painter import GLPainter
from wiles.ui.storage.settings import Settings
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer

SPRITES = 500


def measure() -> Iterator[Row]:
    window = arcade.Window(640, 360, antialiasing=False, visible=False)
    world = World(maze(39, 21, ["dawdler"] * SPRITES))
    world.invulnerable = True
    viewer, painter = Viewer(world, FIELD, Settings()), GLPainter(window.ctx)
    texture = arcade.make_soft_square_texture(16, arcade.color.RED)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.extend([arcade.Sprite(texture) for _ in range(SPRITES)])

    def frame() -> float:
        world.step()
        viewer.tick(world, stepped=True)
        with painter.on_canvas():
            seconds = cpu_seconds(partial(viewer.draw, painter, world, 0.5))
        window.ctx.finish()
        return seconds

    def move_bare_sprites() -> None:
        for sprite in sprites:
            sprite.position = sprite.center_x + 1, sprite.center_y + 1

    ours, bare = interleaved_medians(frame, partial(cpu_seconds, move_bare_sprites), rounds=299)
    window.close()
    figure = f"{ours * 1e3:.2f} ms (bare sprites {bare * 1e3:.2f} ms)"
    yield Row("Python's share of a frame, 500 moving sprites", figure)
