"""Resolving one Tiled file's references to another, such as a map's to its tilesets."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

from wiles.files import real_path

Resolver: TypeAlias = Callable[[Path, str], Path]
"""Takes a file and a reference written in it, and returns the path that is referred to."""


def _on_disk(file: Path, reference: str) -> Path:
    relative = reference.replace("\\", "/")
    as_written = Path(os.path.normpath(file.parent / relative))
    if os.path.lexists(as_written):
        return as_written
    # A file that was reached through a link refers to others from where it really is.
    from_real = Path(os.path.normpath(real_path(file).parent / relative))
    return from_real if os.path.lexists(from_real) else as_written


_resolver: ContextVar[Resolver] = ContextVar("resolver", default=_on_disk)


def follow(file: Path, reference: str) -> Path:
    return _resolver.get()(file, reference)


@contextmanager
def resolved_by(resolver: Resolver) -> Iterator[None]:
    """Maps that are loaded inside this block open only the paths that the resolver returns."""
    token = _resolver.set(resolver)
    try:
        yield
    finally:
        _resolver.reset(token)


@contextmanager
def noting_references() -> Iterator[dict[tuple[Path, str], Path]]:
    """Yields a dictionary that collects each reference's path, even if the map is then refused."""
    noted: dict[tuple[Path, str], Path] = {}
    with resolved_by(lambda file, text: noted.setdefault((file, text), _on_disk(file, text))):
        yield noted
