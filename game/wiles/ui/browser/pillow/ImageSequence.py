from collections import abc

from .Image import ImageFile


def Iterator(image: ImageFile) -> abc.Iterator[ImageFile]:
    for index in range(image.n_frames):
        image.seek(index)
        yield image
