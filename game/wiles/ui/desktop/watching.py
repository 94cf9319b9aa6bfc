"""The desktop's `Watcher`. It has no thread: the game polls it between frames."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from watchfiles import Change, watch

from wiles.files import is_folder


class FolderWatch:
    """Folders are watched and not files, because many editors save by renaming a new file."""

    def __init__(self) -> None:
        self._folders: set[Path] = set()
        self._batches: Iterator[set[tuple[Change, str]]] = iter(())

    def aim(self, folders: Iterable[Path]) -> None:
        """Anything that happened just before this call may go unreported."""
        wanted = {folder for folder in folders if is_folder(folder)}
        if wanted == self._folders:
            return
        self._folders = wanted
        self._batches = watch(
            *wanted, watch_filter=None, recursive=False, ignore_permission_denied=True,
            # Each poll takes one millisecond, whether or not anything has happened.
            step=1, debounce=1, rust_timeout=1, yield_on_timeout=True, poll_delay_ms=100,
        )  # fmt: skip
        next(self._batches)

    def touched(self) -> set[Path]:
        """Whatever was written, made or removed in the folders since the last call."""
        paths = {Path(name) for _, name in next(self._batches, ())}
        # The watch on a folder ends with the folder, even if another takes its name.
        self._folders -= paths
        return paths
