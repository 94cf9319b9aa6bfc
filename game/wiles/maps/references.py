"""How one Tiled file leads to another: a map to its tilesets, or a tileset to its image."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

from wiles.files import real_path

Guide: TypeAlias = Callable[[Path, str], Path]
"""From a file, and a reference as that file spells it, to the file meant."""


def _on_disk(file: Path, reference: str) -> Path:
    relative = reference.replace("\\", "/")
    as_written = Path(os.path.normpath(file.parent / relative))
    if os.path.lexists(as_written):
        return as_written
    # A file that was reached through a link refers to others from where it really is.
    from_real = Path(os.path.normpath(real_path(file).parent / relative))
    return from_real if os.path.lexists(from_real) else as_written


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
