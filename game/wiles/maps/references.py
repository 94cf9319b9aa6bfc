"""How one Tiled file leads to another: a map to its tilesets, or a tileset to its image."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

Guide: TypeAlias = Callable[[Path, str], Path]
"""From a file, and a reference as that file spells it, to the file meant."""


def _on_disk(file: Path, reference: str) -> Path:
    return Path(os.path.normpath(file.parent / reference.replace("\\", "/")))


_guide: ContextVar[Guide] = ContextVar("guide", default=_on_disk)


def follow(file: Path, reference: str) -> Path:
    return _guide.get()(file, reference)


@contextmanager
def guided_by(guide: Guide) -> Iterator[None]:
    """A map loaded meanwhile reaches only the files that the guide leads it to."""
    token = _guide.set(guide)
    try:
        yield
    finally:
        _guide.reset(token)


@contextmanager
def noting_references() -> Iterator[dict[tuple[Path, str], Path]]:
    """Fills with where each reference led, even if the map is then refused."""
    noted: dict[tuple[Path, str], Path] = {}
    with guided_by(lambda file, text: noted.setdefault((file, text), _on_disk(file, text))):
        yield noted
