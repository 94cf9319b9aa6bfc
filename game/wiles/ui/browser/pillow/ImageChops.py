"""Two pictures of one size, combined channel by channel."""

import wiles_pixels as pixels

from .Image import Image


def multiply(first: Image, second: Image) -> Image:
    return Image(first.mode, first.size, pixels.multiply(first.im, second.im))


def difference(first: Image, second: Image) -> Image:
    return Image(first.mode, first.size, pixels.difference(first.im, second.im))


def lighter(first: Image, second: Image) -> Image:
    return Image(first.mode, first.size, pixels.lighter(first.im, second.im))
