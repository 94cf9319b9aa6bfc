"""The pixels of a tile. Images are cached and shared, so copy one before drawing on it."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageSequence

from wiles.maps.images import BadImage, open_image
from wiles.maps.level import Art, Colour, Flips, Picture
from wiles.problems import Problem, Refusal

_TURNS = (
    Image.Transpose.TRANSPOSE,
    Image.Transpose.FLIP_LEFT_RIGHT,
    Image.Transpose.FLIP_TOP_BOTTOM,
)


def image_of(art: Art, frame: int = 0) -> Image.Image:
    """One frame of a tile as RGBA, flipped as the tile was placed."""
    return _flipped(art.frames[frame].picture, art.flips)


def picture_image(picture: Picture) -> Image.Image:
    return _flipped(picture, Flips())


def frame_at(art: Art, milliseconds: float) -> int:
    """The frame shown this long after the animation starts. With `once`, the last frame stays."""
    length = sum(frame.milliseconds for frame in art.frames)
    if not length:
        return 0
    if art.properties.get("once") is not True:
        milliseconds %= length
    for index, frame in enumerate(art.frames):
        milliseconds -= frame.milliseconds
        if milliseconds < 0:
            return index
    return len(art.frames) - 1


def forget_images() -> None:
    """Makes the next use of each image read its file again."""
    _flipped.cache_clear()
    _sheets.cache_clear()


@lru_cache(maxsize=8192)
def _flipped(picture: Picture, flips: Flips) -> Image.Image:
    right, bottom = picture.left + picture.width, picture.top + picture.height
    sheets = _sheets(picture.path, animated=picture.index > 0)
    # The file may have been saved with fewer frames since the level was loaded.
    image = sheets[picture.index % len(sheets)].crop((picture.left, picture.top, right, bottom))
    if picture.transparent:
        _clear(image, picture.transparent)
    for wanted, turn in zip(flips, _TURNS, strict=True):
        if wanted:
            image = image.transpose(turn)
    return image


@lru_cache(maxsize=64)
def _sheets(path: Path, *, animated: bool) -> list[Image.Image]:
    """The first frame of a file, or all of them at once, since each is drawn over the last."""
    try:
        with open_image(path) as image:
            frames = ImageSequence.Iterator(image) if animated else [image]
            return [frame.convert("RGBA") for frame in frames]
    except BadImage as error:
        raise Refusal(Problem(path, error.code, f"this image {error.cause}.")) from None


def _clear(image: Image.Image, colour: Colour) -> None:
    red, green, blue, _ = ImageChops.difference(
        image, Image.new("RGBA", image.size, colour)
    ).split()
    unlike = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    image.paste((0, 0, 0, 0), mask=unlike.point([255] + [0] * 255))
