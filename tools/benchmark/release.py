"""Today's ticks and playtests beside those of the first release, which is taken from git."""

import io
import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmark.starting import child_seconds
from benchmark.timing import Row, interleaved_medians

RELEASE = "44991e5"
GAMES = ("paint", "dots", "heist", "stomp")
CHECKOUT = Path(__file__).resolve().parents[2]
PLAYTEST_RUNS = 3


def measure() -> Iterator[Row]:
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=CHECKOUT)
    with TemporaryDirectory() as name:
        old = Path(name)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(old)
        yield from _ticks(old)
        yield _playtests(old)


def _ticks(old: Path) -> Iterator[Row]:
    """Both play the first release's own recordings, so they do exactly the same work."""
    with (
        _worker(CHECKOUT, "wiles.authoring.recording.playback") as ours,
        _worker(old, "wiles.authoring.playback") as theirs,
    ):
        for game in GAMES:
            timers = (partial(_ask, each, old / "tiled_maps" / game) for each in (ours, theirs))
            now, then = interleaved_medians(*timers, rounds=11)
            figure = f"{now / then:.2f}x ({now * 1e6:.1f} and {then * 1e6:.1f} µs)"
            yield Row(f"A tick in {game}, beside the first release", figure)


@contextmanager
def _worker(root: Path, playback_module: str) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, str(Path(__file__).with_name("replay_worker.py")), playback_module]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=_using(root)) as worker:
        yield worker


def _ask(worker: subprocess.Popen[str], folder: Path) -> float:
    assert worker.stdin and worker.stdout
    print(folder, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def _playtests(old: Path) -> Row:
    maps = [min((old / "tiled_maps" / game).glob("*.tmx")) for game in GAMES]
    (now, our_wins), (then, their_wins) = (_playtest(root, maps) for root in (CHECKOUT, old))
    figure = (
        f"{then / now:.2f}x as fast ({now:.0f} and {then:.0f} s; {our_wins} and {their_wins} wins)"
    )
    return Row("`wiles playtest` on its four opening levels, beside the first release", figure)


def _playtest(root: Path, maps: list[Path]) -> tuple[float, int]:
    """Returns the CPU seconds taken, and how many runs won."""
    began, wins = child_seconds(), 0
    for path in maps:
        words = ["playtest", str(path), f"--runs={PLAYTEST_RUNS}", "--jobs=1", "--json"]
        done = subprocess.run(
            [sys.executable, "-m", "wiles", *words], capture_output=True, env=_using(root)
        )
        wins += sum(run["outcome"] == "won" for run in json.loads(done.stdout)[0]["attempts"])
    return child_seconds() - began, wins


def _using(root: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(root / "game"), "PYTHONDONTWRITEBYTECODE": ""}
