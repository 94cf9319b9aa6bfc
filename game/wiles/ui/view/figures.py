"""Finds the sprites for the name of a look."""

from collections import ChainMap
from collections.abc import Mapping
from functools import cache, lru_cache

from PIL import Image, ImageOps

from wiles.maps.level import WHITE, Art, Colour, Level
from wiles.maps.load import stock_looks
from wiles.space import TICKS_PER_SECOND, TILE_PIXELS, Direction
from wiles.ui.drawing.painter import Painter, Quad, Sprite
from wiles.ui.drawing.tile_images import forget_images, frame_at, image_of, picture_image

LONGEST_ANIMATION = 60 * TICKS_PER_SECOND


def rescaled(image: Image.Image, width: float, height: float) -> Image.Image:
    """Enlarged pixel art keeps its hard edges; reduced art is averaged, so thin lines survive."""
    size = max(1, round(width)), max(1, round(height))
    shrinks = size[0] < image.width or size[1] < image.height
    return image.resize(size, Image.Resampling.BOX if shrinks else Image.Resampling.NEAREST)


def unpack_images(level: Level) -> None:
    """Reads a level's images afresh, so that a damaged one is refused now and not in mid-frame."""
    forget_images()
    for picture in level.pictures():
        picture_image(picture)


class Figure:
    """A tile at the window's scale, with the sprite for each tick of its animation."""

    __slots__ = ("height", "left", "length", "once", "sprites", "top", "width")

    def __init__(self, art: Art, standing: bool = False, mirrored: bool = False) -> None:
        first = art.frames[0].picture
        self.width = max(1, round(first.width * TILE_PIXELS / art.grid[0]))
        self.height = max(1, round(first.height * TILE_PIXELS / art.grid[1]))
        if art.flips.diagonal:
            self.width, self.height = self.height, self.width
        self.left = -(self.width // 2)
        self.top = TILE_PIXELS // 2 - self.height if standing else -(self.height // 2)
        """`left` and `top` are the offset from a body's centre to its picture's corner."""

        @cache
        def sprite(frame: int) -> Sprite:
            image = rescaled(image_of(art, frame), self.width, self.height)
            return Sprite(ImageOps.mirror(image) if mirrored else image)

        ticks = round(sum(frame.milliseconds for frame in art.frames) * TICKS_PER_SECOND / 1000)
        self.length = min(max(1, ticks), LONGEST_ANIMATION) if len(art.frames) > 1 else 1
        self.sprites = [
            sprite(frame_at(art, tick * 1000 // TICKS_PER_SECOND)) for tick in range(self.length)
        ]
        self.once = art.properties.get("once") is True

    def sprite(self, age: int) -> Sprite:
        return self.sprites[min(age, self.length - 1) if self.once else age % self.length]

    def quad(self, x: float, y: float, age: int, tint: Colour = WHITE) -> Quad:
        return self.sprite(age), x + self.left, y + self.top, self.width, self.height, tint


class FigureCache(dict[tuple[str | Art, Direction], Figure]):
    """The figure for a look, or for an author's own tile, and a heading. Made on first use."""

    def __init__(self, own_looks: Mapping[str, Art], standing: bool) -> None:
        self._looks = ChainMap(dict(own_looks), dict(stock_looks()))
        self._standing = standing

    def __missing__(self, key: tuple[str | Art, Direction]) -> Figure:
        look, heading = key
        art, turned = (look, False) if isinstance(look, Art) else self._find(look, heading)
        self[key] = figure = Figure(art, self._standing, heading == "left" and not turned)
        return figure

    def has(self, look: str) -> bool:
        return look in self._looks

    def _find(self, look: str, heading: Direction) -> tuple[Art, bool]:
        """The tile, and whether it was drawn for this heading."""
        for name in _stand_ins(look.strip().lower()):
            # An author's look is not mixed with the headings of the stock one that it replaces.
            for looks in self._looks.maps:
                if f"{name}_{heading}" in looks:
                    return looks[f"{name}_{heading}"], True
                if name in looks:
                    return looks[name], False
        return self._looks["placeholder"], True


def _stand_ins(look: str) -> list[str]:
    """For `runner_big_walk`: itself, `runner_big`, `runner_walk` and `runner`."""
    parts = look.split("_")
    if parts[1:] and parts[-1] == "climb":  # With no picture for climbing, it walks.
        return [look, *_stand_ins("_".join([*parts[:-1], "walk"]))]
    shorter = [parts[:count] for count in range(len(parts), 0, -1)]
    if len(parts) > 2:
        shorter.insert(2, parts[:-2] + parts[-1:])
    return ["_".join(each) for each in shorter]


@lru_cache(maxsize=1)
def stock_figures() -> FigureCache:
    return FigureCache({}, standing=False)


@lru_cache(maxsize=256)
def _trimmed_middle(figure: Figure) -> tuple[float, float]:
    left, top, right, bottom = figure.sprites[0].image.getbbox() or (0, 0, 0, 0)
    return (left + right) // 2, (top + bottom) // 2


def illustrate(
    painter: Painter,
    look: str,
    x: float,
    y: float,
    age: int = 0,
    size: int = 1,
    heading: Direction = "right",
    tint: Colour = WHITE,
) -> None:
    """Draws a stock look in a menu, centred on what shows of it and not on its tile."""
    draw_centred(painter, stock_figures()[look, heading], x, y, age, size, tint)


def draw_centred(
    painter: Painter, figure: Figure, x: float, y: float, age: int, size: float, tint: Colour
) -> None:
    across, down = _trimmed_middle(figure)
    painter.put(figure.sprite(age), x - across * size, y - down * size, size, tint)
