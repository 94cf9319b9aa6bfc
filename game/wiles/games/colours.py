"""The named colours of the palette that the art is drawn in."""

import json
import re

from wiles.content import ASSETS
from wiles.maps.level import Colour


def hex_colour(text: str) -> Colour | None:
    """Reads `#rrggbb` or `#rgb`, or an opaque `#ffrrggbb` as Tiled writes it. `#` is optional."""
    text = re.sub(r"^#[fF]{2}(?=.{6}$)", "#", text)
    if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", text):
        return None
    digits = text.removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * d for d in digits))
    return red, green, blue, 255


PALETTE = {
    name: colour
    for name, text in json.loads((ASSETS / "palette.json").read_bytes()).items()
    if (colour := hex_colour(text))
}


def colour_named(text: str) -> Colour | None:
    """One of the palette's names, or hex digits."""
    name = text.strip().lower()
    return PALETTE.get(name) or hex_colour(name)
