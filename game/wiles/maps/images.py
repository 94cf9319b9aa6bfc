"""Measuring the images that a map names. Only their headers are read."""

import warnings
from pathlib import Path

from wiles.maps import limits
from wiles.maps.documents import why_unreadable
from wiles.maps.level import Picture
from wiles.maps.node import Node

IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


def whole_picture(image: Node) -> Picture:
    """All of the file that an <image> names, at its real size: the declared one may be stale."""
    if not image.get("source"):
        raise image.refusal("bad-image", "its image names no file. Save the image as a PNG file.")
    path = image.path("source")
    if cause := why_unreadable(path):
        raise image.refusal("missing-file", f"its image {path} {cause}.")
    return Picture(path, 0, 0, *_measure(image, path), image.colour("trans"))


def _measure(image: Node, path: Path) -> tuple[int, int]:
    from PIL import Image  # A map of plain objects needs no images, so it does not wait for this.

    side = limits.IMAGE_SIDE
    too_large = f"its image {path} is over the limit of {side} x {side} pixels, or the same area."
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=IMAGE_FORMATS) as opened,
        ):
            width, height = opened.size
    except Image.DecompressionBombError:
        raise image.refusal("too-large", too_large) from None
    except (OSError, ValueError):
        cause = f"its image {path} is damaged, or is none of {', '.join(IMAGE_FORMATS)}."
        raise image.refusal("bad-image", cause) from None
    if width * height > side * side:
        raise image.refusal("too-large", too_large)
    return width, height
