"""The one palette. Each colour has a name, for code, and a key, for text grids.

Ramps run from dark to light and shift in hue: shadows lean to violet, highlights to yellow.
A capital key is the shadow of its small letter.
"""

import json
from pathlib import Path

Rgba = tuple[int, int, int, int]

_SWATCHES = (
    ("k", "ink", "#1a1228"),
    ("n", "night", "#272546"),
    ("S", "dusk", "#413f69"),
    ("s", "slate", "#666e94"),
    ("m", "mist", "#9ea9c4"),
    ("c", "cloud", "#d0dae8"),
    ("w", "white", "#fffaf0"),
    ("R", "wine", "#862449"),
    ("r", "red", "#dc404c"),
    ("O", "rust", "#bb522e"),
    ("o", "orange", "#f5873a"),
    ("y", "gold", "#fcc444"),
    ("l", "lemon", "#fff2a3"),
    ("B", "bark", "#4f2d36"),
    ("b", "brown", "#885241"),
    ("a", "tan", "#c78c5b"),
    ("e", "cream", "#f4d5a4"),
    ("F", "pine", "#1a4045"),
    ("G", "moss", "#2b764b"),
    ("g", "green", "#57b550"),
    ("h", "lime", "#b5e563"),
    ("T", "lagoon", "#1d667b"),
    ("t", "teal", "#2daea1"),
    ("q", "aqua", "#96ecd8"),
    ("U", "navy", "#2c4094"),
    ("u", "blue", "#417fe2"),
    ("i", "sky", "#83c6f8"),
    ("V", "plum", "#542e7a"),
    ("v", "violet", "#8f58cb"),
    ("x", "lilac", "#c9a3f1"),
    ("P", "berry", "#c0418c"),
    ("p", "pink", "#f886ae"),
    ("f", "blush", "#ffc7c2"),
)

CLEAR_KEY = "."
CLEAR: Rgba = (0, 0, 0, 0)


def _rgba(code: str) -> Rgba:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue, 255


BY_NAME = {name: _rgba(code) for _, name, code in _SWATCHES}
BY_KEY = {CLEAR_KEY: CLEAR} | {key: _rgba(code) for key, _, code in _SWATCHES}


def build(assets: Path) -> None:
    """Write the palette that the window draws its text and menus with."""
    codes = {name: code for _, name, code in _SWATCHES}
    (assets / "palette.json").write_text(json.dumps(codes, indent=2) + "\n", "utf-8")
