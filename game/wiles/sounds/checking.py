"""What `wiles check` reports about an author's `sounds` and `tunes` folders."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from wiles.problems import Problem, Refusal
from wiles.sounds.files import KINDS, SUFFIXES, Kind, audio_name, by_name, files_in, own_folder

_OTHER_AUDIO: Final = {".aac", ".aif", ".aiff", ".m4a", ".mid", ".midi", ".oga", ".opus", ".wma"}


def check_audio(map_paths: Iterable[Path]) -> list[Problem]:
    """Decodes every sound and tune that these maps can find, each once."""
    folders = {own_folder(kind, path): kind for path in map_paths for kind in KINDS}
    return [
        problem
        for folder, kind in folders.items()
        if folder
        for problem in _check_folder(folder, kind)
    ]


def _check_folder(folder: Path, kind: Kind) -> Iterator[Problem]:
    # Imported here so that checking a game with no audio of its own does not wait for it.
    from wiles.sounds.decoder import decode

    used = by_name(folder)
    for path in files_in(folder):
        chosen = used.get(audio_name(path.stem))
        if path == chosen:
            try:
                decode(path, kind)
            except Refusal as refusal:
                yield from refusal.problems
        elif path.suffix.lower() in SUFFIXES and chosen:
            cause = f"this {kind} is never played, because {chosen.name} has the same name."
            yield Problem(path, "unused-audio", cause, "warning")
        elif path.suffix.lower() in _OTHER_AUDIO and not chosen:
            cause = f"this {kind} is never played. Export it as WAV, Ogg Vorbis, MP3 or FLAC."
            yield Problem(path, "unused-audio", cause, "warning")
