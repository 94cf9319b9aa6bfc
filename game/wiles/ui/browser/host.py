"""The JavaScript objects that the page hands to Python. Their methods never throw."""

from typing import Protocol


class Gpu(Protocol):
    """gpu.js. Places are in pixels from the top-left corner."""

    def compile(self, atlas_side: int, width: int, height: int, *shaders: str) -> None:
        """Makes the atlas, the small canvas, and the programs for quads and for stretching."""

    def upload(self, bitmap: object, left: int, top: int) -> None: ...

    def begin_canvas(self, width: int, height: int, parts: int) -> None:
        """Each side of a pixel is split into `parts`."""

    def begin_window(
        self, left: float, top: float, width: float, height: float, zoom: float, scanlines: float
    ) -> None:
        """Stretches the small canvas over this part of the window."""

    def render(self, quads: bytes, *view_and_area: float) -> None: ...


class HostVoice(Protocol):
    def set(self, gain: float, playing: bool) -> None: ...

    def stop(self) -> None: ...


class HostClip(Protocol):
    state: str
    """`loading`, `ready` or `failed`."""
    seconds: float
    peak: float

    def voice(self) -> HostVoice: ...


class Audio(Protocol):
    """audio.js."""

    def decode(self, data: bytes, loops: bool) -> HostClip: ...


class Store(Protocol):
    """store.js: this game's part of the browser's storage."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Returns False if the browser refuses."""
