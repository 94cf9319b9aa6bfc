"""Finds the file for a sound or tune name. This module opens no file and imports no decoder."""

import unicodedata
from pathlib import Path
from typing import Final, Literal, TypeAlias

from wiles import content
from wiles.files import nearest_folder

Kind: TypeAlias = Literal["sound", "tune"]

KINDS: Final[tuple[Kind, ...]] = ("sound", "tune")
SUFFIXES: Final = (".wav", ".ogg", ".mp3", ".flac")
"""In order of preference, for a name that has more than one file."""

_BUILT_IN: Final = {"sound": content.SOUNDS, "tune": content.TUNES}


def audio_files(kind: Kind, map_path: Path | None = None) -> dict[str, Path]:
    """The file for each name that a map can use: the built-in ones, then its author's on top."""
    return by_name(_BUILT_IN[kind]) | (own_files(kind, map_path) if map_path else {})


def own_files(kind: Kind, map_path: Path) -> dict[str, Path]:
    """The author's files alone."""
    folder = own_folder(kind, map_path)
    return by_name(folder) if folder else {}


def own_folder(kind: Kind, map_path: Path) -> Path | None:
    """The nearest `sounds` or `tunes` folder at or above a map, in any letter case."""
    return nearest_folder(f"{kind}s", map_path)


def audio_name(text: str) -> str:
    """The form in which names are compared. macOS stores the accents of a file name separately."""
    return unicodedata.normalize("NFC", text.strip().lower())


def files_in(folder: Path) -> list[Path]:
    """Every file but hidden ones, such as the `._ding.wav` that macOS adds to a zip file."""
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith(".") and not p.is_dir())
    except OSError:
        return []


def by_name(folder: Path) -> dict[str, Path]:
    """Maps each audio name in one folder to its file, choosing by suffix if it has several."""
    files = files_in(folder)
    return {
        audio_name(path.stem): path
        for suffix in reversed(SUFFIXES)
        for path in files
        if path.suffix.lower() == suffix
    }
