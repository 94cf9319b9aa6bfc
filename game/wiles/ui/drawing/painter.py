"""Sprites, rectangles and views, and the `Painter` interface that draws them.

All drawing is a list of quads: a sprite, a rectangle and a tint. The window's painter
(desktop/gl_painter.py) sends them to the graphics card. The one here uses Pillow, so that
`wiles render`, the previews and the tests need no OpenGL and yet run the window's own code.
Pixels are counted from the top-left corner.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import floor
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageChops

from wiles.maps.level import WHITE, Colour

WIDTH, HEIGHT = 640, 360


class Sprite:
    """An RGBA image that never changes, so a painter may keep its own copy."""

    __slots__ = ("height", "image", "width")

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.width, self.height = image.size


class Turned(Sprite):
    """A sprite that is drawn rotated anticlockwise about its middle. It is cheap to make."""

    __slots__ = ("degrees", "upright")

    def __init__(self, upright: Sprite, degrees: float) -> None:
        self.image, self.width, self.height = upright.image, upright.width, upright.height
        self.upright, self.degrees = upright, degrees


class Transient(Sprite):
    """A sprite that is drawn once, so a painter keeps no copy of it."""

    __slots__ = ()


# Sprite, left, top, width, height, tint. A bare tuple, because a frame makes thousands.
Quad: TypeAlias = tuple[Sprite, float, float, float, float, Colour]


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.left + dx, self.top + dy, self.width, self.height)

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


CANVAS = Rect(0, 0, WIDTH, HEIGHT)


class View(NamedTuple):
    """Shows a plane in `area` of a surface, with the point (`left`, `top`) in the corner."""

    area: Rect
    left: float = 0
    top: float = 0
    zoom: float = 1

    @property
    def seen(self) -> Rect:
        """The part of the plane that shows."""
        return Rect(self.left, self.top, self.area.width / self.zoom, self.area.height / self.zoom)

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the plane lands on the surface."""
        area, left, top, zoom = self
        return area.left + (x - left) * zoom, area.top + (y - top) * zoom

    def cropped(self, part: Rect) -> "View":
        """The same view, showing no more than this part of the plane."""
        area = self.area
        x0, y0 = (floor(at + 0.5) for at in self.project(part.left, part.top))
        x1, y1 = (floor(at + 0.5) for at in self.project(part.right, part.bottom))
        left, top = max(x0, area.left), max(y0, area.top)
        size = max(0, min(x1, area.right) - left), max(0, min(y1, area.bottom) - top)
        across, down = (left - area.left) / self.zoom, (top - area.top) / self.zoom
        return View(Rect(left, top, *size), self.left + across, self.top + down, self.zoom)

    def within(self, outer: "View") -> "View":
        """This view, when its surface is itself the plane that `outer` shows."""
        left, top, width, height = self.area
        area = Rect(*outer.project(left, top), width * outer.zoom, height * outer.zoom)
        return View(area, self.left, self.top, self.zoom * outer.zoom)


def letterbox(width: int, height: int) -> View:
    """The canvas, as large as it goes in the middle of a window."""
    zoom = min(width / WIDTH, height / HEIGHT)
    across, down = round(WIDTH * zoom), round(HEIGHT * zoom)
    return View(Rect((width - across) // 2, (height - down) // 2, across, down), zoom=zoom)


_SOLID = Sprite(Image.new("RGBA", (1, 1), WHITE))


def block(rect: Rect, colour: Colour) -> Quad:
    return (_SOLID, *rect, colour)


class Painter(ABC):
    def __init__(self, width: int, height: int) -> None:
        self.bounds = Rect(0, 0, width, height)
        self.view = View(self.bounds)

    @abstractmethod
    def draw(self, quads: Iterable[Quad]) -> None:
        """Draws from back to front, snapping each corner to a whole pixel of the surface."""

    def aim(self, view: View) -> None:
        self.view = view

    @contextmanager
    def through(self, view: View) -> Iterator[None]:
        """Inside the block, quads are placed on the view's plane and clipped to its area."""
        before = self.view
        self.aim(view)
        yield
        self.aim(before)

    def put(
        self, sprite: Sprite, x: float, y: float, size: float = 1, tint: Colour = WHITE
    ) -> None:
        self.draw([(sprite, x, y, sprite.width * size, sprite.height * size, tint)])

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.draw([block(rect, colour)])

    def outline(self, rect: Rect, colour: Colour, thickness: int = 1) -> None:
        left, top, width, height = rect
        sides = (
            Rect(left, top, width, thickness),
            Rect(left, rect.bottom - thickness, width, thickness),
            Rect(left, top + thickness, thickness, height - 2 * thickness),
            Rect(rect.right - thickness, top + thickness, thickness, height - 2 * thickness),
        )
        self.draw([block(side, colour) for side in sides])


class ImagePainter(Painter):
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        super().__init__(width, height)
        self.image = Image.new("RGBA", (width, height))

    def draw(self, quads: Iterable[Quad]) -> None:
        view = self.view
        area = view.area
        for sprite, x, y, width, height, tint in quads:
            left, top = (floor(at + 0.5) for at in view.project(x, y))
            size = floor(width * view.zoom + 0.5), floor(height * view.zoom + 0.5)
            image = sprite.image
            if isinstance(sprite, Turned) and min(size) > 0:
                upright = image.resize(size, Image.Resampling.NEAREST)
                image = upright.rotate(sprite.degrees, expand=True)
                left += (size[0] - image.width) // 2
                top += (size[1] - image.height) // 2
                size = image.size
            x0, y0 = round(max(left, area.left)), round(max(top, area.top))
            x1, y1 = round(min(left + size[0], area.right)), round(min(top + size[1], area.bottom))
            if x0 >= x1 or y0 >= y1:
                continue
            part = image.resize(size, Image.Resampling.NEAREST)
            part = part.crop((x0 - left, y0 - top, x1 - left, y1 - top))
            if tint != WHITE:
                part = ImageChops.multiply(part, Image.new("RGBA", part.size, tint))
            self.image.alpha_composite(part, (x0, y0))
