"""What a platform provides so that the game can be heard."""

from concurrent.futures import Future
from pathlib import Path
from typing import Protocol

from wiles.sounds.files import Kind


class Voice(Protocol):
    """One playing of a clip. It starts paused. No call fails, even with no output device."""

    def set(self, gain: float, playing: bool) -> None:
        """Called on every frame. `gain` multiplies the samples, and is from 0 to 1."""

    def stop(self) -> None:
        """Releases the voice. Called once, even if the clip has ended."""


class Clip(Protocol):
    """A decoded file. A tune loops with no gap, and a sound plays once."""

    @property
    def seconds(self) -> float: ...

    @property
    def peak(self) -> float:
        """No sample is larger than this share of full scale."""

    def voice(self) -> Voice: ...


class Speaker(Protocol):
    def load(self, path: Path, kind: Kind) -> Future[Clip]:
        """Decodes a file without holding up the frame. A bad file fails with a Refusal."""

    def update(self) -> None:
        """Called once a frame."""

    def close(self) -> None: ...
