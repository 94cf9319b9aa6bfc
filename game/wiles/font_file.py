"""An author's TrueType or OpenType font, which supplies the letters that the built-in one lacks."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from wiles.font import LARGE, SMALL, Cut, is_wide
from wiles.problems import Problem, Refusal

LARGEST_FILE = 64 << 20

_IN_NO_FONT = "\U0010ffff"


class FontFile:
    """`character in font` says whether it has a glyph for the character."""

    def __init__(self, path: Path) -> None:
        """Raises a Refusal if the file cannot be used."""
        self.path = path
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise self._refusal(f"the font cannot be read: {error.strerror}.") from None
        if len(data) > LARGEST_FILE:
            raise self._refusal(f"the font is larger than {LARGEST_FILE >> 20} MiB.")
        try:
            # From memory, because Windows would not let the author replace a file that is open.
            self._faces = {
                cut: ImageFont.truetype(BytesIO(data), 2 * cut.width) for cut in (SMALL, LARGE)
            }
            self._placeholder = self._draw(_IN_NO_FONT, LARGE)
        except OSError:
            raise self._refusal("this is not a TrueType or OpenType font, or is damaged.") from None

    def __contains__(self, character: object) -> bool:
        # Pillow cannot list a font's characters, but draws all that it lacks in the same way.
        try:
            return self._draw(str(character), LARGE) != self._placeholder
        except OSError:  # this one glyph is damaged
            return False

    def glyph(self, character: str, cut: Cut) -> Image.Image:
        """A greyscale picture the size of the character's cell, squeezed if it is too wide."""
        image = self._draw(character, cut)
        room = cut.width * (2 if is_wide(character) else 1)
        if image.width > room:
            return image.resize((room, cut.height), Image.Resampling.BOX)
        left = (image.width - room) // 2
        return image.crop((left, 0, left + room, cut.height))

    def _draw(self, character: str, cut: Cut) -> Image.Image:
        face = self._faces[cut]
        left, _, right, _ = face.getbbox(character, anchor="ls")
        image = Image.new("L", (max(1, round(right - left)), cut.height))
        ImageDraw.Draw(image).text((-left, cut.baseline), character, 255, face, anchor="ls")
        return image

    def _refusal(self, cause: str) -> Refusal:
        return Refusal(Problem(self.path, "bad-font", cause))
