"""Pictures in the modes RGBA and L. A grey one has its value in all four channels."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil, cos, floor, radians, sin
from pathlib import Path
from typing import Any, Self, TypeAlias

import wiles_pixels as pixels

from .formats import PackedPicture
from .ImageFilter import MaxFilter

Size: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]
Ink: TypeAlias = int | tuple[int, ...]

_BANDS = "RGBA"


class DecompressionBombError(Exception):
    """Never raised: sizes were checked while exporting."""


class Resampling(Enum):
    NEAREST = auto()
    BOX = auto()


class Transform(Enum):
    AFFINE = auto()


class Transpose(Enum):
    FLIP_LEFT_RIGHT = auto()
    FLIP_TOP_BOTTOM = auto()
    TRANSPOSE = auto()


class Image:
    def __init__(self, mode: str, size: Size, bitmap: Any) -> None:
        self.mode = mode
        self.width, self.height = self.size = size
        self._bitmap = bitmap

    @property
    def im(self) -> Any:
        """The `Bitmap` of pixels.js."""
        return self._bitmap

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Image):
            return NotImplemented
        return (self.mode, self.size, self.tobytes()) == (other.mode, other.size, other.tobytes())

    def tobytes(self) -> bytes:
        data: bytes = self.im.data.to_bytes()
        return data[::4] if self.mode == "L" else data

    def copy(self) -> "Image":
        return self.crop((0, 0, *self.size))

    def crop(self, box: Sequence[float]) -> "Image":
        left, top, right, bottom = map(round, box)
        size = right - left, bottom - top
        return Image(self.mode, size, pixels.crop(self.im, left, top, *size))

    def convert(self, mode: str) -> "Image":
        if mode == self.mode:
            return self.copy()
        operation = {"L": pixels.grey, "RGBA": pixels.opaque}[mode]
        return Image(mode, self.size, operation(self.im))

    def paste(
        self, source: "Image | Ink", box: Sequence[int] = (0, 0), mask: "Image | None" = None
    ) -> None:
        if not isinstance(source, Image):
            size = (box[2] - box[0], box[3] - box[1]) if len(box) == 4 else (mask or self).size
            source = new(self.mode, size, source)
        pixels.paste(self.im, source.im, box[0], box[1], mask and mask.im)

    def alpha_composite(
        self, image: "Image", dest: Size = (0, 0), source: Sequence[int] = (0, 0)
    ) -> None:
        if tuple(source) != (0, 0):
            image = image.crop(source if len(source) == 4 else (*source, *image.size))
        pixels.composite(self.im, image.im, *dest)

    def resize(self, size: Size, resample: Resampling = Resampling.BOX) -> "Image":
        if resample is Resampling.BOX:
            averaged = Image(self.mode, size, pixels.average(self.im, *size))
            # Only alpha is a plain average, since the colours are weighted by it.
            return averaged.getchannel("A") if self.mode == "L" else averaged
        return self._mapped(size, self.width / size[0], 0, 0, 0, self.height / size[1], 0)

    def reduce(self, factor: int) -> "Image":
        return self.resize((ceil(self.width / factor), ceil(self.height / factor)), Resampling.BOX)

    def transpose(self, method: Transpose) -> "Image":
        if method is Transpose.FLIP_LEFT_RIGHT:
            return self._mapped(self.size, -1, 0, self.width, 0, 1, 0)
        if method is Transpose.FLIP_TOP_BOTTOM:
            return self._mapped(self.size, 1, 0, 0, 0, -1, self.height)
        return self._mapped((self.height, self.width), 0, 1, 0, 1, 0, 0)

    def transform(
        self, size: Size, method: Transform, data: Sequence[float], resample: Resampling
    ) -> "Image":
        return self._mapped(size, *data)

    def rotate(self, angle: float, expand: bool = False) -> "Image":
        """Anticlockwise, in degrees."""
        c, s = round(cos(radians(angle)), 15), round(sin(radians(angle)), 15)
        (width, height), x, y = self.size, self.width / 2, self.height / 2
        if expand and angle % 90 == 0:
            width, height = (height, width) if angle % 180 else (width, height)
        elif expand:
            across, down = abs(c * x) + abs(s * y), abs(s * x) + abs(c * y)
            width, height = ceil(x + across) - floor(x - across), ceil(y + down) - floor(y - down)
        left, top = x - c * width / 2 + s * height / 2, y - s * width / 2 - c * height / 2
        return self._mapped((width, height), c, -s, left, s, c, top)

    def getchannel(self, band: str) -> "Image":
        return Image("L", self.size, pixels.channel(self.im, _BANDS.index(band)))

    def split(self) -> tuple["Image", ...]:
        return tuple(map(self.getchannel, _BANDS))

    def putalpha(self, alpha: "Image | int") -> None:
        alpha = alpha if isinstance(alpha, Image) else new("L", self.size, alpha)
        self._bitmap = merge("RGBA", (*self.split()[:3], alpha)).im

    def point(self, table: Sequence[int]) -> "Image":
        return Image(self.mode, self.size, pixels.look_up(self.im, bytes(table)))

    def filter(self, largest: MaxFilter) -> "Image":
        return Image(self.mode, self.size, pixels.dilate(self.im, largest.size // 2))

    def getbbox(self) -> Box | None:
        left, top, right, bottom = pixels.bounds(self.im)
        return (left, top, right, bottom) if left < right else None

    def getextrema(self) -> tuple[int, int]:
        """Of a grey picture."""
        least, most = pixels.extremes(self.im)
        return least, most

    def _mapped(self, size: Size, *to_source: float) -> "Image":
        return Image(self.mode, size, pixels.affine(self.im, *size, *to_source))


class ImageFile(Image):
    """Its pixels are inflated when first needed, since loading a map asks only for sizes."""

    def __init__(self, packed: PackedPicture) -> None:
        super().__init__("RGBA", packed.size, None)
        self._packed = packed
        self._frames: list[bytes] = []
        self.n_frames = len(packed.durations)
        self.seek(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None: ...

    @property
    def im(self) -> Any:
        if self._bitmap is None:
            self._frames = self._frames or self._packed.frames()
            self._bitmap = pixels.from_bytes(*self.size, self._frames[self._index])
        return self._bitmap

    def seek(self, index: int) -> None:
        self._index, self._bitmap = index, None
        self.info = {"duration": self._packed.durations[index]}

    def load(self) -> None:
        """Callers use it to find damage, which exporting has ruled out."""


def open(path: Path, formats: object = None) -> ImageFile:
    return ImageFile(PackedPicture.decode(path.read_bytes()))


def new(mode: str, size: Size, color: Ink = 0) -> Image:
    channels = (color,) * 4 if isinstance(color, int) else (*color, 255)[:4]
    return Image(mode, size, pixels.filled(*size, *channels))


def frombytes(mode: str, size: Size, data: bytes) -> Image:
    if mode == "L":
        data = bytes(value for value in data for _ in _BANDS)
    return Image(mode, size, pixels.from_bytes(*size, data))


def merge(mode: str, bands: Sequence[Image]) -> Image:
    return Image(mode, bands[0].size, pixels.merge(*(band.im for band in bands)))
