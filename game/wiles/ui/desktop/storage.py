"""The save file, in the user's data folder."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from wiles.files import real_path, write_atomically

_LOCK_TIMEOUT: Final = 2.0
"""Seconds to wait for another game to finish saving."""


def data_folder() -> Path:
    return user_data_path("wiles", appauthor=False)


class FileStorage:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "saves.json"
        self.location = str(self._path)

    def read(self) -> bytes | None:
        try:
            return self._path.read_bytes()
        except FileNotFoundError:
            return None

    @contextmanager
    def lock(self) -> Iterator[None]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_TIMEOUT):
                yield
        except Timeout:
            raise OSError(errno.EBUSY, "another game is holding the file") from None

    def write(self, data: bytes) -> None:
        _write(self._path, data)

    def back_up(self, data: bytes) -> str:
        # Named after its contents, a copy can never replace a different one.
        copy = self._path.with_suffix(f".damaged-{sha256(data).hexdigest()[:12]}.json")
        _write(copy, data)
        return str(copy)


def _write(path: Path, data: bytes) -> None:
    # The lock makes one draft name safe, and the next save replaces the draft of a killed game.
    write_atomically(path, data, draft=real_path(path).with_name("saves.tmp"))
