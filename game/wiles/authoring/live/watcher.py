"""What the reloader needs from a platform, to learn of saves."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol


class Watcher(Protocol):
    """Reports changes to files. It is polled between frames, and must not block."""

    def aim(self, folders: Iterable[Path]) -> None:
        """Watches these folders from now on, without their subfolders."""

    def touched(self) -> set[Path]:
        """Returns the paths that were written, made or removed since the last call."""
