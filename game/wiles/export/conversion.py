"""Decodes the files that a page could not: it has no Pillow, and browsers play few kinds of WAV."""

import html
import re
import wave
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from unicodedata import normalize

from PIL import Image, ImageDraw, ImageFont

from wiles.authoring.recording.file_format import encode_recording, read_recording
from wiles.authoring.recording.model import PackedFile
from wiles.font import LARGE, SMALL, glyph_places
from wiles.maps import limits
from wiles.maps.images import BadImage, open_image
from wiles.sounds.decoder import CHANNELS, SAMPLE_BYTES, decode
from wiles.sounds.files import Kind
from wiles.ui.browser.pillow.formats import NO_SUCH_CHARACTER, Glyph, PackedPicture, encode_font

_PLAIN_WAV = re.compile(rb"RIFF...\x00WAVEfmt \x10\0\0\0\x01\0[\x01\x02]\0.{10}[\x08\x10]\0", re.S)
"""Mono or stereo samples of 8 or 16 bits, under 16 MiB, which every browser plays."""


def packed_picture(data: bytes) -> bytes:
    """Raises BadImage if it is not a picture."""
    with open_image(BytesIO(data)) as image:
        count = getattr(image, "n_frames", 1)
        if count * image.width * image.height > limits.LOOK_SIDE**2:
            count = 1  # Only a look is animated, and this is too large to be one.
        durations, pixels = [], bytearray()
        for index in range(count):
            image.seek(index)
            pixels += image.convert("RGBA").tobytes()
            durations.append(image.info.get("duration", 0))
        return PackedPicture(image.size, durations, zlib.compress(pixels, 7)).encode()


def packed_recording(path: Path) -> bytes:
    """The same runs, with the pictures that the recording holds decoded like any other."""
    runs = read_recording(path)
    if runs[0].level.first_release:
        # Format 1 cannot be written, and those that are shipped hold no pictures.
        return path.read_bytes()
    for run in runs:
        packed_map = run.level.map
        references = tuple(
            each._replace(target=_with_picture_packed(each.target))
            for each in packed_map.references
        )
        run.level = run.level._replace(map=packed_map._replace(references=references))
    return encode_recording(path, runs)


def _with_picture_packed(file: PackedFile | None) -> PackedFile | None:
    if file and file.data:
        with suppress(BadImage):
            return file._replace(data=packed_picture(file.data))
    return file


def packed_audio(path: Path, kind: Kind) -> bytes:
    data = path.read_bytes()
    if not data.startswith((b"RIFF", b"RF64")) or _PLAIN_WAV.match(data):
        return data
    pcm, plain = decode(path, kind), BytesIO()
    with wave.open(plain, "wb") as file:
        file.setnchannels(CHANNELS)
        file.setsampwidth(SAMPLE_BYTES)
        file.setframerate(pcm.rate)
        file.writeframes(pcm.samples)
    return plain.getvalue()


def packed_font(path: Path, text: str) -> bytes:
    """Only the glyphs that the text may need, at the two sizes that the game draws."""
    text = normalize("NFC", html.unescape(text))  # A map may spell a letter as `&#1488;`.
    wanted = sorted({NO_SUCH_CHARACTER, *text, *text.upper()} - glyph_places().keys())
    faces = (ImageFont.truetype(BytesIO(path.read_bytes()), 2 * c.width) for c in (SMALL, LARGE))
    return encode_font({int(f.size): {each: _glyph(f, each) for each in wanted} for f in faces})


def _glyph(face: ImageFont.FreeTypeFont, character: str) -> Glyph:
    left, top, right, bottom = map(round, face.getbbox(character, anchor="ls"))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), character, 255, face, anchor="ls")
    return Glyph((left, top, right, bottom), image.tobytes())
