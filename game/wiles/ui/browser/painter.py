"""Hands batches of quads to the page's WebGL."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from wiles.ui.browser.host import Gpu
from wiles.ui.drawing import batch
from wiles.ui.drawing.painter import HEIGHT, WIDTH, View

_VERSION = "#version 300 es\nprecision highp float;\nprecision highp int;"
_SHADERS = batch.QUAD_VERTEX, batch.QUAD_FRAGMENT, batch.STRETCH_VERTEX, batch.STRETCH_FRAGMENT


class WebGLPainter(batch.BatchPainter):
    def __init__(self, gpu: Gpu) -> None:
        super().__init__()
        self._gpu = gpu
        shaders = (_VERSION + each for each in _SHADERS)
        gpu.compile(batch.ATLAS_SIDE, *batch.CANVAS_TEXTURE_SIZE, *shaders)

    @contextmanager
    def on_canvas(self) -> Iterator[None]:
        self._gpu.begin_canvas(WIDTH, HEIGHT, self._parts)
        self._begin_surface(WIDTH, HEIGHT)
        yield
        self._flush()

    @contextmanager
    def on_window(self, size: tuple[int, int], frame: View, scanlines: bool) -> Iterator[None]:
        """Stretches the canvas over `frame`; what is drawn next is in the window's own pixels."""
        self._gpu.begin_window(*frame.area, *batch.stretch_settings(frame, scanlines))
        self._choose_parts(frame)
        self._begin_surface(*size)
        yield
        self._flush()

    def _upload(self, image: Image.Image, left: int, top: int) -> None:
        self._gpu.upload(image.im, left, top)

    def _render(self, quads: bytes, view: View) -> None:
        area = view.area
        edges = area.left, area.top, area.right, area.bottom
        self._gpu.render(quads, *view.project(0, 0), view.zoom, *edges)
