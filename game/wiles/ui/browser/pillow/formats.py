"""The decoded forms in which pictures and fonts are packed. Each keeps its file's name."""

import json
import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple

_PICTURE_MARK = b"Wiles picture "
NO_SUCH_CHARACTER = "\U0010ffff"
"""Its glyph is what a font draws for any character that it lacks."""


class PackedPicture(NamedTuple):
    size: tuple[int, int]
    durations: list[float]
    """Of each frame, in milliseconds."""
    deflated: bytes
    """Every frame's RGBA pixels."""

    def encode(self) -> bytes:
        header = json.dumps([self.size, self.durations]).encode()
        return _PICTURE_MARK + header + b"\n" + self.deflated

    @classmethod
    def decode(cls, data: bytes) -> "PackedPicture":
        if not data.startswith(_PICTURE_MARK):
            raise OSError("this is not a picture that was packed with the page")
        header, _, deflated = data.removeprefix(_PICTURE_MARK).partition(b"\n")
        (width, height), durations = json.loads(header)
        return cls((width, height), durations, deflated)

    def frames(self) -> list[bytes]:
        pixels, length = zlib.decompress(self.deflated), 4 * self.size[0] * self.size[1]
        return [pixels[start : start + length] for start in range(0, len(pixels), length)]


class Glyph(NamedTuple):
    box: tuple[int, int, int, int]
    """From the left end of the baseline."""
    coverage: bytes
    """One byte for each pixel of the box."""


def encode_font(glyphs_by_size: dict[int, dict[str, Glyph]]) -> bytes:
    return json.dumps({
        size: {key: (box, b64encode(coverage).decode()) for key, (box, coverage) in glyphs.items()}
        for size, glyphs in glyphs_by_size.items()
    }).encode()  # fmt: skip


def decode_font(data: bytes, size: int) -> dict[str, Glyph]:
    glyphs = json.loads(data)[str(size)]
    return {key: Glyph(tuple(box), b64decode(text)) for key, (box, text) in glyphs.items()}
