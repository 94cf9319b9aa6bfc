"""Where the built-in scripts, maps, pictures and sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A checkout's own folders are the ones being edited; a wheel carries a copy inside the package.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent.parent

BEHAVIOURS = _ROOT / "behaviours"
TILED_MAPS = _ROOT / "tiled_maps"
TILESETS = TILED_MAPS / "tilesets"
FOE_GRAMMAR = _ROOT / "tools" / "vscode" / "foe.tmLanguage.json"
"""How Foe is coloured, in VS Code and in an exported page."""
ASSETS = _PACKAGE / "assets"
SOUNDS = ASSETS / "sounds"
TUNES = ASSETS / "tunes"
