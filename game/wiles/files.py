"""Finding users' files and writing them safely. Every write in the product goes through here."""

import errno
import os
import re
import shutil
import unicodedata
import zlib
from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import NoReturn, TypeAlias

from wiles.problems import Problem, Refusal

_MOST_CHECKSUMMED = 64 << 20  # No larger file is ever loaded.

OnUnreadable: TypeAlias = Callable[[Problem], object]
"""Called for each folder that cannot be listed."""


# Paths. Unlike pathlib's methods, these never raise for an over-long name or a loop of links.


def real_path(path: Path) -> Path:
    """Returns the absolute path with every link followed."""
    return Path(os.path.realpath(path))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def is_inside(path: Path, folder: Path) -> bool:
    """Returns whether the path is still within the folder once links are followed."""
    return real_path(path).is_relative_to(real_path(folder))


def natural_key(path: Path) -> tuple[object, ...]:
    """A sort key that orders names as people count (2 before 10), whatever their letter case."""

    def chunks(name: str) -> list[str | int]:
        parts = re.split(r"(\d+)", unicodedata.normalize("NFKD", name).casefold())
        return [int(part) if index % 2 else part for index, part in enumerate(parts)]

    return [chunks(name) for name in (*path.parent.parts, path.stem)], str(path)


# Finding.


def _refuse(problem: Problem) -> NoReturn:
    raise Refusal(problem)


def walk(top: Path, on_unreadable: OnUnreadable = _refuse) -> Iterator[tuple[Path, list[Path]]]:
    """Yields each folder at or below `top` with its files, leaving out hidden ones.

    Linked folders are followed, and a folder that has several names is visited once.
    """
    # A link to a folder above `top` is a loop, which would also take in all its neighbours.
    visited = set(real_path(top).parents)
    pending = deque([top])
    while pending:
        folder = pending.popleft()
        if (real := real_path(folder)) in visited:
            continue
        visited.add(real)
        try:
            entries = [each for each in folder.iterdir() if not each.name.startswith(".")]
        except OSError as error:
            cause = f"this folder cannot be read ({error.strerror})."
            on_unreadable(Problem(folder, "unreadable", cause))
            continue
        files = []
        for entry in sorted(entries):
            if not is_folder(entry):
                files.append(entry)
            elif entry.is_symlink():
                pending.append(entry)  # Last, so that a folder is found by its own name first.
            else:
                pending.appendleft(entry)
        yield folder, files


def nearest_folder(name: str, file: Path) -> Path | None:
    """Returns the nearest folder of this name at or above a file. It may be capitalised."""
    for parent in real_path(file).parents:
        for spelling in name, name.title(), name.upper():
            if is_folder(parent / spelling):
                return parent / spelling
    return None


def find_files(
    top: Path, suffixes: Collection[str], on_unreadable: OnUnreadable = _refuse
) -> list[Path]:
    """Returns the files with these lower-case suffixes in and below a folder, in natural order.

    A broken link is included, so that whoever reads it reports it.
    """
    files = (file for _, files in walk(top, on_unreadable) for file in files)
    return sorted((file for file in files if file.suffix.lower() in suffixes), key=natural_key)


def checksum_of(path: Path) -> int | None:
    """Tells whether a file has changed. None if it is empty, unreadable or not an ordinary file."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            # `read` allocates all that it is asked for, however small the file is.
            return zlib.crc32(file.read(min(path.stat().st_size, _MOST_CHECKSUMMED))) or None
    except OSError:
        return None


# Writing.


def write_atomically(path: Path, data: bytes, draft: Path | None = None) -> None:
    """Whenever this stops, `path` holds all of its old contents or all of the new. Raises OSError.

    The data goes to a draft, which is then renamed. A caller that holds a lock may name the draft,
    so that its next write clears up after a process that was killed.
    """
    path = real_path(path)  # A link stays a link.
    exists = _check_writable(path)
    draft = draft or _draft_beside(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            with suppress(OSError):  # Some file systems have no permissions to copy.
                shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: Path, data: bytes) -> None:
    """Writes atomically, or raises a Refusal that names the file and the cause."""
    with reporting_write_errors(path):
        write_atomically(path, data)


def make_folder(folder: Path) -> None:
    with reporting_write_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)


def check_output(path: Path, kind: str, is_that_kind: Callable[[Path], bool]) -> None:
    """Raises a Refusal if the file could not be written, or would replace one of another kind."""
    with reporting_write_errors(path):
        if _check_writable(path) and path.stat().st_size and not is_that_kind(path):
            raise _cannot_write(path, f"it would replace a file that is not {kind}")
        draft = _draft_beside(real_path(path))
        draft.touch()
        draft.unlink()


def check_inside(path: Path, folder: Path) -> None:
    """Raises a Refusal if a link or a `..` would take a write out of the folder."""
    if not is_inside(path, folder):
        raise _cannot_write(path, f"it leads to {real_path(path)}, outside {real_path(folder)}")


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _cannot_write(path, error.strerror or str(error)) from None


def _check_writable(path: Path) -> bool:
    """Returns whether the file exists. A rename would replace even a device or a read-only file."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    if not path.is_file():
        raise OSError(errno.EEXIST, "it is not an ordinary file")
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    return True


def _draft_beside(path: Path) -> Path:
    # Hidden, so that no search finds it, and short, since the file's name may be at the limit.
    return path.parent / f".wiles-{token_hex(8)}.tmp"


def _cannot_write(path: Path, cause: str) -> Refusal:
    return Refusal(Problem(path, "cannot-write", f"this cannot be written: {cause}."))
