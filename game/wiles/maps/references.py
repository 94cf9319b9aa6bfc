"""Resolving one Tiled file's references to another, such as a map's to its tilesets."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeAlias

from wiles.files import real_path

Resolver: TypeAlias = Callable[[Path, str], Path]
"""Takes a file and a reference written in it, and returns the path that is referred to."""

LOOK_PREFIX = "look:"
"""Starts a map's reference to a picture in its `looks/` folder, which its text does not name."""


def _on_disk(file: Path, reference: str) -> Path:
    relative = reference.removeprefix(LOOK_PREFIX).replace("\\", "/")
    as_written = Path(os.path.normpath(file.parent / relative))
    if os.path.lexists(as_written):
        return as_written
    # A file that was reached through a link refers to others from where it really is.
    from_real = Path(os.path.normpath(real_path(file).parent / relative))
    return from_real if os.path.lexists(from_real) else as_written


_resolver: ContextVar[Resolver] = ContextVar("resolver", default=_on_disk)
_recorded: ContextVar[Iterable[str] | None] = ContextVar("recorded", default=None)


def follow(file: Path, reference: str) -> Path:
    return _resolver.get()(file, reference)


def recorded_looks() -> list[str] | None:
    """The references to looks in the recording being loaded, or None if it is not one."""
    recorded = _recorded.get()
    return None if recorded is None else [text for text in recorded if text.startswith(LOOK_PREFIX)]


@contextmanager
def resolved_by(resolver: Resolver, recorded: Iterable[str] | None = None) -> Iterator[None]:
    """Maps that are loaded inside this block open only the paths that the resolver returns.

    With a recording's references in `recorded`, no `looks/` folder is searched either.
    """
    token, recorded_token = _resolver.set(resolver), _recorded.set(recorded)
    try:
        yield
    finally:
        _resolver.reset(token)
        _recorded.reset(recorded_token)


@contextmanager
def noting_references() -> Iterator[dict[tuple[Path, str], Path]]:
    """Yields a dictionary that collects each reference's path, even if the map is then refused."""
    noted: dict[tuple[Path, str], Path] = {}
    with resolved_by(lambda file, text: noted.setdefault((file, text), _on_disk(file, text))):
        yield noted
