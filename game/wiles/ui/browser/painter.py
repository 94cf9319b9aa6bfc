"""Hands batches of quads to the page's WebGL."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from wiles.ui.browser.host import Gpu
from wiles.ui.drawing import batch
from wiles.ui.drawing.painter import HEIGHT, WIDTH, Rect, View

_VERSION = "#version 300 es\nprecision highp float;\nprecision highp int;"
_SHADERS = batch.QUAD_VERTEX, batch.QUAD_FRAGMENT, batch.STRETCH_VERTEX, batch.STRETCH_FRAGMENT


class WebGLPainter(batch.BatchPainter):
    def __init__(self, gpu: Gpu) -> None:
        super().__init__()
        self._gpu = gpu
        gpu.compile(batch.ATLAS_SIDE, WIDTH, HEIGHT, *(_VERSION + each for each in _SHADERS))

    @contextmanager
    def on_canvas(self) -> Iterator[None]:
        self._gpu.begin_canvas()
        self._begin(WIDTH, HEIGHT)
        yield
        self._flush()

    @contextmanager
    def on_window(self, size: tuple[int, int], frame: View, scanlines: bool) -> Iterator[None]:
        """Stretches the canvas over `frame`; what is drawn next is in the window's own pixels."""
        self._gpu.begin_window(*frame.area, *batch.stretch_settings(frame, scanlines))
        self._begin(*size)
        yield
        self._flush()

    def _begin(self, width: int, height: int) -> None:
        self.bounds = Rect(0, 0, width, height)
        self.view = View(self.bounds)

    def _upload(self, image: Image.Image, left: int, top: int) -> None:
        self._gpu.upload(image.im, left, top)

    def _render(self, quads: bytes, view: View) -> None:
        area = view.area
        edges = area.left, area.top, area.right, area.bottom
        self._gpu.render(quads, *view.project(0, 0), view.zoom, *edges)
