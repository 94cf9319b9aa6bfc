"""The `Painter` that draws with OpenGL.

Every sprite is copied, when first drawn, into one large texture, so that a whole frame is a few
draw calls however it mixes scenery, actors and text. When the texture fills, it is cleared and
refilled. A frame is drawn on a small canvas, which is then stretched over the window.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from struct import Struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer

from wiles.ui.drawing.painter import HEIGHT, WIDTH, Painter, Quad, Rect, Sprite, View

ATLAS_SIDE = 2048  # Holds ten screens of scenery. Doubling it adds 50 ms to start-up.
SHELF_STEP = 16
_PLACE, _PATCH = Struct("4f4B"), Struct("4f")
_QUAD_BYTES = _PLACE.size + _PATCH.size
_CORNERS = Struct("8f").pack(0, 0, 1, 0, 0, 1, 1, 1)

_QUAD_VERTEX = """#version 330
uniform vec2 surface;
uniform vec3 view;  // where the plane's origin lands, and the zoom
uniform vec4 area;
in vec2 corner;
in vec4 place;
in vec4 tint;
in vec4 source;
out vec2 texel;
flat out vec4 shade;
flat out vec4 limits;
void main() {
    vec2 start = floor(place.xy * view.z + view.xy + 0.5);
    vec2 size = floor(place.zw * view.z + 0.5);
    vec2 at = clamp(start + corner * size, area.xy, area.zw);
    texel = source.xy + (at - start) / max(size, 1.0) * source.zw;
    limits = vec4(source.xy, source.xy + source.zw - 1.0);
    shade = tint;
    gl_Position = vec4((at / surface * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}"""
_QUAD_FRAGMENT = """#version 330
uniform sampler2D atlas;
in vec2 texel;
flat in vec4 shade;
flat in vec4 limits;
out vec4 colour;
void main() { colour = shade * texelFetch(atlas, ivec2(clamp(texel, limits.xy, limits.zw)), 0); }"""

_STRETCH_VERTEX = """#version 330
in vec2 corner;
out vec2 uv;
void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }"""
# "Sharp bilinear": each canvas pixel is a flat square, blended over one window pixel at its edge.
_STRETCH_FRAGMENT = """#version 330
uniform sampler2D canvas;
uniform float zoom;
uniform float scanlines;
in vec2 uv;
out vec4 colour;
void main() {
    vec2 size = vec2(textureSize(canvas, 0));
    vec2 at = uv * size;
    vec2 seam = floor(at + 0.5);
    vec2 sharp = seam + clamp((at - seam) * zoom, -0.5, 0.5);
    float dark = scanlines * (0.5 + 0.5 * sin(fract(at.y) * 6.2832));
    colour = vec4(texture(canvas, sharp / size).rgb * (1.0 - dark), 1.0);
}"""


class Atlas(dict[Sprite, bytes]):
    """Where each sprite is in the texture. Sprites of similar height share a shelf."""

    def __init__(self, context: ArcadeContext, before_emptying: Callable[[], None]) -> None:
        self.texture = context.texture((ATLAS_SIDE, ATLAS_SIDE), filter=(context.NEAREST,) * 2)
        self._before_emptying = before_emptying
        self._shelves: dict[int, tuple[int, int]] = {}
        self._used = 0

    def __missing__(self, sprite: Sprite) -> bytes:
        image = sprite.image
        if max(image.size) > ATLAS_SIDE:
            image = image.resize((min(image.width, ATLAS_SIDE), min(image.height, ATLAS_SIDE)))
        patch = (*self._room_for(*image.size), *image.size)
        self.texture.write(image.tobytes(), viewport=patch)
        self[sprite] = packed = _PATCH.pack(*patch)
        return packed

    def _room_for(self, width: int, height: int) -> tuple[int, int]:
        height += -height % SHELF_STEP
        left, top = self._shelves.get(height, (ATLAS_SIDE, 0))
        if left + width > ATLAS_SIDE:
            if self._used + height > ATLAS_SIDE:
                self._before_emptying()
                self.clear()
                self._shelves.clear()
                self._used = 0
            left, top = 0, self._used
            self._used += height
        self._shelves[height] = left + width, top
        return left, top


class GLPainter(Painter):
    def __init__(self, context: ArcadeContext) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._context = context
        self._atlas = Atlas(context, self._flush)
        self._waiting = bytearray()
        self._quads = context.buffer(reserve=_QUAD_BYTES, usage="stream")
        self._canvas = context.framebuffer(color_attachments=[context.texture((WIDTH, HEIGHT))])
        picture = self._canvas.color_attachments[0]
        picture.wrap_x = picture.wrap_y = context.CLAMP_TO_EDGE

        corners = BufferDescription(context.buffer(data=_CORNERS), "2f", ["corner"])
        fields = ["place", "tint", "source"]
        quads = BufferDescription(self._quads, "4f 4f1 4f", fields, instanced=True)
        self._quad_geometry = context.geometry([corners, quads], mode=context.TRIANGLE_STRIP)
        self._quad_program = context.program(
            vertex_shader=_QUAD_VERTEX, fragment_shader=_QUAD_FRAGMENT
        )
        self._stretch_geometry = context.geometry([corners], mode=context.TRIANGLE_STRIP)
        self._stretch_program = context.program(
            vertex_shader=_STRETCH_VERTEX, fragment_shader=_STRETCH_FRAGMENT
        )

    def draw(self, quads: Iterable[Quad]) -> None:
        waiting, atlas, pack = self._waiting, self._atlas, _PLACE.pack
        for sprite, x, y, width, height, (red, green, blue, alpha) in quads:
            waiting += pack(x, y, width, height, red, green, blue, alpha) + atlas[sprite]

    def aim(self, view: View) -> None:
        self._flush()
        super().aim(view)

    @contextmanager
    def on_canvas(self) -> Iterator[None]:
        self._canvas.clear()
        self._begin(self._canvas, WIDTH, HEIGHT)
        yield
        self._flush()

    @contextmanager
    def on_window(self, size: tuple[int, int], frame: View, scanlines: bool) -> Iterator[None]:
        """Stretches the canvas over `frame`; what is drawn next is in the window's own pixels."""
        screen = self._context.screen
        screen.use()
        screen.clear()
        # The screen's own viewport is scaled on dense displays; `size` and `frame` already are.
        ratio = self._context.window.get_pixel_ratio()
        left, _, width, height = (round(edge / ratio) for edge in frame.area)
        screen.viewport = left, round((size[1] - frame.area.bottom) / ratio), width, height
        self._context.enable_only()
        self._canvas.color_attachments[0].use(0)
        self._stretch_program["zoom"] = max(1.0, frame.zoom)
        self._stretch_program["scanlines"] = 0.3 if scanlines and frame.zoom >= 2 else 0.0
        self._stretch_geometry.render(self._stretch_program, vertices=4)
        screen.viewport = 0, 0, round(size[0] / ratio), round(size[1] / ratio)
        self._begin(screen, *size)
        yield
        self._flush()

    def _begin(self, surface: Framebuffer, width: int, height: int) -> None:
        surface.use()
        context = self._context
        context.enable(context.BLEND)
        # The surface stays opaque, or a compositor would show the desktop through the window.
        context.blend_func = (*context.BLEND_DEFAULT, context.ZERO, context.ONE)
        self.bounds = Rect(0, 0, width, height)
        self.view = View(self.bounds)
        self._quad_program["surface"] = width, height

    def _flush(self) -> None:
        if not self._waiting:
            return
        view, program = self.view, self._quad_program
        program["view"] = (*view.project(0, 0), view.zoom)
        program["area"] = view.area.left, view.area.top, view.area.right, view.area.bottom
        self._quads.orphan(size=len(self._waiting))
        self._quads.write(bytes(self._waiting))
        self._atlas.texture.use(0)
        self._quad_geometry.render(program, vertices=4, instances=len(self._waiting) // _QUAD_BYTES)
        self._waiting.clear()
