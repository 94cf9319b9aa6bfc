"""Draws batches of quads with OpenGL, on a small canvas that is then stretched over the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from struct import Struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer
from PIL import Image

from wiles.ui.drawing.batch import (
    ATLAS_SIDE,
    CANVAS_TEXTURE_SIZE,
    QUAD_BYTES,
    QUAD_FRAGMENT,
    QUAD_VERTEX,
    STRETCH_FRAGMENT,
    STRETCH_VERTEX,
    BatchPainter,
    stretch_settings,
)
from wiles.ui.drawing.painter import HEIGHT, WIDTH, View

_VERSION = "#version 330"
_CORNERS = Struct("8f").pack(0, 0, 1, 0, 0, 1, 1, 1)


class GLPainter(BatchPainter):
    def __init__(self, context: ArcadeContext) -> None:
        super().__init__()
        self._context = context
        self._texture = context.texture((ATLAS_SIDE, ATLAS_SIDE), filter=(context.NEAREST,) * 2)
        self._quads = context.buffer(reserve=QUAD_BYTES, usage="stream")
        picture = context.texture(CANVAS_TEXTURE_SIZE)
        self._canvas = context.framebuffer(color_attachments=[picture])
        picture.wrap_x = picture.wrap_y = context.CLAMP_TO_EDGE

        corners = BufferDescription(context.buffer(data=_CORNERS), "2f", ["corner"])
        fields = ["place", "tint", "source", "turn"]
        quads = BufferDescription(self._quads, "4f 4f1 4f 1f", fields, instanced=True)
        self._quad_geometry = context.geometry([corners, quads], mode=context.TRIANGLE_STRIP)
        self._quad_program = context.program(
            vertex_shader=_VERSION + QUAD_VERTEX, fragment_shader=_VERSION + QUAD_FRAGMENT
        )
        self._stretch_geometry = context.geometry([corners], mode=context.TRIANGLE_STRIP)
        self._stretch_program = context.program(
            vertex_shader=_VERSION + STRETCH_VERTEX, fragment_shader=_VERSION + STRETCH_FRAGMENT
        )

    @contextmanager
    def on_canvas(self) -> Iterator[None]:
        self._canvas.viewport = part = 0, 0, WIDTH * self._parts, HEIGHT * self._parts
        self._canvas.clear(viewport=part)
        self._begin(self._canvas, WIDTH, HEIGHT, self._parts)
        yield
        self._flush()

    @contextmanager
    def on_window(self, size: tuple[int, int], frame: View, scanlines: bool) -> Iterator[None]:
        """Stretches the canvas over `frame`; what is drawn next is in the window's own pixels."""
        screen = self._context.screen
        screen.use()
        screen.clear()
        left, _, width, height = frame.area
        self._set_viewport(left, size[1] - frame.area.bottom, width, height)
        self._context.enable_only()
        self._canvas.color_attachments[0].use(0)
        self._stretch_program["zoom"], self._stretch_program["scanlines"] = stretch_settings(
            frame, scanlines
        )
        self._stretch_program["drawn"] = WIDTH, HEIGHT, self._parts
        self._stretch_geometry.render(self._stretch_program, vertices=4)
        self._choose_parts(frame)
        self._set_viewport(0, 0, *size)
        self._begin(screen, *size)
        yield
        self._flush()

    def _set_viewport(self, *pixels: float) -> None:
        # arcade multiplies by the display's scale and rounds down. At 150% no whole number gives
        # some sizes, so this passes fractions.
        scale = self._context.window.get_pixel_ratio()
        self._context.screen.viewport = tuple((each + 0.5) / scale for each in pixels)

    def _begin(self, surface: Framebuffer, width: int, height: int, parts: int = 1) -> None:
        surface.use()
        context = self._context
        context.enable(context.BLEND)
        # The surface stays opaque, or a compositor would show the desktop through the window.
        context.blend_func = (*context.BLEND_DEFAULT, context.ZERO, context.ONE)
        self._begin_surface(width, height)
        self._quad_program["surface"] = width, height, parts

    def _upload(self, image: Image.Image, left: int, top: int) -> None:
        self._texture.write(image.tobytes(), viewport=(left, top, *image.size))

    def _render(self, quads: bytes, view: View) -> None:
        program = self._quad_program
        program["view"] = (*view.project(0, 0), view.zoom)
        program["area"] = view.area.left, view.area.top, view.area.right, view.area.bottom
        self._quads.orphan(size=len(quads))
        self._quads.write(quads)
        self._texture.use(0)
        self._quad_geometry.render(program, vertices=4, instances=len(quads) // QUAD_BYTES)
