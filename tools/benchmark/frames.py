"""The time to draw a crowded frame, leaving out the call that submits it to the GPU."""

from collections.abc import Callable, Iterator
from functools import partial

import arcade

from benchmark.arenas import hall, maze
from benchmark.timing import Row, cpu_seconds, interleaved_medians
from wiles.sim.core.stage import Stage
from wiles.sim.core.world import World
from wiles.ui.desktop.gl_painter import GLPainter
from wiles.ui.storage.settings import Settings
from wiles.ui.view.status_bar import FIELD
from wiles.ui.view.viewer import Viewer

SPRITES = 500


def frame_timer(window: arcade.Window, stage: Stage, with_tick: bool) -> Callable[[], float]:
    world = World(stage)
    world.invulnerable = True
    viewer, painter = Viewer(world, FIELD, Settings()), GLPainter(window.ctx)

    def tick() -> None:
        world.step()
        viewer.tick(world, stepped=True)

    def frame() -> float:
        seconds = cpu_seconds(tick) * with_tick
        with painter.on_canvas():
            seconds += cpu_seconds(partial(viewer.draw, painter, world, 0.5))
        window.ctx.finish()
        return seconds

    return frame


def measure() -> Iterator[Row]:
    window = arcade.Window(640, 360, antialiasing=False, visible=False)
    texture = arcade.make_soft_square_texture(16, arcade.color.RED)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    sprites.extend([arcade.Sprite(texture) for _ in range(SPRITES)])

    def move_bare_sprites() -> None:
        for sprite in sprites:
            sprite.position = sprite.center_x + 1, sprite.center_y + 1

    frame = frame_timer(window, maze(39, 21, ["dawdler"] * SPRITES), with_tick=False)
    ours, bare = interleaved_medians(frame, partial(cpu_seconds, move_bare_sprites), rounds=299)
    figure = f"{ours * 1e3:.2f} ms (bare sprites {bare * 1e3:.2f} ms)"
    yield Row("Python's share of a frame, 500 moving sprites", figure)

    timers = (frame_timer(window, hall(things, 50), with_tick=True) for things in (100, 1000))
    few, many = interleaved_medians(*timers, rounds=199)
    window.close()
    figure = f"{many * 1e3:.1f} ms ({many / few:.1f}x that of 100)"
    yield Row("A tick and a frame, 1,000 flying things among 50 enemies", figure)
