"""Game files, keys files, looks, sounds and recordings at each limit, and one past it."""

import gzip
import json
import wave
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PIL import Image

from soak.trial import Trial, write_level
from wiles.authoring import keys_file
from wiles.authoring.recording import file_format
from wiles.authoring.recording.recorder import record
from wiles.games import document, model, values
from wiles.maps import limits
from wiles.sim.core.seat import TOGETHER
from wiles.sim.load.build import load_stage
from wiles.sounds.decoder import MAX_SECONDS

_CHECK = "check ."
_KEYS = "sim level.tmx --ticks 60 --keys keys.txt"
_VERIFY = "replay run.replay --verify"
_LARGE = "[too-large]"

_Writer = Callable[[Path, int], None]


def file_trials() -> Iterator[Trial]:
    cases: list[tuple[str, int, _Writer, str, str]] = [
        ("game.toml: {:,} bytes", document.LARGEST_FILE, _long_game, _CHECK, _LARGE),
        ("game.toml: {:,} letters", values.LONGEST_TEXT, _long_title, _CHECK, "1,000 characters"),
        ("game.toml: {:,} lessons", model.MOST_LESSONS, _lessons, _CHECK, "the limit is 18"),
        ("game.toml: {:,} levels", 1000, _levels, "check game.toml", "the limit is 1,000"),
        ("Keys: {:,} bytes of lines", keys_file.LARGEST_FILE, _many_keys, _KEYS, _LARGE),
        ("Keys: {:,} bytes in a line", keys_file.LARGEST_FILE, _spaced_keys, _KEYS, _LARGE),
        ("Look: {:,} frames", limits.LOOK_FRAMES, _frames, _CHECK, _LARGE),
        ("Look: {:,} tiles wide", limits.LOOK_TILES, _wide_look, _CHECK, _LARGE),
        ("Look: {:,} pixels square", limits.LOOK_SIDE, _large_look, _CHECK, _LARGE),
        ("Looks: {:,} pictures", limits.LOOK_FILES, _looks, _CHECK, _LARGE),
        ("Sound: {:,} s", MAX_SECONDS["sound"], partial(_audio, "sounds"), _CHECK, "limit of 30"),
        ("Tune: {:,} s", MAX_SECONDS["tune"], partial(_audio, "tunes"), _CHECK, "limit of 600"),
        ("Recording: {:,} files", file_format.MOST_FILES, _recorded_files, _VERIFY, _LARGE),
        ("Recording: {:,} bytes", file_format.LARGEST_CONTENTS, _long_recording, _VERIFY, _LARGE),
    ]
    for title, limit, write, command, says in cases:
        yield Trial(title.format(limit), partial(_beside_a_level, write, limit), command)
        past = partial(_beside_a_level, write, limit + 1)
        yield Trial(title.format(limit + 1), past, command, "refused", says)
    mistakes = partial(_beside_a_level, _unknown_keys, 7000)
    yield Trial("game.toml: 7,000 unknown keys", mistakes, _CHECK, "refused", "[unknown-key]")


def _beside_a_level(write: _Writer, size: int, folder: Path) -> None:
    write_level(folder, ("######", "#P.#e#", "######"), goal="dots")
    write(folder, size)


def _long_game(folder: Path, size: int) -> None:
    (folder / "game.toml").write_bytes(b"# \n" * (size // 3) + b" " * (size % 3))


def _long_title(folder: Path, size: int) -> None:
    (folder / "game.toml").write_text(f'title = "{"a" * size}"')


def _lessons(folder: Path, size: int) -> None:
    (folder / "game.toml").write_text(f"lessons = {['Run.'] * size}")


def _levels(folder: Path, size: int) -> None:
    names, level = ["level", *map(str, range(1, size))], (folder / "level.tmx").read_bytes()
    for name in names:
        (folder / f"{name}.tmx").write_bytes(level)
    (folder / "game.toml").write_text(f"levels = {names}")


def _unknown_keys(folder: Path, size: int) -> None:
    (folder / "game.toml").write_bytes(b"".join(b"k%d=1\n" % n for n in range(size)))


def _many_keys(folder: Path, size: int) -> None:
    (folder / "keys.txt").write_bytes((b"1 up\n" * (size // 5)).ljust(size))


def _spaced_keys(folder: Path, size: int) -> None:
    (folder / "keys.txt").write_bytes(b"1".ljust(size - 2) + b"up")


def _picture(folder: Path, name: str, width: int, height: int) -> None:
    (folder / "looks").mkdir(exist_ok=True)
    Image.new("1", (width, height), 1).save(folder / "looks" / f"{name}.png")


def _frames(folder: Path, size: int) -> None:
    _picture(folder, f"a.{size}frames", 16 * size, 16)


def _wide_look(folder: Path, size: int) -> None:
    _picture(folder, "a.1frames", 16 * size, 16)


def _large_look(folder: Path, size: int) -> None:
    _picture(folder, "a.8tiles", size, size)


def _looks(folder: Path, size: int) -> None:
    for number in range(size):
        _picture(folder, f"a{number}", 16, 16)


def _audio(kind: str, folder: Path, seconds: int) -> None:
    (folder / kind).mkdir()
    with wave.open(str(folder / kind / "a.wav"), "wb") as file:
        file.setparams((1, 2, 48_000, 0, "NONE", ""))
        file.writeframes(b"\0\x10\0\xf0" * 24_000 * seconds)


def _recorded_files(folder: Path, size: int) -> None:
    _pad_recording(folder, lambda files, _: [0] * (size - files))


def _long_recording(folder: Path, size: int) -> None:
    _pad_recording(folder, lambda _, length: [size - length])


def _pad_recording(folder: Path, sizes: Callable[[int, int], list[int]]) -> None:
    """Adds files by hand, since the game writes no recording that is past a limit."""
    path = folder / "run.replay"
    run = record(load_stage(folder / "level.tmx"), [0] * 10, seating=TOGETHER)
    file_format.write_recording(path, [run])
    heading, line, contents = gzip.decompress(path.read_bytes()).split(b"\n", 2)
    index = json.loads(line)
    end = sum(each.get("size", 0) for each in index["files"])
    added = sizes(len(index["files"]), len(contents))
    index["files"] += [{"name": "padding", "size": size} for size in added]
    with gzip.open(path, "wb", compresslevel=1) as file:
        file.write(b"\n".join([heading, json.dumps(index).encode(), contents[:end]]))
        megabytes, rest = divmod(sum(added), 1 << 20)
        file.writelines([*[bytes(1 << 20)] * megabytes, bytes(rest), contents[end:]])
