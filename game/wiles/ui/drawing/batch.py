"""What the window's and the web page's painters share: shaders, the atlas and batches of quads.

Every sprite is copied, when first drawn, into one large texture, so that a whole frame is a few
draw calls however it mixes scenery, actors and text. When the texture fills, it is cleared and
refilled. A frame is drawn on a small canvas, which is then stretched over the window.

At a zoom such as 1.5, a level's pixels would be one and two canvas pixels wide by turns. So while
such a view shows, and the window is large enough, each canvas pixel is split into four.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from math import radians
from struct import Struct

from PIL import Image

from wiles.ui.drawing.painter import (
    HEIGHT,
    WIDTH,
    Painter,
    Quad,
    Rect,
    Sprite,
    Transient,
    Turned,
    View,
)

ATLAS_SIDE = 2048  # Holds ten screens of scenery. Doubling it adds 50 ms to start-up.
SHELF_STEP = 16
FINEST = 2
"""Into how many parts each side of a canvas pixel can be split."""
CANVAS_TEXTURE_SIZE = WIDTH * FINEST, HEIGHT * FINEST
_PLACE, _PATCH, _TURN = Struct("4f4B"), Struct("4f"), Struct("f")
QUAD_BYTES = _PLACE.size + _PATCH.size + _TURN.size

# Each shader needs a `#version` line in front. They are valid as GLSL 3.30 and as GLSL ES 3.00.
QUAD_VERTEX = """
uniform vec3 surface;  // its size, and into how many parts its pixels are split
uniform vec3 view;  // where the plane's origin lands, and the zoom
uniform vec4 area;
in vec2 corner;
in vec4 place;
in vec4 tint;
in vec4 source;
in float turn;  // anticlockwise, in radians
out vec4 margins;  // how far inside each edge of the area
out vec2 texel;
flat out vec4 shade;
flat out vec4 limits;
void main() {
    float parts = fract(view.z) == 0.0 ? 1.0 : surface.z;
    vec2 start = floor((place.xy * view.z + view.xy) * parts + 0.5) / parts;
    vec2 size = floor(place.zw * view.z * parts + 0.5) / parts;
    vec2 at = clamp(start + corner * size, area.xy, area.zw);
    texel = source.xy + (at - start) / max(size, 0.01) * source.zw;
    margins = vec4(1.0);
    if (turn != 0.0) {  // Clamping its corners would bend it, so it is clipped pixel by pixel.
        mat2 rotation = mat2(cos(turn), -sin(turn), sin(turn), cos(turn));
        at = start + size / 2.0 + rotation * ((corner - 0.5) * size);
        texel = source.xy + corner * source.zw;
        margins = vec4(at - area.xy, area.zw - at);
    }
    limits = vec4(source.xy, source.xy + source.zw - 1.0);
    shade = tint;
    gl_Position = vec4((at / surface.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}"""
QUAD_FRAGMENT = """
uniform sampler2D atlas;
in vec2 texel;
flat in vec4 shade;
flat in vec4 limits;
in vec4 margins;
out vec4 colour;
void main() {
    // A pixel on the very edge between two texels would take either, by the luck of rounding.
    colour = shade * texelFetch(atlas, ivec2(clamp(texel + 0.01, limits.xy, limits.zw)), 0);
    colour.a *= step(0.0, min(min(margins.x, margins.y), min(margins.z, margins.w)));
}"""

STRETCH_VERTEX = """
in vec2 corner;
out vec2 uv;
void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }"""
# "Sharp bilinear": each canvas pixel is a flat square, blended over one window pixel at its edge.
STRETCH_FRAGMENT = """
uniform sampler2D canvas;
uniform vec3 drawn;  // the canvas's size, and into how many parts its pixels are split
uniform float zoom;
uniform float scanlines;
in vec2 uv;
out vec4 colour;
void main() {
    vec2 size = drawn.xy * drawn.z;
    vec2 at = uv * size;
    vec2 seam = floor(at + 0.5);
    vec2 sharp = seam + clamp((at - seam) * max(1.0, zoom / drawn.z), -0.5, 0.5);
    vec2 spot = min(sharp, size - 0.5) / vec2(textureSize(canvas, 0));
    float dark = scanlines * (0.5 + 0.5 * sin(fract(at.y / drawn.z) * 6.2832));
    colour = vec4(texture(canvas, spot).rgb * (1.0 - dark), 1.0);
}"""


def stretch_settings(frame: View, scanlines: bool) -> tuple[float, float]:
    """Returns the stretching shader's `zoom` and `scanlines`."""
    return frame.zoom, 0.3 if scanlines and frame.zoom >= 2 else 0.0


class Atlas(dict[Sprite, bytes]):
    """Where each sprite is in the texture. Sprites of similar height share a row."""

    def __init__(
        self, upload: Callable[[Image.Image, int, int], None], before_emptying: Callable[[], None]
    ) -> None:
        self._upload = upload
        self._before_emptying = before_emptying
        self._shelves: dict[int, tuple[int, int]] = {}
        self._scratch: dict[tuple[int, int], tuple[int, int]] = {}
        self._used = 0

    def __missing__(self, sprite: Sprite) -> bytes:
        if isinstance(sprite, Turned):
            return self[sprite.upright][: _PATCH.size] + _TURN.pack(radians(sprite.degrees))
        image = sprite.image
        if max(image.size) > ATLAS_SIDE:
            image = image.resize((min(image.width, ATLAS_SIDE), min(image.height, ATLAS_SIDE)))
        is_kept = not isinstance(sprite, Transient)
        corner = self._room_for(*image.size) if is_kept else self._scratch_for(image.size)
        self._upload(image, *corner)
        packed = _PATCH.pack(*corner, *image.size) + _TURN.pack(0)
        if is_kept:
            self[sprite] = packed
        return packed

    def _scratch_for(self, size: tuple[int, int]) -> tuple[int, int]:
        """One place for all the transient sprites of a size."""
        self._before_emptying()
        if size not in self._scratch:
            self._scratch[size] = self._room_for(*size)
        return self._scratch[size]

    def _room_for(self, width: int, height: int) -> tuple[int, int]:
        height += -height % SHELF_STEP
        left, top = self._shelves.get(height, (ATLAS_SIDE, 0))
        if left + width > ATLAS_SIDE:
            if self._used + height > ATLAS_SIDE:
                self._before_emptying()
                self.clear()
                self._shelves.clear()
                self._scratch.clear()
                self._used = 0
            left, top = 0, self._used
            self._used += height
        self._shelves[height] = left + width, top
        return left, top


class BatchPainter(Painter):
    """Gathers quads until the view changes, and then has them drawn in one call."""

    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._atlas = Atlas(self._upload, self._flush)
        self._waiting = bytearray()
        self._parts = 1
        """Into how many parts each side of a pixel is split, the next time the canvas is drawn."""
        self._has_odd_zoom = False

    @abstractmethod
    def _upload(self, image: Image.Image, left: int, top: int) -> None:
        """Copies a picture into the atlas's texture."""

    @abstractmethod
    def _render(self, quads: bytes, view: View) -> None:
        """Draws quads of QUAD_BYTES each: the shader's `place`, `tint`, `source` and `turn`."""

    def draw(self, quads: Iterable[Quad]) -> None:
        waiting, atlas, pack = self._waiting, self._atlas, _PLACE.pack
        for sprite, x, y, width, height, (red, green, blue, alpha) in quads:
            waiting += pack(x, y, width, height, red, green, blue, alpha) + atlas[sprite]

    def aim(self, view: View) -> None:
        self._flush()
        self._has_odd_zoom |= view.zoom % 1 != 0
        super().aim(view)

    def _begin_surface(self, width: int, height: int) -> None:
        self.bounds = Rect(0, 0, width, height)
        self.view = View(self.bounds)
        self._has_odd_zoom = False

    def _choose_parts(self, frame: View) -> None:
        """Judges the next frame by the canvas just drawn. Splitting quadruples the filling."""
        self._parts = FINEST if self._has_odd_zoom and frame.zoom > 1 else 1

    def _flush(self) -> None:
        if self._waiting:
            self._render(bytes(self._waiting), self.view)
            self._waiting.clear()
