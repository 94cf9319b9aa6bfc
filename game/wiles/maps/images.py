"""Opening the images that a map names. Loading a map reads only their headers."""

import struct
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from wiles.maps import limits
from wiles.maps.documents import why_unreadable
from wiles.maps.level import Picture
from wiles.maps.node import TiledNode
from wiles.problems import Problem

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)
"""What Pillow raises for a damaged file, depending on its format and where the damage is."""


class BadImage(Exception):
    def __init__(self, code: str, cause: str) -> None:
        super().__init__(cause)
        self.code, self.cause = code, cause


@contextmanager
def open_image(file: Path | BinaryIO) -> Iterator["Image"]:
    """Raises BadImage, also for damage that shows only when the caller decodes the pixels."""
    from PIL import Image  # Imported late: a map with no images then loads faster.

    if isinstance(file, Path) and (cause := why_unreadable(file)):
        raise BadImage("missing-file", cause)
    side = limits.IMAGE_SIDE
    too_large = f"is over the limit of {side} x {side} pixels, or the same area"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > side * side:
                raise BadImage("too-large", too_large)
            yield image
    except Image.DecompressionBombError:
        raise BadImage("too-large", too_large) from None
    except _DAMAGE:
        raise BadImage("bad-image", f"is damaged, or is none of {', '.join(_FORMATS)}") from None


def whole_picture(image: TiledNode) -> Picture:
    """The whole file that an <image> names, at its real size, as the declared one may be stale."""
    if not image.get("source"):
        raise image.refusal("bad-image", "its image names no file. Save the image as a PNG file.")
    path = image.path("source")
    try:
        with open_image(path) as opened:
            width, height = opened.size
    except BadImage as error:
        raise image.refusal(error.code, f"its image {path} {error.cause}.") from None
    return Picture(path, 0, 0, width, height, image.colour("trans"))


def damaged_images(map_path: Path, pictures: Iterable[Picture]) -> Iterator[Problem]:
    """Decodes each image. Loading a map reads only headers, and so passes one that is cut short."""
    for picture in pictures:
        try:
            with open_image(picture.path) as image:
                image.load()
        except BadImage as error:
            yield Problem(map_path, error.code, f"its image {picture.path} {error.cause}.")


def check_pixels(root: TiledNode, pictures: Iterable[Picture]) -> None:
    """Refuses a map whose images would decode to too many pixels, however small the files are."""
    quota = limits.Quota(limits.PIXELS, "pixels in all the images that a map uses")
    for picture in pictures:
        # An image that was damaged after its header was read is refused when it is drawn.
        with suppress(BadImage), open_image(picture.path) as image:
            quota.spend(root, image.width * image.height)
