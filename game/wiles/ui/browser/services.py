"""The browser's `Storage`, `Speaker` and `Watcher`."""

import errno
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from weakref import WeakSet
from zlib import crc32

from wiles.problems import Problem, Refusal
from wiles.sounds.files import Kind
from wiles.ui.audio.speaker import Clip
from wiles.ui.browser.host import Audio, HostClip, Store


class BrowserStorage:
    location = "this browser's storage"

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self) -> bytes | None:
        text = self._store.read("saves")
        return None if text is None else text.encode(errors="replace")

    def lock(self) -> AbstractContextManager[object]:
        """Browsers have no lock that can be taken in the middle of a frame."""
        return nullcontext()

    def write(self, data: bytes) -> None:
        self._write("saves", data)

    def back_up(self, data: bytes) -> str:
        key = f"saves.damaged-{crc32(data):08x}"
        self._write(key, data)
        return f"{key} in {self.location}"

    def _write(self, key: str, data: bytes) -> None:
        if not self._store.write(key, data.decode()):
            raise OSError(errno.EACCES, "it is turned off or full")


class BrowserSpeaker:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._loading: dict[Future[Clip], tuple[HostClip, Path]] = {}

    def load(self, path: Path, kind: Kind) -> Future[Clip]:
        future: Future[Clip] = Future()
        self._loading[future] = self._audio.decode(path.read_bytes(), kind == "tune"), path
        return future

    def update(self) -> None:
        """Completes the futures of the clips that the browser has finished with."""
        for future, (clip, path) in list(self._loading.items()):
            state = clip.state
            if state == "ready":
                future.set_result(clip)
            elif state == "failed":
                cause = f"this browser cannot play {path.suffix} files."
                future.set_exception(Refusal(Problem(path, "bad-audio", cause)))
            if future.done():
                del self._loading[future]

    def close(self) -> None:
        self._loading.clear()


class EditWatcher:
    """Only the page's editor changes files, and it says which."""

    def __init__(self) -> None:
        self.written: set[Path] = set()

    def aim(self, folders: Iterable[Path]) -> None: ...

    def touched(self) -> set[Path]:
        written, self.written = self.written, set()
        return written


class EditWatchers:
    def __init__(self) -> None:
        self._watchers: WeakSet[EditWatcher] = WeakSet()

    def make(self) -> EditWatcher:
        watcher = EditWatcher()
        self._watchers.add(watcher)
        return watcher

    def notify(self, path: Path) -> None:
        for watcher in self._watchers:
            watcher.written.add(path)
