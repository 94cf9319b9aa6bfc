"""A speaker that makes no sound and remembers what it was asked to play."""

from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from wiles import content
from wiles.problems import Refusal
from wiles.sounds.decoder import decode


@dataclass
class FakeVoice:
    clip: "FakeClip"
    gain: float = 0
    playing: bool = False
    stopped: bool = False

    def set(self, gain, playing):
        assert not self.stopped and 0 <= gain <= 1
        self.gain, self.playing = gain, playing

    def stop(self):
        assert not self.stopped
        self.playing, self.stopped = False, True


@dataclass(eq=False)
class FakeClip:
    voices: list
    path: Path
    kind: str
    seconds: float = 0.5
    peak: float = 0.5

    def voice(self):
        self.voices.append(FakeVoice(self))
        return self.voices[-1]


class FakeSpeaker:
    """Loads at once. It decodes an author's files, and to save time not the built-in ones."""

    def __init__(self):
        self.voices = []

    def load(self, path, kind):
        future, clip = Future(), FakeClip(self.voices, path, kind)
        try:
            if not path.is_relative_to(content.ASSETS):
                clip.seconds = decode(path, kind).seconds
            future.set_result(clip)
        except Refusal as refusal:
            future.set_exception(refusal)
        return future

    def update(self): ...

    def close(self): ...

    def playing(self, kind):
        return [voice for voice in self.voices if voice.playing and voice.clip.kind == kind]

    @property
    def heard(self):
        """The names of all the effects so far."""
        return [voice.clip.path.stem for voice in self.voices if voice.clip.kind == "sound"]

    @property
    def tunes(self):
        """The names of the tunes that are playing: two during a crossfade."""
        return [voice.clip.path.stem for voice in self.playing("tune")]
